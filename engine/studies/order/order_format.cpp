#include "engine/studies/order/order_format.h"
#include "engine/base/mapped.h"

namespace heddle::order {
namespace {

std::optional<std::uint32_t> unlessNone(std::uint32_t index) {
    return onlyIf(index != none, index);
}

void gapFields(Fields& fields, const IdleGap& gap, const EventLog& log) {
    fields.derive("start_ns", gap.start);
    fields.derive("length_ns", gap.length);
    fields.derive("before", gap.before);
    fields.derive("after", gap.after);
    fields.derive("waited_for", gap.cause);
    fields.derive("event", unlessNone(gap.cause == IdleGap::Cause::EventWait ? gap.before : none));
    fields.derive("launch", [&] { return unlessNone(log.events[gap.after].launch); });
    const HostWork work = fields.isWriting() ? hostWorkIn(log, gap) : HostWork();
    fields.derive("host_call", work.name == none ? std::nullopt : std::optional(log.names[work.name]));
    fields.derive("host_place", unlessEmpty(placeText(log, work.frame).text()));
}

void declaredFields(Fields& fields, const StreamFacts& facts, const EventLog& log) {
    const DeclaredOrder& declared = facts.declared;
    fields.derive("stream_edges", declared.streamEdges);
    fields.derive("wait_edges", declared.waitEdges);
    fields.derive("waits_against_the_clock", declared.againstTheClock);
    fields.derive("waits_missing", declared.lacksWaits);
    fields.derive("overlapping", declared.overlapping);
    fields.derive("cycle", declared.cycle);
    fields.derive("critical_path_ns", declared.criticalTime);
    fields.derive("idle_gaps", facts.gaps, [&](Fields& inner, const IdleGap& gap) { gapFields(inner, gap, log); });
    fields.derive("critical_path", declared.criticalPath);
    fields.derive("slack_ns", unlessEmpty(declared.slack));
}

/// Reading leaves a trace's number of events in its `end`.
void traceFields(Fields& fields, Trace& trace, const Orders& orders) {
    const std::size_t index = fields.isWriting() ? static_cast<std::size_t>(&trace - orders.log.traces.data()) : 0;
    const OrderFigures figures = fields.isWriting() ? orders.figures[index] : OrderFigures();
    fields.add("id", trace.id);
    fields.derive("first_event", trace.begin);
    fields.convert("event_count", [&] { return trace.end - trace.begin; }, [&](EventId count) { trace.end = count; });
    fields.derive("width", figures.width);
    fields.derive("depth", figures.depth);
    fields.derive("total_order", figures.width == 1);
    fields.derive("has_cycle", [&] { return orders.hasCycle(index); });
    fields.derive("covering_edge_count", figures.coveringEdges);
    fields.derive("busy_ns", figures.busy);
    fields.derive("idle_ns", [&] { return orders.idleOf(index); });
    fields.derive("span_ns", figures.span);
    fields.derive(
        "declared", [&] { return orders.streams[index]; },
        [&](Fields& inner, const StreamFacts& facts) { declaredFields(inner, facts, orders.log); });
}

void activityFields(Fields& fields, const Activity& activity) {
    fields.derive("count", activity.count);
    fields.derive("total_ns", activity.total);
    fields.derive("longest_ns", activity.longest);
}

void concurrencyFields(Fields& fields, const Concurrency& pair) {
    fields.derive("a", pair.a);
    fields.derive("b", pair.b);
    fields.derive("concurrent", pair.concurrent);
    fields.derive("joint", pair.joint);
}

template <typename Row> void spanColumns(Fields& fields, std::vector<Row>& rows, const EventLog& log) {
    fields.addColumn("start_ns", rows, &Row::start, -furthestTime, furthestTime);
    fields.addColumn("end_ns", rows, &Row::end, -furthestTime, furthestTime);
    fields.addColumn("name", rows, &Row::name, 0, std::ssize(log.names) - 1);
    if constexpr (!std::is_same_v<Row, Event>)
        fields.addColumn("thread", rows, &Row::thread, 0, INT32_MAX);
}

void eventColumns(Fields& fields, EventLog& log, std::int64_t launchCount) {
    spanColumns(fields, log.events, log);
    fields.addColumn("stream", log.events, &Event::stream, log.streams.empty() ? -1 : 0, std::ssize(log.streams) - 1);
    fields.addColumn("launch", log.events, &Event::launch, -1, launchCount - 1);
    if (fields.isReading())
        return;
    // The covering edges of an event go to a run of events, so two columns hold them all.
    std::vector<EventId> from;
    std::vector<EventId> to;
    for (const Trace& trace : log.traces) {
        const IntervalOrder order(log.eventsOf(trace));
        for (EventId id = 0; id < trace.end - trace.begin; ++id) {
            from.push_back(trace.begin + order.firstSuccessor(id));
            to.push_back(trace.begin + order.endOfCover(id));
        }
    }
    fields.derive("covers_from", from);
    fields.derive("covers_to", to);
}

void frameColumns(Fields& fields, EventLog& log) {
    std::vector<Frame>& frames = log.frames;
    spanColumns(fields, frames, log);
    fields.addColumn("parent", frames, &Frame::parent, -1, std::ssize(frames) - 1);
    fields.addColumn("forward", frames, &Frame::forward, -1, std::ssize(frames) - 1);
    fields.addColumn("shapes", frames, &Frame::shapes, -1, std::ssize(log.names) - 1);
    const auto kinds = [&] {
        return mapped<std::int64_t>(frames, [](const Frame& each) { return static_cast<std::int64_t>(each.kind); });
    };
    fields.convert("kind", kinds, [&](const std::vector<std::int64_t>& column) {
        for (std::size_t i = 0; i < frames.size(); ++i) {
            if (i >= column.size() || column[i] < 0 || column[i] > static_cast<std::int64_t>(Frame::Kind::Operator) ||
                (frames[i].parent != none && frames[i].parent >= i))
                fields.source().reject(phrase("has a frame of no known kind, or one that comes before its parent"));
            frames[i].kind = static_cast<Frame::Kind>(column[i]);
        }
    });
    fields.addColumn("of_launches", log.launches, &HostSpan::frame, -1, std::ssize(frames) - 1);
}

void hostFields(Fields& fields, EventLog& log) {
    fields.group("frames", [&](Fields& inner) { frameColumns(inner, log); });
    fields.group("collective_calls", [&](Fields& inner) {
        inner.addColumn("launch", log.collectiveCalls, &CollectiveCall::launch, 0, std::ssize(log.launches) - 1);
        inner.addColumn("name", log.collectiveCalls, &CollectiveCall::name, 0, std::ssize(log.names) - 1);
        inner.addColumn("group", log.collectiveCalls, &CollectiveCall::group, -1, std::ssize(log.names) - 1);
        inner.addColumn("bytes", log.collectiveCalls, &CollectiveCall::bytes, -1, INT64_MAX);
    });
    fields.add("ranks_of_threads", log.ranksOfThreads);
    fields.add("ranks_of_streams", log.ranksOfStreams);
    if (fields.isReading() && !log.ranksOfStreams.empty() && log.ranksOfStreams.size() != log.streams.size())
        fields.source()["ranks_of_streams"].reject(phrase("must have {} items", log.streams.size()));
}

void breakdownFields(Fields& fields, const Breakdown& part) {
    fields.derive("device", unlessEmpty(part.device));
    fields.derive("step", unlessEmpty(part.step));
    fields.derive("total_ns", part.total());
    fields.derive("compute_ns", part.exposedOf(Work::Compute));
    fields.derive("exposed_communication_ns", part.exposedOf(Work::Communication));
    fields.derive("exposed_copies_ns", part.exposedOf(Work::Copy));
    fields.derive("idle_ns", part.idle);
    fields.derive("communication_ns", part.runningOf(Work::Communication));
    fields.derive("copies_ns", part.runningOf(Work::Copy));
}

void groupFields(Fields& fields, const Group& group) {
    fields.derive("name", group.name);
    fields.derive("shapes", unlessEmpty(group.shapes));
    fields.derive("calls", group.calls);
    fields.derive("events", group.events);
    fields.derive("total_ns", group.total);
    fields.derive("backward_ns", group.backward);
}

void rankFields(Fields& fields, const Orders& orders) {
    fields.derive("collectives", orders.collectives.all, [](Fields& inner, const Collective& each) {
        inner.derive("name", each.name);
        inner.derive("group", unlessEmpty(each.group));
        inner.derive("bytes", each.bytes);
        inner.derive("events", each.events);
        inner.derive("last_to_start", onlyIf(each.events.size() > 1, each.last));
        inner.derive("longest_wait_ns", onlyIf(each.events.size() > 1, each.longestWait));
    });
    fields.derive("ranks", orders.collectives.ranks, [](Fields& inner, const RankDelays& each) {
        inner.derive("device", each.device);
        inner.derive("times_last", each.timesLast);
        inner.derive("waited_ns", each.waited);
        inner.derive("caused_wait_ns", each.caused);
    });
    fields.derive("path_through_ranks", orders.pathThroughRanks, [&](Fields& inner, const PathLeg& leg) {
        inner.derive("device", [&] { return orders.log.deviceOf(orders.log.events[leg.first]); });
        inner.derive("first_event", leg.first);
        inner.derive("last_event", leg.last);
        inner.derive("event_count", leg.events);
        inner.derive("busy_ns", leg.busy);
    });
}

void whatIfFields(Fields& fields, WhatIf& answer) {
    const auto lengthFields = [](Fields& inner, WhatIf::Length& length) {
        inner.add("recorded_ns", length.recorded);
        inner.add("predicted_ns", length.predicted);
    };
    fields.add("changes", answer.changes, [](Fields& inner, Supposition& change) {
        inner.add("name", change.name);
        inner.add("speed_up", change.speedUp);
        inner.add("removes_waits", change.removesWaits);
    });
    fields.add("changed_events", answer.changedEvents);
    fields.add("assumes_waits", answer.assumesWaits);
    fields.add("whole", answer.whole, lengthFields);
    fields.add("traces", answer.traces, lengthFields);
}

void explanationFields(Fields& fields, Orders& orders) {
    fields.derive("breakdown", onlyIf(orders.log.isOfGpu(), orders.breakdowns.whole), breakdownFields);
    fields.derive("steps", orders.breakdowns.parts, breakdownFields);
    for (std::size_t i = 0; i < orders.groups.size(); ++i)
        fields.derive(fmt::format("time_by_{}", nameOf(static_cast<Grouping>(i))),
                      onlyIf(!orders.groups.at(i).empty(), orders.groups.at(i)), groupFields);
    rankFields(fields, orders);
    fields.addNew("what_if", orders.whatIf, whatIfFields);
}

void logFields(Fields& fields, EventLog& log) {
    const auto launchCount =
        fields.isReading() ? static_cast<std::int64_t>(fields.source()["launches"]["start_ns"].itemCount()) : 0;
    fields.add("names", log.names);
    fields.add("streams", log.streams);
    fields.group("events", [&](Fields& inner) { eventColumns(inner, log, launchCount); });
    const std::int64_t lastEvent = std::ssize(log.events) - 1;
    fields.group("waits", [&](Fields& inner) {
        inner.addColumn("from", log.waits, &Wait::from, 0, lastEvent);
        inner.addColumn("to", log.waits, &Wait::to, 0, lastEvent);
    });
    fields.group("launches", [&](Fields& inner) { spanColumns(inner, log.launches, log); });
    fields.group("annotations", [&](Fields& inner) { spanColumns(inner, log.annotations, log); });
    if (fields.hasOptional("overruns", true))
        fields.group("overruns", [&](Fields& inner) {
            inner.addColumn("event", log.overruns, &Overrun::event, 0, lastEvent);
            inner.addColumn("claimed_end_ns", log.overruns, &Overrun::claimedEnd, -furthestTime, furthestTime);
        });
    if (fields.hasOptional("frames", true))
        hostFields(fields, log);
}

/// `saved` has only what the file gave.
Orders restoredOrders(Orders saved, const JsonCursor& traces) {
    EventLog& log = saved.log;
    std::vector<std::string> ids;
    std::size_t next = 0;
    for (const Trace& trace : std::exchange(log.traces, {})) {
        for (const std::size_t end = next + trace.end; next < end; ++next) {
            if (next >= log.events.size() || log.events[next].end < log.events[next].start)
                traces.item(ids.size())
                    .reject(
                        phrase("lists more events than the file holds, or has an event that ends before it starts"));
            log.events[next].trace = static_cast<std::uint32_t>(ids.size());
        }
        ids.push_back(trace.id);
    }
    if (next != log.events.size() || next == 0)
        traces.reject(phrase("do not hold all the events"));
    arrange(log, ids);
    Orders orders = derive(std::move(log));
    orders.microseconds = saved.microseconds;
    orders.device = saved.device;
    orders.whatIf = saved.whatIf;
    orders.fallbackReason = saved.fallbackReason;
    return orders;
}

void orderFigureFields(Fields& fields, const OrderComparison::Figure& figure) {
    fields.derive("name", figure.key);
    fields.derive("before", figure.before);
    fields.derive("after", figure.after);
    fields.derive("delta",
                  figure.before && figure.after ? std::optional(*figure.after - *figure.before) : std::nullopt);
}

void orderChangeFields(Fields& fields, const OrderComparison::Change& change) {
    fields.derive("function", change.name);
    fields.derive("status", change.status);
    fields.derive("before", change.before, activityFields);
    fields.derive("after", change.after, activityFields);
    fields.derive("delta", onlyIf(change.before && change.after, change.delta()));
}

} // namespace

void listFields(Fields& fields, Orders& orders) {
    EventLog& log = orders.log;
    fields.document("heddle.partial_orders", 1);
    fields.add("name", log.name);
    fields.add("format", log.format);
    fields.add("warnings", log.warnings);
    fields.derive("trace_count", log.traces.size());
    fields.derive("event_count", log.events.size());
    fields.derive("avg_width", [&] { return orders.averageWidth(); });
    fields.derive("traces_with_cycles", [&] { return orders.tracesWithCycles(); });
    fields.derive("total_order_traces", [&] { return orders.totalOrders(); });
    fields.add("total_time_us", orders.microseconds);
    fields.add("device", orders.device);
    fields.addOrNull("fallback_reason", orders.fallbackReason);
    fields.addNew("waits_missing", log.lacksWaits);
    fields.add("traces", log.traces, [&](Fields& inner, Trace& trace) { traceFields(inner, trace, orders); });
    fields.derive("variants", orders.variants);
    fields.derive("activities", orders.activities, [&](Fields& inner, const Activity& activity) {
        inner.derive("name", [&] { return log.names[activity.name]; });
        activityFields(inner, activity);
    });
    fields.derive("concurrency", orders.concurrency, concurrencyFields);
    explanationFields(fields, orders);
    logFields(fields, log);
    if (fields.isReading())
        orders = restoredOrders(std::move(orders), fields.source()["traces"]);
}

void listFields(Fields& fields, OrderComparison& comparison) {
    fields.document("heddle.order_comparison", 1);
    fields.derive("length_ratio", comparison.lengthRatio);
    fields.derive("figures", comparison.figures, orderFigureFields);
    fields.derive("changes", comparison.changes, orderChangeFields);
    fields.derive("operator_changes", onlyIf(!comparison.operatorChanges.empty(), comparison.operatorChanges),
                  orderChangeFields);
    fields.addShared("before_orders", comparison.before);
    fields.addShared("after_orders", comparison.after);
    if (fields.isReading())
        comparison = compareOrders(comparison.before, comparison.after);
}

} // namespace heddle::order
