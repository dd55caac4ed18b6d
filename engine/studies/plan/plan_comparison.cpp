#include "engine/studies/plan/plan_comparison.h"

#include "engine/base/error.h"
#include "engine/base/sorting.h"
#include "engine/studies/plan/diagnostics.h"

namespace heddle::plan {
namespace {

using Change = PlanComparison::Change;
using Named = std::map<std::string, Figure>;

Change changeOf(std::string_view name, const Figure& before, const Figure& after) {
    return {std::string(name), before == after ? "same" : "changed", before, after};
}

void addDistinct(Named& named, const std::string& name, const Figure& figure) {
    if (!named.emplace(name, figure).second)
        named.emplace(fmt::format("{} ({})", name, named.size()), figure);
}

Named buffersOf(const Plan& plan) {
    Named named;
    for (const PlannedBuffer& buffer : plan.buffers)
        addDistinct(named, plan.tensorOf(buffer).name, buffer.size);
    return named;
}

Named missesOf(const Plan& plan) {
    Named named;
    for (const MissedFusion& miss : plan.graph->missed)
        addDistinct(named,
                    fmt::format("{}: {}, {}", plan.graph->nodes[miss.nodes.front()].name, miss.pattern, miss.reason),
                    plan.valueOf(miss.traffic));
    return named;
}

std::vector<Change> differences(const Named& before, const Named& after) {
    std::vector<Change> changes;
    for (const auto& [name, figure] : before) {
        if (const auto other = after.find(name); other == after.end())
            changes.push_back({name, "removed", figure});
        else if (other->second != figure)
            changes.push_back(changeOf(name, figure, other->second));
    }
    for (const auto& [name, figure] : after)
        if (!before.contains(name))
            changes.push_back({name, "added", std::nullopt, figure});
    stableSort(changes, std::greater(), [](const Change& each) {
        return deltaOf(each.before.value_or(0), each.after.value_or(0)).value_or(Delta()).magnitude;
    });
    return changes;
}

} // namespace

PlanComparison comparePlans(Plan before, Plan after) {
    PlanComparison comparison{.buffers = differences(buffersOf(before), buffersOf(after)),
                              .missed = differences(missesOf(before), missesOf(after))};
    for (const PlanFigure& figure : planFigures)
        comparison.figures.push_back(changeOf(figure.key, before.*figure.member, after.*figure.member));
    const std::vector<Counter> old = countersOf(before);
    const std::vector<Counter> fresh = countersOf(after);
    for (std::size_t i = 0; i < old.size(); ++i)
        if (old[i].value || fresh[i].value)
            comparison.counters.push_back(changeOf(old[i].name, old[i].value, fresh[i].value));
    comparison.before = std::move(before);
    comparison.after = std::move(after);
    return comparison;
}

} // namespace heddle::plan
