#include "engine/base/strings.h"
#include "engine/kernel/guidance/adviser.h"
#include "engine/kernel/guidance/trial.h"
#include "engine/kernel/guidance/try_all.h"
#include "engine/target/performance.h"
#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

constexpr double mebi = 1 << 20;

Json launchesPredictedFor(const Path& experiment) {
    return jsonOf({"predict", experiment})["launches"];
}

bool isWithin(double share, double value, double wanted) {
    const bool isNear = std::abs((value / wanted) - 1) <= share;
    if (!isNear)
        qInfo("%g is not within %g of %g", value, share, wanted);
    return isNear;
}

class PredictionTest : public QObject {
    Q_OBJECT

    Version m_kernels;

    RunResult runOf(const Experiment& launch) const {
        return runExperiment({m_kernels.module, launch, m_kernels.code}, std::nullopt, {onlyPredicting()});
    }

    Prediction predictionOf(const Experiment& launch) const { return must(runOf(launch).launches.at(0).prediction); }

    static Experiment copyOf(std::uint64_t groups, std::uint64_t threads = 256) {
        const std::string buffer = fmt::format("f32[{}]", 4 * groups * threads);
        return launchOf("copyVectors", std::to_string(groups), std::to_string(threads), {buffer + ":random", buffer});
    }

    Trial trialOf(const Experiment& launch, SuggestionKind kind) const {
        Version version = m_kernels;
        version.experiment = launch;
        const Advice advice = adviseOn(version, launch.launches.at(0).kernel);
        const auto found = std::ranges::find(advice.suggestions, kind, &Suggestion::kind);
        if (found == advice.suggestions.end())
            fail("{} is not suggested", nameOf(kind));
        return tryEdit(version, *found, {{.predicts = true}}).trial;
    }

private slots:

    void initTestCase() { m_kernels = compileWhole(requestForFile(dataPath("kernels/timed.hip")), {}); }

    void aLargeCopyTakesItsBytesOverTheRateOfDram() {
        const Prediction copy = predictionOf(copyOf(1 << 18));
        QCOMPARE(nameOf(copy.bound), "dram");
        QVERIFY(isWithin(0.1, copy.nanoseconds, 2048 * mebi / performanceOf("mi300x").dramRate));
        // One that the caches hold moves its bytes faster, and the shortest costs little more than its launch.
        QVERIFY(predictionOf(copyOf(1 << 13)).nanoseconds < copy.nanoseconds / 32 / 1.5);
        QCOMPARE(nameOf(predictionOf(copyOf(1)).bound), "launch");
    }

    void arithmeticTakesItsInstructionsOverTheRateOfThePipes() {
        const Prediction spin = predictionOf(launchOf("spin", "304 * 64", "256", {"f32[304 * 64 * 256]", "1 << 24"}));
        QCOMPARE(nameOf(spin.bound), "vector");
        // Each SIMD runs 64 waves, and a multiply-add holds it for four cycles.
        QVERIFY(isWithin(0.1, performanceOf("mi300x").cyclesOf(spin.nanoseconds), 64 * 16 * mebi * 4));
    }

    void nestedLoopsThatHandOnAResultAreShortened() {
        const auto timeOf = [&](const char* turns) {
            return predictionOf(launchOf("nested", "304", "64", {"f32[304 * 64]", turns, "300"})).nanoseconds;
        };
        QVERIFY(isWithin(0.1, timeOf("4000000"), 100'000 * timeOf("40")));
    }

    void aLoopThatOnlyItsDataEndsIsRefusedByName() {
        const RunResult run = runOf(launchOf("chase", "1", "64", {"i32[64]:1"}));
        QVERIFY(!run.launches.at(0).prediction);
        VERIFY_CONTAINS(join(run.origin.notes, " "), "a loop whose end cannot be foreseen");
    }

    void aLongFirstOrLastWorkgroupHoldsTheLaunchUp() {
        const auto timeOf = [&](const char* grid, const char* owner) {
            return predictionOf(
                launchOf("withRemainder", grid, "256", {"f32[1 << 20]", "f32[1 << 20]", owner, "10000"}));
        };
        const double alone = timeOf("1", "0").nanoseconds;
        for (const char* owner : {"0", "(1 << 20) - 1"}) {
            const Prediction whole = timeOf("4096", owner);
            QVERIFY(isWithin(0.1, whole.nanoseconds, alone));
            VERIFY_CONTAINS(join(whole.notes, " "), "holds up the kernel");
        }
    }

    void atomicsThatBindAreNamed() {
        Version version = m_kernels;
        version.experiment = launchOf("total", "1024", "256", {"f32[1 << 18]:1", "f32[2]"});
        QCOMPARE(nameOf(adviseOn(version, "total").suggestions.at(0).kind), "heddle.contended_atomics");
    }

    void randomLaunchesAddUpAndGrowWithTheirGrids() {
        std::mt19937 random(5);
        for (int round = 0; round < 8; ++round) {
            const std::uint64_t groups = 1 + (random() % (1U << (2 + (random() % 13))));
            const std::uint64_t threads = 1 + (random() % 1024);
            const Prediction small = predictionOf(copyOf(groups, threads));
            double sum = 0;
            for (const LineTime& line : small.lines)
                sum += line.nanoseconds;
            QVERIFY(isWithin(1e-6, sum, small.nanoseconds));
            QVERIFY(small.range[0] < small.nanoseconds && small.nanoseconds < small.range[1]);
            for (const ResourceUse& use : small.resources)
                QVERIFY(use.share > 0 && use.share < 1.02);
            QVERIFY(changeBetween(small.nanoseconds, predictionOf(copyOf(3 * groups, threads)).nanoseconds) !=
                    PredictedChange::Faster);
        }
    }

    void eachEditCompilesKeepsTheOutputsAndGains() {
        const std::string image = "f32[1 << 20]";
        const std::string large = "f32[1 << 22]";
        const Experiment scale = launchOf("scale", "1 << 16", "64", {large + ":random", large, "(1 << 22) - 3"});
        for (const auto& [launch, kind, change] :
             {std::tuple(launchOf("across", "64, 64", "16, 16", {image + ":random", image, "1024"}),
                         SuggestionKind::UncoalescedAccess, "+    const int row = blockIdx.y * 16 + threadIdx.y;"),
              {launchOf("waves", "2048", "256", {image + ":random", image}), SuggestionKind::FastIntrinsics, "__sinf("},
              {launchOf("lookUp", "1024", "64", {"u32[1 << 16]:random", "u32[1 << 16]"}), SuggestionKind::ScratchArray,
               "__shared__"},
              {launchOf("columns", "1", "256", {"f32[4096]:iota", "f32[4096]"}), SuggestionKind::LdsLayout,
               "cells[lane][r ^ (lane % 32)]"},
              {scale, SuggestionKind::VectorLoads, "__builtin_assume_aligned"},
              {scale, SuggestionKind::SeveralElements, "forElement(firstElement + part * "}}) {
            const Trial trial = trialOf(launch, kind);
            VERIFY_CONTAINS(trial.patch, change);
            QVERIFY2(trial.verdict == TrialOutcome::Better && trial.outputsChecked && trial.predictedNs,
                     join(trial.reasons, " ").text().c_str());
        }
    }

    void tryAllKeepsOneEditAfterAnother() {
        Version version = m_kernels;
        version.experiment = launchOf("twoFaults", "304", "32, 32", {"f32[304 * 1024]:random", "f32[304 * 1024]"});
        const Trial all = tryAllEdits(version, "twoFaults", {{.predicts = true}}).trial;
        QVERIFY2(all.verdict == TrialOutcome::Better && all.outputsChecked, join(all.reasons, " ").text().c_str());
        VERIFY_CONTAINS(all.patch, "square[32][32 + 1]");
        VERIFY_CONTAINS(all.patch, "__sinf(");
    }

    void aSlowerKernelFailsADiff() {
        const auto diff = [](const char* before, const char* after) {
            return heddle::test::heddle({"diff", examplePath(before), examplePath(after), "--fail-on", "slower"});
        };
        const ProcessResult slower = diff("transpose.hip", "transpose_naive.hip");
        QCOMPARE(slower.code, 1);
        VERIFY_CONTAINS(slower.errors, "× as slow (predicted for");
        QCOMPARE(diff("transpose_naive.hip", "transpose.hip").code, 0);
    }

    void theShippedH100IsWhatCalibrationMeasured() {
        const Json measured = jsonOf({"calibrate", dataPath("timing/h100_calibration.json")});
        const Json shipped = toJson(performanceOf("h100-sxm"));
        for (const auto& [key, value] : measured.items())
            if (value.is_number() && value != 0 && key != "error_factor")
                QVERIFY2(isWithin(0.01, shipped[key], value), key.c_str());
        VERIFY_CONTAINS(refusalOf({"calibrate", dataPath("formats/run-result-1-gpu.json")}), "run-result-1-gpu.json");
    }

    void aGpusFileIsUsedAndABadOneRefused() {
        const TemporaryFolder folder;
        Json gpu = parseJson(readFile(dataPath("formats/gpu-1.json")));
        const auto command = [&] {
            return std::vector<std::string>{"predict", dataPath("kernels/timed.hip"),
                                            "-k",      "copyVectors",
                                            "--grid",  "262144",
                                            "--block", "256",
                                            "--arg",   "f32[1 << 28]",
                                            "--arg",   "f32[1 << 28]",
                                            "--gpu",   put(folder, "gpu.json", dumpJson(gpu))};
        };
        gpu["target"] = "gfx942";
        gpu["dram_rate"] = 500;
        QVERIFY(isWithin(0.1, jsonOf(command())["launches"][0]["predicted_ns"], 2048 * mebi / 500));
        gpu["dram_rate"] = -1;
        VERIFY_CONTAINS(refusalOf(command()), "/dram_rate must be from");
    }

    void theKernelsSetAsideMatchAnH100() {
        REQUIRE_NVDISASM();
        const Json measured = parseJson(readFile(dataPath("timing/h100_times.json")))["held_out"];
        std::vector<double> errors;
        int outliers = 0;
        int pairs = 0;
        int rightPairs = 0;
        for (const auto& [family, times] : measured.items()) {
            const Json launches = launchesPredictedFor(dataPath("timing/held_out/" + family + ".toml"));
            for (std::size_t i = 0; i < times.size(); ++i) {
                const double ratio = launches.at(i)["predicted_ns"].get<double>() / times[i].get<double>();
                errors.push_back(std::abs(ratio - 1));
                outliers += ratio < 0.5 || ratio > 2 ? 1 : 0;
                for (std::size_t slower = 0; slower < times.size(); ++slower) {
                    const bool isPair = times[slower].get<double>() >= 1.15 * times[i].get<double>();
                    pairs += isPair ? 1 : 0;
                    rightPairs += isPair && launches.at(slower)["predicted_ns"] > launches[i]["predicted_ns"] ? 1 : 0;
                }
            }
        }
        std::ranges::sort(errors);
        QVERIFY(errors.size() >= 60);
        QVERIFY(isWithin(0.25, errors[errors.size() / 2], must(performanceOf("h100-sxm").medianError)));
        QVERIFY(outliers <= std::ssize(errors) / 10);
        QVERIFY(rightPairs >= 0.92 * pairs);
    }
};

HEDDLE_SUITE(PredictionTest);

} // namespace

#include "prediction_test.moc"
