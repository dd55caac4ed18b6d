#include "widgets/studies/matrix/pattern_plot.h"

#include "widgets/common/layouts.h"
#include "widgets/common/plot_style.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace heddle::widgets {
namespace {

using sparse::Index;
using Range = sparse::Pattern::Range;

/// An index stands at the middle of its cell.
QCPRange axisRangeOf(Index count) {
    return {-0.5, std::max(count, 1U) - 0.5};
}

Range shownOn(const QCPAxis& axis, int pixels) {
    return {static_cast<Index>(std::max(axis.range().lower + 0.5, 0.0)),
            static_cast<Index>(std::ceil(axis.range().upper + 0.5)), static_cast<Index>(std::max(pixels / 2, 1))};
}

} // namespace

PatternPlot::PatternPlot(QWidget* parent)
    : QWidget(parent), m_plot(newPlot()), m_map(new QCPColorMap(m_plot->xAxis, m_plot->yAxis)), m_lengths(newPlot()),
      m_pause(new QTimer(this)) {
    vbox({{m_plot, 5}, {m_lengths, 2}}, this, noMargin);
    m_plot->setObjectName("pattern");
    m_plot->setAccessibleName(tr("Pattern of the entries"));
    m_plot->setToolTip(
        tr("Zoom with the wheel, + or −. Pan by dragging or with the arrow keys. Home shows everything."));
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->yAxis->setRangeReversed(true);
    m_lengths->setAccessibleName(tr("Lengths of the rows"));
    m_map->setInterpolate(false);
    m_plot->addAction(tr("Show &all"), this, &PatternPlot::showAll);
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, &PatternPlot::showAll);
    m_pause->setSingleShot(true);
    m_pause->setInterval(40);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setTicker(wholeNumberTicker());
        axis->ticker()->setTickCount(4);
        axis->grid()->setVisible(false);
        connect(axis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, &PatternPlot::keepInside);
    }
    connect(m_pause, &QTimer::timeout, this, [this] {
        emit detailWanted(shownOn(*m_plot->yAxis, m_plot->height()), shownOn(*m_plot->xAxis, m_plot->width()));
    });
}

void PatternPlot::keepInside() {
    for (const auto& [axis, count] : {std::pair(m_plot->xAxis, m_header.columns), {m_plot->yAxis, m_header.rows}}) {
        const QSignalBlocker quiet(axis);
        const QCPRange whole = axisRangeOf(count);
        axis->setRange(QCPRange(axis->range().lower, std::max(axis->range().upper, axis->range().lower + 4))
                           .bounded(whole.lower, whole.upper));
    }
    m_pause->start();
}

void PatternPlot::showAll() {
    m_plot->xAxis->setRange(axisRangeOf(m_header.columns));
    m_plot->yAxis->setRange(axisRangeOf(m_header.rows));
    m_pause->start();
}

void PatternPlot::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Home) {
        showAll();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis})
            axis->scaleRange(key == Qt::Key_Minus ? 2 : 0.5);
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        QCPAxis* axis = key == Qt::Key_Left || key == Qt::Key_Right ? m_plot->xAxis : m_plot->yAxis;
        axis->moveRange(axis->range().size() / (key <= Qt::Key_Up ? -4 : 4));
    } else {
        QWidget::keyPressEvent(event);
    }
    replotSoon(*m_plot);
}

void PatternPlot::showPattern(const sparse::Pattern& pattern) {
    // The map places cells by their middles, and needs two each way to know their size.
    const auto cellsOf = [](const Range& range) { return static_cast<int>(std::max(range.cells, 2U)); };
    const auto middlesOf = [&](const Range& range) {
        const double half = 0.5 * (range.end - range.first) / cellsOf(range);
        return QCPRange(range.first - 0.5 + half, range.end - 0.5 - half);
    };
    m_map->setVisible(!pattern.counts.empty());
    m_map->data()->setSize(cellsOf(pattern.columns), cellsOf(pattern.rows));
    m_map->data()->setRange(middlesOf(pattern.columns), middlesOf(pattern.rows));
    const double most = pattern.counts.empty() ? 1 : std::ranges::max(pattern.counts);
    for (int row = 0; row < cellsOf(pattern.rows) && !pattern.counts.empty(); ++row) {
        for (int column = 0; column < cellsOf(pattern.columns); ++column) {
            const Index count =
                pattern.counts[(row % pattern.rows.cells * pattern.columns.cells) + (column % pattern.columns.cells)];
            m_map->data()->setCell(column, row, count == 0 ? 0 : 0.45 + (0.55 * std::sqrt(count / most)));
        }
    }
    QCPColorGradient gradient;
    gradient.setColorStops({{0, washOf(Tone::Plain)}, {1, inkOf(Tone::Accent)}});
    m_map->setGradient(gradient);
    m_map->setDataRange({0, 1});
    replotSoon(*m_plot);
}

void PatternPlot::showStructure(const sparse::Structure& structure) {
    m_header = structure.header;
    stylePlot(*m_plot);
    styleAxis(*m_plot->xAxis, tr("Column"));
    styleAxis(*m_plot->yAxis, tr("Row"));
    showAll();
    showPattern(structure.pattern);

    m_lengths->clearPlottables();
    m_lengths->clearItems();
    stylePlot(*m_lengths);
    styleAxis(*m_lengths->xAxis, tr("Entries in a row (at least)"));
    styleAxis(*m_lengths->yAxis, tr("Rows"));
    auto* bars = new QCPBars(m_lengths->xAxis, m_lengths->yAxis);
    bars->setPen(Qt::NoPen);
    bars->setBrush(inkOf(Tone::Accent));
    const auto labels = QSharedPointer<QCPAxisTickerText>::create();
    const auto bins = structure.histogram();
    for (int bin = 0; bin < std::ssize(bins); ++bin) {
        bars->addData(bin, static_cast<double>(bins[bin].second));
        if (bins.size() < 12 || bin % 2 == 1)
            labels->addTick(bin, toQt(bins[bin].first).section(u'–', 0, 0));
    }
    // A single long row matters, so the scale is one on which it shows.
    m_lengths->yAxis->setScaleType(QCPAxis::stLogarithmic);
    const auto powers = QSharedPointer<QCPAxisTickerLog>::create();
    powers->setTickCount(3);
    m_lengths->yAxis->setTicker(powers);
    bars->setBaseValue(0.3);
    m_lengths->xAxis->setTicker(labels);
    m_lengths->xAxis->setRange(-0.6, static_cast<double>(bins.size()) - 0.4);
    m_lengths->yAxis->setRange(0.3, 2.0 * std::max(m_header.rows, 1U));
    replotSoon(*m_lengths);
}

} // namespace heddle::widgets
