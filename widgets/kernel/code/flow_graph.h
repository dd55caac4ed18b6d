#pragma once

#include "engine/kernel/version/side_by_side.h"

#include <QAbstractScrollArea>

namespace heddle::widgets {

/// The control-flow graph, with its blocks in the order of the code: jumps back on the left, jumps ahead on the right,
/// and a band for each loop. Only what is in sight is drawn, so any size will do.
class FlowGraph : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit FlowGraph(QWidget* parent = nullptr);

    void showView(std::shared_ptr<const SideBySide> view);
    /// What a block's box says.
    QString describe(int block) const;

signals:
    void blockChosen(int block);
    void blockActivated(int block);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Jump {
        int from = 0;
        int to = 0;
        int track = 0;
    };

    const std::vector<CodeBlock>& blocks() const;
    void layOutJumps();
    void choose(int block);
    void fitScrollBar();
    int rowHeight() const;
    QRectF boxOf(int block) const;
    void paintBlock(QPainter& painter, int block) const;
    void paintJump(QPainter& painter, const Jump& jump) const;

    std::shared_ptr<const SideBySide> m_view;
    std::vector<Jump> m_jumps;
    std::array<int, 2> m_tracks{}; ///< On the left and on the right.
    int m_chosen = -1;
};

} // namespace heddle::widgets
