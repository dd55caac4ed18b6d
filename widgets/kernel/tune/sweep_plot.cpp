#include "widgets/kernel/tune/sweep_plot.h"

#include "engine/base/strings.h"
#include "widgets/common/layouts.h"
#include "widgets/common/plot_style.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace heddle::widgets {
namespace {

constexpr std::array figuresAcross{Metric::VectorRegisters, Metric::OccupancyPercent, Metric::LocalBytes};

bool plotsPredictions(const Sweep& sweep) {
    return sweep.basis != SweepBasis::Timing && sweep.hasPredictions();
}

} // namespace

SweepPlot::SweepPlot(QWidget* parent) : QWidget(parent), m_across(new QComboBox), m_plot(newPlot()) {
    setObjectName("sweepPlot");
    setAccessibleName(tr("Candidates"));
    setMinimumHeight(9 * fontMetrics().height());
    m_across->setAccessibleName(tr("What the horizontal axis shows"));
    m_across->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_plot->setToolTip(
        tr("Click a candidate, and Ctrl+click another to compare the two. The ring marks the baseline."));
    vbox({{m_plot, 1}, {m_across, 0, Qt::AlignHCenter}}, this, noGaps);
    connect(m_across, &QComboBox::activated, this, &SweepPlot::draw);
    connect(m_plot, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        int nearest = fontMetrics().height();
        std::optional<std::size_t> found;
        for (const std::size_t index : m_sweep ? m_sweep->ranking() : std::vector<std::size_t>()) {
            if (const auto place = placeOf(index); place && (*place - event->pos()).manhattanLength() < nearest) {
                nearest = (*place - event->pos()).manhattanLength();
                found = index;
            }
        }
        if (found)
            emit candidateClicked(*found, event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
    });
}

std::optional<QPointF> SweepPlot::coordinatesOf(const Candidate& candidate) const {
    const auto real = [](const Figure& figure) {
        return figure ? std::optional(static_cast<double>(*figure)) : std::nullopt;
    };
    const auto choice = static_cast<std::size_t>(m_across->currentIndex());
    const std::optional<double> x = choice < figuresAcross.size()
                                        ? real(candidate.metrics[figuresAcross.at(choice)])
                                        : parseNumber<double>(candidate.values.at(choice - figuresAcross.size()).text);
    const bool predicted = plotsPredictions(*m_sweep);
    const std::optional<double> time = predicted ? candidate.predictedNs : candidate.timeNs;
    const std::array heights{time ? std::optional(*time / 1000) : std::nullopt, real(candidate.memoryWork()),
                             real(candidate.metrics[Metric::OccupancyPercent])};
    const std::optional<double>& y =
        heights.at(static_cast<std::size_t>(predicted ? SweepBasis::Timing : m_sweep->basis));
    return candidate.works() && x && y ? std::optional(QPointF(*x, *y)) : std::nullopt;
}

std::optional<QPoint> SweepPlot::placeOf(std::size_t candidate) const {
    const std::optional<QPointF> at = coordinatesOf(m_sweep->candidates.at(candidate));
    return at ? std::optional(
                    QPointF(m_plot->xAxis->coordToPixel(at->x()), m_plot->yAxis->coordToPixel(at->y())).toPoint())
              : std::nullopt;
}

void SweepPlot::showSweep(std::shared_ptr<const Sweep> sweep, std::vector<std::size_t> selected) {
    m_sweep = std::move(sweep);
    m_selected = std::move(selected);
    QStringList choices{tr("Vector registers"), tr("Occupancy %"), tr("LDS bytes")};
    const Candidate& baseline = m_sweep->candidates.front();
    for (const NamedText& value : baseline.values)
        choices << toQt(value.name);
    if (m_across->count() != choices.size() || m_across->itemText(m_across->count() - 1) != choices.back()) {
        m_across->clear();
        m_across->addItems(choices);
        m_across->setCurrentIndex(baseline.metrics[Metric::VectorRegisters] ? 0 : m_across->count() - 1);
    }
    draw();
}

void SweepPlot::draw() {
    m_plot->clearGraphs();
    stylePlot(*m_plot);
    const std::array heights{tr("Time, µs"), tr("Passes + sectors"), tr("Occupancy %")};
    styleAxis(*m_plot->xAxis, {});
    styleAxis(*m_plot->yAxis, plotsPredictions(*m_sweep) ? tr("Predicted time, µs")
                                                         : heights.at(static_cast<std::size_t>(m_sweep->basis)));
    const auto addMarks = [&](QCPScatterStyle::ScatterShape shape, Tone tone, double size,
                              const std::function<bool(std::size_t)>& wanted) {
        QCPGraph* marks = m_plot->addGraph();
        marks->setLineStyle(QCPGraph::lsNone);
        marks->setAdaptiveSampling(false);
        marks->setScatterStyle(QCPScatterStyle(shape, inkOf(tone), size));
        for (std::size_t i = 0; i < m_sweep->candidates.size(); ++i)
            if (const auto at = coordinatesOf(m_sweep->candidates[i]); at && wanted(i))
                marks->addData(at->x(), at->y());
    };
    addMarks(QCPScatterStyle::ssDisc, Tone::Muted, 6, [](std::size_t) { return true; });
    addMarks(QCPScatterStyle::ssDisc, Tone::Better, 9, [&](std::size_t i) { return m_sweep->isMarked(i); });
    addMarks(QCPScatterStyle::ssCircle, Tone::Caution, 13, [](std::size_t i) { return i == 0; });
    addMarks(QCPScatterStyle::ssSquare, Tone::Accent, 16,
             [&](std::size_t i) { return std::ranges::count(m_selected, i) > 0; });
    m_plot->rescaleAxes();
    m_plot->xAxis->scaleRange(1.15);
    m_plot->yAxis->setRange(0, m_plot->yAxis->range().upper * 1.15);
    m_plot->yAxis->setNumberPrecision(12);
    m_plot->yAxis->ticker()->setTickCount(3);
    m_plot->replot();
}

} // namespace heddle::widgets
