#include "engine/run/data/npy.h"
#include "engine/studies/plan/graph/size.h"
#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

Path traceCase(const char* name) {
    return dataPath("faults/traces") / name;
}

Json ordersIn(const char* name) {
    return jsonOf({"order", traceCase(name)});
}

/// The total time of the events of a table with these rows, in milliseconds.
double millisecondsIn(const std::string& table) {
    const TemporaryFolder folder;
    const Json orders = jsonOf({"order", put(folder, "log.csv", table)});
    return orders["trace_count"] == 1 && orders["activities"].size() == 1
               ? orders["activities"][0]["total_ns"].get<double>() / 1e6
               : -1;
}

/// Traces, logs, models and matrices whose right results are easy to miss.
class StudyAnswersTest : public QObject {
    Q_OBJECT

private slots:

    void halvesOutOfOrderAreWarnedOf() {
        const TemporaryFolder folder;
        const Path trace = put(folder, "t.json", R"({"traceEvents": [{"ph": "E", "pid": 0, "tid": 7, "ts": 300},
    {"ph": "B", "cat": "kernel", "name": "a", "pid": 0, "tid": 7, "ts": 0},
    {"ph": "X", "cat": "kernel", "name": "c", "pid": 0, "tid": 7, "ts": 300, "dur": 50}]})");
        VERIFY_CONTAINS(jsonOf({"order", trace})["warnings"].dump(), "not in order of time");
    }

    void aKernelIsSlowerByItsTotalTime() {
        const Json change =
            jsonOf({"diff", traceCase("diff_before.json"), traceCase("diff_after.json"), "--fail-on", "slower"},
                   1)["changes"][0];
        QCOMPARE(change["function"], "copy");
        QCOMPARE(change["status"], "slower");
        const TemporaryFolder folder;
        const std::string one = "case,activity,start_ms,duration_ms\n1,a,0,5\n";
        QCOMPARE(jsonOf({"diff", put(folder, "1.csv", one),
                         put(folder, "2.csv", one + "2,a,0,5\n")})["changes"][0]["status"],
                 "same");
    }

    void splittingMakesNoIdleTime() {
        QCOMPARE(jsonOf({"order", traceCase("split_idle.json"), "--split", "step"})["traces"][1]["idle_ns"], 0);
        QVERIFY(!contains(jsonOf({"analyze", traceCase("split_idle.json"), "--split", "step"}).dump(), "(idle)"));
    }

    void withoutItsWaitsATraceHasNoSlack() {
        const Json declared = ordersIn("slack_serial.json")["traces"][0]["declared"];
        QCOMPARE(declared["waits_missing"], true);
        QVERIFY(declared["slack_ns"].is_null());
    }

    void eachDeviceOfEachProcessIsATrace() {
        QCOMPARE(ordersIn("two_ranks_one_file.json")["trace_count"], 2);
        QCOMPARE(ordersIn("nsys_cuda_gpu_trace.csv")["streams"].dump(),
                 R"json(["Card (0), stream 7","Card (1), stream 17"])json");
    }

    void timesThatCannotBeTrueAreFlaggedAndCut() {
        const Json orders = ordersIn("duration_overrun.json");
        QCOMPARE(orders["overruns"]["event"].dump(), "[0,1,2,3,4]");
        QCOMPARE(orders["traces"][0]["declared"]["critical_path_ns"], 850000);
        const TemporaryFolder folder;
        QCOMPARE(jsonOf({"order", put(folder, "saved.json", dumpJson(orders))})["overruns"], orders["overruns"]);
        VERIFY_CONTAINS(jsonOf({"analyze", traceCase("duration_overrun.json")}).dump(), "Busy for 850 µs");
    }

    void aBeginningAndItsEndAreOneEvent() {
        const Json trace = ordersIn("begin_end.json")["traces"][0];
        QCOMPARE(trace["event_count"], 3);
        QCOMPARE(trace["idle_ns"], 0);
    }

    void xesMayAbortClassifyAndLeaveOutTimes() {
        QCOMPARE(ordersIn("aborted.xes")["activities"][0]["longest_ns"], 60'000'000'000);
        QCOMPARE(ordersIn("classifier.xes")["names"].dump(), R"(["cut","sew"])");
        const Json untimed = ordersIn("untimed.xes");
        QCOMPARE(untimed["events"]["name"].dump(), "[0,1]");
        QCOMPARE(untimed["traces"][0]["total_order"], true);
    }

    void aLogReadsAsPeopleMeanIt() {
        const Json orders = ordersIn("total_row.csv");
        QCOMPARE(orders["event_count"], 2);
        VERIFY_CONTAINS(orders["warnings"].dump(), "Line 4 is a row of totals");
        const std::string header = "case,activity,start_ms,duration_ms\n";
        QCOMPARE(millisecondsIn(header + "c,a,0 ms,\"1,250.5\"\nc,a,2 s,500 µs\n"), 1251.0);
        QCOMPARE(millisecondsIn(header + "c 1,a,0,\"1,250\"\nc\u00A01,a\u00A0,0,0.5\nc 1,a,0,1\u00A0000\n"), 2250.5);
        QCOMPARE(millisecondsIn("case;activity;start_ms;duration_ms\nc;a;0;1.250\nc;a;0;0,5\n;Summe;;9\n"), 1250.5);
    }

    void aGapThatIsOneCallOfTheHostNamesIt() {
        const TemporaryFolder folder;
        const Path trace = put(folder, "t.json", R"({"traceEvents": [
            {"ph": "X", "cat": "kernel", "name": "a", "pid": 0, "tid": 1, "ts": 0, "dur": 5, "args": {"correlation": 1}},
            {"ph": "X", "cat": "cuda_runtime", "name": "hipLaunchKernel", "pid": 9, "tid": 9, "ts": 1, "dur": 2, "args": {"correlation": 2}},
            {"ph": "X", "cat": "cuda_runtime", "name": "hipMemcpyWithStream", "pid": 9, "tid": 9, "ts": 20, "dur": 9000, "args": {"correlation": 3}},
            {"ph": "X", "cat": "kernel", "name": "b", "pid": 0, "tid": 1, "ts": 9000, "dur": 5, "args": {"correlation": 2}}]})");
        QCOMPARE(jsonOf({"order", trace})["traces"][0]["declared"]["idle_gaps"][0]["host_call"], "hipMemcpyWithStream");
        const Path real = sharedDataPath("traces/mi300_sglang_qwen3_8b_decode.json.gz");
        for (const Path& each : {trace, std::filesystem::exists(real) ? real : trace})
            VERIFY_CONTAINS(jsonOf({"analyze", each}).dump(), " ms in hipMemcpyWithStream");
    }

    void oneJsonValueOverTheLimitIsRefused() {
        const TemporaryFolder folder;
        VERIFY_CONTAINS(
            refusalOf({"order", put(folder, "t.json",
                                    R"({"traceEvents": [{"name": ")" + std::string(70 * MiB, 'x') + R"("}]})")}),
            "limit of 64 MiB");
    }

    /// The sizes are those of onnxruntime's outputs.
    void modelsGetTheShapesThatTheyRunWith() {
        for (const auto& [name, bytes] : std::map<std::string, int>{{"overloads", 1024 * 256 * 4},
                                                                    {"open_if", 2048},
                                                                    {"if_after_cast", 2048},
                                                                    {"resize_half", 3 * 32 * 32 * 4},
                                                                    {"multi_head", 2048},
                                                                    {"split_to_sequence", 1024},
                                                                    {"resize_scale", 70 * 70 * 4}}) {
            std::vector<std::string> command{"plan", dataPath("faults/models") / (name + ".onnx")};
            if (name == "resize_scale")
                command.insert(command.end(), {"--bind", "side=100"});
            const Json plan = jsonOf(command);
            QVERIFY2(plan["arena_bytes"].is_number(), name.c_str());
            QCOMPARE(plan["buffers"].back()["size"], bytes);
        }
    }

    void aScaledSizeIsTheSameWhetherFixedOrBound() {
        std::mt19937 random(5);
        for (int round = 0; round < 2000; ++round) {
            const float scale = static_cast<float>(1 + (random() % 400)) / 100;
            const auto side = static_cast<std::int64_t>(1 + (random() % 3000));
            const plan::Size size = plan::parseSize(scaled(plan::Size::symbol("n"), scale).text());
            QCOMPARE(size.evaluate({{"n", side}}), static_cast<std::int64_t>(static_cast<float>(side) * scale));
        }
    }

    void aPlanSaysWhatItLeavesOut() {
        VERIFY_CONTAINS(heddle::test::heddle({"plan", dataPath("faults/models/one_gib_weight.onnx"), "--bind",
                                              "batch=1", "--capacity", "1MiB"})
                            .output,
                        "the weights need 1.00 GiB more");
        const Path bert = sharedDataPath("onnx/bert_base_opset20.onnx");
        if (!std::filesystem::exists(bert))
            QSKIP("The real models are not beside this checkout.");
        VERIFY_CONTAINS(jsonOf({"analyze", bert, "--bind", "batch=1", "--bind", "sequence=896"}).dump(),
                        "cannot run at these sizes");
    }

    void bfloatArraysAndArchivedMatricesAreRead() {
        QVERIFY(readNpy(dataPath("faults/models/bf16.npy")).type == ElementType::Bf16);
        const TemporaryFolder folder;
        std::filesystem::create_directory(folder.path() / "m");
        put(folder, "m/m_b.mtx", "%%MatrixMarket matrix array real general\n1 1\n1\n");
        put(folder, "m/m.mtx", "%%MatrixMarket matrix coordinate real general\n7 9 2\n1 1 1\n7 9 2\n");
        const Path archive = folder.path() / "m.tar.gz";
        outputOf({"tar", "-C", folder.path(), "-czf", archive, "m/m_b.mtx", "m/m.mtx"});
        VERIFY_CONTAINS(jsonOf({"analyze", archive, "--goal", "memory"}).dump(), "7 × 9, real, with 2 non-zeros");
    }
};

HEDDLE_SUITE(StudyAnswersTest);

} // namespace

#include "study_answers_test.moc"
