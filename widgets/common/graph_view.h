#pragma once

#include "engine/base/layers.h"
#include "widgets/common/theme.h"

#include <QAbstractScrollArea>

#include <functional>
#include <memory>
#include <optional>

namespace heddle::widgets {

struct GraphBox {
    QString title;
    QString detail;
    QString tooltip;
    Tone tone = Tone::Muted;
    bool stacked = false; ///< It stands for several.
};

/// Boxes in rows with arrows between them. Only what is in view is painted, so the graph may be of any size.
class GraphView : public QAbstractScrollArea {
    Q_OBJECT

public:
    using BoxSource = std::function<GraphBox(std::uint32_t node)>;
    using PenSource = std::function<QPen(std::uint32_t from, std::uint32_t to)>;

    explicit GraphView(const QString& name, QWidget* parent = nullptr);

    void showGraph(std::shared_ptr<const Layers> layers, BoxSource boxes, PenSource pens = {});
    /// Brings it into view.
    void select(std::optional<std::uint32_t> node);

    std::optional<std::uint32_t> selected() const { return m_selected; }

    /// Where it is drawn, in the viewport's coordinates.
    QRect placeOf(std::uint32_t node) const;
    QSize wholeSize() const;
    /// Paints the part of the whole graph that lies within `area`.
    void paintGraph(QPainter& painter, const QRect& area) const;

signals:
    /// The user selected a node, by the mouse or the arrow keys.
    void chosen(std::uint32_t node);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    QSize cell() const;
    QPoint origin() const;
    QRect boxOf(std::uint32_t node) const;
    std::optional<std::uint32_t> nodeAt(const QPoint& point) const;
    void paintEdge(QPainter& painter, std::uint32_t from, std::uint32_t to) const;
    void paintBox(QPainter& painter, std::uint32_t node) const;
    void fitScrollBars();

    std::shared_ptr<const Layers> m_layers = std::make_shared<Layers>();
    BoxSource m_boxes;
    PenSource m_pens;
    std::optional<std::uint32_t> m_selected;
};

} // namespace heddle::widgets
