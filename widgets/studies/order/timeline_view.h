#pragma once

#include "engine/studies/order/timeline.h"

#include <QAbstractScrollArea>

namespace heddle::widgets {

/// Events by stream over time, and under them how many run at once.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TimelineView(const QString& name, QWidget* parent = nullptr);

    void showTimeline(std::shared_ptr<const order::Timeline> timeline);
    /// It is brought into view, and the others are coloured by how they stand to it.
    void select(std::optional<order::EventId> event);
    /// Zooms to a stretch of time, and shades it.
    void frame(order::Nanoseconds from, order::Nanoseconds to);
    /// About a place, as a share of the width.
    void zoom(double factor, double place = 0.5);
    void pan(double share);
    void showAll();

    order::Window shownWindow() const;
    /// Where it is drawn, in the viewport's coordinates.
    QPoint placeOf(order::EventId event) const;

signals:
    void chosen(heddle::order::EventId event);
    void cleared();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    int laneHeight() const;
    QRect lanesArea() const;
    int topOf(std::size_t lane) const;
    void setWindow(double from, double length);
    std::optional<order::EventId> eventAt(const QPoint& point) const;
    void paintLane(QPainter& painter, std::size_t lane) const;
    void paintSelection(QPainter& painter, order::EventId selected) const;
    void paintLevels(QPainter& painter) const;

    std::shared_ptr<const order::Timeline> m_timeline;
    order::Window m_window;
    std::pair<order::Nanoseconds, order::Nanoseconds> m_shaded;
    std::optional<order::EventId> m_selected;
    QPoint m_pressed;
    bool m_dragged = false;
};

} // namespace heddle::widgets
