#include "engine/run/profile/profile.h"

#include "engine/base/rounding.h"

#include <algorithm>

namespace heddle {
namespace {

AccessCounts sumOf(const std::array<AccessCounts, 3>& parts) {
    AccessCounts sum;
    for (const AccessCounts& part : parts)
        sum += part;
    return sum;
}

std::optional<double> ratio(std::uint64_t part, std::uint64_t whole) {
    return whole == 0 ? std::nullopt : std::optional(static_cast<double>(part) / static_cast<double>(whole));
}

} // namespace

AccessCounts& AccessCounts::operator+=(const AccessCounts& other) {
    requests += other.requests;
    activeLanes += other.activeLanes;
    passes += other.passes;
    idealPasses += other.idealPasses;
    sectors += other.sectors;
    usedBytes += other.usedBytes;
    return *this;
}

std::uint64_t AccessCounts::extraSectors() const {
    return sectors - std::min(sectors, std::max(requests, divideUp(usedBytes, sectorBytes)));
}

void MemoryTotals::add(const AccessProfile& access) {
    const auto kind = static_cast<std::size_t>(access.instruction.kind);
    if (access.space == MemorySpace::Shared || access.space == MemorySpace::Global) {
        estimated = estimated || access.instruction.basis == Basis::Estimate;
        (access.space == MemorySpace::Shared ? shared : global).at(kind) += access.counts;
    } else {
        other += access.counts;
    }
    if (access.evidence)
        evidence = weakerOf(evidence.value_or(*access.evidence), *access.evidence);
}

AccessCounts MemoryTotals::allShared() const {
    return sumOf(shared);
}

AccessCounts MemoryTotals::allGlobal() const {
    return sumOf(global);
}

AccessCounts MemoryTotals::all() const {
    return sumOf({allShared(), allGlobal(), other});
}

MemoryTotals MemoryProfile::totals() const {
    MemoryTotals sum;
    for (const AccessProfile& access : accesses)
        sum.add(access);
    return sum;
}

std::map<std::uint32_t, MemoryTotals> MemoryProfile::byLine() const {
    std::map<std::uint32_t, MemoryTotals> sums;
    for (const AccessProfile& access : accesses)
        sums[access.instruction.line].add(access);
    return sums;
}

std::map<std::pair<MemorySpace, std::string>, MemoryTotals> MemoryProfile::byArray() const {
    std::map<std::pair<MemorySpace, std::string>, MemoryTotals> sums;
    for (const AccessProfile& access : accesses)
        sums[{access.space, access.array}].add(access);
    return sums;
}

std::map<std::string, std::uint64_t> MemoryProfile::operationsByType() const {
    std::map<std::string, std::uint64_t> sums;
    for (const ArithmeticCount& count : arithmetic)
        sums[count.type + (count.matrix ? " matrix" : "")] += count.operations;
    return sums;
}

std::uint64_t MemoryProfile::floatOperations() const {
    std::uint64_t sum = 0;
    for (const ArithmeticCount& count : arithmetic)
        sum += count.isFloating() ? count.operations : 0;
    return sum;
}

std::optional<double> MemoryProfile::intensity() const {
    return ratio(floatOperations(), totals().allGlobal().sectors * sectorBytes);
}

std::optional<double> sectorUsePercent(const AccessCounts& counts) {
    return ratio(100 * counts.usedBytes, counts.sectors * sectorBytes);
}

std::optional<double> activeLanesPerRequest(const AccessCounts& counts) {
    return ratio(counts.activeLanes, counts.requests);
}

} // namespace heddle
