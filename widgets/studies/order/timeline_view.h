#pragma once

#include "engine/studies/order/timeline.h"

#include <QAbstractScrollArea>

namespace heddle::widgets {

/// The host's work and the events of each stream over time, and under them how many events run at once.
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
    /// Fades the events that a search has not found. `found` has one entry for each event of the trace, or none.
    void markFound(std::vector<bool> found);
    /// Gives both views the scale of the longer trace, and makes them zoom and pan together.
    void shareScaleWith(TimelineView& other);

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
    std::size_t hostLaneCount() const;
    /// It counts the host's lanes, which come first.
    std::size_t laneAt(int y) const;
    QString tooltipAt(const QPoint& point) const;
    void paintBar(QPainter& painter, std::size_t lane, const order::Bar& bar, const QColor& colour,
                  std::uint32_t name) const;
    void paintLaneName(QPainter& painter, std::size_t lane, const QString& name) const;
    void paintHostLane(QPainter& painter, std::size_t lane) const;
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
    std::vector<bool> m_found;
    TimelineView* m_partner = nullptr;
    QPoint m_pressed;
    bool m_dragged = false;
};

} // namespace heddle::widgets
