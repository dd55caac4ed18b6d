#pragma once

#include "engine/target/target.h"

#include <vector>

namespace heddle {

/// What a compiled kernel and its launch ask of the hardware.
struct OccupancyInputs {
    std::uint32_t waveSize = 64;
    bool workgroupProcessorMode = false;
    std::uint32_t vectorRegisters = 0;         ///< With the accumulator registers.
    std::uint32_t reservedVectorRegisters = 0; ///< What the kernel descriptor allocates, which can be more.
    std::uint32_t scalarRegisters = 0;
    std::uint32_t ldsBytes = 0; ///< Static and dynamic.
    std::uint32_t blockSize = 0;
    bool blockSizeKnown = false; ///< If not, it is the largest that the kernel allows.
};

enum class Resource : std::uint8_t { VectorRegisters, ScalarRegisters, Lds, WorkgroupSlots, ReservedRegisters };

constexpr auto namesOf(Resource /*resource*/) {
    return std::to_array<std::string_view>(
        {"vector_registers", "scalar_registers", "lds", "workgroup_slots", "reserved_registers"});
}

struct ResourceLimit {
    Resource resource = Resource::VectorRegisters;
    std::optional<std::uint32_t> used;      ///< Absent for a fixed limit.
    std::optional<std::uint32_t> allocated; ///< After rounding to the hardware's granule.
    std::uint32_t waves = 0;                ///< What this resource alone allows.
    bool limiting = false;
    std::optional<std::uint32_t> cut; ///< By how much `used` must shrink to allow the next tier.
    Provenance evidence = Provenance::Unknown;
};

struct Occupancy {
    std::uint32_t wavesPerSimd = 0; ///< 0 if a workgroup does not fit at all.
    std::uint32_t maxWavesPerSimd = 0;
    std::optional<std::uint32_t> nextTier; ///< Reached by making every listed cut.
    std::vector<ResourceLimit> limits;

    std::uint32_t percent = 0;
};

Occupancy computeOccupancy(const Target& target, const OccupancyInputs& inputs);

/// How many workgroups a GPU with that many compute units holds at once.
std::uint64_t residentWorkgroups(const Target& target, const OccupancyInputs& inputs, std::uint32_t computeUnits);

/// From `amount` of a resource up to the next step, `waves` are resident.
struct OccupancyStep {
    std::uint32_t amount = 0;
    std::uint32_t waves = 0;
};

/// Occupancy as vector registers or LDS vary and all else stays. The last step closes the range.
std::vector<OccupancyStep> occupancyCurve(const Target& target, const OccupancyInputs& inputs, Resource varied);

} // namespace heddle
