#pragma once

#include "engine/report/side_by_side.h"

#include <QScrollArea>

class QLabel;

namespace heddle::widgets {

class OccupancyPlot;
class Table;

/// The selected kernel's figures, what limits its occupancy, and the plot.
class ResourcesPage : public QScrollArea {
    Q_OBJECT

public:
    explicit ResourcesPage(QWidget* parent = nullptr);

    void showView(const SideBySide& view);

private:
    void showFigures(const SideBySide& view);
    static QString describe(const Residency& residency);

    Table* m_figures;
    QLabel* m_explanation;
    OccupancyPlot* m_plot;
};

} // namespace heddle::widgets
