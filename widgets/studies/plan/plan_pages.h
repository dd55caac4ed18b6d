#pragma once

#include "engine/studies/plan/plan_display.h"
#include "widgets/common/page_stack.h"

class QLabel;

namespace heddle::widgets {

class ArenaMap;
class GraphView;
class GrowthPage;
class StackedBars;
class Table;

using ShownPlan = std::shared_ptr<const plan::PlanDisplay>;

/// The pages of a plan. What is selected on one is selected on the others.
class PlanPages : public PageStack {
    Q_OBJECT

public:
    explicit PlanPages(const plan::Graph& graph, QWidget* parent = nullptr);

    GrowthPage& growth() const { return *m_growth; }

    void showPlan(ShownPlan shown);
    void showList(std::vector<plan::CountedItem> items);

signals:
    void listWanted(const QString& counter);

private:
    void showTotal();
    void showSharers(std::size_t buffer);
    void showBuffers();
    void showGraph();
    void showCounters();
    void showComparison();
    void selectTensor(plan::TensorId id);
    void selectStep(std::size_t step);
    void selectMiss(int row);
    void followItem(int row);

    ShownPlan m_shown;
    std::vector<plan::CountedItem> m_items;
    int m_counter = -1;
    StackedBars* m_total;
    ArenaMap* m_map;
    ArenaMap* m_unsharedMap;
    QLabel* m_packedTitle;
    QLabel* m_unsharedTitle;
    QLabel* m_sharers;
    Table* m_buffers;
    GraphView* m_graph;
    Table* m_misses;
    QLabel* m_fusion;
    QLabel* m_step;
    GrowthPage* m_growth;
    Table* m_counters;
    Table* m_list;
    std::array<ArenaMap*, 2> m_sides;
    std::array<QLabel*, 2> m_sideTitles;
    Table* m_changes;
    QWidget* m_arenaPage;
    QWidget* m_graphPage;
};

} // namespace heddle::widgets
