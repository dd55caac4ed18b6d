#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/studies/plan/graph/size.h"

namespace heddle::plan {
namespace {

constexpr int deepestNesting = 400;

class Parser {
public:
    Parser(std::string_view text, const std::function<Size(const std::string&)>& resolve)
        : m_whole(text), m_rest(text), m_resolve(resolve) {}

    Size whole() {
        const Size size = shift();
        if (!trim(m_rest).empty())
            refuse();
        return size;
    }

private:
    [[noreturn]] void refuse() const { fail("'{}' is not a size that Heddle can read", m_whole.substr(0, 200)); }

    bool take(std::string_view token) {
        m_rest = trim(m_rest);
        const bool found = m_rest.starts_with(token);
        m_rest.remove_prefix(found ? token.size() : 0);
        return found;
    }

    Size shift() {
        Size size = sum();
        for (bool left = take("<<"); left || take(">>"); left = take("<<")) {
            const std::int64_t bits = sum().constant().value_or(-1);
            if (bits < 0 || bits > 62)
                refuse();
            const Size factor = std::int64_t{1} << bits;
            size = left ? size * factor : floorDiv(size, factor);
        }
        return size;
    }

    Size sum() {
        Size size = product();
        for (bool plus = take("+"); plus || take("-"); plus = take("+"))
            size = plus ? size + product() : size - product();
        return size;
    }

    Size product() {
        Size size = factor();
        while (true) {
            if (take("*")) {
                size = size * factor();
            } else if (take("//") || take("/")) {
                size = floorDiv(size, factor());
            } else if (take("%")) {
                const Size divisor = factor();
                size = size - (floorDiv(size, divisor) * divisor);
            } else {
                return size;
            }
        }
    }

    Size factor() {
        if (++m_depth > deepestNesting)
            refuse();
        const Size size = take("-") ? factor() * -1 : primary();
        --m_depth;
        return size;
    }

    Size primary() {
        if (take("`"))
            return m_resolve(quotedName());
        m_rest = trim(m_rest);
        const std::string word(m_rest.begin(), std::ranges::find_if_not(m_rest, isIdentifierCharacter));
        m_rest.remove_prefix(word.size());
        if (take("("))
            return call(toLower(word));
        if (const auto number = parseNumber<std::int64_t>(word))
            return *number;
        if (!isIdentifier(word))
            refuse();
        return m_resolve(word);
    }

    std::string quotedName() {
        std::string name;
        while (m_rest.starts_with("``") || !m_rest.starts_with('`')) {
            if (m_rest.empty())
                refuse();
            name += m_rest.front();
            m_rest.remove_prefix(m_rest.front() == '`' ? 2 : 1);
        }
        m_rest.remove_prefix(1);
        return name;
    }

    Size call(const std::string& name) {
        Shape operands{shift()};
        if (name == "scale" && take(",")) {
            const std::string_view digits = m_rest.substr(0, m_rest.find(')'));
            const std::optional<float> factor = parseNumber<float>(trim(digits));
            m_rest.remove_prefix(digits.size());
            if (!factor || !take(")"))
                refuse();
            return scaled(operands[0], *factor);
        }
        while (take(","))
            operands.push_back(shift());
        if (!take(")"))
            refuse();
        if ((name.empty() || name == "floor") && operands.size() == 1)
            return operands[0];
        if ((name == "ceil_div" || name == "round_up") && operands.size() == 2)
            return ceilDiv(operands[0], operands[1]) * (name == "round_up" ? operands[1] : 1);
        if (name != "min" && name != "max")
            refuse();
        Size size = operands[0];
        for (const Size& operand : operands)
            size = name == "min" ? minOf(size, operand) : maxOf(size, operand);
        return size;
    }

    std::string_view m_whole;
    std::string_view m_rest;
    const std::function<Size(const std::string&)>& m_resolve;
    int m_depth = 0;
};

} // namespace

Size parseSize(std::string_view text, const std::function<Size(const std::string&)>& resolve) {
    return Parser(text, resolve).whole();
}

} // namespace heddle::plan
