#include "engine/studies/plan/growth.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/studies/plan/memory_total.h"

namespace heddle::plan {
namespace {

constexpr std::int64_t pointCount = 24;
constexpr std::int64_t largestValue = std::int64_t{1} << 31;
/// An image may have to be this large before it gets through its convolutions.
constexpr std::int64_t largestStart = 4096;

std::uint64_t totalOf(const Plan& plan) {
    return memoryOf(plan).value_or(MemoryTotal{.activations = plan.arenaBytes.value_or(0)}).sum();
}

std::vector<GrowthPoint> growthWith(const Plan& plan, const std::string& symbol, std::int64_t highest,
                                    const std::stop_token& stop) {
    PlanOptions options{plan.bindings, plan.alignment, std::nullopt, {.quick = true, .stop = stop}};
    std::vector<GrowthPoint> points;
    for (std::int64_t i = 0, previous = 0; i < pointCount; ++i) {
        throwIfStopped(stop);
        const std::int64_t value =
            1 + ((std::clamp<std::int64_t>(highest, 1, largestValue) - 1) * i / (pointCount - 1));
        options.bindings[symbol] = value;
        if (std::exchange(previous, value) == value)
            continue;
        try {
            if (const Plan other = makePlan(plan.graph, options); other.arenaBytes)
                points.push_back({value, *other.arenaBytes, totalOf(other)});
        } catch (const Error&) {
            continue; // A size is negative there, or overflows.
        }
    }
    return points;
}

} // namespace

LargestFit largestThatFits(const std::shared_ptr<const Graph>& graph, PlanOptions options, const std::string& symbol) {
    using enum LargestFit::Limit;
    const bool isOfTotal = options.memory.has_value();
    const std::uint64_t budget = options.memory.value_or(options.capacity.value_or(0));
    const auto isTooLarge = [&](const Plan& plan) {
        return (options.capacity && plan.alignedLowerBound > options.capacity) || (isOfTotal && totalOf(plan) > budget);
    };
    options.limits.quick = true;
    const auto limitAt = [&](std::int64_t value) {
        throwIfStopped(options.limits.stop);
        options.bindings[symbol] = value;
        try {
            const Plan bound = measureGraph(graph, options);
            if (isTooLarge(bound))
                return Budget;
            if (!bound.runs)
                return Model;
            const Plan placed = makePlan(graph, options);
            return placed.fit.value_or(Fit::Fits) == Fit::Fits && !isTooLarge(placed) ? None : Budget;
        } catch (const Error&) {
            return Model;
        }
    };
    options.bindings[symbol] = largestStart;
    if (const Plan probe = measureGraph(graph, options); !probe.lowerBound || (isOfTotal && !memoryOf(probe)))
        fail("the largest {} cannot be found. {}", symbol, join(probe.notes, " "));
    std::int64_t low = 1;
    while (low < largestStart && limitAt(low) == Model)
        low *= 2;
    if (const LargestFit::Limit limit = limitAt(low); limit != None)
        return {symbol, budget, std::nullopt, limit, isOfTotal};
    std::int64_t high = 2 * low;
    for (; high <= largestValue && limitAt(high) == None; high *= 2)
        low = high;
    if (high > largestValue)
        return {symbol, budget, low, None, isOfTotal};
    while (low + 1 < high) {
        const std::int64_t middle = (low + high) / 2;
        (limitAt(middle) == None ? low : high) = middle;
    }
    return {symbol, budget, low, limitAt(high), isOfTotal};
}

Growth growthOf(const Plan& plan, const std::string& symbol, const std::stop_token& stop) {
    Growth growth;
    if (!plan.arenaBytes)
        return growth;
    const std::int64_t value = plan.bindings.at(symbol);
    growth.now = {value, *plan.arenaBytes, totalOf(plan)};
    std::int64_t highest = std::max<std::int64_t>(2 * std::min(value, largestValue), 16);
    if (plan.capacity || plan.memory) {
        growth.largest = largestThatFits(
            plan.graph, {plan.bindings, plan.alignment, plan.capacity, {.stop = stop}, plan.memory}, symbol);
        highest = std::max(highest, growth.largest->value.value_or(0) * 5 / 4);
    }
    growth.points = growthWith(plan, symbol, highest, stop);
    return growth;
}

} // namespace heddle::plan
