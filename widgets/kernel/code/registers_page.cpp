#include "widgets/kernel/code/registers_page.h"

#include "widgets/common/layouts.h"
#include "widgets/common/plot_style.h"
#include "widgets/common/text.h"
#include "widgets/kernel/compare/isa_cells.h"

#include <QLabel>
#include <QToolButton>
#include <qcustomplot.h>

namespace heddle::widgets {
namespace {

QCPGraph* addCurve(QCustomPlot& plot, const Listing& listing, const QPen& pen) {
    QVector<QCPGraphData> points;
    points.reserve(std::ssize(listing.instructions));
    for (const ListedInstruction& instruction : listing.instructions)
        points.emplace_back(static_cast<double>(points.size()), instruction.liveRegisters);
    QCPGraph* curve = plot.addGraph();
    curve->data()->set(points, true);
    curve->setLineStyle(QCPGraph::lsStepLeft);
    curve->setPen(pen);
    return curve;
}

} // namespace

RegistersPage::RegistersPage(QWidget* parent)
    : QWidget(parent), m_summary(plainLabel()), m_toPeak(new QToolButton), m_plot(newPlot()),
      m_table(new Table(tr("Live registers"))) {
    m_summary->setObjectName("registersText");
    m_table->setObjectName("liveRegisters");
    m_toPeak->setObjectName("toPeak");
    m_toPeak->setText(tr("Go to peak"));
    m_plot->setAccessibleName(tr("Plot of live registers"));
    m_plot->setFixedHeight(10 * fontMetrics().height());
    QBoxLayout* heading = hbox({{m_summary, 1}, m_toPeak});
    vbox({heading, m_plot, {m_table, 1}}, this, pageMargin);
    connect(m_table, &Table::rowChosen, this, [this](int row) {
        markInPlot(row);
        emit lineChosen(m_view->listingAfter()->instructions.at(static_cast<std::size_t>(row)).line);
    });
    connect(m_toPeak, &QToolButton::clicked, this, [this] {
        const RegisterPeak peak = m_view->current.shape.peak.value_or(RegisterPeak());
        chooseInstruction(static_cast<int>(peak.instruction));
        emit lineChosen(peak.line);
    });
    connect(m_plot, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        chooseInstruction(qRound(m_plot->xAxis->pixelToCoord(event->position().x())));
    });
}

void RegistersPage::showView(std::shared_ptr<const SideBySide> view) {
    m_view = std::move(view);
    const std::optional<RegisterPeak>& peak = m_view->current.shape.peak;
    m_summary->setText(summary());
    m_toPeak->setVisible(peak.has_value());
    m_plot->setVisible(peak.has_value());
    const auto cellAt = [view = m_view, most = peak.value_or(RegisterPeak()).registers](int row, int column) -> Cell {
        const ListedInstruction& instruction = view->listingAfter()->instructions.at(static_cast<std::size_t>(row));
        if (column == 0)
            return {lineText(instruction.line), Tone::Muted};
        if (column == 2)
            return instructionCell(instruction);
        return {.text = figureText(instruction.liveRegisters),
                .bold = instruction.liveRegisters == most,
                .bar = static_cast<double>(instruction.liveRegisters) / std::max(most, 1U)};
    };
    m_table->showCells(
        {{tr("Line"), true},
         {tr("Live registers"), true, tr("Vector and accumulator registers that hold a value which may yet be read.")},
         {tr("Instruction")}},
        peak ? static_cast<int>(m_view->listingAfter()->instructions.size()) : 0, cellAt, {2});
    if (peak)
        plot();
}

QString RegistersPage::summary() const {
    const std::optional<RegisterPeak>& peak = m_view->current.shape.peak;
    if (!peak)
        return tr("Live registers cannot be shown, because there is no machine code.");
    QStringList sentences{
        peak->line == 0
            ? tr("At most %1 registers are live at once.").arg(peak->registers)
            : tr("At most %1 registers are live at once, on line %2.").arg(peak->registers).arg(peak->line)};
    const auto& entry = m_view->selected.after;
    if (entry && entry->residency)
        sentences
            << tr("The compiler gave the kernel %1 vector registers.").arg(entry->residency->inputs.vectorRegisters);
    if (const auto& baseline = m_view->baseline; baseline && baseline->shape.peak)
        sentences << tr("The baseline's peak is %1.").arg(baseline->shape.peak->registers);
    return sentences.join(u' ');
}

void RegistersPage::plot() {
    m_plot->clearGraphs();
    m_plot->clearItems();
    stylePlot(*m_plot);

    styleAxis(*m_plot->yAxis, tr("Live"));
    m_plot->yAxis->setTicker(wholeNumberTicker());
    const Listing& listing = *m_view->listingAfter();
    if (const Listing* before = m_view->listingBefore(); before != nullptr && !before->blocks.empty())
        addCurve(*m_plot, *before, QPen(inkOf(Tone::Caution), 1, Qt::DotLine));
    QCPGraph* curve = addCurve(*m_plot, listing, QPen(inkOf(Tone::Accent), 1));
    styleAxis(*m_plot->xAxis, m_plot->graphCount() > 1
                                  ? tr("Instruction. Loops are shaded, and the baseline is dotted.")
                                  : tr("Instruction. Loops are shaded."));
    m_plot->rescaleAxes();
    m_plot->yAxis->setRange(0, (1.15 * m_plot->yAxis->range().upper) + 1);

    QCPGraph* loops = m_plot->addGraph();

    loops->setLayer("grid");
    loops->setLineStyle(QCPGraph::lsStepLeft);
    loops->setPen(Qt::NoPen);
    loops->setBrush(washOf(Tone::Accent));
    for (const CodeBlock& block : listing.blocks)
        loops->addData(block.first, block.loops.empty() ? 0 : m_plot->yAxis->range().upper);
    loops->addData(static_cast<double>(listing.instructions.size()), 0);

    auto* marker = new QCPItemTracer(m_plot);
    marker->setGraph(curve);
    marker->setStyle(QCPItemTracer::tsCircle);
    marker->setPen(Qt::NoPen);
    marker->setBrush(inkOf(Tone::Worse));
    marker->setSize(8);
    markInPlot(static_cast<int>(m_view->current.shape.peak.value_or(RegisterPeak()).instruction));
}

void RegistersPage::markInPlot(int index) {
    qobject_cast<QCPItemTracer*>(m_plot->item())->setGraphKey(index);
    replotSoon(*m_plot);
}

void RegistersPage::chooseInstruction(int index) {
    const int rows = m_table->model()->rowCount();
    if (rows == 0)
        return;
    const int row = std::clamp(index, 0, rows - 1);
    m_table->markRow(row);
    m_table->centreOn(row);
    emit m_table->rowChosen(row);
}

} // namespace heddle::widgets
