#include "app/window/common/appearance.h"
#include "app/window/studies/plan_pane.h"
#include "tests/app/window_driver.h"

#include <QAccessible>
#include <QClipboard>
#include <QHeaderView>
#include <QMenuBar>
#include <QScrollBar>
#include <QSettings>
#include <QTranslator>

namespace {

using namespace heddle;
using namespace heddle::test;

/// Those that take the keyboard, and that a screen reader could not name.
std::string namelessIn(const QWidget& window) {
    std::string found;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const QWidget* parent = widget->parentWidget();
        const bool isPart = parent->inherits("QComboBox") || parent->inherits("QAbstractSpinBox") ||
                            parent->inherits("QAbstractItemView") || parent->inherits("QComboBoxPrivateContainer") ||
                            widget->inherits("QTabBar");
        if ((widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr || isPart ||
            widget->inherits("QScrollArea"))
            continue;
        if (widget->accessibleName().isEmpty() &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            found += fmt::format("{} '{}' in {}; ", widget->metaObject()->className(),
                                 widget->objectName().toStdString(), parent->metaObject()->className());
    }
    return found;
}

class DesktopTest : public QObject {
    Q_OBJECT

private slots:

    void aWorkspaceBringsBackItsFilesBaselinesAndChoicesAfterAMove() {
        const TemporaryFolder folder;
        const TemporaryFolder moved;
        {
            Driver driver;
            driver.open(put(
                folder, "k.hip",
                "#include <hip/hip_runtime.h>\n__global__ void a(int*) {}\n__global__ void b(int* p) { *p = 1; }\n"));
            driver.retype("*p = 1", "p[1] = *p");
            driver.choose("target", "gfx1100");
            driver.pane().document().choose({"", "b"});
            driver.press(Qt::Key_S, Qt::ControlModifier);
            driver.open(put(folder, "t.json", readFile(dataPath("traces/two_streams.json"))));
            driver.choose("split", "For each ProfilerStep");
            driver.press(Qt::Key_B, Qt::ControlModifier);

            driver.open(put(folder, "b.csv", "id,lower,upper,size\na,0,2,4\nb,1,3,4\n"));
            driver.fill("planBudget", "100");
            driver.open(put(folder, "gone.csv", "id,lower,upper,size\na,0,2,4\n"));
            driver.window().files().setCurrentIndex(0);
            driver.withFile(folder.path() / "w.heddle", "saveWorkspace");
        }
        for (const char* name : {"k.hip", "t.json", "b.csv", "w.heddle"})
            std::filesystem::rename(folder.path() / name, moved.path() / name);
        Driver driver;
        driver.open(moved.path() / "w.heddle");
        VERIFY_CONTAINS(driver.banner("windowBanner"), "gone.csv");
        QVERIFY(driver.window().files().count() == 3);
        QVERIFY(driver.window().files().currentIndex() == 0);
        const window::Document& document = driver.pane().document();
        QVERIFY(document.target() == "gfx1100");
        QVERIFY(document.view()->selected.name == "b");
        QVERIFY(document.view()->selected.codeChanged() == true);
        VERIFY_CONTAINS(driver.table("traces"), "ProfilerStep#2");
        VERIFY_CONTAINS(driver.table("orderChanges"), "replayed|same|");
        QVERIFY(driver.window().findChild<window::PlanPane*>()->shown()->plan.capacity == 100U);
    }

    void theFirstWorkspaceFormatOpens() {
        Driver driver;
        driver.open(dataPath("formats/workspace-1.heddle"));
        QCOMPARE(driver.banner("windowBanner"), "");
        QVERIFY(driver.window().files().count() == 3);
        QVERIFY(driver.pane().document().view()->baseline);
    }

    void aWorkspaceBringsBackThePlanOfAnExperimentAndNoRun() {
        const TemporaryFolder folder;
        copyOfExample(folder, "reduction");
        std::filesystem::rename(folder.path() / "reduction.toml", folder.path() / "other.toml");
        Driver driver;
        driver.open(folder.path() / "other.toml");
        driver.press(Qt::Key_F5);
        driver.find<QAction>("showAsTrace").trigger();
        driver.window().files().setCurrentIndex(0);
        driver.press(Qt::Key_F4);
        driver.window().saver().saveWorkspace(folder.path() / "w.heddle", {});
        driver.settle();
        Driver later;
        later.open(folder.path() / "w.heddle");
        QCOMPARE(later.window().files().count(), 2);
        QCOMPARE(later.table("planBuffers"), driver.table("planBuffers"));
    }

    void sourceThatDoesNotCompileLendsItsLabelToNoOther() {
        const TemporaryFolder folder;
        Driver driver;
        driver.open(put(folder, "k.hip", "#include <hip/hip_runtime.h>\n__global__ void k(int* p) { *p = 1; }\n"));
        driver.retype("= 1", "= 2");
        driver.retype("= 2", "= x");
        driver.press(Qt::Key_S, Qt::ControlModifier);
        driver.retype("= x", "= 3");
        QCOMPARE(driver.pane().document().versions().size(), 1);
    }

    void aTableSortsFiltersAndCopies() {
        Driver driver;
        driver.open(dataPath("traces/two_streams.json"));
        driver.press(Qt::Key_3, Qt::ControlModifier);
        auto& table = driver.find<widgets::Table>("activities");
        table.sortByColumn(5, Qt::AscendingOrder);
        QVERIFY(driver.table("activities").starts_with("tab here"));
        table.setFocus();
        driver.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(driver.window().focusWidget(), "WAIT");
        driver.press(Qt::Key_Return);
        driver.press(Qt::Key_A, Qt::ControlModifier);
        driver.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text().toStdString(), "waiting\t25.9%\t15 µs\t1\t15 µs\t15 µs\n");
        driver.press(Qt::Key_Escape);
        QCOMPARE(table.model()->rowCount(), 4);
    }

    void everyControlHasANameAndNoKeyHasTwoActions() {
        Driver driver;
        for (const char* name :
             {"traces/two_streams.json", "matrices/csr.npz", "formats/plan-1.json", "formats/analysis-1.json",
              "formats/program-result-1.json", "formats/experiment-1.toml"})
            driver.open(dataPath(name));
        QCOMPARE(namelessIn(driver.window()), "");
        QSet<QKeySequence> keys;
        for (const QAction* action : driver.window().findChildren<QAction*>()) {
            QVERIFY2(action->shortcut().isEmpty() || !keys.contains(action->shortcut()), qPrintable(action->text()));
            keys << action->shortcut();
        }
    }

    void theLanguageIsASettingAndFilesDoNotChangeWithIt() {
        const TemporaryFolder folder;
        for (const auto& [language, menu] : {std::pair("de_DE", "&Datei"), {"zh_CN", "文件(&F)"}}) {
            QSettings().setValue(window::languageSetting, language);
            window::applyAppearance();
            Driver driver;
            QCOMPARE(driver.window().menuBar()->actions().front()->text(), menu);
            driver.open(dataPath("formats/analysis-1.json"));
            driver.withFile(folder.path() / fmt::format("{}.json", language), "save");
            driver.open(put(folder, "empty.hip", "\n"));
            VERIFY_CONTAINS(driver.banner("windowBanner"),
                            *language == 'd' ? "empty.hip: ist leer" : "empty.hip：为空");

            qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
            QLocale::setDefault(QLocale::system());
        }
        QVERIFY(parseJson(readFile(folder.path() / "de_DE.json")) ==
                jsonOf({"analyze", dataPath("formats/analysis-1.json")}));
        QCOMPARE(readFile(folder.path() / "de_DE.json"), readFile(folder.path() / "zh_CN.json"));
    }
};

HEDDLE_SUITE(DesktopTest);

} // namespace

#include "desktop_test.moc"
