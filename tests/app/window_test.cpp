#include "tests/app/window_driver.h"

#include <QMessageBox>
#include <QSemaphore>
#include <QStandardPaths>
#include <qcustomplot.h>

namespace {

using namespace heddle;
using namespace heddle::test;

using namespace heddle::window;

Path recoveryFolder() {
    return Path(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation).toStdString()) / "recovery";
}

constexpr const char* scaleKernel = "__global__ void scale(const float* in, float* out, int n) {\n    int i = "
                                    "blockIdx.x * blockDim.x + threadIdx.x;\n    if (i < n) out[i] = 2 * in[i];\n}\n";

class WindowTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void editCompileRunCompareAndSave() {
        const TemporaryFolder folder;
        const Path source = copyOfExample(folder, "transpose");
        Driver user;
        user.open(source);
        VERIFY_CONTAINS(user.table("resources"), "LDS bytes|0|4096|▲ +4096|");
        QCOMPARE(user.find<QCustomPlot>("occupancyPlot").graphCount(), 8);

        user.press(Qt::Key_B, Qt::ControlModifier);
        user.retype("float tile[TILE][TILE]", "float tile[TILE][TILE * 8]");
        VERIFY_CONTAINS(user.table("resources"), "LDS bytes|4096|32768|▲ +28672|trade-off|");
        VERIFY_CONTAINS(user.table("resources"), "Occupancy %|100|25|▼ −75|trade-off|");
        VERIFY_CONTAINS(user.find<QLabel>("occupancyText").text().toStdString(),
                        "limited by LDS. To reach 3 waves, cut LDS from 32768 to 21504 bytes.");
        VERIFY_CONTAINS(user.table("sourceDiff"), "tile[TILE][TILE];|13 +|    __shared__ float tile[TILE][TILE * 8];");
        VERIFY_CONTAINS(user.table("isaDiff"), " +|ds_");

        user.press(Qt::Key_F5);
        QCOMPARE(user.banner("verdict"), "The outputs agree with the baseline's.");
        user.retype("= tile[tx]", "= (x == 3) + tile[tx]");
        user.press(Qt::Key_9, Qt::ControlModifier);
        VERIFY_CONTAINS(user.banner("verdict"), "out differs first at element 3 (512 in all)");
        VERIFY_CONTAINS(user.table("elements"), "3|1536|1537|≠ 1|");
        user.click("Next difference");
        QCOMPARE(user.find<widgets::Table>("elements").currentIndex().row(), 515);

        QCOMPARE(readFile(source), readFile(examplePath("transpose.hip")));
        QVERIFY(user.window().isWindowModified());
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(source), user.editor().text().toStdString());
        QVERIFY(!user.window().isWindowModified());

        const std::string shown = user.table("resources") + user.table("isaDiff") + user.table("waitReasons");
        user.withFile(folder.path() / "saved.json", "saveComparison");
        user.press(Qt::Key_W, Qt::ControlModifier);
        std::filesystem::remove(source);
        user.open(folder.path() / "saved.json");
        QVERIFY(user.editor().isReadOnly());
        QVERIFY(user.editor().text().contains("TILE * 8"));
        QCOMPARE(user.table("resources") + user.table("isaDiff") + user.table("waitReasons"), shown);
    }

    void anExampleOpensAlreadyCompared() {
        Driver user;
        user.clickRow("examples", 0);
        // Once the example has run, the last column has how often the waits ran.
        const auto hasRun = [&] {
            return contains(user.table("waitReasons"), "memory load (vmcnt)|result used|4|2|▼ −2|4096 → 2048|");
        };
        QVERIFY(QTest::qWaitFor(hasRun, 60000));
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.clickRow("waits", 1);
        QCOMPARE(user.editor().highlightedLine(), 19);
        VERIFY_CONTAINS(user.table("waitCode"), "waited for|19|global_load_dword");
        VERIFY_CONTAINS(user.table("waitCode"), "the wait|19|s_waitcnt vmcnt(2)");
        user.clickRow("waitReasons", 2);
        QCOMPARE(user.editor().highlightedLine(), 21);
        QCOMPARE(splitLines(user.table("waits")).size(), 1);
        // More or fewer waits is never coloured as better or worse.
        const QAbstractItemModel& model = *user.find<widgets::Table>("waitReasons").model();
        QCOMPARE(model.index(1, 4).data(Qt::ForegroundRole).value<QColor>(), widgets::inkOf(widgets::Tone::Plain));
    }

    void errorsKeepTheLastReportAsStale() {
        const TemporaryFolder folder;
        Driver user;
        user.open(put(folder, "k.hip", scaleKernel));
        const std::string figures = user.table("resources");
        user.retype("2 * in", "two * in");
        VERIFY_CONTAINS(user.table("problems"), "error|k.hip:3|use of undeclared identifier 'two'");
        VERIFY_CONTAINS(user.editor().remarkBelow(2).toStdString(), "undeclared identifier");
        VERIFY_CONTAINS(user.banner("resultsBanner"), "from the last version that compiled");
        QCOMPARE(user.table("resources"), figures);
        user.press(Qt::Key_F5);
        VERIFY_CONTAINS(user.banner("verdict"), "does not compile");
        user.retype("two", "3");
        QCOMPARE(user.banner("resultsBanner") + user.editor().remarkBelow(2).toStdString(), "");
    }

    void theLaunchFormRunsAndSavesAnExperiment() {
        const TemporaryFolder folder;
        Driver user;
        user.open(put(folder, "k.hip", scaleKernel));
        user.press(Qt::Key_8, Qt::ControlModifier);
        user.fill("parameters", "N = 10");
        user.fill("buffer in", "f32[N - 1]:iota");
        user.press(Qt::Key_F5);
        VERIFY_CONTAINS(user.table("problems"),
                        "k.hip:3|Thread (9, 0, 0) of block (0, 0, 0): read of 4 bytes at element 9 of 'in'");
        user.fill("buffer in", "f32[N]:iota");
        user.press(Qt::Key_F5);
        VERIFY_CONTAINS(user.table("buffers"), "out|10 × f32|yes|90|");
        user.withFile(folder.path() / "k.toml", "saveExperiment");
        QVERIFY(
            parseJson(heddle::test::heddle({"run", folder.path() / "k.toml", "--json"}).output)["buffers"][1]["sum"] ==
            90);
    }

    void theExperimentFileKeepsItsExpressionsAndFollowsOtherEditors() {
        const TemporaryFolder folder;
        put(folder, "k.hip", "template <int T> __global__ void fill(int* out) { out[threadIdx.x] = T; }\n");
        const Path path = put(folder, "e.toml",
                              "source = 'k.hip'\nparameters.T = 16\n[[launch]]\nkernel = 'fill<${T}>'\ngrid = 1\nblock "
                              "= 'T'\nargs = ['i32[64]']\n");
        Driver user;
        user.open(path);
        user.press(Qt::Key_8, Qt::ControlModifier);
        user.fill("parameters", "T = 32");
        user.click("Save experiment");
        VERIFY_CONTAINS(readFile(path), "kernel = 'fill<${T}>'");
        QVERIFY(!contains(readFile(path), "alternative"));
        QVERIFY(!user.pane().isModified());
        writeFileAtomically(path, QByteArray::fromStdString(readFile(path)).replace("T = 32", "T = 8").toStdString());
        Driver::waitFor([&] { return contains(user.table("kernels"), "fill<8>"); });
    }

    void theBaselineIsWhatWasOpenedAndStaysSo() {
        const TemporaryFolder folder;
        put(folder, "h.h", "#define VALUE 1\n");
        Driver user;
        // An edit that comes ahead of the first compile's result.
        connect(
            &user.window().files(), &OpenFiles::frontChanged, this,
            [&] { user.editor().append("__global__ void later() {}\n"); }, Qt::SingleShotConnection);
        user.open(put(folder, "k.hip", "#include \"h.h\"\n__global__ void k(int* p) { *p = VALUE; }\n"));
        VERIFY_CONTAINS(user.table("kernels"), "added");
        put(folder, "h.h", "#define VALUE 2\n");
        Driver::waitFor([&] { return contains(user.table("kernels"), "changed"); });
        user.choose("target", "gfx90a");
        VERIFY_CONTAINS(user.table("problems"), "h.h has changed since this version");
        user.choose("target", "gfx942");
        VERIFY_CONTAINS(user.table("kernels"), "changed");
    }

    void twoKernelsOfOneFileArePaired() {
        Driver user;
        user.open(examplePath("gemm.toml"));
        user.choose("kernel", "gemm<128>");
        user.choose("counterpart", "gemm<64>");
        VERIFY_CONTAINS(user.table("resources"), "Occupancy %|100|50|");
        user.press(Qt::Key_F5);
        QCOMPARE(user.banner("verdict"), "The outputs agree with the baseline's.");
        QCOMPARE(user.pane().document().runResult()->against->launches.at(0).grid, (Extent{4, 4, 1}));
        // The baseline follows a change of target.
        user.choose("target", "gfx1201");
        VERIFY_CONTAINS(user.table("resources"), "Waves per SIMD|16|");
        QCOMPARE(user.banner("resultsBanner"), "");
    }

    void anyVersionCanBeTheBaseline() {
        const TemporaryFolder folder;
        Driver user;
        user.open(put(folder, "k.hip", scaleKernel));
        user.retype("2 * in[i]", "in[i] / n");
        user.press(Qt::Key_K, Qt::ControlModifier);
        VERIFY_CONTAINS(user.table("kernels"), "changed");
        user.clickRow("versions", 1);
        VERIFY_CONTAINS(user.table("kernels"), "same");
        user.clickRow("versions", 2);
        VERIFY_CONTAINS(user.table("kernels"), "changed");
    }

    void unlikeReportsAreComparedOnlyOnRequest() {
        Driver user;
        user.open(dataPath("formats/kernel.hip"));
        user.withFile(dataPath("formats/report-1.json"), "openBaseline");
        VERIFY_CONTAINS(user.banner("resultsBanner"), "target: gfx1100 against gfx942");
        QVERIFY(user.pane().document().view()->wasRefused());
        user.click("Compare anyway");
        VERIFY_CONTAINS(user.banner("resultsBanner"), "not like for like");
        QVERIFY(user.pane().document().view()->baseline.has_value());
    }

    void anotherEditorsSaveIsLoadedUnlessItWouldLoseEdits() {
        const TemporaryFolder folder;
        const std::string marked =
            std::string("\xEF\xBB\xBF#include \"h.h\"\r\n") + "__global__ void NAME(int* p) { *p = 1; }\r\n";
        put(folder, "h.h", "#define NAME first\n");
        const Path source = put(folder, "k.hip", marked);
        Driver user;
        user.open(source);
        put(folder, "h.h", "#define NAME second\n");
        Driver::waitFor([&] { return contains(user.table("kernels"), "second"); });
        put(folder, "k.hip", marked + "// theirs\r\n");
        Driver::waitFor([&] { return user.editor().text().contains("theirs"); });
        QVERIFY(!user.pane().isModified());

        user.retype("theirs", "mine");
        put(folder, "k.hip", marked + "// theirs again\r\n");
        Driver::waitFor([&] { return !user.banner("sourceBanner").empty(); });
        user.click("Keep mine");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(source), marked + "// mine\r\n");
    }

    void unsavedEditsSurviveACrash() {
        namespace fs = std::filesystem;
        const TemporaryFolder folder;
        const Path source = put(folder, "k.hip", scaleKernel);
        {
            Driver user;
            user.open(source);
            user.retype("2 * in", "7 * in");
            // What a killed process leaves: its copy, and no live lock.
            Driver::waitFor([&] {
                std::error_code none;
                for (const auto& file : fs::directory_iterator(recoveryFolder(), none))
                    if (file.path().extension() == ".json" && contains(readFile(file.path()), "7 * in"))
                        return fs::copy_file(file.path(), recoveryFolder() / "crashed.json");
                return false;
            });
        }
        Driver user;
        user.window().opener().recoverUnsavedWork();
        user.settle();
        QCOMPARE(user.window().files().count(), 1);
        QVERIFY(user.editor().text().contains("7 * in"));
        QVERIFY(user.pane().isModified());
        QCOMPARE(readFile(source), scaleKernel);
        QVERIFY2(RecoveryFile::adoptOrphans().whole.empty(), "another window must not take a copy that is in use");

        user.answering<QMessageBox>([](QMessageBox& box) { box.button(QMessageBox::Discard)->click(); },
                                    [&] { user.window().close(); });
        QVERIFY(fs::is_empty(recoveryFolder()));
    }

    void recoveryCopiesOfEveryFormatVersionOpen() {
        std::filesystem::create_directories(recoveryFolder());
        std::filesystem::copy_file(dataPath("formats/unsaved-work-1.json"), recoveryFolder() / "old.json");
        Driver user;
        user.window().opener().recoverUnsavedWork();
        user.settle();
        VERIFY_CONTAINS(user.table("kernels"), "never_saved");
        QCOMPARE(user.pane().document().experiment().launches.at(0).block, "32");
    }

    void aBadFileOrAFailedSaveLosesNothing() {
        const TemporaryFolder folder;
        Driver user;
        user.open(put(folder, "<b>.json", "{\"kind\": "));
        VERIFY_CONTAINS(user.banner("windowBanner"), "<b>.json: the JSON is cut short");
        user.open(put(folder, "gone/k.hip", scaleKernel));
        user.retype("2 * in", "5 * in");
        std::filesystem::remove_all(folder.path() / "gone");
        put(folder, "gone", "A file takes the folder's place.");
        user.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(user.banner("sourceBanner"), "cannot write");
        QVERIFY(user.pane().isModified());
        QVERIFY(user.editor().text().contains("5 * in"));
    }

    void aRunNeitherDelaysACompileNorOutlivesStop() {
        const TemporaryFolder folder;
        Driver user;
        user.open(put(folder, "k.hip", "__global__ void spin(volatile int* p) { while (*p == 0) {} }\n"));
        user.find<QAction>("run").trigger();
        user.editor().append("__global__ void later() {}\n");
        Driver::waitFor([&] { return contains(user.table("kernels"), "later"); });
        QVERIFY(user.pane().document().isRunning());
        user.press(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(!user.pane().document().runResult());
    }

    void onlyTheNewestRequestOfAKindIsAnswered() {
        EngineThread engine;
        QObject first;
        QObject second;
        QSemaphore gate;
        std::vector<int> answers;
        const auto submit = [&](QObject& owner, int number) {
            engine.submit(
                &owner, RequestKind::Compile,
                [&gate, number](const std::stop_token&) {
                    gate.acquire();
                    return number;
                },
                [&](const Outcome<int>& outcome) { answers.push_back(outcome.value.value_or(0)); });
        };
        submit(first, 1);
        submit(second, 2);
        submit(first, 3);
        gate.release(3);
        Driver::waitFor([&] { return engine.isIdle(); });
        QCOMPARE(answers, (std::vector{2, 3}));
    }
};

HEDDLE_SUITE(WindowTest);

} // namespace

#include "window_test.moc"
