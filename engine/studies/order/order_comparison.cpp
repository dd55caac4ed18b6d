#include "engine/studies/order/order_comparison.h"

#include "engine/base/mapped.h"
#include "engine/base/sorting.h"

#include <array>
#include <map>

namespace heddle::order {
namespace {

constexpr std::array<std::string_view, 11> keys{"trace_count",       "event_count", "largest_width",
                                                "largest_depth",     "busy_ns",     "idle_ns",
                                                "critical_path_ns",  "compute_ns",  "exposed_communication_ns",
                                                "exposed_copies_ns", "total_ns"};

/// Times are added up over the traces.
std::array<std::optional<std::int64_t>, keys.size()> figuresOf(const Orders& orders) {
    const auto add = [](Nanoseconds& total, Nanoseconds part) { total = saturatedSum(total, part); };
    OrderFigures all;
    Nanoseconds critical = 0;
    bool known = true;
    for (std::size_t i = 0; i < orders.figures.size(); ++i) {
        all.width = std::max(all.width, orders.figures[i].width);
        all.depth = std::max(all.depth, orders.figures[i].depth);
        const std::optional<Nanoseconds> path =
            orders.streams[i] ? orders.streams[i]->declared.criticalTime : std::nullopt;
        add(critical, path.value_or(0));
        known = known && path;
    }
    const auto exposed = [&](Work kind) {
        return orders.log.isOfGpu() ? std::optional(orders.breakdowns.whole.exposedOf(kind)) : std::nullopt;
    };
    return {orders.figures.size(),
            orders.log.events.size(),
            all.width,
            all.depth,
            orders.busy,
            orders.idle(),
            known ? std::optional(critical) : std::nullopt,
            exposed(Work::Compute),
            exposed(Work::Communication),
            exposed(Work::Copy),
            saturatedSum(orders.busy, orders.idle())};
}

double stepsOf(const EventLog& log) {
    return static_cast<double>(
        std::ranges::count_if(log.annotations, [&](const HostSpan& each) { return namesStep(log.names[each.name]); }));
}

/// By cases or by profiler steps, or else by a factor by which every name's count has changed.
double lengthRatioOf(const OrderComparison& comparison) {
    const EventLog& before = comparison.before->log;
    const EventLog& after = comparison.after->log;
    if (before.streams.empty() && after.streams.empty() && before.traces.size() != after.traces.size())
        return static_cast<double>(after.traces.size()) / static_cast<double>(before.traces.size());
    if (stepsOf(before) > 0 && stepsOf(after) > 0)
        return stepsOf(after) / stepsOf(before);
    std::vector<double> ratios;
    for (const OrderComparison::Change& each : comparison.changes)
        if (each.before && each.after)
            ratios.push_back(static_cast<double>(each.after->count) / static_cast<double>(each.before->count));
    return ratios.size() > 1 && std::ranges::min(ratios) == std::ranges::max(ratios) ? ratios.front() : 1;
}

std::string_view statusOf(const Activity& before, const Activity& after, double lengthRatio) {
    const double old = static_cast<double>(before.total) * lengthRatio;
    const auto fresh = static_cast<double>(after.total);
    if (fresh == old || std::abs(fresh - old) < 0.03 * old)
        return "same";
    return fresh > old ? "slower" : "faster";
}

using NamedActivities = std::vector<std::pair<std::string, Activity>>;

NamedActivities kernelsOf(const Orders& orders) {
    return mapped<NamedActivities::value_type>(
        orders.activities, [&](const Activity& each) { return std::pair(orders.log.names[each.name], each); });
}

NamedActivities operatorsOf(const Orders& orders) {
    return mapped<NamedActivities::value_type>(orders.groupedBy(Grouping::OuterOperator), [&](const Group& each) {
        return std::pair(each.name, Activity{0, each.calls, each.total, orders.log.events[each.longestEvent].duration(),
                                             each.longestEvent});
    });
}

std::vector<OrderComparison::Change> pairedByName(const NamedActivities& before, const NamedActivities& after) {
    std::map<std::string, OrderComparison::Change> byName;
    for (const auto& [name, activity] : before)
        byName[name] = {name, "removed", activity};
    for (const auto& [name, activity] : after)
        byName[name] = {name, "added", byName[name].before, activity};
    auto changes = mapped<OrderComparison::Change>(byName, [](const auto& each) { return each.second; });
    stableSort(changes, std::greater(), [](const OrderComparison::Change& each) { return std::abs(each.delta()); });
    return changes;
}

} // namespace

OrderComparison compareOrders(std::shared_ptr<const Orders> before, std::shared_ptr<const Orders> after) {
    OrderComparison comparison{std::move(before), std::move(after)};
    const auto old = figuresOf(*comparison.before);
    const auto fresh = figuresOf(*comparison.after);
    for (std::size_t i = 0; i < keys.size(); ++i)
        comparison.figures.push_back({keys.at(i), old.at(i), fresh.at(i)});
    comparison.changes = pairedByName(kernelsOf(*comparison.before), kernelsOf(*comparison.after));
    if (const NamedActivities first = operatorsOf(*comparison.before), second = operatorsOf(*comparison.after);
        !first.empty() && !second.empty())
        comparison.operatorChanges = pairedByName(first, second);
    comparison.lengthRatio = lengthRatioOf(comparison);
    for (auto* changes : {&comparison.changes, &comparison.operatorChanges})
        for (OrderComparison::Change& change : *changes)
            if (change.before && change.after)
                change.status = statusOf(*change.before, *change.after, comparison.lengthRatio);
    return comparison;
}

} // namespace heddle::order
