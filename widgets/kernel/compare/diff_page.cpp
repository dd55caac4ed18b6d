#include "widgets/kernel/compare/diff_page.h"

#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/kernel/compare/isa_cells.h"

#include <QLabel>
#include <QToolButton>

namespace heddle::widgets {
namespace {

using Kind = AlignedRow::Kind;

bool differs(const AlignedRow& row) {
    return row.kind != Kind::Same && row.kind != Kind::Renumbered;
}

} // namespace

DiffPage::DiffPage(Subject subject, QWidget* parent)
    : QWidget(parent), m_subject(subject), m_summary(plainLabel()), m_steppers(new QWidget),
      m_table(new Table(subject == Subject::Isa ? tr("Machine code") : tr("Source changes"))) {
    m_table->setObjectName(subject == Subject::Isa ? "isaDiff" : "sourceDiff");
    auto* steppers = new QHBoxLayout(m_steppers);
    steppers->setContentsMargins({});
    for (const int direction : {-1, 1}) {
        auto* button = new QToolButton;
        button->setText(direction < 0 ? tr("Previous") : tr("Next change"));
        steppers->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, direction] { stepToChange(direction); });
    }
    QBoxLayout* heading = hbox({{m_summary, 1}, m_steppers});
    vbox({heading, {m_table, 1}}, this, pageMargin);
    connect(m_table, &Table::rowChosen, this,
            [this](int row) { emit lineChosen(lineOf(rows().at(static_cast<std::size_t>(row)), false)); });
}

const std::vector<AlignedRow>& DiffPage::rows() const {
    return m_subject == Subject::Isa ? m_view->isaRows : m_view->sourceRows;
}

bool DiffPage::hasBaseline() const {
    return m_subject == Subject::Isa ? m_view->listingBefore() != nullptr : m_view->baseline.has_value();
}

void DiffPage::showView(std::shared_ptr<const SideBySide> view) {
    m_view = std::move(view);
    m_summary->setText(summary());
    m_steppers->setVisible(hasBaseline() && std::ranges::any_of(rows(), differs));
    const Column line{tr("Line"), true};
    const auto count = static_cast<int>(rows().size());
    const bool wraps = m_subject == Subject::Source;
    if (hasBaseline())
        m_table->showCells(
            {line, {.title = tr("Baseline"), .wraps = wraps}, line, {.title = tr("Current"), .wraps = wraps}}, count,
            [this](int row, int column) { return cellAt(row, column); }, {1, 3});
    else
        m_table->showCells({line, {tr("Current")}}, count,
                           [this](int row, int column) { return cellAt(row, column + 2); }, {1});
}

QString DiffPage::summary() const {
    const auto count = [&](Kind kind) { return std::ranges::count(rows(), kind, &AlignedRow::kind); };
    if (m_subject == Subject::Source && !hasBaseline())
        return tr("There is no baseline to compare with.");
    if (rows().empty())
        return m_subject == Subject::Isa ? tr("This report has no machine code.") : tr("These reports have no source.");
    if (!hasBaseline())
        return tr("%1 instructions").arg(rows().size());
    QString text = std::ranges::any_of(rows(), differs) ? tr("%1 added, %2 removed, %3 changed.")
                                                              .arg(count(Kind::Added))
                                                              .arg(count(Kind::Removed))
                                                              .arg(count(Kind::Changed))
                                                        : tr("Nothing changed.");
    if (count(Kind::Renumbered) > 0)
        text += u' ' + tr("%1 differ only in registers (~).").arg(count(Kind::Renumbered));
    return text;
}

std::uint32_t DiffPage::lineOf(const AlignedRow& row, bool inBaseline) const {
    const std::optional<std::uint32_t> index = inBaseline ? row.before : row.after;
    if (!index)
        return 0;
    return m_subject == Subject::Source
               ? *index + 1
               : (inBaseline ? m_view->listingBefore() : m_view->listingAfter())->instructions.at(*index).line;
}

Cell DiffPage::cellAt(int row, int column) const {
    if (row >= std::ssize(rows()))
        return {};
    const AlignedRow& aligned = rows()[static_cast<std::size_t>(row)];
    const bool inBaseline = column < 2;
    const std::optional<std::uint32_t> index = inBaseline ? aligned.before : aligned.after;
    if (!index)
        return {.wash = Tone::Plain};

    const bool marked = hasBaseline() && differs(aligned);
    const auto& baseline = m_view->baseline;
    Cell cell;
    if (column % 2 == 0)
        cell = {lineText(lineOf(aligned, inBaseline)) +
                    (inBaseline ? QStringLiteral(" −") : QStringLiteral(" +")).left(marked ? 2 : 0),
                Tone::Muted};
    else if (m_subject == Subject::Isa)
        cell =
            instructionCell((inBaseline ? m_view->listingBefore() : m_view->listingAfter())->instructions.at(*index));
    else
        cell = {.text = toQt((baseline && inBaseline ? *baseline : m_view->current).sourceLines.at(*index))
                            .replace(u'\t', QStringLiteral("    ")),
                .code = true};
    cell.elides = !marked;
    // The colours of the two versions in the plot. Red and green would say worse and better.
    if (marked)
        cell.wash = inBaseline ? Tone::Caution : Tone::Accent;
    else if (aligned.kind == Kind::Renumbered && column % 2 == 0)
        cell.text += QStringLiteral(" ~");
    return cell;
}

void DiffPage::selectLine(std::uint32_t line) {
    if (!m_view || !isVisible())
        return;
    QItemSelection selection;
    for (int row = 0; row < std::ssize(rows()); ++row)
        if (lineOf(rows()[static_cast<std::size_t>(row)], false) == line)
            selection.append(QItemSelectionRange(m_table->indexOf(row)));
    m_table->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!selection.isEmpty())
        m_table->scrollTo(selection.first().topLeft(), QAbstractItemView::PositionAtCenter);
}

void DiffPage::stepToChange(int direction) {
    const auto count = static_cast<int>(rows().size());
    const auto changed = [&](int row) { return row >= 0 && differs(rows()[static_cast<std::size_t>(row)]); };
    for (int step = 1; step <= count; ++step) {
        const int row = (m_table->currentRow() + (direction * step) + (2 * count)) % count;
        if (changed(row) && !changed(row - 1)) {
            m_table->markRow(row);
            m_table->centreOn(row);
            emit m_table->rowChosen(row);
            return;
        }
    }
}

} // namespace heddle::widgets
