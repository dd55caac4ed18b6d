#pragma once

#include "engine/studies/plan/plan.h"

namespace heddle::plan {

struct PlanComparison {
    struct Change {
        std::string name;
        std::string_view status; ///< `added`, `removed`, `changed` or `same`.
        Figure before;
        Figure after;
    };

    Plan before;
    Plan after;
    std::vector<Change> figures;  ///< In the order of planFigures, by their keys.
    std::vector<Change> counters; ///< Those that are numbers.
    std::vector<Change> buffers;  ///< Those that differ, by name, with the largest change in bytes first.
    std::vector<Change> missed;   ///< The missed fusions that differ, with the most bytes at stake first.
};

PlanComparison comparePlans(Plan before, Plan after);

} // namespace heddle::plan
