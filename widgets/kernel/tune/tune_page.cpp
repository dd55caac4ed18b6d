#include "widgets/kernel/tune/tune_page.h"

#include "engine/base/mapped.h"
#include "engine/kernel/tune/tuning_text.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/number_cells.h"
#include "widgets/common/text.h"
#include "widgets/kernel/tune/sweep_plot.h"

#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace heddle::widgets {
namespace {

std::array<Cell, 2> measuresOf(const Candidate& candidate, bool timed) {
    if (timed)
        return {durationCell(candidate.timeNs),
                countCell(candidate.speed ? std::optional(candidate.speed->improvementPercent) : std::nullopt, 1)};
    const auto counted = [&](const Figure& count) {
        return Cell{.text = (candidate.countsEstimated ? QStringLiteral("≈") : QString()) + figureText(count),
                    .rank = count};
    };
    return {counted(candidate.sharedPasses), counted(candidate.globalSectors)};
}

Cell occupancyCellOf(const Figure& percent) {
    return {.text = figureText(percent) + (percent ? QStringLiteral("%") : QString()), .rank = percent};
}

/// The last two columns, of spills and of problems, take room only if a candidate has any.
void hideIdleColumns(Table& table, const std::vector<Candidate>& candidates) {
    const bool hasSpills = std::ranges::any_of(
        candidates, [](const Candidate& each) { return each.metrics[Metric::Spills].value_or(0) > 0; });
    const bool hasProblems =
        std::ranges::any_of(candidates, [](const Candidate& each) { return !each.problem.empty(); });
    const int count = table.model()->columnCount();
    for (int place = 0; place < count; ++place)
        table.setColumnHidden(place, (place == count - 2 && !hasSpills) || (place == count - 1 && !hasProblems));
}

} // namespace

TunePage::TunePage(QWidget* parent)
    : QWidget(parent), m_values(new QPlainTextEdit), m_budget(new QSpinBox), m_jobs(new QSpinBox), m_form(new QWidget),
      m_start(new QPushButton), m_edit(new QPushButton(tr("Values"))), m_compare(new QPushButton(tr("Compare"))),
      m_use(new QPushButton(tr("Use"))), m_summary(plainLabel()), m_plot(new SweepPlot),
      m_table(new Table(tr("Candidates"))) {
    m_values->setObjectName("tuningValues");
    m_values->setAccessibleName(tr("Values and constraints"));
    m_values->setPlaceholderText(QStringLiteral("TILE = 16, 32, 64\nROWS = 4, 8\nTILE * ROWS <= 256"));
    m_values->setFont(codeFont());
    m_values->setTabChangesFocus(true);
    m_values->setFixedHeight(7 * fontMetrics().height());
    m_budget->setRange(1, largestBudget);
    m_budget->setToolTip(tr("The most candidates to try. If there are more combinations than this, Heddle searches "
                            "among them instead of trying them all."));
    m_jobs->setRange(1, mostSweepJobs);
    m_jobs->setToolTip(tr("How many copies of heddle-runner to start at once on a remote device"));
    m_edit->setCheckable(true);
    m_edit->setChecked(true);
    m_compare->setToolTip(
        tr("Open the two selected candidates side by side. If only one is selected, open it beside the baseline"));
    m_use->setToolTip(tr("Copy the selected candidate's values into the experiment"));
    m_summary->setObjectName("sweepSummary");
    m_table->setObjectName("candidates");
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);

    auto* limits = new QFormLayout;
    limits->addRow(tr("Budget"), m_budget);
    limits->addRow(tr("Jobs"), m_jobs);
    hbox({{m_values, 1}, limits}, m_form, noMargin);
    QBoxLayout* buttons = hbox({m_start, m_edit, spacer(), m_compare, m_use});
    vbox({buttons, m_form, m_summary, {m_plot, 100}, {m_table, 100}, spacer(1)}, this, pageMargin);

    connect(m_start, &QPushButton::clicked, this, &TunePage::toggle);
    connect(m_edit, &QPushButton::toggled, this, [this] { showState(m_state); });
    connect(m_compare, &QPushButton::clicked, this, [this] {
        const std::vector<std::size_t> chosen = selected();
        emit comparisonWanted(chosen.size() == 2 ? chosen.back() : 0, chosen.front());
    });
    connect(m_table, &QAbstractItemView::activated, m_compare, &QPushButton::click);
    connect(m_use, &QPushButton::clicked, this, [this] { emit valuesWanted(selected().front()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TunePage::showSelection);
    connect(m_plot, &SweepPlot::candidateClicked, this, &TunePage::select);
    showState({});
}

void TunePage::toggle() {
    if (m_state.isRunning) {
        emit stopWanted();
    } else if (m_state.isEditable) {
        m_edit->setChecked(false);
        emit startWanted(m_values->toPlainText().toStdString(), static_cast<std::uint64_t>(m_budget->value()),
                         static_cast<std::size_t>(m_jobs->value()));
    }
}

void TunePage::showTuning(const Tuning& tuning) {
    if (std::exchange(m_tuning, tuning) == tuning)
        return;
    m_values->setPlainText(toQt(toText(tuning)));
    m_budget->setValue(static_cast<int>(std::min(tuning.budget, largestBudget)));
}

std::vector<std::size_t> TunePage::selected() const {
    QModelIndexList rows = m_table->selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    return mapped<std::size_t>(rows, [&](const QModelIndex& row) {
        return m_order.at(static_cast<TableModel*>(m_table->model())->givenRow(row.row()));
    });
}

void TunePage::select(std::size_t candidate, bool added) {
    const QModelIndex row = m_table->indexOf(static_cast<int>(std::ranges::find(m_order, candidate) - m_order.begin()));
    m_table->selectionModel()->setCurrentIndex(
        row, QItemSelectionModel::Rows | (added ? QItemSelectionModel::Toggle : QItemSelectionModel::ClearAndSelect));
}

void TunePage::showSelection() {
    const std::vector<std::size_t> chosen = selected();
    m_compare->setEnabled(chosen.size() == 2 || (chosen.size() == 1 && chosen.front() != 0));
    m_use->setEnabled(chosen.size() == 1 && m_state.isEditable && m_state.sweep->candidates.at(chosen.front()).works());
    if (m_state.sweep)
        m_plot->showSweep(m_state.sweep, chosen);
}

void TunePage::showState(TuneState state) {
    const std::vector<std::size_t> chosen = selected();
    const auto earlier = std::exchange(m_state, std::move(state)).sweep;
    const bool editing = m_state.isEditable && (m_edit->isChecked() ||
                                                (!m_state.isRunning && (!m_state.sweep || !m_state.failure.isEmpty())));
    m_start->setText(m_state.isRunning ? tr("Stop tuning") : tr("Start tuning"));
    m_start->setEnabled(m_state.isEditable);
    m_edit->setEnabled(m_state.isEditable && m_state.sweep);
    m_form->setVisible(editing);
    m_plot->setVisible(m_state.sweep && !editing);
    m_table->setVisible(m_state.sweep != nullptr);
    m_summary->setText(summary());
    if (earlier != m_state.sweep) {
        showCandidates();
        for (const std::size_t candidate : chosen)
            if (candidate < m_order.size())
                select(candidate, true);
    }
    showSelection();
}

QString TunePage::summary() const {
    const Sweep* sweep = m_state.sweep.get();
    if (!m_state.failure.isEmpty())
        return m_state.failure;
    if (sweep == nullptr && m_state.isRunning)
        return tr("Running the baseline…");
    if (sweep == nullptr)
        return m_state.isEditable ? tr("List the values to try for each parameter of the launch, one parameter to a "
                                       "line, and any constraints. To pass a parameter to the code, write ${NAME} in a "
                                       "macro's definition or in the kernel's name.")
                                  : tr("Only source can be tuned.");
    const auto done = std::ssize(sweep->candidates) -
                      std::ranges::count(sweep->candidates, CandidateStatus::Compiled, &Candidate::status);
    if (!sweep->best)
        return (m_state.isRunning ? tr("%1 of %2 candidates…")
                                  : tr("Stopped after %1 of %2 candidates. Start tuning again to continue."))
            .arg(done)
            .arg(m_state.planned);
    const QString best = toQt(sweep->candidates.at(*sweep->best).label());
    QStringList lines = engineText(sweep->notes);
    if (sweep->basis != SweepBasis::Timing && !sweep->predictionLabel.empty())
        lines << tr("Nothing was timed. ★ marks %1, which has the shortest predicted time (%2).")
                     .arg(best, engineText(sweep->predictionLabel));
    else if (sweep->basis != SweepBasis::Timing)
        lines << tr("Nothing was timed. ★ marks the best trade-offs between spills, memory work and occupancy, which "
                    "may not be the fastest candidates.");
    else if (const auto& speed = sweep->confirmation)
        lines << tr("%1 is the fastest on %2. Timed again beside the baseline, it saves %3%.")
                     .arg(best, engineText(FixedPhrase(sweep->device)),
                          QString::number(speed->improvementPercent, 'f', 1));
    else
        lines << tr("No candidate is faster than the baseline on %1.").arg(engineText(FixedPhrase(sweep->device)));
    return lines.join(u' ');
}

void TunePage::showCandidates() {
    m_table->clearSelection();
    const std::shared_ptr<const Sweep> sweep = m_state.sweep;
    m_order = sweep ? sweep->ranking() : std::vector<std::size_t>();
    const bool timed = sweep && sweep->basis == SweepBasis::Timing;
    const std::array statuses{tr("compiled"),      tr("checked"), tr("duplicate"),
                              tr("cannot launch"), tr("wrong"),   tr("failed")};
    std::vector<Column> columns{{tr("Status")}};
    for (const NamedText& value : sweep ? sweep->candidates.front().values : std::vector<NamedText>())
        columns.push_back({toQt(value.name), true});
    const bool predicted = sweep && sweep->hasPredictions();
    if (predicted)
        columns.push_back({tr("Predicted"), true, engineText(sweep->predictionLabel)});
    columns.insert(columns.end(), {{timed ? tr("Time") : tr("Passes"), true},
                                   {timed ? tr("Saved %") : tr("Sectors"), true},
                                   {tr("VGPRs"), true},
                                   {tr("Occ."), true, tr("Occupancy")},
                                   {tr("Spills"), true},
                                   {tr("Problem")}});
    std::vector<std::vector<Cell>> rows;
    for (const std::size_t index : m_order) {
        const Candidate& each = sweep->candidates[index];
        const bool isBest = sweep->isMarked(index);
        const Tone failed = each.status == CandidateStatus::Duplicate ? Tone::Muted : Tone::Worse;
        std::vector<Cell>& row = rows.emplace_back();
        row.push_back({.text = (isBest ? QStringLiteral("★ ") : QString()) +
                               (index == 0 ? tr("baseline") : statuses.at(static_cast<std::size_t>(each.status))),
                       .ink = each.works() ? Tone::Plain : failed,
                       .tooltip = engineText(each.problem),
                       .bold = isBest});
        for (const NamedText& value : each.values)
            row.push_back({toQt(value.text)});
        if (predicted)
            row.push_back(durationCell(each.predictedNs));
        std::ranges::move(measuresOf(each, timed), std::back_inserter(row));
        row.push_back({figureText(each.metrics[Metric::VectorRegisters])});
        row.push_back(occupancyCellOf(each.metrics[Metric::OccupancyPercent]));
        row.push_back({figureText(each.metrics[Metric::Spills])});
        row.push_back({engineText(each.problem)});
    }
    m_table->showRows(std::move(columns), std::move(rows), {});
    if (sweep)
        hideIdleColumns(*m_table, sweep->candidates);
}

} // namespace heddle::widgets
