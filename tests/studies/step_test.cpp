// Why a step is slow: its breakdown, its operators, its ranks, and what would make it shorter.

#include "engine/studies/order/order_format.h"
#include "engine/studies/order/readers/readers.h"
#include "tests/support/trace_writer.h"

namespace step_tests {
namespace {

using namespace heddle;
using namespace heddle::order;
using namespace heddle::test;

Orders stepsIn(const Path& path) {
    return derive(readRanks({path}, {}));
}

Orders stepsOf(const TraceWriter& trace) {
    const TemporaryFolder folder;
    return stepsIn(put(folder, "t.json", trace.text()));
}

/// One thing that a host does after it has been busy for `pause`.
struct HostStep {
    int pause = 0;
    int stream = 0;
    int kernel = 0;
    int length = 0;
    std::optional<int> awaited;
    bool synchronises = false;
};

std::vector<HostStep> randomProgram(std::mt19937& random) {
    const auto below = [&](int limit) { return std::uniform_int_distribution(0, limit - 1)(random); };
    std::vector<HostStep> program;
    for (int i = 0; i < 30; ++i) {
        HostStep step{below(4) == 0 ? below(90) : 0, i < 3 ? i : below(3), i % 4, 4 * (1 + below(30))};
        if (i == 3 || (i > 3 && below(3) == 0))
            step.awaited = (step.stream + 1 + below(2)) % 3;
        step.synchronises = below(9) == 0;
        program.push_back(step);
    }
    return program;
}

/// Runs the program on streams whose launches take 10 µs to arrive, and returns the time from first start to last end.
int simulate(const std::vector<HostStep>& program, const Supposition& change, TraceWriter& trace) {
    std::array<int, 3> ends{};
    int host = 0;
    for (const HostStep& step : program) {
        const std::string name = fmt::format("k{}", step.kernel);
        const bool isChanged = name == change.name;
        int& end = ends.at(static_cast<std::size_t>(step.stream));
        host += step.pause + 1;
        if (step.awaited) {
            trace.wait(step.stream, *step.awaited, host);
            host += 2;
            if (!isChanged || !change.removesWaits)
                end = std::max(end, ends.at(static_cast<std::size_t>(*step.awaited)));
        }
        const int start = std::max(end, host + 10);
        const int length = isChanged ? static_cast<int>(step.length / change.speedUp) : step.length;
        trace.kernel(name, step.stream, host++, start, length);
        end = start + length;
        if (step.synchronises) {
            trace.call("cudaDeviceSynchronize", host, std::ranges::max(ends) + 1 - host);
            host = std::ranges::max(ends) + 1;
        }
    }
    return std::ranges::max(ends) - (program[0].pause + 11);
}

class StepTest : public QObject {
    Q_OBJECT

private slots:

    void whatIfIsWhatRunningTheChangedProgramGives() {
        for (unsigned seed = 0; seed < 150; ++seed) {
            std::mt19937 random(seed);
            const std::vector<HostStep> program = randomProgram(random);
            TraceWriter recorded;
            const int before = simulate(program, {}, recorded);
            const Orders orders = stepsOf(recorded);
            const Replay replay(orders.log, orders.collectives);
            const std::string name = fmt::format("k{}", seed % 4);
            for (const Supposition& change : {Supposition{name, 4}, Supposition{name, 0.5}, Supposition{name, 1, true},
                                              Supposition{name, 2, true}}) {
                TraceWriter unused;
                const WhatIf whatIf = replay.suppose({change});
                QCOMPARE(whatIf.whole.recorded, Nanoseconds{1000} * before);
                QCOMPARE(whatIf.whole.predicted, Nanoseconds{1000} * simulate(program, change, unused));
            }
        }
    }

    void theBreakdownIsWhatEachMicrosecondHolds() {
        const std::array<std::string, 3> names{"gemm", "ncclDevKernel_AllGather", "Memcpy HtoD"};
        for (unsigned seed = 0; seed < 50; ++seed) {
            std::mt19937 random(seed);
            TraceWriter trace;
            std::map<int, std::size_t> firstKinds;
            for (int stream = 0; stream < 12; ++stream) {
                const std::size_t kind = random() % 3;
                const auto start = static_cast<int>(random() % 300);
                const auto length = static_cast<int>(1 + (random() % 50));
                trace.kernel(names.at(kind), stream, 0, start, length);
                for (int time = start; time < start + length; ++time)
                    firstKinds[time] = std::min(firstKinds.contains(time) ? firstKinds[time] : kind, kind);
            }
            std::array<Nanoseconds, 3> exposed{};
            for (const auto& [time, kind] : firstKinds)
                exposed.at(kind) += 1000;
            const Breakdown whole = stepsOf(trace).breakdowns.whole;
            QCOMPARE(whole.exposed, exposed);
            QCOMPARE(whole.total(), Nanoseconds{1000} * (firstKinds.rbegin()->first + 1 - firstKinds.begin()->first));
        }
    }

    void theAnalysisKnowsEveryProfilersNameForACopy() {
        for (const char* name : {"Memcpy HtoD", "[CUDA memcpy Host-to-Device]", "CopyHostToDevice"}) {
            TraceWriter trace;
            trace.kernel(name, 7, 0, 10, 1000);
            trace.kernel("gemm", 7, 2, 1010, 1000);
            const TemporaryFolder folder;
            VERIFY_CONTAINS(jsonOf({"analyze", put(folder, "t.json", trace.text())}).dump(), "Overlap copies");
        }
    }

    void workFromBeforeTheRecordingBelongsToNoStep() {
        TraceWriter trace;
        trace.add("user_annotation", "ProfilerStep#1", 0, 50, Json::object());
        trace.add("user_annotation", "ProfilerStep#2", 50, 50, Json::object());
        trace.add("kernel", "earlier", 10, 60, {{"stream", 7}, {"device", 0}});
        trace.add("kernel", "earlier", 70, 60, {{"stream", 7}, {"device", 0}});
        trace.kernel("first", 7, 5, 130, 100);
        trace.kernel("second", 7, 55, 230, 90);
        std::string steps;
        const Orders orders = stepsOf(trace);
        for (const Breakdown& part : orders.breakdowns.parts)
            steps += fmt::format("{} {}|", part.step, part.total() / 1000);
        QCOMPARE(steps, " 310|before the steps 120|ProfilerStep#1 100|ProfilerStep#2 90|");
    }

    void theRankThatOthersWaitForIsTheStraggler() {
        const TemporaryFolder folder;
        const Orders orders = stepsIn(threeRanks(folder));
        QCOMPARE(orders.collectives.all.size(), 2U);
        QVERIFY(orders.collectives.all[0].bytes == 4096);
        QCOMPARE(orders.collectives.all[0].events.size(), 3U);
        VERIFY_CONTAINS(orders.collectives.ranks[0].device, "rank 1");
        QCOMPARE(orders.collectives.ranks[0].caused, 400000);
        QCOMPARE(orders.log.names[orders.log.events[orders.pathThroughRanks[0].first].name], "slow");
        const Replay replay(orders.log, orders.collectives);
        QCOMPARE(replay.suppose({{"fast", 2}}).whole.predicted, 700000);
        QCOMPARE(replay.suppose({{"slow", 2}}).whole.predicted, 400000);
        QCOMPARE(replay.suppose({{"slow", 10}}).whole.predicted, 300000);
        const Path ranks = folder.path() / "ranks";
        const Json saved = jsonOf({"order", ranks, "-o", folder.path() / "saved.json"});
        QVERIFY(jsonOf({"order", folder.path() / "saved.json"})["ranks"] == saved["ranks"]);
        VERIFY_CONTAINS(refusalOf({"order", ranks / "0.json", put(folder, "again.json", readFile(ranks / "0.json"))}),
                        "are both of rank 0");
        VERIFY_CONTAINS(refusalOf({"order", ranks, "--faster", "absent=2"}), "no kernel or operator named 'absent'");
    }

    void kernelsAreTiedToOperatorsShapesModulesAndPython() {
        const Orders orders = stepsIn(dataPath("traces/training_h100.json.gz"));
        const auto named = [&](Grouping grouping, std::string_view name) {
            const auto found = std::ranges::find(orders.groupedBy(grouping), name, &Group::name);
            return found == orders.groupedBy(grouping).end() ? Group() : *found;
        };
        // Two steps of three layers. The first layer needs no gradient of its input.
        QCOMPARE(named(Grouping::Operator, "aten::addmm").calls, 6U);
        QCOMPARE(named(Grouping::Operator, "aten::mm").calls, 10U);
        VERIFY_CONTAINS(named(Grouping::Shapes, "aten::addmm").shapes, "2048");
        const Group linear = named(Grouping::Module, "Linear");
        QCOMPARE(linear.total - linear.backward, named(Grouping::Operator, "aten::addmm").total);
        QVERIFY(linear.backward >= named(Grouping::Operator, "aten::mm").total);
        QCOMPARE(named(Grouping::Python, "trace_training.py(20): step").events, 68U);
        const std::vector<Breakdown>& parts = orders.breakdowns.parts;
        QCOMPARE(parts.size(), 3U);
        QCOMPARE(parts[1].total() + parts[2].total(), parts[0].total());
    }

    void kernelsOfTwoVendorsCompareByTheirOperator() {
        const TemporaryFolder folder;
        const auto traceOf = [&](const std::string& kernel, int length) {
            TraceWriter trace;
            trace.add("cpu_op", "aten::mm", 0, 9, Json::object());
            trace.kernel(kernel, 7, 2, 20, length);
            return put(folder, kernel + ".json", trace.text());
        };
        const Json changes = jsonOf({"diff", traceOf("sm90_gemm", 100), traceOf("Cijk", 150)})["operator_changes"];
        QCOMPARE(changes.size(), 1U);
        QVERIFY(changes[0]["function"] == "aten::mm");
        QVERIFY(changes[0]["status"] == "slower");
    }

    void realTracesBreakDownAsTraceLensSays() {
        const Path file = sharedDataPath("traces/mi300_sglang_qwen3_8b_decode.json.gz");
        if (!exists(file))
            QSKIP("The shared traces are not here.");
        const Orders orders = stepsIn(file);
        const Breakdown& whole = orders.breakdowns.whole;
        QVERIFY(std::abs(whole.exposedOf(Work::Compute) - 9759752) < 97597);
        QVERIFY(std::abs(whole.idle - 463977015) < 4639770);
        const IdleGap& gap = orders.streams[0]->gaps[0];
        VERIFY_CONTAINS(causeText(orders.log, gap, hostWorkIn(orders.log, gap)),
                        "hipMemcpyWithStream, under aten::copy_");
    }
};

HEDDLE_SUITE(StepTest);

} // namespace
} // namespace step_tests

#include "step_test.moc"
