#include "widgets/common/stacked_bars.h"

#include "widgets/common/pictures.h"

#include <QPainter>

#include <numeric>

namespace heddle::widgets {

StackedBars::StackedBars(const QString& name, QWidget* parent) : QWidget(parent) {
    setAccessibleName(name);
    offerToSave(this);
}

void StackedBars::showRows(std::vector<Part> parts, std::vector<Row> rows, double limit) {
    m_parts = std::move(parts);
    m_rows = std::move(rows);
    m_limit = limit;
    setFixedHeight(m_rows.empty() ? 0 : rowHeight() * static_cast<int>(m_rows.size() + 1));
    update();
}

void StackedBars::paintEvent(QPaintEvent* /*event*/) {
    const QFontMetrics metrics = fontMetrics();
    int left = 0;
    int right = 0;
    double longest = m_limit;
    for (const Row& row : m_rows) {
        left = std::clamp(metrics.horizontalAdvance(row.label) + 12, left, std::max(left, width() / 3));
        right = std::max(right, metrics.horizontalAdvance(row.total) + 12);
        longest = std::max(longest, std::accumulate(row.values.begin(), row.values.end(), 0.0));
    }
    QPainter painter(this);
    painter.setPen(inkOf(Tone::Plain));
    for (int x = left; const Part& part : m_parts) {
        painter.fillRect(x, (rowHeight() - 10) / 2, 10, 10, inkOf(part.tone));
        painter.drawText(QRect(x + 14, 0, width(), rowHeight()), Qt::AlignVCenter, part.name);
        x += metrics.horizontalAdvance(part.name) + 30;
    }
    const double scale = longest > 0 ? (width() - left - right) / longest : 0;
    for (int top = rowHeight(); const Row& row : m_rows) {
        const double sum = std::accumulate(row.values.begin(), row.values.end(), 0.0);
        double x = left;
        for (std::size_t i = 0; i < row.values.size(); x += scale * row.values[i++]) {
            const QRectF part(x, top + 2, scale * row.values[i], rowHeight() - 4);
            painter.fillRect(part, inkOf(m_parts[i].tone));
            painter.setPen(palette().color(QPalette::Base));
            if (part.width() > 5 * metrics.averageCharWidth())
                painter.drawText(part, Qt::AlignCenter, QStringLiteral("%1%").arg(qRound(100 * row.values[i] / sum)));
        }
        painter.setPen(inkOf(Tone::Plain));
        painter.drawText(QRect(2, top, left, rowHeight()), Qt::AlignVCenter,
                         metrics.elidedText(row.label, Qt::ElideLeft, left - 8));
        painter.drawText(QRectF(x + 6, top, right, rowHeight()), Qt::AlignVCenter, row.total);
        top += rowHeight();
    }
    painter.setPen(QPen(inkOf(Tone::Worse), 2, Qt::DashLine));
    if (m_limit > 0)
        painter.drawLine(QLineF(left + (scale * m_limit), rowHeight(), left + (scale * m_limit), height()));
}

} // namespace heddle::widgets
