#include "tests/app/window_driver.h"
#include "tests/support/support.h"
#include "tests/support/synthetic_code.h"
#include "widgets/kernel/code/flow_graph.h"

#include <QInputDialog>
#include <QSpinBox>
#include <QToolButton>

namespace {

using namespace heddle;
using namespace heddle::test;

class OpeningTest : public QObject {
    Q_OBJECT

private slots:

    void aLibraryIsListedComparedAndAnalysedOnDemand() {
        const TemporaryFolder folder;
        std::vector<AssembledKernel> kernels{{"alpha"}, {"beta", busyCode(40, 1)}, {"gamma"}};
        assembleCodeObject(folder.path() / "old.co", kernels);
        kernels[2].vectorRegisters = 128;
        assembleCodeObject(folder.path() / "new.co", kernels);
        Driver user;
        user.open(folder.path() / "new.co");
        user.withFile(folder.path() / "old.co", "openBaseline");
        VERIFY_CONTAINS('^' + user.table("kernels"), "^gamma|64 → 128|0|100 → 50|0|trade-off|");
        user.fill("kernelFilter", "BET");
        QCOMPARE(user.table("kernels"), "beta|64|0|100|0|same|\n");
        user.clickRow("kernels", 0);
        VERIFY_CONTAINS(user.table("liveRegisters"), "ds_read_b32");
        VERIFY_CONTAINS(user.table("instructionMix"), "LDS|2|2|");
        VERIFY_CONTAINS(user.find<widgets::FlowGraph>("flowGraph").describe(0).toStdString(), "loop L1");
        VERIFY_CONTAINS(user.find<QLabel>("occupancyText").text().toStdString(), "upper bound");
        user.find<QSpinBox>("launchLds").setValue(32768);
        user.settle();
        VERIFY_CONTAINS(user.find<QLabel>("occupancyText").text().toStdString(), "2 of 8 waves");
        user.press(Qt::Key_3, Qt::AltModifier);
        QCOMPARE(user.table("targets"), "gfx942 (Instinct MI300X)|64|0|16|0|0|25|\n");
    }

    void headersAreFollowedAndGitGivesABaseline() {
        const TemporaryFolder folder;
        const Path header =
            put(folder, "kernel.cuh",
                "constexpr int SIZE = 64;\n__global__ void k(float* p) {\n    __shared__ float s[SIZE];\n"
                "    s[threadIdx.x] = p[0];\n    __syncthreads();\n    p[threadIdx.x] = s[1];\n}\n");
        const Path source = put(folder, "main.cu", "#include \"kernel.cuh\"\n");
        commitAll(folder);
        Driver user;
        user.open(source);
        user.press(Qt::Key_F2);
        QCOMPARE(user.pane().path(), header);
        user.retype("64", "128");
        user.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(user.table("kernels"), "256 → 512");
        user.press(Qt::Key_B, Qt::ControlModifier);
        VERIFY_CONTAINS(user.table("kernels"), "|512|same|");

        user.window().files().setCurrentIndex(0);
        user.press(Qt::Key_1, Qt::AltModifier);
        user.find<QToolButton>("toPeak").click();
        Driver::waitFor([&] { return user.pane().path() == header; });
        QVERIFY(user.editor().highlightedLine() >= 2);

        user.find<QAction>("gitBaseline").trigger();
        user.settle();
        user.window().findChild<QInputDialog*>()->accept();
        user.settle();
        VERIFY_CONTAINS(user.table("kernels"), "256 → 512");
        QCOMPARE(user.pane().document().versions().back().label, "HEAD");

        user.retype("s[1]", "oops");
        user.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(user.table("problems"), "kernel.cuh:6|use of undeclared identifier 'oops'");
        QVERIFY(user.window().saver().closePane(0));
        QVERIFY(user.window().files().count() == 0);
    }

    void oneKernelIsShownAcrossTargets() {
        const TemporaryFolder folder;
        const Path source =
            put(folder, "k.hip", "__global__ void k() {\n#ifdef __gfx90a__\n#error not here\n#endif\n}\n");
        const Json survey = jsonOf({"report", source, "--target", "gfx90a,gfx1100"});
        VERIFY_CONTAINS(survey["targets"][0]["problem"].dump(), "k.hip:3:2: error: not here");
        QVERIFY(survey["targets"][1]["report"]["entries"][0]["waves_per_simd"] == 16);
        VERIFY_CONTAINS(refusalOf({"report", source, "--target", "gfx90a,gfx9"}), "gfx9");
        Driver user;
        user.open(put(folder, "saved.json", dumpJson(survey)));
        QVERIFY(user.find<QWidget>("targets").isVisible());
        QCOMPARE(splitLines(user.table("targets")).size(), 2U);
    }
};

HEDDLE_SUITE(OpeningTest);

} // namespace

#include "opening_test.moc"
