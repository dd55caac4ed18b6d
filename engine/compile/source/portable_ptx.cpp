// The functions that the C++ calls are in resources/compat/cuda/detail/heddle_portable_ptx.h.

#include "engine/compile/source/portable_ptx.h"

#include "engine/base/digest.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/compile/source/source_tokens.h"

#include <algorithm>
#include <span>

namespace heddle {
namespace {

/// The statement has no meaning here, or is not well formed.
struct NotPortable : std::exception {};

struct Meaning {
    std::string_view name; ///< With the modifiers that matter, and no type.
    std::size_t sources;
    std::string_view value; ///< Its fields are the sources, which have the type T. U is T without a sign.
    bool needs32Lanes = false;
};

constexpr auto meanings = std::to_array<Meaning>({
    {"mov", 1, "{0}"},
    {"add", 2, "T(U({0}) + U({1}))"},
    {"sub", 2, "T(U({0}) - U({1}))"},
    {"mul", 2, "{0} * {1}"},
    {"mul.lo", 2, "T(U({0}) * U({1}))"},
    {"mul.hi", 2, "T(__heddle_ptx::wide({0}) * {1} >> 8 * sizeof(T))"},
    {"mul.wide", 2, "__heddle_ptx::wide({0}) * {1}"},
    {"mad.lo", 3, "T(U({0}) * U({1}) + U({2}))"},
    {"fma", 3, "__builtin_elementwise_fma({0}, {1}, {2})"},
    {"div", 2, "T({0} / {1})"},
    {"rem", 2, "T({0} % {1})"},
    {"min", 2, "T(min({0}, {1}))"},
    {"max", 2, "T(max({0}, {1}))"},
    {"abs", 1, "__builtin_elementwise_abs({0})"},
    {"neg", 1, "T(-U({0}))"},
    {"and", 2, "T({0} & {1})"},
    {"or", 2, "T({0} | {1})"},
    {"xor", 2, "T({0} ^ {1})"},
    {"not", 1, "T(~{0})"},
    {"shl", 2, "T(U({1}) < 8 * sizeof(T) ? U({0}) << {1} : 0)"},
    {"shr", 2, "T(U({1}) < 8 * sizeof(T) ? {0} >> {1} : -({0} < 0))"},
    {"popc", 1, "__builtin_popcountg(U({0}))"},
    {"clz", 1, "__builtin_clzg(U({0}), int(8 * sizeof(T)))"},
    {"brev", 1, "__builtin_elementwise_bitreverse({0})"},
    {"bfind", 1, "int(8 * sizeof(T)) - 1 - __builtin_clzg(U({0} < 0 ? ~{0} : {0}), int(8 * sizeof(T)))"},
    {"bfe", 3, "__heddle_ptx::extract({0}, {1}, {2})"},
    {"bfi", 4, "__heddle_ptx::insert({0}, {1}, {2}, {3})"},
    {"prmt", 3, "__heddle_ptx::permute({0}, {1}, {2})"},
    {"lop3", 4, "__heddle_ptx::logic({0}, {1}, {2}, {3})"},
    {"shf.l.wrap", 3, "__funnelshift_l({0}, {1}, {2})"},
    {"shf.r.wrap", 3, "__funnelshift_r({0}, {1}, {2})"},
    {"shf.l.clamp", 3, "__funnelshift_lc({0}, {1}, {2})"},
    {"shf.r.clamp", 3, "__funnelshift_rc({0}, {1}, {2})"},
    {"selp", 3, "{2} != 0 ? {0} : {1}"},
    {"setp.eq", 2, "{0} == {1}"},
    {"setp.ne", 2, "{0} < {1} || {0} > {1}"},
    {"setp.lt", 2, "{0} < {1}"},
    {"setp.le", 2, "{0} <= {1}"},
    {"setp.gt", 2, "{0} > {1}"},
    {"setp.ge", 2, "{0} >= {1}"},
    {"rcp", 1, "1 / {0}"},
    {"sqrt", 1, "sqrt({0})"},
    {"rsqrt", 1, "rsqrt({0})"},
    {"ex2", 1, "exp2({0})"},
    {"lg2", 1, "log2({0})"},
    {"sin", 1, "__sinf({0})"},
    {"cos", 1, "__cosf({0})"},
    {"tanh", 1, "tanh({0})"},
    {"cvta.global", 1, "{0}"},
    {"cvta.to.global", 1, "{0}"},
    {"cvta.to.shared", 1, "__cvta_generic_to_shared((const void*){0})"},
    {"activemask", 0, "__activemask()", true},
    {"shfl.sync.idx", 4, "__heddle_ptx::shuffle('i', {0}, {1}, {2}, {3})", true},
    {"shfl.sync.up", 4, "__heddle_ptx::shuffle('u', {0}, {1}, {2}, {3})", true},
    {"shfl.sync.down", 4, "__heddle_ptx::shuffle('d', {0}, {1}, {2}, {3})", true},
    {"shfl.sync.bfly", 4, "__heddle_ptx::shuffle('b', {0}, {1}, {2}, {3})", true},
});

std::string_view cppTypeOfPtx(std::string_view type) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 11> types{{{"b8 u8", "uint8_t"},
                                                                                   {"s8", "int8_t"},
                                                                                   {"b16 u16", "uint16_t"},
                                                                                   {"s16", "int16_t"},
                                                                                   {"b32 u32", "uint32_t"},
                                                                                   {"s32", "int32_t"},
                                                                                   {"b64 u64", "uint64_t"},
                                                                                   {"s64", "int64_t"},
                                                                                   {"f32", "float"},
                                                                                   {"f64", "double"},
                                                                                   {"pred", "bool"}}};
    const auto* found = std::ranges::find_if(types, [&](const auto& each) { return isAmong(type, each.first); });
    return found == types.end() ? "" : found->second;
}

/// Translates the text of one `asm` statement. Its operand `%1` is the variable `__p1`.
class PtxToCpp {
public:
    explicit PtxToCpp(std::uint32_t lanes) : m_lanes(lanes) {}

    std::string translate(std::string_view text) {
        std::string code;
        for (std::string_view statement : split(text, ';')) {
            statement.remove_prefix(std::min(statement.find_first_not_of("{} "), statement.size()));
            if (!statement.empty())
                code += translateStatement(trim(statement));
        }
        return code;
    }

private:
    using Operands = std::vector<std::string_view>;

    static std::string_view takeWord(std::string_view& text) {
        const std::string_view word = text.substr(0, text.find(' '));
        text = trim(text.substr(word.size()));
        return word;
    }

    std::string translateStatement(std::string_view text) {
        const std::string_view first = takeWord(text);
        if (first.starts_with('@')) {
            const bool isNegated = first.starts_with("@!");
            return fmt::format("if ({}{}) {{ {} }}", isNegated ? "!" : "", variable(first.substr(isNegated ? 2 : 1)),
                               translateStatement(text));
        }
        if (first == ".reg")
            return declare(text);
        std::vector<std::string> name;
        m_types.clear();
        for (const std::string_view part : split(first, '.')) {
            if (const std::string_view type = cppTypeOfPtx(part); !type.empty())
                m_types.push_back(type);
            else if (!isAmong(part, "rn approx ftz full nc ca cg cs lu wb wt weak v2 v4 aligned") &&
                     !part.starts_with("L1::") && (!part.starts_with("L2::") || part == "L2::cache_hint"))
                name.emplace_back(part == "shared::cta" ? "shared" : part);
        }
        const Operands operands = text.empty() ? Operands() : splitOutsideBrackets(text, ',');
        if (m_types.empty())
            return act(join(name, "."), operands);
        if (operands.empty() || m_types.size() != (name.front() == "cvt" ? 2 : 1))
            throw NotPortable();
        return fmt::format("{{ using T = {}; using U = __heddle_ptx::Unsigned<T>; {} }}", m_types.back(),
                           compute(join(name, "."), operands));
    }

    std::string declare(std::string_view text) {
        const std::string_view word = takeWord(text);
        const std::string_view type = cppTypeOfPtx(word.substr(word.empty() ? 0 : 1));
        std::string code;
        for (const std::string_view name : splitOutsideBrackets(text, ',')) {
            if (type.empty() || !isIdentifier(name) || !m_registers.emplace(name).second)
                throw NotPortable();
            code += fmt::format("{} {}{{}};", type, variable(name));
        }
        return code;
    }

    std::string variable(std::string_view operand) const {
        if (m_registers.contains(operand))
            return fmt::format("__r_{}", operand);
        if (!operand.starts_with('%') || !parseNumber<unsigned>(operand.substr(1)))
            throw NotPortable();
        return fmt::format("__p{}", operand.substr(1));
    }

    std::string special(std::string_view name) const {
        for (const auto& [known, builtIn] :
             {std::pair("tid.", "threadIdx"), {"ntid.", "blockDim"}, {"ctaid.", "blockIdx"}, {"nctaid.", "gridDim"}})
            if (name.substr(0, name.size() - 1) == known && contains("xyz", name.substr(name.size() - 1)))
                return fmt::format("T({}.{})", builtIn, name.back());
        if (isAmong(name, "clock clock64"))
            return "T(clock64())";
        for (const auto& [known, value] : {std::pair("laneid", "__heddle_lane()"),
                                           {"lanemask_eq", "1u << __heddle_lane()"},
                                           {"lanemask_ge", "~0u << __heddle_lane()"},
                                           {"lanemask_gt", "~1u << __heddle_lane()"},
                                           {"lanemask_lt", "~(~0u << __heddle_lane())"},
                                           {"lanemask_le", "~(~1u << __heddle_lane())"}})
            if (name == known && m_lanes == 32)
                return fmt::format("T({})", value);
        throw NotPortable();
    }

    std::string value(std::string_view operand, std::string_view type = "T") const {
        const std::size_t start = operand.find_first_not_of("%-");
        if (start == std::string_view::npos)
            throw NotPortable();
        const bool isNumber = operand[start] >= '0' && operand[start] <= '9';
        if (operand.starts_with('%') && !isNumber)
            return special(operand.substr(start));
        if (operand.starts_with('%') || !isNumber)
            return fmt::format("__heddle_ptx::as<{}>({})", type, variable(operand));
        if (!std::ranges::all_of(operand.substr(start),
                                 [](char each) { return isIdentifierCharacter(each) || each == '.'; }))
            throw NotPortable();
        const std::string kind = toLower(operand.substr(0, 2));
        if (kind == "0f" || kind == "0d")
            return fmt::format("__heddle_ptx::as<{}>(0x{}{})", type, operand.substr(2), kind == "0f" ? "u" : "ull");
        return fmt::format("{}({})", type, operand);
    }

    /// A `char*`.
    std::string address(std::string_view operand, bool isShared) const {
        if (!operand.starts_with('[') || !operand.ends_with(']'))
            throw NotPortable();
        const std::vector<std::string_view> terms = split(operand.substr(1, operand.size() - 2), '+');
        if (terms.empty() || terms.size() > 2)
            throw NotPortable();
        return fmt::format("(__heddle_ptx::{}({}) + {})", isShared ? "shared" : "generic", variable(trim(terms[0])),
                           terms.size() == 2 ? value(trim(terms[1]), "int") : "0");
    }

    static Operands partsOf(std::string_view operand) {
        return operand.starts_with('{') && operand.ends_with('}')
                   ? splitOutsideBrackets(operand.substr(1, operand.size() - 2), ',')
                   : Operands{operand};
    }

    std::string loadOrStore(std::string_view name, const Operands& operands) const {
        const bool loads = name.starts_with("ld");
        const Operands parts = partsOf(operands[loads ? 0 : 1]);
        const std::string whole =
            fmt::format("*({} __heddle_ptx::Vector<T, {}>*){}", contains(name, "volatile") ? "volatile" : "",
                        parts.size(), address(operands[loads ? 1 : 0], contains(name, "shared")));
        if (!loads)
            return fmt::format("{} = __heddle_ptx::Vector<T, {}>{{{}}};", whole, parts.size(),
                               join(mapped<std::string>(parts, [&](auto each) { return value(each); }), ", "));
        std::string code = fmt::format("const auto __loaded = {};", whole);
        for (std::size_t i = 0; i < parts.size(); ++i)
            code += fmt::format("__heddle_ptx::set({}, T(__loaded[{}]));", variable(parts[i]), i);
        return code;
    }

    /// `mov` with a list on one side.
    std::string packOrUnpack(const Operands& operands) const {
        const Operands targets = partsOf(operands[0]);
        const Operands sources = partsOf(operands[1]);
        if (targets.size() + sources.size() != 3)
            throw NotPortable();
        if (sources.size() == 2)
            return fmt::format(
                "using H = __heddle_ptx::Half<T>; __heddle_ptx::set({}, T(T({}) << 4 * sizeof(T) | {}));",
                variable(targets[0]), value(sources[1], "H"), value(sources[0], "H"));
        return fmt::format("using H = __heddle_ptx::Half<T>; const T __whole = {}; __heddle_ptx::set({}, H(__whole)); "
                           "__heddle_ptx::set({}, H(__whole >> 4 * sizeof(T)));",
                           value(sources[0]), variable(targets[0]), variable(targets[1]));
    }

    std::string compute(const std::string& name, const Operands& operands) const {
        const auto isAmongAccesses = [&](std::string_view verb) {
            return name.starts_with(verb) &&
                   (name == verb || isAmong(name.substr(verb.size()), ".global .shared .volatile .volatile.global "
                                                                      ".volatile.shared .global.volatile"));
        };
        if (operands.size() == 2 && (isAmongAccesses("ld") || isAmongAccesses("st")))
            return loadOrStore(name, operands);
        if (operands.size() == 2 && name == "mov" && contains(fmt::format("{}{}", operands[0], operands[1]), "{"))
            return packOrUnpack(operands);
        // From a float to an integer, PTX always names a rounding that is not among the modifiers that are dropped.
        if (operands.size() == 2 && name == "cvt")
            return fmt::format("__heddle_ptx::set({}, {}({}));", variable(operands[0]), m_types[0], value(operands[1]));
        const auto* meaning = std::ranges::find(meanings, name, &Meaning::name);
        if (meaning == meanings.end() || operands.size() != meaning->sources + 1 ||
            (meaning->needs32Lanes && m_lanes != 32))
            throw NotPortable();
        std::array<std::string, 4> sources;
        for (std::size_t i = 0; i < meaning->sources; ++i)
            sources.at(i) = value(operands[i + 1]);
        return fmt::format("__heddle_ptx::set({}, {});", variable(operands[0]),
                           fmt::format(fmt::runtime(meaning->value), sources[0], sources[1], sources[2], sources[3]));
    }

    std::string act(const std::string& name, const Operands& operands) const {
        if (name == "cp.async.shared.global" && (operands.size() == 3 || operands.size() == 4))
            return fmt::format("__pipeline_memcpy_async({0}, {1}, {2}, {2} - {3});", address(operands[0], true),
                               address(operands[1], false), value(operands[2], "unsigned"),
                               value(operands.back(), "unsigned"));
        if (isAmong(name, "cp.async.commit_group cp.async.wait_group cp.async.wait_all prefetch.global.L1 "
                          "prefetch.global.L2 prefetch.L1 prefetch.L2"))
            return {};
        if (isAmong(name, "bar.sync barrier.sync") && operands == Operands{"0"})
            return "__syncthreads();";
        for (const auto& [known, call] : {std::pair("membar.cta", "__threadfence_block();"),
                                          {"membar.gl", "__threadfence();"},
                                          {"membar.sys", "__threadfence_system();"},
                                          {"trap", "__trap();"}})
            if (name == known)
                return call;
        throw NotPortable();
    }

    std::uint32_t m_lanes;
    std::set<std::string_view> m_registers;
    std::vector<std::string_view> m_types; ///< Of the instruction in hand.
};

/// Reads one `asm` statement, and writes the call of a macro over it.
class AsmStatement {
public:
    AsmStatement(std::string& text, std::span<const TextSpan> tokens) : m_text(text), m_tokens(tokens) {}

    /// Returns the macro's definition. Throws NotPortable, with the text unchanged.
    std::string rewrite(std::uint32_t lanes) {
        do
            drop();
        while (isAmong(word(), "volatile __volatile__ __volatile"));
        if (drop() != "(" || !word().starts_with('"'))
            throw NotPortable();
        const std::string ptx = readTemplate();
        readOperands();
        const std::string body = PtxToCpp(lanes).translate(ptx);
        const std::string rest = fmt::format("({})=do {{ {}{} }} while (0)", join(m_parameters, ","), m_bindings, body);
        const std::string name = "_P" + digestOf({rest}).substr(0, 6);
        if (body.empty() && !contains(ptx, "cp.async") && !contains(ptx, "prefetch"))
            throw NotPortable();
        if (m_longestLiteral.length <= name.size())
            throw NotPortable();
        for (const TextSpan& token : m_dropped)
            m_text.replace(token.offset, token.length, token.length, ' ');
        for (std::size_t i = 1; i < m_constraints.size(); ++i)
            m_text[m_constraints[i]] = ',';
        m_text.replace(m_longestLiteral.offset, name.size() + 1, name + '(');
        return name + rest;
    }

private:
    std::string_view word() const {
        if (m_next >= m_tokens.size())
            throw NotPortable();
        return std::string_view(m_text).substr(m_tokens[m_next].offset, m_tokens[m_next].length);
    }

    std::string_view drop() {
        const std::string_view dropped = word();
        if (contains(dropped, "\n"))
            throw NotPortable();
        m_dropped.push_back(m_tokens[m_next++]);
        return dropped;
    }

    std::string readTemplate() {
        std::string ptx;
        while (word().starts_with('"')) {
            m_longestLiteral = std::ranges::max(m_longestLiteral, m_tokens[m_next], {}, &TextSpan::length);
            const std::string_view literal = drop();
            ptx += literal.substr(1, literal.size() - 2);
        }
        for (auto at = ptx.find('\\'); at != std::string::npos; at = ptx.find('\\', at))
            ptx.replace(at, 2, " ");
        std::ranges::replace(ptx, '\t', ' ');
        return ptx;
    }

    void readOperands() {
        while (word() != ")") {
            const std::size_t offset = m_tokens[m_next].offset;
            const std::string_view dropped = drop();
            if (!dropped.starts_with('"') && !isAmong(dropped, ": :: ,"))
                throw NotPortable();
            if (!dropped.starts_with('"') || word() != "(")
                continue;
            const bool isOutput = dropped.find_first_of("=+") != std::string_view::npos;
            m_bindings += fmt::format("{0} __p{1} = __a{1}; ", isOutput ? "auto&" : "const auto", m_parameters.size());
            m_parameters.push_back(fmt::format("__a{}", m_parameters.size()));
            m_constraints.push_back(offset);
            int depth = 0;
            do {
                depth += (word() == "(" ? 1 : 0) - (word() == ")" ? 1 : 0);
                ++m_next;
            } while (depth > 0);
        }
    }

    std::string& m_text;
    std::span<const TextSpan> m_tokens;
    std::size_t m_next = 0;
    std::vector<TextSpan> m_dropped;
    TextSpan m_longestLiteral;
    std::vector<std::size_t> m_constraints; ///< Where each starts.
    std::vector<std::string> m_parameters;
    std::string m_bindings;
};

} // namespace

std::string withPortablePtx(std::string text, std::uint32_t lanes, std::set<std::string>& macros) {
    if (!contains(text, "asm"))
        return text;
    const std::vector<TextSpan> tokens = tokenise(text);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string word = text.substr(tokens[i].offset, tokens[i].length);
        if (word.starts_with('#') && word.size() > 1) {
            const std::size_t start = std::min(word.find_first_not_of("# \t"), word.size());
            text.replace(tokens[i].offset + start, word.size() - start,
                         withPortablePtx(word.substr(start), lanes, macros));
        } else if (isAmong(word, "asm __asm__ __asm")) {
            try {
                macros.insert(AsmStatement(text, std::span(tokens).subspan(i)).rewrite(lanes));
            } catch (const NotPortable&) {
                continue;
            }
        }
    }
    return text;
}

} // namespace heddle
