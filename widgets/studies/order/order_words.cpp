#include "widgets/studies/order/order_words.h"

#include "engine/base/markup.h"
#include "engine/compile/names/traced_names.h"
#include "engine/launch/bundled_kernels.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/text.h"

namespace heddle::widgets {

using namespace order;

QString spanText(Nanoseconds time) {
    return toQt(order::timeText(time));
}

Cell timeCell(std::optional<Nanoseconds> time) {
    return time ? Cell{.text = spanText(*time),
                       .tooltip = QStringLiteral("%1 ns").arg(*time),
                       .rank = static_cast<double>(*time)}
                : Cell{dash()};
}

Cell nameCell(const std::string& name) {
    return {.text = toQt(readableName(name, 200)), .tooltip = toQt(shortened(name, 600))};
}

QString titleOf(const EventLog& log, EventId event) {
    return nameCell(log.names[log.events[event].name]).text;
}

Tone toneOf(bool flagged, bool critical) {
    const Tone usual = critical ? Tone::Caution : Tone::Accent;
    return flagged ? Tone::Worse : usual;
}

Tone toneOf(Timeline::Relation relation) {
    constexpr std::array tones{Tone::Muted, Tone::Better, Tone::Special, Tone::Plain};
    return tones.at(static_cast<std::size_t>(relation));
}

QString OrderWords::summaryOf(const Orders& orders) {
    return tr("Events: %1. Traces: %2, of average width %3. Total orders: %4. With a cycle: %5. Variants: %6. Derived "
              "in %7 on %8.")
        .arg(figureText(orders.log.events.size()), figureText(orders.log.traces.size()),
             QLocale().toString(orders.averageWidth(), 'f', 2), figureText(orders.totalOrders()),
             figureText(orders.tracesWithCycles()), figureText(orders.variants.size()),
             spanText(static_cast<Nanoseconds>(orders.microseconds) * 1000), engineText(describeDevice(orders.device)));
}

QString OrderWords::summaryOf(const Timeline& timeline) {
    const OrderFigures& figures = timeline.orders().figures[timeline.index()];
    QStringList parts{tr("Events: %1. Width %2, depth %3. Busy %4, idle %5.")
                          .arg(figureText(timeline.trace().end - timeline.trace().begin), figureText(figures.width),
                               figureText(figures.depth), spanText(figures.busy),
                               spanText(timeline.orders().idleOf(timeline.index())))};
    if (timeline.facts() == nullptr)
        return parts.front() + u' ' + tr("The file declares no dependencies, so all order is only observed.");
    const DeclaredOrder& declared = timeline.facts()->declared;
    if (declared.criticalTime)
        parts << tr("Critical path (amber) %1.").arg(spanText(*declared.criticalTime));
    if (declared.lacksWaits)
        parts << tr("The waits between streams are not in the file, so it may be longer, and slack is unknown.");
    if (!declared.overlapping.empty())
        parts << tr("Overlapping on one stream (red): %1.").arg(declared.overlapping.size());
    if (!declared.cycle.empty())
        parts << tr("Declared edges contradict the clock, in a cycle of %1 events (red).").arg(declared.cycle.size());
    return parts.join(u' ');
}

QString OrderWords::describe(const Timeline& timeline, EventId event) {
    const EventLog& log = timeline.log();
    const Event& own = log.events[event];
    QStringList parts{
        tr("Takes %1, from %2.").arg(spanText(own.duration()), spanText(own.start - timeline.whole(1).from))};
    if (own.launch != none)
        parts << tr("%1 was called %2 before.")
                     .arg(toQt(readableName(log.names[log.launches[own.launch].name], 30)),
                          spanText(own.start - log.launches[own.launch].start));
    if (timeline.isCritical(event))
        parts << tr("It is on the critical path.");
    else if (timeline.facts() != nullptr && !timeline.facts()->declared.slack.empty())
        parts << tr("Slack: %1.").arg(spanText(timeline.facts()->declared.slack[event - timeline.trace().begin]));
    if (const auto overrun = std::ranges::find(log.overruns, event, &Overrun::event); overrun != log.overruns.end())
        parts << tr("The file says %1, which cannot be true: later events of its stream had ended by then.")
                     .arg(spanText(overrun->claimedEnd - own.start));
    else if (timeline.isFlagged(event))
        parts << (std::ranges::count(timeline.facts()->declared.cycle, event) > 0
                      ? tr("It lies on a cycle.")
                      : tr("It overlaps another on its stream."));
    return toQt(readableName(log.names[own.name], 110)) + u'\n' + parts.join(u' ');
}

QString OrderWords::detailOf(const Fold& box) {
    const std::size_t count = box.events.size();
    const QString time = spanText(box.end - box.start);
    const std::array details{time, tr("chain of %1, %2").arg(count).arg(time),
                             tr("%1 turns of %2, %3").arg(box.turns).arg(count / box.turns).arg(time),
                             tr("group of %1, %2").arg(count).arg(time)};
    return details.at(static_cast<std::size_t>(box.kind));
}

QString OrderWords::causeOf(const EventLog& log, const IdleGap& gap, const std::optional<HostWork>& work) {
    switch (gap.cause) {
    case IdleGap::Cause::HostCall:
    case IdleGap::Cause::Launch: {
        const HostSpan& launch = log.launches[log.events[gap.after].launch];
        return work ? tr("The host: it spent %1 in %2")
                          .arg(spanText(work->time), toQt(readableName(log.names[work->name], 30)))
                    : tr("The host: it called %1 only after %2")
                          .arg(toQt(readableName(log.names[launch.name], 30)), spanText(launch.start - gap.start));
    }
    case IdleGap::Cause::EventWait: return tr("An event of %1").arg(toQt(log.streams[log.events[gap.before].stream]));
    case IdleGap::Cause::Queue: return tr("Launched in time: the device, or an undeclared event");
    default: return tr("Unknown: the file has no launch for it");
    }
}

QString OrderWords::labelOf(std::string_view key) {
    const std::map<std::string_view, QString> labels{{"trace_count", tr("Traces")},
                                                     {"event_count", tr("Events")},
                                                     {"largest_width", tr("Largest width")},
                                                     {"largest_depth", tr("Largest depth")},
                                                     {"busy_ns", tr("Busy")},
                                                     {"idle_ns", tr("Idle")},
                                                     {"critical_path_ns", tr("Critical path")}};
    return labels.at(key);
}

QString OrderWords::statusOf(std::string_view status) {
    const std::map<std::string_view, QString> words{{"added", tr("added")},
                                                    {"removed", tr("removed")},
                                                    {"same", tr("same")},
                                                    {"slower", tr("slower")},
                                                    {"faster", tr("faster")}};
    return words.at(status);
}

} // namespace heddle::widgets
