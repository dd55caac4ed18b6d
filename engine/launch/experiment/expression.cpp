#include "engine/launch/experiment/expression.h"

#include "engine/base/error.h"
#include "engine/base/markup.h"
#include "engine/base/strings.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace heddle {
namespace {

constexpr int maxDepth = 100;

Value divide(const Value& a, const Value& b, bool wantRemainder) {
    const bool whole = a.isInteger && b.isInteger;
    if (whole && b.number == 0)
        fail("division by zero");
    if (wantRemainder)
        return {std::fmod(a.number, b.number), whole};
    return {whole ? (a.number - std::fmod(a.number, b.number)) / b.number : a.number / b.number, whole};
}

Value call(std::string_view name, const std::vector<Value>& arguments) {
    const Value& a = arguments.front();
    const Value& b = arguments.back();
    const bool whole = a.isInteger && b.isInteger;
    if (arguments.size() == 1 && name == "sqrt")
        return {std::sqrt(a.number), false};
    if (arguments.size() == 1 && name == "log2")
        return {std::log2(a.number), whole && std::exp2(std::floor(std::log2(a.number))) == a.number};
    if (arguments.size() == 2 && (name == "ceil_div" || name == "round_up")) {
        if (b.number == 0)
            fail("division by zero");
        return {std::ceil(a.number / b.number) * (name == "round_up" ? b.number : 1), true};
    }
    if (arguments.size() == 2 && (name == "min" || name == "max"))
        return {name == "min" ? std::min(a.number, b.number) : std::max(a.number, b.number), whole};
    if (arguments.size() == 2 && name == "pow")
        return {std::pow(a.number, b.number), whole && b.number >= 0};
    fail("there is no function {} of {} arguments; ceil_div, round_up, min, max and pow take two arguments, and sqrt "
         "and log2 take one",
         name, arguments.size());
}

} // namespace

class Evaluator::Parser {
public:
    Parser(Evaluator& evaluator, std::string_view text) : m_evaluator(evaluator), m_rest(trim(text)) {}

    Value whole() {
        const Value value = either();
        if (!m_rest.empty())
            fail("unexpected '{}'", shortened(m_rest, 20));
        return value;
    }

private:
    bool take(std::string_view token) {
        if (!m_rest.starts_with(token))
            return false;
        m_rest = trim(m_rest.substr(token.size()));
        return true;
    }

    static Value truth(bool holds) { return {holds ? 1.0L : 0.0L}; }

    Value either() {
        Value value = both();
        while (take("||"))
            value = truth(both().number != 0 || value.number != 0);
        return value;
    }

    Value both() {
        Value value = comparison();
        while (take("&&"))
            value = truth(comparison().number != 0 && value.number != 0);
        return value;
    }

    /// Only one: `a < b < c` would not mean what it seems to.
    Value comparison() {
        const Value left = shift();
        for (const std::string_view sign : {"==", "!=", "<=", ">=", "<", ">"}) {
            if (!take(sign))
                continue;
            const Number right = shift().number;
            if (left.number == right)
                return truth(sign.ends_with('=') && sign != "!=");
            return truth(sign == "!=" || sign.starts_with(left.number < right ? '<' : '>'));
        }
        return left;
    }

    Value shift() {
        Value value = sum();
        for (bool left = take("<<"); left || take(">>"); left = take("<<")) {
            const Value amount = sum();
            if (!value.isInteger || !amount.isInteger || amount.number < 0 || amount.number > 63)
                fail("a shift needs whole numbers, and a distance from 0 to 63");
            value.number =
                std::floor(std::ldexp(value.number, static_cast<int>(left ? amount.number : -amount.number)));
        }
        return value;
    }

    Value sum() {
        Value value = product();
        for (bool plus = take("+"); plus || take("-"); plus = take("+")) {
            const Value term = product();
            value = {plus ? value.number + term.number : value.number - term.number, value.isInteger && term.isInteger};
        }
        return value;
    }

    Value product() {
        Value value = factor();
        while (true) {
            if (take("*")) {
                const Value other = factor();
                value = {value.number * other.number, value.isInteger && other.isInteger};
            } else if (const bool remainder = take("%"); remainder || take("/")) {
                value = divide(value, factor(), remainder);
            } else {
                return value;
            }
        }
    }

    Value factor() {
        if (++m_evaluator.m_depth > maxDepth)
            fail("it is nested more than {} levels deep", maxDepth);
        const Value value = operand();
        --m_evaluator.m_depth;
        return value;
    }

    Value operand() {
        if (const bool minus = take("-"); minus || take("+")) {
            const Value value = factor();
            return {minus ? -value.number : value.number, value.isInteger};
        }
        if (take("!"))
            return truth(factor().number == 0);
        if (take("(")) {
            const Value value = either();
            closeBracket();
            return value;
        }
        if (m_rest.empty())
            fail("a value is missing");
        if (m_rest.front() == '.' || (m_rest.front() >= '0' && m_rest.front() <= '9'))
            return number();
        const std::string name(m_rest.begin(), std::ranges::find_if_not(m_rest, isIdentifierCharacter));
        if (name.empty())
            fail("unexpected '{}'", shortened(m_rest, 20));
        take(name);
        if (!take("("))
            return m_evaluator.valueOf(name);
        std::vector<Value> arguments{either()};
        while (take(","))
            arguments.push_back(either());
        closeBracket();
        return call(name, arguments);
    }

    void closeBracket() {
        if (!take(")"))
            fail("a ')' is missing");
    }

    Value number() {
        const bool hexadecimal = m_rest.starts_with("0x") || m_rest.starts_with("0X");
        const char* const begin = std::to_address(m_rest.begin()) + (hexadecimal ? 2 : 0);
        const char* const end = std::to_address(m_rest.end());
        std::uint64_t integer = 0;
        double real = 0;
        const auto asInteger = std::from_chars(begin, end, integer, hexadecimal ? 16 : 10);
        const auto asReal = hexadecimal ? asInteger : std::from_chars(begin, end, real);
        if (asReal.ec != std::errc())
            fail("'{}' is not a number that fits 64 bits", shortened(m_rest, 30));
        const bool isInteger = asInteger.ec == std::errc() && asInteger.ptr == asReal.ptr;
        m_rest = {asReal.ptr, end};
        m_rest = trim(m_rest.substr(std::min(m_rest.find_first_not_of("uUlLfF"), m_rest.size())));
        return {isInteger ? static_cast<Number>(integer) : real, isInteger};
    }

    Evaluator& m_evaluator;
    std::string_view m_rest;
};

Evaluator::Evaluator(const std::vector<NamedText>& parameters)
    : m_values{{"true", Value{1}},
               {"false", Value{0}},
               {"inf", Value{std::numeric_limits<Number>::infinity(), false}},
               {"nan", Value{std::numeric_limits<Number>::quiet_NaN(), false}}} {
    for (const NamedText& parameter : parameters)
        m_definitions[parameter.name] = parameter.text;
}

Value Evaluator::valueOf(const std::string& name) {
    if (const auto known = m_values.find(name); known != m_values.end()) {
        if (const auto& value = known->second)
            return *value;
        fail("the parameter {} is defined in terms of itself", name);
    }
    const auto definition = m_definitions.find(name);
    if (definition == m_definitions.end())
        fail("there is no parameter {}", name);
    m_values[name].reset();
    return m_values[name].emplace(Parser(*this, definition->second).whole());
}

Value Evaluator::evaluate(std::string_view expression) {
    // An earlier failure leaves its work half done.
    m_depth = 0;
    std::erase_if(m_values, [](const auto& entry) { return !entry.second; });
    return withPlace(phrase("in '{}'", shortened(expression, 80)), [&] { return Parser(*this, expression).whole(); });
}

std::uint64_t Evaluator::evaluateCount(std::string_view expression, std::uint64_t least, std::uint64_t most) {
    const Number value = evaluate(expression).number;
    if (value != std::floor(value) || value < static_cast<Number>(least) || value > static_cast<Number>(most))
        fail("'{}' is {}, but must be a whole number from {} to {}", trim(expression),
             formatElement(ElementType::I64, value), least, most);
    return static_cast<std::uint64_t>(value);
}

std::string Evaluator::substitute(std::string_view text) {
    std::string result;
    for (auto open = text.find("${"); open != std::string_view::npos; open = text.find("${")) {
        const auto close = text.find('}', open);
        if (close == std::string_view::npos)
            fail("in '{}': a '}}' is missing", text);
        const Value value = evaluate(text.substr(open + 2, close - open - 2));
        result.append(text.substr(0, open)) += value.isInteger ? formatElement(ElementType::I64, value.number)
                                                               : fmt::format("{:#}", static_cast<double>(value.number));
        text.remove_prefix(close + 1);
    }
    return result.append(text);
}

bool dependsOn(std::string_view text, std::string_view name, const std::vector<NamedText>& parameters) {
    std::vector<std::string_view> affected{name};
    for (std::size_t i = 0; i < affected.size(); ++i) {
        if (containsWord(text, affected[i]))
            return true;
        for (const NamedText& parameter : parameters)
            if (containsWord(parameter.text, affected[i]) && std::ranges::count(affected, parameter.name) == 0)
                affected.emplace_back(parameter.name);
    }
    return false;
}

} // namespace heddle
