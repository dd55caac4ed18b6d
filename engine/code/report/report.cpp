#include "engine/code/report/report.h"

#include "engine/base/mapped.h"

#include <ranges>
#include <set>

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

Metrics Entry::launchedMetrics() const {
    Metrics launched = metrics;
    if (Figure& lds = launched[Metric::LocalBytes]; lds && residency)
        *lds += residency->dynamicLdsBytes.value_or(0);
    return launched;
}

std::vector<KernelName> CompileReport::kernelNames() const {
    return mapped<KernelName>(entries, &Entry::name);
}

std::string CompileReport::subject() const {
    if (source)
        return source->revision.empty() ? source->name : source->name + " at " + source->revision;
    return binary ? binary->name : identity.compilerName;
}

std::map<std::string, std::string> CompileReport::displayNames() const {
    std::map<std::string, std::string> names;
    const KernelLabels labels = labelsOf(kernelNames());
    for (const auto& listing : listings)
        names.emplace(listing->name.function, labels(listing->name.name));
    if (waitReasons)
        for (const WaitReason& row : *waitReasons)
            names.emplace(row.function, row.function);
    return names;
}

void CompileReport::keepKernels(const std::function<bool(const Entry&)>& wanted) {
    std::erase_if(entries, std::not_fn(wanted));
    std::set<std::string_view> kept;
    for (const Entry& entry : entries)
        kept.insert(entry.name.function);
    const auto isGone = [&](const auto& row) { return !kept.contains(row.function); };
    std::erase_if(listings, [&](const auto& listing) { return isGone(listing->name); });
    if (waitReasons)
        std::erase_if(*waitReasons, isGone);
    if (expansions)
        std::erase_if(*expansions, isGone);
}

void updateOccupancy(Entry& entry, const Target& target) {
    if (!entry.residency)
        return;
    const Occupancy& occupancy = entry.residency->occupancy = computeOccupancy(target, entry.residency->inputs);
    entry.metrics[Metric::WavesPerSimd] = occupancy.wavesPerSimd;
    entry.metrics[Metric::OccupancyPercent] = occupancy.percent;
}

void refreshOccupancy(CompileReport& report) {
    if (const Target* target = findTarget(report.identity.target))
        for (Entry& entry : report.entries)
            updateOccupancy(entry, *target);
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

std::string ListedInstruction::mnemonic() const {
    return std::string(mnemonicOf(text));
}

} // namespace heddle
