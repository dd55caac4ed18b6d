#include "widgets/studies/analysis/overview_pages.h"

#include "engine/base/mapped.h"
#include "engine/compile/names/traced_names.h"
#include "engine/launch/bundled_kernels.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/number_cells.h"
#include "widgets/common/text.h"
#include "widgets/studies/matrix/matrix_page.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace heddle::widgets {

using namespace analysis;

namespace {

template <typename Enumeration, std::size_t Count>
QString wordOf(Enumeration value, const std::array<QString, Count>& words) {
    return words.at(static_cast<std::size_t>(value));
}

} // namespace

OverviewPages::OverviewPages(QWidget* parent)
    : PageStack(parent), m_sources(namedTable(tr("Files"), "analysedFiles")),
      m_recommendations(namedTable(tr("Recommendations"), "recommendations")),
      m_priorities(namedTable(tr("Impact against effort"), "priorities")), m_detail(plainLabel()),
      m_evidence(new QPushButton(tr("Evidence"))), m_try(new QPushButton(tr("Try"))),
      m_bottlenecks(namedTable(tr("Bottlenecks"), "bottlenecks")),
      m_operations(namedTable(tr("Operations"), "operations")), m_machines(namedTable(tr("Machines"), "machines")),
      m_matrices(new QComboBox), m_matrix(new MatrixPage(false)),
      m_noMatrix(plainLabel(tr("No sparse matrix is part of this analysis."))) {
    m_detail->setObjectName("recommendation");
    m_detail->setAlignment(Qt::AlignTop);
    m_matrices->setAccessibleName(tr("Matrix"));
    m_priorities->setSelectionBehavior(QAbstractItemView::SelectItems);
    auto* rest = new QWidget;
    QWidget* below = split(
        Qt::Horizontal, {{m_priorities, 2}, {column({m_detail, row({m_evidence, m_try, rest}, rest)}, m_detail), 3}});
    QWidget* ranked = split(Qt::Vertical, {{m_recommendations, 3}, {below, 2}});
    addPages({{column({m_sources, ranked}, ranked), tr("What to fix")},
              {m_bottlenecks, tr("Bottlenecks")},
              {m_operations, tr("Operations")},
              {column({m_noMatrix, m_matrices, m_matrix}, m_matrix), tr("Matrices")},
              {m_machines, tr("Machines")}});
    setFocusProxy(m_recommendations);
    m_evidence->setEnabled(false);
    m_try->setEnabled(false);

    connect(m_recommendations, &Table::rowChosen, this, &OverviewPages::select);
    connect(m_recommendations, &Table::rowActivated, this, [this] { follow(false); });
    connect(m_evidence, &QPushButton::clicked, this, [this] { follow(false); });
    connect(m_try, &QPushButton::clicked, this, [this] { follow(true); });
    connect(m_priorities, &Table::rowChosen, this, [this](int row) {
        // Choosing a cell again steps through its recommendations.
        const std::vector<std::size_t> places = m_analysis->priorities(
            static_cast<Impact>(row), static_cast<Effort>(std::max(m_priorities->currentIndex().column() - 1, 0)));
        if (!places.empty())
            select(places[(std::ranges::upper_bound(places, m_selected) - places.begin()) % places.size()]);
    });
    connect(m_bottlenecks, &Table::rowActivated, this,
            [this](int row) { emit evidenceWanted(m_slowest.at(row)->evidence, false); });
    connect(m_operations, &Table::rowActivated, this,
            [this](int row) { emit evidenceWanted(m_analysis->operations.at(row).evidence, false); });
    connect(m_matrices, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (index >= 0)
            m_matrix->showStudy(m_analysis->matrices.at(index));
    });
}

void OverviewPages::follow(bool tries) {
    emit evidenceWanted(m_analysis->recommendations.at(m_selected).evidence, tries);
}

void OverviewPages::showAnalysis(SharedAnalysis analysis) {
    m_analysis = std::move(analysis);
    std::vector<std::vector<Cell>> rows;
    for (const Source& each : m_analysis->sources)
        rows.push_back({{.text = toQt(each.name), .tooltip = toQt(each.path)}, {engineText(each.summary)}});
    m_sources->showRows({{tr("File")}, {tr("Summary")}}, std::move(rows), {1});
    m_sources->fitHeight(5);
    showRecommendations();
    showPriorities();
    m_slowest = m_analysis->bottlenecks();
    showOperations(*m_bottlenecks, m_slowest, true);
    const auto all = mapped<const Operation*>(m_analysis->operations, [](const Operation& each) { return &each; });
    showOperations(*m_operations, all, false);
    showMachines();
    m_matrices->clear();
    for (const sparse::Study& each : m_analysis->matrices)
        m_matrices->addItem(toQt(each.structure.header.name));
    m_noMatrix->setVisible(m_matrices->count() == 0);
    m_matrices->setVisible(m_matrices->count() > 0);
    m_matrix->setVisible(m_matrices->count() > 0);
    select(m_selected < m_analysis->recommendations.size() ? m_selected : 0);
}

void OverviewPages::select(std::size_t recommendation) {
    m_selected = recommendation;
    const bool any = recommendation < m_analysis->recommendations.size();
    m_evidence->setEnabled(any);
    m_try->setEnabled(any && m_analysis->recommendations[recommendation].canTry);
    if (!any) {
        m_detail->setText(
            m_analysis->sources.empty()
                ? tr("Open kernels, runs, models, traces or matrices. This page then ranks what to fix in them.")
                : tr("Heddle found nothing to recommend for these files."));
        return;
    }
    const Recommendation& each = m_analysis->recommendations[recommendation];
    m_recommendations->markRow(static_cast<int>(recommendation));
    m_detail->setText(QStringLiteral("%1. %2\n%3\n%4")
                          .arg(QString::number(recommendation + 1), engineText(each.title), engineText(each.action),
                               engineText(each.basis)));
}

void OverviewPages::showRecommendations() {
    const auto cells = [analysis = m_analysis](int row, int column) -> Cell {
        const Recommendation& each = analysis->recommendations[row];
        const Cell label = each.measured ? Cell{tr("measured"), Tone::Better} : Cell{tr("estimated"), Tone::Muted};
        switch (column) {
        case 0: return countCell(row + 1);
        case 1: return {.text = engineText(each.title), .bold = static_cast<std::size_t>(row) < topCount};
        case 2: return shareCell(each.share);
        case 3: return each.savedNs ? durationCell(each.savedNs) : sizeCell(each.savedBytes);
        case 4: return each.share ? label : Cell{dash()};
        case 5:
            return {.text = wordOf(each.effort, std::array{tr("low"), tr("medium"), tr("high")}),
                    .rank = static_cast<int>(each.effort)};
        case 6: return each.savesMemory() ? Cell{tr("memory"), Tone::Special} : Cell{tr("time"), Tone::Accent};
        default: return {toQt(analysis->sources[each.evidence.source].name)};
        }
    };
    m_recommendations->showCells(
        {{QStringLiteral("#"), true},
         {tr("Recommendation"), false, tr("The top five are in bold.")},
         {tr("Impact"), true,
          tr("How much the recommendation would save, as a share of the time or memory of the whole that it belongs "
             "to.")},
         {tr("Saves"), true},
         {tr("Basis")},
         {tr("Effort")},
         {tr("Gain"), false, tr("Recommendations that save time are listed before those that save memory.")},
         {tr("File")}},
        static_cast<int>(m_analysis->recommendations.size()), cells, {1});
}

void OverviewPages::showPriorities() {
    std::vector<std::vector<Cell>> rows;
    for (const Impact impact : {Impact::High, Impact::Medium, Impact::Low, Impact::Unknown}) {
        std::vector<Cell>& row = rows.emplace_back(
            1, Cell{wordOf(impact, std::array{tr("20% or more"), tr("5% to 20%"), tr("Under 5%"), tr("Unknown")})});
        for (const Effort effort : {Effort::Low, Effort::Medium, Effort::High}) {
            QStringList ranks;
            for (const std::size_t place : m_analysis->priorities(impact, effort))
                ranks << QString::number(place + 1);
            row.push_back(
                {.text = ranks.join(QStringLiteral(", ")),
                 .wash = static_cast<int>(impact) + static_cast<int>(effort) <= 1 ? Tone::Better : Tone::Plain});
        }
    }
    m_priorities->showRows({{tr("Impact")}, {tr("Low effort")}, {tr("Medium effort")}, {tr("High effort")}},
                           std::move(rows), {1, 2, 3});
}

void OverviewPages::showOperations(Table& table, const std::vector<const Operation*>& operations, bool asBottlenecks) {
    std::vector<Column> columns{{tr("Operation"), false, tr("Double-click a row to open its evidence.")},
                                {tr("File")},
                                {tr("Share"), true, tr("The operation's share of the total time in its file.")}};
    if (asBottlenecks)
        columns.insert(columns.end(),
                       {{tr("Bound by"), false,
                         tr("An operation is bound by memory or arithmetic if it reaches 60% of the machine's limit "
                            "for that resource. If it reaches neither, it is bound by latency.")},
                        {tr("Because")}});
    else
        columns.insert(
            columns.end(),
            {{tr("Timed on")},
             {tr("Count"), true},
             {tr("Median"), true},
             {tr("p95"), true, tr("95% of the samples took this long or less.")},
             {tr("Deviation"), true, tr("The standard deviation of the samples.")},
             {tr("Bandwidth"), true,
              tr("The operation's bandwidth, as a share of the machine's measured memory bandwidth. Cache hits can "
                 "take it over 100%.")},
             {tr("Arithmetic"), true,
              tr("The operation's arithmetic rate, as a share of the machine's measured peak for that data type.")}});
    const auto cells = [analysis = m_analysis, operations, asBottlenecks](int row, int column) -> Cell {
        const Operation& each = *operations[row];
        switch (column + (column > 2 && !asBottlenecks ? 2 : 0)) {
        case 0:
            if (each.evidence.kind == EvidenceKind::Gaps || each.evidence.kind == EvidenceKind::Formats)
                return {each.evidence.kind == EvidenceKind::Gaps ? tr("(idle)") : engineText(FixedPhrase(each.name))};
            return {.text = toQt(readableName(each.name, 200)), .tooltip = toQt(each.name).left(600)};
        case 1: return {toQt(analysis->sources[each.evidence.source].name)};
        case 2: return shareCell(each.share);
        case 3:
            return {each.bound ? wordOf(*each.bound, std::array{tr("memory"), tr("arithmetic"), tr("latency")})
                               : dash()};
        case 4: return {engineText(each.reason)};
        case 5: return {each.device.empty() ? dash() : engineText(describeDevice(each.device))};
        case 6: return countCell(each.statistics.count);
        case 7: return durationCell(each.statistics.median);
        case 8: return durationCell(each.statistics.p95);
        case 9: return durationCell(each.statistics.deviation);
        case 10: return shareCell(each.bandwidthShare);
        default: return shareCell(each.arithmeticShare);
        }
    };
    table.showCells(std::move(columns), static_cast<int>(operations.size()), cells, {0});
}

void OverviewPages::showMachines() {
    const auto rate = [](std::optional<double> value, const char* unit) {
        return value ? Cell{.text = countCell(*value / 1e9, 1).text + u' ' + unit, .rank = value} : Cell{dash()};
    };
    std::vector<std::vector<Cell>> rows;
    for (const Machine& each : m_analysis->machines)
        rows.push_back({{.text = toQt(each.name), .tooltip = engineText(each.problem)},
                        countCell(each.units),
                        bytesCell(each.cacheBytes[0]),
                        bytesCell(each.cacheBytes[1]),
                        bytesCell(each.cacheBytes[2]),
                        bytesCell(each.memoryBytes),
                        countCell(each.vectorBits),
                        rate(each.bandwidth(), "GB/s"),
                        rate(each.peak("f32"), "GFLOP/s"),
                        rate(each.peak("f64"), "GFLOP/s")});
    const QString measured = tr("Measured, as the best of several tries.");
    m_machines->showRows(
        {{tr("Machine")},
         {tr("Units"), true, tr("Hardware threads of a CPU, or compute units of a GPU.")},
         {QStringLiteral("L1"), true},
         {QStringLiteral("L2"), true},
         {QStringLiteral("L3"), true},
         {tr("Memory"), true},
         {tr("Vector bits"), true, tr("The width of a vector. For a GPU, this is one wave of 32-bit lanes.")},
         {tr("Bandwidth"), true, measured},
         {tr("%1 peak").arg("f32"), true, measured},
         {tr("%1 peak").arg("f64"), true, measured}},
        std::move(rows), {0});
}

} // namespace heddle::widgets
