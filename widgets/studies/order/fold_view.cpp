#include "widgets/studies/order/fold_view.h"

#include "widgets/common/pictures.h"
#include "widgets/common/text.h"
#include "widgets/studies/order/order_words.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace heddle::widgets {

FoldView::FoldView(const QString& name, QWidget* parent) : QWidget(parent) {
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setMinimumHeight(6 * fontMetrics().height());
    offerToSave(this);
}

void FoldView::showGraph(SharedTimeline timeline, SharedFolds graph) {
    m_timeline = std::move(timeline);
    m_graph = std::move(graph);
    m_whole = m_graph->whole(1);
    select({});
}

void FoldView::select(std::optional<std::uint32_t> box) {
    m_selected = box;
    update();
}

QRect FoldView::lanesArea() const {
    return rect().adjusted(14 * fontMetrics().averageCharWidth(), fontMetrics().height() + 6, -9, 0);
}

double FoldView::laneHeight() const {
    return std::min(lanesArea().height() / static_cast<double>(m_graph->lanes.size()), 6.0 * fontMetrics().height());
}

double FoldView::xOf(order::Nanoseconds time) const {
    return lanesArea().left() + (m_whole.placeOf(time) * lanesArea().width());
}

QRectF FoldView::placeOf(std::uint32_t box) const {
    const order::Fold& fold = m_graph->boxes[box];
    return {xOf(fold.start), lanesArea().top() + ((fold.lane + 0.14) * laneHeight()),
            std::max(xOf(fold.end) - xOf(fold.start), 3.0), 0.72 * laneHeight()};
}

void FoldView::paintBox(QPainter& painter, std::uint32_t box) const {
    const order::Fold& fold = m_graph->boxes[box];
    const QRectF place = placeOf(box);
    const Tone tone = toneOf(fold.flagged, fold.critical);
    painter.setPen(box == m_selected ? QPen(inkOf(Tone::Plain), 2) : QPen(inkOf(tone), 1));
    painter.setBrush(washOf(tone));
    painter.drawRoundedRect(place, 3, 3);
    const int room = static_cast<int>(place.width()) - 6;
    if (room < 3 * fontMetrics().averageCharWidth() || place.height() < fontMetrics().height() - 3)
        return;
    QString text = fontMetrics().elidedText(toQt(titleOf(m_timeline->log(), fold, 120)), Qt::ElideRight, room);
    if (place.height() >= 2 * fontMetrics().height())
        text += u'\n' + fontMetrics().elidedText(OrderWords::detailOf(fold), Qt::ElideRight, room);
    painter.setPen(inkOf(Tone::Plain));
    painter.drawText(place.adjusted(4, -2, 0, 2), Qt::AlignVCenter, text);
}

void FoldView::paintEdge(QPainter& painter, const QRectF& from, const QRectF& to, const order::FoldEdge& edge) const {
    constexpr std::array tones{Tone::Muted, Tone::Accent, Tone::Better, Tone::Caution, Tone::Worse};
    const QColor ink = inkOf(tones.at(static_cast<std::size_t>(edge.kind)));
    const bool goesDown = to.top() > from.top();
    QLineF line(xOf(edge.leaves), goesDown ? from.bottom() : from.top(), xOf(edge.arrives),
                goesDown ? to.top() : to.bottom());
    const bool staysInLane = from.top() == to.top();
    if (staysInLane)
        line = {from.right(), from.center().y(), to.left(), to.center().y()};
    painter.setPen(
        QPen(ink, staysInLane ? 1 : 1.5, edge.kind == order::EdgeKind::Observed ? Qt::DashLine : Qt::SolidLine));
    painter.drawLine(line);
    if (staysInLane)
        return;
    const auto barb = [&](double turn) { return line.p2() + QLineF::fromPolar(7, line.angle() + turn).p2(); };
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF({line.p2(), barb(155), barb(205)}));
}

void FoldView::paintEvent(QPaintEvent* /*event*/) {
    if (!m_graph || lanesArea().isEmpty())
        return;
    QPainter painter(this);
    const QRect area = lanesArea();
    paintTicks(painter, {m_whole.from, m_whole.to, area.width()}, m_timeline->whole(1).from, area);
    painter.setPen(inkOf(Tone::Plain));
    for (double top = area.top(); const std::string& lane : m_graph->lanes) {
        painter.drawText(QRectF(4, top, area.left() - 8, laneHeight()), Qt::AlignVCenter | Qt::TextDontClip,
                         fontMetrics().elidedText(toQt(lane), Qt::ElideLeft, area.left() - 8));
        top += laneHeight();
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [ends, edge] : m_graph->edges)
        paintEdge(painter, placeOf(ends.first), placeOf(ends.second), edge);
    for (std::uint32_t box = 0; box < m_graph->boxes.size(); ++box)
        paintBox(painter, box);
}

std::optional<std::uint32_t> FoldView::boxAt(const QPointF& point) const {
    std::optional<std::uint32_t> found;
    for (std::uint32_t box = 0; m_graph && box < m_graph->boxes.size(); ++box)
        if (placeOf(box).adjusted(-2, 0, 2, 0).contains(point) &&
            (!found || placeOf(box).width() < placeOf(*found).width()))
            found = box;
    return found;
}

void FoldView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<std::uint32_t> box = boxAt(event->position()); box && event->button() == Qt::LeftButton) {
        select(box);
        emit chosen(*box);
        emit activated(*box);
    }
}

void FoldView::keyPressEvent(QKeyEvent* event) {
    if (m_graph && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        const std::int64_t next = m_selected ? std::int64_t{*m_selected} + (event->key() == Qt::Key_Left ? -1 : 1) : 0;
        const auto box = static_cast<std::uint32_t>(std::clamp<std::int64_t>(next, 0, std::ssize(m_graph->boxes) - 1));
        select(box);
        emit chosen(box);
    } else if (m_selected && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit activated(*m_selected);
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool FoldView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const std::optional<std::uint32_t> box = boxAt(help->pos())) {
        const order::Fold& fold = m_graph->boxes[*box];
        if (fold.events.size() > 1)
            text = toQt(titleOf(m_timeline->log(), fold, 120)) + u'\n' + OrderWords::detailOf(fold) + u'\n' +
                   tr("Click to unfold this box. Its longest event:") + u'\n';
        text = plainTooltip(text + OrderWords::describe(*m_timeline, fold.longest));
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

} // namespace heddle::widgets
