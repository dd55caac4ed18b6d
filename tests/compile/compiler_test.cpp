#include "engine/code/report_format.h"
#include "engine/compile/source/preamble.h"
#include "engine/kernel/version/version.h"
#include "engine/launch/launch_selection.h"
#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

constexpr const char* smallKernel = "__global__ void k(int* out) { *out = 7; }\n";

/// A clang that does `instead` when its arguments match `pattern`, and is the real one otherwise.
Path fakeClang(const TemporaryFolder& folder, const std::string& name, const std::string& pattern,
               const std::string& instead) {
    return putScript(
        folder, name,
        fmt::format("case \"$*\" in {}) {};; esac\nexec {} \"$@\"", pattern, instead, llvmTool("clang").string()));
}

/// An installation laid out like ROCm's, made of the distribution's parts. Its libraries stop at gfx90a.
Path fakeRocm(const TemporaryFolder& folder) {
    namespace fs = std::filesystem;
    Path root = folder.path() / "rocm";
    putScript(folder, "rocm/llvm/bin/clang", fmt::format("exec {} \"$@\"", llvmTool("clang").string()));
    fs::create_symlink(llvmTool("ld.lld"), root / "llvm/bin/ld.lld");
    // The distribution's headers do not compile without this macro, so it shows that these were found first.
    put(folder, "rocm/include/hip/hip_runtime.h",
        "#define __AMDGCN_WAVEFRONT_SIZE 64\n#include_next <hip/hip_runtime.h>\n");
    const Path libraries = root / "amdgcn/bitcode";
    fs::create_directories(libraries);
    fs::copy(chooseToolchain(requireTarget("gfx90a"), "llvm").deviceLibraries, libraries);
    fs::copy(libraries / "oclc_abi_version_500.bc", libraries / "oclc_abi_version_600.bc");
    return root;
}

class CompilerTest : public QObject {
    Q_OBJECT

private slots:

    void thePreambleFollowsTheLeadingDirectives() {
        const SplitSource parts =
            splitPreamble("// note\r\n#ifndef N\r\n#define N 4 /* a\r\nb */\r\n#endif\r\n#include <hip/hip_runtime.h> "
                          "// why\r\n#define M 2\r\nint x;\r\n#include <late>\r\n",
                          "a.hip");
        QCOMPARE(parts.preamble, "#ifndef N\n#define N 4\n#endif\n#include <hip/hip_runtime.h>\n");
        QCOMPARE(parts.body, "#line 7 \"a.hip\"\n#define M 2\r\nint x;\r\n#include <late>\r\n");
    }

    void aConditionalAroundCodeStaysOutOfThePreamble() {
        QCOMPARE(splitPreamble("#ifdef A\n#include <hip/hip_runtime.h>\nint x;\n#endif\n", "a").preamble, "");
    }

    void errorsHaveTheirPlaces() {
        try {
            compileReport(
                requestFor("// one\n#include <hip/hip_runtime.h>\n\n__global__ void k(int* out) { *out = nope; }\n"));
            QFAIL("it compiled");
        } catch (const CompileError& error) {
            QCOMPARE(error.diagnostics().at(0).toString().text(),
                     "kernel.hip:4:38: error: use of undeclared identifier 'nope'");
        }
        VERIFY_FAILS(compileReport(requestFor("\n#include \"absent.h\"\n")),
                     "kernel.hip:2:10: error: 'absent.h' file not found");
        VERIFY_FAILS(compileReport(requestFor("__device__ int f();\n__global__ void k(int* out) { *out = f(); }")),
                     "undefined");
    }

    void anErrorInAHeaderLeadsToTheIncludingLine() {
        const auto list = parseDiagnostics("In file included from a.hip:3:\n/x/b.h:9:2: error: bad: very\n/x/b.h:1:1: "
                                           "note: here\nerror: a.hip:5:0: too much LDS\n",
                                           "a.hip");
        QCOMPARE(list.size(), 3);
        QCOMPARE(list[0].sourceLine, 3);
        QCOMPARE(list[0].message.text(), "bad: very");
        QCOMPARE(list[2].toString().text(), "a.hip:5: error: too much LDS");
    }

    void optionsReachTheCompiler() {
        const std::string source =
            "__global__ void k(int* out) { __shared__ int s[SIZE]; s[out[0]] = 1; __syncthreads(); out[1] = s[2]; }";
        const auto residencyOf = [&](const CompileOptions& options) {
            return compileReport(requestFor(source, options)).entries.at(0).residency.value_or(Residency()).inputs;
        };
        const OccupancyInputs plain = residencyOf({.target = "gfx1100", .defines = {"SIZE=100"}});
        QCOMPARE(plain.ldsBytes, 400);
        QCOMPARE(plain.waveSize, 32);
        QVERIFY(plain.workgroupProcessorMode);
        const OccupancyInputs other = residencyOf(
            {.target = "gfx1100", .defines = {"SIZE=8"}, .waveSize = 64, .processorMode = ProcessorMode::ComputeUnit});
        QCOMPARE(other.ldsBytes, 32);
        QCOMPARE(other.waveSize, 64);
        QVERIFY(!other.workgroupProcessorMode);
    }

    void optionsAreOnlyEverValues() {
        VERIFY_FAILS(validate({.waveSize = 32}), "gfx942 has no waves of 32 lanes");
        VERIFY_FAILS(validate({.processorMode = ProcessorMode::WorkgroupProcessor}), "needs an RDNA target");
        VERIFY_FAILS(validate({.defines = {"-load=x"}}), "not a macro definition");
        VERIFY_FAILS(validate({.optimisation = "3 -load"}), "unknown optimisation level");
        VERIFY_FAILS(validate({.instantiations = {"k<1>;\n#include <x>"}}), "not the name of a template kernel");
    }

    void templatesAreInstantiatedByName() {
        const std::string source = "namespace n { using real = float; template <unsigned A, typename T = real> "
                                   "__global__ void k(T* out) { *out = A; } }";
        const CompileReport report =
            compileReport(requestFor(source, {.instantiations = {"n::k<2 * 32>", "n::k<1, double>"}}));
        QCOMPARE(report.entries.size(), 2);
        const KernelName& name = report.entries[findKernel(report.kernelNames(), "n::k<2 * 32>")].name;
        QCOMPARE(name.name, "n::k<64u, float>");
        QCOMPARE(name.function, "void n::k<64u, float>(float*)");
        QCOMPARE(findKernel(report.kernelNames(), "k<64,float>"), findKernel(report.kernelNames(), name.symbol));
        VERIFY_FAILS(findKernel(report.kernelNames(), "k"), "could mean any of");
        VERIFY_FAILS(compileReport(requestFor(source, {.instantiations = {"gone<1>"}})), "cannot instantiate gone<1>");
    }

    void theIdentityFollowsSourceAndOptionsButNotPaths() {
        const auto digest = [](const CompileRequest& request) { return compileReport(request).identity.sourceDigest; };
        CompileRequest moved = requestFor(smallKernel);
        moved.source.path = examplePath("other.hip");
        QCOMPARE(digest(moved), digest(requestFor(smallKernel)));
        QVERIFY(digest(requestFor(smallKernel + std::string("\n"))) != digest(moved));
        QVERIFY(digest(requestFor(smallKernel, {.optimisation = "0"})) != digest(moved));
    }

    void aCompilerThatCrashesOrHangsCostsOneMessage() {
        const TemporaryFolder folder;
        CompileRequest request = requestFor(smallKernel);
        request.settings.toolchain = fakeClang(folder, "crashing", "*-emit-obj*|*-emit-pch*", "kill -SEGV $$");
        QCOMPARE(errorOf([&] { compileReport(request); }),
                 request.source.path.string() + ": the compiler crashed (Segmentation fault)");
        request.settings = {fakeClang(folder, "hanging", "*-emit-obj*|*-emit-pch*", "sleep 1000"), Seconds(0.3)};
        VERIFY_FAILS(compileReport(request), "the compiler did not finish in time");
        QCOMPARE(compileReport(requestFor(smallKernel)).entries.size(), 1);
    }

    /// The jobs differ in the options that LLVM keeps for a whole process, and each runs after each other.
    void theWarmCompilerGivesWhatClangDoes() {
        const auto bytesOf = [](std::size_t job) {
            const std::array files{"gemm.hip", "softmax.hip", "spill.hip"};
            CompileRequest request = requestForFile(examplePath(files.at(job)),
                                                    {.target = std::array{"gfx942", "sm_90", "gfx1201"}.at(job)});
            request.settings.toolchain = "llvm";
            if (job == 1)
                return compile(request, Artifact::Ptx).ptx;
            return compile(request, Artifact::CodeObject).bytes + dumpJson(toJson(compileFullReport(request)));
        };
        std::vector<std::string> expected;
        for (const ScopedVariable cold("HEDDLE_WARM", "never"); expected.size() < 3;)
            expected.push_back(bytesOf(expected.size()));
        for (const std::size_t job : {0, 1, 2, 0, 2, 1, 0})
            QVERIFY(bytesOf(job) == expected.at(job));
    }

    void aDelayedErrorIsFoundFromAKernelInAPrecompiledHeader() {
        const TemporaryFolder folder;
        put(folder, "kernel.h", "__host__ __device__ inline int f();\n__global__ void k(int* out) { *out = f(); }\n");
        const Path source = put(folder, "main.hip",
                                "#include \"kernel.h\"\nint onHost();\n"
                                "__host__ __device__ inline int f() { return onHost(); }\n");
        VERIFY_FAILS(compileReport(requestForFile(source)),
                     "main.hip:3:45: error: reference to __host__ function 'onHost'");
    }

    void theWarmCompilerCanCrashHangAndBeCancelled() {
        const std::string expected = compile(requestFor(smallKernel), Artifact::CodeObject).bytes;
        const auto isUnharmed = [&] {
            return compile(requestFor(smallKernel), Artifact::CodeObject).bytes == expected;
        };
        VERIFY_FAILS(compileReport(requestFor("int a;\n#pragma clang __debug crash\n")), "the compiler crashed");
        QVERIFY(isUnharmed());

        // Reading a pipe that nothing writes takes for ever.
        const TemporaryFolder folder;
        outputOf({"/usr/bin/mkfifo", folder.path() / "pipe"});
        CompileRequest endless = requestFor(fmt::format("int a;\n#include \"{}/pipe\"\n", folder.path().native()));
        std::stop_source stop;
        const std::future<void> canceller = std::async(std::launch::async, [&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(500));
            stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, compileReport(endless, stop.get_token()));
        canceller.wait();
        QVERIFY(isUnharmed());
        endless.settings.timeLimit = Seconds(0.5);
        VERIFY_FAILS(compileReport(endless), "the compiler did not finish in time");
        QVERIFY(isUnharmed());
    }

    void rocmIsUsedForTheTargetsThatItKnows() {
        const TemporaryFolder folder;
        const Path root = fakeRocm(folder);
        const ScopedVariable rocm("ROCM_PATH", root);
        QCOMPARE(chooseToolchain(requireTarget("gfx90a"), "").root, root);
        QVERIFY(chooseToolchain(requireTarget("gfx1201"), "").root != root);
        QCOMPARE(chooseToolchain(requireTarget("gfx90a"), "llvm").kind, Toolchain::Kind::Llvm);
        QCOMPARE(chooseToolchain(requireTarget("gfx90a"), root).kind, Toolchain::Kind::Rocm);
        VERIFY_FAILS(chooseToolchain(requireTarget("gfx1201"), root), "it does not know that target");
        VERIFY_FAILS(chooseToolchain(requireTarget("gfx1201"), "/no/such"), "no clang there");

        const CompileRequest request = requestFor(smallKernel, {.target = "gfx90a"});
        QCOMPARE(compileReport(request).identity.compiler, chooseToolchain(requireTarget("gfx90a"), root).digest);
        QCOMPARE(valuesOf(run(request, launchOf("k", "1", "1", {"i32[1]"})), "out"), std::vector<double>{7});
    }

    void unreadableIrFallsBackOnLlvmAndSaysSo() {
        const TemporaryFolder folder;
        CompileRequest request = requestFor(smallKernel);
        request.settings.toolchain = fakeClang(
            folder, "future", "*-emit-llvm-bc*-debug-info-kind*",
            llvmTool("clang").string() + R"( "$@"; while [ "$1" != -o ]; do shift; done; echo future > "$2"; exit)");
        const RunResult result = run(request, launchOf("k", "1", "1", {"i32[1]"}));
        QCOMPARE(valuesOf(result, "out"), std::vector<double>{7});
        VERIFY_CONTAINS(result.origin.notes.at(0), "cannot be read");
    }
};

HEDDLE_SUITE(CompilerTest);

} // namespace

#include "compiler_test.moc"
#include <thread>
