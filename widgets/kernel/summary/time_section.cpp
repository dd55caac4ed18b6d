#include "widgets/kernel/summary/time_section.h"

#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/common/tone_label.h"

#include <QPainter>
#include <QToolButton>

namespace heddle::widgets {
namespace {

constexpr std::size_t mostResources = 4;
constexpr std::size_t mostLines = 3;

/// A bar for each of the busiest resources, with a tick where the baseline's ended.
class ResourceBars : public QWidget {
public:
    ResourceBars(const Prediction& prediction, const std::optional<Prediction>& baseline) {
        setObjectName("resources");
        QStringList spoken;
        for (const ResourceUse& use : prediction.resources) {
            const std::optional<double> before =
                baseline ? std::optional(baseline->shareOf(use.resource)) : std::nullopt;
            if (m_rows.size() >= mostResources + (before > 0.5 ? 1 : 0) ||
                (std::max(use.share, before.value_or(0)) < 0.05 && !m_rows.empty()))
                continue;
            QString figure = TimeSection::tr("%1% of its peak").arg(qRound(100 * use.share));
            if (before && qRound(100 * *before) != qRound(100 * use.share))
                figure = TimeSection::tr("%1%, was %2%").arg(qRound(100 * use.share)).arg(qRound(100 * *before));
            m_rows.push_back(
                {engineText(describe(use.resource)), figure, use.share, before, use.resource == prediction.bound});
            spoken << m_rows.back().name + u' ' + figure;
        }
        setAccessibleName(spoken.join(QStringLiteral(", ")));
        setFixedHeight(static_cast<int>(m_rows.size()) * (fontMetrics().height() + 2));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        int left = 0;
        int right = 0;
        for (const Row& row : m_rows) {
            left = std::max(left, fontMetrics().horizontalAdvance(row.name) + 10);
            right = std::max(right, fontMetrics().horizontalAdvance(row.figure) + 10);
        }
        const qreal longest = std::max(width() - left - right, 20);
        QRectF place(0, 0, width(), fontMetrics().height() + 2);
        for (const Row& row : m_rows) {
            const QRectF track(left, place.top() + 4, longest, place.height() - 8);
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(128, 128, 128, 36));
            painter.drawRoundedRect(track, 2, 2);
            QColor fill = inkOf(row.binds ? Tone::Accent : Tone::Muted);
            fill.setAlphaF(row.binds ? 0.9F : 0.55F);
            painter.setBrush(fill);
            painter.drawRoundedRect(
                QRectF(track.topLeft(), QSizeF(std::max(longest * std::min(row.share, 1.0), 2.0), track.height())), 2,
                2);
            if (row.before)
                painter.fillRect(
                    QRectF(left + (longest * std::min(*row.before, 1.0)) - 1, place.top() + 2, 2, place.height() - 4),
                    inkOf(Tone::Plain));
            painter.setPen(inkOf(row.binds ? Tone::Plain : Tone::Muted));
            painter.drawText(place, Qt::AlignVCenter, row.name);
            painter.drawText(place.adjusted(left + longest + 8, 0, 0, 0), Qt::AlignVCenter, row.figure);
            place.translate(0, place.height());
        }
    }

private:
    struct Row {
        QString name;
        QString figure;
        double share = 0;
        std::optional<double> before;
        bool binds = false;
    };

    std::vector<Row> m_rows;
};

} // namespace

TimeSection::TimeSection(const Prediction& prediction, const std::optional<Prediction>& baseline) {
    setObjectName("time");
    auto* title = new ToneLabel(
        tr("≈ %1, bound by %2").arg(durationText(prediction.nanoseconds), engineText(describe(prediction.bound))),
        Tone::Plain, scaledFont(1.05, true));
    QStringList print{
        tr("The range is %1 to %2 (%3).")
            .arg(durationText(prediction.range[0]), durationText(prediction.range[1]), engineText(prediction.label()))};
    if (baseline)
        print << tr("The baseline takes ≈ %1, bound by %2.")
                     .arg(durationText(baseline->nanoseconds), engineText(describe(baseline->bound)));
    print << engineText(prediction.notes);
    QBoxLayout* lines = hbox({}, nullptr, {.spacing = 2});
    for (const LineTime& line : prediction.lines) {
        if (line.line == 0 || line.nanoseconds < 0.05 * prediction.nanoseconds ||
            std::cmp_greater_equal(lines->count(), mostLines))
            continue;
        auto* place = new QToolButton;
        place->setText(
            tr("%1% at line %2").arg(qRound(100 * line.nanoseconds / prediction.nanoseconds)).arg(line.line));
        place->setAutoRaise(true);
        lines->addWidget(place);
        connect(place, &QToolButton::clicked, this, [this, number = line.line] { emit lineChosen(number); });
    }
    lines->addStretch(1);
    vbox({title, new ToneLabel(print.join(u' '), Tone::Muted), new ResourceBars(prediction, baseline), lines}, this,
         {.margin = 0, .spacing = 3});
}

} // namespace heddle::widgets
