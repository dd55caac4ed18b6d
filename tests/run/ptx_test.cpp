#include "engine/kernel/version/version.h"
#include "engine/lower/compile_module.h"
#include "engine/lower/nvidia/machine_accesses.h"
#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

std::shared_ptr<const KernelModule> moduleOfFile(const std::string& name, const char* target,
                                                 std::vector<std::string> defines = {}) {
    CompileOptions options{.defines = std::move(defines)};
    options.setTarget(target);
    return std::make_shared<const KernelModule>(compileModule(requestForFile(dataPath(name), options)));
}

/// Runs a kernel whose body starts on line 6, with 64 threads. `%out` points to the thread's own word of the result.
RunResult runPtx(const std::string& body, const std::string& directives = "", const std::string& grid = "1") {
    const std::string text =
        ".version 8.4\n.target sm_90\n.address_size 64\n.visible .entry k(.param .u64 .ptr out) " + directives +
        " { .reg .b32 %t, %a, %b; .reg .b64 %out, %x; .reg .pred %p; .shared .align 16 .b8 s[1024];\n"
        "mov.u32 %t, %tid.x; mad.lo.u32 %a, %ctaid.x, 64, %t; ld.param.u64 %out, [out]; mad.wide.u32 %out, %a, 4, "
        "%out;\n" +
        body + "\nret; }";
    return run(CompileRequest{{"k.ptx", text}, {.target = "sm_90"}}, launchOf("k", grid, "64", {"u32[256]:zero"}));
}

std::string firstFaultOf(const RunResult& result) {
    return result.faults.empty() ? ""
                                 : fmt::format("{} on line {}: {}", result.faults[0].kind, result.faults[0].line,
                                               result.faults[0].message.text());
}

bool givesTheProduct(const std::shared_ptr<const KernelModule>& module, const char* kernel) {
    const RunResult result =
        run(module, launchOf(kernel, "1", "128", {"f16[64 * 32]:random", "f16[16 * 32]:random", "f32[64 * 16]:zero"}));
    const std::vector<double> a = valuesOf(result, "a");
    const std::vector<double> b = valuesOf(result, "b");
    const std::vector<double> c = valuesOf(result, "c");
    for (std::size_t i = 0; i < c.size(); ++i) {
        double sum = 0;
        for (std::size_t k = 0; k < 32; ++k)
            sum += a[(i / 16 * 32) + k] * b[(i % 16 * 32) + k];
        if (std::abs(sum - c[i]) > 1e-4)
            return false;
    }
    return result.faults.empty() && c.size() == 1024;
}

class PtxTest : public QObject {
    Q_OBJECT

private slots:

    void malformedPtxIsRefusedWithItsLine() {
        for (const char* body : {"add.u32 %a, %a;", "bra NOWHERE;", "add.u32 %a, [%a, 1;", "ld.global.u32 %a, %x;"})
            VERIFY_FAILS(runPtx(body), "line 6");
    }

    void whatCannotRunIsRefusedOnlyWhenReached() {
        const std::string allocation = " alloca.u64 %x, 16;";
        QCOMPARE(firstFaultOf(runPtx("setp.eq.u32 %p, %t, 99; @%p" + allocation)), "");
        VERIFY_CONTAINS(firstFaultOf(runPtx(allocation)), "unsupported on line 6");
    }

    void readingACopyBeforeItsWaitIsAFault() {
        const std::string copy =
            "mov.u32 %a, s; mad.lo.u32 %a, %t, 4, %a; cp.async.ca.shared.global [%a], [%out], 4;\n";
        const std::string read = "ld.shared.u32 %b, [%a]; st.global.u32 [%out], %b;";
        QCOMPARE(firstFaultOf(runPtx(copy + "cp.async.wait_all;" + read)), "");
        VERIFY_CONTAINS(firstFaultOf(runPtx(copy + "cp.async.commit_group; cp.async.wait_group 1;" + read)),
                        "unawaited_copy on line 7");
    }

    void aBarrierThatNothingCompletesIsADeadlock() {
        QCOMPARE(firstFaultOf(runPtx("bar.sync 1, 64;")), "");
        VERIFY_CONTAINS(firstFaultOf(runPtx("bar.sync 1, 96;")), "deadlock on line 6");
    }

    void blocksOfAClusterReadEachOthersMemory() {
        const std::string body =
            "mov.u32 %b, s; mad.lo.u32 %b, %t, 4, %b; st.shared.u32 [%b], %a;"
            "barrier.cluster.arrive; barrier.cluster.wait; xor.b32 %a, %cluster_ctarank, 1;\n"
            "mapa.shared::cluster.u32 %b, %b, %a; ld.shared::cluster.u32 %a, [%b]; st.global.u32 [%out], %a;";
        const std::string ending = "barrier.cluster.arrive; barrier.cluster.wait;";
        const std::vector<double> values = valuesOf(runPtx(body + ending, ".reqnctapercluster 2", "4"), "out");
        for (std::size_t i = 0; i < 256; ++i)
            QCOMPARE(values.at(i), static_cast<double>(i ^ 64));
        VERIFY_CONTAINS(firstFaultOf(runPtx(body, ".reqnctapercluster 2", "4")), "a block that has ended");
        VERIFY_FAILS(runPtx(body + ending, ".reqnctapercluster 2", "3"), "a multiple of the kernel's cluster");
    }

    void clustersGiveWhatAnH100Does() {
        REQUIRE_CUDA_TOOLKIT();
        const auto module = moduleOfFile("ptx/clusters.cu", "sm_90");
        for (const std::string kernel : {"neighbours", "multicast"}) {
            Experiment launch = launchOf(kernel, "4, 2", "64", {"u32[512]:iota", "u32[512]:zero"});
            launch.expectations = {{"out", '@' + dataPath("ptx/" + kernel + ".npy").native()}};
            const RunResult result = run(module, launch);
            QCOMPARE(firstFaultOf(result), "");
            QVERIFY(!result.hasFinding());
        }
    }

    void tensorCoresGiveTheProduct() {
        REQUIRE_CUDA_TOOLKIT();
        const auto module = moduleOfFile("ptx/products.cu", "sm_90a");
        QVERIFY(givesTheProduct(module, "with_wmma"));
        QVERIFY(givesTheProduct(module, "with_wgmma"));
        QVERIFY(!givesTheProduct(moduleOfFile("ptx/products.cu", "sm_80", {"NO_WAIT"}), "with_wmma"));
    }

    void whatOnlyNvccLetsPassRunsToo() {
        REQUIRE_CUDA_TOOLKIT();
        const CompileRequest request{{"k.cu", R"(#include <cuda/barrier>
        __global__ void k(int* out) {
            __shared__ cuda::barrier<cuda::thread_scope_block> gate;
            int lane;
            asm("mov.u32 %0, %laneid;" : "=r"(lane));
            if (threadIdx.x == 0) init(&gate, 64);
            __syncthreads();
            gate.arrive_and_wait();
            out[threadIdx.x] = lane;
        })"},
                                     {.target = "sm_90"}};
        QCOMPARE(valuesOf(run(request, launchOf("k", "1", "64", {"i32[64]"})), "out").at(37), 5);
    }

    void ptxRunsWithNoToolkit() {
        const ScopedVariable none("CUDA_PATH", "/nonexistent");
        const auto module = moduleOfFile("ptx/products.cu", "sm_90a");
        QVERIFY(givesTheProduct(module, "with_wmma"));
        QVERIFY(givesTheProduct(module, "with_wgmma"));
        const Version version = compileVersion(
            requestForFile(dataPath("faults/kernels/ldmatrix_conflict.cu"), {.target = "sm_80"}), {}, {});
        QCOMPARE(version.report->entries.size(), 1U);
    }

    void wmmaAndPipelinesRunOnAmd() {
        for (const char* target : {"gfx1100", "gfx1201", "gfx942", "gfx1030"})
            QVERIFY(givesTheProduct(moduleOfFile("ptx/products.cu", target), "with_wmma"));
        VERIFY_CONTAINS(compileReport(requestForFile(dataPath("ptx/products.cu"), {})).diagnostics.at(0).message,
                        "WMMA runs on the vector units");
    }

    void plainPtxGivesOnAmdWhatItGivesAsPtx() {
        const auto outputOf = [](const char* target, const char* define) {
            const RunResult result = run(moduleOfFile("ptx/portable.cu", target, {define}),
                                         launchOf("plain", "1", "64", {"u32[256]:random(0, 4294967296)", "u32[4096]"}));
            return std::pair(firstFaultOf(result), valuesOf(result, "out"));
        };
        QCOMPARE(outputOf("gfx1100", "LANES"), outputOf("sm_90", "LANES"));
        QCOMPARE(outputOf("gfx942", "NO_LANES"), outputOf("sm_90", "NO_LANES"));
        QCOMPARE(outputOf("gfx942", "NO_LANES").first, "");
        VERIFY_FAILS(compileReport(requestForFile(dataPath("ptx/portable.cu"), {.defines = {"LANES"}})),
                     "inline PTX cannot be compiled");
    }

    void widthsComeFromTheMachineCode() {
        const ptx::Module code = ptx::parse(R"(.version 8.4
            .target sm_90
            .entry k() { .reg .b32 %a, %v;
            ld.shared.u32 %v, [%a];
            ld.shared.u32 %v, [%a+4];
            ld.shared.u32 %v, [%a+64];
            ld.shared.u32 %v, [%a+128];
            ld.shared.u32 %v, [%a+256];
            st.shared.u32 [%a], %v; })");
        const ptx::MachineAccesses machine(ptx::MachineAccesses::MnemonicsByLine{
            {4, {"LDS.64", "IADD3"}}, {6, {"LDS.128"}}, {7, {"LDS", "LDS.64"}}, {9, {"STS"}}});
        std::string widths;
        for (const ptx::Statement& access : code.functions.at(0).body) {
            const std::optional<std::uint32_t> bytes = machine.bytesOf(code.functions[0], access, 4);
            widths += bytes ? fmt::format("{} ", *bytes) : "? ";
        }
        QCOMPARE(widths, "8 0 ? ? ? 4 ");
    }

    void theExecutorRunsNvccsPtxUnderClangsSymbols() {
        REQUIRE_CUDA_TOOLKIT();
        const CompileRequest request{{"k.cu", R"(static __constant__ int step;
        namespace { __global__ void k(int* out) { asm("add.s32 %0, %1, 1;" : "=r"(*out) : "r"(step)); } }
        void launch(int* out) { cudaMemcpyToSymbol(step, out, 4); k<<<1, 1>>>(out); })"},
                                     {.target = "sm_90"}};
        Experiment experiment = launchOf("k", "1", "1", {"i32[1]"});
        experiment.constants = {{"step", "41"}};
        const RunResult result = run(request, experiment);
        QCOMPARE(valuesOf(result, "out").at(0), 42);
        VERIFY_CONTAINS(result.origin.compilerName, "nvcc");
    }

    void passesAndSectorsAreNsightComputes() {
        REQUIRE_CUDA_TOOLKIT();
        const auto module = moduleOfFile("ptx/tensor_accesses.cu", "sm_90");
        const std::string table = readFile(dataPath("ptx/tensor_accesses.csv"));
        std::vector<std::string> differing;
        for (const std::string_view row : splitLines(std::string_view(table).substr(table.find('\n') + 1))) {
            const std::vector<std::string_view> cells = split(trim(row), ',');
            if (cells.size() != 5)
                continue;
            const RunResult result =
                run(module, launchOf(std::string(cells[0]), "1", "32",
                                     {"u8[65536]:zero", std::string(cells[1]), std::string(cells[2])}));
            const MemoryTotals totals = profileOf(result).totals();
            const std::string counts =
                fmt::format("{},{}", totals.allShared().passes,
                            totals.global.at(static_cast<std::size_t>(AccessKind::Load)).sectors);
            if (counts != fmt::format("{},{}", cells[3], cells[4]))
                differing.push_back(fmt::format("{} has {}", trim(row), counts));
        }
        for (const std::string& row : differing)
            qInfo() << row.c_str();
        QCOMPARE(differing.size(), 0U);
    }

    void paddingCuresTheConflictOfLdmatrix() {
        REQUIRE_CUDA_TOOLKIT();
        for (const auto& [padding, passes] : {std::pair("PAD=0", 32U), {"PAD=8", 4U}}) {
            const RunResult result = run(moduleOfFile("faults/kernels/ldmatrix_conflict.cu", "sm_90", {padding}),
                                         launchOf("load_fragment", "1", "32", {"f16[1024]:random", "u32[32]"}));
            QCOMPARE(profileOf(result).totals().shared.at(static_cast<std::size_t>(AccessKind::Load)).passes, passes);
        }
    }

    void aLockWithinAWarpFinishes() {
        const RunResult result = run(moduleOfFile("faults/kernels/warp_lock.cu", "sm_90"),
                                     launchOf("take_turns", "1", "32", {"i32[1]:zero", "i32[1]:zero"}));
        QCOMPARE(firstFaultOf(result), "");
        QCOMPARE(valuesOf(result, "total").at(0), 32);
    }
};

HEDDLE_SUITE(PtxTest);

} // namespace

#include "ptx_test.moc"
