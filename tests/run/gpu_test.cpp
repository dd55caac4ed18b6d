#include "engine/launch/devices.h"
#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

Timing repeating(const std::vector<double>& cycle) {
    Timing timing;
    for (std::size_t i = 0; i < 30; ++i)
        timing.samplesNs.push_back(cycle[i % cycle.size()]);
    return timing;
}

/// Runs jobs on the fake GPU, through the table of the API that the test is for.
class Bench {
public:
    RunSettings settings{.device = DeviceKind::Hip};
    std::string count = "256";
    std::string grid = "4";

    RunResult run(const std::string& kernel, const std::string& other = {}, double timeLimit = 30) const {
        static const CompiledExperiment compiled =
            compileExperiment(requestForFile(dataPath("kernels/fake_gpu.hip")), {}, DeviceKind::Hip);
        const auto planOf = [&](const std::string& names) {
            CompiledExperiment plan = compiled;
            plan.experiment = {.buffers = {{"in", "f32[" + count + "]:random"}, {"out", "f32[64*" + grid + "]:zero"}},
                               .timeLimitSeconds = timeLimit};
            for (const std::string_view name : split(names, ' '))
                plan.experiment.launches.push_back(
                    launchOf(std::string(name), grid, "64", {"in", "out"}).launches.front());
            return plan;
        };
        // The fake loads any code, so the CUDA table needs no toolkit.
        Job job = makeJob(planOf(kernel), other.empty() ? std::nullopt : std::optional(planOf(other)), settings);
        QFETCH_GLOBAL(const QString, api);
        chooseDevice(job.settings, api.toStdString());
        writeFileAtomically(m_folder.path() / "log", "");
        return dispatchJob(job, {});
    }

    /// The user's kernels and the flushes, as the fake was asked to run them.
    std::vector<std::string> log() const {
        const std::string text = readFile(m_folder.path() / "log");
        const std::vector<std::string_view> lines = splitLines(text);
        return {lines.begin(), lines.end()};
    }

private:
    TemporaryFolder m_folder;
    ScopedVariable m_hip{"HEDDLE_HIP_LIBRARY", fakeGpuLibrary()};
    ScopedVariable m_cuda{"HEDDLE_CUDA_LIBRARY", fakeGpuLibrary()};
    ScopedVariable m_log{"FAKE_GPU_LOG", m_folder.path() / "log"};
};

class GpuTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase_data() {
        QTest::addColumn<QString>("api");
        QTest::newRow("hip") << "hip";
        QTest::newRow("cuda") << "cuda";
    }

    void statisticsMatchThePublishedVectors() {
        const auto describe = [](const std::vector<double>& candidate, bool changed = true) {
            const SpeedComparison speed = compareSpeed(repeating({1000}), repeating(candidate), changed);
            return fmt::format("{:.2f} {:.1f} {:.1f} {}", speed.improvementPercent + 1e-9, speed.lowPercent,
                               speed.highPercent, nameOf(speed.verdict));
        };
        QCOMPARE(describe({900}), "10.00 10.0 10.0 faster");
        QCOMPARE(describe({900}, false), "10.00 10.0 10.0 no_difference");
        QCOMPARE(describe({980}), "2.00 2.0 2.0 no_difference");
        QCOMPARE(describe({1100}), "-10.00 -10.0 -10.0 slower");
        QCOMPARE(describe({900, 950}), "7.53 6.7 8.4 faster");
        QCOMPARE(describe({800, 1250}), "0.00 -7.7 7.2 no_difference");
        VERIFY_FAILS(compareSpeed({{1}}, {{1}}, true), "at least 30 pairs");
    }

    void twoVersionsAreCheckedAndTimedInAlternatingPairs() {
        const Bench bench;
        const RunResult result = bench.run("twice", "twice_slowly");
        QVERIFY(!result.hasFinding());
        QCOMPARE(must(result.speed).verdict, SpeedVerdict::Faster);
        QCOMPARE(must(result.time).samplesNs.size(), 30U);
        QVERIFY(std::abs(must(result.time).median() - 100000) < 2000);
        QVERIFY(std::abs(must(result.against->time).median() - 200000) < 4000);
        QVERIFY(result.timingMethod.graphs);
        QVERIFY(!result.timingMethod.buffersRestored);
        QCOMPARE(must(result.gpu).name, "Fake GPU");
        QCOMPARE(must(result.gpu).multiprocessors, 20U);
        QVERIFY(!must(result.gpu).driver.empty());
        QVERIFY(result.origin.codeDigest.size() == 64);
        QVERIFY(!result.launches[0].cpuSeconds);
        QVERIFY(std::abs((must(result.roof).bytesPerSecond / 1e12) - 1) < 0.02);
        QCOMPARE(must(must(throughputOf(result.launches[0])).point).intensity, 256.0 / 2048);
        QVERIFY(!result.buffers[1].contents);

        const std::vector<std::string> log = bench.log();
        const std::size_t dispatches = result.timingMethod.dispatches;
        QVERIFY(dispatches >= 10);
        QVERIFY(dispatches <= 11);
        for (std::size_t sample = 0; sample < 60; ++sample)
            QCOMPARE(log.at(log.size() - ((60 - sample) * dispatches)),
                     (sample + 1) % 4 < 2 ? "twice_slowly" : "twice");

        const Json json = toJson(result);
        QCOMPARE(dumpJson(toJson(fromJson<RunResult>(JsonCursor(json)))), dumpJson(json));
        QCOMPARE(must(bench.run("twice_slowly", "twice").speed).verdict, SpeedVerdict::Slower);
        const SpeedComparison itself = must(bench.run("twice", "twice").speed);
        QVERIFY(itself.verdict == SpeedVerdict::NoDifference);
        QVERIFY(!itself.workChanged);
        QVERIFY(std::abs(itself.improvementPercent) < 1);
    }

    void aVersionThatWritesNothingCannotPassOnTheOthersOutput() {
        const Bench bench;
        for (const RunResult& result : {bench.run("writes_nothing", "twice"), bench.run("twice", "writes_nothing")}) {
            QCOMPARE(result.agrees(), false);
            QVERIFY(!result.time);
            QVERIFY(!result.speed);
            QCOMPARE(must(result.againstChecks.at(1).first).index, 0U);
        }
    }

    void theExecutorChecksTheGpu() {
        Bench bench;
        bench.settings.checkWithCpu = true;
        bench.settings.timed = false;
        const RunResult result = bench.run("twice");
        QVERIFY(must(result.cpuChecks).size() == 2);
        QVERIFY(!result.hasFinding());
        QVERIFY(!result.time);
        QCOMPARE(bench.log().size(), 1U);
        QVERIFY(bench.run("miscompiled").hasFinding());
    }

    void aRaceInASampledLaunchIsAFinding() {
        Bench bench;
        bench.grid = "100";
        bench.count = "6400";
        const RunResult result = bench.run("races");
        QVERIFY(must(result.launches[0].memory).sampled());
        QCOMPARE(result.faults.at(0).kind, "lds_race");
    }

    void flushingChainsAndChangingBuffers() {
        Bench bench;
        const RunResult chain = bench.run("twice accumulates");
        const std::vector<std::string> order = bench.log();
        QVERIFY(std::ranges::search_n(order, 2, "accumulates").empty());
        QVERIFY(std::abs(must(chain.time).median() - must(chain.launches[0].time).median() -
                         must(chain.launches[1].time).median()) < 5000);
        const TimingMethod inPlace = bench.run("accumulates").timingMethod;
        QVERIFY(inPlace.buffersRestored);
        QVERIFY(inPlace.dispatches == 1);
        for (const char* flaw : {"FAKE_GPU_NO_GRAPHS", "FAKE_GPU_EMPTY_GRAPHS"}) {
            const ScopedVariable old(flaw, "1");
            const RunResult plain = bench.run("twice");
            QVERIFY(!plain.timingMethod.graphs);
            QVERIFY(std::abs(must(plain.time).median() - 100000) < 2000);
        }
        bench.settings.flushCache = true;
        const RunResult flushed = bench.run("twice");
        QVERIFY(flushed.timingMethod.cacheFlushed);
        QVERIFY(flushed.timingMethod.dispatches == 1);
        QVERIFY(std::abs(must(flushed.time).median() - 100000) < 2000);
        const std::vector<std::string> log = bench.log();
        for (std::size_t i = log.size() - 60; i < log.size(); i += 2)
            QCOMPARE(log[i] + ' ' + log[i + 1], "heddle_read twice");
    }

    void eachFailureHasOneMessageAndTheNextRunWorks() {
        Bench bench;
        const RunResult faulted = bench.run("faults");
        QVERIFY(!faulted.completed);
        QVERIFY(faulted.faults.size() == 1);
        QVERIFY(!faulted.faults[0].located);
        QCOMPARE(faulted.faults[0].kind + ' ' + faulted.faults[0].kernel, "out_of_bounds faults");
        const RunResult baselines = bench.run("twice", "faults");
        QVERIFY(baselines.completed);
        QVERIFY(baselines.faults.empty());
        QVERIFY(must(baselines.gpu).memoryBytes > 0);
        QCOMPARE(baselines.against->faults.at(0).kernel, "faults");
        const RunResult hung = bench.run("twice", "hangs", 0.2);
        QCOMPARE(hung.against->faults.at(0).message.text(), "still running at the time limit of 0.2 s");
        bench.count = "70000000";
        VERIFY_FAILS(bench.run("twice"),
                     "Fake GPU has too little memory: the buffer in needs 268 MiB, and 256 of its 256 MiB are free");
        bench.count = "256";
        {
            const ScopedVariable hip("HEDDLE_HIP_LIBRARY", "libmissing.so");
            const ScopedVariable cuda("HEDDLE_CUDA_LIBRARY", "libmissing.so");
            VERIFY_FAILS(bench.run("twice"), "is not installed (libmissing.so");
        }
        {
            const ScopedVariable crash("FAKE_GPU_CRASHES", "1");
            VERIFY_FAILS(bench.run("twice"), "the runner crashed (Segmentation fault)");
        }
        {
            const ScopedVariable stuck("FAKE_GPU_STUCK", "1");
            const ScopedVariable patience("HEDDLE_SILENCE_SECONDS", "0.3");
            VERIFY_FAILS(askForGpus({}), "driver did not answer for 1 s");
            const ScopedVariable nothingHeard("HEDDLE_SILENCE_SECONDS", "1.3");
            VERIFY_FAILS(bench.run("twice"), "driver did not answer for 4 s");
        }
        QVERIFY(bench.run("twice").time);
    }

    void theRealHipRuntimeHasEveryFunction() {
        if (pathExists("/dev/kfd"))
            QSKIP("this machine has an AMD GPU");
        QCOMPARE(askForGpus({}).at(0).problem.text(), "the HIP runtime finds no AMD GPU");
    }

    void aGpuDecidesTheTarget() {
        const Bench bench;
        QCOMPARE(targetOf(requireGpu({.device = DeviceKind::Hip}, {})).name, "gfx942");
        QCOMPARE(targetOf(requireGpu({.device = DeviceKind::Cuda}, {})).name, "sm_86");
        VERIFY_FAILS(requireGpu({.device = DeviceKind::Cuda, .deviceIndex = 1}, {}),
                     "'cuda:1' cannot be used: the last GPU is cuda");
        VERIFY_FAILS(targetOf({.kind = DeviceKind::Cuda, .name = "P100", .architecture = "sm_60"}), "P100 is sm_60");
        QCOMPARE(targetOf({.kind = DeviceKind::Cuda, .architecture = "sm_121"}).name, "sm_120");
        QCOMPARE(targetOf({.kind = DeviceKind::Hip, .architecture = "gfx1032"}).name, "gfx10-3-generic");
        QVERIFY(runsOn("sm_80", "sm_89") && runsOn("sm_90a", "sm_90") && runsOn("sm_100f", "sm_103"));
        QVERIFY(!runsOn("sm_86", "sm_80") && !runsOn("sm_89", "sm_90") && !runsOn("sm_100a", "sm_103"));
    }
};

HEDDLE_SUITE(GpuTest);

} // namespace

#include "gpu_test.moc"
