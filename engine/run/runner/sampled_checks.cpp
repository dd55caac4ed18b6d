#include "engine/run/runner/sampled_checks.h"

#include <algorithm>

namespace heddle {
namespace {

using Marks = std::vector<bool>;

/// None of a device variable, whose first contents are not at hand.
Marks changedElements(const Chain& chain, const BufferResult& buffer) {
    Marks changed(buffer.count);
    const auto recipe = std::ranges::find(chain.buffers, buffer.name, &BufferRecipe::name);
    if (!buffer.written || buffer.isVariable || recipe == chain.buffers.end())
        return changed;
    const Buffer first = makeBuffer(*recipe);
    const std::size_t size = sizeOf(buffer.type);
    for (std::size_t i = 0; i < changed.size(); ++i)
        changed[i] = first.bytes.compare(i * size, size, buffer.contents->bytes, i * size, size) != 0;
    return changed;
}

/// The elements that hold their final values.
Marks finishedElements(const CheckedSide& side) {
    return side.run.ranSample() ? changedElements(side.chain, side.buffer) : Marks(side.buffer.count, true);
}

bool mayLeaveSumsUnfinished(const RunResult& run) {
    const std::optional<MemoryProfile>& profile = run.launches.back().memory;
    return run.ranSample() && (!profile || std::ranges::any_of(profile->accesses, [](const AccessProfile& access) {
               return access.space == MemorySpace::Global && access.instruction.kind == AccessKind::Atomic;
           }));
}

bool ranSameWorkgroups(const LaunchResult& a, const LaunchResult& b) {
    return a.grid == b.grid && a.block == b.block && a.sampledWorkgroups == b.sampledWorkgroups;
}

std::optional<BufferCheck> ifTelling(BufferCheck check, bool mayBeUnfinished) {
    if (check.comparedCount == 0U || (mayBeUnfinished && check.mismatches > 0))
        return std::nullopt;
    return check;
}

} // namespace

void countChanges(RunResult& result, const Chain& chain) {
    for (BufferResult& buffer : result.buffers)
        if (buffer.written && !buffer.isVariable)
            buffer.changedCount = std::ranges::count(changedElements(chain, buffer), true);
}

std::optional<BufferCheck> checkSample(const CheckedSide& side, const Buffer& expected, const Tolerance& tolerance) {
    const Marks finished = finishedElements(side);
    return ifTelling(checkBuffer(*side.buffer.contents, expected, tolerance, &finished),
                     mayLeaveSumsUnfinished(side.run));
}

std::optional<BufferCheck> checkSamples(const CheckedSide& side, const CheckedSide& other, const Tolerance& tolerance) {
    const Marks own = finishedElements(side);
    const Marks others = finishedElements(other);
    Marks both(std::min(own.size(), others.size()));
    for (std::size_t i = 0; i < both.size(); ++i)
        both[i] = own[i] && others[i];
    // If the same workgroups wrote only a part of what they wrote before, or that and more, they still have the same
    // elements to look after. What one version leaves out is then a difference.
    const Marks* compared = &both;
    if (ranSameWorkgroups(side.run.launches.back(), other.run.launches.back()) && (both == own || both == others))
        compared = both == own ? &others : &own;
    return ifTelling(checkBuffer(*side.buffer.contents, *other.buffer.contents, tolerance, compared),
                     mayLeaveSumsUnfinished(side.run) || mayLeaveSumsUnfinished(other.run));
}

} // namespace heddle
