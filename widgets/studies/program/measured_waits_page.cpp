#include "widgets/studies/program/measured_waits_page.h"

#include "engine/code/report/wait_words.h"
#include "engine/compile/names/traced_names.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/number_cells.h"
#include "widgets/common/text.h"

#include <QComboBox>
#include <QLabel>

namespace heddle::widgets {
namespace {

/// Its offset, its text or its source.
Cell operationCell(const stalls::MeasuredOperation& operation, int part) {
    if (part == 0)
        return {.text = toQt(fmt::format("{:#06x}", operation.offset)), .ink = Tone::Muted, .rank = operation.offset};
    if (part == 1)
        return {.text = toQt(operation.instruction), .code = true};
    return {operation.source.empty() ? dash() : toQt(operation.source).section(u'/', -1), Tone::Plain,
            toQt(operation.source)};
}

} // namespace

MeasuredWaitsPage::MeasuredWaitsPage(QWidget* parent)
    : QWidget(parent), m_kernel(new QComboBox), m_headline(plainLabel()),
      m_reasons(namedTable(tr("Wait reasons"), "measuredReasons")), m_waits(namedTable(tr("Waits"), "measuredWaits")),
      m_operations(namedTable(tr("What the selected wait waits for"), "awaitedOperations")) {
    m_kernel->setAccessibleName(tr("Kernel"));
    m_headline->setObjectName("waitsHeadline");
    vbox({hbox({m_kernel, {m_headline, 1}}),
          {split(Qt::Vertical, {{m_reasons, 3}, {m_waits, 4}, {m_operations, 2}}), 1}},
         this, pageMargin);
    connect(m_kernel, &QComboBox::activated, this, &MeasuredWaitsPage::showKernel);
    connect(m_waits, &Table::rowChosen, this, &MeasuredWaitsPage::showOperations);
}

void MeasuredWaitsPage::showWaits(std::shared_ptr<const stalls::MeasuredWaits> measured) {
    const int chosen = std::max(m_kernel->currentIndex(), 0);
    m_measured = std::move(measured);
    m_kernel->clear();
    for (const stalls::MeasuredKernel& each : m_measured->kernels)
        m_kernel->addItem(toQt(readableName(each.name, 50)));
    m_kernel->setCurrentIndex(std::min(chosen, m_kernel->count() - 1));
    showKernel();
}

const stalls::MeasuredKernel& MeasuredWaitsPage::kernel() const {
    return m_measured->kernels.at(m_kernel->currentIndex());
}

QString MeasuredWaitsPage::unitTitle() const {
    return m_measured->unit == "cycles" ? tr("Stall cycles") : tr("Samples");
}

void MeasuredWaitsPage::showKernel() {
    m_headline->setText(engineText(waitsSentence(*m_measured, kernel())));
    showReasons();
    const auto cells = [measured = m_measured, own = &kernel()](int row, int column) -> Cell {
        const stalls::MeasuredWait& wait = own->waits[row];
        switch (column) {
        case 3: return {engineText(counterLabel(wait.counter))};
        case 4: return {engineText(reasonLabel(wait.reason))};
        case 5: return countCell(wait.hits);
        case 6: return countCell(wait.stall);
        case 7: return shareCell(own->shareOf(wait.stall));
        case 8: return shareCell(wait.predictedShare);
        default: return operationCell(wait.place, column);
        }
    };
    std::vector<Column> columns{
        {tr("Offset"), true}, {tr("Instruction")},     {tr("Source")},      {tr("Waiting for")},
        {tr("Reason")},       {tr("Times run"), true}, {unitTitle(), true}, {tr("Measured share"), true}};
    if (!kernel().predictionLabel.empty())
        columns.push_back(
            {tr("Predicted share"), true,
             tr("The predicted share is known only if the prediction was made for the same machine code.")});
    m_waits->showCells(std::move(columns), static_cast<int>(kernel().waits.size()), cells, {1, 7});
    m_waits->markRow(0);
    showOperations(kernel().waits.empty() ? -1 : 0);
}

void MeasuredWaitsPage::showReasons() {
    const bool hasBaseline = m_measured->baselineOf(kernel()) != nullptr;
    std::vector<std::vector<Cell>> rows;
    for (const stalls::ReasonShare& each : sharesByReason(*m_measured, kernel())) {
        const Cell title = each.reason.empty() ? Cell{.text = engineText(counterLabel(each.counter)), .bold = true}
                                               : Cell{QStringLiteral("    ") + engineText(reasonLabel(each.reason))};
        std::vector<Cell>& row =
            rows.emplace_back(std::vector{title, countCell(each.waits), countCell(each.stall), shareCell(each.share)});
        if (hasBaseline)
            row.insert(row.end(), {countCell(each.stallBefore), shareCell(each.shareBefore)});
        row.push_back(each.predictedShare ? shareCell(each.predictedShare) : Cell());
    }
    std::vector<Column> columns{
        {tr("Waiting for")}, {tr("Waits"), true}, {unitTitle(), true}, {tr("Measured share"), true}};
    if (hasBaseline)
        columns.insert(columns.end(), {{tr("Baseline"), true}, {tr("Baseline's share"), true}});
    if (!kernel().predictionLabel.empty())
        columns.push_back({tr("Predicted share"), true});
    std::vector<int> stretched{0, 3};
    for (int column = hasBaseline ? 5 : 4; column < std::ssize(columns); ++column)
        stretched.push_back(column);
    m_reasons->showRows(std::move(columns), std::move(rows), stretched);
}

void MeasuredWaitsPage::showOperations(int wait) {
    const auto* operations = wait < 0 ? nullptr : &kernel().waits.at(wait).operations;
    m_operations->showCells(
        {{tr("Offset"), true}, {tr("What the selected wait waits for")}, {tr("Source")}},
        operations != nullptr ? static_cast<int>(operations->size()) : 0,
        [measured = m_measured, operations](int row, int column) { return operationCell((*operations)[row], column); },
        {1});
}

} // namespace heddle::widgets
