#pragma once

#include "engine/studies/plan/plan.h"

namespace heddle::plan {

/// All the memory that a model takes at the moment when it takes most.
struct MemoryTotal {
    std::uint64_t weights = 0;     ///< With the narrow copies that mixed precision makes of them.
    std::uint64_t activations = 0; ///< The arena without the cache. In training, what is live of it then.
    std::uint64_t gradients = 0;   ///< Of the weights, as far as they have been computed by then.
    std::uint64_t optimiser = 0;   ///< Its state, and during its step its scratch.
    std::uint64_t keyValueCache = 0;
    bool isInOptimiserStep = false;

    std::uint64_t sum() const;
};

struct MemoryPart {
    std::string_view key;
    FixedPhrase label;
    std::uint64_t MemoryTotal::* member;
};

inline constexpr std::array memoryParts{
    MemoryPart{"weight_bytes", FixedPhrase("Weights"), &MemoryTotal::weights},
    MemoryPart{"activation_bytes", FixedPhrase("Activations"), &MemoryTotal::activations},
    MemoryPart{"gradient_bytes", FixedPhrase("Gradients"), &MemoryTotal::gradients},
    MemoryPart{"optimiser_bytes", FixedPhrase("Optimiser"), &MemoryTotal::optimiser},
    MemoryPart{"key_value_cache_bytes", FixedPhrase("Key-value cache"), &MemoryTotal::keyValueCache}};

/// Nothing if a size is unknown. For a plan that is not placed, the arena counts with its lower bound.
///
/// In training, a weight's gradient exists from the step that computes it, and takes room that activations have freed,
/// as it does in PyTorch. So the total may be less than the arena and all gradients together.
std::optional<MemoryTotal> memoryOf(const Plan& plan);

/// What it needs, and whether that fits in the plan's `memory`. Empty for a graph that has nothing but its arena.
Message memorySentence(const Plan& plan, const std::optional<MemoryTotal>& total);

/// What the buffers take under an allocator that hands out the best fit of what was freed, and else asks for more.
Figure ordinaryAllocatorBytes(const Plan& plan);

/// The places of the other buffers that use some of this one's bytes at other times.
std::vector<std::size_t> sharersOf(const Plan& plan, std::size_t buffer);

} // namespace heddle::plan
