#pragma once

#include "engine/kernel/version/side_by_side.h"

#include <QScrollArea>

class QLabel;

namespace heddle::widgets {

class LaunchFields;
class OccupancyPlot;
class Table;

/// The selected kernel's figures, what limits its occupancy, and the plot.
class ResourcesPage : public QScrollArea {
    Q_OBJECT

public:
    explicit ResourcesPage(QWidget* parent = nullptr);

    void showView(const SideBySide& view, bool allowsBetter);

signals:
    void launchAssumed(const heddle::LaunchShape& launch);

private:
    void showFigures(const SideBySide& view, bool allowsBetter);
    static QString describe(const Residency& residency, bool ofBinary);

    Table* m_figures;
    LaunchFields* m_launch;
    QLabel* m_explanation;
    OccupancyPlot* m_plot;
};

} // namespace heddle::widgets
