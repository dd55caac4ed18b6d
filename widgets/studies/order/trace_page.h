#pragma once

#include "engine/studies/order/folding.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabWidget;

namespace heddle::widgets {

class GraphView;
class Table;
class TimelineView;

using SharedTimeline = std::shared_ptr<const order::Timeline>;
using SharedFolds = std::shared_ptr<const order::FoldedGraph>;

/// One trace: its timeline, its order graph, its idle gaps, and what surrounds the selected event.
class TracePage : public QWidget {
    Q_OBJECT

public:
    explicit TracePage(QWidget* parent = nullptr);

    void showTrace(SharedTimeline timeline, SharedFolds graph);
    /// The inside of a box of the graph that is shown.
    void showOpened(SharedFolds graph);
    void select(order::EventId event);
    /// Selects it and zooms to it.
    void reveal(order::EventId event);
    void showGap(std::size_t gap);

    const SharedTimeline& timeline() const { return m_timeline; }

    const SharedFolds& graph() const { return m_levels.back(); }

    order::Window shownWindow() const;

signals:
    void openWanted(std::uint32_t box);
    void kernelWanted(const std::string& name);

private:
    void showGraph();
    void clearSelection();
    void chooseBox(std::uint32_t box);

    SharedTimeline m_timeline;
    std::vector<SharedFolds> m_levels; ///< From the whole trace inwards.
    std::optional<order::EventId> m_selected;
    std::vector<order::Timeline::Neighbour> m_listed;
    QLabel* m_summary;
    TimelineView* m_view;
    GraphView* m_graph;
    QPushButton* m_back;
    QTabWidget* m_tabs;
    Table* m_gaps;
    QLabel* m_detail;
    QPushButton* m_report;
    Table* m_neighbours;
};

} // namespace heddle::widgets
