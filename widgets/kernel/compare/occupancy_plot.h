#pragma once

#include "engine/kernel/version/side_by_side.h"

#include <QWidget>

class QCustomPlot;

namespace heddle::widgets {

/// Waves per SIMD against vector registers and against LDS, with a curve and a point for each version.
class OccupancyPlot : public QWidget {
    Q_OBJECT

public:
    explicit OccupancyPlot(QWidget* parent = nullptr);

    void showView(const SideBySide& view);

private:
    QCustomPlot* m_plot;
};

} // namespace heddle::widgets
