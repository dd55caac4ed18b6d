#include "engine/run/data/buffer_check.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace heddle {
namespace {

constexpr std::size_t mostPositionsKept = 10000;

/// Relative and absolute. They allow for sums taken in another order, and little more. Integers must be equal.
std::pair<double, double> defaultTolerance(ElementType type) {
    switch (type) {
    case ElementType::F16: return {2e-3, 1e-5};
    case ElementType::Bf16: return {1.6e-2, 1e-5};
    case ElementType::F32: return {1e-5, 1e-6};
    case ElementType::F64: return {1e-10, 1e-12};
    default: return {0, 0};
    }
}

} // namespace

bool BufferCheck::accepts(Number actual, Number reference) const {
    if (!std::isfinite(actual) || !std::isfinite(reference))
        return actual == reference || (std::isnan(actual) && std::isnan(reference));
    return std::abs(actual - reference) <= absolute + (relative * std::abs(reference));
}

BufferCheck checkBuffer(const Buffer& actual, const Buffer& reference, const Tolerance& tolerance,
                        const std::vector<bool>* among) {
    const auto [relative, absolute] = std::max(defaultTolerance(actual.type), defaultTolerance(reference.type));
    BufferCheck check{.name = actual.name,
                      .relative = tolerance.relative.value_or(relative),
                      .absolute = tolerance.absolute.value_or(absolute),
                      .referenceName = reference.name};
    if (actual.count() != reference.count()) {
        check.problem = phrase("it has {} elements, and the reference has {}", actual.count(), reference.count());
        return check;
    }
    if (among != nullptr)
        check.comparedCount = std::ranges::count(*among, true);
    if (actual.type == reference.type && actual.bytes == reference.bytes)
        return check;
    for (std::uint64_t i = 0, count = actual.count(); i < count; ++i) {
        if (among != nullptr && !among->at(i))
            continue;
        const Mismatch pair{i, actual.at(i), reference.at(i)};
        check.largestError = std::fmax(check.largestError, static_cast<double>(std::abs(pair.actual - pair.reference)));
        if (check.accepts(pair.actual, pair.reference))
            continue;
        if (check.mismatches++ == 0)
            check.first = pair;
        if (check.positions.size() < mostPositionsKept)
            check.positions.push_back(i);
    }
    return check;
}

Message BufferCheck::describeFailure() const {
    return problem.empty() ? phrase("{} elements of {} differ, by up to {:g}", mismatches, name, largestError)
                           : phrase("{} cannot be compared: {}", name, problem);
}

} // namespace heddle
