#include "engine/compile/source/preamble.h"

#include "engine/base/strings.h"

#include <algorithm>
#include <utility>

namespace heddle {
namespace {

/// Reads logical lines as the preprocessor sees them: continuations joined and comments dropped.
class LineReader {
public:
    explicit LineReader(std::string_view text) : m_text(text) {}

    bool atEnd() const { return m_position >= m_text.size(); }

    std::size_t position() const { return std::min(m_position, m_text.size()); }

    std::string next() {
        std::string line;
        char closing = 0;
        bool inLineComment = false;
        while (!atEnd()) {
            if (skip("\\\r\n") || skip("\\\n"))
                continue;
            if (skip("\r\n") || skip("\n") || skip("\r"))
                break;
            if (closing == 0 && !inLineComment && skip("/*")) {
                m_position = std::min(m_text.find("*/", m_position), m_text.size()) + 2;
                line += ' ';
                continue;
            }
            inLineComment = inLineComment || (closing == 0 && skip("//"));
            if (atEnd() || (inLineComment && (peek() == '\n' || peek() == '\r')))
                continue;
            const char character = m_text[m_position++];
            if (inLineComment)
                continue;
            line += character;
            if (closing != 0 && character == '\\' && !atEnd())
                line += m_text[m_position++];
            else if (character == closing)
                closing = 0;
            else if (closing == 0 && character == '"')
                closing = character;
        }
        return std::string(trim(line));
    }

private:
    char peek() const { return m_text[m_position]; }

    bool skip(std::string_view token) {
        const bool found = m_text.substr(m_position).starts_with(token);
        m_position += found ? token.size() : 0;
        return found;
    }

    std::string_view m_text;
    std::size_t m_position = 0;
};

/// The word after `#`, or nothing if the line is no directive.
std::string_view directiveOf(std::string_view line) {
    if (!line.starts_with('#'))
        return {};
    const std::string_view rest = trim(line.substr(1));
    return {rest.begin(), std::ranges::find_if_not(rest, isIdentifierCharacter)};
}

bool belongsInPreamble(std::string_view line) {
    const std::string_view directive = directiveOf(line);
    // A raw string or a quote inside a character literal would mislead LineReader.
    if (contains(line, "R\"") || contains(line, "'\"") || contains(line, "__FILE__") || contains(line, "__LINE__"))
        return false;
    if (directive == "pragma")
        return line.ends_with("once");
    return directive == "include" || directive == "define" || directive == "undef" || directive.starts_with("if") ||
           directive.starts_with("el") || directive == "endif";
}

std::string missingIncludes(std::string_view source, Dialect dialect) {
    const std::vector<Include> present = includesOf(source);
    const bool hip = dialect == Dialect::Hip;
    if (hip && std::ranges::any_of(present, [](const Include& each) { return each.name.ends_with("hip_runtime.h"); }))
        return {};
    std::string includes = hip ? "#include <hip/hip_runtime.h>\n" : "#include <cuda_runtime.h>\n";
    if (!present.empty())
        return includes;
    includes += "#include <cassert>\n#include <cfloat>\n#include <cstdint>\n";
    if (contains(source, "__half") || contains(source, "2half") || containsWord(source, "half2") ||
        contains(source, "half*") || contains(source, "half *"))
        includes += hip ? "#include <hip/hip_fp16.h>\n" : "#include <cuda_fp16.h>\n";
    if (containsWord(source, "hip_bfloat16"))
        includes += "#include <hip/hip_bfloat16.h>\n";
    if (contains(source, hip ? "__hip_bfloat16" : "nv_bfloat16"))
        includes += hip ? "#include <hip/hip_bf16.h>\n" : "#include <cuda_bf16.h>\n";
    return includes;
}

std::string lineDirective(std::size_t line, std::string_view name) {
    std::string directive = "#line " + std::to_string(line) + " \"";
    for (const char character : name) {
        if (character == '"' || character == '\\')
            directive += '\\';
        directive += character == '\n' || character == '\r' ? ' ' : character;
    }
    return directive + "\"\n";
}

} // namespace

std::string includedBy(std::string_view line) {
    const auto open = line.find_first_of("<\"");
    if (directiveOf(trim(line)) != "include" || open == std::string_view::npos)
        return {};
    return std::string(line.substr(open + 1, line.find_first_of(">\"", open + 1) - open - 1));
}

std::vector<Include> includesOf(std::string_view source) {
    std::vector<Include> includes;
    int depth = 0;
    bool atStart = true;
    for (LineReader reader(source); !reader.atEnd();) {
        const std::string line = reader.next();
        const std::string_view directive = directiveOf(line);
        const bool isGuard = atStart && directive == "ifndef" && directiveOf(LineReader(reader).next()) == "define";
        atStart = atStart && line.empty();
        depth += (directive.starts_with("if") && !isGuard ? 1 : 0) - (directive == "endif" ? 1 : 0);
        if (directive == "include")
            includes.push_back({includedBy(line), depth > 0});
    }
    return includes;
}

SplitSource splitPreamble(std::string_view source, std::string_view name, Dialect dialect,
                          const std::vector<std::string>& forcedIncludes) {
    std::string added = missingIncludes(source, dialect);
    for (const std::string& path : forcedIncludes)
        added += "#include \"" + path + "\"\n";
    SplitSource parts{.preamble = added, .whole = added + lineDirective(1, name).append(source)};

    std::string pending;
    bool pendingInclude = false;
    int depth = 0;
    std::size_t bodyStart = 0;
    for (LineReader reader(source); !reader.atEnd();) {
        const std::string line = reader.next();
        if (line.empty())
            continue;
        if (!belongsInPreamble(line))
            break;
        const std::string_view directive = directiveOf(line);
        depth += (directive.starts_with("if") ? 1 : 0) - (directive == "endif" ? 1 : 0);
        pendingInclude = pendingInclude || directive == "include";
        if (directive != "pragma")
            pending += line + '\n';
        if (pendingInclude && depth == 0) {
            parts.preamble += std::exchange(pending, {});
            pendingInclude = false;
            bodyStart = reader.position();
        }
    }
    parts.body =
        lineDirective(splitLines(source.substr(0, bodyStart)).size() + 1, name).append(source.substr(bodyStart));
    return parts;
}

} // namespace heddle
