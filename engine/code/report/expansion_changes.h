#pragma once

#include "engine/code/report/comparison.h"

namespace heddle {

/// One kind of operation in one kernel. Loom's rows for several lowerings of it are summed.
struct ExpansionChange {
    std::string function;
    std::string name; ///< As in the EntryChange that it belongs to.
    std::string sourceOperation;
    std::optional<Expansion> before;
    std::optional<Expansion> after;

    /// Of the machine instructions. A kind that one side lacks has none there.
    std::optional<Delta> delta() const;
    ChangeStatus status() const;
};

/// The expansions of one entry. Empty if they are unknown.
std::vector<Expansion> expansionsOf(const CompileReport& report, const std::optional<Entry>& entry);

/// The largest change first. Empty unless both sides are known.
std::vector<ExpansionChange> expansionChanges(const EntryChange& kernel, const CompileReport& before,
                                              const CompileReport& after);

/// The changes in all kernels' expansions. Absent if either report has no expansions.
std::optional<std::vector<ExpansionChange>> expansionChanges(const Comparison& comparison);

} // namespace heddle
