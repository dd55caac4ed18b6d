#pragma once

#include <QString>

class QCPAxis;
class QCustomPlot;

namespace heddle::widgets {

/// In the colours of the present theme.
void styleAxis(QCPAxis& axis, const QString& label);
void stylePlot(QCustomPlot& plot);

} // namespace heddle::widgets
