#include "engine/kernel/version/side_by_side.h"
#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

std::string kernelsIn(const Json& report) {
    std::vector<std::string> names;
    for (const Json& entry : report["entries"])
        names.push_back(entry["name"]);
    return join(names, " ");
}

Path compileCase(const char* name) {
    return dataPath("faults/compile") / name;
}

const std::string sizedKernel = "#include \"size.h\"\n__global__ void k(int* p) { __shared__ int s[SIZE * COPIES];\n"
                                "s[threadIdx.x] = *p; __syncthreads(); *p = s[*p]; }\n";

/// Whole programs, as people have them.
class ProjectCodeTest : public QObject {
    Q_OBJECT

private slots:

    void hostCodeNeverBlocksAKernel() {
        const ScopedVariable none("CUDA_PATH", "/nonexistent");
        QCOMPARE(kernelsIn(jsonOf({"report", compileCase("cublas_host_only.cu")})), "k");
        const TemporaryFolder folder;
        put(folder, "common.h",
            "#include <no_such_library.h>\nlibraryHandle_t handle;\n"
            "void check(libraryStatus_t status) { if (status != LIBRARY_OK) exit(1); }\n"
            "__device__ float twice(float x) { return 2 * x; }\n");
        const Path source = put(folder, "k.cu",
                                "#include \"common.h\"\n__global__ void good(float* p) { *p = twice(*p); }\n"
                                "int main() { check(libraryCreate(&handle)); return isfinite(1.0) + \"a\" * 2; }\n");
        const ProcessResult result = heddle::test::heddle({"report", source});
        QCOMPARE(result.code, 0);
        VERIFY_CONTAINS(result.output, "good");
        VERIFY_CONTAINS(result.errors, "no_such_library.h");
    }

    void flagsOfAMakefileThatAreNotUsedAreNamed() {
        const TemporaryFolder folder;
        put(folder, "Makefile", "k: k.hip\n\thipcc -O2 -ffast-math k.hip\n");
        VERIFY_CONTAINS(heddle::test::heddle({"report", put(folder, "k.hip", "__global__ void k() {}\n")}).errors,
                        "are not used: -ffast-math -O2");
    }

    void anErrorThatAKernelReachesIsNeverHidden() {
        const TemporaryFolder folder;
        VERIFY_CONTAINS(refusalOf({"report", put(folder, "k.hip",
                                                 "__device__ int f() { return missing; }\n"
                                                 "__global__ void k(int* p) { *p = f(); }\n")}),
                        "k.hip:1:29: error");
    }

    void whatNvccDeclaresIsDeclared() {
        QCOMPARE(kernelsIn(jsonOf({"report", compileCase("stcs.cu"), "-t", "gfx942"})), "k");
        REQUIRE_CUDA_TOOLKIT();
        QCOMPARE(kernelsIn(jsonOf({"report", compileCase("stcs.cu"), "-t", "sm_90"})), "k");
    }

    void flagsComeFromAMakefileOrCmakeListsThatIsNeverRun() {
        for (const auto& [name, text] : std::map<std::string, std::string>{
                 {"Makefile", "N = 3\nRAN := $(shell touch ran)\nCFLAGS += -Iinc \\\n  -DCOPIES=$(N)\nk.o: "
                              "k.hip\n\t$(CC) $(CFLAGS) -c $<\n"},
                 {"CMakeLists.txt", "set(N 3)\nexecute_process(COMMAND touch ran)\nadd_executable(k k.hip)\n"
                                    "target_include_directories(k PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/inc)\n"
                                    "target_compile_definitions(k PRIVATE COPIES=${N})\n"}}) {
            const TemporaryFolder folder;
            std::filesystem::create_directory(folder.path() / "inc");
            put(folder, "inc/size.h", "#define SIZE 64\n");
            put(folder, name, text);
            QCOMPARE(jsonOf({"report", put(folder, "k.hip", sizedKernel)})["entries"][0]["local_bytes"], 768);
            QVERIFY(!std::filesystem::exists(folder.path() / "ran"));
            QVERIFY(!std::filesystem::exists("ran"));
        }
    }

    void aDatabaseIsFollowedOrItsTargetNamed() {
        QCOMPARE(kernelsIn(jsonOf({"report", compileCase("project/k.hip")})), "k");
        const TemporaryFolder folder;
        std::filesystem::copy(compileCase("project"), folder.path(), std::filesystem::copy_options::recursive);
        put(folder, "compile_commands.json", readFile(compileCase("project/other_gpu.json")));
        VERIFY_CONTAINS(refusalOf({"report", folder.path() / "k.hip"}), "gfx1012");
    }

    void fastMathIsTakenFromEverywhere() {
        const TemporaryFolder folder;
        const Path source = put(folder, "k.hip", "__global__ void k(float* p) { p[threadIdx.x] /= p[X]; }");
        const auto bytes = [&](std::vector<std::string> flags) {
            flags.insert(flags.begin(), {"report", source});
            return jsonOf(flags)["entries"][0]["code_bytes"].get<int>();
        };
        const int fast = bytes({"-DX=99", "--fast-math"});
        QVERIFY(fast < bytes({"-DX=99"}));
        put(folder, "compile_commands.json",
            R"([{"directory": ".", "file": "k.hip", "command": "hipcc -Ofast -Wp,-DX=99 -c k.hip"}])");
        QCOMPARE(bytes({}), fast);
    }

    void aFolderMayHaveABackslashInItsName() {
        const TemporaryFolder folder;
        std::filesystem::create_directory(folder.path() / "b\\s");
        put(folder, "b\\s/size.h", "#define SIZE 64\n");
        QCOMPARE(jsonOf({"report", put(folder, "b\\s/k.hip", sizedKernel), "-DCOPIES=1"})["entries"][0]["local_bytes"],
                 256);
    }

    void aCacheThatCannotBeWrittenIsDoneWithout() {
        const ScopedVariable unwritable("HEDDLE_CACHE_DIR", "/proc/no-room-here");
        QCOMPARE(kernelsIn(jsonOf({"report", dataPath("faults/binaries/scale.hip")})), "scale");
    }

    void longNamesShowWhereTheyDiffer() {
        const std::string label = "product_kernel<GridwiseMatrixProductPipeline<…, 8>, …>";
        const std::string text = heddle::test::heddle({"report", compileCase("long_names.hip"), "--waits"}).output;
        VERIFY_CONTAINS(text, label);
        QVERIFY(std::ranges::max(splitLines(text), {}, &std::string_view::size).size() < 200);
        const std::string chosen = kernelsIn(jsonOf({"report", compileCase("long_names.hip"), "-k", label}));
        VERIFY_CONTAINS(chosen, ", 8>, _Float16");
        QVERIFY(!contains(chosen, ", 4>, _Float16"));
    }

    void theKernelListHasOnlyKernels() {
        const CompileReport report =
            compileReport(requestFor("#include <hip/hip_runtime.h>\n#include <cassert>\n__global__ void k(int* p) { "
                                     "assert(*p); printf(\"%d\", *p); *p = *(int*)malloc(4); }"));
        QCOMPARE(join(buildSideBySide(std::nullopt, report, {}, false).current.kernels, " "), "k");
    }
};

HEDDLE_SUITE(ProjectCodeTest);

} // namespace

#include "project_code_test.moc"
