#include "engine/base/progress.h"
#include "engine/kernel/version/variants.h"
#include "engine/launch/experiment/experiment_file.h"
#include "engine/target/vendor_words.h"
#include "tests/support/support.h"

#include <random>

namespace {

using namespace heddle;
using namespace heddle::test;

Version wholeVersion(const std::string& text, const Experiment& experiment = {}) {
    return compileWhole(requestFor(text), experiment);
}

std::string firstLineOfText(const ProcessResult& result) {
    return result.output.substr(0, result.output.find('\n'));
}

/// A kernel whose 4,096 workgroups are too slow for a glance. `result` is what each thread stores.
std::string slowKernel(const std::string& result) {
    return fmt::format("__global__ void k(const float* in, float* out) {{\n int i = blockIdx.x * 64 + threadIdx.x;\n "
                       "float x = in[i];\n"
                       " for (int j = 0; j < 600; ++j) x = x * 0.5f + 1;\n {};\n}}\n",
                       result);
}

/// The verdict on a version, and what it rests on: samples, guessed launches and progress.
class VerdictTest : public QObject {
    Q_OBJECT

private slots:

    void diffAndRunOpenWithTheSameSentence() {
        const TemporaryFolder folder;
        const std::string plain = readFile(examplePath("transpose.hip"));
        const auto experimentOf = [&](const std::string& name, const char* from, const char* to) {
            put(folder, name + ".hip", QByteArray::fromStdString(plain).replace(from, to).toStdString());
            return put(
                folder, name + ".toml",
                fmt::format("source = '{}.hip'\n[[launch]]\nkernel = 'transpose'\ngrid = [4, 4]\nblock = [32, 8]\n"
                            "args = ['f32[16384]:iota', 'f32[16384]', 128]\n",
                            name));
        };
        const Path before = experimentOf("plain", "TILE", "TILE");
        const Path padded = experimentOf("padded", "tile[TILE][TILE];", "tile[TILE][TILE + 1];");
        const std::string sentence = firstLineOfText(heddle::test::heddle({"diff", before, padded}));
        VERIFY_CONTAINS(sentence, "Outputs agree. ");
        VERIFY_CONTAINS(sentence, "× as fast; 16× fewer LDS passes (the bank conflict in tile is gone)");
        VERIFY_CONTAINS(sentence, "predicted for Instinct MI300X, not validated).");
        QCOMPARE(firstLineOfText(heddle::test::heddle({"run", padded, "--against", before})), sentence);
        VERIFY_CONTAINS(firstLineOfText(heddle::test::heddle({"diff", before, padded, "--no-run"})),
                        "Outputs not checked");

        // Reading along rows has no conflict either, but transposes nothing.
        const ProcessResult wrong =
            heddle::test::heddle({"diff", before, experimentOf("wrong", "tile[tx][ty + row]", "tile[ty + row][tx]"),
                                  "-o", folder.path() / "saved.json"});
        VERIFY_CONTAINS(firstLineOfText(wrong), "Outputs differ: out[1] is 1 and not 128");
        QVERIFY(!contains(wrong.output, "better"));
        QCOMPARE(firstLineOfText(heddle::test::heddle({"diff", folder.path() / "saved.json"})), firstLineOfText(wrong));
    }

    void uniformInputsAndOutdatedCapturesGetACaution() {
        const auto cautionsOn = [](const char* comment, const char* input, const char* width, const char* index) {
            const auto source = [](const char* constant, const char* subscript) {
                return fmt::format("const int width = {};\n__global__ void k(const float* in, float* out) {{ "
                                   "out[threadIdx.x] = in[{}]; }}",
                                   constant, subscript);
            };
            Experiment launch = launchOf("k", "1", "64", {input, "f32[64]:zero"});
            launch.comment = comment;
            const Glance glance = glanceAt(
                {wholeVersion(source(width, index), launch), "k", wholeVersion(source("64", "threadIdx.x"), launch)},
                false, {});
            return join(verdictOf(nullptr, glance.run.get()).cautions, " ").text();
        };
        const char* captured = "# Captured from a run of the whole program.\n";
        VERIFY_CONTAINS(cautionsOn("", "f32[64]:zero", "64", "0"), "all elements of in are equal");
        VERIFY_CONTAINS(cautionsOn(captured, "f32[64]:random", "128", "threadIdx.x"), "Run the program again");
        QCOMPARE(cautionsOn("", "f32[64]:random", "128", "threadIdx.x"), "");
        QCOMPARE(cautionsOn(captured, "f32[64]:random", "64 /* lanes */", "threadIdx.x % width"), "");
    }

    void aSampleFindsWhatDiffersAndSaysThatItIsOne() {
        const Experiment launch = launchOf("k", "4096", "64", {"f32[262144]:random", "f32[262144]:zero"});
        const Version baseline = wholeVersion(slowKernel("out[i] = x"), launch);
        const auto verdictOn = [&](const std::string& result) {
            const Glance glance = glanceAt({wholeVersion(slowKernel(result), launch), "k", baseline}, false, {});
            return verdictOf(nullptr, glance.run.get(), glance.whyNoRun);
        };
        const Verdict same = verdictOn("out[i] = x + 0 * in[0]");
        QCOMPARE(same.outputs.text(), "Outputs agree on a sample");
        VERIFY_CONTAINS(same.detail, " of 4096 workgroups ran");
        QCOMPARE(verdictOn("out[i] = x + (threadIdx.x == 5)").outputs.text(), "Outputs differ");
        QCOMPARE(verdictOn("if (threadIdx.x < 63) out[i] = x").outputs.text(), "Outputs differ");
        QCOMPARE(verdictOn("out[i + 1] = x").outputs.text(), "Fault at line 5");
    }

    void aGuessedLaunchRunsWithNoFault_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("gridAxes");
        QTest::newRow("vectors")
            << "(const float* in, float* out, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x;"
               "if (i < n) out[i] = in[4 * i] + in[4 * i + 3]; }"
            << 1;
        QTest::newRow("a stencil")
            << "(const float* in, float* out, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x;"
               "if (i < n) out[i] = in[i - 1] + in[i + 1]; }"
            << 1;
        QTest::newRow("dynamic LDS")
            << "(const float* in, float* out) { extern __shared__ float s[]; int t = threadIdx.x; s[t] = in[t];"
               "__syncthreads(); out[blockIdx.x * blockDim.x + t] = s[t ^ 1]; }"
            << 1;
        QTest::newRow("tiles") << "(const float* in, float* out, int m, int n) { int r = blockIdx.y * 32 + threadIdx.x "
                                  "/ 32, c = blockIdx.x * 32 + threadIdx.x % 32;"
                                  "out[r * n + c] = in[c * m + r]; }"
                               << 2;
    }

    void aGuessedLaunchRunsWithNoFault() {
        QFETCH(const QString, code);
        QFETCH(const int, gridAxes);
        const Pairing fitted = withLaunches({wholeVersion("__global__ void k" + code.toStdString()), "k"}, {});
        QVERIFY(fitted.isGuess);

        const RunResult whole = run(fitted.current.module, fitted.current.experiment);
        QVERIFY2(whole.faults.empty(), whole.faults.empty() ? "" : whole.faults.front().message.text().c_str());
        QVERIFY(whole.buffer("out").written);
        QCOMPARE(std::ranges::count_if(whole.launches.at(0).grid, [](std::uint32_t blocks) { return blocks > 1; }),
                 gridAxes);
    }

    void variantsRunOnEqualInputsAndTakeParametersByName() {
        const std::string head =
            "(const float* in, float* out, int rows) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < rows) ";
        const Version version = wholeVersion(
            fmt::format("__global__ void scale1{0} out[i] = 2 * in[i]; }}\n__global__ void scale2{0} out[i] = in[i] + "
                        "in[i]; }}\n"
                        "__global__ void scale3{0} out[i] = in[i]; }}\n__global__ void other(int* p) {{}}\n",
                        head),
            {.parameters = {{"ROWS", "100"}}});
        const VariantTable table = tabulateVariants(version, "scale2", {}, {});
        QCOMPARE(table.rows.size(), 3U);
        QCOMPARE(table.version.experiment.launches.at(0).arguments.at(2).text, "ROWS");
        QVERIFY(table.rows[1].verdict.correctness == Correctness::Agrees);
        QVERIFY(!table.rows[2].verdict.allowsBetter());
    }

    void onlyALimitThatTheUserGaveStopsARunThatAdvances() {
        const Version version =
            wholeVersion(slowKernel("out[i] = x"), launchOf("k", "8192", "64", {"f32[524288]", "f32[524288]"}));
        Job job = Pairing{version, "k"}.job({.profiledWorkgroups = 0}, {});
        QVERIFY(!job.timeLimit.isHard);
        job.timeLimit.seconds = 0.1;
        std::vector<double> shares;
        QVERIFY(dispatchJob(job, {}, {}, [&](double share) { shares.push_back(share); }).completed);
        QVERIFY(std::ranges::is_sorted(shares));
        job.timeLimit = {0.01, true};
        QCOMPARE(dispatchJob(job, {}).faults.at(0).kind, fault_kind::timeout);
    }

    void theTimeLeftFollowsThePace() {
        const Pace::Clock::time_point start = Pace::Clock::now();
        Pace pace;
        pace.note(0.1, start);
        QCOMPARE(pace.describe().text(), "10%");
        pace.note(0.25, start + std::chrono::milliseconds(2900));
        QCOMPARE(pace.describe().text(), "25%, about 15 s left");
    }

    void nvidiasWordsReplaceOnlyHeddlesOwn() {
        QCOMPARE(
            inTerms("LDS bytes limit the waves per SIMD of a workgroup, not of a wavelet.", nvidiaTerms.text(), true),
            "Shared-memory bytes limit the warps per scheduler of a block, not of a wavelet.");
        const TemporaryFolder folder;
        const Path source = put(folder, "k.cu",
                                "__global__ void wave(float* p) { __shared__ float LDS[1024]; LDS[32 * threadIdx.x] = "
                                "1; __syncthreads(); *p = LDS[0]; }\n");
        const std::string text = heddle::test::heddle({"run", source, "--target", "sm_90", "--grid", "1", "--block",
                                                       "32", "--arg", "f32[1]"})
                                     .output;
        VERIFY_CONTAINS(text, "sm_90 (H100");
        VERIFY_CONTAINS(text, "wave");
        VERIFY_CONTAINS(text, " LDS ");
        QVERIFY(!contains(text, "LDS passes"));
    }
};

HEDDLE_SUITE(VerdictTest);

} // namespace

#include "verdict_test.moc"
