#pragma once

#include "engine/run/data/element_type.h"

#include <map>
#include <vector>

namespace heddle {

struct NamedText {
    std::string name;
    std::string text;

    bool operator==(const NamedText&) const = default;
};

/// A value that follows C's rules: dividing two integers drops the remainder.
struct Value {
    Number number = 0;
    bool isInteger = true;
};

/// Evaluates expressions of an experiment's parameters, which may in turn use each other.
///
/// Expressions have `+ - * / % << >>`, comparisons, `&& || !`, brackets, and `ceil_div`, `round_up`, `min`, `max`,
/// `pow`, `sqrt` and `log2`.
class Evaluator {
public:
    explicit Evaluator(const std::vector<NamedText>& parameters);

    Value evaluate(std::string_view expression);
    /// For sizes: the value must be whole, and from `least` to `most`.
    std::uint64_t evaluateCount(std::string_view expression, std::uint64_t least, std::uint64_t most);
    /// Replaces each `${expression}` in `text` by its value.
    std::string substitute(std::string_view text);

private:
    class Parser;
    Value valueOf(const std::string& name);

    std::map<std::string, std::string> m_definitions;
    std::map<std::string, std::optional<Value>> m_values; ///< Empty while being worked out.
    int m_depth = 0;
};

/// Whether `text` names the parameter `name`, or one that is defined by it.
bool dependsOn(std::string_view text, std::string_view name, const std::vector<NamedText>& parameters);

} // namespace heddle
