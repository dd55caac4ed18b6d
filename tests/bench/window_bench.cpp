// The window's own speed. It is a program apart, so that the others need no Qt.

#include "app/window/common/examples.h"
#include "app/window/main_window.h"
#include "tests/bench/generated.h"
#include "tests/bench/measuring.h"
#include "widgets/kernel/source/source_editor.h"
#include "widgets/studies/order/timeline_view.h"

#include <QApplication>
#include <QElapsedTimer>

#include <QKeyEvent>
#include <iostream>
#include <thread>

namespace {

using namespace heddle;
using namespace heddle::bench;

/// The longest time between two turns of the event loop, from opening a file until the window is idle again.
void benchLoading(window::MainWindow& window, const std::string& what, const Path& file) {
    QEventLoop loop;
    QElapsedTimer sinceTurn;
    QTimer heartbeat;
    qint64 longest = 0;
    int idleTurns = 0;
    QObject::connect(&heartbeat, &QTimer::timeout, [&] {
        longest = std::max(longest, sinceTurn.nsecsElapsed());
        sinceTurn.start();
        if (idleTurns = window.isIdle() ? idleTurns + 1 : 0; idleTurns > 200)
            loop.quit();
    });
    heartbeat.start(1);
    sinceTurn.start();
    window.opener().open(file);
    loop.exec();
    printLimit(what, static_cast<double>(longest) / 1e9, 0.05);
}

void waitUntil(const std::function<bool()>& condition) {
    QTimer heartbeat;
    heartbeat.start(1);
    while (!condition())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// From a key in a comment until the strip has all three answers for the new text, which includes the pause for typing.
void benchVerdict(window::MainWindow& window, const QString& example) {
    window.openExample(example);
    waitUntil([&] { return window.isIdle(); });
    window::SourcePane& pane = *window.files().front();
    pane.editor().setCursorPosition(0, 2);
    std::vector<double> seconds(5);
    for (double& each : seconds) {
        each = secondsOf([&] {
            QKeyEvent key(QEvent::KeyPress, Qt::Key_X, Qt::NoModifier, QStringLiteral("x"));
            QApplication::sendEvent(&pane.editor(), &key);
            waitUntil([&] { return !pane.document().isChecking() && !pane.guide().state().isOutdated; });
        });
        if (pane.document().verdict().correctness != Correctness::Agrees)
            fail("{}: {}", example.toStdString(), pane.document().verdict().sentence());
        waitUntil([&] { return window.isIdle(); });
    }
    printLimit(example.toStdString(), median(seconds), 1);
    delete &pane;
}

/// From the end of the pause for typing until the window shows the report of a changed kernel against its baseline.
void benchReport(window::MainWindow& window, const Path& folder) {
    const std::string text = readFile(inTree("resources/examples/transpose.hip"));
    const Path source = folder / "transpose.hip";
    writeFileAtomically(source, text);
    window.opener().open(source, [](Experiment& experiment) { experiment.options.setTarget("gfx90a"); });
    waitUntil([&] { return window.isIdle() && window.files().front() != nullptr; });
    window::SourcePane& pane = *window.files().front();
    std::vector<double> afterPause;
    std::vector<double> withNoPause;
    std::vector<double> theirs;
    for (int round = 0; round < 18; ++round) {
        std::string changed = text;
        changed.insert(changed.rfind("tile[tx]"), fmt::format("{}.5f + ", round));
        const auto shown = pane.document().view();
        pane.editor().setText(QString::fromStdString(changed));
        const bool pauses = round % 2 == 0;
        auto start = std::chrono::steady_clock::now();
        if (!pauses)
            pane.document().recompile();
        // The turn of the event loop that ends the pause counts too.
        while (pane.document().isWaitingForTyping()) {
            start = std::chrono::steady_clock::now();
            QApplication::processEvents();
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
        waitUntil([&] { return pane.document().view() != shown; });
        (pauses ? afterPause : withNoPause).push_back(Seconds(std::chrono::steady_clock::now() - start).count());
        waitUntil([&] { return window.isIdle(); });
        writeFileAtomically(folder / "peer.hip", changed);
        theirs.push_back(timed({peer("hipcc"), "--genco", "-O3", "--offload-arch=gfx90a", folder / "peer.hip", "-o",
                                folder / "peer.co"})
                             .seconds);
    }
    std::cout << "A changed small kernel to its report in the open window (median of 9)\n";
    printRatio("from the end of the pause", median(afterPause), "hipcc --genco -O3", median(theirs), 15);
    printRatio("with no pause to work in", median(withNoPause), "hipcc --genco -O3", median(theirs), 0);
    delete &pane;
}

void benchPainting(widgets::TimelineView& view) {
    std::vector<double> frames;
    frames.reserve(200);
    for (int step = 0; step < 200; ++step) {
        frames.push_back(secondsOf([&] {
            step % 2 == 0 ? view.zoom(1.15, 0.3) : view.pan(0.05);
            view.viewport()->repaint();
        }));
    }
    std::ranges::sort(frames);
    printLimit("the median", median(frames), 0.016);
    printLimit("the slowest", frames.back(), 0.016);
}

void benchStarting() {
    std::cout << "From the start of a new process (median of 9)\n";
    const auto medianOf = [](const std::vector<std::string>& command) {
        std::vector<double> seconds(9);
        std::ranges::generate(seconds, [&] { return timed(command).seconds; });
        return median(seconds);
    };
    printLimit("a painted window, and exit", medianOf({ownExecutable(), "--only-start"}), 0.5);
    printLimit("heddle order, a small trace",
               medianOf({besideThis("heddle"), "order", inTree("tests/data/traces/two_streams.json")}), 0.1);
    printLimit("heddle report, a saved one",
               medianOf({besideThis("heddle"), "report", inTree("tests/data/formats/report-1.json")}), 0.1);
}

} // namespace

int main(int argc, char** argv) try {
    const TemporaryFolder folder;
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, folder.path().c_str());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    window::MainWindow window;
    window.show();
    QApplication::processEvents();
    if (argc > 1)
        return 0;
    benchStarting();
    benchReport(window, folder.path());
    std::cout << "From the last key to a current verdict strip (median of 5)\n";
    for (const widgets::Example& example : window::bundledExamples())
        if (example.icon == widgets::Icon::Kernel && example.name != u"triton_matmul")
            benchVerdict(window, example.name);
    std::cout << "The longest stall of the GUI thread while a file opens\n";
    const std::uint64_t kernels = writeTrace(folder.path() / "trace.json", 350000000);
    writeMatrix(folder.path() / "matrix.mtx", generateMatrix("power-law"));
    benchLoading(window, "a matrix of 10M entries", folder.path() / "matrix.mtx");
    for (const Path& model : sharedFiles("onnx", "bert_base_opset20.onnx"))
        benchLoading(window, "BERT", model);
    if (const Path library = "/usr/lib/x86_64-linux-gnu/librocrand.so.1"; pathExists(library))
        benchLoading(window, "librocrand", library);
    benchLoading(window, "a trace of 350 MB", folder.path() / "trace.json");
    std::cout << fmt::format("Painting after each of 200 pans and zooms, with {} events\n", kernels);
    benchPainting(*window.findChild<widgets::TimelineView*>("timeline"));
    return 0;
} catch (const std::exception& error) {

    std::cerr << error.what() << '\n';
    return 2;
}
