#include "widgets/kernel/code/flow_graph.h"

#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace heddle::widgets {
namespace {

constexpr int mostTracks = 10;
constexpr int deepestShown = 6;
constexpr double laneStep = 9;
constexpr double gap = 12;

void paintArrow(QPainter& painter, const QPolygonF& path) {
    painter.drawPolyline(path);
    const QPointF tip = path.back();
    const QPointF along = QLineF({}, tip - path[path.size() - 2]).unitVector().p2();
    const QPointF across(-along.y(), along.x());
    painter.setBrush(painter.pen().color());
    painter.drawPolygon(QList<QPointF>({tip, tip - (5 * along) + (2.5 * across), tip - (5 * along) - (2.5 * across)}));
}

} // namespace

FlowGraph::FlowGraph(QWidget* parent) : QAbstractScrollArea(parent), m_view(std::make_shared<const SideBySide>()) {
    setAccessibleName(tr("Control-flow graph"));
    setFocusPolicy(Qt::StrongFocus);
}

const std::vector<CodeBlock>& FlowGraph::blocks() const {
    static const std::vector<CodeBlock> none;
    return m_view->listingAfter() != nullptr ? m_view->listingAfter()->blocks : none;
}

void FlowGraph::showView(std::shared_ptr<const SideBySide> view) {
    m_view = std::move(view);
    m_chosen = -1;
    layOutJumps();
    fitScrollBar();
    viewport()->update();
}

/// Short jumps get the inner tracks, so that nested ones do not cross.
void FlowGraph::layOutJumps() {
    m_jumps.clear();
    for (int from = 0; from < std::ssize(blocks()); ++from)
        for (const std::uint32_t to : blocks()[static_cast<std::size_t>(from)].successors)
            if (std::cmp_not_equal(to, from + 1))
                m_jumps.push_back({from, static_cast<int>(to)});
    std::ranges::sort(m_jumps, {},
                      [](const Jump& jump) { return std::pair(std::abs(jump.to - jump.from), jump.from); });
    std::array<std::array<std::map<int, int>, mostTracks>, 2> taken; // The last block of each stretch, by its first.
    m_tracks = {};
    for (Jump& jump : m_jumps) {
        const std::size_t side = jump.to > jump.from ? 1 : 0;
        const auto [first, last] = std::minmax(jump.from, jump.to);
        for (; jump.track < mostTracks - 1; ++jump.track) {
            std::map<int, int>& stretches = taken.at(side).at(static_cast<std::size_t>(jump.track));
            const auto after = stretches.upper_bound(last);
            if (after == stretches.begin() || std::prev(after)->second < first) {
                stretches.emplace(first, last);
                break;
            }
        }
        m_tracks.at(side) = std::max(m_tracks.at(side), jump.track + 1);
    }
}

int FlowGraph::rowHeight() const {
    return fontMetrics().height() + 6 + static_cast<int>(gap);
}

void FlowGraph::fitScrollBar() {
    verticalScrollBar()->setRange(
        0, std::max(0, (static_cast<int>(blocks().size()) * rowHeight()) - viewport()->height()));
    verticalScrollBar()->setSingleStep(rowHeight());
    verticalScrollBar()->setPageStep(viewport()->height());
}

void FlowGraph::resizeEvent(QResizeEvent* event) {
    QAbstractScrollArea::resizeEvent(event);
    fitScrollBar();
}

QRectF FlowGraph::boxOf(int block) const {
    const double indent =
        laneStep *
        std::min<double>(static_cast<double>(blocks()[static_cast<std::size_t>(block)].loops.size()), deepestShown);
    const double left = (laneStep * (m_tracks[0] + 2)) + indent;
    const double right = viewport()->width() - (laneStep * (m_tracks[1] + 2)) - indent;
    return {left + 0.5, (block * rowHeight()) - verticalScrollBar()->value() + (gap / 2) + 0.5, right - left,
            rowHeight() - gap};
}

QString FlowGraph::describe(int block) const {
    const auto index = static_cast<std::size_t>(block);
    const CodeBlock& own = blocks().at(index);
    const Extract& code = m_view->current.shape.blocks.at(index);
    const std::uint32_t label = m_view->listingAfter()->instructions.at(own.first).label;
    QStringList parts;
    if (block == 0)
        parts << tr("start");
    if (label != 0)
        parts << (!own.loops.empty() && own.loops.front() == index ? tr("loop L%1") : QStringLiteral("L%1")).arg(label);
    parts << (code.instructions == 1 ? tr("1 instruction") : tr("%1 instructions").arg(figureText(code.instructions)));
    if (code.firstLine != 0)
        parts << (code.firstLine == code.lastLine ? tr("line %1").arg(code.firstLine)
                                                  : tr("lines %1–%2").arg(code.firstLine).arg(code.lastLine));
    parts << tr("%1 live").arg(code.mostLive);
    if (own.successors.empty())
        parts << tr("end");
    return parts.join(QStringLiteral(" · "));
}

void FlowGraph::paintBlock(QPainter& painter, int block) const {
    const CodeBlock& own = blocks()[static_cast<std::size_t>(block)];
    const QRectF box = boxOf(block);
    QColor band = inkOf(Tone::Accent);
    band.setAlpha(28);
    for (int depth = 1; depth <= std::min<std::ptrdiff_t>(std::ssize(own.loops), deepestShown); ++depth)
        painter.fillRect(box.adjusted(-laneStep * depth, (-gap / 2) - 0.5, laneStep * depth, (gap / 2) - 0.5), band);
    const bool chosen = block == m_chosen;
    painter.setPen(inkOf(Tone::Muted));
    painter.setBrush(chosen ? palette().highlight() : palette().window());
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(palette().color(chosen ? QPalette::HighlightedText : QPalette::WindowText));
    painter.drawText(box, Qt::AlignCenter,
                     fontMetrics().elidedText(describe(block), Qt::ElideRight, static_cast<int>(box.width()) - 8));
    painter.setPen(inkOf(Tone::Muted));
    if (std::ranges::count(own.successors, static_cast<std::uint32_t>(block + 1)) > 0)
        paintArrow(painter,
                   QList<QPointF>({QPointF{box.center().x(), box.bottom()}, {box.center().x(), box.bottom() + gap}}));
}

void FlowGraph::paintJump(QPainter& painter, const Jump& jump) const {
    const bool ahead = jump.to > jump.from;
    const QRectF from = boxOf(jump.from);
    const QRectF to = boxOf(jump.to);
    const double beyond = viewport()->height() + rowHeight();
    const double start = std::clamp<double>(from.center().y() + 4, -rowHeight(), beyond);
    const double end = std::clamp<double>(to.center().y() - 4, -rowHeight(), beyond);
    if (start == end)
        return;
    const double x = 0.5 + (ahead ? viewport()->width() - (laneStep * (m_tracks[1] - jump.track))
                                  : laneStep * (m_tracks[0] - jump.track));
    const bool lit = jump.from == m_chosen || jump.to == m_chosen;
    painter.setPen(QPen(inkOf(ahead && !lit ? Tone::Muted : Tone::Accent), lit ? 2 : 1));
    paintArrow(painter, QList<QPointF>({{ahead ? from.right() : from.left(), start},
                                        {x, start},
                                        {x, end},
                                        {ahead ? to.right() : to.left(), end}}));
}

void FlowGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const int first = verticalScrollBar()->value() / rowHeight();
    const int end = std::min(static_cast<int>(blocks().size()), first + (viewport()->height() / rowHeight()) + 2);
    for (int block = end - 1; block >= first; --block)
        paintBlock(painter, block);
    for (const Jump& jump : m_jumps)
        paintJump(painter, jump);
}

void FlowGraph::choose(int block) {
    if (block < 0 || block >= std::ssize(blocks()))
        return;
    m_chosen = block;
    QScrollBar& bar = *verticalScrollBar();
    bar.setValue(
        std::min(std::max(bar.value(), ((block + 1) * rowHeight()) - viewport()->height()), block * rowHeight()));
    viewport()->update();
    emit blockChosen(block);
}

void FlowGraph::mousePressEvent(QMouseEvent* event) {
    choose((event->pos().y() + verticalScrollBar()->value()) / rowHeight());
}

void FlowGraph::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    if (m_chosen >= 0)
        emit blockActivated(m_chosen);
}

void FlowGraph::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        choose(m_chosen + (event->key() == Qt::Key_Up ? -1 : 1));
    else if (event->key() == Qt::Key_Return && m_chosen >= 0)
        emit blockActivated(m_chosen);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace heddle::widgets
