#include "engine/code/report_builder.h"
#include "engine/code/report_format.h"
#include "engine/compile/nvcc.h"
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
        REQUIRE_CUDA_TOOLKIT();
        const TemporaryFolder folder;
        outputOf({llvmTool("clang++"), "-w", "-I", must(toolkit()).root / "include",
                  dataPath("kernels/cuda_occupancy.cpp"), "-o", folder.path() / "c"});
        std::mt19937 random(3);
        const auto below = [&](std::uint32_t limit) { return static_cast<std::uint32_t>(random() % limit); };
        for (const Target& target : allTargets()) {
            std::vector<std::array<std::uint32_t, 3>> cases(target.vendor == Vendor::Nvidia ? 1000 : 0);
            const std::uint32_t warps = target.maxWavesPerSimd.value * 4;
            std::string input;
            for (auto& each : cases) {
                each = {1 + (below(255) >> below(3)), below(target.ldsPerWorkgroup.value) >> below(18),
                        1 + (below(1024) >> below(5))};
                input += fmt::format("{} {} {} {}\n", target.isaVersion, warps * 32, target.ldsPerComputeUnit.value,
                                     fmt::join(each, " "));
            }
            std::istringstream answers(outputOf({folder.path() / "c"}, input));
            for (const auto& [registers, shared, block] : cases) {
                std::uint32_t blocks = 0;
                answers >> blocks;
                QCOMPARE(percentOf(std::string(target.name).c_str(), registers, shared, block),
                         blocks * ((block + 31) / 32) * 100 / warps);
            }
        }
    }

    void theReportHasPtxasFiguresFromEitherCompiler() {
        REQUIRE_CUDA_TOOLKIT();
        const bool hasSass = findDisassembler({}).has_value();
        for (const auto& [target, choice] : {std::pair("sm_80", "llvm"), {"sm_90", ""}}) {
            CompileRequest request =
                requestForFile(examplePath("gemm.hip"), {.target = target, .instantiations = {"gemm<2 * 16>"}});
            request.settings.toolchain = choice;
            const CompileReport report = compileReport(request);
            QCOMPARE(isNvcc(report.identity.compilerName), *choice == 0 && must(toolkit()).nvcc.has_value());
            const Entry& entry = report.entries.at(findKernel(report.kernelNames(), "gemm<2 * 16>"));
            QCOMPARE(entry.metrics[Metric::LocalBytes], 2U * 16 * 32 * 4);
            QCOMPARE(entry.metrics[Metric::Spills], 0U);
            QVERIFY(entry.metrics[Metric::VectorRegisters] > 16U);
            QVERIFY(!entry.metrics[Metric::ScalarRegisters]);
            QCOMPARE(report.waitReasons.has_value(), hasSass);
            QCOMPARE(must(entry.residency).maxBlockSize, 256U);
            QVERIFY(std::ranges::any_of(entry.listing->instructions, [&](const ListedInstruction& each) {
                return each.text.starts_with(hasSass ? "FFMA" : "fma") && each.line > 0 && each.loopDepth > 0;
            }));
            const Json json = toJson(report);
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

    void nvccGetsTheProjectsFlagsAndUnsavedHeadersButNoShellSeesThem() {
        REQUIRE_CUDA_TOOLKIT();
        if (!must(toolkit()).nvcc)
            QSKIP("the toolkit has no nvcc");
        const TemporaryFolder folder;
        const Path header = put(folder, "size.h", "#define SIZE 1\n");
        const Path source =
            put(folder, "k.cu",
                "#include \"size.h\"\n__global__ void k(float* p) { __shared__ float s[SIZE * TIMES(1, 2)];"
                "float r[40]; for (int i = 0; i < 40; ++i) r[i] = p[i]; s[threadIdx.x] = *p; __syncthreads();"
                "for (int i = 0; i < 40; ++i) p[i] = __fdividef(r[39 - i], s[i]) + sinf(s[0]); }");
        put(folder, "compile_commands.json",
            R"([{"directory": ".", "file": "k.cu", "command": "nvcc -maxrregcount 24 --use_fast_math -arch=sm_90a k.cu"}])");
        const Path mark = folder.path() / "ran";
        CompileRequest request = requestForFile(
            source,
            {.target = "sm_90", .defines = {"TIMES(a,b)=(a + b)", "UNUSED_TEXT=\"$(touch " + mark.string() + ")\""}});
        request.source.editedHeaders[header] = "#define SIZE 100\n";
        const Compiled compiled = compile(request, Artifact::CodeObject);
        const CompileReport report = buildReport(request, compiled, {});
        QVERIFY(isNvcc(report.identity.compilerName));
        QVERIFY(!std::filesystem::exists(mark));
        QCOMPARE(report.entries.at(0).metrics[Metric::LocalBytes], 1200U);
        QCOMPARE(report.entries.at(0).metrics[Metric::VectorRegisters], 24U);
        VERIFY_CONTAINS(compiled.ptx, "sin.approx");
        VERIFY_CONTAINS(compiled.ptx, ".target sm_90a");
    }

    void aDivisionIsSeenToExpand() {
        REQUIRE_NVDISASM();
        const CompileReport report = compileReport(
            requestFor("__global__ void k(unsigned* p, unsigned n) {\np[threadIdx.x] /= n; }", {.target = "sm_90"}));
        const Expansion& worst = must(report.expansions).at(0);
        QCOMPARE(worst.sourceOperation, "div.u32");
        QCOMPARE(worst.line, 2U);
        QVERIFY(worst.mostEmitted > 10U);
    }

    void aReportByClangStillCompares() {
        REQUIRE_CUDA_TOOLKIT();
        if (!must(toolkit()).nvcc)
            QSKIP("the toolkit has no nvcc");
        const TemporaryFolder folder;
        const Path source = put(folder, "k.cu", "__global__ void k(int* p) { *p = 1; }");
        const Path byClang = folder.path() / "clang.json";
        const Path byNvcc = folder.path() / "nvcc.json";
        jsonOf({"report", source, "-t", "sm_90", "--toolchain", "llvm", "-o", byClang});
        jsonOf({"report", source, "-t", "sm_90", "-o", byNvcc});
        QVERIFY(jsonOf({"diff", byClang, source})["option_changes"].empty());
        const std::string warning = jsonOf({"diff", byClang, byNvcc})["option_changes"].dump();
        VERIFY_CONTAINS(warning, "clang version");
        VERIFY_CONTAINS(warning, "to nvcc");
    }

    void aWholeHipProgramWithVectorTypesGetsAJob() {
        REQUIRE_CUDA_TOOLKIT();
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
