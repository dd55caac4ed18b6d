#include "app/window/studies/order_pane.h"
#include "tests/app/window_driver.h"
#include "tests/support/trace_writer.h"
#include "widgets/studies/order/fold_view.h"
#include "widgets/studies/order/timeline_view.h"

#include <QTabWidget>

namespace {

using namespace heddle;
using namespace heddle::test;

class OrderingTest : public QObject {
    Q_OBJECT

private slots:

    void aTraceShowsItsGapsAndWhatSurroundsAnEvent() {
        Driver driver;
        driver.open(dataPath("traces/two_streams.json"));
        VERIFY_CONTAINS(driver.find<QLabel>("breakdownHeadline").text().toStdString(), "% is compute");
        driver.press(Qt::Key_2, Qt::ControlModifier);
        VERIFY_CONTAINS(driver.find<QLabel>("traceSummary").text().toStdString(),
                        "The critical path (amber) takes 55 µs");
        VERIFY_CONTAINS(driver.table("idleGaps"), "host, which called cudaGraphLaunch 41 µs into the gap|replayed|");
        auto& timeline = driver.find<widgets::TimelineView>("timeline");
        QTest::mouseClick(timeline.viewport(), Qt::LeftButton, {}, timeline.placeOf(0));
        VERIFY_CONTAINS(driver.table("neighbours"), "follows it|event wait|15 µs|waiting|\nbeside it|only observed|");
        QVERIFY(driver.find<widgets::FoldView>("orderGraph").selected() == 0U);
        const double before = timeline.shownWindow().perPixel();
        driver.press(Qt::Key_Plus);
        QVERIFY(std::abs((2 * timeline.shownWindow().perPixel()) - before) < 0.01);
        driver.choose("split", "For each ProfilerStep");
        VERIFY_CONTAINS(driver.table("traces"), "ProfilerStep#2|2|2|1|");
    }

    void aFoldOpensOnAClickAndTwoFilesStandSideBySide() {
        const TemporaryFolder folder;
        const auto logOf = [&](const char* name, int time) {
            std::string text = "case,activity,start_ms,end_ms\n1,load,0,1\n";
            for (int i = 1; i <= 60; ++i)
                text += fmt::format("1,step{},{},{}\n", i % 2, 10 * i, (10 * i) + time);
            return put(folder, name, text);
        };
        Driver driver;
        driver.open(logOf("after.csv", 8));
        auto& graph = driver.find<widgets::FoldView>("orderGraph");
        const auto& page = *driver.window().findChild<widgets::TracePage*>();
        QCOMPARE(page.graph()->boxes.size(), 2U);
        QTest::mouseClick(&graph, Qt::LeftButton, {}, graph.placeOf(1).center().toPoint());
        driver.settle();
        QCOMPARE(page.graph()->boxes.size(), 15U);
        driver.click("Fold again");
        QCOMPARE(page.graph()->boxes.size(), 2U);
        driver.withFile(logOf("before.csv", 4), "openBaseline");
        VERIFY_CONTAINS(driver.table("orderChanges"), "step0|slower|30 × 4 ms|30 × 8 ms|▲ +120 ms|");
        driver.withFile(folder.path() / "saved.json", "save");
        driver.open(folder.path() / "saved.json");
        QCOMPARE(qobject_cast<window::OrderPane*>(driver.window().files().frontStudy())->orders()->log.events.size(),
                 61U);
    }

    void aFolderOfRanksShowsItsStragglerAndAnswersWhatIf() {
        const TemporaryFolder folder;
        Driver driver;
        driver.open(threeRanks(folder));
        VERIFY_CONTAINS(driver.find<QLabel>("ranksHeadline").text().toStdString(), "The straggler is rank 1");
        VERIFY_CONTAINS(driver.table("collectives"), "4.00 KiB");
        driver.press(Qt::Key_2, Qt::ControlModifier);
        driver.fill("timelineSearch", "AllReduce");
        QCOMPARE(driver.find<QLabel>("foundCount").text(), "2 found");
        driver.find<QComboBox>("whatIfSubject").setCurrentText("slow");
        driver.window().findChild<widgets::TracePage*>()->findChild<QTabWidget*>()->setCurrentIndex(2);
        driver.click("Add change");
        VERIFY_CONTAINS(driver.find<QLabel>("whatIfAnswer").text().toStdString(), "≈ 400 µs instead of 700 µs");
    }

    void measuredWaitsShowTheirLoads() {
        Driver driver;
        driver.open(dataPath("waits/gather.csv"));
        VERIFY_CONTAINS(driver.table("measuredWaits"), "STS [R7], R4|");
        driver.clickRow("measuredWaits", 0);
        VERIFY_CONTAINS(driver.table("awaitedOperations"), "LDG.E R4");
    }

    void aDoubtfulDateIsSettledInTheWindow() {
        const TemporaryFolder folder;
        Driver driver;
        driver.open(put(folder, "log.csv", "case,activity,start,end\n1,a,03/04/2024 10:00,05/04/2024 10:00\n"));
        VERIFY_CONTAINS(driver.banner("orderBanner"), "03/04/2024");
        driver.answering<QDialog>(
            [](QDialog& dialog) {
                dialog.findChild<QComboBox*>("dates")->setCurrentText("Day first");
                dialog.accept();
            },
            [&] { driver.click("Columns…"); });
        VERIFY_CONTAINS(driver.table("traces"), "2.0 days");
    }

    void aKernelsNameLeadsToItsReport() {
        const TemporaryFolder folder;
        Driver driver;
        const std::string trace =
            Json::array(
                {Json{{"ph", "X"}, {"cat", "kernel"}, {"name", "void zz(int*) [clone .kd]"}, {"ts", 1}, {"dur", 2}}})
                .dump();
        driver.open(put(folder, "k.hip",
                        "#include <hip/hip_runtime.h>\n__global__ void aa(int*) {}\n__global__ void zz(int*) {}\n"));
        driver.open(put(folder, "t.json", trace));
        driver.press(Qt::Key_4, Qt::ControlModifier);
        driver.click("Kernel report");
        QCOMPARE(driver.pane().document().view()->selected.name, "zz");
    }

    void theCommandExportsPictures() {
        const TemporaryFolder folder;
        const Path log =
            put(folder, "log.csv", "case,activity,start_ms,end_ms\n1,\"<script>\"\"\\\",0,10\n1,b,10,12\n");
        jsonOf({"order", log, "--export", folder.path() / "a.svg", "--export", folder.path() / "a.png", "--export",
                folder.path() / "a.dot"});
        VERIFY_CONTAINS(readFile(folder.path() / "a.svg"), "&#60;script&#62;&#34;");
        VERIFY_CONTAINS(readFile(folder.path() / "a.dot"), ("<script>" + std::string{'\\', '"', '\\', '\\', '"'}));
        VERIFY_CONTAINS(readFile(folder.path() / "a.dot"), "n0 -> n1 [tooltip=\"only observed\"");
        QCOMPARE(QImage((folder.path() / "a.png").c_str()).width(), 2320);
        VERIFY_CONTAINS(refusalOf({"order", log, "--export", "a.gif"}), "must end in one of .dot, .json, .png, .svg");
    }
};

HEDDLE_SUITE(OrderingTest);

} // namespace

#include "ordering_test.moc"
