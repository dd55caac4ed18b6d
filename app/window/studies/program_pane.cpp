#include "app/window/studies/program_pane.h"

#include "app/window/common/data_folder.h"
#include "engine/base/digest.h"
#include "engine/base/strings.h"
#include "engine/compile/source/dialect.h"
#include "engine/program/program_run.h"
#include "engine/target/product.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/page_stack.h"
#include "widgets/common/text.h"
#include "widgets/studies/program/program_page.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <mutex>

namespace heddle::window {

using widgets::Tone;
using widgets::toQt;

/// What a run has said since the pane last looked.
struct ProgramPane::Feed {
    std::mutex mutex;
    Message status;
    std::string output;
};

ProgramPane::ProgramPane(const Path& path, EngineThread& engine, CompileOptions options, SharedResult saved)
    : StudyPane(path, engine), m_options(std::move(options)), m_isSaved(saved != nullptr), m_source(new QLineEdit),
      m_arguments(new QLineEdit), m_flags(new QLineEdit), m_gpu(new QComboBox), m_button(new QPushButton),
      m_banner(new widgets::Banner), m_pages(new widgets::PageStack), m_page(new widgets::ProgramPage) {
    m_source->setObjectName("programSource");
    m_source->setAccessibleName(tr("Program"));
    m_source->setReadOnly(true);
    m_arguments->setObjectName("programArguments");
    m_arguments->setPlaceholderText(tr("Small sizes finish sooner"));
    m_flags->setObjectName("programFlags");
    m_flags->setPlaceholderText(tr("Such as kernels.cu -I../common"));
    m_button->setObjectName("programButton");
    m_banner->setObjectName("programBanner");
    m_gpu->addItem(tr("Default for the runtime"));
    for (const Product& product : allProducts())
        m_gpu->addItem(toQt(product.title), toQt(product.name));
    if (m_options.target != defaultTargetName || !m_options.gpu.empty())
        m_gpu->setCurrentIndex(
            std::max(m_gpu->findData(toQt(productOf(requireTarget(m_options.target), m_options.gpu).name)), 0));
    const auto labelled = [](const QString& text, QWidget* control) {
        auto* label = new QLabel(text);
        label->setBuddy(control);
        return label;
    };
    auto* controls = new QWidget;
    QLabel* flagsLabel = labelled(tr("Other files and flags"), m_flags);
    widgets::hbox({{m_source, 1},
                   labelled(tr("Arguments"), m_arguments),
                   {m_arguments, 1},
                   flagsLabel,
                   {m_flags, 1},
                   labelled(tr("GPU"), m_gpu),
                   m_gpu,
                   m_button},
                  controls, widgets::pageMargin);
    m_pages->addPages({{m_page, tr("Program")}});
    layOut(widgets::column({controls, m_banner}, nullptr), m_pages);
    setFocusProxy(m_isSaved ? static_cast<QWidget*>(m_pages) : m_arguments);
    controls->setVisible(!m_isSaved);
    m_source->hide();
    for (QWidget* ofBuild : std::initializer_list<QWidget*>{flagsLabel, m_flags})
        ofBuild->setVisible(!isPython(path));
    for (const QLineEdit* field : {m_arguments, m_flags})
        connect(field, &QLineEdit::returnPressed, this, &ProgramPane::runWanted);
    connect(m_button, &QPushButton::clicked, this, [this] { canStop() ? stop() : emit runWanted(); });
    connect(&m_watch, &QTimer::timeout, this, &ProgramPane::showFeed);
    connect(m_page, &widgets::ProgramPage::kernelWanted, this, &ProgramPane::openKernel);
    connect(m_page, &widgets::ProgramPage::streamsWanted, this, &ProgramPane::openStreams);
    connect(m_page, &widgets::ProgramPage::faultWanted, this, [this](std::size_t index) {
        if (const Fault& fault = m_result->faults.at(index); !fault.file.empty())
            emit lineWanted(fault.file, fault.line);
    });
    showControls();
    if (saved) {
        m_page->addOutput(toQt(saved->output));
        show(std::move(saved));
    } else {
        m_banner->say(Tone::Plain,
                      (isPython(path) ? tr("Run starts the saved version of %1 with your Python. Its Triton kernels "
                                           "run on the CPU executor, with all checks on.")
                                      : tr("Run builds the saved version of %1 and runs it on this machine. Its "
                                           "kernels run on the CPU executor, with all checks on."))
                          .arg(toQt(path.filename().native())));
    }
}

ProgramPane::~ProgramPane() {
    m_stop.request_stop();
}

void ProgramPane::prefill(const ProgramOrigin& origin) {
    m_source->setText(toQt(path().native()));
    m_source->setToolTip(widgets::plainTooltip(m_source->text()));
    m_source->show();
    m_arguments->setText(toQt(joinCommand(origin.arguments)));
    m_flags->setText(toQt(joinCommand(origin.flags)));
    m_banner->say(Tone::Accent, tr("These fields were filled in from the capture. Check them before you run the "
                                   "program on this machine."));
}

bool ProgramPane::isPrefilled() const {
    return !m_source->isHidden();
}

Path ProgramPane::capturesFolder() const {
    return dataFolder() / "programs" /
           fmt::format("{}-{}", path().stem().native(), digestOf({std::filesystem::absolute(path())}).substr(0, 8));
}

void ProgramPane::run(const RunOptions& options, const std::string& target) {
    if (!canRun())
        return;
    CompileOptions chosen = m_options;
    const std::string gpu =
        options.settings.device == DeviceKind::Cpu ? m_gpu->currentData().toString().toStdString() : target;
    if (gpu.empty() ||
        requireTarget(findProduct(gpu) != nullptr ? findProduct(gpu)->target : gpu).name != chosen.target)
        chosen = {.target = "",
                  .defines = chosen.defines,
                  .includeFolders = chosen.includeFolders,
                  .fastMath = chosen.fastMath};
    if (!gpu.empty() && chosen.features.empty())
        chosen.setTarget(gpu);
    m_stop = {};
    m_feed = std::make_shared<Feed>();
    const auto work = [source = std::filesystem::absolute(path()), flags = m_flags->text().toStdString(),
                       arguments = m_arguments->text().toStdString(), chosen, compiler = settings(), options,
                       captures = capturesFolder(), feed = m_feed, ownStop = m_stop](const std::stop_token& stop) {
        const std::stop_callback passOn(stop, [ownStop] { ownStop.request_stop(); });
        if (options.launcher != Launcher() && options.settings.device != DeviceKind::Cpu)
            fail("a whole program runs only on this machine; choose one of its devices");
        program::ProgramRequest request{std::nullopt,
                                        splitCommand(arguments),
                                        {.device = options.settings.device,
                                         .deviceIndex = options.settings.deviceIndex,
                                         .captureFolder = captures,
                                         .calibration = chosen.calibration},
                                        source.parent_path(),
                                        true};
        request.origin = {source, splitCommand(flags), request.arguments};
        if (isPython(source))
            program::startWithScript(request, source, compiler.python, chosen);
        else
            request.build =
                program::commandToBuild({source}, splitCommand(flags), chosen, compiler, source.parent_path());
        const auto setStatus = [&](const Message& status) {
            const std::scoped_lock lock(feed->mutex);
            feed->status = status;
        };
        const auto addOutput = [&](std::string_view text) {
            const std::scoped_lock lock(feed->mutex);
            feed->output += text;
            feed->output.erase(0, feed->output.size() - std::min(feed->output.size(), MiB / 8));
        };
        return std::make_shared<const program::ProgramResult>(
            runWholeProgram(request, {setStatus, addOutput}, ownStop.get_token()));
    };
    m_page->clear();
    m_result.reset();
    m_watch.start(100);
    engine().submit(this, RequestKind::Run, work, [this](const Outcome<SharedResult>& outcome) {
        showFeed();
        m_watch.stop();
        if (outcome.value) {
            m_banner->say(Tone::Plain, {});
            show(*outcome.value);
        } else if (m_stop.stop_requested()) {
            m_banner->say(Tone::Caution, tr("Stopped."));
        } else {
            m_banner->say(Tone::Worse, tr("The program could not be built or started."));
            m_page->addOutput(outcome.error);
        }
        showControls();
    });
    showControls();
}

void ProgramPane::showFeed() {
    const std::scoped_lock lock(m_feed->mutex);
    m_banner->say(Tone::Accent, widgets::engineText(m_feed->status));
    if (!m_feed->output.empty())
        m_page->addOutput(toQt(std::exchange(m_feed->output, {})));
}

void ProgramPane::showControls() {
    m_button->setText(canStop() ? tr("Stop") : tr("Run"));
    emit changed();
}

void ProgramPane::show(SharedResult result) {
    m_result = std::move(result);
    m_page->showResult(*m_result);
}

void ProgramPane::openKernel(std::size_t index) {
    const program::KernelSummary& kernel = m_result->kernels.at(index);
    if (kernel.experiment.empty())
        emit failed(
            tr("No launch of %1 was captured, so the kernel cannot be opened with its data.").arg(toQt(kernel.name)));
    else
        emit fileWanted(kernel.experiment);
}

void ProgramPane::openStreams() {
    const auto write = [result = m_result, file = capturesFolder() / "streams.json"](const std::stop_token&) {
        writeFileAtomically(file, chromeTraceOf(*result), Durability::Disposable);
        return file;
    };
    openWhenWritten(write);
}

std::vector<StudyPane::Export> ProgramPane::exports() const {
    if (!m_result)
        return {};
    return {{tr("The program's result"), ".program.json", [result = m_result] { return dumpJson(toJson(*result)); }}};
}

} // namespace heddle::window
