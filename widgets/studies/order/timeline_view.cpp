#include "widgets/studies/order/timeline_view.h"

#include "widgets/common/engine_text.h"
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
    setAccessibleDescription(tr("Zoom with the wheel, + or −. Pan by dragging or with Shift and an arrow key. The "
                                "arrow keys select events, and Home shows everything."));
    viewport()->setBackgroundRole(QPalette::Base);
    setMinimumHeight(7 * fontMetrics().height());
    offerToSave(this);
    addAction(tr("Show &all"), this, &TimelineView::showAll);
}

void TimelineView::showTimeline(std::shared_ptr<const order::Timeline> timeline) {
    m_timeline = std::move(timeline);
    m_selected.reset();
    m_found.clear();
    resizeEvent(nullptr);
    showAll();
}

void TimelineView::markFound(std::vector<bool> found) {
    m_found = std::move(found);
    viewport()->update();
}

void TimelineView::shareScaleWith(TimelineView& other) {
    m_partner = &other;
    other.m_partner = this;
}

std::size_t TimelineView::hostLaneCount() const {
    return m_timeline ? m_timeline->hostLanes().size() : 0;
}

int TimelineView::laneHeight() const {
    const int least = fontMetrics().height() + 2;
    const std::size_t lanes = m_timeline ? hostLaneCount() + m_timeline->laneCount() : 1;
    return std::clamp(lanesArea().height() / static_cast<int>(lanes), least, 6 * least);
}

std::size_t TimelineView::laneAt(int y) const {
    return verticalScrollBar()->value() + ((y - lanesArea().top()) / laneHeight());
}

QRect TimelineView::lanesArea() const {
    return viewport()->rect().adjusted(14 * fontMetrics().averageCharWidth(), fontMetrics().height() + 6, -8,
                                       -(2 * fontMetrics().height()) - 4);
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
    std::vector<TimelineView*> views{this};
    if (m_partner != nullptr && m_partner->m_timeline)
        views.push_back(m_partner);
    const double span = std::max(m_timeline->whole(1).perPixel(), views.back()->m_timeline->whole(1).perPixel());
    length = std::clamp(length, std::min(span, 16.0), span);
    for (TimelineView* view : views) {
        view->m_window.from = view->m_timeline->whole(1).from + std::llround(std::clamp(from, 0.0, span - length));
        view->m_window.to = view->m_window.from + std::llround(length);
        view->viewport()->update();
    }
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
            topOf(hostLaneCount() + m_timeline->laneOf(event)) + (laneHeight() / 2)};
}

void TimelineView::select(std::optional<EventId> event) {
    m_selected = event;
    if (event) {
        const order::Event& own = m_timeline->log().events[*event];
        if (own.end < m_window.from || own.start > m_window.to)
            pan((shownWindow().placeOf(own.start) / shownWindow().pixels) - 0.4);
        if (const int y = placeOf(*event).y(); y < lanesArea().top() || y > lanesArea().bottom())
            verticalScrollBar()->setValue(static_cast<int>(hostLaneCount() + m_timeline->laneOf(*event)));
    }
    viewport()->update();
}

void TimelineView::paintLaneName(QPainter& painter, std::size_t lane, const QString& name) const {
    const int room = lanesArea().left() - 8;
    painter.setPen(inkOf(lane < hostLaneCount() ? Tone::Muted : Tone::Plain));
    painter.drawText(QRect(4, topOf(lane), room, laneHeight()), Qt::AlignVCenter,
                     fontMetrics().elidedText(name, Qt::ElideLeft, room));
}

/// The name is written with the painter's pen.
void TimelineView::paintBar(QPainter& painter, std::size_t lane, const order::Bar& bar, const QColor& colour,
                            std::uint32_t name) const {
    const int width = bar.right - bar.left;
    const QRect box(lanesArea().left() + bar.left, topOf(lane) + 1, width > 3 ? width - 1 : width, laneHeight() - 2);
    painter.fillRect(box, colour);
    if (width > 40)
        painter.drawText(
            box.adjusted(3, 0, -2, 0), Qt::AlignVCenter,
            fontMetrics().elidedText(nameCell(m_timeline->log().names[name]).text, Qt::ElideRight, width - 6));
}

void TimelineView::paintHostLane(QPainter& painter, std::size_t lane) const {
    const order::HostLane& host = m_timeline->hostLanes()[lane];
    const std::array names{tr("annotations"), tr("operators"), tr("host calls")};
    paintLaneName(painter, lane, names.at(static_cast<std::size_t>(host.kind)));
    QColor colour = inkOf(Tone::Muted);
    colour.setAlphaF(0.3F);
    painter.setPen(inkOf(Tone::Plain));
    for (const order::Bar& bar : host.track.barsOf(shownWindow()))
        paintBar(painter, lane, bar, colour, host.spans[bar.event].name);
}

void TimelineView::paintLane(QPainter& painter, std::size_t lane) const {
    paintLaneName(painter, lane, toQt(m_timeline->nameOfLane(lane - hostLaneCount())));
    std::array<QColor, 7> inks;
    for (std::size_t tone = 0; tone < inks.size(); ++tone)
        inks.at(tone) = inkOf(static_cast<Tone>(tone));
    for (const order::Bar& bar : m_timeline->barsOf(lane - hostLaneCount(), shownWindow())) {
        Tone tone = m_timeline->isFlagged(bar.event) ? Tone::Worse : toneOf(m_timeline->kindOf(bar.event));
        if (m_selected && bar.event != m_selected && m_found.empty())
            tone = toneOf(m_timeline->relationOf(bar.event, *m_selected));
        QColor colour = inks.at(static_cast<std::size_t>(tone));
        const bool isFaded = !m_found.empty() && !m_found[bar.event - m_timeline->trace().begin];
        painter.setPen(palette().color(isFaded ? QPalette::PlaceholderText : QPalette::Base));
        colour.setAlphaF(static_cast<float>(isFaded ? 0.12 : 0.45 + (0.55 * bar.busy)));
        paintBar(painter, lane, bar, colour, m_timeline->log().events[bar.event].name);
        if (m_timeline->isCritical(bar.event))
            painter.fillRect(lanesArea().left() + bar.left, topOf(lane + 1) - 4, bar.right - bar.left, 3,
                             QColor(0xf5, 0xa6, 0x23));
    }
}

void TimelineView::paintSelection(QPainter& painter, EventId selected) const {
    const order::Event& event = m_timeline->log().events[selected];
    const auto xOf = [&](Nanoseconds time) {
        return lanesArea().left() + std::clamp(shownWindow().placeOf(time), -9.0, lanesArea().width() + 9.0);
    };
    const double top = topOf(hostLaneCount() + m_timeline->laneOf(selected));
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
    const QRect area(lanesArea().left(), lanesArea().bottom() + 4, lanesArea().width(),
                     (2 * fontMetrics().height()) - 1);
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
    paintTicks(painter, window, m_timeline->whole(1).from, area);
    paintLevels(painter);
    painter.setClipRect(area.adjusted(-area.left(), 0, 2, 0));
    for (std::size_t lane = verticalScrollBar()->value();
         lane < hostLaneCount() + m_timeline->laneCount() && topOf(lane) < area.bottom(); ++lane)
        lane < hostLaneCount() ? paintHostLane(painter, lane) : paintLane(painter, lane);
    painter.setClipRect(area.adjusted(-2, 0, 2, 0));
    if (m_selected)
        paintSelection(painter, *m_selected);
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/) {
    const int fitting = std::max(lanesArea().height() / laneHeight(), 1);
    verticalScrollBar()->setRange(
        0, m_timeline ? std::max(static_cast<int>(hostLaneCount() + m_timeline->laneCount()) - fitting, 0) : 0);
    verticalScrollBar()->setPageStep(fitting);
}

std::optional<EventId> TimelineView::eventAt(const QPoint& point) const {
    const std::size_t lane = laneAt(point.y()) - hostLaneCount();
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

QString TimelineView::tooltipAt(const QPoint& point) const {
    if (const std::optional<EventId> found = eventAt(point))
        return OrderWords::describe(*m_timeline, *found);
    if (lanesArea().contains(point) && laneAt(point.y()) < hostLaneCount()) {
        const order::HostLane& lane = m_timeline->hostLanes()[laneAt(point.y())];
        for (const order::Bar& bar : lane.track.barsOf(shownWindow()))
            if (const order::HostSpan& span = lane.spans[bar.event];
                point.x() >= lanesArea().left() + bar.left && point.x() < lanesArea().left() + bar.right)
                return nameCell(m_timeline->log().names[span.name]).tooltip + QStringLiteral(": ") +
                       spanText(span.end - span.start) + u'\n' + engineText(placeText(m_timeline->log(), span.frame));
    }
    return accessibleDescription();
}

bool TimelineView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTooltip(tooltipAt(help->pos())), this);
    return true;
}

} // namespace heddle::widgets
