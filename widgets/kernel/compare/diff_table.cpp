#include "widgets/kernel/compare/diff_table.h"

#include "widgets/common/text.h"
#include "widgets/kernel/compare/isa_cells.h"

#include <set>

namespace heddle::widgets {
namespace {

using Kind = AlignedRow::Kind;

bool differs(const AlignedRow& row) {
    return row.kind != Kind::Same && row.kind != Kind::Renumbered;
}

std::set<std::uint32_t> linesWithCode(const Listing* listing) {
    std::set<std::uint32_t> lines;
    for (std::size_t i = 0; listing != nullptr && i < listing->instructions.size(); ++i)
        lines.insert(listing->instructions[i].line);
    return lines;
}

} // namespace

LineBands::LineBands(const SideBySide& view) {
    const std::set<std::uint32_t> earlier = linesWithCode(view.listingBefore());
    const std::set<std::uint32_t> later = linesWithCode(view.listingAfter());
    std::size_t next = 0;
    for (const AlignedRow& row : view.sourceRows) {
        const bool hasEarlier = row.before && earlier.contains(*row.before + 1);
        const bool hasLater = row.after && later.contains(*row.after + 1);
        if (hasEarlier)
            before[*row.before + 1] = next;
        if (hasLater)
            after[*row.after + 1] = next;
        next += hasEarlier || hasLater ? 1 : 0;
    }
    // A binary may have lines and no source.
    for (const auto& [lines, bands] : {std::pair(&earlier, &before), std::pair(&later, &after)})
        for (const std::uint32_t line : *lines)
            if (line != 0)
                bands->try_emplace(line, line);
}

DiffTable::DiffTable(Subject subject)
    : Table(subject == Subject::Isa ? tr("Machine code") : tr("Source changes")), m_subject(subject) {
    setObjectName(subject == Subject::Isa ? "isaDiff" : "sourceDiff");
}

const std::vector<AlignedRow>& DiffTable::rows() const {
    return m_subject == Subject::Isa ? m_view->isaRows : m_view->sourceRows;
}

bool DiffTable::hasBaseline() const {
    return m_subject == Subject::Isa ? m_view->listingBefore() != nullptr
                                     : m_view->baseline && !m_view->baseline->text.lines.empty();
}

bool DiffTable::hasChanges() const {
    return hasBaseline() && std::ranges::any_of(rows(), differs);
}

void DiffTable::showView(std::shared_ptr<const SideBySide> view, LineBands bands) {
    m_view = std::move(view);
    m_bands = std::move(bands);
    const Column line{tr("Line"), true};
    const Column current{.title = tr("Current"), .wraps = true};
    const auto count = static_cast<int>(rows().size());
    if (hasBaseline())
        showCells({line, {.title = tr("Baseline"), .wraps = true}, line, current}, count,
                  [this](int row, int column) { return cellAt(row, column); }, {1, 3});
    else
        showCells({line, current}, count, [this](int row, int column) { return cellAt(row, column + 2); }, {1});
}

QString DiffTable::summary() const {
    const auto count = [&](Kind kind) { return std::ranges::count(rows(), kind, &AlignedRow::kind); };
    if (rows().empty())
        return m_subject == Subject::Isa ? tr("This report has no machine code.") : tr("These reports have no source.");
    if (!hasBaseline())
        return (m_subject == Subject::Isa ? tr("%1 instructions") : tr("%1 lines")).arg(rows().size());
    QString text = hasChanges() ? tr("%1 added, %2 removed, %3 changed.")
                                      .arg(count(Kind::Added))
                                      .arg(count(Kind::Removed))
                                      .arg(count(Kind::Changed))
                                : tr("Nothing changed.");
    if (count(Kind::Renumbered) > 0)
        text += u' ' + tr("%1 differ only in registers (~).").arg(count(Kind::Renumbered));
    return text;
}

std::uint32_t DiffTable::lineOf(const AlignedRow& row, bool inBaseline) const {
    const std::optional<std::uint32_t> index = inBaseline ? row.before : row.after;
    if (!index)
        return 0;
    return m_subject == Subject::Source
               ? *index + 1
               : (inBaseline ? m_view->listingBefore() : m_view->listingAfter())->instructions.at(*index).line;
}

DiffTable::Lines DiffTable::linesAt(int row) const {
    if (row < 0 || row >= std::ssize(rows()))
        return {};
    const AlignedRow& aligned = rows()[static_cast<std::size_t>(row)];
    return {lineOf(aligned, true), lineOf(aligned, false)};
}

DiffTable::Lines DiffTable::linesInView() const {
    for (int row = std::max(rowAt(viewport()->height() / 2), 0); row < std::ssize(rows()); ++row)
        if (const Lines lines = linesAt(row);
            m_bands.after.contains(lines.after) || m_bands.before.contains(lines.before))
            return lines;
    return {};
}

Cell DiffTable::cellAt(int row, int column) const {
    if (row >= std::ssize(rows()))
        return {};
    const AlignedRow& aligned = rows()[static_cast<std::size_t>(row)];
    const bool inBaseline = column < 2;
    const std::optional<std::uint32_t> index = inBaseline ? aligned.before : aligned.after;
    if (!index)
        return {.wash = Tone::Plain};
    const std::uint32_t line = lineOf(aligned, inBaseline);
    const bool marked = hasBaseline() && differs(aligned);
    // The colours of the two versions in the plots. Red and green would say worse and better.
    const Tone side = inBaseline ? Tone::Caution : Tone::Accent;
    if (column % 2 == 0 && marked)
        return {.text = lineText(line) + (inBaseline ? QStringLiteral(" −") : QStringLiteral(" +")),
                .ink = side,
                .wash = side,
                .bold = true};
    if (column % 2 == 0)
        return {lineText(line) + (aligned.kind == Kind::Renumbered ? QStringLiteral(" ~") : QString()), Tone::Muted};
    const auto& baseline = m_view->baseline;
    Cell cell =
        m_subject == Subject::Isa
            ? instructionCell((inBaseline ? m_view->listingBefore() : m_view->listingAfter())->instructions.at(*index))
            : Cell{.text = toQt((baseline && inBaseline ? *baseline : m_view->current).text.lines.at(*index))
                               .replace(u'\t', QStringLiteral("    ")),
                   .code = true};
    cell.bold = marked;
    const auto& bands = inBaseline ? m_bands.before : m_bands.after;
    if (const auto band = bands.find(line); band != bands.end())
        cell.band = band->second;
    return cell;
}

void DiffTable::follow(const Lines& lines, bool selects) {
    const bool inBaseline = lines.after == 0;
    const std::uint32_t wanted = inBaseline ? lines.before : lines.after;
    QItemSelection selection;
    for (int row = 0; row < std::ssize(rows()) && wanted != 0; ++row)
        if (lineOf(rows()[static_cast<std::size_t>(row)], inBaseline) == wanted && indexOf(row).isValid())
            selection.append(QItemSelectionRange(indexOf(row)));
    if (selects)
        selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!selection.isEmpty())
        scrollTo(selection.first().topLeft(), PositionAtCenter);
}

void DiffTable::stepToChange(int direction) {
    const auto count = static_cast<int>(rows().size());
    const auto changed = [&](int row) { return row >= 0 && differs(rows()[static_cast<std::size_t>(row)]); };
    for (int step = 1; step <= count; ++step) {
        const int row = (currentRow() + (direction * step) + (2 * count)) % count;
        if (changed(row) && !changed(row - 1)) {
            markRow(row);
            centreOn(row);
            emit rowChosen(row);
            return;
        }
    }
}

} // namespace heddle::widgets
