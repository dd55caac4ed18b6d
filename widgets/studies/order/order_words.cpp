#include "widgets/studies/order/order_words.h"

#include "engine/base/markup.h"
#include "engine/compile/names/traced_names.h"
#include "engine/launch/bundled_kernels.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/text.h"

#include <QPainter>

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
    constexpr std::string_view backward = "autograd::engine::evaluate_function: ";
    return {.text = toQt(readableName(name.substr(name.starts_with(backward) ? backward.size() : 0), 200)),
            .tooltip = toQt(shortened(name, 600))};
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

Tone toneOf(Work kind) {
    constexpr std::array tones{Tone::Accent, Tone::Special, Tone::Better};
    return tones.at(static_cast<std::size_t>(kind));
}

void paintTicks(QPainter& painter, const Window& window, Nanoseconds origin, const QRect& area) {
    const QFontMetrics metrics = painter.fontMetrics();
    for (const auto& [time, label] : ticksOf(window, origin, 16 * metrics.averageCharWidth())) {
        const int x = area.left() + static_cast<int>(window.placeOf(time));
        painter.setPen(washOf(Tone::Muted));
        painter.drawLine(x, 4, x, area.bottom());
        painter.setPen(inkOf(Tone::Muted));
        if (x + metrics.horizontalAdvance(toQt(label)) < area.right())
            painter.drawText(x + 3, metrics.ascent() + 3, toQt(label));
    }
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
        return parts.front() + u' ' +
               tr("The file declares no dependencies, so the order comes from the timestamps alone.");
    const DeclaredOrder& declared = timeline.facts()->declared;
    if (declared.criticalTime)
        parts << tr("The critical path (amber) takes %1.").arg(spanText(*declared.criticalTime));
    if (declared.lacksWaits)
        parts << tr("The file does not record waits between streams, so the critical path may be longer, and slack is "
                    "unknown.");
    if (!declared.overlapping.empty())
        parts << tr("Events that overlap on one stream (red): %1.").arg(declared.overlapping.size());
    if (!declared.cycle.empty())
        parts << tr("The file's dependencies contradict its timestamps, and form a cycle of %1 events (red).")
                     .arg(declared.cycle.size());
    return parts.join(u' ');
}

QString OrderWords::originText(const EventLog& log, const Event& event) {
    const order::Origin origin = originOf(log, event);
    const auto nameOf = [&](std::uint32_t frame) { return toQt(shortened(log.names[log.frames[frame].name], 110)); };
    QString text;
    if (origin.innerOperator != none) {
        const std::uint32_t shapes = log.frames[origin.innerOperator].shapes;
        text += u'\n' + tr("Operator: %1").arg(nameOf(origin.innerOperator)) + u' ' +
                (shapes == none ? QString() : toQt(shortened(log.names[shapes], 110)));
    }
    QStringList scopes;
    for (const std::uint32_t scope : std::span(origin.scopes).last(std::min<std::size_t>(origin.scopes.size(), 4)))
        scopes << nameOf(scope);
    if (!scopes.empty())
        text += u'\n' + (origin.isBackward ? tr("In the backward pass of: %1") : tr("In: %1"))
                            .arg(scopes.join(QStringLiteral(" › ")));
    return origin.python == none ? text : text + u'\n' + tr("Python: %1").arg(nameOf(origin.python));
}

QString OrderWords::describe(const Timeline& timeline, EventId event) {
    const EventLog& log = timeline.log();
    const Event& own = log.events[event];
    QStringList parts{
        tr("It takes %1, starting at %2.").arg(spanText(own.duration()), spanText(own.start - timeline.whole(1).from))};
    if (own.launch != none)
        parts << tr("The host called %1 %2 earlier.")
                     .arg(toQt(readableName(log.names[log.launches[own.launch].name], 30)),
                          spanText(own.start - log.launches[own.launch].start));
    if (timeline.isCritical(event))
        parts << tr("It is on the critical path.");
    else if (timeline.facts() != nullptr && !timeline.facts()->declared.slack.empty())
        parts << tr("Slack: %1.").arg(spanText(timeline.facts()->declared.slack[event - timeline.trace().begin]));
    if (const auto overrun = std::ranges::find(log.overruns, event, &Overrun::event); overrun != log.overruns.end())
        parts << tr("The file gives a duration of %1, which cannot be true: later events on the same stream had ended "
                    "by then.")
                     .arg(spanText(overrun->claimedEnd - own.start));
    else if (timeline.isFlagged(event))
        parts << (std::ranges::count(timeline.facts()->declared.cycle, event) > 0
                      ? tr("It lies on a cycle.")
                      : tr("It overlaps another event on its stream."));
    return toQt(readableName(log.names[own.name], 110)) + u'\n' + parts.join(u' ') + originText(log, own);
}

QString OrderWords::detailOf(const Fold& box) {
    const std::size_t count = box.events.size();
    QStringList parts{spanText(box.end - box.start)};
    if (box.turns > 1)
        parts.prepend(QStringLiteral("× %1").arg(box.turns));
    if (box.isBackward)
        parts << tr("backward");
    if (count > 1)
        parts << tr("%1 events").arg(count);
    return parts.join(QStringLiteral(", "));
}

QString OrderWords::labelOf(std::string_view key) {
    const std::map<std::string_view, QString> labels{{"trace_count", tr("Traces")},
                                                     {"event_count", tr("Events")},
                                                     {"largest_width", tr("Largest width")},
                                                     {"largest_depth", tr("Largest depth")},
                                                     {"busy_ns", tr("Busy")},
                                                     {"idle_ns", tr("Idle")},
                                                     {"critical_path_ns", tr("Critical path")},
                                                     {"compute_ns", tr("Compute")},
                                                     {"exposed_communication_ns", tr("Exposed communication")},
                                                     {"exposed_copies_ns", tr("Exposed copies")},
                                                     {"total_ns", tr("Total")}};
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
