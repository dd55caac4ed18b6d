#include "widgets/kernel/memory/sector_picture.h"

#include "widgets/common/theme.h"

#include <QPainter>

namespace heddle::widgets {
namespace {

constexpr std::size_t mostSectorRows = 8;

} // namespace

SectorPicture::SectorPicture() {
    setObjectName("sectorPicture");
    setAccessibleName(tr("Sectors and their used bytes"));
}

void SectorPicture::showAccess(const AccessProfile& access) {
    m_sectors = sectorUses(access);
    m_lanes = access.example ? access.example->lanes.size() : 0;
    m_bytes = access.instruction.bytes;
    const std::size_t rows = std::min((m_sectors.size() + 15) / 16, mostSectorRows);
    setFixedHeight(static_cast<int>(rows + 1) * (fontMetrics().height() + 4));
    setAccessibleDescription(caption());
    update();
}

QString SectorPicture::caption() const {
    int used = 0;
    for (const SectorUse& sector : m_sectors)
        used += std::popcount(sector.usedBytes);
    return tr("In the costliest request of this access, %1 lanes of %2 bytes each touch %3 sectors of 32 bytes, and "
              "use %4 of those %5 bytes.")
        .arg(m_lanes)
        .arg(m_bytes)
        .arg(m_sectors.size())
        .arg(used)
        .arg(m_sectors.size() * sectorBytes);
}

void SectorPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int line = fontMetrics().height();
    const std::size_t columns = std::max<std::size_t>(16, (m_sectors.size() + mostSectorRows - 1) / mostSectorRows);
    const qreal pitch = width() / static_cast<qreal>(columns);
    for (std::size_t i = 0; i < m_sectors.size(); ++i) {
        const std::size_t row = i / columns;
        const QRectF box(static_cast<qreal>(i % columns) * pitch, static_cast<qreal>(row) * (line + 4), pitch - 3,
                         line);
        painter.fillRect(box, washOf(Tone::Worse));
        const qreal byteWidth = box.width() / sectorBytes;
        for (std::uint32_t byte = 0; byte < sectorBytes; ++byte)
            if ((m_sectors[i].usedBytes >> byte & 1U) != 0)
                painter.fillRect(QRectF(box.left() + (byte * byteWidth), box.top(), std::max(byteWidth, 1.0), line),
                                 inkOf(Tone::Accent));
    }
    int left = 0;
    painter.setPen(inkOf(Tone::Muted));
    for (const auto& [colour, meaning] :
         {std::pair(inkOf(Tone::Accent), tr("used")), {washOf(Tone::Worse), tr("fetched and not used")}}) {
        painter.fillRect(left, height() - line + 2, line - 4, line - 4, colour);
        painter.drawText(QRect(left + line, height() - line, width(), line), meaning);
        left += fontMetrics().horizontalAdvance(meaning) + (2 * line);
    }
}

} // namespace heddle::widgets
