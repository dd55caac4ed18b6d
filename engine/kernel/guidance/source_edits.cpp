#include "engine/kernel/guidance/source_edits.h"

#include "engine/base/strings.h"

#include "engine/kernel/guidance/body_edits.h"
#include <ranges>
#include <set>

namespace heddle {
namespace {

/// The nearest node above that is more than brackets or an implicit conversion.
const SyntaxNode* userOf(const SyntaxNode& node) {
    const SyntaxNode* user = node.parent;
    while (user != nullptr && (user->kind == "ParenExpr" || user->kind == "ImplicitCastExpr"))
        user = user->parent;
    return user;
}

bool isA(const SyntaxNode* node, std::string_view kind, std::string_view detail = {}) {
    return node != nullptr && node->kind == kind && (detail.empty() || node->detail == detail);
}

class Editor {
public:
    Editor(const SyntaxTree& tree, const std::string& kernel) : m_tree(tree), m_text(tree.text()), m_kernel(kernel) {}

    EditedSource finish() const {
        if (m_changes.empty())
            fail("the place for the edit was not found in the source; it may lie in a macro or in another file");
        EditedSource edited{std::string(m_text), m_hazard};
        for (const auto& [offset, change] : std::views::reverse(m_changes))
            edited.text.replace(offset, change.first, change.second);
        return edited;
    }

    void operator()(const remedy::PadRows& pad) {
        for (const SyntaxNode* array : m_tree.all("VarDecl")) {
            if (array->name != pad.array || !array->nameToken || !array->last || array->last->isMacro ||
                m_tree.lineOf(*array->nameToken) != pad.line || m_tree.textOf(*array->last) != "]")
                continue;
            const std::size_t close = array->last->offset;
            const std::size_t open = partnerOf(close);
            const std::string_view length = trim(m_text.substr(open + 1, close - open - 1));
            const bool bindsLoosely = length.find_first_of("<>&|^?") != std::string_view::npos;
            replace(open + 1, close,
                    bindsLoosely ? fmt::format("({}) + {}", length, pad.elements)
                                 : fmt::format("{} + {}", length, pad.elements));
            findFlatUse(*array);
        }
    }

    void operator()(const remedy::Swizzle& swizzle) {
        for (const SyntaxNode* array : m_tree.all("VarDecl")) {
            if (array->name != swizzle.array || !array->nameToken || m_tree.lineOf(*array->nameToken) != swizzle.line ||
                isInTemplateText(*array))
                continue;
            for (const SyntaxNode* use : m_tree.all("DeclRefExpr"))
                if (use->id == array->id && keepsItsMeaning(*use))
                    swizzleUse(*use, swizzle);
            findFlatUse(*array);
        }
    }

    void operator()(const remedy::LaunchBounds& bounds) {
        for (const SyntaxNode* kernel : kernels()) {
            std::string threads = std::to_string(bounds.threads);
            std::optional<std::pair<std::size_t, std::size_t>> old;
            for (const SyntaxNode* attribute : kernel->children)
                if (attribute->first && m_tree.textOf(*attribute->first) == "__launch_bounds__")
                    old = {attribute->first->offset, partnerOf(m_text.find('(', attribute->first->end())) + 1};
            // To ask for waves, the author's own expression for the threads stays.
            if (old && bounds.second != 0) {
                const std::size_t open = m_text.find('(', old->first) + 1;
                threads = splitOutsideBrackets(m_text.substr(open, old->second - 1 - open), ',').front();
            }
            const std::string text = bounds.second == 0
                                         ? fmt::format("__launch_bounds__({})", threads)
                                         : fmt::format("__launch_bounds__({}, {})", threads, bounds.second);
            if (old)
                replace(old->first, old->second, text);
            else if (kernel->nameToken && !kernel->nameToken->isMacro)
                insert(kernel->nameToken->offset, text + ' ');
        }
    }

    void operator()(const remedy::Restrict& promise) {
        for (const SyntaxNode* kernel : kernels()) {
            for (const SyntaxNode* parameter : kernel->children) {
                const std::optional<Token>& name = parameter->nameToken;
                if (parameter->kind == "ParmVarDecl" && name && !name->isMacro &&
                    !contains(parameter->type, "restrict") &&
                    std::ranges::count(promise.parameters, parameter->name) > 0)
                    insert(name->offset, m_text[name->offset - 1] == '*' ? " __restrict__ " : "__restrict__ ");
            }
        }
    }

    void operator()(const remedy::FloatLiterals& literals) {
        for (const SyntaxNode* literal : m_tree.all("FloatingLiteral")) {
            const std::optional<Token>& token = literal->first;
            if (!token || literal->type != "double" || std::ranges::count(literals.lines, m_tree.lineOf(*token)) == 0)
                continue;
            if (!token->isMacro)
                insert(token->end(), "f");
            else if (isAllOfMacro(*literal, *token))
                replace(token->offset, token->end(), fmt::format("float({})", m_tree.textOf(*token)));
        }
    }

    void operator()(const remedy::Unroll& unroll) {
        const std::string words = unroll.times == 0 ? "unroll" : fmt::format("unroll {}", unroll.times);
        for (const char* kind : {"ForStmt", "WhileStmt", "DoStmt"})
            for (const SyntaxNode* loop : m_tree.all(kind))
                if (loop->first && !loop->first->isMacro &&
                    std::ranges::count(unroll.lines, m_tree.lineOf(*loop->first)) > 0)
                    putPragma(*loop, loop->first->offset, words);
    }

    void operator()(const remedy::SetParameter& /*unused*/) {}

    void operator()(const remedy::SwapAxes& swap) { editBody(swap); }

    void operator()(const remedy::FastIntrinsics& intrinsics) { editBody(intrinsics); }

    void operator()(const remedy::SeveralElements& several) {
        editBody(several);
        (*this)(remedy::Restrict{several.pointers});
    }

    void operator()(const remedy::ReadOnlyLoads& loads) {
        const std::vector<const SyntaxNode*> own = kernels();
        for (const SyntaxNode* use : m_tree.all("DeclRefExpr")) {
            const SyntaxNode* element = userOf(*use);
            if (std::ranges::count(loads.parameters, use->name) == 0 || std::ranges::count(own, use->function()) == 0 ||
                !isA(element, "ArraySubscriptExpr") || !isA(element->parent, "ImplicitCastExpr", "LValueToRValue") ||
                !use->first || use->first->isMacro || !element->last || element->last->isMacro)
                continue;
            insert(use->first->offset, "__ldg(&");
            insert(element->last->end(), ")");
        }
    }

    void operator()(const remedy::LocalToLds& move) {
        for (const SyntaxNode* array : m_tree.all("VarDecl")) {
            if (array->name != move.array || !array->type.ends_with(']') || !array->nameToken || !array->first ||
                !array->last || array->child("CUDASharedAttr") != nullptr || isInTemplateText(*array) ||
                array->function() == nullptr)
                continue;
            if (std::ranges::count(array->type, '[') > 1 || array->parent->children.size() > 1 || array->last->isMacro)
                fail("{} has several dimensions, or is declared beside another variable", array->name);
            moveToLds(*array, move.threads);
        }
    }

private:
    // The instances of a template repeat its places, and so its changes.
    void replace(std::size_t begin, std::size_t end, std::string text) {
        m_changes[begin] = {end - begin, std::move(text)};
    }

    void insert(std::size_t at, std::string text) { replace(at, at, std::move(text)); }

    template <typename Edit> void editBody(const Edit& edit) {
        for (const SyntaxNode* kernel : kernels()) {
            const SyntaxNode& body = *kernel->child("CompoundStmt");
            if (body.first && body.last && !body.first->isMacro && !body.last->isMacro)
                replace(body.first->end(), body.last->offset,
                        edited(m_text.substr(body.first->end(), body.last->offset - body.first->end()), edit));
        }
    }

    void moveToLds(const SyntaxNode& array, std::uint32_t threads) {
        const Token name = array.nameToken.value_or(Token());
        const std::size_t close = m_text.find(']', name.end());
        const std::size_t end = array.last.value_or(Token()).end();
        std::string initialiser(m_text.substr(close + 1, end - close - 1));
        std::erase(initialiser, ' ');
        if (!initialiser.empty() && !isAmong(initialiser, "={} {} ={0} ={0.0f} ={0.f}"))
            fail("{} is initialised with values other than zero", array.name);
        const std::string column = "[threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)]";
        insert(array.first.value_or(Token()).offset, "__shared__ ");
        const std::string_view count =
            m_text.substr(m_text.find('[', name.end()) + 1, close - m_text.find('[', name.end()) - 1);
        replace(close + 1, end,
                fmt::format("[{}]", threads) +
                    (initialiser.empty() ? ""
                                         : fmt::format("; for (int row = 0; row < ({}); ++row) {}[row]{} = {{}}", count,
                                                       array.name, column)));
        for (const SyntaxNode* use : m_tree.all("DeclRefExpr")) {
            if (use->id != array.id)
                continue;
            const SyntaxNode* element = userOf(*use);
            if (!isA(element, "ArraySubscriptExpr") || isA(userOf(*element), "UnaryOperator", "&") || !element->last ||
                element->last->isMacro)
                fail("line {} uses {} other than as an array", m_tree.lineOf(use->first.value_or(Token())), array.name);
            insert(element->last->end(), column);
        }
    }

    std::vector<const SyntaxNode*> kernels() const {
        std::vector<const SyntaxNode*> found;
        std::set<std::size_t> places;
        for (const SyntaxNode* function : m_tree.all("FunctionDecl")) {
            const SyntaxNode* body = function->child("CompoundStmt");
            if (function->name == m_kernel && function->child("CUDAGlobalAttr") != nullptr && body != nullptr &&
                body->first && places.insert(body->first->offset).second)
                found.push_back(function);
        }
        if (found.size() > 1)
            fail("{} kernels are named {}, and the edit is for only one of them", found.size(), m_kernel);
        return found;
    }

    /// The bracket that closes a `(`, or that opens a `]`.
    std::size_t partnerOf(std::size_t bracket) const {
        const bool forward = bracket < m_text.size() && m_text[bracket] == '(';
        int depth = 0;
        for (std::size_t at = bracket; at < m_text.size(); at = forward ? at + 1 : at - 1) {
            depth += (m_text[at] == m_text[bracket] ? 1 : 0) - (m_text[at] == (forward ? ')' : '[') ? 1 : 0);
            if (depth == 0)
                return at;
        }
        fail("the brackets around the place for the edit lie in a macro");
    }

    static bool isAllOfMacro(const SyntaxNode& literal, const Token& macro) {
        const SyntaxNode* user = userOf(literal);
        return user != nullptr && user->first && user->last &&
               (user->first->offset != macro.offset || user->last->offset != macro.offset) &&
               std::ranges::count_if(user->children, [&](const SyntaxNode* each) {
                   return each->first && each->first->offset == macro.offset;
               }) == 1;
    }

    void putPragma(const SyntaxNode& loop, std::size_t at, const std::string& words) {
        const SyntaxNode* hint = isA(loop.parent, "AttributedStmt") ? loop.parent->child("LoopHintAttr") : nullptr;
        if (hint != nullptr) {
            const std::optional<Token>& old = loop.parent->first;
            if (!old || m_text[old->offset] != '#')
                fail("the loop already has a hint that is not a plain #pragma, so Heddle cannot replace it");
            replace(old->offset, m_text.find_first_of("\r\n", old->offset), "#pragma " + words);
            return;
        }
        const std::size_t start = m_text.find_last_of("\r\n", at) + 1;
        const std::string_view indent = m_text.substr(start, at - start);
        insert(at, trim(indent).empty()
                       ? fmt::format("#pragma {}{}{}", words, contains(m_text, "\r\n") ? "\r\n" : "\n", indent)
                       : fmt::format("_Pragma(\"{}\") ", words));
    }

    /// The text between the brackets of a subscript, as offsets. The edit repeats it, so it may have no effect.
    std::pair<std::size_t, std::size_t> indexOf(const SyntaxNode& subscript) const {
        if (!subscript.last || subscript.last->isMacro)
            fail("the array is used inside a macro, where its index cannot be edited");
        const std::size_t close = subscript.last->offset;
        const std::size_t open = partnerOf(close) + 1;
        if (const std::string_view text = m_text.substr(open, close - open);
            contains(text, "++") || contains(text, "--") || contains(text, "atomic") || contains(text, "+="))
            fail("the index at line {} changes a variable, and the edit would have to evaluate it twice",
                 m_tree.lineOf(*subscript.last));
        return {open, close};
    }

    std::string operandAt(std::pair<std::size_t, std::size_t> place) const {
        const std::string text(trim(m_text.substr(place.first, place.second - place.first)));
        return std::ranges::all_of(text, [](char each) { return isIdentifierCharacter(each) || each == '.'; })
                   ? text
                   : '(' + text + ')';
    }

    void swizzleUse(const SyntaxNode& use, const remedy::Swizzle& swizzle) {
        std::vector<const SyntaxNode*> subscripts;
        for (const SyntaxNode* part = &use; part->type.ends_with(']'); part = subscripts.back())
            subscripts.push_back(userOf(*part));
        if (subscripts.size() < (swizzle.declaredRow == 0 ? 1 : 2))
            fail("line {} uses {} other than as an array", m_tree.lineOf(use.first.value_or(Token())), swizzle.array);
        const auto place = indexOf(*subscripts.back());
        const std::string column = operandAt(place);
        std::string row = fmt::format("{} / {}", column, swizzle.row);
        if (swizzle.declaredRow != 0) {
            const std::string declared = operandAt(indexOf(*subscripts[subscripts.size() - 2]));
            row = swizzle.declaredRow == swizzle.row
                      ? declared
                      : fmt::format("({} * {} + {}) / {}", declared, swizzle.declaredRow, column, swizzle.row);
        }
        replace(place.first, place.second,
                fmt::format("{} ^ ({} % {}{})", column, row, swizzle.places,
                            swizzle.unit > 1 ? fmt::format(" * {}", swizzle.unit) : ""));
    }

    /// The types of a template's own text are not known yet. Its instances are looked at instead.
    static bool isInTemplateText(const SyntaxNode& declaration) {
        const SyntaxNode* function = declaration.function();
        return function != nullptr && isA(function->parent, "FunctionTemplateDecl") &&
               function->child("TemplateArgument") == nullptr;
    }

    /// Another layout keeps the meaning of a use only if that names an element by all its subscripts. Its address may
    /// be taken to read a vector there, but not to go on from.
    static bool keepsItsMeaning(const SyntaxNode& use) {
        const SyntaxNode* element = &use;
        while (element->type.ends_with(']') && isA(userOf(*element), "ArraySubscriptExpr"))
            element = userOf(*element);
        const SyntaxNode* user = userOf(*element);
        if (element->type.ends_with(']'))
            return false;
        if (!isA(user, "UnaryOperator", "&"))
            return true;
        user = userOf(*user);
        if (user == nullptr || !user->kind.ends_with("CastExpr"))
            return isA(user, "CallExpr") && isAtomic(*user);
        user = userOf(*user);
        return isA(user, "UnaryOperator", "*") ||
               (isA(user, "ArraySubscriptExpr") && user->children.back()->kind == "IntegerLiteral");
    }

    static bool isAtomic(const SyntaxNode& call) {
        const SyntaxNode* callee = &call;
        while (!callee->children.empty())
            callee = callee->children.front();
        return callee->name.starts_with("atomic");
    }

    void findFlatUse(const SyntaxNode& array) {
        if (isInTemplateText(array))
            return;
        for (const SyntaxNode* use : m_tree.all("DeclRefExpr"))
            if (use->id == array.id && use->first && m_hazard.empty() && !keepsItsMeaning(*use))
                m_hazard = phrase("Line {} uses {} other than by its subscripts, so the edit may change which elements "
                                  "that line refers to.",
                                  m_tree.lineOf(*use->first), array.name);
    }

    const SyntaxTree& m_tree;
    std::string_view m_text;
    const std::string& m_kernel;
    std::map<std::size_t, std::pair<std::size_t, std::string>> m_changes; ///< At an offset: a length, and its new text.
    Message m_hazard;
};

} // namespace

EditedSource editSource(const SyntaxTree& tree, const std::string& kernel, const Remedy& remedy) {
    Editor editor(tree, kernel);
    std::visit(std::ref(editor), remedy);
    return editor.finish();
}

} // namespace heddle
