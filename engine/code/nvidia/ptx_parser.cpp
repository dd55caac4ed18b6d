#include "engine/base/strings.h"
#include "engine/code/nvidia/ptx_syntax.h"
#include "engine/code/nvidia/ptx_tokens.h"

#include <bit>
#include <charconv>

namespace heddle::ptx {
namespace {

using TokenKind = Token::Kind;

constexpr std::size_t deepestNesting = 64;
constexpr std::uint64_t mostElements = std::uint64_t{1} << 36;

/// 0 if the word is no type.
unsigned bitsOfType(std::string_view type) {
    if (type == "pred")
        return 1;
    if (isAmong(type, "texref samplerref surfref"))
        return 64;
    const bool isPair = type.ends_with("x2");
    type.remove_suffix(isPair ? 2 : 0);
    const unsigned bits =
        parseNumber<unsigned>(type.substr(std::min(type.find_first_not_of("busf"), type.size()))).value_or(0);
    return std::has_single_bit(bits) && bits >= 8 && bits <= 128 ? bits * (isPair ? 2 : 1) : 0;
}

std::optional<StateSpace> spaceNamed(std::string_view directive) {
    constexpr std::array<std::string_view, 6> names{".global", ".const", ".shared", ".local", ".param", ".reg"};
    const auto* found = std::ranges::find(names, directive);
    return found == names.end() ? std::nullopt : std::optional(static_cast<StateSpace>(found - names.begin()));
}

/// The names that one pair of braces declares.
struct Scope {
    std::size_t parent = 0;
    std::map<std::string, unsigned, std::less<>> names; ///< With the bits of a register, or 0.
    std::map<std::string, std::pair<unsigned, std::uint64_t>, std::less<>> series; ///< As `%r<9>`: bits and count.

    std::optional<unsigned> find(std::string_view name) const {
        if (const auto found = names.find(name); found != names.end())
            return found->second;
        for (std::size_t digits = name.find_last_not_of("0123456789") + 1; digits < name.size(); ++digits)
            if (const auto found = series.find(name.substr(0, digits));
                found != series.end() && parseNumber<std::uint64_t>(name.substr(digits)) < found->second.second)
                return found->second.first;
        return std::nullopt;
    }
};

class Parser {
public:
    explicit Parser(std::string_view text) : m_tokens(text) {}

    Module run() {
        m_tokens.expect(".version");
        m_tokens.expect(TokenKind::Number, phrase("a number"));
        while (!m_tokens.isAt(TokenKind::End))
            topLevel();
        for (std::vector<SourcePlace>& places : m_module.locations)
            for (SourcePlace& place : places)
                if (const auto file = m_files.find(place.file); file != m_files.end())
                    place.file = file->second;
        return std::move(m_module);
    }

private:
    void topLevel() {
        bool isExternal = false;
        while (isAmong(m_tokens.next().text, ".visible .weak .common .extern"))
            isExternal = m_tokens.take().text == ".extern";
        if (const std::optional<StateSpace> space = spaceNamed(m_tokens.next().text)) {
            m_tokens.take();
            for (Variable& variable : declarations(*space))
                m_module.variables.emplace_back(std::move(variable)).isExternal = isExternal;
        } else if (m_tokens.next().text == ".entry" || m_tokens.next().text == ".func") {
            function();
        } else if (m_tokens.skip(".target")) {
            m_module.target = word();
            while (m_tokens.skip(","))
                word();
        } else if (m_tokens.skip(".address_size")) {
            m_tokens.expect("64");
        } else if (m_tokens.skip(".section")) {
            skipPast("}");
        } else if (m_tokens.skip(".alias")) {
            skipPast(";");
        } else if (!annotation()) {
            m_tokens.refuse(phrase("a function, a variable or a directive"));
        }
    }

    /// The directives that may stand anywhere.
    bool annotation() {
        if (m_tokens.skip(".pragma")) {
            skipPast(";");
        } else if (m_tokens.skip(".file")) {
            std::string& path = m_files[std::to_string(integer())];
            do {
                const std::string_view quoted = m_tokens.expect(TokenKind::Text, phrase("a name in quotes"));
                path = (path.empty() ? "" : path + '/') + std::string(quoted.substr(1, quoted.size() - 2));
            } while (m_tokens.isAt(TokenKind::Text));
            while (m_tokens.skip(","))
                integer();
        } else if (m_tokens.next().text == ".loc") {
            location();
        } else {
            return false;
        }
        return true;
    }

    /// nvcc names the place that code was inlined at, which has had a `.loc` before. clang lists them in a comment.
    void location() {
        const std::string_view remark = m_tokens.restOfLine();
        m_tokens.take();
        const auto place = [this] { return std::array{integer(), integer(), integer()}; };
        const auto own = place();
        std::vector<SourcePlace> places{{std::to_string(own[0]), static_cast<std::uint32_t>(own[1])}};
        while (m_tokens.skip(",")) {
            if (!m_tokens.skip("inlined_at")) {
                word();
                operand(0);
            } else if (const auto outer = place(); m_lastLocations.contains(outer)) {
                const std::vector<SourcePlace>& rest = m_module.locations[m_lastLocations[outer]];
                places.insert(places.end(), rest.end() - std::min<std::ptrdiff_t>(std::ssize(rest), deepestNesting),
                              rest.end());
            } else {
                places.push_back({std::to_string(outer[0]), static_cast<std::uint32_t>(outer[1])});
            }
        }
        for (std::size_t at = remark.find("@[ "); at != std::string_view::npos; at = remark.find("@[ ", at + 1)) {
            const std::string_view rest = remark.substr(at + 3);
            const std::vector<std::string_view> parts =
                split(rest.substr(0, std::min(rest.find(" @["), rest.find(" ]"))), ':');
            if (parts.size() >= 2)
                places.push_back({std::string(parts[0]), parseNumber<std::uint32_t>(parts[1]).value_or(0)});
        }
        m_location = m_lastLocations[own] = static_cast<std::uint32_t>(m_module.locations.size());
        m_module.locations.push_back(std::move(places));
    }

    void skipPast(std::string_view mark) {
        while (!m_tokens.isAt(TokenKind::End) && m_tokens.next().text != mark)
            m_tokens.take();
        m_tokens.expect(mark);
    }

    std::string word() { return std::string(m_tokens.expect(TokenKind::Word, phrase("a name"))); }

    Operand number() {
        std::string_view text = m_tokens.next().text;
        const std::string prefix = toLower(text.substr(0, 2));
        Operand result;
        text.remove_suffix(text.ends_with('U') ? 1 : 0);
        std::from_chars_result outcome{};
        const char* const end = text.data() + text.size();
        if (isAmong(prefix, "0x 0f 0d 0b")) {
            outcome = std::from_chars(&text[1] + 1, end, result.value, prefix == "0b" ? 2 : 16);
            if (prefix == "0f" || prefix == "0d")
                result = {Operand::Kind::Real, "", result.value, prefix == "0f" ? 32U : 64U};
        } else if (text.find_first_of(".eE") != std::string_view::npos) {
            double real = 0;
            outcome = std::from_chars(text.begin(), end, real);
            result = {Operand::Kind::Real, "", std::bit_cast<std::uint64_t>(real), 64};
        } else {
            outcome = std::from_chars(text.begin(), end, result.value, text.starts_with('0') ? 8 : 10);
        }
        if (!m_tokens.isAt(TokenKind::Number) || outcome.ec != std::errc() || outcome.ptr != end)
            m_tokens.refuse(phrase("a number"));
        m_tokens.take();
        return result;
    }

    std::uint64_t integer() { return number().value; }

    Operand factor(std::size_t depth) {
        requireShallow(depth);
        if (m_tokens.skip("-")) {
            Operand negated = factor(depth + 1);
            negated.value = negated.kind == Operand::Kind::Real
                                ? negated.value ^ (std::uint64_t{1} << (negated.bits - 1))
                                : 0 - negated.value;
            return negated;
        }
        if (!m_tokens.skip("("))
            return number();
        Operand inner = sum(depth + 1);
        m_tokens.expect(")");
        return inner;
    }

    Operand product(std::size_t depth) {
        Operand result = factor(depth);
        while (m_tokens.skip("*"))
            result.value *= factor(depth).value;
        return result;
    }

    Operand sum(std::size_t depth) {
        Operand result = product(depth);
        while (m_tokens.skip("+") || m_tokens.next().text == "-")
            result.value += product(depth).value;
        if (m_tokens.skip("<<"))
            result.value <<= sum(depth + 1).value % 64;
        return result;
    }

    void requireShallow(std::size_t depth) const {
        if (depth > deepestNesting)
            fail("line {}: the PTX is nested more than {} deep", m_tokens.next().line, deepestNesting);
    }

    Operand list(Operand::Kind kind, std::string_view closing, std::size_t depth) {
        Operand result{kind};
        while (!m_tokens.skip(closing)) {
            if (!result.parts.empty())
                m_tokens.expect(",");
            result.parts.push_back(operand(depth + 1));
        }
        return result;
    }

    Operand operand(std::size_t depth) {
        requireShallow(depth);
        if (m_tokens.skip("{"))
            return list(Operand::Kind::List, "}", depth);
        if (m_isInCall && m_tokens.skip("("))
            return list(Operand::Kind::List, ")", depth);
        if (m_tokens.skip("[")) {
            Operand address = list(Operand::Kind::Address, "]", depth);
            if (address.parts.empty())
                m_tokens.refuse(phrase("an address"));
            address.value = std::exchange(address.parts.front().value, 0);
            return address;
        }
        const bool isNegated = m_tokens.skip("!");
        if (!isNegated && !m_tokens.isAt(TokenKind::Word))
            return sum(depth);
        Operand result{.kind = Operand::Kind::Name, .name = word(), .isNegated = isNegated};
        if (result.name == "generic" && m_tokens.skip("(")) {
            result = operand(depth + 1);
            m_tokens.expect(")");
        }
        if (m_tokens.isAt(TokenKind::Directive))
            result.name += m_tokens.take().text;
        if (m_tokens.skip("+") || m_tokens.next().text == "-")
            result.value += sum(depth).value;
        return m_tokens.skip("|") ? Operand{.kind = Operand::Kind::Pair, .parts = {result, operand(depth + 1)}}
                                  : result;
    }

    /// What stands between a state space and a name.
    Variable attributes(StateSpace space) {
        Variable variable{.space = space};
        std::uint32_t lanes = 1;
        while (m_tokens.isAt(TokenKind::Directive)) {
            const std::string_view name = m_tokens.take().text.substr(1);
            if (name == "align") {
                // Behind `.ptr` it is that of what the parameter points to.
                const auto alignment = static_cast<std::uint32_t>(integer());
                variable.alignment = variable.isPointer ? variable.alignment : alignment;
            } else if (name == "attribute") {
                skipPast(")");
            } else if (isAmong(name, "v2 v4 v8")) {
                lanes = name[1] - '0';
            } else if (bitsOfType(name) != 0) {
                variable.type = name;
            }
            variable.isPointer = variable.isPointer || name == "ptr";
        }
        if (variable.type.empty())
            m_tokens.refuse(phrase("a type"));
        variable.elementBytes = std::max(bitsOfType(variable.type) / 8, 1U);
        variable.count = lanes;
        variable.alignment = std::max(variable.alignment, variable.elementBytes * lanes);
        return variable;
    }

    static void flatten(Operand value, std::vector<Operand>& values) {
        for (Operand& part : value.parts)
            flatten(std::move(part), values);
        if (value.kind != Operand::Kind::List)
            values.push_back(std::move(value));
    }

    Variable declarator(Variable variable) {
        variable.name = word();
        for (; m_tokens.skip("["); m_tokens.expect("]")) {
            const std::uint64_t extent = m_tokens.next().text == "]" ? 0 : sum(0).value;
            if (variable.count != 0 && extent > mostElements / variable.count)
                fail("line {}: {} has more than {} elements", m_tokens.next().line, variable.name, mostElements);
            variable.count *= extent;
        }
        if (m_tokens.skip("=")) {
            flatten(operand(0), variable.initialiser);
            variable.count = std::max<std::uint64_t>(variable.count, variable.initialiser.size());
        }
        return variable;
    }

    std::vector<Variable> declarations(StateSpace space) {
        const Variable common = attributes(space);
        std::vector<Variable> variables;
        do
            variables.push_back(declarator(common));
        while (m_tokens.skip(","));
        m_tokens.expect(";");
        return variables;
    }

    std::vector<Variable> parameters() {
        std::vector<Variable> variables;
        for (const bool hasAny = m_tokens.skip("("); hasAny && !m_tokens.skip(")");) {
            if (!variables.empty())
                m_tokens.expect(",");
            const bool isRegister = m_tokens.skip(".reg");
            if (!isRegister)
                m_tokens.expect(".param");
            variables.push_back(declarator(attributes(isRegister ? StateSpace::Register : StateSpace::Parameter)));
        }
        return variables;
    }

    void function() {
        Function function{.line = m_tokens.next().line};
        function.isKernel = m_tokens.take().text == ".entry";
        function.results = parameters();
        function.name = word();
        function.parameters = parameters();
        while (m_tokens.isAt(TokenKind::Directive)) {
            if (annotation())
                continue;
            std::vector<std::uint64_t>& numbers = function.directives[std::string(m_tokens.take().text.substr(1))];
            while (m_tokens.isAt(TokenKind::Number) || m_tokens.skip(","))
                numbers.push_back(integer());
        }
        if (m_tokens.skip(";"))
            return;
        m_scopes.assign(1, {});
        m_scopeOfStatements.clear();
        m_location = 0;
        m_tokens.expect("{");
        block(function, 0, 0);
        for (std::size_t i = 0; i < function.body.size(); ++i) {
            Statement& statement = function.body[i];
            for (Operand& each : statement.operands)
                resolve(each, m_scopeOfStatements[i]);
            if (statement.guard)
                resolve(*statement.guard, m_scopeOfStatements[i]);
        }
        m_module.functions.push_back(std::move(function));
    }

    static std::string uniqueName(const std::string& name, std::size_t scope) {
        return scope == 0 ? name : fmt::format("{}#{}", name, scope);
    }

    void resolve(Operand& operand, std::size_t innermost) const {
        for (Operand& part : operand.parts)
            resolve(part, innermost);
        for (std::size_t scope = innermost; operand.kind == Operand::Kind::Name; scope = m_scopes[scope].parent) {
            if (const std::optional<unsigned> bits = m_scopes[scope].find(operand.name)) {
                operand.name = uniqueName(operand.name, scope);
                operand.kind = (operand.bits = *bits) != 0 ? Operand::Kind::Register : Operand::Kind::Name;
                return;
            }
            if (scope == 0)
                return;
        }
    }

    void registers(std::size_t scope) {
        const unsigned bits = bitsOfType(attributes(StateSpace::Register).type);
        do {
            const std::string name = word();
            if (m_tokens.skip("<")) {
                m_scopes[scope].series[name] = {bits, integer()};
                m_tokens.expect(">");
            } else {
                m_scopes[scope].names[name] = bits;
            }
        } while (m_tokens.skip(","));
        m_tokens.expect(";");
    }

    void block(Function& function, std::size_t scope, std::size_t depth) {
        requireShallow(depth);
        while (!m_tokens.skip("}")) {
            if (m_tokens.skip("{")) {
                m_scopes.push_back({scope});
                block(function, m_scopes.size() - 1, depth + 1);
            } else if (m_tokens.skip(".reg")) {
                registers(scope);
            } else if (const std::optional<StateSpace> space = spaceNamed(m_tokens.next().text)) {
                m_tokens.take();
                for (Variable& variable : declarations(*space)) {
                    m_scopes[scope].names[variable.name] = 0;
                    variable.name = uniqueName(variable.name, scope);
                    function.variables.push_back(std::move(variable));
                }
            } else if (!annotation() && !m_tokens.skip(";")) {
                function.body.push_back(statement(function, scope));
                m_scopeOfStatements.push_back(scope);
            }
        }
    }

    Statement statement(Function& function, std::size_t scope) {
        Statement statement{.line = m_tokens.next().line, .location = m_location};
        if (m_tokens.skip("@")) {
            const bool isNegated = m_tokens.skip("!");
            statement.guard = {.kind = Operand::Kind::Name, .name = word(), .isNegated = isNegated};
        }
        const std::string first(m_tokens.expect(TokenKind::Word, phrase("an instruction")));
        if (m_tokens.skip(":")) {
            m_scopes[scope].names[first] = 0;
            statement.label = uniqueName(first, scope);
            if (m_tokens.skip(".branchtargets"))
                function.branchTargets[statement.label] = list(Operand::Kind::List, ";", 0).parts;
            else if (m_tokens.skip(".callprototype") || m_tokens.skip(".calltargets"))
                skipPast(";");
            return statement;
        }
        statement.opcode = first;
        while (m_tokens.isAt(TokenKind::Directive))
            statement.modifiers.emplace_back(m_tokens.take().text.substr(1));
        m_isInCall = first == "call";
        statement.operands = list(Operand::Kind::List, ";", 0).parts;
        return statement;
    }

    Tokens m_tokens;
    Module m_module;
    std::map<std::string, std::string> m_files; ///< By their numbers.
    std::map<std::array<std::uint64_t, 3>, std::uint32_t> m_lastLocations;
    std::uint32_t m_location = 0;
    std::vector<Scope> m_scopes;
    std::vector<std::size_t> m_scopeOfStatements;
    bool m_isInCall = false;
};

} // namespace

std::string Statement::mnemonic() const {
    return modifiers.empty() ? opcode : opcode + '.' + join(modifiers, ".");
}

const Function* Module::findFunction(std::string_view name) const {
    const auto found = std::ranges::find(functions, name, &Function::name);
    return found == functions.end() ? nullptr : &*found;
}

Module parse(std::string_view text) {
    return Parser(text).run();
}

} // namespace heddle::ptx
