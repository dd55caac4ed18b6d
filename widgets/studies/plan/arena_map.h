#pragma once

#include "engine/studies/plan/plan.h"

#include <QWidget>

class QCustomPlot;

namespace heddle::widgets {

/// Each buffer as a box, with the steps across and the offset upwards, under the line of the live bytes.
class ArenaMap : public QWidget {
    Q_OBJECT

public:
    enum class Layout : std::uint8_t { Packed, Unshared };

    explicit ArenaMap(Layout layout = Layout::Packed, QWidget* parent = nullptr);

    /// The axis reaches at least `height`, so that two maps can share a scale.
    void showPlan(std::shared_ptr<const plan::Plan> plan, std::uint64_t height = 0);
    /// `sharers` are the other buffers that use its bytes. While there are any, all the rest are faded.
    void select(std::optional<std::size_t> buffer, std::vector<std::size_t> sharers = {});
    QRectF placeOf(const plan::PlannedBuffer& buffer) const;

signals:
    void chosen(std::size_t buffer);

protected:
    bool event(QEvent* event) override;

private:
    class Boxes;

    std::optional<std::size_t> bufferAt(const QPoint& point) const;

    Layout m_layout;
    std::vector<std::uint64_t> m_unsharedOffsets; ///< By tensor.
    std::vector<std::size_t> m_sharers;
    QCustomPlot* m_plot;
    std::shared_ptr<const plan::Plan> m_plan;
    std::optional<std::size_t> m_selected;
};

} // namespace heddle::widgets
