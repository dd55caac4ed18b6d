#include "engine/code/nvidia/ptx_tokens.h"

#include "engine/base/strings.h"

namespace heddle::ptx {

void Tokens::skipSpace() {
    while (!m_rest.empty()) {
        std::size_t length = 1;
        if (m_rest.starts_with("//")) {
            length = std::min(m_rest.find('\n'), m_rest.size());
        } else if (m_rest.starts_with("/*")) {
            if (length = m_rest.find("*/", 2); length == std::string_view::npos)
                fail("line {}: a comment is not closed", m_line);
            length += 2;
        } else if (static_cast<unsigned char>(m_rest.front()) > ' ') {
            return;
        }
        m_line += static_cast<std::uint32_t>(std::ranges::count(m_rest.substr(0, length), '\n'));
        m_rest.remove_prefix(length);
    }
}

std::size_t Tokens::lengthOfWord(Token::Kind kind) const {
    const bool isDecimal =
        kind == Token::Kind::Number && m_rest.substr(1, 1).find_first_of("xXfFdD") == std::string_view::npos;
    std::size_t length = 1;
    for (; length < m_rest.size(); ++length) {
        const char character = m_rest[length];
        const bool followsExponent = m_rest[length - 1] == 'e' || m_rest[length - 1] == 'E';
        const bool continuesDecimal = character == '.' || (followsExponent && (character == '-' || character == '+'));
        const bool continues = isIdentifierCharacter(character) || character == '$' || (isDecimal && continuesDecimal);
        if (kind == Token::Kind::Directive && m_rest.substr(length).starts_with("::"))
            ++length;
        else if (!continues)
            break;
    }
    return length;
}

Token Tokens::take() {
    skipSpace();
    Token token{.line = m_line};
    if (m_rest.empty())
        return std::exchange(m_next, token);
    const char first = m_rest.front();
    std::size_t length = m_rest.starts_with("<<") || m_rest.starts_with(">>") ? 2 : 1;
    token.kind = Token::Kind::Mark;
    if (first == '"') {
        token.kind = Token::Kind::Text;
        if (length = m_rest.find_first_of("\"\n", 1); length == std::string_view::npos || m_rest[length] != '"')
            fail("line {}: a quoted string is not closed", m_line);
        ++length;
    } else if (isIdentifierCharacter(first) || first == '%' || first == '$' || first == '.') {
        const Token::Kind ofLetter = first == '.' ? Token::Kind::Directive : Token::Kind::Word;
        token.kind = first >= '0' && first <= '9' ? Token::Kind::Number : ofLetter;
        length = lengthOfWord(token.kind);
    }
    token.text = m_rest.substr(0, length);
    m_rest.remove_prefix(length);
    return std::exchange(m_next, token);
}

bool Tokens::skip(std::string_view text) {
    const bool isThere = m_next.text == text;
    if (isThere)
        take();
    return isThere;
}

void Tokens::expect(std::string_view text) {
    if (!skip(text))
        refuse(fmt::format("'{}'", text));
}

std::string_view Tokens::expect(Token::Kind kind, const Message& what) {
    if (!isAt(kind))
        refuse(what);
    return take().text;
}

void Tokens::refuse(const Message& expected) const {
    if (isAt(Token::Kind::End))
        fail("line {}: the PTX ends where {} should follow", m_next.line, expected);
    const bool isPrintable = static_cast<unsigned char>(m_next.text.front()) < 0x7F && !isAt(Token::Kind::Text);
    fail("line {}: expected {}, and found '{}'", m_next.line, expected, isPrintable ? m_next.text.substr(0, 40) : "…");
}

} // namespace heddle::ptx
