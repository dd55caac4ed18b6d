#include "widgets/kernel/memory/lane_picture.h"

#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <map>

namespace heddle::widgets {

LanePicture::LanePicture(QWidget* parent) : QWidget(parent) {
    setObjectName("lanePicture");
    setAccessibleName(tr("The bank that each lane accesses"));
    setMinimumHeight(8 * fontMetrics().height());
}

void LanePicture::showAccess(const AccessProfile* access, std::uint32_t waveSize) {
    m_access = access != nullptr ? *access : AccessProfile();
    m_marks = laneMarks(m_access);
    m_lanes = std::clamp(waveSize, 1U, maxLanes);
    m_rows = m_access.example ? m_access.example->banks : 0;

    setAccessibleDescription(caption());
    update();
}

QString LanePicture::caption() const {
    if (!m_access.example || m_marks.empty())
        return m_access.instruction.mnemonic.empty() ? QString() : tr("This access has no banks or sectors to show.");
    const std::uint32_t cost = m_access.example->cost;
    const auto [cause, idealPasses, worst] = collisionOf(m_marks, cost);
    if (cause == Collision::Cause::None)
        return tr("No conflict: each group of lanes that is served together takes one pass.");
    if (cause == Collision::Cause::SameAddress)
        return tr("This request takes %1 passes instead of %2, because lanes that change the same address take turns.")
            .arg(cost)
            .arg(idealPasses);
    return tr("This request takes %1 passes instead of %2, because lanes that are served together access %3 different "
              "words in bank %4.")
        .arg(cost)
        .arg(idealPasses)
        .arg(worst.crowd)
        .arg(worst.bank);
}

QRectF LanePicture::field() const {
    const qreal line = fontMetrics().height();
    return QRectF(rect()).adjusted(3 * line, 1.3 * line, -2.8 * line, -1.3 * line);
}

QRectF LanePicture::cellOf(const LaneMark& mark) const {
    const QRectF area = field();
    const QSizeF size(area.width() / m_lanes, area.height() / m_rows);
    return {area.topLeft() + QPointF(mark.lane.lane * size.width(), mark.bank * size.height()), size};
}

void LanePicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_marks.empty())
        return;
    painter.fillRect(field(), washOf(Tone::Plain));
    paintGroups(painter);
    paintCrowds(painter);
    paintAxes(painter);
    for (const LaneMark& mark : m_marks) {
        const QRectF cell = cellOf(mark);
        painter.fillRect(
            QRectF(cell.topLeft(), QSizeF(std::max(cell.width() - 1, 1.0), std::max(cell.height() - 0.5, 2.0))),
            inkOf(mark.crowd > 1 ? Tone::Worse : Tone::Accent));
    }
}

void LanePicture::paintAxes(QPainter& painter) const {
    const QRectF area = field();
    const qreal line = fontMetrics().height();
    painter.setPen(inkOf(Tone::Muted));
    for (std::uint32_t lane = 0; lane<m_lanes; lane += area.width() / m_lanes> line / 4 ? 8 : 16)
        painter.drawText(QPointF(cellOf({.lane = {lane}}).left(), area.bottom() + line), QString::number(lane));
    painter.drawText(QPointF(area.right() + 4, area.bottom() + line), tr("lane"));
    const auto step =
        std::bit_ceil(static_cast<std::uint32_t>(std::ceil(line * m_rows / std::max(area.height(), 1.0))));
    for (std::uint32_t row = 0; row < m_rows; row += step)
        painter.drawText(QRectF(0, cellOf({.bank = row}).center().y() - (line / 2), area.left() - 4, line),
                         Qt::AlignRight, QString::number(row));
    painter.save();
    painter.rotate(-90);
    painter.drawText(QRectF(-area.bottom(), 2, area.height(), line), Qt::AlignCenter, tr("bank"));
    painter.restore();
}

/// A band for each run of lanes that are served together, headed by its group's letter.
void LanePicture::paintGroups(QPainter& painter) const {
    std::vector<std::pair<QRectF, std::uint32_t>> runs;
    for (const LaneMark& mark : m_marks) {
        const QRectF column(cellOf(mark).left(), 2, cellOf(mark).width(), field().bottom() - 2);
        if (runs.empty() || runs.back().second != mark.lane.group)
            runs.emplace_back(column, mark.lane.group);
        runs.back().first |= column;
    }
    painter.setPen(inkOf(Tone::Muted));
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const auto& [band, group] = runs[i];
        painter.fillRect(band, washOf(i % 2 == 0 ? Tone::Plain : Tone::Muted));
        const QChar letter(u'A' + static_cast<int>(group));
        const QString whole = tr("group %1").arg(letter);
        painter.drawText(band, Qt::AlignHCenter | Qt::AlignTop,
                         fontMetrics().horizontalAdvance(whole) < band.width() ? whole : letter);
    }
}

/// Beside each bank in conflict, the passes that it costs one group.
void LanePicture::paintCrowds(QPainter& painter) const {
    std::map<std::uint32_t, std::uint32_t> crowds;
    for (const LaneMark& mark : m_marks)
        if (mark.crowd > 1)
            crowds[mark.bank] = std::max(crowds[mark.bank], mark.crowd);
    const qreal line = fontMetrics().height();
    qreal free = 0;
    painter.setPen(inkOf(Tone::Worse));
    for (const auto& [row, crowd] : crowds) {
        const QRectF cell = cellOf({.bank = row});
        painter.fillRect(QRectF(field().left(), cell.top(), field().width(), cell.height()), washOf(Tone::Worse));
        if (cell.center().y() < free)
            continue;
        painter.drawText(QRectF(field().right() + 4, cell.center().y() - (line / 2), 3 * line, line),
                         tr("×%1").arg(crowd));
        free = cell.center().y() + line;
    }
}

bool LanePicture::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto mark = std::ranges::find_if(m_marks, [&](const LaneMark& each) {
        return cellOf(each).left() <= help->x() && help->x() < cellOf(each).right();
    });
    QString text;
    if (mark != m_marks.end())
        text = tr("Lane %1: byte %2 of %3, in bank %4")
                   .arg(QString::number(mark->lane.lane), figureText(mark->lane.offset), toQt(m_access.array),
                        QString::number(mark->bank));
    QToolTip::showText(help->globalPos(), plainTooltip(text), this);
    return true;
}

} // namespace heddle::widgets
