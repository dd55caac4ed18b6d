#include "engine/base/parallel.h"
#include "tests/app/window_driver.h"
#include "tests/fuzz/parsers.h"

#include <malloc.h>

#include <fstream>

namespace {

using namespace heddle;
using namespace heddle::test;

/// HEDDLE_ROUNDS asks for more than CI has time for.
int roundsOr(int usual) {
    return parseNumber<int>(environmentValue("HEDDLE_ROUNDS")).value_or(usual);
}

std::size_t filesIn(const Path& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

/// The name and state of each, such as `(clang) R`.
std::vector<std::string> childProcesses() {
    std::vector<std::string> all;
    for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task")) {
        std::ifstream list(thread.path() / "children");
        for (std::string child, name, state; list >> child;)
            if (std::ifstream(Path("/proc") / child / "stat") >> child >> name >> state)
                all.push_back(fmt::format("{} {}", name, state));
    }
    return all;
}

/// Warm compilers stay on purpose, but only a few, and asleep.
bool onlyIdleCompilersRemain() {
    return QTest::qWaitFor([] {
        const std::vector<std::string> children = childProcesses();
        return children.size() <= coreCount() + 1 &&
               std::ranges::count(children, "(heddle-compiler) S") == std::ssize(children);
    });
}

std::string kernelOf(int number) {
    return fmt::format("#include <hip/hip_runtime.h>\n__global__ void k(int* p) {{ p[threadIdx.x] = {}; }}\n", number);
}

class EnduranceTest : public QObject {
    Q_OBJECT

private slots:

    void whatTheFuzzerFoundStaysFixed() {
        for (const auto& parser : parsers()) {
            int accepted = 0;
            for (const auto& file : std::filesystem::directory_iterator(dataPath("fuzz") / parser.first))
                accepted += feed(parser.first, readFile(file.path())) ? 1 : 0;
            QVERIFY2(accepted > 0, parser.first.c_str());
        }
    }

    void editsCancelsClosesAndQuitsLeaveNothingBehind() {
        const TemporaryFolder folder;
        const std::array files{put(folder, "k.hip", kernelOf(0)), dataPath("traces/two_streams.json"),
                               dataPath("matrices/csr.npz"), dataPath("formats/plan-1.json")};
        std::mt19937 random(1);
        for (int window = 0; window < roundsOr(2); ++window) {
            Driver driver;
            window::OpenFiles& open = driver.window().files();
            for (int step = 0; step < 60; ++step) {
                const std::size_t choice = random() % 10;
                if (choice < 3) {
                    driver.window().opener().open(files.at(random() % files.size()));
                } else if (choice < 5 && open.front() != nullptr) {
                    open.front()->document().setText(kernelOf(step));
                    open.front()->document().recompile();
                } else if (choice == 5 && open.count() > 0) {
                    open.setCurrentIndex(static_cast<int>(random() % open.count()));
                } else {
                    driver.find<QAction>(std::array{"run", "stop", "overview", "close"}.at(random() % 4)).trigger();
                }
                QTest::qWait(random() % 5 == 0 ? 150 : 1);
            }
        }
        QVERIFY(onlyIdleCompilersRemain());
    }

    void manyEditsLeaveMemoryAndFilesFlat() {
        const TemporaryFolder folder;
        const TemporaryFolder scratch;
        const ScopedVariable temporary("TMPDIR", scratch.path());
        Driver driver;
        driver.open(put(folder, "k.hip", kernelOf(0)));
        const auto edit = [&](int from, int to) {
            for (int number = from; number < to; ++number) {
                driver.editor().replaceAll(QString::fromStdString(kernelOf(number)));
                driver.pane().document().recompile();
                if (number % 4 == 3)
                    driver.settle();
            }
            driver.settle();
            return std::pair(::mallinfo2().uordblks, filesIn("/proc/self/fd") - childProcesses().size());
        };
        const auto [memory, descriptors] = edit(0, 12);
        const auto [memoryAfter, descriptorsAfter] = edit(12, 12 + roundsOr(24));
        qInfo("Allocated: %zu bytes, and then %zu", memory, memoryAfter);
        QVERIFY(memoryAfter < memory + (2 * MiB));
        QVERIFY(descriptorsAfter <= descriptors + 2);
        QVERIFY(onlyIdleCompilersRemain());
        QVERIFY(filesIn(scratch.path()) == 0);
    }

    void aSaveThatFailsOrIsKilledLosesNothing() {
        const TemporaryFolder folder;
        const Path saved = put(folder, "saved.json", "precious");
        // Past this limit a write fails as on a full disk if its signal is ignored, and else the signal kills.
        for (const char* prelude : {"trap '' XFSZ; ", ""}) {
            const ProcessResult result = runProcess(
                {"/bin/sh", "-c", std::string(prelude) + "ulimit -c 0; ulimit -f 1; exec \"$@\"", "sh",
                 ownExecutable().parent_path() / "heddle", "order", dataPath("traces/two_streams.json"), "-o", saved},
                Seconds(60));
            QVERIFY(!result.succeeded());
            QVERIFY((*prelude == 0 || contains(result.errors, "saved.json: cannot write")));
            QCOMPARE(readFile(saved), "precious");
        }
    }
};

HEDDLE_SUITE(EnduranceTest);

} // namespace

#include "endurance_test.moc"
