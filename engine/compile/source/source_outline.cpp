#include "engine/compile/source/source_outline.h"

#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/compile/source/preamble.h"
#include "engine/compile/source/source_tokens.h"

#include <algorithm>

namespace heddle {

namespace {

std::string_view textAt(std::string_view text, const TextSpan& span) {
    return text.substr(span.offset, span.length);
}

/// The tokens after a directive's `#`.
std::vector<std::string_view> wordsOfDirective(std::string_view directive) {
    return mapped<std::string_view>(tokenise(directive.substr(1)),
                                    [&](const TextSpan& token) { return textAt(directive.substr(1), token); });
}

int depthChangeOf(std::string_view token) {
    return static_cast<int>(isAmong(token, "( [ {")) - static_cast<int>(isAmong(token, ") ] }"));
}

/// The tokens from an `#if` to its `#endif`.
struct Conditional {
    std::vector<std::vector<TextSpan>> branches{{}};
    bool firstIsDead = false;

    /// All branches if each closes the brackets that it opens. Otherwise only one.
    std::vector<TextSpan> readable(std::string_view text, const std::vector<std::size_t>& active) {
        if (firstIsDead)
            branches.front().clear();
        const auto isBalanced = [&](const std::vector<TextSpan>& branch) {
            int depth = 0;
            for (const TextSpan& token : branch)
                depth += depthChangeOf(textAt(text, token));
            return depth == 0;
        };
        const auto isActive = [&](const std::vector<TextSpan>& branch) {
            return !branch.empty() && std::ranges::any_of(active, [&](std::size_t offset) {
                return offset >= branch.front().offset && offset < branch.back().end();
            });
        };
        if (!std::ranges::all_of(branches, isBalanced)) {
            const auto chosen = std::ranges::find_if(branches, isActive);
            return chosen != branches.end() ? *chosen : branches.at(firstIsDead ? 1 : 0);
        }
        std::vector<TextSpan> all;
        for (const std::vector<TextSpan>& branch : branches)
            all.insert(all.end(), branch.begin(), branch.end());
        return all;
    }
};

} // namespace

void addMacrosOf(std::string_view text, MacroTable& macros) {
    for (const TextSpan& token : tokenise(text)) {
        if (text[token.offset] != '#')
            continue;
        const std::vector<std::string_view> words = wordsOfDirective(textAt(text, token));
        if (words.size() < 2 || words[0] != "define")
            continue;
        // Which of several definitions holds is not known, so a macro stands for all of them.
        std::string& body = macros[std::string(words[1])];
        for (std::size_t i = 2; i < words.size(); ++i)
            body.append(words[i]) += ' ';
    }
}

bool expandsTo(std::string_view word, std::string_view wanted, const MacroTable& macros) {
    std::vector<std::string_view> reached{word};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        if (reached[i] == wanted)
            return true;
        if (const auto macro = macros.find(reached[i]); macro != macros.end())
            for (const std::string_view next : split(macro->second, ' '))
                if ((next == wanted || macros.contains(next)) && std::ranges::count(reached, next) == 0)
                    reached.push_back(next);
    }
    return false;
}

/// Goes from the whole file down to one token, and lists the parts on the way. Ranges are of token indices.
class SourceOutline::Descent {
public:
    Descent(const SourceOutline& outline, std::size_t target) : m_outline(outline), m_target(target) {}

    std::vector<SourcePart> run() {
        enterDeclarations({0, m_outline.m_tokens.size()}, false);
        std::ranges::reverse(m_parts);
        return std::move(m_parts);
    }

private:
    using Kind = SourcePart::Kind;
    static constexpr std::size_t none = std::string::npos;
    static constexpr std::size_t deepestNesting = 256;

    struct Range {
        std::size_t first = 0;
        std::size_t end = 0;

        bool holds(std::size_t index) const { return index >= first && index < end; }
    };

    /// Where the pieces of a declaration are, or `none`.
    struct Shape {
        Range whole;
        std::size_t classKey = none;
        std::size_t parameters = none;
        std::size_t body = none;
        bool isScope = false; ///< A namespace, or `extern "C"` with braces.
        bool hasValue = false;
    };

    std::string_view at(std::size_t index) const {
        return index < m_outline.m_tokens.size() ? textAt(m_outline.m_text, m_outline.m_tokens[index]) : "";
    }

    /// The next token, past any brackets that this one opens.
    std::size_t after(std::size_t index) const {
        return index < m_outline.m_partners.size() ? std::max(index, m_outline.m_partners[index]) + 1 : index + 1;
    }

    Range within(std::size_t bracket) const { return {bracket + 1, after(bracket) - 1}; }

    std::size_t find(Range range, std::string_view words) const {
        for (std::size_t i = range.first; i < range.end; i = after(i))
            if (isAmong(at(i), words))
                return i;
        return none;
    }

    std::size_t afterAngles(std::size_t open, std::size_t end) const {
        int depth = 0;
        for (std::size_t i = open; i < end; i = after(i))
            if (depth += static_cast<int>(at(i) == "<") - static_cast<int>(at(i) == ">"); depth <= 0)
                return i + 1;
        return end;
    }

    std::vector<TextSpan> spansOf(Range range) const {
        const auto begin = m_outline.m_tokens.begin();
        return {begin + static_cast<std::ptrdiff_t>(range.first), begin + static_cast<std::ptrdiff_t>(range.end)};
    }

    void add(Kind kind, Range range, std::string_view name = {}) {
        if (range.first < range.end)
            m_parts.push_back({kind, spansOf(range), std::string(name), spansOf(m_head)});
    }

    /// A macro that stands for whole declarations or statements, and has no semicolon after it.
    bool isLoneMacro(std::size_t index) const {
        const std::size_t next = after(index + 1);
        if (at(index + 1) != "(" || !isIdentifier(at(next)))
            return false;
        const MacroTable& macros = m_outline.m_macros;
        if (macros.contains(at(index)))
            return expandsTo(at(index), ";", macros) || expandsTo(at(index), "{", macros);
        return !at(index).starts_with('_') && std::ranges::none_of(at(index), [](char each) { return each >= 'a'; });
    }

    bool opensParameters(std::size_t bracket, const Shape& shape) const {
        const std::string_view name = at(bracket - 1);
        if (bracket == shape.whole.first || shape.hasValue || shape.parameters != none ||
            isAmong(name,
                    "alignas decltype requires __align__ __attribute__ __declspec __cluster_dims__ __maxnreg__") ||
            expandsTo(name, "__launch_bounds__", m_outline.m_macros) ||
            expandsTo(name, "__attribute__", m_outline.m_macros))
            return false;
        return shape.classKey == none || bracket > shape.classKey + 2;
    }

    Shape shapeAt(std::size_t first, std::size_t end) const {
        Shape shape{.whole = {first, end}};
        if (isLoneMacro(first)) {
            shape.whole.end = after(first + 1);
            return shape;
        }
        bool listsMembers = false;
        for (std::size_t i = first; i < end;) {
            const std::string_view word = at(i);
            const bool isBody =
                word == "{" && !shape.hasValue && shape.body == none && (!listsMembers || isAmong(at(i - 1), ") } ."));
            shape.isScope = shape.isScope || word == "namespace" || (isBody && at(i - 2) == "extern");
            shape.body = isBody ? i : shape.body;
            if (word == ";" || (isBody && (shape.isScope || shape.parameters != none))) {
                shape.whole.end = after(i);
                break;
            }
            listsMembers = listsMembers || (word == ":" && shape.parameters != none);
            shape.hasValue = shape.hasValue || (word == "=" && at(i - 1) != "operator");
            if (isAmong(word, "struct class union enum") && shape.classKey == none && shape.parameters == none &&
                shape.body == none)
                shape.classKey = i;
            if (word == "(" && opensParameters(i, shape))
                shape.parameters = i;
            i = word == "<" && at(i - 1) == "template" ? afterAngles(i, end) : after(i);
        }
        return shape;
    }

    /// The last name ahead of `end`, past any template arguments.
    std::string_view nameBefore(std::size_t first, std::size_t end) const {
        if (find({first, end}, "operator") != none)
            return "operator";
        std::string_view name;
        for (std::size_t i = first; i < end; i = at(i) == "<" ? afterAngles(i, end) : after(i))
            name = isIdentifier(at(i)) && at(i) != "final" ? at(i) : name;
        return name;
    }

    void enterDeclarations(Range range, bool inClass) {
        Shape shape{.whole = {range.first, range.first}};
        while (shape.whole.end <= m_target && shape.whole.end < range.end) {
            const std::size_t next = shape.whole.end;
            const bool isAccess = inClass && isAmong(at(next), "public private protected");
            shape = isAccess ? Shape{.whole = {next, next + 2}} : shapeAt(next, range.end);
        }
        const Range whole = shape.whole;
        const bool inBody = shape.body != none && within(shape.body).holds(m_target);
        if (m_parts.size() > deepestNesting || !whole.holds(m_target))
            return;
        if (shape.isScope && shape.body != none) {
            if (inBody)
                enterDeclarations(within(shape.body), false);
        } else if (shape.parameters != none) {
            enterFunction(shape);
        } else if (shape.classKey != none && shape.body != none) {
            enterClass(shape, inClass);
        } else if (!inClass) {
            // Without one of its data members a class would have another layout, so none is left out alone.
            add(Kind::Declaration, whole, nameBefore(whole.first, std::min(find(whole, "= ; {"), whole.end)));
        }
    }

    void enterFunction(const Shape& shape) {
        m_head = {shape.whole.first, shape.parameters};
        add(Kind::Declaration, shape.whole, nameBefore(m_head.first, m_head.end));
        if (shape.body != none && m_target >= shape.body)
            enterStatement({shape.body, after(shape.body)});
        const Range list = within(shape.parameters);
        for (std::size_t first = list.first, i = first; list.holds(m_target) && first <= m_target;
             i = at(i) == "<" ? afterAngles(i, list.end) : after(i)) {
            if (i < list.end && at(i) != ",")
                continue;
            if (m_target < i)
                add(Kind::Parameter, {first, i});
            first = i + 1;
        }
    }

    void enterClass(const Shape& shape, bool inClass) {
        const std::size_t nameEnd = find({shape.classKey, shape.body + 1}, ": {");
        const std::string_view name = nameBefore(shape.classKey + 1, nameEnd);
        if (!inClass)
            add(Kind::Declaration, shape.whole, name);
        // It stays declared, so that a use of a specialisation fails and does not fall back on the general template.
        if (!inClass && !name.empty() && m_target >= nameEnd && at(shape.classKey) != "enum" &&
            at(shape.whole.first) != "typedef")
            add(Kind::ClassBody, {nameEnd, shape.whole.end}, name);
        if (within(shape.body).holds(m_target) && at(shape.classKey) != "enum")
            enterDeclarations(within(shape.body), true);
    }

    /// The bracket of a statement's condition, or `none`.
    std::size_t conditionOf(std::size_t first) const {
        const std::size_t bracket = first + (at(first + 1) == "constexpr" ? 2 : 1);
        return isAmong(at(first), "if for while switch catch") && at(bracket) == "(" ? bracket : none;
    }

    std::size_t endOfStatement(std::size_t first, std::size_t end, std::size_t depth = 0) const {
        if (first >= end || depth > deepestNesting)
            return end;
        if (at(first) == "{")
            return after(first);
        if (at(first) == "case" || at(first + 1) == ":")
            return std::min(find({first, end}, ":"), end - 1) + 1;
        const std::size_t condition = conditionOf(first);
        if (condition != none || isAmong(at(first), "else do try")) {
            const std::size_t next = endOfStatement(condition != none ? after(condition) : first + 1, end, depth + 1);
            const bool goesOn = (at(first) == "if" && at(next) == "else") || at(first) == "do" || at(next) == "catch";
            return goesOn ? endOfStatement(next, end, depth + 1) : next;
        }
        if (isLoneMacro(first))
            return after(first + 1);
        // A macro that stands for the head of a loop.
        if (at(first + 1) == "(" && at(after(first + 1)) == "{")
            return after(after(first + 1));
        return std::min(find({first, end}, ";"), end - 1) + 1;
    }

    void enterStatements(Range range) {
        Range statement{range.first, range.first};
        while (statement.end <= m_target && statement.end < range.end)
            statement = {statement.end, endOfStatement(statement.end, range.end)};
        if (statement.holds(m_target) && m_parts.size() <= deepestNesting)
            enterStatement(statement);
    }

    void enterStatement(Range statement) {
        const std::size_t first = statement.first;
        const std::size_t condition = conditionOf(first);
        if (!isAmong(at(first), "else catch"))
            add(Kind::Statement, statement);
        if (at(first) == "{")
            enterStatements(within(first));
        else if (condition != none && within(condition).holds(m_target))
            add(at(first) == "for" ? Kind::LoopHead : Kind::Condition, within(condition));
        else if (condition != none || isAmong(at(first), "else do try"))
            enterStatements({condition != none ? after(condition) : first + 1, statement.end});
        else
            enterExpression(statement);
    }

    /// The variable of `Type name = ...`, or `none`.
    std::size_t variableOf(Range statement) const {
        const std::size_t equals = find(statement, "=");
        return equals != none && equals > statement.first + 1 && isIdentifier(at(equals - 1)) &&
                       (isIdentifier(at(equals - 2)) || isAmong(at(equals - 2), "* & >")) &&
                       isIdentifier(at(statement.first)) && find({statement.first, equals}, "auto using") == none
                   ? equals - 1
                   : none;
    }

    void enterExpression(Range statement) {
        // Both keep what later code needs: the variable's type, and the launch that instantiates a template kernel.
        if (const std::size_t variable = variableOf(statement); variable != none && m_target > variable + 1)
            add(Kind::Initialiser, {variable + 2, statement.end - 1}, at(variable));
        if (const std::size_t launch = find(statement, "<<<"); launch != none && m_target > launch) {
            std::size_t close = launch;
            while (close < statement.end && (at(close) != ">" || at(close + 2) != ">" || at(close + 3) != "("))
                close = after(close);
            if (at(launch - 1) == ">")
                add(Kind::LaunchArguments, {launch, statement.end - 1});
            if (m_target < close && close < statement.end)
                add(Kind::LaunchShape, {launch + 1, close});
        }
        // The body of a lambda.
        for (std::size_t i = statement.first; i < m_target; ++i)
            if (at(i) == "{" && within(i).holds(m_target) && find(within(i), "; if for") != none) {
                enterStatements(within(i));
                return;
            }
    }

    const SourceOutline& m_outline;
    std::size_t m_target;
    Range m_head;
    std::vector<SourcePart> m_parts;
};

SourceOutline::SourceOutline(std::string_view text, const MacroTable& macros, const std::vector<std::size_t>& active)
    : m_text(text), m_macros(macros) {
    std::vector<Conditional> open(1);
    for (const TextSpan& token : tokenise(text)) {
        if (text[token.offset] != '#') {
            open.back().branches.back().push_back(token);
            continue;
        }
        m_directives.push_back(token);
        const std::vector<std::string_view> words = wordsOfDirective(textAt(text, token));
        const std::string_view name = words.empty() ? "" : words.front();
        if (name.starts_with("if")) {
            open.push_back({.firstIsDead = words.size() == 2 && words[1] == "0"});
        } else if (name.starts_with("el")) {
            open.back().branches.emplace_back();
        } else if (name == "endif" && open.size() > 1) {
            const std::vector<TextSpan> inner = open.back().readable(text, active);
            open.pop_back();
            std::ranges::copy(inner, std::back_inserter(open.back().branches.back()));
        }
        // The compiler's places would not be those of this text.
        m_isBalanced = m_isBalanced && name != "line";
    }
    m_tokens = std::move(open.front().branches.front());
    m_partners.resize(m_tokens.size());
    std::vector<std::size_t> brackets;
    for (std::size_t i = 0; i < m_tokens.size() && m_isBalanced; ++i) {
        const int change = depthChangeOf(textAt(text, m_tokens[i]));
        if (change > 0) {
            brackets.push_back(i);
        } else if (change < 0 && brackets.empty()) {
            m_isBalanced = false;
        } else if (change < 0) {
            m_partners[brackets.back()] = i;
            brackets.pop_back();
        }
    }
    m_isBalanced = m_isBalanced && brackets.empty() && open.size() == 1;
}

std::vector<SourcePart> SourceOutline::partsAround(std::size_t offset) const {
    const auto isAround = [&](const TextSpan& span) { return offset >= span.offset && offset < span.end(); };
    if (!m_isBalanced || m_tokens.empty() || std::ranges::any_of(m_directives, isAround))
        return {};
    // A missing semicolon is reported just past the token that it should follow.
    const auto next = std::ranges::upper_bound(m_tokens, offset, {}, &TextSpan::offset);
    return Descent(*this, static_cast<std::size_t>(std::max<std::ptrdiff_t>(next - m_tokens.begin() - 1, 0))).run();
}

SourcePart SourceOutline::includeOf(std::string_view path) const {
    SourcePart part{.kind = SourcePart::Kind::Include};
    for (const TextSpan& directive : m_directives) {
        if (const std::string name = includedBy(textAt(m_text, directive));
            !name.empty() && path.ends_with('/' + name) && (part.name.empty() || part.name == name)) {
            part.name = name;
            part.tokens.push_back(directive);
        }
    }
    return part;
}

} // namespace heddle
