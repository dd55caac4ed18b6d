#include "app/cli/order_text.h"

#include "app/cli/output.h"
#include "engine/base/markup.h"
#include "engine/base/sorting.h"
#include "engine/base/writeup.h"
#include "engine/compile/names/traced_names.h"
#include "engine/launch/bundled_kernels.h"
#include "engine/studies/order/order_sentences.h"

namespace heddle::commands {
namespace {

using namespace order;

std::string nameOfEvent(const EventLog& log, EventId id) {
    return readableName(log.names[log.events[id].name]);
}

template <typename Items, typename Row>
std::string tableOf(std::vector<std::string> headings, const Items& items, std::size_t most, const Row& row) {
    TextTable table(std::move(headings));
    for (std::size_t i = 0; i < std::min(items.size(), most); ++i)
        table.add(row(items[i]));
    return items.empty() ? ""
                         : '\n' + table.render("  ") +
                               (items.size() > most ? fmt::format("  and {} more\n", items.size() - most) : "");
}

std::string breakdownText(const Orders& orders, std::size_t rows) {
    return '\n' + breakdownSentence(orders).text() + '\n' +
           tableOf({"device", "step", ">total", ">compute", ">exposed communication", ">exposed copies", ">idle"},
                   orders.breakdowns.parts, rows, [](const Breakdown& each) {
                       return std::vector{shortened(each.device),
                                          each.step.empty() ? "all" : shortened(each.step),
                                          timeText(each.total()),
                                          timeText(each.exposedOf(Work::Compute)),
                                          timeText(each.exposedOf(Work::Communication)),
                                          timeText(each.exposedOf(Work::Copy)),
                                          timeText(each.idle)};
                   });
}

std::string groupsText(const Orders& orders, const std::string& grouping, std::size_t rows) {
    const auto names = namesOf(Grouping{});
    const std::vector<Group>& groups = orders.groups.at(std::ranges::find(names, grouping) - names.begin());
    if (groups.empty() && grouping != names.front())
        return "\nThe file does not record what this grouping needs. PyTorch's profiler records it with "
               "record_shapes=True and with_stack=True.\n";
    return tableOf({">total", ">share", ">calls", ">kernels", grouping}, groups, rows, [&](const Group& each) {
        return std::vector{
            timeText(each.total),
            fmt::format("{:.1f}%", 100 * static_cast<double>(each.total) / std::max(orders.eventTime(), 1.0)),
            cell(each.calls), cell(each.events), shortened(each.name + ' ' + each.shapes, 110)};
    });
}

std::string ranksText(const Orders& orders, std::size_t rows) {
    const EventLog& log = orders.log;
    const bool isShared = !orders.collectives.ranks.empty();
    std::vector<Collective> longest = orders.collectives.all;
    stableSort(longest, std::greater(),
               [&](const Collective& each) { return log.events[each.last].duration() + each.longestWait; });
    return (isShared ? '\n' + stragglerSentence(orders).text() + '\n' : "") +
           tableOf({"rank", ">came last", ">made others wait", ">waited"}, orders.collectives.ranks, rows,
                   [](const RankDelays& each) {
                       return std::vector{shortened(each.device), cell(each.timesLast), timeText(each.caused),
                                          timeText(each.waited)};
                   }) +
           tableOf({"collective", ">size", ">ranks", ">shortest", ">longest wait", "last to come"}, longest, rows,
                   [&](const Collective& each) {
                       const bool isMatched = each.events.size() > 1;
                       return std::vector{readableName(each.name, 50),
                                          bytesField(each.bytes).text,
                                          cell(each.events.size()),
                                          timeText(log.events[each.last].duration()),
                                          isMatched ? timeText(each.longestWait) : "-",
                                          isMatched ? shortened(log.deviceOf(log.events[each.last])) : "-"};
                   }) +
           tableOf({"the critical path runs on", ">events", ">busy", "up to"}, orders.pathThroughRanks, rows,
                   [&](const PathLeg& leg) {
                       return std::vector{shortened(log.deviceOf(log.events[leg.first])), cell(leg.events),
                                          timeText(leg.busy), nameOfEvent(log, leg.last)};
                   });
}

std::string changesText(std::vector<OrderComparison::Change> changes, const char* subject) {
    constexpr std::size_t mostChanges = 20;
    std::erase_if(changes, [](const OrderComparison::Change& each) {
        return each.status == "same" && each.before.value_or(Activity()).count == each.after.value_or(Activity()).count;
    });
    const auto side = [](const std::optional<Activity>& each) {
        return each ? fmt::format("{} × {}", each->count, timeText(each->total / static_cast<Nanoseconds>(each->count)))
                    : "-";
    };
    return tableOf({"status", ">before", ">after", ">total change", subject}, changes, mostChanges,
                   [&](const OrderComparison::Change& each) {
                       return std::vector{std::string(each.status), side(each.before), side(each.after),
                                          timeText(each.delta()), readableName(each.name)};
                   });
}

std::string declaredText(const EventLog& log, const Trace& trace, const StreamFacts& facts, std::size_t rows) {
    const DeclaredOrder& declared = facts.declared;
    std::string text = fmt::format("\n{} records {} dependencies from stream order and {} from event waits.\n",
                                   trace.id, declared.streamEdges, declared.waitEdges);
    if (declared.criticalTime)
        text += fmt::format("The critical path through them has {} events, and takes {} with no gaps.\n",
                            declared.criticalPath.size(), timeText(*declared.criticalTime));
    if (declared.lacksWaits)
        text += "The waits between its streams are not in the file, so the true path may be longer, and slack is "
                "unknown.\n";
    if (declared.againstTheClock > 0)
        text += fmt::format("{} of the waits contradict the timestamps.\n", declared.againstTheClock);
    if (!declared.overlapping.empty())
        text += fmt::format("{} began while another event of the same stream was running. The first is {}.\n",
                            counted(declared.overlapping.size(), "event"), nameOfEvent(log, declared.overlapping[0]));
    const Nanoseconds origin = log.events[trace.begin].start;
    text += tableOf({"a cycle: each precedes the next", "stream", ">at"}, declared.cycle, rows, [&](EventId id) {
        return std::vector{nameOfEvent(log, id), log.streams[log.events[id].stream],
                           timeText(log.events[id].start - origin)};
    });
    return text + tableOf({">idle for", ">at", "waiting for", "to start"}, facts.gaps, rows, [&](const IdleGap& gap) {
               return std::vector{timeText(gap.length), timeText(gap.start - origin),
                                  causeText(log, gap, hostWorkIn(log, gap)).text(), nameOfEvent(log, gap.after)};
           });
}

} // namespace

std::string ordersText(const Orders& orders, const OrderArguments& arguments) {
    const std::string& id = arguments.trace;
    const std::size_t rows = arguments.rows;
    const EventLog& log = orders.log;
    std::string text = fmt::format("{}: {} in {}.\n", log.name, counted(log.events.size(), "event"),
                                   counted(log.traces.size(), "trace"));
    const Trace* chosen = &log.traces[orders.traceNamed(id)];
    if (orders.whatIf)
        text += '\n' + wrapped(whatIfSentence(orders, *orders.whatIf, orders.traceNamed(id)).text(), "");
    if (log.isOfGpu())
        text += breakdownText(orders, rows) + groupsText(orders, arguments.grouping, rows) + ranksText(orders, rows);
    text += fmt::format("\nAverage width (most events at once): {:.2f}. Fully sequential traces: {}. Traces with a "
                        "cycle: {}. Distinct orders (variants): {}. Computed in {} on {}.\n",
                        orders.averageWidth(), orders.totalOrders(), orders.tracesWithCycles(), orders.variants.size(),
                        timeText(static_cast<Nanoseconds>(orders.microseconds) * 1000), describeDevice(orders.device));
    text += tableOf({"trace", ">events", ">width", ">depth", ">busy", ">idle"},
                    id.empty() ? std::span(log.traces) : std::span(chosen, 1), rows, [&](const Trace& trace) {
                        const OrderFigures& each = orders.figures[log.events[trace.begin].trace];
                        return std::vector{shortened(trace.id), cell(trace.end - trace.begin),
                                           cell(each.width),    cell(each.depth),
                                           timeText(each.busy), timeText(orders.idleOf(log.events[trace.begin].trace))};
                    });
    if (const auto& facts = orders.streams[chosen - log.traces.data()])
        text += declaredText(log, *chosen, *facts, rows);
    text += tableOf({">total", ">count", ">longest", "name"}, orders.activities, rows, [&](const Activity& each) {
        return std::vector{timeText(each.total), cell(each.count), timeText(each.longest),
                           readableName(log.names[each.name])};
    });
    text +=
        tableOf({">concurrent", ">of pairs", "name", "and"}, orders.concurrency, rows, [&](const Concurrency& each) {
            return std::vector{cell(each.concurrent), cell(each.joint), readableName(log.names[each.a]),
                               readableName(log.names[each.b])};
        });
    return text + tableOf({">traces", ">events", "in the same order as"},
                          std::span(orders.variants)
                              .first(log.traces.size() > orders.variants.size() ? orders.variants.size() : 0),
                          rows, [&](const Variant& each) {
                              const Trace& first = log.traces[each.front()];
                              return std::vector{cell(each.size()), cell(first.end - first.begin), shortened(first.id)};
                          });
}

std::string orderComparisonText(const OrderComparison& comparison) {
    std::string text = fmt::format("{} → {}\n", comparison.before->log.name, comparison.after->log.name);
    if (comparison.lengthRatio != 1)
        text +=
            fmt::format("The second file holds {:.3g} times as many steps or cases, and each status allows for that.\n",
                        comparison.lengthRatio);
    text += tableOf({"", ">before", ">after"}, comparison.figures, comparison.figures.size(),
                    [](const OrderComparison::Figure& each) {
                        const bool isTime = each.key.ends_with("_ns");
                        const auto shown = [&](const std::optional<std::int64_t>& value) {
                            return isTime && value ? timeText(*value) : cell(Figure(value));
                        };
                        std::string label(each.key.substr(0, each.key.size() - (isTime ? 3 : 0)));
                        std::ranges::replace(label, '_', ' ');
                        return std::vector{label, shown(each.before), shown(each.after)};
                    });
    return text + changesText(comparison.operatorChanges, "operator") + changesText(comparison.changes, "name");
}

} // namespace heddle::commands
