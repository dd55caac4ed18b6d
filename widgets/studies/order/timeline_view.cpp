#include "widgets/studies/order/timeline_view.h"

#include "widgets/common/pictures.h"
#include "widgets/common/text.h"
#include "widgets/studies/order/order_words.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace heddle::widgets {

using order::EventId;
using order::Nanoseconds;

TimelineView::TimelineView(const QString& name, QWidget* parent) : QAbstractScrollArea(parent) {
    setAccessibleName(name);
    setAccessibleDescription(
        tr("The wheel, + and − zoom, and Home shows all. Dragging or Shift with an arrow pans. The arrows select."));
    viewport()->setBackgroundRole(QPalette::Base);
    setMinimumHeight(7 * fontMetrics().height());
    offerToSave(this);
    addAction(tr("Show &all"), this, &TimelineView::showAll);
}

void TimelineView::showTimeline(std::shared_ptr<const order::Timeline> timeline) {
    m_timeline = std::move(timeline);
    m_selected.reset();
    resizeEvent(nullptr);
    showAll();
}

int TimelineView::laneHeight() const {
    return fontMetrics().height() + 6;
}

QRect TimelineView::lanesArea() const {
    return viewport()->rect().adjusted(14 * fontMetrics().averageCharWidth(), laneHeight(), -8, -2 * laneHeight());
}

int TimelineView::topOf(std::size_t lane) const {
    return lanesArea().top() + ((static_cast<int>(lane) - verticalScrollBar()->value()) * laneHeight());
}

order::Window TimelineView::shownWindow() const {
    return {m_window.from, m_window.to, std::max(lanesArea().width(), 1)};
}

/// `from` counts from the trace's start, since a double cannot hold a date in nanoseconds.
void TimelineView::setWindow(double from, double length) {
    if (!m_timeline)
        return;
    const order::Window whole = m_timeline->whole(1);
    const double span = whole.perPixel();
    length = std::clamp(length, std::min(span, 16.0), span);
    m_window.from = whole.from + std::llround(std::clamp(from, 0.0, span - length));
    m_window.to = m_window.from + std::llround(length);
    viewport()->update();
}

void TimelineView::showAll() {
    m_shaded = {};
    setWindow(0, 0x1p63);
}

void TimelineView::zoom(double factor, double place) {
    const auto length = static_cast<double>(m_window.to - m_window.from);
    if (m_timeline)
        setWindow(static_cast<double>(m_window.from - m_timeline->whole(1).from) +
                      (place * (length - (length / factor))),
                  length / factor);
}

void TimelineView::pan(double share) {
    const auto length = static_cast<double>(m_window.to - m_window.from);
    if (m_timeline)
        setWindow(static_cast<double>(m_window.from - m_timeline->whole(1).from) + (share * length), length);
}

void TimelineView::frame(Nanoseconds from, Nanoseconds to) {
    m_shaded = {from, to};
    const auto length = static_cast<double>(to - from);
    if (length > 0)
        setWindow(static_cast<double>(from - m_timeline->whole(1).from) - (length / 4), length * 1.5);
}

QPoint TimelineView::placeOf(EventId event) const {
    const order::Event& own = m_timeline->log().events[event];
    return {lanesArea().left() +
                static_cast<int>(std::clamp(shownWindow().placeOf(own.start + (own.duration() / 2)), -1e6, 1e6)),
            topOf(m_timeline->laneOf(event)) + (laneHeight() / 2)};
}

void TimelineView::select(std::optional<EventId> event) {
    m_selected = event;
    if (event) {
        const order::Event& own = m_timeline->log().events[*event];
        if (own.end < m_window.from || own.start > m_window.to)
            pan((shownWindow().placeOf(own.start) / shownWindow().pixels) - 0.4);
        if (const int y = placeOf(*event).y(); y < lanesArea().top() || y > lanesArea().bottom())
            verticalScrollBar()->setValue(static_cast<int>(m_timeline->laneOf(*event)));
    }
    viewport()->update();
}

void TimelineView::paintLane(QPainter& painter, std::size_t lane) const {
    const int top = topOf(lane) + 2;
    const int left = lanesArea().left();
    const int height = laneHeight() - 4;
    painter.setPen(inkOf(Tone::Plain));
    painter.drawText(QRect(4, top, left - 8, height), Qt::AlignVCenter,
                     fontMetrics().elidedText(toQt(m_timeline->nameOfLane(lane)), Qt::ElideLeft, left - 8));
    std::array<QColor, 7> inks;
    for (std::size_t tone = 0; tone < inks.size(); ++tone)
        inks.at(tone) = inkOf(static_cast<Tone>(tone));
    painter.setPen(palette().color(QPalette::Base));
    for (const order::Bar& bar : m_timeline->barsOf(lane, shownWindow())) {
        const Tone tone = m_selected && bar.event != m_selected
                              ? toneOf(m_timeline->relationOf(bar.event, *m_selected))
                              : toneOf(m_timeline->isFlagged(bar.event), m_timeline->isCritical(bar.event));
        QColor colour = inks.at(static_cast<std::size_t>(tone));
        colour.setAlphaF(static_cast<float>(0.45 + (0.55 * bar.busy)));
        const int width = bar.right - bar.left;
        const QRect box(left + bar.left, top, width > 3 ? width - 1 : width, height);
        painter.fillRect(box, colour);
        if (width > 40)
            painter.drawText(
                box.adjusted(3, 0, -2, 0), Qt::AlignVCenter,
                fontMetrics().elidedText(titleOf(m_timeline->log(), bar.event), Qt::ElideRight, width - 6));
    }
}

void TimelineView::paintSelection(QPainter& painter, EventId selected) const {
    const order::Event& event = m_timeline->log().events[selected];
    const auto xOf = [&](Nanoseconds time) {
        return lanesArea().left() + std::clamp(shownWindow().placeOf(time), -9.0, lanesArea().width() + 9.0);
    };
    const double top = topOf(m_timeline->laneOf(selected));
    painter.setPen(QPen(inkOf(Tone::Plain), 2));
    painter.drawRect(
        QRectF(QPointF(xOf(event.start) - 1, top + 1), QPointF(xOf(event.end) + 1, top + laneHeight() - 1)));
    if (event.launch != order::none) {
        const double launched = xOf(m_timeline->log().launches[event.launch].start);
        painter.setPen(QPen(inkOf(Tone::Plain), 1, Qt::DotLine));
        painter.drawLine(QPointF(launched, lanesArea().top()), QPointF(launched, top + 1));
        painter.drawLine(QPointF(launched, top + 1), QPointF(xOf(event.start), top + 1));
    }
}

void TimelineView::paintLevels(QPainter& painter) const {
    const std::vector<order::Level> levels = m_timeline->levelsOf(shownWindow());
    const std::uint32_t peak = std::max(std::ranges::max(levels, {}, &order::Level::peak).peak, 1U);
    const QRect area(lanesArea().left(), lanesArea().bottom() + 4, lanesArea().width(), (2 * laneHeight()) - 6);
    const QColor faint = washOf(Tone::Plain).darker(isDarkTheme() ? 60 : 115);
    const QColor full = inkOf(Tone::Muted);
    for (int pixel = 0; pixel < area.width(); ++pixel) {
        for (const auto& [level, colour] :
             {std::pair<double, QColor>(levels[pixel].peak, faint), {levels[pixel].mean, full}}) {
            const int height = qRound(area.height() * level / peak);
            painter.fillRect(area.left() + pixel, area.bottom() + 1 - height, 1, height, colour);
        }
    }
    painter.setPen(full);
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    painter.drawText(QRect(4, area.top(), area.left() - 8, area.height()), Qt::AlignVCenter | Qt::TextWordWrap,
                     tr("at once, up to %1").arg(peak));
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    if (!m_timeline || lanesArea().isEmpty())
        return;
    QPainter painter(viewport());
    const QRect area = lanesArea();
    const order::Window window = shownWindow();
    const auto xOf = [&](Nanoseconds time) {
        return area.left() + static_cast<int>(std::clamp(window.placeOf(time), 0.0, area.width() + 0.0));
    };
    if (m_shaded.first < m_shaded.second)
        painter.fillRect(QRect(QPoint(xOf(m_shaded.first), area.top()), QPoint(xOf(m_shaded.second), area.bottom())),
                         washOf(Tone::Muted));
    for (const auto& [time, label] :
         ticksOf(window, m_timeline->whole(1).from, 16 * fontMetrics().averageCharWidth())) {
        painter.setPen(washOf(Tone::Muted));
        painter.drawLine(xOf(time), 4, xOf(time), area.bottom());
        painter.setPen(inkOf(Tone::Muted));
        if (xOf(time) + fontMetrics().horizontalAdvance(toQt(label)) + 3 < viewport()->width())
            painter.drawText(xOf(time) + 3, fontMetrics().ascent() + 3, toQt(label));
    }
    paintLevels(painter);
    painter.setClipRect(area.adjusted(-area.left(), 0, 2, 0));
    for (std::size_t lane = verticalScrollBar()->value(); lane < m_timeline->laneCount() && topOf(lane) < area.bottom();
         ++lane)
        paintLane(painter, lane);
    painter.setClipRect(area.adjusted(-2, 0, 2, 0));
    if (m_selected)
        paintSelection(painter, *m_selected);
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/) {
    const int fitting = std::max(lanesArea().height() / laneHeight(), 1);
    verticalScrollBar()->setRange(0, m_timeline ? std::max(static_cast<int>(m_timeline->laneCount()) - fitting, 0) : 0);
    verticalScrollBar()->setPageStep(fitting);
}

std::optional<EventId> TimelineView::eventAt(const QPoint& point) const {
    const std::size_t lane = verticalScrollBar()->value() + ((point.y() - lanesArea().top()) / laneHeight());
    if (!m_timeline || !lanesArea().contains(point) || lane >= m_timeline->laneCount())
        return std::nullopt;
    const int x = point.x() - lanesArea().left();
    std::optional<EventId> nearest;
    int least = 4;
    for (const order::Bar& bar : m_timeline->barsOf(lane, shownWindow())) {
        if (const int distance = std::max({bar.left - x, x + 1 - bar.right, 0}); distance < least) {
            least = distance;
            nearest = bar.event;
        }
    }
    return nearest;
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    const double place = (event->position().x() - lanesArea().left()) / shownWindow().pixels;
    if (place < 0) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    pan(-event->angleDelta().x() / 1200.0);
    zoom(std::pow(1.3, event->angleDelta().y() / 120.0), place);
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->pos();
    m_dragged = false;
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    m_dragged = m_dragged || std::abs(event->pos().x() - m_pressed.x()) > 3;
    if (m_dragged)
        pan(static_cast<double>(std::exchange(m_pressed, event->pos()).x() - event->pos().x()) / shownWindow().pixels);
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_dragged || event->button() != Qt::LeftButton)
        return;
    if (const std::optional<EventId> found = eventAt(event->pos()))
        emit chosen(*found);
    else
        emit cleared();
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    if (!m_timeline)
        return;
    const order::Trace& trace = m_timeline->trace();
    const int direction = event->key() == Qt::Key_Left ? -1 : 1;
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        zoom(2, m_selected ? (placeOf(*m_selected).x() - lanesArea().left() + 0.5) / shownWindow().pixels : 0.5);
        break;
    case Qt::Key_Minus: zoom(0.5); break;
    case Qt::Key_Home: showAll(); break;
    case Qt::Key_Escape: emit cleared(); break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            pan(0.25 * direction);
        else
            emit chosen(m_selected ? static_cast<EventId>(std::clamp<std::int64_t>(
                                         std::int64_t{*m_selected} + direction, trace.begin, trace.end - 1))
                                   : trace.begin);
        break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

bool TimelineView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<EventId> found = eventAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       plainTooltip(found ? OrderWords::describe(*m_timeline, *found) : accessibleDescription()), this);
    return true;
}

} // namespace heddle::widgets
