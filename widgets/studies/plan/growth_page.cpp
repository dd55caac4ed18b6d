#include "widgets/studies/plan/growth_page.h"

#include "widgets/common/layouts.h"
#include "widgets/common/plot_style.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace heddle::widgets {

GrowthPage::GrowthPage(const std::vector<std::string>& symbols, QWidget* parent)
    : QWidget(parent), m_symbol(new QComboBox), m_verdict(plainLabel()), m_take(new QPushButton(tr("Use that value"))),
      m_plot(newPlot()) {
    m_symbol->setAccessibleName(tr("The dimension to vary"));
    m_symbol->addItems(toQt(symbols));
    m_verdict->setObjectName("largestValue");
    QBoxLayout* row = hbox({m_symbol, {m_verdict, 1}, m_take});
    vbox({row, {m_plot, 1}}, this);
    m_take->hide();
    m_plot->setAccessibleName(tr("Memory as the dimension grows"));
    m_plot->xAxis->setTicker(wholeNumberTicker());
    m_plot->yAxis->setTicker(byteTicker());
    m_plot->legend->setVisible(true);
    m_plot->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignBottom | Qt::AlignRight);
    connect(m_symbol, &QComboBox::activated, this, &GrowthPage::symbolChosen);
    connect(m_take, &QPushButton::clicked, this, [this] { emit valueWanted(m_largest); });
}

std::string GrowthPage::symbol() const {
    return m_symbol->currentText().toStdString();
}

void GrowthPage::setSymbol(const QString& symbol) {
    m_symbol->setCurrentText(symbol);
}

void GrowthPage::showGrowth(const plan::Growth& growth) {
    m_plot->clearGraphs();
    stylePlot(*m_plot);
    styleAxis(*m_plot->xAxis, m_symbol->currentText());
    styleAxis(*m_plot->yAxis, tr("Memory"));
    const auto addLine = [&](const QString& name, const QPen& pen) {
        QCPGraph* line = m_plot->addGraph();
        line->setName(name);
        line->setPen(pen);
        return line;
    };
    QCPGraph* total = addLine(tr("In all"), QPen(inkOf(Tone::Accent), 2));
    QCPGraph* arena = addLine(tr("Arena"), QPen(inkOf(Tone::Muted), 1, Qt::DotLine));
    for (const plan::GrowthPoint& point : growth.points) {
        arena->addData(static_cast<double>(point.value), static_cast<double>(point.arenaBytes));
        total->addData(static_cast<double>(point.value), static_cast<double>(point.totalBytes));
    }
    QCPGraph* now = addLine(tr("Now"), Qt::NoPen);
    now->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, inkOf(Tone::Accent), 10));
    if (growth.now)
        now->addData(static_cast<double>(growth.now->value), static_cast<double>(growth.now->totalBytes));
    m_plot->rescaleAxes();
    m_plot->xAxis->setRangeLower(0);
    m_plot->yAxis->setRange(0, m_plot->yAxis->range().upper * 1.08);
    m_verdict->setText(growth.now ? tr("Give a budget to find the largest value that fits.")
                                  : tr("The size of the arena is unknown for every value of this dimension."));
    m_take->setVisible(growth.largest && growth.largest->value);
    if (const auto& largest = growth.largest) {
        const auto budget = static_cast<double>(largest->budget);
        addLine(tr("Budget"), QPen(inkOf(Tone::Worse), 1, Qt::DashLine))
            ->addData({0, m_plot->xAxis->range().upper}, {budget, budget});
        m_largest = largest->value.value_or(0);
        const std::array endings{QString(), tr(" The model allows no larger value."),
                                 tr(" No larger value was tried.")};
        m_verdict->setText(
            largest->value
                ? tr("The largest value that fits in %1 is %2.").arg(bytesText(largest->budget)).arg(m_largest) +
                      endings.at(static_cast<std::size_t>(largest->limit))
                : tr("No value fits in %1.").arg(bytesText(largest->budget)));
    }
    replotSoon(*m_plot);
}

} // namespace heddle::widgets
