#include "engine/studies/order/device_orders.h"
#include "engine/studies/order/folding.h"
#include "tests/support/support.h"

namespace order_tests {
namespace {

using namespace heddle;
using namespace heddle::order;
using namespace heddle::test;

/// `spread` is the most time between two starts, and `longest` the most that an event takes.
EventLog randomLog(std::mt19937& random, std::size_t traces, std::size_t mostEvents, int spread, int longest) {
    EventLog log{.names = {"a", "b", "c"}};
    std::vector<std::string> ids;
    for (std::uint32_t trace = 0; trace < traces; ++trace) {
        ids.push_back(std::to_string(trace));
        Nanoseconds start = 1700000000000000000;
        for (std::size_t count = 1 + (random() % mostEvents); count > 0; --count) {
            start += static_cast<Nanoseconds>(random() % (spread + 1));
            log.events.push_back({start, start + static_cast<Nanoseconds>(random() % (longest + 1)),
                                  static_cast<std::uint32_t>(random() % 3), none, none, trace});
        }
    }
    arrange(log, ids);
    return log;
}

Timeline timelineOf(EventLog log) {
    return {std::make_shared<const Orders>(derive(std::move(log))), 0};
}

/// Opens every box, checks each graph on the way, and gives the events that it ends at.
std::vector<EventId> openAll(const Timeline& timeline, const FoldedGraph& graph, int depth = 0) {
    if (graph.boxes.size() > mostBoxes || graph.edges.size() > 6 * mostBoxes || depth > 12)
        fail("{} boxes and {} edges at depth {}", graph.boxes.size(), graph.edges.size(), depth);
    for (const auto& edge : graph.edges)
        for (const EventId event : graph.boxes[edge.first.first].events)
            if (timeline.relationOf(event, graph.boxes[edge.first.second].events.front()) !=
                Timeline::Relation::Precedes)
                fail("an edge is not in the order");
    std::vector<EventId> found;
    for (const Fold& box : graph.boxes)
        std::ranges::copy(box.events.size() == 1 ? box.events : openAll(timeline, unfold(timeline, box), depth + 1),
                          std::back_inserter(found));
    std::ranges::sort(found);
    return found;
}

class OrderViewTest : public QObject {
    Q_OBJECT

private slots:

    void theKernelAgreesWithTheCpuExactly() {
        std::mt19937 random(3);
        const KernelRunner executor = runnerOn({}, {});
        for (const int longest : {3, 60}) {
            const EventLog log = randomLog(random, 700, 70, 2, longest);
            const Orders orders = deriveOn(executor, log);
            QCOMPARE(orders.device + orders.fallbackReason.text(), "cpu_executor");
            QVERIFY(orders.figures == derive(log).figures);
        }
    }

    void aDeviceThatCannotBeUsedFallsBackWithItsReason() {
        const Json json = jsonOf({"order", dataPath("traces/two_streams.json"), "--device", "hip:7"});
        QVERIFY(json["device"] == "cpu");
        QVERIFY(json["traces"][0]["width"] == 2);
        VERIFY_CONTAINS(json["fallback_reason"].get<std::string>(), "'hip:7' cannot be used");
    }

    void foldingLosesNoEventAndStaysSmall() {
        std::mt19937 random(5);
        for (const int longest : {0, 1, 4, 30, 3000, 100000}) {
            for (const std::size_t most : {6, 40, 3000}) {
                const Timeline timeline = timelineOf(randomLog(random, 1, most, 4, longest));
                std::vector<EventId> all(timeline.log().events.size());
                std::iota(all.begin(), all.end(), 0);
                QVERIFY(openAll(timeline, foldTrace(timeline)) == all);
            }
        }
    }

    void aRepeatIsOneBox() {
        EventLog log{.names = {"load", "a", "b", "c", "store"}};
        for (std::uint32_t i = 0; i < 302; ++i)
            log.events.push_back(
                {Nanoseconds{10} * i, (Nanoseconds{10} * i) + 5, i % 301 == 0 ? 4 * i / 301 : 1 + (i % 3)});
        arrange(log, {"t"});
        const FoldedGraph graph = foldTrace(timelineOf(log));
        QVERIFY(graph.boxes.size() == 3);
        QVERIFY(graph.boxes[1].kind == Fold::Kind::Repeat);
        QVERIFY(graph.boxes[1].turns == 100);
        QVERIFY(graph.edges.size() == 2);
    }

    void thePictureEqualsACountAtEachNanosecond() {
        std::mt19937 random(9);
        for (int round = 0; round < 40; ++round) {
            const Timeline timeline = timelineOf(randomLog(random, 1, 60, 9, 25));
            const Window window{timeline.whole(1).from - 7, timeline.whole(1).from + 343, 50};
            const std::vector<Level> levels = timeline.levelsOf(window);
            for (int pixel = 0; pixel < window.pixels; ++pixel) {
                Level counted;
                for (Nanoseconds time = window.timeAt(pixel); time < window.timeAt(pixel + 1); ++time) {
                    const auto running =
                        static_cast<std::uint32_t>(std::ranges::count_if(timeline.log().events, [&](const Event& each) {
                            return each.start <= time && time < each.end;
                        }));
                    counted = {counted.mean + (running / 7.0), std::max(counted.peak, running)};
                }
                QVERIFY(levels[pixel].peak == counted.peak);
                QVERIFY(std::abs(levels[pixel].mean - counted.mean) < 1e-9);
            }
            for (EventId id = 0; id < timeline.log().events.size(); ++id) {
                const auto pixel = static_cast<int>(window.placeOf(timeline.log().events[id].start));
                QVERIFY(pixel >= window.pixels ||
                        std::ranges::any_of(timeline.barsOf(timeline.laneOf(id), window),
                                            [&](const Bar& bar) { return bar.left <= pixel && pixel < bar.right; }));
            }
        }
    }
};

HEDDLE_SUITE(OrderViewTest);

} // namespace
} // namespace order_tests

#include "view_test.moc"
