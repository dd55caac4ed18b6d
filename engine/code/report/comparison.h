#pragma once

#include "engine/code/report/report.h"

namespace heddle {

/// A kernel of the first report and one of the second to compare it with, each by any name that findKernel takes.
struct KernelPair {
    std::string before;
    std::string after;

    bool operator==(const KernelPair&) const = default;
};

/// Reads `A=B`.
KernelPair parseKernelPair(std::string_view text);

struct CompareOptions {
    std::vector<KernelPair> pairs;
    bool force = false; ///< Compare even reports of different compilers, targets or modes.
};

enum class ChangeStatus : std::uint8_t { Added, Removed, Changed, Same };

constexpr auto namesOf(ChangeStatus /*status*/) {
    return std::to_array<std::string_view>({"added", "removed", "changed", "same"});
}

enum class Trend : std::uint8_t { Unknown, Same, Better, Worse, Changed };

struct EntryChange {
    std::string function;
    std::string name; ///< For display. Both names, where two different kernels are paired.
    std::optional<Entry> before;
    std::optional<Entry> after;

    Figure figureBefore(Metric metric) const { return before ? before->launchedMetrics()[metric] : std::nullopt; }

    Figure figureAfter(Metric metric) const { return after ? after->launchedMetrics()[metric] : std::nullopt; }

    std::optional<Delta> delta(Metric metric) const { return deltaOf(figureBefore(metric), figureAfter(metric)); }

    /// Registers and LDS count as better or worse only where occupancy moved with them.
    Trend trend(Metric metric) const;
    /// The trend as people are told it. Registers, LDS and occupancy are trade-offs, and so only Changed.
    Trend judgement(Metric metric) const;
    /// The same for the whole kernel.
    Trend judgement() const;
    /// Worse if spills, scratch or occupancy are, whatever else is better. Unknown for one that is added or removed.
    Trend overall() const;
    /// Unknown unless both reports hold machine code.
    std::optional<bool> codeChanged() const;
    ChangeStatus status() const;
};

struct WaitReasonChange {
    std::string function;
    std::string name; ///< As in the EntryChange that it belongs to.
    std::string counter;
    std::string reason;
    std::string isaCounter;
    std::optional<WaitCounts> before;
    std::optional<WaitCounts> after;

    Figure countBefore(WaitCount count) const { return before ? (*before)[count] : std::nullopt; }

    Figure countAfter(WaitCount count) const { return after ? (*after)[count] : std::nullopt; }

    std::optional<Delta> delta(WaitCount count) const { return deltaOf(countBefore(count), countAfter(count)); }

    ChangeStatus status() const;
};

struct Comparison {
    CompileReport before;
    CompileReport after;
    CompareOptions options;
    Messages differences;             ///< What made the reports incomparable. Empty unless forced.
    Messages unchecked;               ///< What a report does not say, so that it could not be checked.
    Messages optionChanges;           ///< Compile options that differ. Comparing those is allowed.
    std::vector<EntryChange> changes; ///< Requested pairs first, then the rest by name; of a binary, the worst first.
    std::optional<std::vector<WaitReasonChange>> waitChanges; ///< Absent if either side did not collect them.
    std::vector<std::string> findings; ///< The rules of `--fail-on` that it breaks. They are written, and never read.
};

/// The reports differ in compiler, target or mode.
class NotComparable : public Error {
public:
    explicit NotComparable(Messages differences);

    const Messages& differences() const { return m_differences; }

private:
    Messages m_differences;
};

Comparison compare(CompileReport before, CompileReport after, const CompareOptions& options = {});

} // namespace heddle
