#pragma once

#include "engine/kernel/tune/sweep.h"

#include <QWidget>

class QComboBox;
class QCustomPlot;

namespace heddle::widgets {

/// Each candidate's measured or predicted time, or else its memory work, against a figure or a parameter of the user's
/// choice.
class SweepPlot : public QWidget {
    Q_OBJECT

public:
    explicit SweepPlot(QWidget* parent = nullptr);

    void showSweep(std::shared_ptr<const Sweep> sweep, std::vector<std::size_t> selected);
    /// Where a candidate is drawn in this widget. Nothing if it is not drawn.
    std::optional<QPoint> placeOf(std::size_t candidate) const;

signals:
    /// It is to be `added` to the selection if Ctrl or Shift was held.
    void candidateClicked(std::size_t candidate, bool added);

private:
    std::optional<QPointF> coordinatesOf(const Candidate& candidate) const;
    void draw();

    std::shared_ptr<const Sweep> m_sweep;
    std::vector<std::size_t> m_selected;
    QComboBox* m_across;
    QCustomPlot* m_plot;
};

} // namespace heddle::widgets
