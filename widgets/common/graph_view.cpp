#include "widgets/common/graph_view.h"

#include "widgets/common/pictures.h"
#include "widgets/common/text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QToolTip>

namespace heddle::widgets {
namespace {

/// Room at each side for the edges that skip rows.
constexpr int sceneMargin = 70;
constexpr std::size_t mostEdgesOfANode = 64;

} // namespace

GraphView::GraphView(const QString& name, QWidget* parent) : QAbstractScrollArea(parent) {
    setAccessibleName(name);
    viewport()->setBackgroundRole(QPalette::Base);
    offerToSave(this);
}

void GraphView::showGraph(std::shared_ptr<const Layers> layers, BoxSource boxes, PenSource pens) {
    const bool isOther = layers->places.size() != m_layers->places.size();
    m_layers = std::move(layers);
    m_boxes = std::move(boxes);
    m_pens = std::move(pens);
    fitScrollBars();
    if (isOther) {
        m_selected.reset();
        horizontalScrollBar()->setValue(horizontalScrollBar()->maximum() / 2);
    }
    viewport()->update();
}

QSize GraphView::cell() const {
    return {29 * fontMetrics().averageCharWidth(), (2 * fontMetrics().height()) + 28};
}

QSize GraphView::wholeSize() const {
    return {(static_cast<int>(m_layers->widestRow) * cell().width()) + (2 * sceneMargin),
            static_cast<int>(m_layers->rows.size()) * cell().height()};
}

QPoint GraphView::origin() const {
    return {horizontalScrollBar()->value() - (std::max(viewport()->width() - wholeSize().width(), 0) / 2),
            verticalScrollBar()->value()};
}

QRect GraphView::boxOf(std::uint32_t node) const {
    const auto [row, column] = m_layers->places[node];
    const auto halves = static_cast<int>(m_layers->widestRow - m_layers->rows[row].size() + (std::size_t{2} * column));
    return QRect(QPoint(sceneMargin + (halves * cell().width() / 2), static_cast<int>(row) * cell().height()), cell())
        .adjusted(6, 10, -6, -10);
}

QRect GraphView::placeOf(std::uint32_t node) const {
    return boxOf(node).translated(-origin());
}

std::optional<std::uint32_t> GraphView::nodeAt(const QPoint& point) const {
    if (const auto row = static_cast<std::size_t>((point + origin()).y() / cell().height());
        row < m_layers->rows.size())
        for (const std::uint32_t node : m_layers->rows[row])
            if (placeOf(node).contains(point))
                return node;
    return std::nullopt;
}

void GraphView::fitScrollBars() {
    const QSize hidden = (wholeSize() - viewport()->size()).expandedTo({0, 0});
    const int off = horizontalScrollBar()->value() - (horizontalScrollBar()->maximum() / 2);
    horizontalScrollBar()->setRange(0, hidden.width());
    horizontalScrollBar()->setValue((hidden.width() / 2) + off);
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, hidden.height());
    verticalScrollBar()->setPageStep(viewport()->height());
    for (QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setSingleStep(cell().height() / 2);
}

void GraphView::select(std::optional<std::uint32_t> node) {
    m_selected = node < m_layers->places.size() ? node : std::nullopt;
    if (m_selected && !viewport()->rect().contains(placeOf(*m_selected))) {
        horizontalScrollBar()->setValue(boxOf(*m_selected).center().x() - (viewport()->width() / 2));
        verticalScrollBar()->setValue(boxOf(*m_selected).center().y() - (viewport()->height() / 2));
    }
    viewport()->update();
}

void GraphView::paintEdge(QPainter& painter, std::uint32_t from, std::uint32_t to) const {
    const QRectF a = boxOf(from);
    const QRectF b = boxOf(to);
    const int skipped = static_cast<int>(m_layers->places[to].row) - static_cast<int>(m_layers->places[from].row) - 1;
    QPainterPath path;
    if (skipped == 0) {
        const QPointF start(a.center().x(), a.bottom());
        const QPointF end(std::clamp(start.x(), b.left() + (b.width() / 3), b.right() - (b.width() / 3)), b.top());
        path.moveTo(start);
        path.cubicTo(start + QPointF(0, 10), end - QPointF(0, 14), end);
    } else {
        const bool right = a.center().x() + b.center().x() >= wholeSize().width() - 2;
        const double bulge = std::min(14 + (5 * std::abs(skipped)), sceneMargin);
        const double lane = right ? std::max(a.right(), b.right()) + bulge : std::min(a.left(), b.left()) - bulge;
        const QPointF start(right ? a.right() : a.left(), a.center().y() + 5);
        const QPointF end(right ? b.right() : b.left(), b.center().y() - 5);
        const QPointF turn(0, skipped > 0 ? 20 : -20);
        path.moveTo(start);
        path.quadTo({lane, start.y()}, QPointF(lane, start.y()) + turn);
        path.lineTo(QPointF(lane, end.y()) - turn);
        path.quadTo({lane, end.y()}, end);
    }
    QPen pen = m_pens ? m_pens(from, to) : QPen(inkOf(Tone::Muted));
    pen.setWidthF(pen.widthF() + (from == m_selected || to == m_selected ? 1 : 0));
    painter.strokePath(path, pen);
    const QPointF tip = path.currentPosition();
    const QPointF back = skipped == 0 ? QPointF(0, -6) : QPointF(tip.x() > b.center().x() ? 6 : -6, 0);
    QPainterPath head(tip);
    head.lineTo(tip + back + (back.transposed() * 0.6));
    head.lineTo(tip + back - (back.transposed() * 0.6));
    painter.fillPath(head, pen.color());
}

void GraphView::paintBox(QPainter& painter, std::uint32_t node) const {
    const GraphBox box = m_boxes(node);
    const QRect place = boxOf(node);
    painter.setPen(QPen(inkOf(node == m_selected ? Tone::Plain : box.tone), node == m_selected ? 2.5 : 1));
    painter.setBrush(washOf(box.tone));
    if (box.stacked)
        painter.drawRoundedRect(place.translated(3, 3), 4, 4);
    painter.drawRoundedRect(place, 4, 4);
    const QRect inside = place.adjusted(6, 4, -6, -4);
    painter.setPen(inkOf(Tone::Plain));
    painter.drawText(inside, Qt::AlignHCenter | Qt::AlignTop,
                     fontMetrics().elidedText(box.title, Qt::ElideRight, inside.width()));
    painter.setPen(inkOf(Tone::Muted));
    painter.drawText(inside, Qt::AlignHCenter | Qt::AlignBottom,
                     fontMetrics().elidedText(box.detail, Qt::ElideMiddle, inside.width()));
}

void GraphView::paintGraph(QPainter& painter, const QRect& area) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    std::vector<std::uint32_t> visible;
    const auto end = std::min<std::size_t>(m_layers->rows.size(), (area.bottom() / cell().height()) + 2);
    for (std::size_t row = std::max((area.top() / cell().height()) - 1, 0); row < end; ++row)
        std::ranges::copy_if(m_layers->rows[row], std::back_inserter(visible), [&](std::uint32_t node) {
            return boxOf(node).right() + cell().width() > area.left() &&
                   boxOf(node).left() - cell().width() < area.right();
        });
    std::ranges::sort(visible);
    for (const std::uint32_t node : visible) {
        const std::vector<std::uint32_t>& sources = m_layers->sources[node];
        const std::vector<std::uint32_t>& targets = m_layers->targets[node];
        for (std::size_t i = 0; i < std::min(sources.size(), mostEdgesOfANode); ++i)
            paintEdge(painter, sources[i], node);
        for (std::size_t i = 0; i < std::min(targets.size(), mostEdgesOfANode); ++i)
            if (!std::ranges::binary_search(visible, targets[i]))
                paintEdge(painter, node, targets[i]);
    }
    for (const std::uint32_t node : visible)
        paintBox(painter, node);
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.translate(-origin());
    paintGraph(painter, viewport()->rect().translated(origin()));
}

void GraphView::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBars();
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    if (const auto node = nodeAt(event->pos())) {
        select(node);
        emit chosen(*node);
    }
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down && !m_layers->places.empty()) {
        const auto [row, column] = m_layers->places[m_selected.value_or(0)];
        const auto moved = [&](std::uint32_t place, int less, int more, std::size_t count) {
            return std::clamp<std::int64_t>(std::int64_t{place} + (key == more ? 1 : 0) - (key == less ? 1 : 0), 0,
                                            static_cast<std::int64_t>(count) - 1);
        };
        const std::vector<std::uint32_t>& nodes =
            m_layers->rows[moved(row, Qt::Key_Up, Qt::Key_Down, m_layers->rows.size())];
        const std::uint32_t node =
            m_selected && !nodes.empty() ? nodes[moved(column, Qt::Key_Left, Qt::Key_Right, nodes.size())] : 0;
        select(node);
        emit chosen(node);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

bool GraphView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<std::uint32_t> node = nodeAt(help->pos());
    QToolTip::showText(help->globalPos(), node ? plainTooltip(m_boxes(*node).tooltip) : QString(), this);
    return true;
}

} // namespace heddle::widgets
