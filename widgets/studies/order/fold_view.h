#pragma once

#include "engine/studies/order/folding.h"

#include <QWidget>

namespace heddle::widgets {

using SharedTimeline = std::shared_ptr<const order::Timeline>;
using SharedFolds = std::shared_ptr<const order::FoldedGraph>;

/// The order graph, with time from left to right and a lane for each stream. A box is as wide as it takes long.
class FoldView : public QWidget {
    Q_OBJECT

public:
    explicit FoldView(const QString& name, QWidget* parent = nullptr);

    void showGraph(SharedTimeline timeline, SharedFolds graph);
    void select(std::optional<std::uint32_t> box);

    std::optional<std::uint32_t> selected() const { return m_selected; }

    QRectF placeOf(std::uint32_t box) const;

signals:
    /// The user selected a box, by the mouse or the arrow keys.
    void chosen(std::uint32_t box);
    /// The user opened a box, by a click or Return.
    void activated(std::uint32_t box);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRect lanesArea() const;
    double laneHeight() const;
    double xOf(order::Nanoseconds time) const;
    std::optional<std::uint32_t> boxAt(const QPointF& point) const;
    void paintBox(QPainter& painter, std::uint32_t box) const;
    void paintEdge(QPainter& painter, const QRectF& from, const QRectF& to, const order::FoldEdge& edge) const;

    SharedTimeline m_timeline;
    SharedFolds m_graph;
    order::Window m_whole;
    std::optional<std::uint32_t> m_selected;
};

} // namespace heddle::widgets
