#include "app/window/common/devices_dialog.h"
#include "tests/app/window_driver.h"
#include "tests/support/support.h"

#include <QTabWidget>
#include <qcustomplot.h>

namespace {

using namespace heddle;
using namespace heddle::test;

std::string captionOf(Driver& driver) {
    return driver.find<QLabel>("laneCaption").text().toStdString();
}

class MeasuringTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void paddingShowsInTheGutterTheTableAndThePicture() {
        const TemporaryFolder folder;
        Driver driver;
        driver.open(copyOfExample(folder, "transpose"));
        driver.press(Qt::Key_6, Qt::ControlModifier);
        VERIFY_CONTAINS(driver.table("memoryRows"), "32× passes");
        driver.press(Qt::Key_F5);
        QCOMPARE(driver.section(), "Memory");
        QVERIFY(driver.table("memoryRows").starts_with("26|tile|2× ds_read2_b32|262144|32× passes|64|guessed|"));
        VERIFY_CONTAINS(captionOf(driver), "takes 64 passes instead of 2");
        VERIFY_CONTAINS(driver.table("memoryTotals"), "Global sectors|163840|65536|▼ −98304|better|");
        QCOMPARE(driver.editor().heat().back().line, 26U);
        driver.clickRow("memoryRows", 1);
        QCOMPARE(driver.editor().highlightedLine(), 19U);
        driver.choose("memorySide", "baseline");
        VERIFY_CONTAINS(driver.table("memoryRows"), "25% used");
        driver.choose("memorySide", "current");
        VERIFY_CONTAINS(driver.table("waitReasons"), "4096 → 2048");

        driver.press(Qt::Key_B, Qt::ControlModifier);
        driver.retype("[TILE];", "[TILE + 1];");
        driver.press(Qt::Key_F5);
        VERIFY_CONTAINS(driver.table("memoryTotals"), "from conflicts|≈ 253952|0|▼ −253952|better|");
        driver.choose("memoryListing", "By array");
        QVERIFY(driver.table("memoryRows").starts_with("tile|LDS loads|262144|8192|▼ −253952|none|"));
        driver.choose("memoryListing", "By line");
        VERIFY_CONTAINS(driver.table("memoryRows"), "26|8192|32768|none|64|");

        driver.open(
            put(folder, "counters.csv", "Kernel_Name,Counter_Name,Counter_Value\ntranspose,SQ_LDS_IDX_ACTIVE,32768\n"));
        VERIFY_CONTAINS(driver.table("memoryRows"), "|32768|16384|-50.0%|");
    }

    void aRaceIsMarkedOnBothLinesForNvidiaWithNoToolkit() {
        const ScopedVariable none("CUDA_PATH", "/nonexistent");
        const TemporaryFolder folder;
        Driver driver;
        driver.open(copyOfExample(folder, "transpose"));
        driver.choose("target", "sm_90");
        VERIFY_CONTAINS(driver.find<QLabel>("occupancyText").text().toStdString(), "No CUDA toolkit was found");
        driver.retype("__syncthreads();", " ");
        driver.press(Qt::Key_F5);
        VERIFY_CONTAINS(driver.banner("verdict"), "writes it on line 19, with no barrier between them");
        const std::vector<widgets::Problem> problems = driver.pane().document().problems();
        QCOMPARE(fmt::format("{} {}", problems.at(0).line, problems.at(1).line), "26 19");
    }

    void aNamedDeviceIsKeptAndTimesTwoVersions() {
        const TemporaryFolder folder;
        put(folder, "fake_gpu.hip", readFile(dataPath("kernels/fake_gpu.hip")));
        const Path experiment = put(folder, "e.toml",
                                    "format = 1\nsource = \"fake_gpu.hip\"\n[[launch]]\nkernel = \"twice\"\ngrid = "
                                    "4\nblock = 64\nargs = { in = \"f32[256]:iota\", out = \"f32[256]\" }\n");
        {
            Driver driver;
            driver.answering<window::DevicesDialog>(
                [](window::DevicesDialog& dialog) {
                    dialog.findChild<QLineEdit*>("deviceName")->selectAll();
                    QTest::keyClicks(dialog.findChild<QLineEdit*>("deviceName"), "rack");
                    QTest::keyClicks(dialog.findChild<QLineEdit*>("launcher"),
                                     QString::fromStdString("env HEDDLE_HIP_LIBRARY=" + fakeGpuLibrary().string()));
                    dialog.findChild<QPushButton*>("testDevice")->click();
                    Driver::waitFor(
                        [&] { return dialog.findChild<QLabel*>("deviceStatus")->text().contains("Fake GPU"); });
                    dialog.accept();
                },
                [&] { driver.choose("device", "Remote devices…"); });
        }
        Driver driver;
        driver.open(experiment);
        driver.choose("target", "gfx1100");
        driver.choose("device", "rack");
        QCOMPARE(driver.pane().document().target(), "gfx942");
        driver.choose("counterpart", "twice_slowly");
        driver.press(Qt::Key_8, Qt::ControlModifier);
        driver.press(Qt::Key_F5);
        VERIFY_CONTAINS(driver.strip(), "× as fast on Fake GPU");
        QCOMPARE(driver.section(), "Timing");
        VERIFY_CONTAINS(driver.banner("speedVerdict"), "Faster: the time changed by −");
        const auto& samples = driver.find<QCustomPlot>("samplesPlot");
        QVERIFY(samples.graphCount() == 2);
        QVERIFY(samples.graph(1)->dataCount() == 30);
        QCOMPARE(driver.find<QCustomPlot>("rooflinePlot").graphCount(), 3);

        driver.withFile(folder.path() / "e.job", "pack");
        const ScopedVariable fake("HEDDLE_HIP_LIBRARY", fakeGpuLibrary());
        outputOf({runnerPath(), folder.path() / "e.job", "-o", folder.path() / "result.json"});
        driver.open(folder.path() / "result.json");
        QVERIFY(!driver.pane().document().isEditable());
        VERIFY_CONTAINS(driver.strip(), "timed on the GPU");
        VERIFY_CONTAINS(driver.table("times"), "µs");
    }
};

HEDDLE_SUITE(MeasuringTest);

} // namespace

#include "measuring_test.moc"
