#pragma once

#include "engine/code/code_shape.h"
#include "engine/code/report/alignment.h"
#include "engine/code/report/changed_waits.h"
#include "engine/code/report/expansion_changes.h"
#include "engine/kernel/version/kernel_text.h"

namespace heddle {

struct OccupancyCurves {
    std::vector<OccupancyStep> byRegisters;
    std::vector<OccupancyStep> byLds;
};

/// Of the selected kernel. Empty where it has no AMD machine code.
struct CodeShape {
    std::optional<RegisterPeak> peak;
    InstructionMix mix;
    std::vector<Extract> blocks;
    std::size_t loopCount = 0;
};

/// One of the two versions in a side-by-side view.
struct Side {
    CompileReport report;
    std::vector<std::string> kernels;
    std::vector<std::string> calledFunctions;
    KernelLabels labels;
    KernelText text; ///< Of the selected kernel.
    OccupancyCurves curves;
    CodeShape shape;
};

/// Everything that the window shows about one kernel against its baseline, worked out ahead so that it only renders.
struct SideBySide {
    Side current;
    std::optional<Side> baseline; ///< Absent if there is none, or if it was refused.
    Messages differences;         ///< Why the baseline was refused, or what was forced.
    Messages unchecked;
    Messages notes;

    std::vector<EntryChange> kernels;                         ///< All of them, each against its namesake.
    EntryChange selected;                                     ///< Has neither side if the report has no kernel.
    std::optional<std::vector<WaitReasonChange>> waitChanges; ///< Of the selected kernel.
    std::vector<ExpansionChange> expansions; ///< Likewise. None has a `before` unless those are known too.
    std::vector<ChangedWait> changedWaits;
    std::vector<AlignedRow> sourceRows; ///< Of the whole file; of two different kernels, only of those.
    std::vector<AlignedRow> isaRows;

    bool wasRefused() const { return !baseline && !differences.empty(); }

    /// The baseline's kernel, if that has another name than the selected one. Else empty.
    std::string counterpart() const;

    /// Null where a side has no machine code.
    const Listing* listingBefore() const { return selected.before ? selected.before->listing.get() : nullptr; }

    const Listing* listingAfter() const { return selected.after ? selected.after->listing.get() : nullptr; }
};

/// `given.after` falls back on the first kernel, and `given.before` on that one's namesake, or else on the baseline's
/// only kernel. Of a binary, only those two are analysed, and the first is the one that regressed most.
SideBySide buildSideBySide(std::optional<CompileReport> baseline, CompileReport current, const KernelPair& given,
                           bool force);

} // namespace heddle
