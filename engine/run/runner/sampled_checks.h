#pragma once

// Checks of a run in which only a sample of the workgroups ran. The other workgroups' elements were never written, so
// only those that the sample changed can be compared.

#include "engine/run/job/run_result.h"

namespace heddle {

/// One version's side of a comparison.
struct CheckedSide {
    const RunResult& run;
    const Chain& chain;
    const BufferResult& buffer;
};

/// Fills in `changedCount` for each buffer that was written.
void countChanges(RunResult& result, const Chain& chain);

/// These give nothing where the sample cannot tell: it shares no element with the reference, or it differs from that
/// while atomics are at work, whose sums a sample leaves unfinished.
std::optional<BufferCheck> checkSample(const CheckedSide& side, const Buffer& expected, const Tolerance& tolerance);
std::optional<BufferCheck> checkSamples(const CheckedSide& side, const CheckedSide& other, const Tolerance& tolerance);

} // namespace heddle
