#include "widgets/studies/order/order_pages.h"

#include "widgets/common/layouts.h"
#include "widgets/common/number_cells.h"
#include "widgets/common/text.h"
#include "widgets/studies/order/breakdown_page.h"
#include "widgets/studies/order/order_words.h"
#include "widgets/studies/order/ranks_page.h"
#include "widgets/studies/order/timeline_view.h"

#include <QLabel>
#include <QPushButton>

namespace heddle::widgets {

using namespace order;

namespace {

Cell meanCell(const std::optional<Activity>& activity) {
    if (!activity)
        return {dash()};
    Cell cell = timeCell(activity->total / static_cast<Nanoseconds>(activity->count));
    cell.text = figureText(activity->count) + QStringLiteral(" × ") + cell.text;
    return cell;
}

Cell changeCell(Nanoseconds delta) {
    Cell cell = timeCell(delta);
    if (delta != 0) {
        cell.text = (delta > 0 ? QStringLiteral("▲ +") : QStringLiteral("▼ −")) + spanText(std::abs(delta));
        cell.ink = delta > 0 ? Tone::Worse : Tone::Better;
    }
    return cell;
}

} // namespace

OrderPages::OrderPages(QWidget* parent)
    : PageStack(parent), m_breakdown(new BreakdownPage), m_ranks(new RanksPage), m_trace(new TracePage),
      m_summary(plainLabel()), m_traces(namedTable(tr("Traces"), "traces")),
      m_variants(namedTable(tr("Variants"), "variants")), m_activities(namedTable(tr("Time by name"), "activities")),
      m_matrix(namedTable(tr("Concurrency matrix"), "concurrencyMatrix")),
      m_pairs(namedTable(tr("Concurrent pairs"), "concurrentPairs")),
      m_sides(plainLabel(tr("Use File > Open as baseline to put another trace or log beside this one."))),
      m_figures(namedTable(tr("Figures of both traces"), "orderFigures")),
      m_changes(namedTable(tr("Changes by name"), "orderChanges")),
      m_operatorChanges(namedTable(tr("Changes by operator"), "operatorChanges")),
      m_before(new TimelineView(tr("Timeline of the baseline"))), m_after(new TimelineView(tr("Timeline"))),
      m_comparison(split(
          Qt::Vertical,
          {{m_before, 2},
           {m_after, 2},
           {split(Qt::Horizontal, {{m_figures, 2}, {split(Qt::Vertical, {{m_operatorChanges, 2}, {m_changes, 1}}), 3}}),
            4}})) {
    m_before->shareScaleWith(*m_after);
    auto* longest = new QPushButton(tr("Show the longest"));
    auto* report = new QPushButton(tr("Kernel report"));
    QLabel* hint = plainLabel(tr("Double-click a kernel to see its report. Its source or binary must be open."));
    QWidget* tables = split(Qt::Horizontal, {{m_traces, 5}, {m_variants, 2}});
    QWidget* concurrency = split(Qt::Vertical, {{m_matrix, 1}, {m_pairs, 1}});
    auto* rest = new QWidget;
    m_comparison->hide();
    QWidget* compare = column({m_sides, m_comparison, rest}, m_comparison);
    addPages({{m_breakdown, tr("Breakdown")},
              {m_trace, tr("Timeline")},
              {column({m_summary, tables}, tables), tr("Traces")},
              {column({row({longest, report, hint}, hint), m_activities}, m_activities), tr("Time by name")},
              {m_ranks, tr("Collectives")},
              {column({plainLabel(tr("For each two names, Heddle takes every pair of events with those names in the "
                                     "same trace. The tables show what share of those pairs ran at the same time.")),
                       concurrency},
                      concurrency),
               tr("Concurrency")},
              {compare, tr("Compare")}});
    const auto choose = [this](std::size_t trace) {
        emit traceChosen(trace);
        turnTo(m_trace);
    };
    const auto wantReport = [this] {
        if (m_orders)
            emit kernelWanted(
                m_orders->log.names[m_orders->activities.at(std::max(m_activities->currentRow(), 0)).name]);
    };
    connect(m_traces, &Table::rowActivated, this, choose);
    connect(m_variants, &Table::rowActivated, this,
            [this, choose](int row) { choose(m_orders->variants.at(row).front()); });
    connect(m_activities, &Table::rowActivated, this, wantReport);
    connect(report, &QPushButton::clicked, this, wantReport);
    connect(longest, &QPushButton::clicked, this,
            [this] { emit longestWanted(std::max(m_activities->currentRow(), 0)); });
    connect(m_breakdown, &BreakdownPage::eventWanted, this, &OrderPages::eventWanted);
    connect(m_ranks, &RanksPage::eventWanted, this, &OrderPages::eventWanted);
    connect(m_trace, &TracePage::kernelWanted, this, &OrderPages::kernelWanted);
}

void OrderPages::markTrace(std::size_t trace) {
    m_traces->markRow(static_cast<int>(trace));
}

void OrderPages::showOrders(const std::shared_ptr<const Orders>& orders) {
    m_orders = orders;
    m_summary->setText(OrderWords::summaryOf(*orders) + u' ' + tr("A double click opens a trace."));
    m_breakdown->showOrders(orders);
    m_ranks->showOrders(orders);
    setApplies(m_breakdown, orders->log.isOfGpu());
    setApplies(m_ranks, !orders->collectives.all.empty());
    leaveInapplicable();
    showTraces();
    showActivities();
    showConcurrency();
}

void OrderPages::showTraces() {
    const auto traces = [orders = m_orders](int row, int column) -> Cell {
        const Trace& trace = orders->log.traces[row];
        const OrderFigures& figures = orders->figures[row];
        const QString shape = figures.width == 1 ? tr("total") : tr("partial");
        switch (column) {
        case 0: return {toQt(trace.id)};
        case 1: return countCell(trace.end - trace.begin);
        case 2: return countCell(figures.width);
        case 3: return countCell(figures.depth);
        case 4: return orders->hasCycle(row) ? Cell{tr("cycle"), Tone::Worse} : Cell{shape};
        case 5: return timeCell(figures.busy);
        case 6: return timeCell(orders->idleOf(row));
        default: return timeCell(orders->streams[row] ? orders->streams[row]->declared.criticalTime : std::nullopt);
        }
    };
    m_traces->showCells(
        {{tr("Trace")},
         {tr("Events"), true},
         {tr("Width"), true,
          tr("The largest number of events that are concurrent, so that none of them precedes another.")},
         {tr("Depth"), true, tr("The number of events in the longest chain in which each event precedes the next.")},
         {tr("Order"), false, tr("In a total order no two events run at once.")},
         {tr("Busy"), true, tr("The time in which at least one event ran.")},
         {tr("Idle"), true, tr("How long nothing ran on any stream.")},
         {tr("Critical path"), true,
          tr("The time of the longest chain of dependencies that the file declares, not counting the gaps between its "
             "events.")}},
        static_cast<int>(m_orders->log.traces.size()), traces, {0});
    const auto variants = [orders = m_orders](int row, int column) -> Cell {
        const Variant& variant = orders->variants[row];
        const Trace& first = orders->log.traces[variant.front()];
        if (column == 0)
            return {toQt(first.id)};
        return countCell(column == 1 ? variant.size() : first.end - first.begin);
    };
    m_variants->showCells({{tr("Variant of"), false,
                            tr("Traces whose events have the same names in the same order count as one variant.")},
                           {tr("Traces"), true},
                           {tr("Events"), true}},
                          static_cast<int>(m_orders->variants.size()), variants, {0});
}

void OrderPages::showActivities() {
    const auto cells = [orders = m_orders, total = m_orders->eventTime()](int row, int column) -> Cell {
        const Activity& each = orders->activities[row];
        switch (column) {
        case 0: return nameCell(orders->log.names[each.name]);
        case 1: return total > 0 ? shareCell(static_cast<double>(each.total) / total) : Cell{dash()};
        case 2: return timeCell(each.total);
        case 3: return countCell(each.count);
        case 4: return timeCell(each.total / static_cast<Nanoseconds>(each.count));
        default: return timeCell(each.longest);
        }
    };
    m_activities->showCells({{tr("Name")},
                             {tr("Share of time"), true, tr("The row's share of the summed time of all events.")},
                             {tr("Total"), true},
                             {tr("Count"), true},
                             {tr("Mean"), true},
                             {tr("Longest"), true}},
                            static_cast<int>(m_orders->activities.size()), cells, {0});
}

void OrderPages::showConcurrency() {
    constexpr std::size_t mostNames = 12;
    const auto shareOf = [](const Concurrency& each) {
        return static_cast<double>(each.concurrent) / static_cast<double>(each.joint);
    };
    const auto pairs = [orders = m_orders, shareOf](int row, int column) -> Cell {
        const Concurrency& each = orders->concurrency[row];
        if (column < 2)
            return nameCell(orders->log.names[column == 0 ? each.a : each.b]);
        return column == 4 ? shareCell(shareOf(each)) : countCell(column == 2 ? each.concurrent : each.joint);
    };
    m_pairs->showCells({{tr("Name")}, {tr("And")}, {tr("At once"), true}, {tr("All pairs"), true}, {tr("Share"), true}},
                       static_cast<int>(m_orders->concurrency.size()), pairs, {0, 1});
    std::vector<std::uint32_t> names;
    for (const Concurrency& each : m_orders->concurrency)
        for (const std::uint32_t name : {each.a, each.b})
            if (names.size() < mostNames && std::ranges::count(names, name) == 0)
                names.push_back(name);
    std::vector<Column> columns{
        {names.empty() ? tr("No two events ran at once.") : tr("The names that most often ran beside others")}};
    std::vector<std::vector<Cell>> rows(names.size(),
                                        std::vector<Cell>(names.size() + 1, Cell{QStringLiteral("0"), Tone::Muted}));
    for (std::size_t i = 0; i < names.size(); ++i) {
        rows[i][0] = nameCell(m_orders->log.names[names[i]]);
        rows[i][0].text.prepend(QStringLiteral("%1. ").arg(i + 1));
        columns.push_back({QString::number(i + 1), true, rows[i][0].text});
    }
    for (const Concurrency& each : m_orders->concurrency) {
        const auto a = static_cast<std::size_t>(std::ranges::find(names, each.a) - names.begin());
        const auto b = static_cast<std::size_t>(std::ranges::find(names, each.b) - names.begin());
        if (std::max(a, b) < names.size())
            rows[a][b + 1] = rows[b][a + 1] = shareCell(shareOf(each));
    }
    m_matrix->showRows(std::move(columns), std::move(rows), {0});
}

void OrderPages::showComparison(const std::shared_ptr<const ComparedOrders>& compared) {
    const OrderComparison& comparison = compared->comparison;
    m_sides->setText(tr("The upper timeline is the baseline, %1. The lower timeline is %2, on the same scale.")
                         .arg(toQt(comparison.before->log.name), toQt(comparison.after->log.name)));
    if (comparison.lengthRatio != 1)
        m_sides->setText(
            m_sides->text() + u' ' +
            tr("The lower timeline holds %1 times as many steps or cases. The Status column allows for that.")
                .arg(QLocale().toString(comparison.lengthRatio, 'g', 3)));
    m_comparison->show();
    m_before->showTimeline(compared->before);
    m_after->showTimeline(compared->after);
    std::vector<std::vector<Cell>> rows;
    for (const OrderComparison::Figure& each : comparison.figures) {
        const bool isTime = each.key.ends_with("_ns");
        const auto cell = [&](std::optional<std::int64_t> value) {
            return isTime ? timeCell(value) : countCell(value.value_or(0));
        };
        if (!each.before && !each.after)
            continue;
        const std::int64_t delta = each.after.value_or(0) - each.before.value_or(0);
        const Cell change =
            isTime ? changeCell(delta) : Cell{deltaText(Delta{delta < 0, static_cast<std::uint64_t>(std::abs(delta))})};
        rows.push_back({{OrderWords::labelOf(each.key)},
                        cell(each.before),
                        cell(each.after),
                        each.before && each.after ? change : Cell{dash()}});
    }
    m_figures->showRows({{}, {tr("Baseline"), true}, {tr("Current"), true}, {tr("Change"), true}}, std::move(rows),
                        {0});
    showChanges(*m_changes, tr("Name"), {compared, &comparison.changes});
    showChanges(*m_operatorChanges, tr("Operator"), {compared, &comparison.operatorChanges});
    m_operatorChanges->setVisible(!comparison.operatorChanges.empty());
}

void OrderPages::showChanges(Table& table, const QString& subject,
                             const std::shared_ptr<const std::vector<OrderComparison::Change>>& changes) {
    const auto cells = [changes](int row, int column) -> Cell {
        const OrderComparison::Change& each = (*changes)[row];
        switch (column) {
        case 0: return nameCell(each.name);
        case 1: return {OrderWords::statusOf(each.status), each.status == "slower" ? Tone::Worse : Tone::Plain};
        case 2: return meanCell(each.before);
        case 3: return meanCell(each.after);
        default: return changeCell(each.delta());
        }
    };
    table.showCells(
        {{subject},
         {tr("Status"), false, tr("A row counts as slower or faster if its total time changed by 3% or more.")},
         {tr("Baseline"), true},
         {tr("Current"), true},
         {tr("In total"), true}},
        static_cast<int>(changes->size()), cells, {0});
}

} // namespace heddle::widgets
