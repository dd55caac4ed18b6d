#pragma once

#include "engine/compile/compiler.h"

namespace heddle {

/// A token of the source's own text.
struct Token {
    std::size_t offset = 0;
    std::size_t length = 0;
    bool isMacro = false; ///< What is meant came from the macro of this name.

    std::size_t end() const { return offset + length; }
};

/// A declaration, statement, expression or attribute, under clang's names for them.
struct SyntaxNode {
    std::string kind;
    std::string name;   ///< Of what it declares or refers to.
    std::string id;     ///< Likewise. Each instance of a template has its own.
    std::string type;   ///< Behind any typedef.
    std::string detail; ///< An operator, or the kind of a cast.
    std::optional<Token> nameToken;
    std::optional<Token> first; ///< Absent outside the source's own text.
    std::optional<Token> last;
    const SyntaxNode* parent = nullptr;
    std::vector<const SyntaxNode*> children;

    const SyntaxNode* child(std::string_view wantedKind) const;
    /// The nearest function around it.
    const SyntaxNode* function() const;
};

/// What clang parsed of one file: the source, or the request's `focusFile`.
class SyntaxTree {
public:
    /// Where a source has includes among its code, only what has `kernel` in its name is read.
    SyntaxTree(CompileRequest request, const std::string& kernel, const std::stop_token& stop);

    const std::string& text() const { return m_text; }

    /// All nodes of that kind, in the order of the source.
    std::vector<const SyntaxNode*> all(std::string_view kind) const;
    std::uint32_t lineOf(const Token& token) const;

    std::string_view textOf(const Token& token) const {
        return std::string_view(m_text).substr(token.offset, token.length);
    }

private:
    class Reader;

    std::string m_text;
    std::vector<std::size_t> m_lineStarts;
    std::vector<std::unique_ptr<SyntaxNode>> m_nodes;
};

} // namespace heddle
