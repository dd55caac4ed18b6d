#pragma once

#include "engine/studies/sparse/structure.h"

#include <QWidget>

class QCPColorMap;
class QCustomPlot;

namespace heddle::widgets {

/// Where a matrix has its entries, and under that how long its rows are.
class PatternPlot : public QWidget {
    Q_OBJECT

public:
    explicit PatternPlot(QWidget* parent = nullptr);

    void showStructure(const sparse::Structure& structure);
    void showPattern(const sparse::Pattern& pattern);

signals:
    /// The part that has come into view, with as many cells as it has room for.
    void detailWanted(heddle::sparse::Pattern::Range rows, heddle::sparse::Pattern::Range columns);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showAll();
    void keepInside();

    sparse::Header m_header;
    QCustomPlot* m_plot;
    QCPColorMap* m_map;
    QCustomPlot* m_lengths;
    QTimer* m_pause;
};

} // namespace heddle::widgets
