#include "engine/analysis/findings.h"
#include "tests/app/window_driver.h"

namespace {

using namespace heddle;
using namespace heddle::test;

/// The events follow each other with no gaps. Each time is in microseconds.
Path traceOf(const TemporaryFolder& folder, const std::vector<std::pair<std::string, int>>& kernels,
             const std::string& name = "trace.json") {
    Json events = Json::array();
    int now = 0;
    for (const auto& [kernel, time] : kernels)
        events.push_back(
            {{"ph", "X"}, {"cat", "kernel"}, {"name", kernel}, {"ts", std::exchange(now, now + time)}, {"dur", time}});
    return put(folder, name, events.dump());
}

Path bandOf(const TemporaryFolder& folder) {
    std::string text = "%%MatrixMarket matrix coordinate real symmetric\n100 100 199\n1 1 2\n";
    for (int row = 2; row <= 100; ++row)
        text += fmt::format("{0} {0} 2\n{0} {1} -1\n", row, row - 1);
    return put(folder, "band.mtx", text);
}

Path twinKernels(const TemporaryFolder& folder) {
    return put(folder, "twins.hip",
               "#include <hip/hip_runtime.h>\n__global__ void cold(float* a) { a[threadIdx.x] = a[threadIdx.x] * 0.1 + "
               "0.3; }\n"
               "__global__ void hot(float* a) { a[threadIdx.x] = a[threadIdx.x] * 0.1 + 0.3; }\n");
}

class AnalysingTest : public QObject {
    Q_OBJECT

private slots:

    void statisticsAreThoseOfTheSamples() {
        const analysis::Statistics figures = analysis::statisticsOf({{8, 10, 10, 12, 20}});
        QVERIFY(figures.count == 5);
        QVERIFY(figures.median == 10);
        QVERIFY(std::abs(figures.p95 - 18.4) < 1e-9);
        QVERIFY(std::abs(must(figures.deviation) - 4.690) < 1e-3);
        QVERIFY(!analysis::statisticsOf({{8}}).deviation);
    }

    void aBoundNeedsEvidence() {
        const auto boundOf = [](std::optional<double> memory, std::optional<double> arithmetic) {
            analysis::Operation operation{.bandwidthShare = memory, .arithmeticShare = arithmetic};
            judgeBound(operation);
            return std::string(operation.bound ? nameOf(*operation.bound) : "unknown");
        };
        QCOMPARE(join({boundOf(0.8, 0.1), boundOf(0.2, 0.7), boundOf(0.2, 0.1), boundOf({}, {})}, " "),
                 "memory arithmetic latency unknown");
    }

    void adviceIsWeightedByTheTrace() {
        const TemporaryFolder folder;
        const Json json = jsonOf({"analyze", twinKernels(folder),
                                  traceOf(folder, {{"cold(float*)", 10}, {"hot(float*)", 45}, {"hot(float*)", 45}})});
        const Json& top = json["top_recommendations"];
        VERIFY_CONTAINS(top[0]["title"].get<std::string>(), "in hot");
        QVERIFY(top[0]["impact"]["label"] == "estimated");
        QVERIFY(top[0]["can_try"] == true);
        QCOMPARE(top[0]["impact"]["saved_ns"].get<double>(), 9 * top[1]["impact"]["saved_ns"].get<double>());
        QVERIFY(json["bottlenecks"][0]["share"] == 0.9);
        QVERIFY(json["bottlenecks"][0]["bound"].is_null());
        QVERIFY(json["priorities"][0]["ranks"] == Json::array({1}));
    }

    void theTextNamesNoMachineThatNothingRanOn() {
        const TemporaryFolder folder;
        const std::string text = test::heddle({"analyze", traceOf(folder, {{"k", 10}})}).output;
        VERIFY_CONTAINS(text, "Operations.");
        QVERIFY(!contains(text, "Machines."));
        VERIFY_CONTAINS(test::heddle({"analyze", bandOf(folder)}).output, "Machines.");
    }

    void communicationComesFirstAndMemoryLast() {
        const TemporaryFolder folder;
        const Json all = jsonOf({"analyze", dataPath("models/gpt2.onnx"), threeRanks(folder) / "0.json", "--bind",
                                 "batch=64,sequence=512"})["all_recommendations"];
        VERIFY_CONTAINS(all.front().dump(), "Hide communication behind compute");
        VERIFY_CONTAINS(all.back().dump(), "in one arena");
    }

    void aMixSavesAndOpensAgainWhole() {
        const TemporaryFolder folder;
        const Json json =
            jsonOf({"analyze", bandOf(folder), dataPath("traces/two_streams.json"),
                    dataPath("formats/plan-1-chain.json"), dataPath("formats/run-result-1-gpu.json"),
                    dataPath("formats/run-result-1.json"), "--goal", "memory", "-o", folder.path() / "a.json"});
        const Json& matrix = json["memory_analyses"][0];
        QVERIFY(matrix["nnz"] == 298);
        QVERIFY(matrix["formats"][1]["bytes"] == (298 * 12) + 404);
        QVERIFY(matrix["best_for_memory"] == "dia");
        QVERIFY(json["system_capabilities"]["cpu"]["measured"]["bytes_per_second"] > 0);
        QVERIFY(json["system_capabilities"]["devices"].size() == 1);
        for (const char* title : {"Store band.mtx as DIA", "Keep the host ahead of the device"})
            VERIFY_CONTAINS(json["all_recommendations"].dump(), title);
        // The executor's run has no time to show.
        QVERIFY(std::ranges::none_of(json["performance_report"]["operations"],
                                     [](const Json& each) { return each["evidence"]["source"] == 4; }));
        QVERIFY(jsonOf({"analyze", folder.path() / "a.json"}) == json);
    }

    void namesStayTextInEveryExport() {
        const TemporaryFolder folder;
        const Path trace = traceOf(folder, {{"<script>alert(1)</script>", 9}, {"=cmd()", 8}, {"a|b [x](y) @all", 7}});
        for (std::vector<std::string> command : {std::vector<std::string>{"analyze", trace},
                                                 {"diff", trace, traceOf(folder, {{"=cmd()", 9}}, "other.json")}}) {
            for (const char* name : {"a.html", "a.csv", "a.md"})
                command.insert(command.end(), {"--export", folder.path() / name});
            jsonOf(command);
            const std::string page = readFile(folder.path() / "a.html");
            QVERIFY(!contains(page, "<script"));
            QVERIFY(contains(page, "&#60;script&#62;"));
            QVERIFY(contains(page, "<svg"));
            VERIFY_CONTAINS(readFile(folder.path() / "a.csv"), ",\"'=cmd()\"");
            VERIFY_CONTAINS(readFile(folder.path() / "a.md"), "a\\|b \\[x\\](y) @&#8288;all");
            QVERIFY(!contains(readFile(folder.path() / "a.md"), "<script"));
        }
    }

    void aMatrixIsTimedAndOpensItsKernel() {
        const TemporaryFolder folder;
        Driver driver;
        driver.open(bandOf(folder));
        VERIFY_CONTAINS(driver.table("formatSizes"), "DIA|2.36 KiB|");
        VERIFY_CONTAINS(driver.table("formatTimes"), "agrees with Eigen");
        driver.find<QAction>("spmv_dia").trigger();
        driver.settle();
        driver.press(Qt::Key_F5);
        QVERIFY(driver.pane().document().runResult()->expectations.at(0).agrees());
    }

    void theOverviewLeadsToTheEvidenceAndToATrial() {
        const TemporaryFolder folder;
        Driver driver;
        driver.open(twinKernels(folder));
        driver.open(traceOf(folder, {{"cold(float*)", 10}, {"hot(float*)", 90}}));
        driver.press(Qt::Key_F10);
        VERIFY_CONTAINS(driver.table("recommendations").substr(0, 80), "in hot|");
        driver.click("Try");
        QCOMPARE(driver.pane().document().view()->selected.name, "hot");
        Driver::waitFor([&] { return driver.pane().document().preview() != nullptr; });
        driver.press(Qt::Key_F10);
        driver.withFile(folder.path() / "saved.json", "save");
        const std::string ranked = driver.table("recommendations");
        Driver other;
        other.open(folder.path() / "saved.json");
        QCOMPARE(other.table("recommendations"), ranked);
    }

    void theOverviewNamesAFileThatFailed() {
        const TemporaryFolder folder;
        Driver driver;
        driver.open(put(folder, "bad.mtx", "%%MatrixMarket matrix coordinate real general\n1 1 1\n2 2 1\n"));
        driver.press(Qt::Key_F10);
        VERIFY_CONTAINS(driver.table("analysedFiles"), "bad.mtx|This file has no results");
    }
};

HEDDLE_SUITE(AnalysingTest);

} // namespace

#include "analysing_test.moc"
#include "tests/support/trace_writer.h"
