#include "engine/report/report.h"

#include <ranges>

namespace heddle {
namespace {

void applyLaunch(Entry& entry, const LaunchShape& launch, const Target& target) {
    if (!entry.residency)
        return;
    Residency& residency = *entry.residency;
    if (launch.blockSize) {
        residency.basis = BlockSizeBasis::Launch;
        residency.inputs.blockSize = *launch.blockSize;
        residency.inputs.blockSizeKnown = true;
    }
    if (launch.dynamicLdsBytes) {
        residency.inputs.ldsBytes += *launch.dynamicLdsBytes - residency.dynamicLdsBytes.value_or(0);
        residency.dynamicLdsBytes = launch.dynamicLdsBytes;
    }
    updateOccupancy(entry, target);
}

} // namespace

std::string_view nameOf(BlockSizeBasis basis) {
    constexpr std::array<std::string_view, 3> names{"launch", "required_by_kernel", "largest_allowed"};
    return names.at(static_cast<std::size_t>(basis));
}

std::vector<KernelName> CompileReport::kernelNames() const {
    std::vector<KernelName> names;
    names.reserve(entries.size());
    for (const Entry& entry : entries)
        names.push_back(entry.name);
    return names;
}

std::string CompileReport::displayName(const std::string& function) const {
    for (const auto& listing : listings)
        if (listing->name.function == function)
            return listing->name.name;
    return function;
}

void updateOccupancy(Entry& entry, const Target& target) {
    if (!entry.residency)
        return;
    const Occupancy& occupancy = entry.residency->occupancy = computeOccupancy(target, entry.residency->inputs);
    entry.metrics[Metric::WavesPerSimd] = occupancy.wavesPerSimd;
    entry.metrics[Metric::OccupancyPercent] = occupancy.percent;
}

void applyLaunches(CompileReport& report, const std::vector<LaunchShape>& launches) {
    const Target* target = findTarget(report.identity.target);
    if (target == nullptr)
        return;
    const std::vector<KernelName> names = report.kernelNames();
    for (const LaunchShape& launch : std::views::reverse(launches)) {
        if (launch.kernel.empty())
            for (Entry& entry : report.entries)
                applyLaunch(entry, launch, *target);
        else
            for (const std::size_t index : matchKernels(names, launch.kernel))
                applyLaunch(report.entries[index], launch, *target);
    }
}

} // namespace heddle
