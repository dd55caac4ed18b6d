#include "engine/studies/order/order_format.h"
#include "engine/studies/order/readers/readers.h"
#include "tests/support/support.h"

#include <bit>
#include <set>

namespace order_tests {
namespace {

using namespace heddle;
using namespace heddle::order;
using namespace heddle::test;

Orders ordersIn(const Path& path, const TableOptions& options = {}) {
    return derive(must(readEvents(path, options)));
}

Orders ordersOf(std::string_view text, const TableOptions& options = {}) {
    const TemporaryFolder folder;
    return ordersIn(put(folder, "events", text), options);
}

std::string eventsOf(const Orders& orders) {
    std::string text;
    for (const Event& event : orders.log.events)
        text += fmt::format("{} {}-{}, ", orders.log.names[event.name], event.start, event.end);
    return text;
}

using Matrix = std::vector<std::vector<bool>>;

/// The longest chain from an event on, by any weight.
std::int64_t longestFrom(const Matrix& edges, std::size_t from,
                         const std::function<std::int64_t(std::size_t)>& weight) {
    std::int64_t longest = 0;
    for (std::size_t to = 0; to < edges.size(); ++to)
        longest = edges[from][to] ? std::max(longest, longestFrom(edges, to, weight)) : longest;
    return weight(from) + longest;
}

Matrix closureOf(Matrix edges) {
    for (std::size_t via = 0; via < edges.size(); ++via)
        for (std::size_t i = 0; i < edges.size(); ++i)
            for (std::size_t j = 0; j < edges.size(); ++j)
                edges[i][j] = edges[i][j] || (edges[i][via] && edges[via][j]);
    return edges;
}

Matrix observedIn(const std::vector<Event>& events) {
    Matrix precedes(events.size(), std::vector<bool>(events.size()));
    for (std::size_t i = 0; i < events.size(); ++i)
        for (std::size_t j = i + 1; j < events.size(); ++j)
            precedes[i][j] = events[i].end <= events[j].start;
    return precedes;
}

std::uint32_t widthOf(const Matrix& precedes) {
    int width = 0;
    for (unsigned set = 0; set < 1U << precedes.size(); ++set) {
        bool ordered = false;
        for (std::size_t i = 0; i < precedes.size(); ++i)
            for (std::size_t j = 0; j < precedes.size(); ++j)
                ordered = ordered || (((set >> i) & (set >> j) & 1) != 0 && precedes[i][j]);
        width = std::max(width, ordered ? 0 : std::popcount(set));
    }
    return width;
}

EventLog randomLog(std::mt19937& random, bool withStreams) {
    EventLog log{.names = {"a", "b"}};
    if (withStreams)
        log.streams = {"d, 0", "d, 1", "d, 2"};
    for (std::size_t count = 1 + (random() % 8); count > 0; --count) {
        const auto start = static_cast<Nanoseconds>(random() % 7);
        log.events.push_back({start, start + static_cast<Nanoseconds>(random() % 4),
                              static_cast<std::uint32_t>(random() % 2),
                              withStreams ? static_cast<std::uint32_t>(random() % 3) : none});
    }
    for (int i = 0; i < 2 && withStreams; ++i)
        if (const order::Wait wait{static_cast<EventId>(random() % log.events.size()),
                                   static_cast<EventId>(random() % log.events.size())};
            wait.from != wait.to)
            log.waits.push_back(wait);
    arrange(log, {"t"});
    return log;
}

Matrix declaredIn(const EventLog& log) {
    Matrix edges(log.events.size(), std::vector<bool>(log.events.size()));
    for (std::size_t i = 0; i < edges.size(); ++i)
        for (std::size_t j = i + 1; j < edges.size(); ++j)
            edges[i][j] = log.events[i].stream == log.events[j].stream;
    for (const order::Wait& wait : log.waits)
        edges[wait.from][wait.to] = true;
    return edges;
}

class OrderTest : public QObject {
    Q_OBJECT

private slots:

    void theWorkedExampleHasItsTrueWidth() {
        const Json json = toJson(ordersOf(
            "case,activity,start_ms,end_ms\n1,A,0,10\n1,B,1,3\n1,C,3,5\n1,D,6,9\n1,E,10,12\n2,F,0,1\n2,G,1,2\n"));
        const Json& first = json["traces"][0];
        QVERIFY(first["width"] == 2);
        QVERIFY(first["depth"] == 4);
        QVERIFY(first["covering_edge_count"] == 4);
        QVERIFY(first["total_order"] == false);
        QVERIFY(first["busy_ns"] == 12000000);
        QVERIFY(json["avg_width"] == 1.5);
        QVERIFY(json["total_order_traces"] == 1);
        QVERIFY(first["declared"].is_null());
    }

    void theObservedOrderEqualsBruteForce() {
        std::mt19937 random(7);
        for (int round = 0; round < 600; ++round) {
            const Orders orders = derive(randomLog(random, false));
            const std::vector<Event>& events = orders.log.events;
            const Matrix precedes = observedIn(events);
            const IntervalOrder order(events);
            std::int64_t depth = 0;
            std::uint64_t concurrent = 0;
            std::set<Nanoseconds> busy;
            for (std::uint32_t i = 0; i < events.size(); ++i) {
                depth = std::max(depth, longestFrom(precedes, i, [](std::size_t) { return 1; }));
                for (Nanoseconds time = events[i].start; time < events[i].end; ++time)
                    busy.insert(time);
                for (std::uint32_t j = i + 1; j < events.size(); ++j) {
                    bool covers = precedes[i][j];
                    for (std::size_t via = 0; via < events.size(); ++via)
                        covers = covers && (!precedes[i][via] || !precedes[via][j]);
                    QCOMPARE(j >= order.firstSuccessor(i) && j < order.endOfCover(i), covers);
                    concurrent += precedes[i][j] ? 0 : 1;
                }
            }
            for (const Concurrency& each : orders.concurrency)
                concurrent -= each.concurrent;
            QVERIFY(orders.figures[0].width == widthOf(precedes));
            QVERIFY(orders.figures[0].depth == depth);
            QVERIFY(orders.figures[0].busy == std::ssize(busy));
            QVERIFY(concurrent == 0);
        }
    }

    void slackAndCyclesEqualBruteForce() {
        std::mt19937 random(8);
        int cycles = 0;
        for (int round = 0; round < 600; ++round) {
            const Orders orders = derive(randomLog(random, true));
            const DeclaredOrder& declared = orders.streams[0]->declared;
            const std::size_t count = orders.log.events.size();
            const Matrix edges = declaredIn(orders.log);
            Matrix both = observedIn(orders.log.events);
            Matrix backwards = edges;
            for (std::size_t at = 0; at < count * count; ++at) {
                both[at / count][at % count] = both[at / count][at % count] || edges[at / count][at % count];
                backwards[at / count][at % count] = edges[at % count][at / count];
            }
            const Matrix reach = closureOf(both);
            bool cyclic = false;
            const std::vector<Event>& events = orders.log.events;
            bool overlapCountsOnce = false;
            const auto time = [&](std::size_t i) {
                Nanoseconds from = events[i].start;
                for (std::size_t j = 0; j < i && overlapCountsOnce; ++j)
                    from = events[j].stream == events[i].stream ? std::max(from, events[j].end) : from;
                return std::max<Nanoseconds>(events[i].end - from, 0);
            };
            for (std::size_t i = 0; i < count && declared.criticalTime; ++i)
                overlapCountsOnce = overlapCountsOnce || longestFrom(edges, i, time) > orders.figures[0].span;
            for (std::size_t i = 0; i < count; ++i) {
                cyclic = cyclic || reach[i][i];
                QVERIFY(!declared.criticalTime || declared.slack[i] == must(declared.criticalTime) -
                                                                           longestFrom(edges, i, time) -
                                                                           longestFrom(backwards, i, time) + time(i));
            }
            QCOMPARE(orders.hasCycle(0), cyclic);
            for (std::size_t i = 0; i < declared.cycle.size(); ++i)
                QVERIFY(both[declared.cycle[i]][declared.cycle[(i + 1) % declared.cycle.size()]]);
            cycles += cyclic ? 1 : 0;
        }
        QVERIFY(cycles > 50);
    }

    void variantsHaveTheSameOrderWhateverTheirTimes() {
        const Orders orders = ordersOf("case,activity,start,end\n1,a,0,5\n1,b,1,2\n1,c,6,7\n2,b,0,9\n2,a,3,4\n2,c,9,"
                                       "9\n3,a,0,1\n3,b,1,2\n3,c,6,7\n");
        QVERIFY(orders.variants == std::vector<Variant>({{0, 1}, {2}}));
        QVERIFY(orders.concurrency.size() == 1);
        QVERIFY(orders.concurrency[0].concurrent == 2);
        QVERIFY(orders.concurrency[0].joint == 3);
    }

    void aSpreadsheetsDaysAreDates() {
        QCOMPARE(eventsOf(ordersOf("case,activity,start,end\n1,a,45365.4166666667,45365.5\n")),
                 eventsOf(ordersOf("case,activity,start,end\n1,a,2024-03-14 10:00,2024-03-14 12:00\n")));
    }

    void aGapNamesTheCallThatHeldTheHost() {
        const auto event = [](const char* category, const char* name, int start, int length, int correlation) {
            return Json{{"ph", "X"},   {"cat", category}, {"name", name},
                        {"ts", start}, {"dur", length},   {"args", {{"correlation", correlation}}}};
        };
        const Orders orders =
            ordersOf(Json::array({event("kernel", "a", 0, 10, 1), event("cuda_runtime", "cudaFree", 5, 800, 2),
                                  event("cuda_runtime", "launch", 900, 5, 3), event("kernel", "b", 910, 10, 3),
                                  event("cuda_runtime", "launch", 921, 5, 4), event("kernel", "c", 1500, 10, 4)})
                         .dump());
        const HostWork work = hostWorkIn(orders.log, orders.streams[0]->gaps[0]);
        QVERIFY(orders.log.names[work.name] == "cudaFree");
        QVERIFY(work.time == 795000);
        QVERIFY(orders.streams[0]->gaps[1].cause == IdleGap::Cause::Queue);
    }

    void aTraceGivesItsLaunchesWaitsAndGaps() {
        const Path file = dataPath("traces/two_streams.json");
        const Orders orders = ordersIn(file);
        const StreamFacts& facts = *orders.streams[0];
        QCOMPARE(orders.log.events[0].start, 1700000000000010001);
        QCOMPARE(orders.log.names[orders.log.events[1].name], "tab\there \"é\"}");
        QVERIFY(orders.log.events.size() == 5);
        QVERIFY(orders.log.waits == std::vector<order::Wait>({{0, 2}}));
        QVERIFY(facts.declared.criticalTime == 55000);
        QVERIFY(facts.gaps[0].cause == IdleGap::Cause::Launch);
        QVERIFY(facts.gaps[1].cause == IdleGap::Cause::EventWait);
        QVERIFY(facts.declared.overlapping == std::vector<EventId>{4});
        const Json steps = jsonOf({"order", file, "--split", "step"});
        QVERIFY(steps["trace_count"] == 2);
        QVERIFY(steps["traces"][1]["id"] == "device 0, ProfilerStep#2");
        QVERIFY(steps["traces"][1]["event_count"] == 2);
        QVERIFY(toJson(fromJson<Orders>(JsonCursor(steps))) == steps);
        const std::string whole = readFile(file);
        for (std::size_t length = whole.find("tab"); length < whole.rfind('}'); length += 7)
            VERIFY_CONTAINS(ordersOf(whole.substr(0, length)).log.warnings.at(0), "cut short");
        VERIFY_FAILS(ordersOf(std::string(whole).replace(whole.find("\"dur\": 20"), 9, "\"dur\": -2")),
                     "event 3: 'first' ends before it starts");
    }

    void theOtherTracesOpen() {
        QCOMPARE(
            eventsOf(ordersOf(
                R"json([{"ph":"X","pid":1,"tid":2,"ts":1.5,"dur":2,"name":"fusion"},{"ph":"X","pid":1,"tid":3,"ts":1,"dur":9,"name":"module"},
            {"ph":"M","pid":1,"name":"process_name","args":{"name":"/device:GPU:0"}},{"ph":"M","pid":1,"tid":2,"name":"thread_name","args":{"name":"Stream #1(Compute)"}}])json")),
            "fusion 1500-3500, ");
        QCOMPARE(
            eventsOf(ordersOf(
                R"({"rocprofiler-sdk-tool":[{"buffer_records":{"kernel_dispatch":[{"start_timestamp":5,"end_timestamp":9,
            "dispatch_info":{"agent_id":{"handle":3},"queue_id":{"handle":1},"kernel_id":8}}]},"kernel_symbols":[{"kernel_id":8,"formatted_kernel_name":"k"}]}]})")),
            "k 5-9, ");
        QCOMPARE(eventsOf(ordersOf("Kind,Agent_Id,Queue_Id,Kernel_Name,Start_Timestamp,End_Timestamp\nKERNEL_DISPATCH,"
                                   "1,2,\"k<a, b>\",5,9\n\n")),
                 "k<a, b> 5-9, ");
        const Json run = jsonOf({"order", dataPath("formats/run-result-1-gpu.json")});
        QVERIFY(run["traces"][0]["total_order"] == true);
        QVERIFY(run["traces"][0]["busy_ns"] > 0);
    }

    void logsReadAsPeopleSaveThem() {
        const std::string clean =
            eventsOf(ordersOf("case,activity,start,end\n1,a,2024-01-02T09:00:00Z,2024-01-13T15:30:00.5Z\n"));
        const char* asSpreadsheet = "\xEF\xBB\xBFOrders\r\n\r\nCase ID;Activity;End Time;Start Time\r\n1;a;13.01.2024 "
                                    "16:30:00,5 +01:00;02.01.2024 09:00\r\n;;;";
        QCOMPARE(clean, "a 1704186000000000000-1705159800500000000, ");
        for (
            const char* text :
            {asSpreadsheet, "case,activity,start,end\n1,a,1/2/24 9:00 AM,1/13/24 3:30:00.5 PM",
             "case,activity,start,end\n1,a,2 Jan 2024 09:00,\"January 13, 2024 15:30:00.500 UTC\"",
             "case,activity,lifecycle,timestamp\n1,a,COMPLETE,1705159800500\n1,a,start,1704186000000",
             R"(<log><global><date key="time:timestamp" value="x"/></global><trace><event><string key="concept:name" value="a"/>
                                    <date key="start_timestamp" value="2024-01-02T04:00:00-05:00"/><date key="time:timestamp" value="2024-01-13T15:30:00.5"/></event><event)"})
            QCOMPARE(eventsOf(ordersOf(text)), clean);
        const std::string doubtful = "id,what,when\n1,a,2024-01-02\n1,b,03/04/2024\n";
        TableOptions options{{{"case", "id"}, {"activity", "what"}, {"end", "when"}}};
        VERIFY_FAILS(ordersOf(doubtful), "name those columns with --column");
        VERIFY_FAILS(ordersOf(doubtful, options), "line 3: the date '03/04/2024' could be day-first or month-first");
        options.dayFirst = true;
        QCOMPARE(ordersOf(doubtful, options).log.events[1].start, must(parseDate("2024-04-03").dayFirst));
        VERIFY_FAILS(ordersOf("case,activity,start,end\n1,a,1,2\n1,b,5,4\n"), "line 3: 'b' ends before it starts");
        QVERIFY(parseScaled("1.7e3", 3) == 1700000);
        QVERIFY(parseScaled("-0.0015", 3) == -2);
        QVERIFY(!parseScaled("1e30", 0));
        QVERIFY(!parseScaled("1.2.3", 0));
    }

    void twoFilesCompare() {
        const TemporaryFolder folder;
        const std::string header = "Kind,Agent_Id,Queue_Id,Kernel_Name,Start_Timestamp,End_Timestamp\n";
        const Json changes = jsonOf({"diff", put(folder, "a", header + "K,1,1,k,0,100\nK,1,1,old,100,110"),
                                     put(folder, "b", header + "K,1,1,k,0,150\nK,1,2,new,0,20"), "--fail-on", "slower"},
                                    1);
        QVERIFY(changes["changes"][0]["status"] == "slower");
        QVERIFY(changes["changes"][1]["status"] == "added");
        QVERIFY(changes["changes"][2]["status"] == "removed");
        QVERIFY(changes["figures"][2]["delta"] == 1);
        QVERIFY(changes["figures"][6]["delta"] == 40);
    }

    void realFilesGiveTheirPublishedFigures() {
        if (!pathExists(sharedDataPath("traces")) || !pathExists(sharedDataPath("eventlogs")))
            QSKIP("The shared traces are not here.");
        for (const auto& [name, count] :
             {std::pair("a100_alexnet", 98U), std::pair("a100_six_streams", 7747U),
              std::pair("nvidia_sampled_rank0", 1204U), std::pair("mi250_minitoy_train", 16U),
              std::pair("mi300_resnet_act_checkpoint", 3653U), std::pair("rocprofv3_908_results", 43915U)}) {
            const Orders orders = ordersIn(sharedDataPath(fmt::format("traces/{}.json.gz", name)));
            QVERIFY2(orders.log.events.size() == count && orders.tracesWithCycles() == 0 && orders.log.warnings.empty(),
                     name);
        }
        const OrderFigures decode =
            ordersIn(sharedDataPath("traces/mi300_sglang_qwen3_8b_decode.json.gz")).figures.at(0);
        QVERIFY(std::abs(decode.busy - 9772929) < 977);
        QVERIFY(std::abs(decode.span - 473749943) < 47374);
        const Json csv = toJson(ordersIn(sharedDataPath("eventlogs/interval_event_log.csv")));
        const Json xes = toJson(ordersIn(sharedDataPath("eventlogs/interval_event_log.xes")));
        QVERIFY(csv["trace_count"] == 1266);
        QVERIFY(csv["traces"] == xes["traces"]);
        QVERIFY(csv["variants"] == xes["variants"]);
        QVERIFY(csv["activities"] == xes["activities"]);
        QCOMPARE(ordersIn(sharedDataPath("eventlogs/repairExample.xes.gz")).log.traces.size(), 1104U);
    }
};

HEDDLE_SUITE(OrderTest);

} // namespace
} // namespace order_tests

#include "order_test.moc"
