#pragma once

#include "engine/launch/profile_views.h"

#include <QWidget>

namespace heddle::widgets {

/// A global access's costliest request: each sector that it fetches, with the bytes that it uses and those that it
/// does not.
class SectorPicture : public QWidget {
    Q_OBJECT

public:
    SectorPicture();

    void showAccess(const AccessProfile& access);
    /// What the picture shows, in a sentence or two.
    QString caption() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<SectorUse> m_sectors;
    std::size_t m_lanes = 0;
    std::uint32_t m_bytes = 0; ///< For each lane.
};

} // namespace heddle::widgets
