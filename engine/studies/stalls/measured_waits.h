#pragma once

#include "engine/base/fields.h"
#include "engine/run/profile/prediction.h"

namespace heddle::stalls {

struct MeasuredOperation {
    std::uint32_t offset = 0;
    std::string instruction;
    std::string source; ///< As `file:line`. Empty if unknown.
};

/// An instruction that held waves up until memory had answered, or other waves had reached a barrier.
struct MeasuredWait {
    MeasuredOperation place;
    std::string counter; ///< As a wait reason has it, or `barrier`.
    std::string reason;
    std::optional<std::uint64_t> hits; ///< How often a wave ran it.
    std::uint64_t stall = 0;
    std::vector<MeasuredOperation> operations; ///< What it waits for, the one that matters most first.
    std::optional<double> predictedShare;      ///< Known only if the prediction is of the same machine code.
};

struct MeasuredKernel {
    std::string name;
    std::uint64_t total = 0;                       ///< All that its waves spent, stalled or not.
    std::vector<MeasuredWait> waits;               ///< The longest first.
    std::map<std::string, double> predictedShares; ///< By counter. Empty if there is no prediction.
    Message predictionLabel;

    double shareOf(std::uint64_t stall) const {
        return total == 0 ? 0 : static_cast<double>(stall) / static_cast<double>(total);
    }
};

/// What a profiler measured for each instruction.
struct MeasuredWaits {
    std::string name;
    std::string unit; ///< `cycles` of the traced waves, or `samples`.
    std::vector<MeasuredKernel> kernels;
    std::shared_ptr<const MeasuredWaits> baseline;

    /// The baseline's kernel of that name, or else its only one. Null if there is neither.
    const MeasuredKernel* baselineOf(const MeasuredKernel& kernel) const;
};

/// The waits of one counter and one reason. With no reason, it is all of that counter.
struct ReasonShare {
    std::string counter;
    std::string reason;
    std::uint64_t waits = 0;
    std::uint64_t stall = 0;
    double share = 0; ///< Of the kernel's total.
    std::optional<std::uint64_t> stallBefore;
    std::optional<double> shareBefore;
    std::optional<double> predictedShare; ///< Only for all of a counter, since a prediction has no reasons.
};

/// Each counter and then its reasons, the longest first.
std::vector<ReasonShare> sharesByReason(const MeasuredWaits& measured, const MeasuredKernel& kernel);

/// How much of its time a kernel waits, and where most.
Message waitsSentence(const MeasuredWaits& measured, const MeasuredKernel& kernel);

/// Gives the kernels of these names their predictions. Throws an Error if the file has none of them.
void addPredictions(MeasuredWaits& measured, const std::vector<std::pair<std::string, Prediction>>& predictions);

void listFields(Fields& fields, MeasuredWaits& measured);

} // namespace heddle::stalls
