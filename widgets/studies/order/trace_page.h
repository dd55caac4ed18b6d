#pragma once

#include "widgets/studies/order/fold_view.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QTabWidget;

namespace heddle::widgets {

class Table;
class TimelineView;
class WhatIfPanel;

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
    /// `found` has an entry for each event of the trace, or none if nothing is searched for.
    void showFound(std::vector<bool> found);

    WhatIfPanel& whatIf() const { return *m_whatIf; }

signals:
    void searchWanted(const std::string& text);
    void openWanted(std::uint32_t box);
    void kernelWanted(const std::string& name);

private:
    void showGraph();
    void clearSelection();
    void offerChanges();
    void revealNextFound();
    void chooseBox(std::uint32_t box);

    SharedTimeline m_timeline;
    std::vector<SharedFolds> m_levels; ///< From the whole trace inwards.
    std::optional<order::EventId> m_selected;
    std::vector<order::Timeline::Neighbour> m_listed;
    QLabel* m_summary;
    TimelineView* m_view;
    FoldView* m_graph;
    QLineEdit* m_search;
    QLabel* m_foundCount;
    std::vector<bool> m_found;
    QPushButton* m_back;
    QTabWidget* m_tabs;
    Table* m_gaps;
    QLabel* m_detail;
    QPushButton* m_report;
    Table* m_neighbours;
    WhatIfPanel* m_whatIf;
};

} // namespace heddle::widgets
