#include "widgets/kernel/compare/occupancy_plot.h"

#include "widgets/common/layouts.h"
#include "widgets/common/plot_style.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace heddle::widgets {
namespace {

constexpr double bytesPerKiB = 1024;

struct Series {
    const std::vector<OccupancyStep>& steps;
    std::uint32_t amount;
    std::uint32_t waves;
    double unit;
};

QCPGraph* addSeries(QCustomPlot& plot, QCPAxisRect& panel, const Series& series, bool isBaseline) {
    const QColor colour = inkOf(isBaseline ? Tone::Caution : Tone::Accent);
    QCPAxis* across = panel.axis(QCPAxis::atBottom);
    QCPGraph* curve = plot.addGraph(across, panel.axis(QCPAxis::atLeft));
    curve->setLineStyle(QCPGraph::lsStepLeft);
    curve->setPen(QPen(colour, isBaseline ? 3 : 1.6, isBaseline ? Qt::DotLine : Qt::SolidLine));
    for (const OccupancyStep& step : series.steps)
        curve->addData(step.amount / series.unit, step.waves);
    const double end = std::max(series.steps.back().amount, series.amount) / series.unit;
    across->setRange(-0.04 * end, std::max(across->range().upper, 1.02 * end));

    QCPGraph* point = plot.addGraph(across, panel.axis(QCPAxis::atLeft));
    point->setPen(curve->pen());
    point->setScatterStyle(isBaseline ? QCPScatterStyle(QCPScatterStyle::ssDiamond, QPen(colour, 2), Qt::NoBrush, 15)
                                      : QCPScatterStyle(QCPScatterStyle::ssDisc, colour, 9));
    point->addData(series.amount / series.unit, series.waves);
    return point;
}

} // namespace

OccupancyPlot::OccupancyPlot(QWidget* parent) : QWidget(parent), m_plot(newPlot()) {
    setAccessibleName(tr("Occupancy plot"));
    setMinimumHeight(11 * fontMetrics().height());
    vbox({m_plot}, this, noMargin);

    m_plot->setObjectName("occupancyPlot");
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->plotLayout()->addElement(0, 1, new QCPAxisRect(m_plot));
    for (const QCPAxisRect* panel : m_plot->axisRects()) {
        for (QCPAxis* axis : panel->axes()) {
            axis->setLayer("axes");
            axis->grid()->setLayer("grid");
        }
        const auto powersOfTwo = QSharedPointer<QCPAxisTickerFixed>::create();
        powersOfTwo->setTickStep(2);
        powersOfTwo->setScaleStrategy(QCPAxisTickerFixed::ssPowers);
        panel->axis(QCPAxis::atBottom)->setTicker(powersOfTwo);
        panel->axis(QCPAxis::atLeft)->setTicker(powersOfTwo);
    }
    m_plot->legend->setVisible(true);
}

void OccupancyPlot::showView(const SideBySide& view) {
    m_plot->clearGraphs();
    stylePlot(*m_plot);
    const QStringList labels{tr("Vector registers"), tr("LDS for each block, KiB")};
    for (int i = 0; i < labels.size(); ++i) {
        styleAxis(*m_plot->axisRect(i)->axis(QCPAxis::atBottom), labels[i]);
        styleAxis(*m_plot->axisRect(i)->axis(QCPAxis::atLeft), i == 0 ? tr("Waves per SIMD") : QString());
        m_plot->axisRect(i)->axis(QCPAxis::atBottom)->setRange(0, 1);
    }

    std::uint32_t mostWaves = 0;
    const auto addVersion = [&](const OccupancyCurves& curves, const std::optional<Entry>& entry, bool isBaseline) {
        if (!entry || !entry->residency || curves.byRegisters.empty())
            return;
        const Residency& residency = *entry->residency;
        const std::uint32_t waves = residency.occupancy.wavesPerSimd;
        mostWaves = std::max(mostWaves, residency.occupancy.maxWavesPerSimd);
        QCPGraph* point = addSeries(*m_plot, *m_plot->axisRect(0),
                                    {curves.byRegisters, residency.inputs.vectorRegisters, waves, 1}, isBaseline);
        addSeries(*m_plot, *m_plot->axisRect(1), {curves.byLds, residency.inputs.ldsBytes, waves, bytesPerKiB},
                  isBaseline);
        point->setName(isBaseline ? tr("baseline") : tr("current"));
        point->addToLegend();
    };
    if (view.baseline)
        addVersion(view.baseline->curves, view.selected.before, true);
    addVersion(view.current.curves, view.selected.after, false);
    for (const QCPAxisRect* panel : m_plot->axisRects())
        panel->axis(QCPAxis::atLeft)->setRange(0, 1.12 * mostWaves);
    m_plot->setVisible(mostWaves > 0);
    replotSoon(*m_plot);
}

} // namespace heddle::widgets
