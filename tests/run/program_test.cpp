#include "engine/base/strings.h"
#include "engine/program/program_run.h"
#include "tests/app/window_driver.h"

#include <QPlainTextEdit>

#include <csignal>

namespace {

using namespace heddle;
using namespace heddle::test;

/// Builds as a Makefile would, and gives the program's path.
std::string builtProgram(const TemporaryFolder& folder, const std::string& name, std::vector<std::string> words) {
    const std::string program = folder.path() / name;
    words.insert(words.begin(), {"cc", "-o", program});
    if (const ProcessResult result = test::heddle(words); result.code != 0)
        fail("{}", result.errors);
    return program;
}

struct ProgramOutcome {
    ProcessResult process;
    Json result;
};

ProgramOutcome executed(std::vector<std::string> words) {
    const TemporaryFolder folder;
    const Path file = folder.path() / "result.json";
    words.insert(words.begin(), {"exec", "-o", file});
    ProcessResult process = test::heddle(words);
    if (!exists(file))
        fail("{}", process.errors);
    return {std::move(process), Json::parse(readFile(file))};
}

/// The expected outputs are those of an H100 with CUDA 13.0, as tests/data/programs/README.md says.
class ProgramTest : public QObject {
    Q_OBJECT

    /// These programs crash and leak on purpose, which a build with AddressSanitizer must leave to Heddle to report.
    ScopedVariable m_sanitizer{"ASAN_OPTIONS", "handle_segv=0:detect_leaks=0:allow_user_poisoning=0"};
    TemporaryFolder m_folder;
    std::string m_faults;

    static std::string source(const std::string& name) { return dataPath("programs/" + name); }

private slots:

    void initTestCase() {
        m_faults = builtProgram(m_folder, "faults", {"-DFOR_HIP", "--offload-arch=gfx942", source("faults.cu")});
    }

    void theRuntimesPrintWhatAnH100Printed() {
        QCOMPARE(executed({source("features.cu"), "-DFOR_HIP", "-t", "gfx942"}).process.output,
                 readFile(source("features.txt")));
        const ScopedVariable noToolkit("CUDA_PATH", "/nonexistent");
        QCOMPARE(executed({source("features.cu")}).process.output, readFile(source("features.txt")));
    }

    void nvccsProgramsPrintWhatAnH100Printed() {
        REQUIRE_CUDA_TOOLKIT();
        for (const std::string name : {"features", "errors", "textures"})
            QCOMPARE(executed({source(name + ".cu")}).process.output, readFile(source(name + ".txt")));
    }

    void aFaultHasItsLine_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("line");
        QTest::newRow("unwritten") << "global_uninitialised" << 7;
        QTest::newRow("unset_counter") << "global_uninitialised" << 8;
        QTest::newRow("unwritten_copy") << "global_uninitialised" << 24;
        QTest::newRow("long_copy") << "out_of_bounds" << 16;
        QTest::newRow("freed") << "use_after_free" << 7;
        QTest::newRow("second_free") << "use_after_free" << 36;
        QTest::newRow("overrun") << "out_of_bounds" << 7;
        QTest::newRow("host_array") << "out_of_bounds" << 7;
        QTest::newRow("host_reads") << "out_of_bounds" << 40;
    }

    void aFaultHasItsLine() {
        QFETCH(const QString, kind);
        QFETCH(const int, line);
        const auto [process, result] = executed({"--", m_faults, QTest::currentDataTag()});
        QCOMPARE(process.code, 1);
        QCOMPARE(result.at("faults").at(0).at("kind"), Json(kind.toStdString()));
        VERIFY_CONTAINS(process.errors, fmt::format("faults.cu:{}", line));
    }

    void leaksAndReturnedErrorsAreOnlyNotes() {
        for (const auto& [mistake, note] :
             {std::pair{"leak", "never freed"}, {"refused", "hipErrorInvalidConfiguration"}}) {
            const auto [process, result] = executed({"--", m_faults, mistake});
            QCOMPARE(process.code, 0);
            VERIFY_CONTAINS(result.at("notes").dump(), note);
        }
    }

    void aCallThatIsNotServedFailsByName() {
        const auto [process, result] = executed({"--", m_faults, "missing"});
        VERIFY_CONTAINS(process.errors, "hipDeviceEnablePeerAccess");
        VERIFY_CONTAINS(process.output, "line 26: Error");
    }

    void aProgramThatEndsBadlyLeavesNothingBehind() {
        QCOMPARE(executed({"--", m_faults, "fails"}).result.at("exit_status"), Json(3));
        QCOMPARE(executed({"--", m_faults, "crash"}).result.at("exit_status"), Json(128 + SIGSEGV));
        const auto hung = executed({"--time-limit", "1", "--", m_faults, "hang"});
        QCOMPARE(hung.process.code, 1);
        QVERIFY(hung.result.at("exit_status").is_null());
        const Path daemon = Path("/proc") / trim(executed({"--", m_faults, "daemon"}).process.output) / "cwd";
        QVERIFY(QTest::qWaitFor([&] {
            std::error_code ignored;
            return !exists(daemon, ignored);
        }));
    }

    void aCaptureReplaysWithItsPointersAndConstants() {
        const TemporaryFolder folder;
        const auto [process, result] = executed({source("linked.cu"), "--capture", folder.path(), "--launch", "2"});
        QCOMPARE(process.output, "3 6 9 12\n");
        const std::string experiment = result.at("kernels").at(0).at("experiment");
        const ProcessResult replay = test::heddle({"run", experiment});
        VERIFY_CONTAINS(replay.output + replay.errors, "3 6 9 12\n");
        QCOMPARE(replay.code, 0);
        QCOMPARE(test::heddle({"advise", experiment}).code, 0);
    }

    void aCaptureMovesWithItsProjectAndHasTheProgramsMachineCode() {
        // A back end that optimises less than hipcc's does not merge these loads.
        const TemporaryFolder folder;
        std::filesystem::create_directory(folder.path() / "project");
        const Path file = put(folder, "project/rows.hip", R"(
            __global__ void rows(float* out) {
                __shared__ float tile[32][64];
                for (int i = threadIdx.x; i < 2048; i += 32) tile[i / 64][i % 64] = i;
                __syncthreads();
                float sum = 0;
                for (int i = 0; i < 64; ++i) sum += tile[threadIdx.x][i];
                out[threadIdx.x] = sum;
            }
            int main() { float* out; hipMalloc(&out, 128); rows<<<1, 32>>>(out); })");
        const Json kernel = executed({file, "--capture", folder.path() / "project/out"}).result["kernels"][0];
        std::filesystem::rename(folder.path() / "project", folder.path() / "moved");
        QCOMPARE(jsonOf({"run", folder.path() / "moved/out/rows.toml"})["launches"][0]["memory"]["shared_load_passes"]
                     .get<int>(),
                 kernel["memory"]["shared_load_passes"].get<int>());
    }

    void aSavedResultIsShownAgain() {
        const Path saved = dataPath("formats/program-result-1.json");
        QVERIFY(executed({saved}).result["kernels"][0]["kernel"] ==
                Json::parse(readFile(saved))["kernels"][0]["kernel"]);
    }

    void aBufferBehindAStructIsCapturedWithItsType() {
        const TemporaryFolder folder;
        const Path file = put(folder, "s.cu", R"(struct View { int count; float* cells; };
            __global__ void k(View view) { view.cells[threadIdx.x] = view.count; }
            int main() { View view{4}; cudaMalloc(&view.cells, 16); k<<<1, 4>>>(view); })");
        executed({file, "--capture", folder.path()});
        VERIFY_CONTAINS(readFile(folder.path() / "k.toml"), "view_cells = \"f32[4]");
    }

    void aProgramOfAnotherCompilerIsRefused() {
        const ProcessResult process = executed({"--", "true"}).process;
        QCOMPARE(process.code, 2);
        VERIFY_CONTAINS(process.errors, "build it with heddle cc");
    }

    void aRepeatIsNotComputedAgainUnlessItsInputChanged() {
        const std::string program = builtProgram(m_folder, "repeats", {source("repeats.hip")});
        const Path trace = m_folder.path() / "trace.json";
        const auto [process, result] = executed({"--trace", trace, "--", program});
        QCOMPARE(process.output, "2 20 40\n");
        for (const Json& kernel : result.at("kernels")) {
            QCOMPARE(kernel.at("launches"), Json(20));
            QCOMPARE(kernel.at("repeated_launches") > 10, kernel.at("kernel") == "twice");
        }
        QCOMPARE(test::heddle({"order", trace}).code, 0);
        const auto stopped = executed({"--stop-after", "twice", "--", program});
        QCOMPARE(stopped.process.code, 0);
        QCOMPARE(stopped.process.output, "");
        QCOMPARE(stopped.result.at("kernels").size(), 1U);
    }

    void deviceCodeLinksAcrossObjects() {
        const TemporaryFolder folder;
        const std::string header = "#include <hip/hip_runtime.h>\n#include <cstdio>\n";
        const std::string first = builtProgram(
            folder, "a.o",
            {"-fgpu-rdc", "-c", put(folder, "a.cpp", header + "__device__ int raised(int x) { return x + 40; }")});
        const std::string second =
            builtProgram(folder, "b.o", {"-fgpu-rdc", "-c", put(folder, "b.cpp", header + R"(__device__ int raised(int);
            __global__ void k() { printf("%d\n", raised(2)); }
            int main() { k<<<1, 1>>>(); return hipDeviceSynchronize(); })")});
        const std::string archive = folder.path() / "a.a";
        outputOf({llvmTool("llvm-ar"), "rcs", archive, first});
        QCOMPARE(executed({"--", builtProgram(folder, "both", {"-fgpu-rdc", archive, second})}).process.output, "42\n");
    }

    void aCmakeProjectBuildsUnchanged() {
        const TemporaryFolder folder;
        put(folder, "k.cpp",
            "#include <hip/hip_runtime.h>\n__global__ void k() { printf(\"%d\", NUMBER); }\nvoid start() { k<<<1, "
            "1>>>(); }");
        put(folder, "main.cpp", "void start();\nint main() { start(); }");
        put(folder, "CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.20)
            project(p CXX)
            add_compile_definitions(NUMBER=7)
            add_library(k STATIC k.cpp)
            add_executable(p main.cpp)
            target_link_libraries(p k))");
        const Path script = put(folder, "heddle.cmake", test::heddle({"cc", "--cmake"}).output);
        const std::string cmake = must(findOnPath("cmake"));
        const Path build = folder.path() / "build";
        outputOf({cmake, "-GNinja", "-S", folder.path(), "-B", build, "-DCMAKE_PROJECT_INCLUDE=" + script.native()});
        outputOf({cmake, "--build", build});
        QCOMPARE(executed({"--", build / "p"}).process.output, "7");
    }

    void aReferenceLibraryIsServedOnTheHostAndSaysSo() {
        const auto [process, result] = executed({source("blas.hip"), "-lhipblas"});
        QCOMPARE(process.output, "0 wrong\n");
        VERIFY_CONTAINS(result.at("notes").dump(), "on the host");
    }

    void choosingAnotherKernelOpensItsCapture() {
        const TemporaryFolder folder;
        executed({source("repeats.hip"), "--capture", folder.path()});
        Driver driver;
        driver.open(folder.path() / "twice.toml");
        for (const std::string kernel : {"bump", "twice"}) {
            driver.pane().document().choose({"", kernel});
            driver.settle();
            QCOMPARE(driver.pane().experimentPath().stem().string(), kernel);
            QVERIFY(!must(driver.pane().document().draft()).isGuess);
            QCOMPARE(driver.window().files().count(), 2);
        }
    }

    void aCaptureNotesTheScriptOfItsCommand() {
        const TemporaryFolder folder;
        const Path script = put(folder, "my model.py", "");
        const auto recalled = [](const std::vector<std::string>& command) {
            return programOriginOf({.comment = commentOfCapture(heddle::program::originOfCommand({}, {}, command))});
        };
        const ProgramOrigin origin = must(recalled({"python3", "-u", script, "it's", "", "a\\\"b"}));
        QVERIFY(origin.source == script);
        QCOMPARE(join(origin.arguments, "|"), "it's||a\\\"b");
        QVERIFY(!recalled({"./bench", script}));
        QVERIFY(!recalled({"python3", script, "two\nlines"}));
    }

    void runProgramRecallsHowACaptureWasMade() {
        const TemporaryFolder folder;
        executed({source("repeats.hip"), "--flag=-std=c++20", "--capture", folder.path(), "--", "64", "two words"});
        Driver driver;
        driver.open(folder.path() / "twice.toml");
        driver.press(Qt::Key_F5, Qt::ControlModifier);
        QCOMPARE(driver.find<QLineEdit>("programArguments").text().toStdString(), "64 \"two words\"");
        QCOMPARE(driver.find<QLineEdit>("programFlags").text().toStdString(), "-std=c++20");
        QVERIFY(driver.find<QLineEdit>("programSource").isVisible());
        QVERIFY(driver.find<QPlainTextEdit>("programOutput").toPlainText().isEmpty());
        driver.click("Run");
        driver.clickRow("programKernels", 0);
        driver.press(Qt::Key_F5, Qt::ControlModifier);
        QVERIFY(driver.find<QLineEdit>("programArguments").isVisible());
        QCOMPARE(driver.window().files().count(), 3);
    }

    void theWindowRunsAProgramOnlyWhenAskedAndOpensItsKernel() {
        const TemporaryFolder folder;
        Driver driver;
        driver.open(put(folder, "repeats.hip", readFile(source("repeats.hip"))));
        QVERIFY(driver.window().findChild<QPlainTextEdit*>("programOutput") == nullptr);
        driver.press(Qt::Key_F5, Qt::ControlModifier);
        QVERIFY(driver.find<QPlainTextEdit>("programOutput").toPlainText().isEmpty());
        driver.click("Run");
        VERIFY_CONTAINS(driver.find<QPlainTextEdit>("programOutput").toPlainText().toStdString(), "2 20 40");
        VERIFY_CONTAINS(driver.table("programKernels"), "twice|");
        driver.clickRow("programKernels", 0);
        QVERIFY(driver.pane().isVisible());
        QCOMPARE(driver.pane().document().experiment().launches.size(), 1U);
        const QTabWidget& tabs = driver.window().files();
        VERIFY_CONTAINS(tabs.tabText(tabs.currentIndex()).toStdString(), "repeats.hip (");
    }
};

HEDDLE_SUITE(ProgramTest);

} // namespace

#include "program_test.moc"
