#include "widgets/studies/program/program_page.h"

#include "engine/base/mapped.h"
#include "engine/compile/names/kernel_labels.h"
#include "widgets/common/banner.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/number_cells.h"
#include "widgets/common/text.h"

#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace heddle::widgets {
namespace {

Cell countOfProgram(const Figure& count) {
    return {.text = briefText(count), .rank = static_cast<double>(count.value_or(0))};
}

QString shapeOfLaunch(const Extent& extent) {
    QString text = QString::number(extent[0]);
    for (std::size_t axis = 1; axis < extent.size(); ++axis)
        if (extent.at(axis) > 1 || extent.back() > 1)
            text += QStringLiteral(" × %1").arg(extent.at(axis));
    return text;
}

} // namespace

ProgramPage::ProgramPage(QWidget* parent)
    : QWidget(parent), m_verdict(new Banner), m_hint(plainLabel()),
      m_streams(new QPushButton(tr("Streams and events"))),
      m_kernels(namedTable(tr("Kernels by cost"), "programKernels")),
      m_remarks(namedTable(tr("Faults and notes"), "programRemarks")), m_output(new QPlainTextEdit) {
    constexpr int mostLines = 20000;
    m_verdict->setObjectName("programVerdict");
    m_streams->setObjectName("programStreams");
    m_streams->setToolTip(tr("Open the launches and copies as a graph of what waits for what"));
    m_output->setObjectName("programOutput");
    m_output->setAccessibleName(tr("The program's output"));
    m_output->setPlaceholderText(tr("The program's output appears here."));
    m_output->setReadOnly(true);
    m_output->setMaximumBlockCount(mostLines);
    m_output->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_results = column({row({m_hint, m_streams}, m_hint), m_kernels}, m_kernels);
    vbox({m_verdict, {split(Qt::Vertical, {{m_results, 3}, {m_remarks, 2}, {m_output, 3}}), 1}}, this, noMargin);
    const auto openKernel = [this](int chosen) {
        if (chosen >= 0)
            emit kernelWanted(chosen);
    };
    connect(m_kernels, &Table::rowActivated, this, openKernel);
    connect(m_kernels, &Table::clicked, this, [this, openKernel] { openKernel(m_kernels->currentRow()); });
    connect(m_remarks, &Table::rowActivated, this, [this](int chosen) {
        if (std::cmp_less(chosen, m_faultCount))
            emit faultWanted(chosen);
    });
    connect(m_streams, &QPushButton::clicked, this, &ProgramPage::streamsWanted);
    clear();
}

void ProgramPage::clear() {
    m_verdict->say(Tone::Plain, {});
    m_results->hide();
    m_remarks->hide();
    m_output->clear();
}

void ProgramPage::addOutput(const QString& text) {
    m_output->moveCursor(QTextCursor::End);
    m_output->insertPlainText(text);
}

void ProgramPage::showResult(const program::ProgramResult& result) {
    const QString where = result.device == DeviceKind::Cpu
                              ? tr("The kernels ran on the CPU executor, which stood in for %1.")
                              : tr("The kernels ran on %1.");
    m_verdict->say(result.hasFinding() ? Tone::Worse : Tone::Better,
                   engineText(result.sentence()) +
                       (result.gpu.empty() ? QString() : u' ' + where.arg(toQt(result.gpu))));
    m_hint->setText(result.device == DeviceKind::Cpu
                        ? tr("Click a kernel to edit it, with the data that the program gave it. Any times that the "
                             "program reads from GPU events are predicted, not measured.")
                        : tr("Click a kernel to edit it, with the data that the program gave it."));
    m_streams->setVisible(!result.activities.empty());
    m_results->setVisible(!result.kernels.empty());
    showKernels(result);
    showRemarks(result);
}

void ProgramPage::showKernels(const program::ProgramResult& result) {
    const bool onGpu = result.device != DeviceKind::Cpu;
    const KernelLabels labels(mapped<std::string>(result.kernels, &program::KernelSummary::name));
    std::vector<std::vector<Cell>> rows;
    for (const program::KernelSummary& kernel : result.kernels) {
        const std::optional<MemoryTotals> totals =
            kernel.memory ? std::optional(kernel.memory->totals()) : std::nullopt;
        const double share = result.shareOf(kernel);
        rows.push_back(
            {{.text = toQt(labels(kernel.name)), .tooltip = toQt(kernel.name), .code = true},
             {.text = result.costOf(kernel) > 0 ? QStringLiteral("%1%").arg(100 * share, 0, 'f', 0) : QString(),
              .bar = share,
              .rank = share},
             durationCell(onGpu ? kernel.gpuNanoseconds : kernel.predictedNanoseconds),
             {.text = kernel.prediction ? engineText(describe(kernel.prediction->bound)) : QString(),
              .tooltip = kernel.prediction ? engineText(kernel.prediction->label()) : QString()},
             countOfProgram(kernel.steps),
             countOfProgram(kernel.launches),
             countOfProgram(kernel.repeats),
             {shapeOfLaunch(kernel.grid)},
             {shapeOfLaunch(kernel.block)},
             countOfProgram(totals ? Figure(totals->allShared().passes) : std::nullopt),
             countOfProgram(totals ? Figure(totals->allGlobal().sectors) : std::nullopt)});
    }
    m_kernels->showRows(
        {{tr("Kernel")},
         {tr("Share"), true},
         onGpu ? Column{tr("Time"), true, tr("The total for all launches, each measured separately by the GPU's timer")}
               : Column{tr("Predicted time"), true,
                        tr("The predicted total for all launches of this kernel. It is not measured.")},
         {tr("Bound by")},
         {tr("Instructions"), true,
          tr("The instructions that the CPU executor ran, over all launches. This is a count, not a time.")},
         {tr("Launches"), true},
         {tr("Repeats"), true,
          tr("Launches that were not computed again, because an earlier launch had the same arguments and input")},
         {tr("Grid")},
         {tr("Block")},
         {result.target.starts_with("sm_") ? tr("Shared passes") : tr("LDS passes"), true,
          tr("Counted for one launch")},
         {tr("Global sectors"), true, tr("Counted for one launch")}},
        std::move(rows), {0});
}

void ProgramPage::showRemarks(const program::ProgramResult& result) {
    std::vector<std::vector<Cell>> rows;
    for (const Fault& fault : result.faults) {
        const QString file = toQt(Path(fault.file).filename().native());
        rows.push_back({{.text = toQt(fault.kind), .ink = Tone::Worse, .bold = true},
                        {fault.line == 0 ? file : QStringLiteral("%1:%2").arg(file).arg(fault.line)},
                        {(fault.kernel.empty() ? QString() : toQt(fault.kernel) + QStringLiteral(": ")) +
                         engineText(fault.message)}});
    }
    for (const Message& note : result.notes)
        rows.push_back({{tr("Note")}, {}, {engineText(note)}});
    m_faultCount = result.faults.size();
    m_remarks->setVisible(!rows.empty());
    m_remarks->showRows({{tr("Kind")}, {tr("Place")}, {.title = tr("What happened"), .wraps = true}}, std::move(rows),
                        {2});
}

} // namespace heddle::widgets
