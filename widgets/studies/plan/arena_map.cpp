#include "widgets/studies/plan/arena_map.h"

#include "widgets/common/layouts.h"
#include "widgets/common/plot_style.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace heddle::widgets {

class ArenaMap::Boxes : public QCPLayerable {
public:
    explicit Boxes(ArenaMap& map) : QCPLayerable(map.m_plot, QStringLiteral("main")), m_map(map) {}

protected:
    QRect clipRect() const override { return mParentPlot->axisRect()->rect(); }

    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }

    void draw(QCPPainter* painter) override {
        if (!m_map.m_plan || !m_map.m_plan->arenaBytes)
            return;
        const plan::Plan& plan = *m_map.m_plan;
        constexpr std::array tones{Tone::Accent, Tone::Better, Tone::Special, Tone::Caution};
        std::array<std::pair<QColor, QColor>, tones.size()> colours;
        std::ranges::transform(tones, colours.begin(), [](Tone tone) { return std::pair(inkOf(tone), washOf(tone)); });
        std::set<std::tuple<int, int, int, int>> painted;
        for (const plan::PlannedBuffer& buffer : plan.buffers) {
            const QRectF box = m_map.placeOf(buffer) & clipRect();
            const QRect pixels = box.toAlignedRect();
            // Of many that fall on the same few pixels, one will do.
            if (box.isEmpty() || !painted.emplace(pixels.x(), pixels.y(), pixels.width(), pixels.height()).second)
                continue;
            const plan::Tensor& tensor = plan.tensorOf(buffer);
            std::size_t kind = tensor.name.ends_with(".grad") ? 3 : 0;
            if (tensor.isOutput || tensor.role == plan::Role::Input)
                kind = tensor.isOutput ? 2 : 1;
            painter->setOpacity(m_map.m_sharers.empty() ? 1 : 0.3);
            drawBox(*painter, box, colours.at(kind), tensor.name);
        }
        painter->setOpacity(1);
        for (const std::size_t sharer : m_map.m_sharers)
            drawBox(*painter, m_map.placeOf(plan.buffers.at(sharer)), {inkOf(Tone::Worse), washOf(Tone::Worse)},
                    plan.tensorOf(plan.buffers.at(sharer)).name);
        if (m_map.m_selected) {
            painter->setPen(QPen(inkOf(Tone::Plain), 3));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(m_map.placeOf(plan.buffers.at(*m_map.m_selected)));
        }
    }

private:
    static void drawBox(QCPPainter& painter, const QRectF& box, const std::pair<QColor, QColor>& colours,
                        const std::string& name) {
        painter.setPen(box.width() > 4 && box.height() > 2 ? QPen(colours.first) : Qt::NoPen);
        painter.setBrush(box.width() > 4 && box.height() > 2 ? colours.second : colours.first);
        painter.drawRect(box);
        if (const QFontMetrics metrics = painter.fontMetrics();
            box.height() > metrics.height() && box.width() > 9 * metrics.averageCharWidth())
            painter.drawText(box, Qt::AlignCenter,
                             metrics.elidedText(toQt(name), Qt::ElideMiddle, static_cast<int>(box.width()) - 4));
    }

    ArenaMap& m_map;
};

ArenaMap::ArenaMap(Layout layout, QWidget* parent) : QWidget(parent), m_layout(layout), m_plot(newPlot()) {
    setAccessibleName(tr("Map of the arena"));
    setMinimumHeight(10 * fontMetrics().height());
    vbox({m_plot}, this, noMargin);
    new Boxes(*this);
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->axisRect()->setRangeDrag(Qt::Horizontal);
    m_plot->axisRect()->setRangeZoom(Qt::Horizontal);
    m_plot->xAxis->setTicker(wholeNumberTicker());
    m_plot->yAxis->setTicker(byteTicker());
    m_plot->legend->setVisible(true);
    m_plot->legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    m_plot->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignTop | Qt::AlignLeft);
    m_plot->axisRect()->insetLayout()->setMargins({4, 0, 0, 0});
    connect(m_plot, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        if (const auto buffer = bufferAt(event->pos())) {
            select(buffer);
            emit chosen(*buffer);
        }
    });
}

QRectF ArenaMap::placeOf(const plan::PlannedBuffer& buffer) const {
    const auto low = static_cast<double>(m_layout == Layout::Packed ? buffer.offset.value_or(0)
                                                                    : m_unsharedOffsets.at(buffer.tensor));
    return {
        QPointF(m_plot->xAxis->coordToPixel(static_cast<double>(buffer.first)),
                m_plot->yAxis->coordToPixel(low + static_cast<double>(buffer.size.value_or(0)))),
        QPointF(m_plot->xAxis->coordToPixel(static_cast<double>(buffer.last + 1)), m_plot->yAxis->coordToPixel(low))};
}

std::optional<std::size_t> ArenaMap::bufferAt(const QPoint& point) const {
    for (std::size_t i = 0; m_plan && m_plan->arenaBytes && i < m_plan->buffers.size(); ++i)
        if (placeOf(m_plan->buffers[i]).contains(point))
            return i;
    return std::nullopt;
}

void ArenaMap::showPlan(std::shared_ptr<const plan::Plan> plan, std::uint64_t height) {
    const bool isOther = !m_plan || m_plan->graph != plan->graph;
    m_plan = std::move(plan);
    m_selected = isOther ? std::nullopt : m_selected;
    m_sharers.clear();
    m_unsharedOffsets.resize(m_layout == Layout::Unshared ? m_plan->graph->tensors.size() : 0);
    std::uint64_t unshared = 0;
    for (std::size_t i = 0; m_layout == Layout::Unshared && i < m_plan->buffers.size(); ++i)
        m_unsharedOffsets[m_plan->buffers[i].tensor] =
            std::exchange(unshared, unshared + m_plan->buffers[i].size.value_or(0));
    m_plot->clearGraphs();
    stylePlot(*m_plot);
    styleAxis(*m_plot->xAxis, m_plan->graph->steps.empty() ? tr("Time") : tr("Step"));
    styleAxis(*m_plot->yAxis, tr("Offset"));
    const auto addLine = [&](const QString& name, const QPen& pen) {
        QCPGraph* line = m_plot->addGraph();
        line->setName(name);
        line->setPen(pen);
        line->setLineStyle(QCPGraph::lsStepLeft);
        return line;
    };
    QCPGraph* live =
        addLine(m_plan->arenaBytes ? tr("Live bytes") : tr("Live bytes that are known"), QPen(inkOf(Tone::Plain), 1));
    for (const plan::Level& level : m_plan->live)
        live->addData(static_cast<double>(level.step), static_cast<double>(level.bytes));
    if (isOther)
        m_plot->xAxis->rescale();
    QCPGraph* peak = addLine(tr("Peak: %1 at %2").arg(bytesText(m_plan->peak.bytes)).arg(m_plan->peak.step), Qt::NoPen);
    peak->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, inkOf(Tone::Worse), 9));
    peak->addData(static_cast<double>(m_plan->peak.step) + 0.5, static_cast<double>(m_plan->peak.bytes));
    const auto top = static_cast<double>(
        std::max({height, unshared, m_plan->arenaBytes.value_or(0), m_plan->peak.bytes, std::uint64_t{1}}));
    if (const auto capacity = static_cast<double>(m_plan->capacity.value_or(0));
        capacity > 0 && capacity <= top && !m_plan->live.empty())
        addLine(tr("Budget"), QPen(inkOf(Tone::Worse), 1, Qt::DashLine))
            ->addData({static_cast<double>(m_plan->live.front().step), static_cast<double>(m_plan->live.back().step)},
                      {capacity, capacity});
    m_plot->yAxis->setRange(0, top * 1.16);
    replotSoon(*m_plot);
}

void ArenaMap::select(std::optional<std::size_t> buffer, std::vector<std::size_t> sharers) {
    m_sharers = std::move(sharers);
    m_selected = buffer;
    replotSoon(*m_plot);
}

bool ArenaMap::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text = tr("Inputs are green, outputs purple and gradients amber. Scroll to zoom, and drag to move.");
    if (const auto index = bufferAt(help->pos())) {
        const plan::PlannedBuffer& buffer = m_plan->buffers[*index];
        text = tr("%1\n%2 at offset %3, from %4 to %5")
                   .arg(toQt(m_plan->tensorOf(buffer).name), bytesText(buffer.size), figureText(buffer.offset),
                        QString::number(buffer.first), QString::number(buffer.last));
    }
    QToolTip::showText(help->globalPos(), plainTooltip(text), this);
    return true;
}

} // namespace heddle::widgets
