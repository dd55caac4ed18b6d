#include "engine/compile/syntax_tree.h"

#include "engine/base/json.h"
#include "engine/base/strings.h"

#include <sstream>

namespace heddle {

/// clang names a location's file only where it differs from that of the one before, so all are read in order.
class SyntaxTree::Reader {
public:
    Reader(SyntaxTree& tree, const CompileRequest& request, const Compiled& compiled)
        : m_tree(tree), m_header(request.focusFile), m_shift(m_header.empty() ? compiled.sourceShift : 0) {
        for (const auto& [file, insertions] : compiled.insertions)
            if (m_header.empty() ? file == request.source.name() : Path(file).lexically_normal() == m_header)
                m_insertions = insertions;
    }

    void read(const Json& root) {
        std::vector<std::pair<const Json*, SyntaxNode*>> pending{{&root, nullptr}};
        while (!pending.empty()) {
            const auto [json, parent] = pending.back();
            pending.pop_back();
            SyntaxNode& node = *m_tree.m_nodes.emplace_back(std::make_unique<SyntaxNode>(nodeOf(*json)));
            node.parent = parent;
            if (parent != nullptr)
                parent->children.push_back(&node);
            for (const char* key : {"inner", "array_filler"})
                if (const auto children = json->find(key); children != json->end())
                    for (auto child = children->rbegin(); child != children->rend(); ++child)
                        pending.emplace_back(&*child, &node);
        }
    }

private:
    SyntaxNode nodeOf(const Json& json) {
        const Json& named = json.contains("referencedDecl") ? json["referencedDecl"] : json;
        SyntaxNode node{.kind = json.value("kind", ""),
                        .name = named.value("name", ""),
                        .id = named.value("id", ""),
                        .detail = json.value("opcode", json.value("castKind", ""))};
        if (const auto type = json.find("type"); type != json.end())
            node.type = type->value("desugaredQualType", type->value("qualType", ""));
        if (json.contains("loc"))
            node.nameToken = tokenOf(json["loc"]);
        if (json.contains("range")) {
            node.first = tokenOf(json["range"]["begin"]);
            node.last = tokenOf(json["range"]["end"]);
        }
        return node;
    }

    /// A macro's argument is where it is written. Anything else of a macro is where that is used.
    std::optional<Token> tokenOf(const Json& location) {
        if (!location.contains("expansionLoc"))
            return plainToken(location);
        const std::optional<Token> spelt = plainToken(location["spellingLoc"]);
        std::optional<Token> used = plainToken(location["expansionLoc"]);
        if (used && spelt && spelt->offset > used->offset)
            return spelt;
        if (used)
            used->isMacro = true;
        return used;
    }

    std::optional<Token> plainToken(const Json& location) {
        if (const auto file = location.find("file"); file != location.end())
            m_inSource = m_header.empty() ? file->get_ref<const std::string&>().ends_with(compiledFileName)
                                          : Path(file->get_ref<const std::string&>()).lexically_normal() == m_header;
        if (!m_inSource || !location.contains("offset"))
            return std::nullopt;
        const std::size_t offset =
            withoutInsertions(static_cast<std::size_t>(location["offset"].get<std::int64_t>() + m_shift), m_insertions);
        const auto length = location.value<std::size_t>("tokLen", 0);
        return offset < m_tree.m_text.size() && offset + length <= m_tree.m_text.size()
                   ? std::optional(Token{offset, length})
                   : std::nullopt;
    }

    SyntaxTree& m_tree;
    Path m_header;
    std::int64_t m_shift;
    std::vector<Insertion> m_insertions;
    bool m_inSource = false;
};

const SyntaxNode* SyntaxNode::child(std::string_view wantedKind) const {
    const auto found = std::ranges::find(children, wantedKind, &SyntaxNode::kind);
    return found == children.end() ? nullptr : *found;
}

const SyntaxNode* SyntaxNode::function() const {
    const SyntaxNode* node = parent;
    while (node != nullptr && node->kind != "FunctionDecl")
        node = node->parent;
    return node;
}

SyntaxTree::SyntaxTree(CompileRequest request, const std::string& kernel, const std::stop_token& stop)
    : m_text(request.focusFile.empty() ? request.source.text : request.source.headerText(request.focusFile)) {
    for (const std::string_view line : splitLines(m_text))
        m_lineStarts.push_back(static_cast<std::size_t>(std::to_address(line.begin()) - m_text.data()));
    request.focus = kernel;
    Compiled compiled = compile(request, Artifact::SyntaxTree, stop);
    Reader reader(*this, request, compiled);
    try {
        // With a focus there is a document for each declaration.
        for (std::istringstream stream(std::move(compiled.bytes)); !(stream >> std::ws).eof();) {
            Json root;
            stream >> root;
            reader.read(root);
        }
    } catch (const Json::exception& error) {
        fail("the compiler's syntax tree cannot be read: {}", error.what());
    }
}

std::vector<const SyntaxNode*> SyntaxTree::all(std::string_view kind) const {
    std::vector<const SyntaxNode*> found;
    for (const auto& node : m_nodes)
        if (node->kind == kind && node->first && node->last)
            found.push_back(node.get());
    return found;
}

std::uint32_t SyntaxTree::lineOf(const Token& token) const {
    return static_cast<std::uint32_t>(std::ranges::upper_bound(m_lineStarts, token.offset) - m_lineStarts.begin());
}

} // namespace heddle
