#pragma once

#include "engine/run/job/run_result.h"

#include <QWidget>

class QCustomPlot;

namespace heddle::widgets {

/// A launch under the roof that its device was measured to have. One that does no floating-point arithmetic has no
/// place there, and is shown as a bar against the device's bandwidth.
class RooflinePlot : public QWidget {
    Q_OBJECT

public:
    explicit RooflinePlot(QWidget* parent = nullptr);

    void showThroughput(const Roof& roof, const Throughput& current, const std::optional<Throughput>& baseline);

private:
    void showRoofline(const Roof& roof, const RooflinePoint& current, const std::optional<RooflinePoint>& baseline);
    void showBandwidth(const Roof& roof, const Throughput& current, const std::optional<Throughput>& baseline);

    QCustomPlot* m_plot;
};

} // namespace heddle::widgets
