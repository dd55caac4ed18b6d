#include "engine/compile/source/source_tokens.h"

#include "engine/base/strings.h"

namespace heddle {

namespace {

class Tokeniser {
public:
    explicit Tokeniser(std::string_view text) : m_text(text), m_at(text.starts_with("\xEF\xBB\xBF") ? 3 : 0) {}

    std::vector<TextSpan> run() {
        std::vector<TextSpan> tokens;
        for (bool startsLine = true; m_at < m_text.size();) {
            const std::size_t start = m_at;
            if (atLineEnd()) {
                ++m_at;
                startsLine = true;
            } else if (!skipBlank()) {
                const bool isDirective = startsLine && m_text[m_at] == '#';
                skipToken();
                while (isDirective && !atLineEnd())
                    if (!skipBlank())
                        skipToken();
                tokens.push_back({start, m_at - start});
                startsLine = false;
            }
        }
        return tokens;
    }

private:
    bool atLineEnd() const { return m_at >= m_text.size() || m_text[m_at] == '\n' || m_text[m_at] == '\r'; }

    bool skip(std::string_view wanted) {
        const bool found = m_text.substr(m_at).starts_with(wanted);
        m_at += found ? wanted.size() : 0;
        return found;
    }

    void skipPast(std::string_view closing) {
        m_at = std::min(std::min(m_text.find(closing, m_at), m_text.size()) + closing.size(), m_text.size());
    }

    bool skipContinuation() { return skip("\\\r\n") || skip("\\\n"); }

    bool skipBlank() {
        if (skip("/*")) {
            skipPast("*/");
        } else if (skip("//")) {
            while (!atLineEnd())
                m_at += skipContinuation() ? 0 : 1;
        } else {
            return skipContinuation() || skip(" ") || skip("\t") || skip("\f") || skip("\v");
        }
        return true;
    }

    /// One that is not closed ends with its line, as an apostrophe in text under `#if 0` does.
    void skipQuoted() {
        const char quote = m_text[m_at++];
        while (!atLineEnd() && !skip({&quote, 1}))
            if (!skipContinuation())
                m_at = std::min(m_at + (m_text[m_at] == '\\' ? 2 : 1), m_text.size());
    }

    void skipWord() {
        const std::size_t start = m_at;
        const bool isNumber = m_text[start] >= '0' && m_text[start] <= '9';
        while (m_at < m_text.size() && (isIdentifierCharacter(m_text[m_at]) || (isNumber && m_text[m_at] == '\'')))
            ++m_at;
        if (m_text[m_at - 1] != 'R' || m_at - start > 3 || !skip("\""))
            return;
        const std::string_view delimiter = m_text.substr(m_at, m_text.find('(', m_at) - m_at);
        skipPast(')' + std::string(delimiter) + '"');
    }

    void skipToken() {
        const char first = m_text[m_at];
        if (first == '"' || first == '\'') {
            skipQuoted();
        } else if (isIdentifierCharacter(first)) {
            skipWord();
        } else if (!skip("::") && !skip("->") && !skip("<<<")) {
            ++m_at;
            if (contains("=!<>+-*/%&|^", {&first, 1}))
                skip("=");
        }
    }

    std::string_view m_text;
    std::size_t m_at;
};

} // namespace

std::vector<TextSpan> tokenise(std::string_view text) {
    return Tokeniser(text).run();
}

} // namespace heddle
