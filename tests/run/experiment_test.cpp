#include "engine/launch/chain_builder.h"
#include "engine/launch/experiment/buffer_spec.h"
#include "engine/launch/experiment/experiment_file.h"
#include "engine/launch/launch_selection.h"
#include "engine/run/data/npy.h"
#include "tests/support/support.h"

#include <random>
#include <set>

namespace {

using namespace heddle;
using namespace heddle::test;

using Values = std::vector<double>;

Values valuesIn(const Buffer& buffer) {
    Values values;
    for (std::uint64_t i = 0; i < buffer.count(); ++i)
        values.push_back(static_cast<double>(buffer.at(i)));
    return values;
}

Buffer bufferOf(const std::string& spec, const Path& folder = {}) {
    Evaluator evaluator({{"N", "4"}});
    return makeBuffer(parseBufferSpec(spec, evaluator, folder));
}

/// Written out from NumPy's description of the format.
std::string npyFile(const std::string& header, const std::string& data) {
    return std::string("\x93NUMPY\x01\x00", 8) + static_cast<char>(header.size()) + '\0' + header + data;
}

KernelModule moduleOf(const std::string& source) {
    return compileModule(requestFor(source));
}

class ExperimentTest : public QObject {
    Q_OBJECT

private slots:

    void expressionsFollowC() {
        Evaluator evaluator({{"N", "M * 10"}, {"M", "100"}, {"LOOP", "LOOP + 1"}});
        for (const auto& [text, value] : std::map<std::string, double>{{"ceil_div(N, 64)", 16},
                                                                       {"N / 64", 15},
                                                                       {"N / 64.0", 15.625},
                                                                       {"-7 / 2", -3},
                                                                       {"-7 % 2", -1},
                                                                       {"2 + 3 * (4 - 1)", 11},
                                                                       {"1 << 2 + 1", 8},
                                                                       {"round_up(N, 0x40)", 1024},
                                                                       {"min(M, 1e3) + sqrt(4)", 102},
                                                                       {"0.5f", 0.5},
                                                                       {"10 - 4 - 3", 3},
                                                                       {"log2(8u)", 3}})
            QCOMPARE(static_cast<double>(evaluator.evaluate(text).number), value);
        QCOMPARE(evaluator.substitute("k<${M / 3}, ${0.5}>"), "k<33, 0.5>");
        VERIFY_FAILS(evaluator.evaluate("LOOP"), "defined in terms of itself");
        VERIFY_FAILS(evaluator.evaluate("N / (M - 100)"), "division by zero");
        VERIFY_FAILS(evaluator.evaluate("TILE"), "there is no parameter TILE");
        VERIFY_FAILS(evaluator.evaluate("1 2"), "unexpected '2'");
        VERIFY_FAILS(evaluator.evaluate(std::string(100000, '(')), "nested more than 100");
        VERIFY_FAILS(evaluator.evaluateCount("N / 3.0", 1, 1000), "must be a whole number");
    }

    void buffersAreFilledAsAsked() {
        QCOMPARE(valuesIn(bufferOf("f32[N]:iota")), (Values{0, 1, 2, 3}));
        QCOMPARE(valuesIn(bufferOf(" Half [ 2 ] : -1.5 ")), (Values{-1.5, -1.5}));
        QCOMPARE(valuesIn(bufferOf("i8[N - 1]:{1, -N}")), (Values{1, -4, 1}));
        QCOMPARE(bufferOf("u64[1]:18446744073709551615").bytes, std::string(8, '\xFF'));
        const Values dice = valuesIn(bufferOf("i32[600]:random(-2, 4)"));
        QCOMPARE(std::set(dice.begin(), dice.end()), (std::set<double>{-2, -1, 0, 1, 2, 3}));
        QVERIFY(std::ranges::max(valuesIn(bufferOf("bf16[10000]:random"))) < 1);
        // The first output of SplitMix64 from 0, which is part of what an experiment file means.
        QCOMPARE(valuesIn(bufferOf("f64[1]:random")), Values{static_cast<double>(0xE220A8397B1DCDAF >> 11) * 0x1p-53});
        VERIFY_FAILS(bufferOf("u8[1]:256"), "u8 cannot hold 256");
        VERIFY_FAILS(bufferOf("f24[1]"), "unknown element type 'f24'");
        VERIFY_FAILS(bufferOf("f32[1 << 40]"), "must be a whole number from 0 to");
        VERIFY_FAILS(bufferOf("f32[1]:ramdom"), "the fill must be zero, iota");
    }

    void npyFilesAreReadInAnyOrder() {
        using namespace std::string_literals;
        const TemporaryFolder folder;
        put(folder, "a b.npy",
            npyFile("{'descr': '>i2', 'fortran_order': True, 'shape': (2, 3), }", "\0\1\0\4\0\2\0\5\0\3\0\6"s));
        QCOMPARE(valuesIn(bufferOf("f32[6]:@a b.npy", folder.path())), (Values{1, 2, 3, 4, 5, 6}));
        QCOMPARE(bufferOf("@a b.npy", folder.path()).type, ElementType::I16);
        VERIFY_FAILS(bufferOf("f32[7]:@a b.npy", folder.path()), "has 6 elements, and the buffer has 7");
        VERIFY_FAILS(parseNpy(npyFile("{'descr': '<f4', 'fortran_order': False, 'shape': (9,)}", "1234")), "cut short");
        VERIFY_FAILS(parseNpy(npyFile("{'descr': '|O', 'fortran_order': False, 'shape': ()}", "1234")), "not a plain");
        for (const char* type : {"i8", "u16", "i64", "f16", "bf16", "f64"}) {
            const Buffer buffer = bufferOf(type + "[9]:random(0, 50)"s);
            QCOMPARE(valuesIn(parseNpy(toNpy(buffer))), valuesIn(buffer));
        }
    }

    void experimentsSurviveSaving() {
        for (const Path& path : {examplePath("stencil.toml"), examplePath("gemm.toml"), examplePath("reduction.toml"),
                                 dataPath("formats/experiment-1.toml")}) {
            Experiment experiment = parseExperiment(readFile(path), path);
            experiment.title = "\"quoted\" \\ line\nbreak é";
            QVERIFY2(parseExperiment(toToml(experiment), path) == experiment, toToml(experiment).c_str());
        }
        const Experiment moved =
            Experiment{.folder = "/a/b", .source = "k.hip", .buffers = {{"x", "f32[2]:@x.npy"}}}.movedTo("/a/c");
        QCOMPARE(moved.source, "../b/k.hip");
        QCOMPARE(moved.buffers[0].text, "f32[2]:@../b/x.npy");
    }

    void mistakesInAnExperimentNameTheirLine() {
        VERIFY_FAILS(parseExperiment("source = 'k'\n[[launch]]\nkernel = 'k'\ngird = 1\n", "e.toml"),
                     "e.toml: line 4: unknown key 'gird'");
        VERIFY_FAILS(parseExperiment("format = 2\nnew = 1\n", "e.toml"), "unknown experiment format 2");
        VERIFY_FAILS(parseExperiment("source = 'k'\n[buffers\n", "e.toml"), "e.toml: line 2");
        VERIFY_FAILS(parseExperiment("source = 'k'\n[compile]\ntoolchain = '/bin/sh'\n", "e.toml"),
                     "unknown key 'toolchain'");
    }

    void damagedInputOnlyEverGivesAnError() {
        std::mt19937 random(7);
        const std::string toml = readFile(dataPath("formats/experiment-1.toml"));
        const auto damaged = [&](std::string text) {
            const std::size_t at = random() % text.size();
            text[at] = text[random() % text.size()];
            return random() % 4 == 0 ? text.substr(0, at) : text;
        };
        int refused = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            refused += errorOf([&] { parseExperiment(damaged(toml), "e").launchShapes(); }) != "no error" ? 1 : 0;
            refused += errorOf([&] { parseNpy(damaged(toNpy(bufferOf("i16[3]:iota")))); }) != "no error" ? 1 : 0;
            refused += errorOf([&] { bufferOf(damaged("i32[min(N, 9)]:random(-(1), 2)")); }) != "no error" ? 1 : 0;
        }
        QVERIFY(refused > 1000);
    }

    void launchesAreCheckedAgainstTheSignature() {
        const KernelModule module = moduleOf("__global__ void __launch_bounds__(64) k(const float* in, unsigned n) {}");
        const auto prepare = [&](const char* block, const std::vector<std::string>& arguments) {
            return buildChain(launchOf("k", "1", block, arguments), module, {});
        };
        VERIFY_FAILS(prepare("1", {"f32[1]"}), "1 arguments are given, and k(const float* in, unsigned int n) takes 2");
        VERIFY_FAILS(prepare("1", {"f32[1]", "0.5"}), "unsigned int n: u32 cannot hold 0.5");
        VERIFY_FAILS(prepare("1", {"3", "1"}), "'3' is not a buffer");
        VERIFY_FAILS(prepare("1", {"f32[1]", "u32[1]"}), "takes a number, not a buffer");
        VERIFY_FAILS(prepare("1", {"in=null", "m=1"}), "'m' is unknown");
        VERIFY_FAILS(prepare("65", {"null", "1"}), "allows at most 64");
        VERIFY_FAILS(prepare("0", {"null", "1"}), "block: '0' is 0");
        VERIFY_CONTAINS(prepare("1", {"i32[1]", "1"}).origin.notes.at(0), "declared as const float* but given i32");
    }

    void aFirstLaunchIsGuessedFromTheSignature() {
        const KernelModule module =
            moduleOf("struct P { float* to; float by; };\n__global__ void k(const __half* in, P p, int n) {}");
        Experiment experiment;
        const Launch launch = completeLaunch(experiment, module, module.kernels.at(0));
        QCOMPARE(launch.arguments,
                 (std::vector<NamedText>{{"in", "in"}, {"p", "{to = f32[N]:random, by = 0.5}"}, {"n", "N"}}));
        QCOMPARE(experiment.buffers, (std::vector<NamedText>{{"in", "f16[N]:random"}}));
        QCOMPARE(buildChain(experiment, module, {}).buffers.at(1).name, "p.to");
    }

    void wholeNumbersAreReadExactly() {
        QCOMPARE(parseExperiment("source = 'k'\nseed = 1234567890123456789", "a.toml").seed, 1234567890123456789U);
        VERIFY_FAILS(parseExperiment("source = 'k'\nseed = 1.5", "a.toml"), "line 2: 'seed' must be a whole number");
    }

    void theFirstLaunchOfAKernelOverASquareCoversIt() {
        const std::string text = R"(__global__ void __launch_bounds__(128) k(int* out, int n) {
            out[(blockIdx.y * blockDim.y + threadIdx.y) * n + blockIdx.x * blockDim.x + threadIdx.x] += 1; })";
        const auto module = std::make_shared<const KernelModule>(moduleOf(text));
        Experiment experiment;
        QCOMPARE(completeLaunch(experiment, *module, module->kernels.at(0)).block, "8, 16");
        QCOMPARE(valuesOf(run(module, experiment), "out"), std::vector<double>(256UL * 256, 1));
    }

    void aBaselineKeepsItsShapeButGetsTheCurrentData() {
        const KernelModule current = moduleOf("__global__ void k(float* out, float by, int extra) {}");
        const KernelModule earlier = moduleOf("__global__ void k(float by, float* out) {}");
        const auto experiment = [](const char* size, const char* tile, const std::vector<std::string>& arguments) {
            Experiment made = launchOf("k", "N / TILE", "TILE", arguments);
            made.parameters = {{"N", size}, {"TILE", tile}};
            made.buffers = {{"out", "f32[N]"}};
            return made;
        };
        const Experiment result = baselineExperiment(experiment("1024", "128", {"out=out", "by=3", "extra=1"}), current,
                                                     {.module = &earlier,
                                                      .experiment = experiment("512", "64", {"by=2", "out=out"}),
                                                      .kernel = earlier.kernels[0].name.symbol,
                                                      .takesCurrentArguments = true});
        const Chain chain = buildChain(result, earlier, {});
        QCOMPARE(chain.launches.at(0).grid, (Extent{16, 1, 1}));
        QCOMPARE(chain.launches[0].block, (Extent{64, 1, 1}));
        QCOMPARE(static_cast<double>(loadElement(ElementType::F32, chain.launches[0].arguments.data())), 3);
    }

    void checksAllowForRoundingAndNoMore() {
        const Buffer reference = bufferOf("f32[4]:{1, 100, nan, inf}");
        QVERIFY(checkBuffer(bufferOf("f32[4]:{1.000001, 100, nan, inf}"), reference, {}).agrees());
        const BufferCheck check = checkBuffer(bufferOf("f32[4]:{1, 100.01, 0, -inf}"), reference, {});
        QCOMPARE(check.positions, (std::vector<std::uint64_t>{1, 2, 3}));
        QCOMPARE(checkBuffer(bufferOf("f32[4]:{1, 100.01, 0, -inf}"), reference, {.relative = 1e-3}).mismatches, 2);
        QVERIFY(!checkBuffer(bufferOf("i64[1]:9007199254740993"), bufferOf("i64[1]:9007199254740992"), {}).agrees());
        QVERIFY(!checkBuffer(bufferOf("f32[3]"), bufferOf("f32[4]"), {}).agrees());
    }
};

HEDDLE_SUITE(ExperimentTest);

} // namespace

#include "experiment_test.moc"
