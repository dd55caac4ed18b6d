#include "engine/code/report_builder.h"
#include "engine/code/report_format.h"
#include "engine/compile/toolchain/cuda_toolkit.h"
#include "engine/session/workpiece.h"
#include "tests/support/support.h"

#include <random>
#include <sstream>

namespace {

using namespace heddle;
using namespace heddle::test;

std::optional<Toolchain> toolkit() {
    for (const Toolchain& found : findCudaToolkits({}))
        if (found.problem.empty())
            return found;
    return std::nullopt;
}

constexpr const char* noToolkit = "there is no CUDA toolkit here";

std::uint32_t percentOf(const char* target, std::uint32_t registers, std::uint32_t shared, std::uint32_t block) {
    return computeOccupancy(requireTarget(target), {.waveSize = 32,
                                                    .vectorRegisters = registers,
                                                    .ldsBytes = shared,
                                                    .blockSize = block,
                                                    .blockSizeKnown = true})
        .percent;
}

class NvidiaReportTest : public QObject {
    Q_OBJECT

private slots:

    void occupancyAtKnownPoints() {
        QCOMPARE(percentOf("sm_90", 32, 0, 256), 100U);
        QCOMPARE(percentOf("sm_90", 33, 0, 256), 75U);
        QCOMPARE(percentOf("sm_90", 32, 0, 32), 50U);
        QCOMPARE(percentOf("sm_90", 65, 0, 1024), 0U);
        // With the KiB that each block reserves, four blocks of 40 KiB just fit an A100, and a byte more leaves three.
        QCOMPARE(percentOf("sm_80", 32, 40960, 256), 50U);
        QCOMPARE(percentOf("sm_80", 32, 40961, 256), 37U);
    }

    void occupancyEqualsCudasCalculator() {
        if (!toolkit())
            QSKIP(noToolkit);
        const TemporaryFolder folder;
        outputOf({llvmTool("clang++"), "-w", "-I", must(toolkit()).root / "include",
                  dataPath("kernels/cuda_occupancy.cpp"), "-o", folder.path() / "c"});
        std::mt19937 random(3);
        std::vector<std::array<std::uint32_t, 4>> cases(3000);
        std::string input;
        for (auto& each : cases) {
            const auto below = [&](std::uint32_t limit) { return static_cast<std::uint32_t>(random() % limit); };
            each = {8 + below(2), 1 + (below(255) >> below(3)), below(166000) >> below(18),
                    1 + (below(1024) >> below(5))};
            input += fmt::format("{}\n", fmt::join(each, " "));
        }
        std::istringstream answers(outputOf({folder.path() / "c"}, input));
        for (const auto& [major, registers, shared, block] : cases) {
            std::uint32_t blocks = 0;
            answers >> blocks;
            QCOMPARE(percentOf(major == 8 ? "sm_80" : "sm_90", registers, shared, block),
                     blocks * ((block + 31) / 32) * 100 / 64);
        }
    }

    void theReportHasPtxasFiguresAndNoWaits() {
        if (!toolkit())
            QSKIP(noToolkit);
        for (const char* target : {"sm_80", "sm_90"}) {
            const CompileReport report = compileReport(
                requestForFile(examplePath("gemm.hip"), {.target = target, .instantiations = {"gemm<2 * 16>"}}));
            const Entry& entry = report.entries.at(findKernel(report.kernelNames(), "gemm<2 * 16>"));
            QCOMPARE(entry.metrics[Metric::LocalBytes], 2U * 16 * 32 * 4);
            QCOMPARE(entry.metrics[Metric::Spills], 0U);
            QVERIFY(entry.metrics[Metric::VectorRegisters] > 16U);
            QVERIFY(!entry.metrics[Metric::ScalarRegisters]);
            QVERIFY(!report.waitReasons);
            QCOMPARE(must(entry.residency).maxBlockSize, 256U);
            QVERIFY(std::ranges::any_of(entry.listing->instructions, [](const ListedInstruction& each) {
                return each.text.starts_with("fma") && each.line > 0 && each.loopDepth == 2;
            }));
            const Json json = toJson(report);
            QVERIFY(json["wait_reasons"].is_null());
            QCOMPARE(dumpJson(toJson(fromJson<CompileReport>(JsonCursor(json)))), dumpJson(json));
        }
        std::string source = readFile(examplePath("spill.hip"));
        source.replace(source.find("\nfilter_bank"), 1, " __launch_bounds__(1024) ");
        const Metrics spilt = compileReport(requestFor(source, {.target = "sm_90"})).entries.at(0).metrics;
        QVERIFY(spilt[Metric::VectorRegisters] <= 64U);
        QVERIFY(spilt[Metric::Spills] > 100U);
        QVERIFY(spilt[Metric::PrivateBytes] > 400U);
        VERIFY_FAILS(
            compileReport(requestFor(
                "__global__ void k(int* o) { __shared__ int s[20000]; s[*o] = 1; __syncthreads(); *o = s[o[1]]; }",
                {.target = "sm_90"})),
            "too much shared data");
    }

    void aWholeHipProgramWithVectorTypesGetsAJob() {
        if (!toolkit())
            QSKIP(noToolkit);
        const CompileRequest request =
            requestFor("#include <hip/hip_runtime.h>\n__global__ void k(const float4* in, float4* out) { "
                       "out[threadIdx.x] = in[threadIdx.x]; out[64] = 2.0f * in[__shfl(1, 0)]; }\n"
                       "int main() { float4* p; if (hipMalloc(&p, 16) != hipSuccess) return 1; hipLaunchKernelGGL(k, "
                       "1, 1, 0, 0, p, p); return hipDeviceSynchronize(); }",
                       {.target = "sm_90"});
        const Job job =
            makeJob(compileExperiment(request, launchOf("k", "1", "32", {"f32[512]", "f32[512]"}), DeviceKind::Cuda),
                    std::nullopt, {.device = DeviceKind::Cuda});
        QCOMPARE(job.chain.code.symbolOf(job.chain.launches.at(0).symbol), "_Z1kPK6float4PS_");
        QVERIFY(!contains(job.chain.code.ptx, "ld.global.b64"));
        QVERIFY(contains(job.probes.ptx, "heddle_copy"));
    }

    void withNoToolkitTheReportSaysSoAndTheKernelStillRuns() {
        const ScopedVariable none("CUDA_PATH", "/nonexistent");
        const CompileRequest request = requestForFile(examplePath("starter.hip"), {.target = "sm_80"});
        VERIFY_FAILS(compileReport(request), "machine code for sm_80 needs a CUDA toolkit");
        Version version = compileVersion(request, launchOf("scale", "1", "32", {"f32[32]", "f32[32]", "2", "32"}), {});
        QCOMPARE(version.report->entries.at(0).metrics, Metrics());
        version.experiment.options = request.options;
        version = completeVersion(version, "sm_80", {}, {});
        QCOMPARE(profileOf(dispatchJob(jobOfVersions(version, "scale", std::nullopt, "", {}, {}), {}))
                     .totals()
                     .allGlobal()
                     .sectors,
                 8U);
        VERIFY_FAILS(jobOfVersions(version, "scale", std::nullopt, "", {.device = DeviceKind::Cuda}, {}),
                     "needs a CUDA toolkit");
    }
};

HEDDLE_SUITE(NvidiaReportTest);

} // namespace

#include "nvidia_report_test.moc"
