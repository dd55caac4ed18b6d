#include "widgets/kernel/summary/cost_row.h"

#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/common/tone_label.h"
#include "widgets/kernel/compare/vocabulary.h"

#include <QPainter>
#include <QToolButton>

namespace heddle::widgets {
namespace {

QString costText(const CostChange& cost, std::uint64_t count) {
    return (cost.isApproximate && count > 0 ? QStringLiteral("≈ ") : QString()) + briefText(count);
}

class CostBars : public QWidget {
public:
    CostBars(CostChange cost, Tone tone) : m_cost(std::move(cost)), m_tone(tone) {
        setFixedHeight(2 * (fontMetrics().height() + 1));
        setAccessibleName(
            CostRow::tr("%1 → %2").arg(costText(m_cost, m_cost.before.value_or(0)), costText(m_cost, m_cost.after)));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const std::array names{CostRow::tr("Baseline"), CostRow::tr("Current")};
        const std::array counts{m_cost.before.value_or(0), m_cost.after};
        const std::uint64_t largest = std::max<std::uint64_t>(std::ranges::max(counts), 1);
        const int left =
            std::max(fontMetrics().horizontalAdvance(names[0]), fontMetrics().horizontalAdvance(names[1])) + 10;
        const int longest = width() - left - (15 * fontMetrics().horizontalAdvance(u'0'));
        for (std::size_t side = 0; side < 2; ++side) {
            const QRectF row(0, static_cast<qreal>(side) * height() / 2, width(), height() / 2.0);
            const qreal length =
                std::max(longest * static_cast<qreal>(counts.at(side)) / static_cast<qreal>(largest), 2.0);
            QColor fill = inkOf(side == 0 ? Tone::Muted : m_tone);
            fill.setAlphaF(side == 0 ? 0.45F : 0.9F);
            painter.setPen(Qt::NoPen);
            painter.setBrush(fill);
            painter.drawRoundedRect(QRectF(left, row.top() + 3, length, row.height() - 6), 2, 2);
            painter.setPen(inkOf(side == 0 ? Tone::Muted : Tone::Plain));
            painter.drawText(row, Qt::AlignVCenter, names.at(side));
            painter.drawText(row.adjusted(left + length + 6, 0, 0, 0), Qt::AlignVCenter,
                             costText(m_cost, counts.at(side)));
        }
    }

private:
    CostChange m_cost;
    Tone m_tone;
};

} // namespace

CostRow::CostRow(const CostChange& cost) {
    setObjectName("cost");
    const Tone tone = Vocabulary::trend(cost.trend, true).ink;
    const QString title = cost.hasChanged() ? engineText(cost.amount)
                                            : tr("%1 %2").arg(costText(cost, cost.after), engineText(cost.name));
    QBoxLayout* heading =
        hbox({{new ToneLabel(title, cost.hasChanged() ? tone : Tone::Plain, scaledFont(1.05, true)), 1}});
    QBoxLayout* column =
        vbox({heading, new ToneLabel(engineText(cost.explanation))}, this, {.margin = 0, .spacing = 2});
    if (cost.hasChanged())
        column->insertWidget(1, new CostBars(cost, tone == Tone::Plain ? Tone::Accent : tone));
    if (cost.line == 0)
        return;
    auto* place = new QToolButton;
    place->setText(tr("most at line %1").arg(cost.line));
    place->setAutoRaise(true);
    place->setFont(scaledFont(0.9));
    heading->addWidget(place);
    connect(place, &QToolButton::clicked, this, [this, line = cost.line] { emit lineChosen(line); });
}

} // namespace heddle::widgets
