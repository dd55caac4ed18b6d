#include "widgets/kernel/timing/roofline_plot.h"

#include "widgets/common/layouts.h"
#include "widgets/common/plot_style.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace heddle::widgets {
namespace {

constexpr double giga = 1e9;
constexpr double tera = 1e12;

void addLabel(QCustomPlot& plot, const QString& text, double x, double y, Qt::Alignment alignment, Tone tone) {
    auto* label = new QCPItemText(&plot);
    label->setText(text);
    label->setFont(QApplication::font());
    label->setColor(inkOf(tone));
    label->setPadding({7, 1, 7, 1});
    label->setPositionAlignment(alignment);
    label->position->setCoords(x, y);
}

void setScale(QCPAxis& axis, bool logarithmic, double low, double high) {
    axis.setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setTicker(logarithmic ? QSharedPointer<QCPAxisTicker>(QSharedPointer<QCPAxisTickerLog>::create())
                               : QSharedPointer<QCPAxisTicker>::create());
    axis.setRange(low, high);
}

} // namespace

RooflinePlot::RooflinePlot(QWidget* parent) : QWidget(parent), m_plot(newPlot()) {
    setAccessibleName(tr("Roofline"));
    setMinimumHeight(9 * fontMetrics().height());
    vbox({m_plot}, this, noMargin);
    m_plot->setObjectName("rooflinePlot");
}

void RooflinePlot::showThroughput(const Roof& roof, const Throughput& current,
                                  const std::optional<Throughput>& baseline) {
    m_plot->clearPlottables();
    m_plot->clearItems();
    stylePlot(*m_plot);
    if (current.point && !roof.operationsPerSecond.empty())
        showRoofline(roof, *current.point, baseline ? baseline->point : std::nullopt);
    else
        showBandwidth(roof, current, baseline);
    replotSoon(*m_plot);
}

void RooflinePlot::showRoofline(const Roof& roof, const RooflinePoint& current,
                                const std::optional<RooflinePoint>& baseline) {
    styleAxis(*m_plot->xAxis, tr("Operations for each byte touched"));
    styleAxis(*m_plot->yAxis, tr("TFLOP/s"));
    // A type with no peak of its own, such as that of a matrix instruction, is shown under that of f32.
    auto peak = roof.operationsPerSecond.find(roof.operationsPerSecond.contains(current.type) ? current.type : "f32");
    if (peak == roof.operationsPerSecond.end())
        peak = roof.operationsPerSecond.begin();
    const RooflinePoint& other = baseline ? *baseline : current;
    const double ridge = peak->second / roof.bytesPerSecond;
    const double left = std::min({current.intensity, other.intensity, ridge / 10}) / 4;
    const double right = std::max({current.intensity, other.intensity, ridge}) * 20;
    QCPGraph* line = m_plot->addGraph();
    line->setPen(QPen(inkOf(Tone::Muted), 2));
    line->setData({left, ridge, right}, {left * roof.bytesPerSecond / tera, peak->second / tera, peak->second / tera});
    addLabel(*m_plot, tr("%1 peak, %2").arg(toQt(peak->first), QLocale().toString(peak->second / tera, 'g', 3)), right,
             peak->second / tera, Qt::AlignRight | Qt::AlignBottom, Tone::Muted);
    addLabel(*m_plot, tr("copy, %1 GB/s").arg(QLocale().toString(roof.bytesPerSecond / giga, 'f', 0)), ridge / 2,
             peak->second / 2 / tera, Qt::AlignRight | Qt::AlignBottom, Tone::Muted);

    const auto addPoint = [&](const RooflinePoint& point, const QString& name, const QCPScatterStyle& style, Tone tone,
                              bool above) {
        QCPGraph* dot = m_plot->addGraph();
        dot->setScatterStyle(style);
        dot->addData(point.intensity, point.operationsPerSecond / tera);
        addLabel(*m_plot, name, point.intensity, point.operationsPerSecond / tera,
                 Qt::AlignLeft | (above ? Qt::AlignBottom : Qt::AlignTop), tone);
    };
    const bool ahead = current.operationsPerSecond > other.operationsPerSecond;
    if (baseline)
        addPoint(other, tr("baseline"), {QCPScatterStyle::ssDiamond, QPen(inkOf(Tone::Caution), 2), Qt::NoBrush, 13},
                 Tone::Caution, !ahead);
    addPoint(current, tr("current"), {QCPScatterStyle::ssDisc, inkOf(Tone::Accent), 9}, Tone::Accent, ahead);
    setScale(*m_plot->xAxis, true, left, right);
    setScale(*m_plot->yAxis, true,
             std::min({left * roof.bytesPerSecond, current.operationsPerSecond / 4, other.operationsPerSecond / 4}) /
                 tera,
             std::max({peak->second, current.operationsPerSecond, other.operationsPerSecond}) * 4 / tera);
}

void RooflinePlot::showBandwidth(const Roof& roof, const Throughput& current,
                                 const std::optional<Throughput>& baseline) {
    styleAxis(*m_plot->xAxis, tr("GB/s touched (with no arithmetic, the roof is the bandwidth)"));
    styleAxis(*m_plot->yAxis, {});
    const auto rows = QSharedPointer<QCPAxisTickerText>::create();
    double most = 0;
    const auto addBar = [&](const QString& name, double bytesPerSecond, Tone tone) {
        const auto row = static_cast<double>(rows->ticks().size());
        auto* bar = new QCPBars(m_plot->yAxis, m_plot->xAxis);
        bar->setPen(QPen(inkOf(tone)));
        bar->setBrush(washOf(tone));
        bar->addData(row, bytesPerSecond / giga);
        rows->addTick(row, name);
        addLabel(*m_plot, QLocale().toString(bytesPerSecond / giga, 'f', 0), bytesPerSecond / giga, row,
                 Qt::AlignLeft | Qt::AlignVCenter, tone);
        most = std::max(most, bytesPerSecond / giga);
    };
    addBar(tr("current"), current.bytesPerSecond, Tone::Accent);
    if (baseline)
        addBar(tr("baseline"), baseline->bytesPerSecond, Tone::Caution);
    addBar(tr("a copy"), roof.bytesPerSecond, Tone::Muted);
    setScale(*m_plot->xAxis, false, 0, 1.15 * most);
    setScale(*m_plot->yAxis, false, -0.6, static_cast<double>(rows->ticks().size()) - 0.4);
    m_plot->yAxis->setTicker(rows);
}

} // namespace heddle::widgets
