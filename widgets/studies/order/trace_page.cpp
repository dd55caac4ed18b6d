#include "widgets/studies/order/trace_page.h"

#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/studies/order/order_words.h"
#include "widgets/studies/order/timeline_view.h"
#include "widgets/studies/order/what_if_panel.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

#include <ranges>

namespace heddle::widgets {

using namespace order;

namespace {

constexpr std::size_t mostNeighbours = 1000;

} // namespace

TracePage::TracePage(QWidget* parent)
    : QWidget(parent), m_summary(plainLabel()), m_view(new TimelineView(tr("Timeline"))),
      m_graph(new FoldView(tr("Order graph"))), m_search(new QLineEdit), m_foundCount(new QLabel),
      m_back(new QPushButton(tr("Fold again"))), m_tabs(new QTabWidget),
      m_gaps(namedTable(tr("Idle gaps"), "idleGaps")), m_detail(plainLabel()),
      m_report(new QPushButton(tr("Kernel report"))),
      m_neighbours(namedTable(tr("Events around the selected one"), "neighbours")), m_whatIf(new WhatIfPanel) {
    m_summary->setObjectName("traceSummary");
    m_detail->setObjectName("eventDetail");
    m_view->setObjectName("timeline");
    m_graph->setObjectName("orderGraph");
    m_back->setShortcut(Qt::Key_Backspace);
    m_back->setEnabled(false);
    m_report->setToolTip(tr("Go to this kernel in a source file or binary that is already open"));
    m_search->setObjectName("timelineSearch");
    m_search->setPlaceholderText(tr("Find a kernel, operator or module"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->setFixedWidth(36 * fontMetrics().averageCharWidth());
    m_foundCount->setObjectName("foundCount");
    m_summary->setToolTip(
        tr("Compute is blue, communication purple, and copies green. An amber line marks the critical path."));
    QLabel* key = plainLabel(tr("Click a box to unfold it. Amber marks the critical path. Green arrows are waits, and "
                                "dashed arrows are an order seen only in the timestamps."));
    m_tabs->addTab(m_gaps, tr("Largest idle gaps"));
    m_tabs->addTab(split(Qt::Horizontal, {{column({m_detail, m_report}, m_detail), 1}, {m_neighbours, 1}}),
                   tr("Selected event"));
    m_tabs->addTab(m_whatIf, tr("What if"));
    m_detail->setAlignment(Qt::AlignTop);
    m_report->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    vbox({hbox({{m_summary, 1}, m_foundCount, m_search}),
          {split(Qt::Vertical, {{m_view, 4}, {column({row({m_back, key}, key), m_graph}, m_graph), 4}, {m_tabs, 3}}),
           1}},
         this, {.margin = 4});
    setFocusProxy(m_view);
    setTabOrder(m_view, m_search);

    connect(m_view, &TimelineView::chosen, this, &TracePage::select);
    connect(m_view, &TimelineView::cleared, this, &TracePage::clearSelection);
    connect(m_graph, &FoldView::chosen, this, &TracePage::chooseBox);
    connect(m_graph, &FoldView::activated, this, [this](std::uint32_t box) {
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
    connect(m_search, &QLineEdit::textChanged, this,
            [this](const QString& text) { emit searchWanted(text.toStdString()); });
    connect(m_search, &QLineEdit::returnPressed, this, &TracePage::revealNextFound);
    auto* find = new QAction(this);
    find->setShortcut(Qt::Key_Slash);
    find->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(find, &QAction::triggered, m_search, qOverload<>(&QWidget::setFocus));
    addAction(find);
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
    showFound({});
    if (!m_search->text().isEmpty())
        emit searchWanted(m_search->text().toStdString());
    clearSelection();
    showGraph();
    const EventLog& log = m_timeline->log();
    std::vector<std::vector<Cell>> rows;
    for (const IdleGap& gap : m_timeline->facts() != nullptr ? m_timeline->facts()->gaps : std::vector<IdleGap>())
        rows.push_back({timeCell(gap.length),
                        timeCell(gap.start - m_timeline->whole(1).from),
                        {engineText(m_timeline->causeOf(rows.size()))},
                        nameCell(log.names[log.events[gap.after].name])});
    m_tabs->setTabVisible(0, m_timeline->facts() != nullptr);
    m_tabs->setTabVisible(2, m_timeline->facts() != nullptr);
    m_tabs->setCurrentIndex(rows.empty() ? 1 : 0);
    m_gaps->showRows({{tr("Idle"), true, tr("How long nothing ran on any stream.")},
                      {tr("From"), true},
                      {tr("Waiting for")},
                      {tr("Then ran")}},
                     std::move(rows), {2, 3});
}

void TracePage::showGraph() {
    m_back->setEnabled(m_levels.size() > 1);
    m_graph->showGraph(m_timeline, graph());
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
    offerChanges();
}

/// The selected event's kernel and operator come first, and then those with the most time.
void TracePage::offerChanges() {
    constexpr std::size_t mostOfKind = 15;
    if (!m_timeline)
        return;
    const Orders& orders = m_timeline->orders();
    const EventLog& log = orders.log;
    std::vector<std::string> names;
    if (m_selected) {
        names.push_back(log.names[log.events[*m_selected].name]);
        if (const std::uint32_t frame = originOf(log, log.events[*m_selected]).innerOperator; frame != none)
            names.push_back(log.names[log.frames[frame].name]);
    }
    for (const Group& each : orders.groupedBy(Grouping::Operator) | std::views::take(mostOfKind))
        if (originOf(log, log.events[each.longestEvent]).innerOperator != none)
            names.push_back(each.name);
    for (const Activity& each : orders.activities | std::views::take(mostOfKind))
        names.push_back(log.names[each.name]);
    m_whatIf->offer(names);
}

void TracePage::showFound(std::vector<bool> found) {
    m_found = std::move(found);
    m_foundCount->setText(m_found.empty() ? QString() : tr("%1 found").arg(std::ranges::count(m_found, true)));
    m_view->markFound(m_found);
}

void TracePage::revealNextFound() {
    const std::size_t first = m_selected ? *m_selected - m_timeline->trace().begin + 1 : 0;
    for (std::size_t i = first; i < first + m_found.size(); ++i) {
        if (m_found[i % m_found.size()]) {
            reveal(m_timeline->trace().begin + static_cast<EventId>(i % m_found.size()));
            return;
        }
    }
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
                      tr("Events before it (grey): %1. After it (green): %2. At the same time (purple): %3.")
                          .arg(figureText(found.counts[0]), figureText(found.counts[1]), figureText(found.counts[2])));
    m_report->setVisible(m_timeline->facts() != nullptr);
    if (m_tabs->currentWidget() != m_whatIf)
        m_tabs->setCurrentIndex(1);
    offerChanges();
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
    m_neighbours->showCells(
        {{tr("Runs")},
         {tr("By"), false, tr("Whether the file declares this order as a dependency, or only the timestamps show it.")},
         {tr("Time"), true},
         {tr("Name")}},
        static_cast<int>(m_listed.size()), cells, {3});
}

} // namespace heddle::widgets
