#include "engine/target/occupancy.h"

#include "engine/base/rounding.h"

#include <algorithm>
#include <array>

namespace heddle {
namespace {

/// The compute unit or workgroup processor that a workgroup runs on, and the waves that each resource allows there.
class Processor {
public:
    Processor(const Target& target, const OccupancyInputs& inputs)
        : m_target(target), m_computeUnits(target.hasWorkgroupProcessors && inputs.workgroupProcessorMode ? 2 : 1),
          m_simds(target.simdsPerComputeUnit.value * m_computeUnits),
          m_widening(std::max(1U, inputs.waveSize / target.waveSize.value)),
          m_wavesPerGroup(std::max(1U, divideUp(inputs.blockSize, std::max(1U, inputs.waveSize)))) {}

    std::uint32_t granule(Resource resource) const {
        if (resource == Resource::Lds)
            return m_target.ldsGranule.value;
        return resource == Resource::ScalarRegisters ? 1 : m_target.vectorRegisterGranule.value / m_widening;
    }

    std::uint32_t allocated(Resource resource, std::uint32_t used) const {
        used += resource == Resource::Lds ? m_target.ldsReservedPerWorkgroup.value : 0;
        return divideUp(used, granule(resource)) * granule(resource);
    }

    /// On the busiest SIMD.
    std::uint32_t waves(Resource resource, std::uint32_t used) const {
        return divideUp(totalWaves(resource, used), m_simds);
    }

    /// On all SIMDs together.
    std::uint32_t totalWaves(Resource resource, std::uint32_t used) const {
        const std::uint32_t most = m_target.maxWavesPerSimd.value;
        switch (resource) {
        case Resource::VectorRegisters:
        case Resource::ReservedRegisters:
            return usable(m_target.vectorRegisterFile.value / m_widening / allocated(resource, std::max(1U, used)));
        case Resource::ScalarRegisters: {
            const std::uint32_t free = m_target.scalarRegistersForAllWaves.value;
            // A SIMD has 800 of them, and a wave can have no more than leaves room for seven.
            constexpr std::uint32_t file = 800;
            constexpr std::uint32_t fewestWaves = 7;
            return usable(free == 0 ? most : std::clamp(file / std::max(1U, used), fewestWaves, most));
        }
        case Resource::Lds:
            if (used > m_target.ldsPerWorkgroup.value)
                return 0;
            return used == 0 ? usable(most)
                             : wavesOf(m_target.ldsPerComputeUnit.value * m_computeUnits / allocated(resource, used));
        case Resource::WorkgroupSlots: break;
        }
        const std::uint32_t groups = most * m_simds / m_wavesPerGroup;
        const std::uint32_t barriers = m_target.barriersPerComputeUnit.value * m_computeUnits;
        return wavesOf(m_wavesPerGroup == 1 && m_target.vendor == Vendor::Amd ? groups : std::min(groups, barriers));
    }

    std::uint64_t groupsOnAll(std::uint32_t waves, std::uint32_t computeUnits) const {
        return std::uint64_t{waves / m_wavesPerGroup} * (computeUnits / m_computeUnits);
    }

    /// The most of `resource`, up to `used`, that allows more than `current` waves.
    std::uint32_t ceilingAbove(Resource resource, std::uint32_t used, std::uint32_t current) const {
        const std::uint32_t step = granule(resource);
        std::uint32_t amount = std::min(used, m_target.ldsPerWorkgroup.value) / step * step;
        while (amount > 0 && waves(resource, amount) <= current)
            amount -= step;
        return amount;
    }

private:
    std::uint32_t wavesOf(std::uint32_t groups) const {
        return std::min(m_target.maxWavesPerSimd.value * m_simds, groups * m_wavesPerGroup);
    }

    /// Only whole workgroups are resident.
    std::uint32_t usable(std::uint32_t slots) const {
        const std::uint32_t most = m_target.maxWavesPerSimd.value;
        if (slots >= most)
            return most * m_simds;
        return wavesOf(slots * m_simds / m_wavesPerGroup);
    }

    const Target& m_target;
    std::uint32_t m_computeUnits;
    std::uint32_t m_simds;
    std::uint32_t m_widening;
    std::uint32_t m_wavesPerGroup;
};

void findCuts(const Processor& processor, Occupancy& occupancy) {
    const bool stuck = std::ranges::any_of(occupancy.limits, [](const ResourceLimit& limit) {
        return limit.limiting && (!limit.used || limit.resource == Resource::ReservedRegisters);
    });
    if (stuck || occupancy.wavesPerSimd == occupancy.maxWavesPerSimd)
        return;
    std::uint32_t next = occupancy.maxWavesPerSimd;
    for (ResourceLimit& limit : occupancy.limits) {
        std::uint32_t waves = limit.waves;
        if (limit.limiting && limit.used) {
            const std::uint32_t ceiling = processor.ceilingAbove(limit.resource, *limit.used, occupancy.wavesPerSimd);
            limit.cut = *limit.used - ceiling;
            waves = processor.waves(limit.resource, ceiling);
        }
        next = std::min(next, waves);
    }
    occupancy.nextTier = next;
}

} // namespace

Occupancy computeOccupancy(const Target& target, const OccupancyInputs& inputs) {
    const Processor processor(target, inputs);
    Occupancy occupancy;
    occupancy.wavesPerSimd = occupancy.maxWavesPerSimd = target.maxWavesPerSimd.value;
    const std::uint32_t capacity = target.maxWavesPerSimd.value * target.simdsPerComputeUnit.value;
    std::uint32_t resident = capacity;
    const auto add = [&](Resource resource, std::optional<std::uint32_t> used, const Fact& basis) {
        resident = std::min(resident, processor.totalWaves(resource, used.value_or(0)));
        ResourceLimit limit{.resource = resource,
                            .used = used,
                            .waves = processor.waves(resource, used.value_or(0)),
                            .evidence = basis.evidence};
        if (used)
            limit.allocated = processor.allocated(resource, *used);
        occupancy.wavesPerSimd = std::min(occupancy.wavesPerSimd, limit.waves);
        occupancy.limits.push_back(limit);
    };
    add(Resource::VectorRegisters, inputs.vectorRegisters, target.vectorRegisterGranule);
    if (target.vendor == Vendor::Amd)
        add(Resource::ScalarRegisters, inputs.scalarRegisters, target.scalarRegistersForAllWaves);
    add(Resource::Lds, inputs.ldsBytes, target.ldsGranule);
    add(Resource::WorkgroupSlots, std::nullopt, target.barriersPerComputeUnit);
    // The compiler pads the allocation up to the waves that it expects. That only matters where it is the one limit.
    if (processor.waves(Resource::ReservedRegisters, inputs.reservedVectorRegisters) < occupancy.wavesPerSimd)
        add(Resource::ReservedRegisters, inputs.reservedVectorRegisters, target.vectorRegisterGranule);

    for (ResourceLimit& limit : occupancy.limits)
        limit.limiting = limit.waves == occupancy.wavesPerSimd && limit.waves < occupancy.maxWavesPerSimd;
    findCuts(processor, occupancy);
    // Each vendor's own tools: LLVM goes by the busiest SIMD, and CUDA by the whole multiprocessor.
    occupancy.percent = target.vendor == Vendor::Nvidia ? resident * 100 / capacity
                                                        : occupancy.wavesPerSimd * 100 / occupancy.maxWavesPerSimd;
    return occupancy;
}

std::vector<OccupancyStep> occupancyCurve(const Target& target, const OccupancyInputs& inputs, Resource varied) {
    const Processor processor(target, inputs);
    std::uint32_t others = target.maxWavesPerSimd.value;
    for (const ResourceLimit& limit : computeOccupancy(target, inputs).limits)
        if (limit.resource != varied)
            others = std::min(others, limit.waves);

    const std::uint32_t mostRegisters =
        target.hasWorkgroupProcessors || target.vendor == Vendor::Nvidia ? 256 : target.vectorRegisterFile.value;
    const std::uint32_t last = varied == Resource::Lds ? target.ldsPerWorkgroup.value : mostRegisters;
    std::vector<OccupancyStep> steps{{0, std::min(others, processor.waves(varied, 0))}};
    for (std::uint32_t amount = 1; amount <= last; amount += processor.granule(varied))
        if (const auto waves = std::min(others, processor.waves(varied, amount)); waves != steps.back().waves)
            steps.push_back({amount, waves});
    steps.push_back({last, steps.back().waves});
    return steps;
}

std::uint64_t residentWorkgroups(const Target& target, const OccupancyInputs& inputs, std::uint32_t computeUnits) {
    const Processor processor(target, inputs);
    return processor.groupsOnAll(
        std::min({processor.totalWaves(Resource::VectorRegisters,
                                       std::max(inputs.vectorRegisters, inputs.reservedVectorRegisters)),
                  processor.totalWaves(Resource::ScalarRegisters, inputs.scalarRegisters),
                  processor.totalWaves(Resource::Lds, inputs.ldsBytes),
                  processor.totalWaves(Resource::WorkgroupSlots, 0)}),
        computeUnits);
}

} // namespace heddle
