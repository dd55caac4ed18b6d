#pragma once

#include <QSharedPointer>
#include <QString>

class QCPAxis;
class QCPAxisTicker;
class QCustomPlot;

namespace heddle::widgets {

/// A plot with a menu that saves its picture.
QCustomPlot* newPlot();
/// In a later turn of the event loop, once, however often it is asked for. The plot is one of newPlot's.
void replotSoon(QCustomPlot& plot);

/// Labels an axis, and gives it the colours of the present theme.
void styleAxis(QCPAxis& axis, const QString& label);
void stylePlot(QCustomPlot& plot);

QSharedPointer<QCPAxisTicker> wholeNumberTicker();
/// At powers of two, with their units.
QSharedPointer<QCPAxisTicker> byteTicker();

} // namespace heddle::widgets
