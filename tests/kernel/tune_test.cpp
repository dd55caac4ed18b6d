#include "engine/kernel/tune/search.h"
#include "engine/kernel/tune/sweep_format.h"
#include "engine/kernel/tune/tuner.h"
#include "engine/kernel/tune/tuning_text.h"
#include "engine/launch/experiment/experiment_file.h"
#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

constexpr std::string_view variants = R"(#include <hip/hip_runtime.h>
    static_assert(WAY != 3, "there is no third way");
    __global__ void __launch_bounds__(128) k(const float* in, float* out) {
        const int i = blockIdx.x * blockDim.x + threadIdx.x;
        const int at = WAY == 1 ? i % 16 * 16 + i / 16 : i;
        out[at] = in[at] * (WAY == 4 ? 3 : 2);
    })";

Path experimentIn(const TemporaryFolder& folder, const std::string& tuning, const std::string& kernel = "k") {
    put(folder, "k.hip", kernel == "k" ? std::string(variants) : readFile(dataPath("kernels/fake_gpu.hip")));
    return put(
        folder, "k.toml",
        fmt::format(
            "source = 'k.hip'\n[compile]\ndefines = ['WAY=${{WAY}}']\n[parameters]\nWAY = 1\nB = 64\n[[launch]]\n"
            "kernel = '{}'\ngrid = '256 / B'\nblock = 'B'\nargs = ['f32[256]:iota', 'f32[256]']\n{}",
            kernel, tuning));
}

std::string statusesOf(const Json& sweep) {
    std::string text;
    for (const Json& each : sweep["candidates"])
        text += each["status"].get<std::string>() + ' ';
    return text;
}

Experiment spaceOf(std::size_t axes, int values, const std::string& constraint) {
    Experiment experiment{.launches = {{.kernel = "k"}}};
    std::string text = constraint;
    for (std::size_t axis = 0; axis < axes; ++axis) {
        text += fmt::format("\nP{} = 0", axis);
        for (int value = 1; value < values; ++value)
            text += fmt::format(", {}", value);
        experiment.launches.front().grid += fmt::format(" + P{}", axis);
    }
    return withTuningText(experiment, text);
}

class TuneTest : public QObject {
    Q_OBJECT

private slots:

    void everyFateOfACandidateIsARow() {
        const TemporaryFolder folder;
        const Path saved = folder.path() / "sweep.json";
        const Json sweep = jsonOf(
            {"tune",
             experimentIn(
                 folder,
                 "[tune]\nconstraints = ['B == 64 || WAY < 1']\n[tune.values]\nWAY = [0, 1, 2, 3, 4]\nB = [64, 256]"),
             "-o", saved});
        QCOMPARE(statusesOf(sweep), "checked checked cannot_launch duplicate failed wrong ");
        VERIFY_CONTAINS(sweep["candidates"][4]["problem"].get<std::string>(), "there is no third way");
        QVERIFY(sweep["candidates"][3]["duplicate_of"] == 1);
        QVERIFY(sweep["timed"] == false);
        QVERIFY(sweep["best"]["time_ns"].is_null());
        QVERIFY(sweep["best"]["parameters"] == Json({{"WAY", 0}, {"B", 64}}));
        QVERIFY(sweep["candidates"][0]["best_trade_off"] == false);
        QVERIFY(jsonOf({"tune", saved}) == sweep);
        VERIFY_CONTAINS(heddle::test::heddle({"tune", saved}).output, "Untimed");
    }

    void jobsSpreadOverALauncherAndTheWinnerIsConfirmedAlone() {
        const TemporaryFolder folder;
        const ScopedVariable gpu("HEDDLE_HIP_LIBRARY", fakeGpuLibrary());
        const Path log = folder.path() / "log";
        // Each of the three candidates waits until all are under way.
        const Path launcher = putScript(folder, "queue",
                                        fmt::format("printf '(' >> {0}; case $(cat {0}) in '()('|'()((') until grep -q "
                                                    "'(((' {0}; do sleep 0.05; done;; esac\n\"$@\"; printf ')' >> {0}",
                                                    log.native()));
        const Path file = experimentIn(folder, "[tune.values]\nB = [32, 64, 128, 256]", "twice_best_at_128");
        const Json sweep =
            jsonOf({"tune", file, "--device", "hip", "-t", "gfx942", "--launcher", launcher, "--jobs", "3"});
        QCOMPARE(readFile(log), "()((()))()");
        QVERIFY(sweep["timed"] == true);
        QVERIFY(sweep["best"]["parameters"]["B"] == 128);
        QVERIFY(sweep["best"]["confirmation"]["verdict"] == "faster");
        VERIFY_CONTAINS(refusalOf({"tune", file, "--device", "hip", "--jobs", "2"}), "would spoil each other's times");
        QVERIFY(jsonOf({"tune", file, "--device", "hip", "--set", "B=128"})["best"]["index"] == 0);
    }

    void anInterruptedSweepResumes() {
        const TemporaryFolder folder;
        const Path file = experimentIn(folder, "[tune.values]\nB = [8, 16, 32, 64, 128]");
        const Experiment experiment = parseExperiment(readFile(file), file);
        const SourceFile source{folder.path() / "k.hip", std::string(variants)};
        const auto interrupted = [&] {
            const auto giveUp = [](const Sweep& soFar, std::size_t) {
                if (std::ranges::count(soFar.candidates, CandidateStatus::Checked, &Candidate::status) > 2)
                    fail("interrupted");
            };
            return errorOf([&] { runSweep(source, experiment, {}, {.fresh = true}, giveUp); });
        };
        QCOMPARE(interrupted(), "interrupted");
        const Sweep resumed = runSweep(source, experiment, {}, {});
        QVERIFY(resumed.resumed >= 2);
        QCOMPARE(interrupted(), "interrupted");
        const Sweep edited = runSweep({source.path, source.text + '\n'}, experiment, {}, {});
        QVERIFY(edited.resumed == 0);
        QVERIFY(toJson(edited)["candidates"] == toJson(resumed)["candidates"]);
    }

    void aMacroThatAHeaderTestsIsNotTakenFromTheCache() {
        const TemporaryFolder folder;
        put(folder, "size.h", "#ifndef SIZE\n#define SIZE 1\n#endif\nconstexpr int size = SIZE;\n");
        const Path file =
            put(folder, "k.hip",
                "#include <cassert>\n#include \"size.h\"\n__global__ void k(int* p) { *p = size + OTHER; }");
        const auto compiled = [&](const std::string& varied) {
            CompileRequest request = requestForFile(file, {.defines = {"SIZE=40", "OTHER=2"}});
            request.settings.variedMacros = {varied};
            return std::pair(compile(request, Artifact::CodeObject).usedHeaderCache,
                             valuesOf(run(request, launchOf("k", "1", "1", {"i32[1]"})), "p").at(0));
        };
        QCOMPARE(compiled("OTHER"), std::pair(true, 42.0));
        QCOMPARE(compiled("SIZE"), std::pair(false, 42.0));
    }

    void aSmallSpaceIsCoveredAndALargeOneSearched() {
        const Experiment small = spaceOf(3, 6, "P0 <= P1 && !(P2 == 3) && 6 / P1 != 2");
        std::size_t allowed = 0;
        for (int i = 0; i < 216; ++i)
            allowed += i % 6 <= i / 6 % 6 && i / 36 != 3 && i / 6 % 6 != 0 && 6 / (i / 6 % 6) != 2 ? 1 : 0;
        QCOMPARE(Search(small, 1000).nextBatch({}).size(), allowed);

        Experiment large = spaceOf(6, 8, "P0 + P1 >= 2");
        const auto cost = [](const Point& point) {
            return std::accumulate(point.begin(), point.end(), 0, [](int sum, std::size_t value) {
                return sum + std::abs(static_cast<int>(value) - 5);
            });
        };
        for (large.seed = 0; large.seed < 5; ++large.seed) {
            Search search(large, 150);
            std::vector<Point> tried;
            for (std::vector<Point> batch = search.nextBatch({}); !batch.empty(); batch = search.nextBatch(tried)) {
                tried.insert(tried.end(), batch.begin(), batch.end());
                std::ranges::sort(tried, {}, cost);
            }
            QCOMPARE(std::set(tried.begin(), tried.end()).size(), 150U);
            // As many at random would find one of these 13 among 262,144 in less than one search in a hundred.
            QVERIFY(cost(tried.front()) <= 1);
        }
    }

    void mistakesInTheSpaceAreNamed() {
        const TemporaryFolder folder;
        for (const auto& [tuning, message] :
             {std::pair("", "lists nothing to tune"),
              std::pair("[tune.values]\nTILE = [1, 2]", "nothing uses the tuned parameter TILE"),
              std::pair("[tune.values]\nB = []", "line 13: a tuned parameter needs"),
              std::pair("[tune]\nconstraints = ['B > C']\nvalues.B = [1]", "there is no parameter C"),
              std::pair("[tune]\nconstraints = ['B > 9']\nvalues.B = [1]", "meets the constraints")})
            VERIFY_CONTAINS(refusalOf({"tune", experimentIn(folder, tuning)}), message);
        VERIFY_CONTAINS(refusalOf({"tune", experimentIn(folder, "[tune.values]\nB = [1]"), "--set", "WAY=3"}),
                        "the baseline");
    }
};

HEDDLE_SUITE(TuneTest);

} // namespace

#include "tune_test.moc"
