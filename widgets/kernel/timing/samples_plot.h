#pragma once

#include "engine/run/job/timing.h"

#include <QWidget>

class QCustomPlot;

namespace heddle::widgets {

/// Every timed sample of each version as a dot, over a box from the first to the third quartile.
class SamplesPlot : public QWidget {
    Q_OBJECT

public:
    explicit SamplesPlot(QWidget* parent = nullptr);

    /// `baseline` may be null.
    void showTimes(const Timing& current, const Timing* baseline);

private:
    QCustomPlot* m_plot;
};

} // namespace heddle::widgets
