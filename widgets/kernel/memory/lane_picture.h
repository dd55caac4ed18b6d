#pragma once

#include "engine/launch/profile_views.h"

#include <QWidget>

namespace heddle::widgets {

/// An LDS access's costliest request: lanes across, and down the side the banks that they use.
class LanePicture : public QWidget {
    Q_OBJECT

public:
    explicit LanePicture(QWidget* parent = nullptr);

    /// Null shows nothing.
    void showAccess(const AccessProfile* access, std::uint32_t waveSize);
    /// What the picture shows, in a sentence or two.
    QString caption() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRectF field() const;
    QRectF cellOf(const LaneMark& mark) const;
    void paintAxes(QPainter& painter) const;
    void paintGroups(QPainter& painter) const;
    void paintCrowds(QPainter& painter) const;

    AccessProfile m_access;
    std::vector<LaneMark> m_marks;
    std::uint32_t m_lanes = 0;
    std::uint32_t m_rows = 0;
};

} // namespace heddle::widgets
