// Native code against its oracle, the interpreter.

#include "engine/lower/nvptx_module.h"
#include "tests/support/random_kernels.h"
#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

/// All that a run shows of what the kernel did. After a fault, how far the other workgroups got is chance.
std::string behaviourOf(const RunResult& result) {
    std::string text = result.printed;
    for (const Fault& fault : result.faults)
        text += fmt::format("{} on line {} in {} of {}: {}\n", fault.kind, fault.line, fault.thread[0], fault.block[0],
                            fault.message.text());
    for (const Message& note : result.origin.notes)
        text += note.text() + '\n';
    for (const BufferResult& buffer : result.buffers)
        text += result.completed ? fmt::format("{} {} {}\n", buffer.name, buffer.written, buffer.sha256) : "";
    return text;
}

RunResult runWith(const char* use, const Job& job) {
    const ScopedVariable variable("HEDDLE_NATIVE", use);
    return dispatchJob(job, {}, {});
}

Job jobWithNoProfile(const std::shared_ptr<const KernelModule>& module, const Experiment& experiment) {
    return makeJob({module, experiment}, std::nullopt, {.profiledWorkgroups = 0});
}

/// Gives the run with native code, and throws an Error unless the interpreter does the same.
RunResult runBothWays(const std::shared_ptr<const KernelModule>& module, const Experiment& experiment) {
    const Job job = jobWithNoProfile(module, experiment);
    const RunResult interpreted = runWith("never", job);
    RunResult native = runWith("always", job);
    const std::string& kernel = experiment.launches.at(0).kernel;
    if (behaviourOf(native) != behaviourOf(interpreted))
        fail("{} gives\n{}as native code, and in the interpreter\n{}", kernel, behaviourOf(native),
             behaviourOf(interpreted));
    if (interpreted.launches.at(0).nativeWorkgroups != 0)
        fail("{} was not interpreted", kernel);
    // On NVIDIA, a kernel in which lanes may wait for each other is left to the interpreter.
    if (native.launches.at(0).nativeWorkgroups == 0 && module->target->vendor == Vendor::Amd)
        fail("{} was not compiled", kernel);
    return native;
}

/// For NVIDIA it is made from PTX.
std::shared_ptr<const KernelModule> moduleToCompare(CompileRequest request) {
    request.settings.toolchain = "llvm";
    if (requireTarget(request.options.target).vendor == Vendor::Amd)
        return std::make_shared<const KernelModule>(compileModuleToRead(request, {}));
    return std::make_shared<const KernelModule>(describeNvptxModule(request, compile(request, Artifact::Ptx)));
}

class NativeTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase() {
#ifdef __x86_64__
        if (!__builtin_cpu_supports("avx2"))
            QSKIP("this processor is too old for native code");
#endif
    }

    /// `HEDDLE_TEST_SEEDS=N` tries so many more.
    void randomKernelsGiveEqualBitsAndEqualFaults_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<unsigned>("seed");
        const std::array targets{"gfx942", "gfx1100", "sm_90"};
        for (unsigned seed = 0; seed < targets.size() + qgetenv("HEDDLE_TEST_SEEDS").toUInt(); ++seed)
            QTest::addRow("%u", seed) << targets.at(seed % targets.size()) << seed;
    }

    void randomKernelsGiveEqualBitsAndEqualFaults() {
        constexpr unsigned count = 10;
        QFETCH(const unsigned, seed);
        // Many processors lack AVX-512.
        const ScopedVariable processor(
            "HEDDLE_NATIVE_CPU", seed % 2 == 1 && QSysInfo::currentCpuArchitecture() == u"x86_64" ? "x86-64-v3" : "");
        const auto module = moduleToCompare(requestFor(randomKernels(seed, count), {.target = fetchTarget()}));
        const std::array blocks{"256", "16,16", "96", "8,12", "32,4", "100", "24,7"};
        unsigned completed = 0;
        for (unsigned kernel = 0; kernel < count; ++kernel) {
            const Experiment launch = launchOf(
                fmt::format("k{}", kernel), "3", blocks.at((seed + kernel) % blocks.size()),
                {fmt::format("u32[{}]:random(0, 4294967296)", wordsOfRandomBlock),
                 fmt::format("u32[3 * {}]:iota", wordsOfRandomBlock), "u32[300]:zero", std::to_string(kernel % 5)});
            RunResult result;
            QCOMPARE(errorOf([&] { result = runBothWays(module, launch); }), "no error");
            completed += result.completed && result.launches.at(0).nativeWorkgroups == 3 ? 1 : 0;
        }
        QVERIFY(completed >= 2);
    }

    void eachKindOfFaultIsTheSame() {
        const auto module = moduleToCompare(requestForFile(dataPath("kernels/faults.hip")));
        for (const char* kernel :
             {"past_the_end", "before_the_start", "into_the_next_array", "no_dynamic_lds", "local_array",
              "null_pointer", "some_lanes", "some_waves", "asserts", "recurses", "assembly"})
            QCOMPARE(runBothWays(module, launchOf(kernel, "2", "128", {"f32[256]"})).faults.size(), 1U);
        Experiment endless = launchOf("endless", "2", "128", {"f32[256]"});
        endless.timeLimitSeconds = 0.3;
        QVERIFY(runWith("always", jobWithNoProfile(module, endless)).faults.at(0).kind == fault_kind::timeout);
    }

    void oneNanKeepsItsSignAndIdleLanesTheirValues() {
        const auto module = moduleToCompare(requestFor(R"(
            __global__ void signs(float* out, float a, float b) {
                const float nan = sqrtf(out[threadIdx.x] - 1);
                out[threadIdx.x] = a * b - nan;
                out[threadIdx.x + 64] = b - nan * a;
                out[threadIdx.x + 128] = -(a * nan);
            }
            __global__ void idle(int* out, int step) {
                int value = threadIdx.x + step;
                #pragma nounroll
                for (int i = 0; i <= threadIdx.x % 2; ++i, value += step)
                    out[threadIdx.x] = __builtin_amdgcn_readlane(value, 0);
            })"));
        QCOMPARE(runBothWays(module, launchOf("signs", "1", "64", {"f32[192]", "2", "3"})).buffer("out").nanCount,
                 192U);
        const Job idle = jobWithNoProfile(module, launchOf("idle", "1", "64", {"i32[64]", "10"}));
        QCOMPARE(behaviourOf(runWith("always", idle)), behaviourOf(runWith("never", idle)));
    }

    void anUnknownProcessorCostsANote() {
        const ScopedVariable processor("HEDDLE_NATIVE_CPU", "abacus");
        const auto module = moduleToCompare(requestFor("__global__ void k(int* out) { *out = 7; }"));
        const RunResult result = runWith("always", jobWithNoProfile(module, launchOf("k", "1", "1", {"i32[1]"})));
        VERIFY_CONTAINS(behaviourOf(result), "names no processor that LLVM knows: abacus");
        QVERIFY(result.buffer("out").sum == 7);
    }

    void matrixInstructionsGiveEqualBits() {
        const auto module = moduleToCompare(requestForFile(dataPath("kernels/matrices.hip")));
        for (const KernelSignature& kernel : std::span(module->kernels).first(4))
            QVERIFY(runBothWays(module, launchOf(kernel.name.name, "1", "64",
                                                 {"f32[4096]:random", "f32[4096]:random", "f32[4096]:zero"}))
                        .completed);
    }

    /// The kernel adds to what is there, and a block that found another's sums would go out of bounds. The sizes give a
    /// search beside the run, and one ahead of it.
    void theSearchOfALargeGridSeesTheBuffersAsTheyWere() {
        const auto module = std::make_shared<const KernelModule>(
            compileModule(requestFor("__global__ void k(int* x, int* last, int stride) {\n"
                                     "int* own = x + (blockIdx.x * 64 + threadIdx.x) * stride;\n"
                                     "own[(*own - 3) * 100000000] += 4;\n"
                                     "if (threadIdx.x == 0 && blockIdx.x % 4095 == 0) *last = blockIdx.x + 1; }")));
        for (const int stride : {8, 80}) {
            const RunResult result = runExperiment({module, launchOf("k", "4096", "64",
                                                                     {fmt::format("i32[4096 * 64 * {}]:3", stride),
                                                                      "i32[1]:zero", std::to_string(stride)})},
                                                   std::nullopt, {});
            QCOMPARE(result.faults.size(), 1U);
            QVERIFY(result.faults[0].kind == fault_kind::globalRace && result.faults[0].line == 4);
            QCOMPARE(static_cast<double>(result.buffer("x").sum), 4096.0 * 64 * ((3 * stride) + 4));
        }
    }

    void onlyALongRunIsCompiledAndItsCodeIsKept() {
        const TemporaryFolder cache;
        const auto module = moduleToCompare(requestFor("__global__ void k(float* x, int n) { float v = threadIdx.x;"
                                                       "for (int i = 0; i < n; ++i) v = v * 0.5f + i;"
                                                       "x[blockIdx.x * 64 + threadIdx.x] = v; }"));
        const auto jobOf = [&](const char* turns) {
            return jobWithNoProfile(module, launchOf("k", "256", "64", {"f32[256 * 64]:zero", turns}));
        };
        const Job brief = jobOf("1");
        const Job lasting = jobOf("200000");
        const ScopedVariable folder("HEDDLE_CACHE_DIR", cache.path());
        QCOMPARE(runWith("", brief).launches.at(0).nativeWorkgroups, 0U);
        const RunResult first = runWith("", lasting);
        QVERIFY(first.launches.at(0).nativeWorkgroups > 128);
        // The values settle at twice the last turn, less 2.
        QCOMPARE(static_cast<double>(first.buffer("x").sum), 256.0 * 64 * ((2 * 199999) - 2));

        const Path kept = std::filesystem::directory_iterator(cache.path() / "code")->path();
        const std::string stamp = fileStamp(kept);
        QCOMPARE(behaviourOf(runWith("always", lasting)), behaviourOf(first));
        QCOMPARE(fileStamp(kept), stamp);
        writeFileAtomically(kept, readFile(kept).substr(0, 200));
        QCOMPARE(behaviourOf(runWith("always", lasting)), behaviourOf(first));
    }
};

HEDDLE_SUITE(NativeTest);

} // namespace

#include "native_test.moc"
