#pragma once

#include "engine/kernel/version/side_by_side.h"
#include "widgets/common/table.h"

class QLabel;

namespace heddle::widgets {

class FlowGraph;

/// The control-flow graph and the instruction mix.
class FlowPage : public QWidget {
    Q_OBJECT

public:
    explicit FlowPage(QWidget* parent = nullptr);

    void showView(std::shared_ptr<const SideBySide> view);

signals:
    void linesChosen(std::uint32_t line, const std::vector<std::uint32_t>& related);
    void instructionWanted(int index);

private:
    void showMix();

    std::shared_ptr<const SideBySide> m_view;
    QLabel* m_summary;
    FlowGraph* m_graph;
    Table* m_mix;
};

} // namespace heddle::widgets
