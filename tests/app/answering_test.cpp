#include "app/window/common/appearance.h"
#include "app/window/common/examples.h"
#include "tests/app/window_driver.h"
#include "widgets/kernel/compare/wait_picture.h"
#include "widgets/kernel/summary/verdict_strip.h"

#include <QDockWidget>
#include <QSettings>

namespace {

using namespace heddle;
using namespace heddle::test;

using widgets::Tone;

/// A tiled product in which a thread works out `results` elements of a column.
std::string tiledProduct(const std::string& name, int results) {
    return fmt::format(R"(__global__ void {0}(const float* a, const float* b, float* c, int n) {{
    __shared__ float as[32][32], bs[32][32];
    const int x = threadIdx.x % 32, y = threadIdx.x / 32 * {1}, row = blockIdx.y * 32 + y, column = blockIdx.x * 32 + x;
    float sums[{1}] = {{}};
    for (int k0 = 0; k0 < n; k0 += 32) {{
        for (int r = 0; r < {1}; ++r) {{
            as[y + r][x] = a[(row + r) * n + k0 + x];
            bs[y + r][x] = b[(k0 + y + r) * n + column];
        }}
        __syncthreads();
        for (int k = 0; k < 32; ++k)
            for (int r = 0; r < {1}; ++r)
                sums[r] += as[y + r][k] * bs[k][x];
        __syncthreads();
    }}
    for (int r = 0; r < {1}; ++r)
        c[(row + r) * n + column] = sums[r];
}}
)",
                       name, results);
}

/// All that the pages' tables and labels say.
std::string everythingSaidBy(Driver& user) {
    std::string text = user.summary();
    for (const char* name : {"resources", "kernels", "memoryTotals", "memoryRows"})
        text += user.table(name);
    return text;
}

/// What the window says with no click after an edit or an opening.
class AnsweringTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void paddingABrokenIndexAndARaceShowWithNoClick() {
        const TemporaryFolder folder;
        Driver user;
        user.open(copyOfExample(folder, "transpose"));
        const auto& problems = user.find<QDockWidget>("problemsDock");
        QCOMPARE(user.section(), "Summary");
        VERIFY_CONTAINS(user.strip(), "Outputs agree|");
        VERIFY_CONTAINS(user.strip(), "1 suggestion|Pad tile");
        VERIFY_CONTAINS(user.editor().remarkBelow(25).toStdString(), "Suggestion: Pad tile");
        QVERIFY(problems.isHidden());

        user.retype("[TILE];", "[TILE + 1];");
        VERIFY_CONTAINS(user.strip(), "Since “As opened”: 16× fewer LDS passes (the bank conflict in tile is gone)");
        VERIFY_CONTAINS(user.strip(), "No suggestions");
        QCOMPARE(user.editor().remarkBelow(25), "");

        user.press(Qt::Key_B, Qt::ControlModifier);
        user.retype("= tile[tx]", "= (x == 3) + tile[tx]");
        VERIFY_CONTAINS(user.strip(), "Outputs differ|out[3] is 1537 and not 1536");
        QVERIFY(user.find<widgets::VerdictStrip>("strip").tone() == Tone::Worse);
        QVERIFY(problems.isVisible());
        user.press(Qt::Key_K, Qt::ControlModifier);
        user.retype("(x == 3) +", "0 +");
        VERIFY_CONTAINS(std::string(splitLines(user.table("versions")).at(1)), "Outputs differ");
        QVERIFY(problems.isHidden());

        user.retype("__syncthreads();", " ");
        VERIFY_CONTAINS(user.strip(), "Race at line 26|");
        user.press(Qt::Key_B, Qt::ControlModifier);
        user.retype("x = blockIdx.y", "__syncthreads(); x = blockIdx.y");
        VERIFY_CONTAINS(user.strip(), "Outputs differ, and the baseline has a fault");
    }

    void moreWorkForEachThreadIsBetterAlthoughItTakesMoreRegisters() {
        const TemporaryFolder folder;
        Driver user;
        user.open(put(folder, "after.hip", tiledProduct("tiled", 8)));
        user.withFile(put(folder, "before.hip", tiledProduct("plain", 1)), "openBaseline");
        QCOMPARE(user.find<QComboBox>("counterpart").currentText(), "plain");
        VERIFY_CONTAINS(user.strip(), "Outputs agree");
        VERIFY_CONTAINS(user.strip(), "fewer LDS passes");
        VERIFY_CONTAINS(user.summary(), "Why this version is better");
        VERIFY_CONTAINS(user.summary(), "The same arithmetic reuses more of what it loads");
        VERIFY_CONTAINS(user.summary(), "Trade-offs");
        QVERIFY(!contains(everythingSaidBy(user), "worse"));

        const std::string profile = user.table("memoryTotals");
        const std::string verdict = user.strip();
        user.withFile(folder.path() / "comparison.json", "saveComparison");
        user.withFile(folder.path() / "report.json", "saveReport");
        user.open(folder.path() / "comparison.json");
        QCOMPARE(user.table("memoryTotals"), profile);
        QCOMPARE(user.strip().substr(0, verdict.find("not timed")), verdict.substr(0, verdict.find("not timed")));
        user.open(folder.path() / "report.json");
        VERIFY_CONTAINS(user.summary(), "What the kernel costs");
    }

    void twoSavedReportsShowTheWaitThatChanged() {
        const TemporaryFolder folder;
        for (const char* name : {"transpose", "transpose_naive"})
            jsonOf({"report", examplePath(name + std::string(".hip")), "-o", folder.path() / name});
        Driver user;
        user.open(folder.path() / "transpose");
        user.withFile(folder.path() / "transpose_naive", "openBaseline");
        VERIFY_CONTAINS(user.summary(), "memory load (vmcnt), result used: waits 4 → 2, full drains 4 → 1");
        const auto pictures = user.window().findChildren<widgets::WaitPicture*>("summaryWait");
        QVERIFY(std::ranges::any_of(pictures, [](const QWidget* each) { return !each->visibleRegion().isEmpty(); }));
        VERIFY_FAILS(user.button("Experiment"), "no button");
        VERIFY_FAILS(user.button("Memory"), "no button");
    }

    void aGuessedCountIsMarkedAndNeverBetter() {
        Driver user;
        user.open(dataPath("faults/advice/lds.toml"));
        user.choose("counterpart", "same_word");
        for (int round = 0; round < 2; ++round, user.press(Qt::Key_F5)) {
            VERIFY_CONTAINS(user.table("memoryTotals"), "≈ 264|8|▼ −256|a guess|");
            VERIFY_CONTAINS(user.strip(), "by a guess");
            QVERIFY(!contains(user.table("memoryTotals") + user.strip(), "better"));
        }
    }

    void aWrongKernelIsNowhereBetter() {
        const TemporaryFolder folder;
        for (const std::string name : {"mfma.hip", "mfma.toml"})
            put(folder, name, readFile(dataPath("faults/advice/" + name)));
        Driver user;
        user.open(folder.path() / "mfma.toml");
        user.retype("As[16][64], Bs[16][64]", "As[16][68], Bs[16][68]");
        VERIFY_CONTAINS(everythingSaidBy(user), "better");
        user.retype("acc = {0", "acc = {1");
        for (int round = 0; round < 2; ++round, user.press(Qt::Key_F5)) {
            QVERIFY(!contains(everythingSaidBy(user), "better"));
            VERIFY_CONTAINS(user.table("problems"), "Outputs differ");
        }
    }

    void theRailLeadsToAKernelInAHeaderAndVariantsOpenSideBySide() {
        const TemporaryFolder folder;
        const std::string head =
            "(const float* in, float* out, int n) {\n int i = blockIdx.x * blockDim.x + threadIdx.x;\n";
        const Path header =
            put(folder, "more.h", "\n\n__global__ void copy2" + head + " if (i < n) out[i] = in[i];\n}\n");
        Driver user;
        user.open(put(folder, "k.hip",
                      "__global__ void copy1" + head +
                          " if (i < n) out[i * 33 % n] = in[i * 33 % n];\n}\n#include \"more.h\"\n"));
        user.clickRow("kernelRail", 1);
        Driver::waitFor([&] { return user.pane().path() == header; });
        QCOMPARE(user.editor().SendScintilla(QsciScintilla::SCI_GETCURRENTPOS), 2);
        VERIFY_CONTAINS(user.table("kernelRail"), "copy1; 1152 sectors");

        user.press(Qt::Key_6, Qt::AltModifier);
        VERIFY_CONTAINS(user.table("variants"), "copy2|");
        user.find<widgets::Table>("variants").selectAll();
        user.click("Compare the two");
        QCOMPARE(user.section(), "Side by side");
        VERIFY_CONTAINS(user.strip(), "4.5× fewer global sectors");
        user.press(Qt::Key_F11);
        QVERIFY(user.find<QWidget>("isaDiff").width() > user.window().width() - 40);
        user.click("Back");
        QCOMPARE(user.section(), "Variants");
        QVERIFY(user.editor().isVisible());

        user.choose("target", "sm_90");
        VERIFY_CONTAINS(user.table("resources"), "Warps per scheduler");
    }

    void examplesOpenInTheOrderGivenAndFollowTheTheme() {
        Driver user;
        const QStringList names{"classifier", "training", "histogram", "poisson"};
        for (const QString& name : names)
            user.window().openExample(name);
        user.settle();
        QCOMPARE(user.banner("windowBanner"), "");
        for (int index = 0; index < names.size(); ++index)
            QVERIFY(user.window().files().tabText(index).startsWith(names[index]));
        user.window().files().setCurrentIndex(2);
        for (const QString theme : {"dark", "light", ""}) {
            QSettings().setValue(window::themeSetting, theme);
            window::applyTheme();
            QCoreApplication::processEvents();
            QCOMPARE(user.editor().grab().toImage().pixelColor(user.editor().width() - 30, 4).lightness() < 128,
                     theme == u"dark");
        }
    }
};

HEDDLE_SUITE(AnsweringTest);

} // namespace

#include "answering_test.moc"
