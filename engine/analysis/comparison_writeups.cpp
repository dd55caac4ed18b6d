#include "engine/analysis/comparison_writeups.h"

#include "engine/analysis/charts.h"
#include "engine/base/strings.h"
#include "engine/code/report/comparison.h"
#include "engine/compile/names/traced_names.h"
#include "engine/studies/order/order_comparison.h"
#include "engine/studies/order/order_pictures.h"
#include "engine/studies/plan/plan_comparison.h"

namespace heddle::analysis {
namespace {

using Value = std::optional<double>;
using Field = Writeup::Cell (*)(Value);

Writeup::Cell plainField(Value value) {
    return countField(value);
}

/// Rows of what changed, with a chart of the changes relative to what was.
class Changes {
public:
    explicit Changes(std::string title)
        : m_section{std::move(title),
                    "",
                    {{"name", "Name"},
                     {"figure", "Figure"},
                     {"before", ">Before"},
                     {"after", ">After"},
                     {"change", ">Change"},
                     {"status", "Status"}}} {}

    void add(const std::string& name, std::string_view figure, Value before, Value after, std::string_view status,
             Field field = plainField) {
        Writeup::Cell change = field(before && after ? Value(*after - *before) : std::nullopt);
        change.text.insert(0, change.number > 0 ? "+" : "");
        m_section.rows.push_back(
            {{name}, {std::string(figure)}, field(before), field(after), change, {std::string(status)}});
        if (before && after && *before > 0 && before != after)
            m_bars.push_back({fmt::format("{}: {}", figure, readableName(name)), (*after / *before) - 1,
                              fmt::format("{:+.1f}%", 100 * ((*after / *before) - 1))});
    }

    Writeup::Section finish() {
        addBarChart(m_section.pictures, m_bars);
        return m_section;
    }

private:
    Writeup::Section m_section;
    std::vector<ChartBar> m_bars;
};

} // namespace

Writeup writeupOf(const Comparison& comparison) {
    constexpr std::array trends{"unknown", "same", "better", "worse", "changed"};
    Changes resources("Resources");
    std::size_t same = 0;
    for (const EntryChange& change : comparison.changes) {
        same += change.status() == ChangeStatus::Same ? 1 : 0;
        for (const MetricInfo& info : allMetrics)
            if (change.figureBefore(info.metric) != change.figureAfter(info.metric))
                resources.add(
                    change.name, info.label.text(), change.figureBefore(info.metric), change.figureAfter(info.metric),
                    change.before && change.after ? trends.at(static_cast<std::size_t>(change.judgement(info.metric)))
                                                  : nameOf(change.status()));
    }
    Changes waits("Waits");
    for (const WaitReasonChange& change : comparison.waitChanges.value_or(std::vector<WaitReasonChange>()))
        if (change.status() != ChangeStatus::Same)
            waits.add(change.name, change.counter + ", " + change.reason, change.countBefore(WaitCount::Actions),
                      change.countAfter(WaitCount::Actions), nameOf(change.status()));
    Writeup writeup{
        fmt::format("{} → {}", comparison.before.subject(), comparison.after.subject()),
        {fmt::format("For {}: {} of {} kernels differ. These are the compiler's figures, and no times.",
                     comparison.after.identity.target, comparison.changes.size() - same, comparison.changes.size())},
        {resources.finish(), waits.finish()}};
    if (!comparison.differences.empty())
        writeup.summary.push_back(fmt::format("The reports differ in {}.", join(comparison.differences, "; ").text()));
    return writeup;
}

Writeup writeupOf(const order::OrderComparison& comparison) {
    Changes figures("Figures");
    for (const order::OrderComparison::Figure& each : comparison.figures)
        figures.add("all traces", each.key, each.before, each.after, "",
                    each.key.ends_with("_ns") ? timeField : plainField);
    Changes kernels("Time by name");
    const auto totalOf = [](const std::optional<order::Activity>& side) {
        return side ? Value(side->total) : std::nullopt;
    };
    for (const order::OrderComparison::Change& each : comparison.changes)
        kernels.add(each.name, "total_ns", totalOf(each.before), totalOf(each.after), each.status, timeField);
    Writeup::Section timelines{"Timelines", "The trace with most events, before and after."};
    for (const auto& side : {comparison.before, comparison.after})
        timelines.pictures.push_back(svgOf(order::Timeline(side, side->longestTrace())));
    Writeup writeup{fmt::format("{} → {}", comparison.before->log.name, comparison.after->log.name),
                    {},
                    {figures.finish(), timelines, kernels.finish()}};
    Changes operators("Time by operator");
    for (const order::OrderComparison::Change& each : comparison.operatorChanges)
        operators.add(each.name, "total_ns", totalOf(each.before), totalOf(each.after), each.status, timeField);
    if (!comparison.operatorChanges.empty())
        writeup.sections.push_back(operators.finish());
    for (const auto& side : {comparison.before, comparison.after})
        std::ranges::transform(side->log.warnings, std::back_inserter(writeup.summary), &Message::text);
    return writeup;
}

Writeup writeupOf(const plan::PlanComparison& comparison) {
    Writeup writeup{fmt::format("{} → {}", comparison.before.graph->name, comparison.after.graph->name),
                    {"These are Heddle's plans, and not what a runtime will do."}};
    const auto add = [&](const char* title, const std::vector<plan::PlanComparison::Change>& changes, Field field) {
        Changes rows(title);
        for (const plan::PlanComparison::Change& each : changes)
            rows.add(each.name, field == plainField ? "count" : "bytes", each.before, each.after, each.status, field);
        writeup.sections.push_back(rows.finish());
    };
    add("Totals", comparison.figures, bytesField);
    add("Buffers", comparison.buffers, bytesField);
    add("Missed fusions", comparison.missed, bytesField);
    add("Counters", comparison.counters, plainField);
    return writeup;
}

} // namespace heddle::analysis
