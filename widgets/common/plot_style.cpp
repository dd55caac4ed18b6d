#include "widgets/common/plot_style.h"

#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace heddle::widgets {

void styleAxis(QCPAxis& axis, const QString& label) {
    const QPen line(inkOf(Tone::Muted));
    axis.setLabel(label);
    axis.setBasePen(line);
    axis.setTickPen(line);
    axis.setSubTicks(false);
    axis.setLabelColor(inkOf(Tone::Plain));
    axis.setTickLabelColor(inkOf(Tone::Plain));
    axis.grid()->setPen(QPen(washOf(Tone::Muted)));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

void stylePlot(QCustomPlot& plot) {
    plot.setBackground(QApplication::palette().base());
    plot.legend->setBrush(Qt::NoBrush);
    plot.legend->setBorderPen(Qt::NoPen);
    plot.legend->setTextColor(inkOf(Tone::Plain));
}

} // namespace heddle::widgets
