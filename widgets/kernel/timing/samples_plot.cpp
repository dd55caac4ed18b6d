#include "widgets/kernel/timing/samples_plot.h"

#include "widgets/common/layouts.h"
#include "widgets/common/plot_style.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace heddle::widgets {
namespace {

void addSamples(QCustomPlot& plot, const Timing& timing, double row, double unit, Tone tone) {
    constexpr double halfHeight = 0.36;
    auto* box = new QCPItemRect(&plot);
    box->topLeft->setCoords(timing.quantile(0.25) / unit, row + halfHeight);
    box->bottomRight->setCoords(timing.quantile(0.75) / unit, row - halfHeight);
    box->setPen(QPen(inkOf(tone)));
    box->setBrush(washOf(tone));
    auto* median = new QCPItemLine(&plot);
    median->start->setCoords(timing.median() / unit, row - halfHeight);
    median->end->setCoords(timing.median() / unit, row + halfHeight);
    median->setPen(QPen(inkOf(tone), 2));

    QCPGraph* dots = plot.addGraph();
    dots->setLineStyle(QCPGraph::lsNone);
    dots->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, inkOf(tone), 4));
    // From the top down in the order taken, which keeps equal times apart and shows a drift.
    const auto count = static_cast<double>(timing.samplesNs.size());
    for (std::size_t i = 0; i < timing.samplesNs.size(); ++i)
        dots->addData(timing.samplesNs[i] / unit, row + (0.6 * (0.5 - ((static_cast<double>(i) + 0.5) / count))));
}

} // namespace

SamplesPlot::SamplesPlot(QWidget* parent) : QWidget(parent), m_plot(newPlot()) {
    setAccessibleName(tr("Distribution of times"));
    setMinimumHeight(7 * fontMetrics().height());
    vbox({m_plot}, this, noMargin);
    m_plot->setObjectName("samplesPlot");
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->axisRect()->setRangeDrag(Qt::Horizontal);
    m_plot->axisRect()->setRangeZoom(Qt::Horizontal);
}

void SamplesPlot::showTimes(const Timing& current, const Timing* baseline) {
    m_plot->clearGraphs();
    m_plot->clearItems();
    const bool milliseconds = current.median() >= 1e6;
    const double unit = milliseconds ? 1e6 : 1e3;
    stylePlot(*m_plot);
    styleAxis(*m_plot->xAxis, milliseconds ? tr("Time of each sample, ms") : tr("Time of each sample, µs"));
    styleAxis(*m_plot->yAxis, {});
    const auto rows = QSharedPointer<QCPAxisTickerText>::create();
    rows->addTick(0, tr("current"));
    addSamples(*m_plot, current, 0, unit, Tone::Accent);
    if (baseline != nullptr) {
        rows->addTick(1, tr("baseline"));
        addSamples(*m_plot, *baseline, 1, unit, Tone::Caution);
    }
    m_plot->yAxis->setTicker(rows);
    m_plot->yAxis->setRange(-0.5, baseline != nullptr ? 1.5 : 0.5);
    const Timing& other = baseline != nullptr ? *baseline : current;
    const double low = std::min(current.quantile(0), other.quantile(0)) / unit;
    const double high = std::max(current.quantile(1), other.quantile(1)) / unit;
    const double margin = std::max(0.06 * (high - low), 0.005 * high);
    m_plot->xAxis->setRange(low - margin, high + margin);
    replotSoon(*m_plot);
}

} // namespace heddle::widgets
