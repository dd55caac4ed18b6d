#pragma once

#include "engine/studies/order/order_comparison.h"
#include "widgets/common/page_stack.h"
#include "widgets/studies/order/trace_page.h"

namespace heddle::widgets {

class BreakdownPage;
class RanksPage;

/// A comparison, with the longest trace of each side.
struct ComparedOrders {
    order::OrderComparison comparison;
    SharedTimeline before;
    SharedTimeline after;
};

/// All that is shown of a trace file or a log.
class OrderPages : public PageStack {
    Q_OBJECT

public:
    explicit OrderPages(QWidget* parent = nullptr);

    void showOrders(const std::shared_ptr<const order::Orders>& orders);
    void showComparison(const std::shared_ptr<const ComparedOrders>& compared);
    void markTrace(std::size_t trace);

    TracePage& trace() const { return *m_trace; }

signals:
    void traceChosen(std::size_t trace);
    /// The user asked for the longest event of an activity, given by its place in the list.
    void longestWanted(std::size_t activity);
    void eventWanted(heddle::order::EventId event);
    void kernelWanted(const std::string& name);

private:
    void showTraces();
    void showActivities();
    void showConcurrency();
    static void showChanges(Table& table, const QString& subject,
                            const std::shared_ptr<const std::vector<order::OrderComparison::Change>>& changes);

    std::shared_ptr<const order::Orders> m_orders;
    BreakdownPage* m_breakdown;
    RanksPage* m_ranks;
    TracePage* m_trace;
    QLabel* m_summary;
    Table* m_traces;
    Table* m_variants;
    Table* m_activities;
    Table* m_matrix;
    Table* m_pairs;
    QLabel* m_sides;
    Table* m_figures;
    Table* m_changes;
    Table* m_operatorChanges;
    TimelineView* m_before;
    TimelineView* m_after;
    QWidget* m_comparison;
};

} // namespace heddle::widgets
