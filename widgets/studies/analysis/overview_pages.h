#pragma once

#include "engine/analysis/analysis.h"
#include "widgets/common/page_stack.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace heddle::widgets {

class MatrixPage;
class Table;

using SharedAnalysis = std::shared_ptr<const analysis::Analysis>;

/// An analysis: what to fix first, where the time goes, and what the machines can do.
class OverviewPages : public PageStack {
    Q_OBJECT

public:
    explicit OverviewPages(QWidget* parent = nullptr);

    void showAnalysis(SharedAnalysis analysis);

signals:
    void evidenceWanted(const heddle::analysis::Evidence& evidence, bool tries);

private:
    void showRecommendations();
    void showPriorities();
    void showOperations(Table& table, const std::vector<const analysis::Operation*>& operations, bool asBottlenecks);
    void showMachines();
    void select(std::size_t recommendation);
    void follow(bool tries);

    SharedAnalysis m_analysis;
    std::size_t m_selected = 0;
    std::vector<const analysis::Operation*> m_slowest;
    Table* m_sources;
    Table* m_recommendations;
    Table* m_priorities;
    QLabel* m_detail;
    QPushButton* m_evidence;
    QPushButton* m_try;
    Table* m_bottlenecks;
    Table* m_operations;
    Table* m_machines;
    QComboBox* m_matrices;
    MatrixPage* m_matrix;
    QLabel* m_noMatrix;
};

} // namespace heddle::widgets
