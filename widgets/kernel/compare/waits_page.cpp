#include "widgets/kernel/compare/waits_page.h"

#include "engine/base/sorting.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/kernel/compare/isa_cells.h"
#include "widgets/kernel/compare/vocabulary.h"
#include "widgets/kernel/compare/wait_picture.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QSplitter>

namespace heddle::widgets {
namespace {

QString mnemonicOf(const Listing& listing, InstructionIndex index) {
    return toQt(listing.instructions.at(index).mnemonic());
}

QWidget* stacked(QLayout* heading, QWidget* body) {
    auto* widget = new QWidget;
    vbox({heading, {body, 1}}, widget, {.margin = 0, .spacing = 3});
    return widget;
}

} // namespace

WaitsPage::WaitsPage(QWidget* parent)
    : QWidget(parent), m_summary(new Table(tr("Wait reasons"))), m_change(new WaitPicture), m_caption(plainLabel()),
      m_side(new QComboBox), m_list(new Table(tr("Waits"))), m_sourceLine(plainLabel()),
      m_code(new Table(tr("Code around the wait"))) {
    m_summary->setObjectName("waitReasons");
    m_list->setObjectName("waits");
    m_code->setObjectName("waitCode");
    m_code->horizontalHeader()->hide();
    m_side->setAccessibleName(tr("Version whose waits are listed"));
    m_side->addItems({tr("current"), tr("baseline")});
    m_sourceLine->setWordWrap(false);
    m_sourceLine->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QBoxLayout* listHeading = hbox({{m_caption, 1}, m_side});
    QBoxLayout* codeHeading = hbox({m_sourceLine});
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(stacked(listHeading, m_list));
    splitter->addWidget(stacked(codeHeading, m_code));
    splitter->setSizes({1000, 1300});
    m_change->setObjectName("changedWait");
    vbox({m_summary, m_change, {splitter, 1}}, this, pageMargin);

    connect(m_summary, &Table::rowChosen, this, &WaitsPage::chooseReason);
    connect(m_list, &Table::rowChosen, this, &WaitsPage::chooseWait);
    connect(m_side, &QComboBox::activated, this, &WaitsPage::showList);
}

bool WaitsPage::showsBaseline() const {
    return m_view->baseline && m_side->currentIndex() == 1;
}

const Listing* WaitsPage::listing() const {
    return showsBaseline() ? m_view->listingBefore() : m_view->listingAfter();
}

/// Puts how often the waits ran in place of the full drains.
void WaitsPage::addFrequencies(std::vector<Column>& columns, std::vector<std::vector<Cell>>& rows) const {
    if (m_frequencies.after.empty())
        return;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const auto& [change, then, now] = m_frequencies.reasons[i];
        rows[i].back() = {.text = m_frequencies.before.empty() || then == now
                                      ? figureText(now)
                                      : tr("%1 → %2").arg(figureText(then), figureText(now)),
                          .tooltip = tr("Full drains in the code: %1").arg(rows[i].back().text),
                          .rank = now};
    }
    columns.back() = {tr("≈ Runs"), true,
                      tr("About how many times waves reached waits of this kind in the last run. The estimate comes "
                         "from how often the CPU executor ran the code around them.")};
}

void WaitsPage::showView(std::shared_ptr<const SideBySide> view, std::shared_ptr<const RunResult> run) {
    if (view == m_view && run == m_run)
        return;
    m_run = std::move(run);
    m_view = std::move(view);
    m_frequencies = waitFrequenciesOf(*m_view, m_run.get());
    m_reason.reset();
    m_side->setVisible(m_view->listingBefore() != nullptr);
    showSummary();
    showChange();
    showList();
}

void WaitsPage::showSummary() {
    const bool compared = m_view->baseline.has_value();
    const QString caution = tr("The number of wait instructions in the code. Unrolling a loop adds waits, so a higher "
                               "number is not always worse.");
    std::vector<Column> columns{
        {tr("Counter")},
        {tr("Reason")},
        {compared ? tr("Current") : tr("Waits"), true, caution},
        {tr("Full drains"), true, tr("Waits that last until every operation on their counter has finished.")}};
    if (compared) {
        columns.insert(columns.begin() + 2, {tr("Baseline"), true, caution});
        columns.insert(columns.begin() + 4, {tr("Change"), true, caution});
    }
    std::vector<std::vector<Cell>> rows;
    for (const WaitFrequencies::Reason& reason : m_frequencies.reasons) {
        const WaitReasonChange& change = reason.change;
        std::vector<Cell>& row = rows.emplace_back(
            std::vector{Vocabulary::counter(change.counter, change.isaCounter), Vocabulary::waitReason(change.reason)});
        const Cell current{figureText(change.countAfter(WaitCount::Actions))};
        const QString drains = figureText(change.countAfter(WaitCount::FullDrains));
        const Tone tone = change.status() == ChangeStatus::Same ? Tone::Muted : Tone::Plain;
        if (compared)
            row.insert(row.end(),
                       {{figureText(change.countBefore(WaitCount::Actions))},
                        current,
                        change.before && change.after ? Cell{deltaText(change.delta(WaitCount::Actions)), tone}
                                                      : Vocabulary::status(change.status()),
                        {tr("%1 → %2").arg(figureText(change.countBefore(WaitCount::FullDrains)), drains), tone}});
        else
            row.insert(row.end(), {current, {drains}});
    }
    addFrequencies(columns, rows);
    if (rows.empty())
        rows.emplace_back(columns.size()).front() = {
            m_view->waitChanges ? tr("None: this code never waits for memory") : tr("Not collected"), Tone::Muted};
    m_summary->showRows(std::move(columns), std::move(rows), {1});
    m_summary->fitHeight(7);
}

void WaitsPage::chooseReason(int row) {
    if (row >= std::ssize(m_frequencies.reasons))
        return;
    const WaitReasonChange& change = m_frequencies.reasons[static_cast<std::size_t>(row)].change;
    if (const std::pair chosen(change.counter, change.reason); m_reason != chosen) {
        m_reason = chosen;
        if (!change.before || !change.after)
            m_side->setCurrentIndex(change.after ? 0 : 1);
    } else {
        m_reason.reset();
        m_summary->clearSelection();
    }
    showChange();
    showList();
    if (!m_listed.empty())
        chooseWait(0);
}

/// Both versions' instructions for the chosen reason, if its waits changed.
void WaitsPage::showChange() {
    const auto found = std::ranges::find_if(m_view->changedWaits, [this](const ChangedWait& each) {
        return m_reason == std::pair(each.change.counter, each.change.reason) && (each.before || each.after);
    });
    m_change->setVisible(found != m_view->changedWaits.end());
    if (found != m_view->changedWaits.end())
        m_change->showChange(*found);
}

Cell WaitsPage::cellOf(const Listing& code, const CounterDrain& drain, int column) {
    switch (column) {
    case 1: return {.text = QStringLiteral("%1(%2)").arg(toQt(drain.isaCounter)).arg(drain.allowed), .code = true};
    case 2: return Vocabulary::waitReason(drain.reason);
    case 3:
        if (const auto chief = drain.chiefOperation)
            return {drain.operations.size() == 1
                        ? mnemonicOf(code, *chief)
                        : tr("%1 +%2").arg(mnemonicOf(code, *chief)).arg(drain.operations.size() - 1)};
        return {dash()};
    case 4: return {figureText(drain.distance())};
    default: return {drain.isFull() ? tr("full") : tr("partial")};
    }
}

/// A wait on several counters still has one row.
Cell WaitsPage::cellOf(const Listing& code, const ListedWait& listed, int column) {
    if (column == 0)
        return {lineText(listed.wait->line)};
    if (column == 5 && listed.executions)
        return {figureText(listed.executions), Tone::Plain,
                tr("Loops that contain this wait: %1.").arg(listed.wait->loopDepth)};
    if (column == 5 && listed.ranked)
        return {dash()};
    if (column == 5)
        return {QString::number(listed.wait->loopDepth), listed.wait->loopDepth == 0 ? Tone::Muted : Tone::Plain};
    Cell cell;
    QStringList texts;
    for (const CounterDrain* drain : listed.drains) {
        cell = cellOf(code, *drain, column);
        texts << cell.text;
    }
    texts.removeDuplicates();
    cell.text = texts.join(QStringLiteral(", "));
    return cell;
}

void WaitsPage::showList() {
    m_listed.clear();
    const Listing* code = listing();
    const std::vector<Figure>& counts = showsBaseline() ? m_frequencies.before : m_frequencies.after;
    const bool ranked = !counts.empty();
    for (std::size_t i = 0; code != nullptr && i < code->waits.size(); ++i) {
        ListedWait listed{.wait = &code->waits[i], .ranked = ranked, .executions = ranked ? counts[i] : Figure()};
        for (const CounterDrain& drain : listed.wait->drains)
            if (!m_reason || m_reason == std::pair(drain.counter, drain.reason))
                listed.drains.push_back(&drain);
        if (!m_reason || !listed.drains.empty())
            m_listed.push_back(std::move(listed));
    }
    stableSort(m_listed, std::greater(), &ListedWait::executions);
    m_caption->setText(ranked ? tr("Every wait, the most frequent first") : tr("Every wait, in the order of the code"));
    if (m_reason)
        m_caption->setText(tr("Waits with the selected reason. Click the reason again to list all waits."));
    if (code != nullptr && !m_view->waitChanges)
        m_caption->setText(tr("Waits are not collected for this target."));
    if (code == nullptr)
        m_caption->setText(tr("This report has no machine code, so its waits cannot be listed."));

    const auto cellAt = [view = m_view, code, listed = m_listed](int row, int column) {
        return cellOf(*code, listed.at(static_cast<std::size_t>(row)), column);
    };
    m_list->showCells(
        {{tr("Line"), true},
         {tr("Wait")},
         {tr("Reason")},
         {tr("Waits for")},
         {tr("Distance"), true,
          tr("The number of instructions between this wait and the nearest operation that it waits for. A short "
             "distance hides little latency.")},
         ranked ? Column{tr("Runs"), true, tr("About how many times waves reached this wait in the last run.")}
                : Column{tr("Loop"), true, tr("How many nested loops contain this wait.")},
         {tr("Drain")}},
        static_cast<int>(m_listed.size()), cellAt, {3});
    if (m_listed.empty()) {
        m_sourceLine->clear();
        m_code->showRows({}, {}, {});
    } else {
        m_list->markRow(0);
        showCode(m_listed.front());
    }
}

void WaitsPage::chooseWait(int row) {
    const ListedWait& chosen = m_listed.at(static_cast<std::size_t>(row));
    showCode(chosen);
    std::vector<std::uint32_t> related;
    for (const CounterDrain* drain : chosen.drains)
        for (const AwaitedOperation& operation : drain->operations)
            related.push_back(listing()->instructions.at(operation.instruction).line);
    if (showsBaseline())
        emit linesChosen(0, {});
    else
        emit linesChosen(chosen.wait->line, related);
}

void WaitsPage::showCode(const ListedWait& chosen) {
    const auto& baseline = m_view->baseline;
    const std::vector<std::string>& source = (baseline && showsBaseline() ? *baseline : m_view->current).text.lines;
    const std::uint32_t line = chosen.wait->line;
    m_sourceLine->setText(line == 0 || line > source.size()
                              ? tr("This wait has no line in the source.")
                              : tr("Line %1:  %2").arg(line).arg(toQt(source[line - 1]).trimmed()));

    // The instructions that matter, in order, with the stretches between them folded.
    std::map<InstructionIndex, Cell> roles{{chosen.wait->instruction, {tr("the wait"), Tone::Caution}}};
    for (const CounterDrain* drain : chosen.drains) {
        for (const AwaitedOperation& operation : drain->operations)
            roles[operation.instruction] = {tr("waited for"), Tone::Accent};
        if (drain->neededBy)
            roles[*drain->neededBy] = {tr("needs result"), Tone::Special};
    }
    const std::vector<ListedInstruction>& code = listing()->instructions;
    std::vector<std::vector<Cell>> rows;
    int waitRow = 0;
    InstructionIndex next = roles.begin()->first;
    for (const auto& [index, role] : roles) {
        if (index - next == 1)
            rows.push_back({{}, {lineText(code[next].line), Tone::Muted}, instructionCell(code[next])});
        else if (index > next)
            rows.push_back({{}, {}, {tr("… %1 other instructions").arg(index - next), Tone::Muted}});
        waitRow = index == chosen.wait->instruction ? static_cast<int>(rows.size()) : waitRow;
        for (Cell& cell : rows.emplace_back(
                 std::vector<Cell>{role, {lineText(code[index].line), Tone::Muted}, instructionCell(code[index])}))
            cell.wash = role.ink;
        next = index + 1;
    }
    m_code->showRows({{tr("Role")}, {tr("Line"), true}, {tr("Instruction")}}, std::move(rows), {2});
    m_code->centreOn(waitRow);
}

} // namespace heddle::widgets
