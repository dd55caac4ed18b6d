#include "engine/run/data/float16.h"
#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

using Values = std::vector<double>;

template <typename Each> Values tabulate(int count, const Each& each) {
    Values values;
    for (int i = 0; i < count; ++i)
        values.push_back(each(i));
    return values;
}

template <typename Test> int countBetween(int first, int end, const Test& test) {
    int count = 0;
    for (int i = first; i < end; ++i)
        count += test(i) ? 1 : 0;
    return count;
}

std::shared_ptr<const KernelModule> moduleOf(const char* file, const CompileOptions& options) {
    return std::make_shared<const KernelModule>(compileModule(requestForFile(dataPath(file), options)));
}

std::uint32_t markedLine(const std::string& kernel) {
    const std::string source = readFile(dataPath("kernels/faults.hip"));
    return static_cast<std::uint32_t>(splitLines(source.substr(0, source.find("// " + kernel + '\n'))).size());
}

/// Every test runs once for each of these.
struct Setting {
    const char* name;
    CompileOptions options;
};

const std::vector<Setting>& settings() {
    static const std::vector<Setting> all{{"gfx942", {}},
                                          {"gfx942 -O0", {.optimisation = "0"}},
                                          {"gfx1100", {.target = "gfx1100"}},
                                          {"gfx1201 wave64", {.target = "gfx1201", .waveSize = 64}}};
    return all;
}

const CompileOptions& options() {
    QFETCH_GLOBAL(const int, setting);
    return settings().at(static_cast<std::size_t>(setting)).options;
}

const std::shared_ptr<const KernelModule>& features() {
    static std::map<const CompileOptions*, std::shared_ptr<const KernelModule>> modules;
    auto& module = modules[&options()];
    if (!module)
        module = moduleOf("kernels/features.hip", options());
    return module;
}

RunResult feature(const Experiment& experiment) {
    return run(features(), experiment);
}

class ExecutorTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase_data() {
        QTest::addColumn<int>("setting");
        for (int i = 0; i < std::ssize(settings()); ++i)
            QTest::newRow(settings()[static_cast<std::size_t>(i)].name) << i;
    }

    void everyThreadHasItsPlaceInThreeDimensions() {
        QCOMPARE(valuesOf(feature(launchOf("indices", "2, 3, 4", "5, 7, 3", {"i32[24 * 105]"})), "out"),
                 tabulate(24 * 105, [](int i) { return i + 4; }));
    }

    void shufflesAndVotesSpanAWave() {
        const auto wave = static_cast<int>(features()->waveSize);
        const auto expected = [&](int i) {
            const int t = i / 8;
            const int first = t / wave * wave;
            return std::array{first + 3,
                              (t % wave) + 5 < wave ? t + 5 : t,
                              t % 8 >= 2 ? t - 2 : t,
                              t ^ 1,
                              countBetween(first, first + wave, [](int u) { return u % 3 == 0; }),
                              (first == 0 ? 1 : 0) + (t < 64 ? 2 : 0),
                              26,
                              (t % 16 == 15 ? t : t + 1) + (1000 * (t % 16))}[static_cast<std::size_t>(i % 8)];
        };
        QCOMPARE(valuesOf(feature(launchOf("lanes", "1", "128", {"i32[1024]"})), "out"), tabulate(1024, expected));
    }

    void divergentLanesComeBackTogether() {
        const auto wave = static_cast<int>(features()->waveSize);
        const auto expected = [&](int t) {
            int votes = 1000 * wave;
            for (int turn = 0; turn < 4; ++turn) {
                const auto takesPart = [&](int u) { return turn <= u % 4 && (u + turn) % 2 == 1; };
                votes += takesPart(t) ? countBetween(0, wave, takesPart) : 0;
            }
            return votes;
        };
        QCOMPARE(valuesOf(feature(launchOf("reconverge", "1", "64", {"i32[64]"})), "out"), tabulate(64, expected));
    }

    void atomicsHoldAcrossCores() {
        const RunResult result =
            feature(launchOf("atomics", "41", "101", {"i32[5]", "u32[3]", "f32[1]", "f64[1]", "u64[1]"}));
        QCOMPARE(valuesOf(result, "ints"), (Values{4141 * 2070, -4140, 4140, -8282, 12423}));
        QCOMPARE(valuesOf(result, "words"), (Values{1, 3, 4140}));
        QCOMPARE(valuesOf(result, "real"), Values{2070.5});
        QCOMPARE(valuesOf(result, "wide"), Values{1035.25});
        QCOMPARE(valuesOf(result, "bits"), Values{0x1p40 - 1});
    }

    void halfAndBfloatRoundAfterEachStep() {
        const RunResult result =
            feature(launchOf("small_floats", "1", "100", {"f16[100]:random(-9, 9)", "f16[100]", "bf16[100]", "0.3"}));
        const Values in = valuesOf(result, "in");
        const auto at = [&](int i) { return in[static_cast<std::size_t>(i)]; };
        const auto half = [](double value) { return double{fromHalf(toHalf(value))}; };
        const double scale = half(0.3);
        QCOMPARE(valuesOf(result, "out"), tabulate(100, [&](int i) {
                     return half(half((at(i) * scale) + scale) + half((scale * scale) + at(i)));
                 }));
        QCOMPARE(valuesOf(result, "brain"),
                 tabulate(100, [&](int i) { return fromBfloat(toBfloat(fromBfloat(toBfloat(at(i))) * 3.0)); }));
    }

    void structsArePassedByValue() {
        Experiment experiment =
            launchOf("by_value", "1", "7",
                     {"{tag = -3, inner = {7, 2.5}, vector = {w = 4}, list = {1, 2, 3}, target = out + 2, flag = true}",
                      "0", "{8, 9}"});
        experiment.buffers = {{"out", "f32[9]:-1"}};
        QCOMPARE(valuesOf(feature(experiment), "out"), (Values{-1, -1, -3, 7, 2.5, 4, 101, 1, 9}));
    }

    void variablesKeepTheirValuesAlongAChain() {
        Experiment experiment = launchOf("globals", "1", "4", {"out"});
        experiment.launches.push_back(experiment.launches.front());
        experiment.buffers = {{"out", "f32[4]"}};
        experiment.constants = {{"gain", "0.5"}};
        const RunResult result = feature(experiment);
        QCOMPARE(valuesOf(result, "out"), (Values{'z' + 0.5, 'o' + 1, 'z' + 1.5, 'o' + 2}));
        QCOMPARE(valuesOf(result, "calls"), Values{18});
        experiment.constants.push_back({"table", "i32[4]:iota"});
        QCOMPARE(valuesOf(feature(experiment), "out").back(), 'o' + 1.5);
    }

    void staticAndDynamicLdsAreApart() {
        Experiment experiment = launchOf("both_lds", "1", "128", {"i32[128]"});
        experiment.launches[0].shared = "512";
        QCOMPARE(valuesOf(feature(experiment), "out"),
                 tabulate(128, [](int t) { return (t % 2 == 1 ? 127 : 0) + (1000 * (127 - t)); }));
        experiment.launches[0].shared = "65536";
        VERIFY_FAILS(feature(experiment), "512 bytes of static and 65536 of dynamic LDS are more than");
    }

    void wavesThatWaitForEachOtherMakeProgress() {
        QCOMPARE(valuesOf(feature(launchOf("handshake", "1", "256", {"i32[1]"})), "out"), Values{42});
    }

    void printfIsInOrderOfBlockAndThread() {
        const std::string rest = " c -5000000000 ff%\n";
        QCOMPARE(feature(launchOf("prints", "2", "2", {"2"})).printed, "-2:0  |002.5 zero" + rest + "-2:1  |002.5 one" +
                                                                           rest + "-1:0  |002.5 zero" + rest +
                                                                           "-1:1  |002.5 one" + rest);
    }

    void faultsNameTheirThreadAndLine() {
        struct Expected {
            std::string kernel;
            std::string_view kind;
            std::uint32_t block;
            std::uint32_t thread;
            std::string message;
        };

        const auto module = moduleOf("kernels/faults.hip", options());
        for (const Expected& expected : std::vector<Expected>{
                 {"past_the_end", fault_kind::outOfBounds, 1, 127,
                  "write of 4 bytes at element 256 of 'out', which has 256 elements"},
                 {"before_the_start", fault_kind::outOfBounds, 0, 0, "read of 4 bytes at element -1 of 'out'"},
                 {"into_the_next_array", fault_kind::outOfBounds, 0, 127, "element 127 of the LDS array 'first'"},
                 {"no_dynamic_lds", fault_kind::outOfBounds, 0, 0, "which has 0 bytes"},
                 {"local_array", fault_kind::outOfBounds, 0, 100, "byte 400 of the local variable 'few'"},
                 {"null_pointer", fault_kind::outOfBounds, 0, 0, "through a null pointer"},
                 {"some_lanes", fault_kind::divergentBarrier, 0, 20, "only 20 of the block's 128 threads"},
                 {"some_waves", fault_kind::divergentBarrier, 0, 64, "only 64 of the block's 128 threads"},
                 {"endless", fault_kind::timeout, 0, 70, "time limit of 1 s"},
                 {"asserts", fault_kind::assertion, 0, 5, "threadIdx.x != 5"},
                 {"recurses", fault_kind::stackOverflow, 0, 0, "nested more than 512 deep"},
                 {"assembly", fault_kind::unsupported, 0, 0, "the inline assembly 'v_mov_b32'"},
                 {"intrinsic", fault_kind::unsupported, 0, 0, "llvm.amdgcn.s.getreg"}}) {
            // Of two blocks that hang, either may meet the time limit first.
            const bool hangs = expected.kind == fault_kind::timeout;
            Experiment experiment = launchOf(expected.kernel, hangs ? "1" : "2", "128", {"f32[256]"});
            experiment.timeLimitSeconds = hangs ? 1 : 100;
            const RunResult result = run(module, experiment);
            QVERIFY2(result.faults.size() == 1, expected.kernel.c_str());
            const Fault& fault = result.faults[0];
            VERIFY_CONTAINS(fault.message, expected.message);
            QCOMPARE(fmt::format("{} {} line {} {} {}", fault.kernel, fault.kind, fault.line, fault.block[0],
                                 fault.thread[0]),
                     fmt::format("{} {} line {} {} {}", expected.kernel, expected.kind, markedLine(expected.kernel),
                                 expected.block, expected.thread));
            QCOMPARE(result.completed, expected.kind == fault_kind::divergentBarrier);
        }
    }
};

HEDDLE_SUITE(ExecutorTest);

} // namespace

#include "executor_test.moc"
