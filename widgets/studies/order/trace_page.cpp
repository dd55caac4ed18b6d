#include "widgets/studies/order/trace_page.h"

#include "widgets/common/graph_view.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/studies/order/order_words.h"
#include "widgets/studies/order/timeline_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace heddle::widgets {

using namespace order;

namespace {

constexpr std::size_t mostNeighbours = 1000;

QPen penOf(EdgeKind kind) {
    constexpr std::array tones{Tone::Muted, Tone::Accent, Tone::Better, Tone::Caution, Tone::Worse};
    return {inkOf(tones.at(static_cast<std::size_t>(kind))), kind >= EdgeKind::Wait ? 2.0 : 1.0,
            kind == EdgeKind::Observed ? Qt::DashLine : Qt::SolidLine};
}

} // namespace

TracePage::TracePage(QWidget* parent)
    : QWidget(parent), m_summary(plainLabel()), m_view(new TimelineView(tr("Timeline"))),
      m_graph(new GraphView(tr("Order graph"))), m_back(new QPushButton(tr("Fold again"))), m_tabs(new QTabWidget),
      m_gaps(namedTable(tr("Idle gaps"), "idleGaps")), m_detail(plainLabel()),
      m_report(new QPushButton(tr("Its report"))),
      m_neighbours(namedTable(tr("Events around the selected one"), "neighbours")) {
    m_summary->setObjectName("traceSummary");
    m_detail->setObjectName("eventDetail");
    m_view->setObjectName("timeline");
    m_graph->setObjectName("orderGraph");
    m_back->setShortcut(Qt::Key_Backspace);
    m_back->setEnabled(false);
    m_report->setToolTip(tr("Go to this kernel in an open source or binary"));
    QLabel* key = plainLabel(tr("Dashed: only observed. Blue: stream order. Green: event wait. Amber: critical path."));
    m_tabs->addTab(m_gaps, tr("Largest idle gaps"));
    m_tabs->addTab(column({row({m_detail, m_report}, m_detail), m_neighbours}, m_neighbours), tr("Selected event"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->addWidget(m_summary);
    layout->addWidget(
        split(Qt::Vertical,
              {{m_view, 4},
               {split(Qt::Horizontal, {{column({row({m_back, key}, key), m_graph}, m_graph), 3}, {m_tabs, 5}}), 5}}),
        1);
    setFocusProxy(m_view);

    connect(m_view, &TimelineView::chosen, this, &TracePage::select);
    connect(m_view, &TimelineView::cleared, this, &TracePage::clearSelection);
    connect(m_graph, &GraphView::chosen, this, &TracePage::chooseBox);
    connect(m_graph, &GraphView::activated, this, [this](std::uint32_t box) {
        if (graph()->boxes[box].events.size() > 1)
            emit openWanted(box);
    });
    connect(m_back, &QPushButton::clicked, this, [this] {
        const EventId inside = graph()->boxes.front().events.front();
        m_levels.pop_back();
        showGraph();
        m_graph->select(graph()->boxOf(inside));
        m_view->frame(graph()->boxes.front().start, std::ranges::max(graph()->boxes, {}, &Fold::end).end);
    });
    connect(m_gaps, &Table::rowChosen, this, &TracePage::showGap);
    connect(m_neighbours, &Table::rowActivated, this, [this](int row) { select(m_listed.at(row).event); });
    connect(m_report, &QPushButton::clicked, this, [this] {
        emit kernelWanted(m_timeline->log().names[m_timeline->log().events[m_selected.value_or(0)].name]);
    });
    clearSelection();
}

Window TracePage::shownWindow() const {
    return m_view->shownWindow();
}

void TracePage::showTrace(SharedTimeline timeline, SharedFolds graph) {
    m_timeline = std::move(timeline);
    m_levels = {std::move(graph)};
    m_summary->setText(OrderWords::summaryOf(*m_timeline));
    m_view->showTimeline(m_timeline);
    clearSelection();
    showGraph();
    const EventLog& log = m_timeline->log();
    std::vector<std::vector<Cell>> rows;
    for (const IdleGap& gap : m_timeline->facts() != nullptr ? m_timeline->facts()->gaps : std::vector<IdleGap>())
        rows.push_back({timeCell(gap.length),
                        timeCell(gap.start - m_timeline->whole(1).from),
                        {OrderWords::causeOf(log, gap, m_timeline->hostWorkOf(rows.size()))},
                        nameCell(log.names[log.events[gap.after].name])});
    m_tabs->setTabVisible(0, m_timeline->facts() != nullptr);
    m_tabs->setCurrentIndex(rows.empty() ? 1 : 0);
    m_gaps->showRows({{tr("Idle"), true, tr("How long nothing ran on any stream.")},
                      {tr("From"), true},
                      {tr("Waiting for")},
                      {tr("Then ran")}},
                     std::move(rows), {3});
}

void TracePage::showGraph() {
    m_back->setEnabled(m_levels.size() > 1);
    const auto boxes = [timeline = m_timeline, folds = graph()](std::uint32_t node) {
        const Fold& box = folds->boxes[node];
        const bool several = box.events.size() > 1;
        const QString longest = OrderWords::describe(*timeline, box.longest);
        return GraphBox{titleOf(timeline->log(), box.longest), OrderWords::detailOf(box),
                        several ? tr("Click to open it. Its longest event:") + u'\n' + longest : longest,
                        toneOf(box.flagged, box.critical), several};
    };
    m_graph->showGraph({graph(), &graph()->layers}, boxes, [folds = graph()](std::uint32_t from, std::uint32_t to) {
        return penOf(folds->edges.at({from, to}));
    });
    m_graph->select(m_selected ? graph()->boxOf(*m_selected) : std::nullopt);
}

void TracePage::showOpened(SharedFolds graph) {
    m_levels.push_back(std::move(graph));
    showGraph();
    m_graph->select(m_graph->selected().value_or(0));
}

void TracePage::chooseBox(std::uint32_t box) {
    const Fold& fold = graph()->boxes[box];
    if (fold.events.size() == 1)
        select(fold.longest);
    else
        m_view->frame(fold.start, fold.end);
}

void TracePage::clearSelection() {
    m_selected.reset();
    m_view->select({});
    m_graph->select({});
    m_report->hide();
    m_detail->setText(tr("Select an event to see what precedes it, follows it and runs beside it."));
    m_neighbours->showRows({}, {}, {});
}

void TracePage::showGap(std::size_t gap) {
    const IdleGap& shown = m_timeline->facts()->gaps.at(gap);
    m_view->frame(shown.start, shown.start + shown.length);
    select(shown.after);
    m_tabs->setCurrentIndex(0);
    m_gaps->markRow(static_cast<int>(gap));
}

void TracePage::reveal(EventId event) {
    const Event& own = m_timeline->log().events[event];
    m_view->frame(own.start, own.end);
    m_view->zoom(0.25);
    select(event);
}

void TracePage::select(EventId event) {
    m_selected = event;
    m_view->select(event);
    const std::size_t depth = m_levels.size();
    while (!graph()->boxOf(event))
        m_levels.pop_back();
    if (depth != m_levels.size())
        showGraph();
    m_graph->select(graph()->boxOf(event));
    Timeline::Neighbours found = m_timeline->neighboursOf(event, mostNeighbours);
    m_listed = std::move(found.listed);
    m_detail->setText(OrderWords::describe(*m_timeline, event) + u'\n' +
                      tr("Before it (grey): %1. After it (green): %2. Beside it (purple): %3.")
                          .arg(figureText(found.counts[0]), figureText(found.counts[1]), figureText(found.counts[2])));
    m_report->setVisible(m_timeline->facts() != nullptr);
    m_tabs->setCurrentIndex(1);
    const auto cells = [timeline = m_timeline, listed = m_listed](int row, int column) -> Cell {
        const Timeline::Neighbour& each = listed.at(row);
        const Event& own = timeline->log().events[each.event];
        const std::array relations{tr("precedes it"), tr("follows it"), tr("beside it")};
        const QString declared = each.declared == DeclaredEdge::Kind::Wait ? tr("event wait") : tr("stream order");
        switch (column) {
        case 0: return {relations.at(static_cast<std::size_t>(each.relation)), toneOf(each.relation)};
        case 1: return {each.declared ? declared : tr("only observed")};
        case 2: return timeCell(own.duration());
        default: return nameCell(timeline->log().names[own.name]);
        }
    };
    m_neighbours->showCells({{tr("Runs")},
                             {tr("By"), false, tr("Whether the file declares this order, or only the clock shows it.")},
                             {tr("Time"), true},
                             {tr("Name")}},
                            static_cast<int>(m_listed.size()), cells, {3});
}

} // namespace heddle::widgets
