#pragma once

#include "engine/base/message.h"
#include "engine/studies/plan/plan.h"

namespace heddle::plan {

/// One of oa's 43 counters.
struct Counter {
    std::string_view name;
    Figure value;
    std::string digest; ///< In place of a value, for the three that identify something.
    Message whyAbsent;

    bool isAvailable() const { return value || !digest.empty(); }

    Message text() const;
};

std::vector<Counter> countersOf(const Plan& plan);

/// One of the things that a counter counts.
struct CountedItem {
    Message text;
    std::optional<std::size_t> step;
    std::optional<TensorId> tensor;
};

/// Throws an Error for a name that is no counter's.
std::vector<CountedItem> listBehind(const Plan& plan, std::string_view counter);

} // namespace heddle::plan
