#pragma once

#include "engine/base/error.h"

namespace heddle::ptx {

struct Token {
    enum class Kind : std::uint8_t { End, Word, Directive, Number, Text, Mark };

    Kind kind = Kind::End;
    std::string_view text; ///< A directive has its dot, and text its quotes.
    std::uint32_t line = 1;
};

/// Reads PTX token by token, and skips its comments.
class Tokens {
public:
    explicit Tokens(std::string_view text) : m_rest(text) { take(); }

    const Token& next() const { return m_next; }

    bool isAt(Token::Kind kind) const { return m_next.kind == kind; }

    Token take();
    /// Takes the next token if it is that one.
    bool skip(std::string_view text);
    void expect(std::string_view text);
    std::string_view expect(Token::Kind kind, const Message& what);

    /// What follows the next token on its line, with any comment.
    std::string_view restOfLine() const { return m_rest.substr(0, m_rest.find('\n')); }

    [[noreturn]] void refuse(const Message& expected) const;

private:
    void skipSpace();
    std::size_t lengthOfWord(Token::Kind kind) const;

    std::string_view m_rest;
    std::uint32_t m_line = 1;
    Token m_next;
};

} // namespace heddle::ptx
