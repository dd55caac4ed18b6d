#include "engine/studies/order/order_json.h"

namespace heddle::order {
namespace {

constexpr std::uint64_t ordersSchemaVersion = 1;

Json indexJson(std::uint32_t index) {
    return index == none ? Json() : Json(index);
}

/// An ordered object copies its members when it grows, so there is room for all before the large ones go in.
Json objectOf(std::initializer_list<std::pair<const char*, std::function<Json()>>> members) {
    Json json = Json::object();
    json.get_ref<Json::object_t&>().reserve(members.size() + 1);
    for (const auto& [key, make] : members)
        json[key] = make();
    return json;
}

Json declaredJson(const EventLog& log, const StreamFacts& facts) {
    const DeclaredOrder& declared = facts.declared;
    const auto gapJson = [&](const IdleGap& gap) {
        const std::optional<HostWork> work = hostWorkIn(log, gap);
        return Json{{"start_ns", gap.start},
                    {"length_ns", gap.length},
                    {"before", gap.before},
                    {"after", gap.after},
                    {"waited_for", nameOf(gap.cause)},
                    {"event", indexJson(gap.cause == IdleGap::Cause::EventWait ? gap.before : none)},
                    {"launch", indexJson(log.events[gap.after].launch)},
                    {"host_call", work ? Json(log.names[work->name]) : Json()}};
    };
    return {{"stream_edges", declared.streamEdges},
            {"wait_edges", declared.waitEdges},
            {"waits_against_the_clock", declared.againstTheClock},
            {"waits_missing", declared.lacksWaits},
            {"overlapping", declared.overlapping},
            {"cycle", declared.cycle},
            {"critical_path_ns", orNull(declared.criticalTime)},
            {"idle_gaps", jsonArray(facts.gaps, gapJson)},
            {"critical_path", declared.criticalPath},
            {"slack_ns", declared.slack.empty() ? Json() : Json(declared.slack)}};
}

Json traceJson(const Orders& orders, const Trace& trace) {
    const auto index = static_cast<std::size_t>(&trace - orders.log.traces.data());
    const OrderFigures& figures = orders.figures[index];
    Json json{{"id", trace.id},
              {"first_event", trace.begin},
              {"event_count", trace.end - trace.begin},
              {"width", figures.width},
              {"depth", figures.depth},
              {"total_order", figures.width == 1},
              {"has_cycle", orders.hasCycle(index)},
              {"covering_edge_count", figures.coveringEdges},
              {"busy_ns", figures.busy},
              {"idle_ns", orders.idleOf(index)},
              {"span_ns", figures.span},
              {"declared", nullptr}};
    if (orders.streams[index])
        json["declared"] = declaredJson(orders.log, *orders.streams[index]);
    return json;
}

Json activityJson(const Activity& activity) {
    return {{"count", activity.count}, {"total_ns", activity.total}, {"longest_ns", activity.longest}};
}

template <typename Row, typename Member> std::function<Json()> columnOf(const std::vector<Row>& rows, Member member) {
    return [&rows, member] {
        return jsonArray(rows, [&](const Row& row) {
            if constexpr (std::is_same_v<std::remove_cvref_t<decltype(row.*member)>, std::uint32_t>)
                return row.*member == none ? Json(-1) : Json(row.*member);
            else
                return Json(row.*member);
        });
    };
}

Json spansJson(const std::vector<HostSpan>& spans) {
    return objectOf({{"start_ns", columnOf(spans, &HostSpan::start)},
                     {"end_ns", columnOf(spans, &HostSpan::end)},
                     {"name", columnOf(spans, &HostSpan::name)},
                     {"thread", columnOf(spans, &HostSpan::thread)}});
}

Json eventsJson(const EventLog& log) {
    // The covering edges of an event go to a run of events, so two columns hold them all.
    std::vector<Wait> covers;
    covers.reserve(log.events.size());
    for (const Trace& trace : log.traces) {
        const IntervalOrder order(log.eventsOf(trace));
        for (EventId id = 0; id < trace.end - trace.begin; ++id)
            covers.push_back({trace.begin + order.firstSuccessor(id), trace.begin + order.endOfCover(id)});
    }
    return objectOf({{"start_ns", columnOf(log.events, &Event::start)},
                     {"end_ns", columnOf(log.events, &Event::end)},
                     {"name", columnOf(log.events, &Event::name)},
                     {"stream", columnOf(log.events, &Event::stream)},
                     {"launch", columnOf(log.events, &Event::launch)},
                     {"covers_from", columnOf(covers, &Wait::from)},
                     {"covers_to", columnOf(covers, &Wait::to)}});
}

/// The first column that is read sets the number of rows.
template <typename Row, typename Value>
void readColumn(const JsonCursor& column, std::vector<Row>& rows, Value Row::* member, std::int64_t least,
                std::int64_t most) {
    const Json& values = column.json();
    rows.resize(rows.empty() ? values.size() : rows.size());
    if (!values.is_array() || values.size() != rows.size())
        column.reject("must be an array as long as those beside it");
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (!values[i].is_number_integer() || values[i].get<std::int64_t>() < least ||
            values[i].get<std::int64_t>() > most)
            column.reject(fmt::format("has no possible value at {}", i));
        rows[i].*member = static_cast<Value>(values[i].get<std::int64_t>());
    }
}

template <typename Row> void readSpans(const JsonCursor& json, std::vector<Row>& rows, const EventLog& log) {
    readColumn(json["start_ns"], rows, &Row::start, -furthestTime, furthestTime);
    readColumn(json["end_ns"], rows, &Row::end, -furthestTime, furthestTime);
    readColumn(json["name"], rows, &Row::name, 0, std::ssize(log.names) - 1);
    if constexpr (std::is_same_v<Row, HostSpan>)
        readColumn(json["thread"], rows, &Row::thread, 0, INT32_MAX);
}

} // namespace

Json toJson(const Orders& orders) {
    const EventLog& log = orders.log;
    Json json{{"kind", ordersKind},
              {"schema_version", ordersSchemaVersion},
              {"name", log.name},
              {"format", log.format},
              {"warnings", log.warnings},
              {"trace_count", log.traces.size()},
              {"event_count", log.events.size()},
              {"avg_width", orders.averageWidth()},
              {"traces_with_cycles", orders.tracesWithCycles()},
              {"total_order_traces", orders.totalOrders()},
              {"total_time_us", orders.microseconds},
              {"device", orders.device},
              {"fallback_reason", orNull(orders.fallbackReason)},
              {"waits_missing", log.lacksWaits}};
    for (const char* key : {"traces", "variants", "activities", "concurrency", "names", "streams", "events", "waits",
                            "launches", "annotations", "overruns"})
        json[key] = nullptr;
    json["traces"] = jsonArray(log.traces, [&](const Trace& trace) { return traceJson(orders, trace); });
    json["variants"] = orders.variants;
    json["activities"] = jsonArray(orders.activities, [&](const Activity& each) {
        Json row{{"name", log.names[each.name]}};
        row.update(activityJson(each));
        return row;
    });
    json["concurrency"] = jsonArray(orders.concurrency, [](const Concurrency& each) {
        return Json{{"a", each.a}, {"b", each.b}, {"concurrent", each.concurrent}, {"joint", each.joint}};
    });
    json["names"] = log.names;
    json["streams"] = log.streams;
    json["events"] = eventsJson(log);
    json["waits"] = objectOf({{"from", columnOf(log.waits, &Wait::from)}, {"to", columnOf(log.waits, &Wait::to)}});
    json["launches"] = spansJson(log.launches);
    json["annotations"] = spansJson(log.annotations);
    json["overruns"] = objectOf({{"event", columnOf(log.overruns, &Overrun::event)},
                                 {"claimed_end_ns", columnOf(log.overruns, &Overrun::claimedEnd)}});
    return json;
}

Orders readOrders(const JsonCursor& root) {
    checkSchemaVersion(root, ordersSchemaVersion);
    EventLog log{root["name"].text(), root["format"].text(), root["names"].texts(), root["streams"].texts()};
    log.warnings = root["warnings"].texts();
    readSpans(root["launches"], log.launches, log);
    readSpans(root["annotations"], log.annotations, log);
    readSpans(root["events"], log.events, log);
    readColumn(root["events"]["stream"], log.events, &Event::stream, log.streams.empty() ? -1 : 0,
               std::ssize(log.streams) - 1);
    readColumn(root["events"]["launch"], log.events, &Event::launch, -1, std::ssize(log.launches) - 1);
    readColumn(root["waits"]["from"], log.waits, &Wait::from, 0, std::ssize(log.events) - 1);
    readColumn(root["waits"]["to"], log.waits, &Wait::to, 0, std::ssize(log.events) - 1);
    log.lacksWaits = root["waits_missing"].json() == true;
    if (root["overruns"].hasValue()) {
        readColumn(root["overruns"]["event"], log.overruns, &Overrun::event, 0, std::ssize(log.events) - 1);
        readColumn(root["overruns"]["claimed_end_ns"], log.overruns, &Overrun::claimedEnd, -furthestTime, furthestTime);
    }
    std::vector<std::string> ids;
    std::size_t next = 0;
    for (const JsonCursor& trace : root["traces"].items()) {
        for (const std::size_t end = next + trace["event_count"].count32(); next < end; ++next) {
            if (next >= log.events.size() || log.events[next].end < log.events[next].start)
                trace.reject("has more events than there are, or one that ends before it starts");
            log.events[next].trace = static_cast<std::uint32_t>(ids.size());
        }
        ids.push_back(trace["id"].text());
    }
    if (next != log.events.size() || next == 0)
        root["traces"].reject("do not hold all the events");
    arrange(log, ids);
    Orders orders = derive(std::move(log));
    orders.microseconds = root["total_time_us"].count();
    orders.device = root["device"].text();
    orders.fallbackReason = root["fallback_reason"].optionalText().value_or("");
    return orders;
}

Json toJson(const OrderComparison& comparison) {
    const auto side = [](const std::optional<Activity>& activity) {
        return activity ? activityJson(*activity) : Json();
    };
    const auto figureJson = [](const OrderComparison::Figure& each) {
        return Json{{"name", each.key},
                    {"before", orNull(each.before)},
                    {"after", orNull(each.after)},
                    {"delta", each.before && each.after ? Json(*each.after - *each.before) : Json()}};
    };
    const auto changeJson = [&](const OrderComparison::Change& each) {
        return Json{{"function", each.name},
                    {"status", each.status},
                    {"before", side(each.before)},
                    {"after", side(each.after)},
                    {"delta", each.before && each.after ? Json(each.delta()) : Json()}};
    };
    return objectOf({{"kind", [] { return Json(orderComparisonKind); }},
                     {"schema_version", [] { return Json(ordersSchemaVersion); }},
                     {"length_ratio", [&] { return Json(comparison.lengthRatio); }},
                     {"figures", [&] { return jsonArray(comparison.figures, figureJson); }},
                     {"changes", [&] { return jsonArray(comparison.changes, changeJson); }},
                     {"before_orders", [&] { return toJson(*comparison.before); }},
                     {"after_orders", [&] { return toJson(*comparison.after); }}});
}

OrderComparison readOrderComparison(const JsonCursor& root) {
    checkSchemaVersion(root, ordersSchemaVersion);
    return compareOrders(std::make_shared<const Orders>(readOrders(root["before_orders"])),
                         std::make_shared<const Orders>(readOrders(root["after_orders"])));
}

} // namespace heddle::order
