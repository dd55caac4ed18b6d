#include "tests/app/window_driver.h"
#include "widgets/kernel/tune/sweep_plot.h"

#include <QPlainTextEdit>
#include <QTreeView>
#include <qcustomplot.h>

namespace {

using namespace heddle;
using namespace heddle::test;

class GuidingTest : public QObject {
    Q_OBJECT

private slots:

    void clicksLeadFromThePlainTransposeToOneWithNoConflict() {
        const TemporaryFolder folder;
        const Path file = copyOfExample(folder, "transpose");
        const std::string plain = readFile(file);
        Driver user;
        user.open(file);
        QTest::mouseClick(&user.find<QAbstractButton>("stripSuggestions"), Qt::LeftButton);
        VERIFY_CONTAINS(user.summary(), "Pad tile\n");
        VERIFY_CONTAINS(user.summary(), "+ __shared__ float tile[TILE][TILE + 1];");
        QCOMPARE(user.editor().highlightedLine(), 26U);
        user.click("Details");
        const QAbstractItemModelTester tester(user.find<QTreeView>("evidence").model());
        VERIFY_CONTAINS(user.table("evidence"), "/accesses/");
        VERIFY_FAILS(user.button("Apply"), "no button");

        user.click("Try");
        VERIFY_CONTAINS(user.banner("resultsBanner"), "× as fast (predicted for Instinct MI300X");
        QCOMPARE(user.editor().text().toStdString(), plain);
        user.click("Apply");
        QVERIFY(user.editor().text().contains("tile[TILE][TILE + 1]"));
        QVERIFY(readFile(file) == plain);
        VERIFY_CONTAINS(user.find<QLabel>("guidanceSummary").text().toStdString(), "No suggestions");

        user.press(Qt::Key_F5);
        const RunResult& run = *user.pane().document().runResult();
        QVERIFY(run.agrees() == true);
        QVERIFY(profileOf(run).totals().allShared().extraPasses() == 0);
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(file), user.editor().text().toStdString());
        user.editor().undo();
        QCOMPARE(user.editor().text().toStdString(), plain);
        user.press(Qt::Key_S, Qt::ControlModifier);
    }

    void theToolbarNamesTheChosenProduct() {
        const TemporaryFolder folder;
        Driver user;
        user.window().opener().open(copyOfExample(folder, "transpose"),
                                    [](Experiment& experiment) { experiment.options.setTarget("mi210"); });
        user.settle();
        QCOMPARE(user.find<QComboBox>("target").currentText().toStdString(), "gfx90a (Instinct MI210)");
    }

    void timesArePredictedAndAllEditsTriedAtOnce() {
        const TemporaryFolder folder;
        Driver user;
        user.open(copyOfExample(folder, "transpose"));
        VERIFY_CONTAINS(user.strip(), "predicted for Instinct MI300X");
        VERIFY_CONTAINS(user.summary(), "Predicted time\n≈ ");
        user.click("Try all");
        VERIFY_CONTAINS(user.banner("resultsBanner"), "These edits were kept, in this order: Pad tile.");
        user.click("Apply");
        QVERIFY(user.editor().text().contains("tile[TILE][TILE + 1]"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.open(dataPath("formats/prediction-1.json"));
        VERIFY_CONTAINS(user.table("predictions"), "gfx1100");
    }

    void keysWalkTheSuggestionsAndAnEditEndsATrial() {
        const TemporaryFolder folder;
        Driver user;
        user.open(
            put(folder, "k.hip", "__global__ void k(float* p, int n) {\n p[0] *= 0.1;\n p[threadIdx.x / n] = 1;\n}\n"));
        for (const auto& [modifier, line] : {std::pair(Qt::NoModifier, 2U),
                                             {Qt::NoModifier, 3U},
                                             {Qt::NoModifier, 2U},
                                             {Qt::ShiftModifier, 3U},
                                             {Qt::ShiftModifier, 2U}}) {
            user.press(Qt::Key_F8, modifier);
            QCOMPARE(user.editor().highlightedLine(), line);
        }
        VERIFY_CONTAINS(user.table("expansions"), "udiv.i32|1|");
        user.press(Qt::Key_F9);
        VERIFY_CONTAINS(user.banner("resultsBanner"), "The operations in double improved");
        user.retype("= 1", "= 2");
        QCOMPARE(user.banner("resultsBanner"), "");
        user.press(Qt::Key_F9, Qt::ControlModifier);
        QVERIFY(user.editor().text().contains("0.1;"));
        user.press(Qt::Key_S, Qt::ControlModifier);
    }

    void twoCandidatesOfASweepOpenSideBySide() {
        const TemporaryFolder folder;
        copyOfExample(folder, "gemm");
        Driver user;
        user.open(folder.path() / "gemm.toml");
        user.find<QPlainTextEdit>("tuningValues").setPlainText("TILE = 32, 64, 128\nTILE < 100\nPAD = 0, 4");
        user.press(Qt::Key_F6);
        QVERIFY(user.table("candidates").starts_with("★ checked|32|4|"));
        QVERIFY(!contains(user.table("candidates"), "\n★"));
        VERIFY_CONTAINS(user.find<QLabel>("sweepSummary").text().toStdString(), "Nothing was timed");
        const auto& plot = user.find<widgets::SweepPlot>("sweepPlot");
        VERIFY_CONTAINS(plot.findChild<QCustomPlot*>()->yAxis->label().toStdString(), "Predicted time");
        user.find<widgets::Table>("candidates").sortByColumn(2, Qt::DescendingOrder);
        QTest::mouseClick(plot.findChild<QCustomPlot*>(), Qt::LeftButton, {}, must(plot.placeOf(1)));
        QTest::mouseClick(plot.findChild<QCustomPlot*>(), Qt::LeftButton, Qt::ControlModifier, must(plot.placeOf(3)));
        user.click("Compare");
        QCOMPARE(user.banner("resultsBanner"), "Before: TILE=32 PAD=0\nAfter: TILE=64 PAD=4");
        VERIFY_CONTAINS(user.table("resources"), "4,096|8,448");
        user.click("Back");
        user.find<widgets::Table>("candidates").sortByColumn(-1, Qt::AscendingOrder);
        user.clickRow("candidates", 0);
        user.click("Use");
        QCOMPARE(findNamed(user.pane().document().experiment().parameters, "PAD")->text, "4");
        user.withFile(folder.path() / "saved.json", "saveSweep");
        user.withFile(folder.path() / "tuned.toml", "saveExperiment");
        const std::string rows = user.table("candidates");
        user.open(folder.path() / "saved.json");
        QCOMPARE(user.table("candidates"), rows);
    }
};

HEDDLE_SUITE(GuidingTest);

} // namespace

#include "guiding_test.moc"
