#pragma once

#include "engine/code/report/comparison.h"

namespace heddle {

/// The changes that a user's CI asks to fail on.
class FailureRules {
public:
    /// Throws an Error for a name that is no rule.
    explicit FailureRules(const std::vector<std::string>& names);

    static std::vector<std::string> knownNames();

    struct Outcome {
        std::vector<std::string> findings;
        std::vector<std::string> undecided; ///< Rules that could not be checked, because a figure is unknown.
    };

    Outcome check(const Comparison& comparison) const;

private:
    std::vector<Metric> m_metrics;
    std::vector<ChangeStatus> m_statuses;
};

} // namespace heddle
