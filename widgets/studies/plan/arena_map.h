#pragma once

#include "engine/studies/plan/plan.h"

#include <QWidget>

class QCustomPlot;

namespace heddle::widgets {

/// Each buffer as a box, with the steps across and the offset upwards, under the line of the live bytes.
class ArenaMap : public QWidget {
    Q_OBJECT

public:
    explicit ArenaMap(QWidget* parent = nullptr);

    /// The axis reaches at least `height`, so that two maps can share a scale.
    void showPlan(std::shared_ptr<const plan::Plan> plan, std::uint64_t height = 0);
    void select(std::optional<std::size_t> buffer);
    QRectF placeOf(const plan::PlannedBuffer& buffer) const;

signals:
    void chosen(std::size_t buffer);

protected:
    bool event(QEvent* event) override;

private:
    class Boxes;

    std::optional<std::size_t> bufferAt(const QPoint& point) const;

    QCustomPlot* m_plot;
    std::shared_ptr<const plan::Plan> m_plan;
    std::optional<std::size_t> m_selected;
};

} // namespace heddle::widgets
