#include "widgets/kernel/summary/verdict_strip.h"

#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/kernel/compare/vocabulary.h"

#include <QAbstractButton>
#include <QPainter>

namespace heddle::widgets {

/// An icon, a title, and small print below that.
class VerdictStrip::Tile : public QAbstractButton {
public:
    explicit Tile(const char* name) {
        setObjectName(name);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFont(scaledFont(1.15, true));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    void say(Icon icon, Tone tone, const QString& title, const QString& print) {
        m_icon = icon;
        m_tone = tone;
        setAccessibleName(title);
        setAccessibleDescription(print);
        setToolTip(plainTooltip(print.isEmpty() ? title : title + u'\n' + print));
        setEnabled(!title.isEmpty());
        setFocusPolicy(title.isEmpty() ? Qt::NoFocus : Qt::TabFocus);
        updateGeometry();
        update();
    }

    /// Small print may take a little more room than the title, and loses its end beyond that.
    QSize sizeHint() const override {
        const int print =
            std::min(QFontMetrics(scaledFont(1)).horizontalAdvance(accessibleDescription()), mostPrintWidth);
        return {textLeft() + std::max(fontMetrics().horizontalAdvance(accessibleName()), print) + 16,
                fontMetrics().height() + QFontMetrics(scaledFont(1)).height() + 14};
    }

    QSize minimumSizeHint() const override { return {3 * textLeft(), sizeHint().height()}; }

    int mostPrintWidth = 0;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!isEnabled())
            return;
        QPainter painter(this);
        if (underMouse() || hasFocus())
            painter.fillRect(rect(), QColor(128, 128, 128, 28));
        const int line = fontMetrics().height();
        paintIcon(painter, QRectF(12, 0, 1.4 * line, height()), m_icon, inkOf(m_tone));
        const int room = width() - textLeft() - 6;
        // A long title gets smaller before it loses its end.
        QFont title = font();
        for (const double scale : {1.05, 0.95})
            if (QFontMetrics(title).horizontalAdvance(accessibleName()) > room)
                title = scaledFont(scale, true);
        const bool hasPrint = !accessibleDescription().isEmpty();
        painter.setFont(title);
        painter.setPen(inkOf(m_tone == Tone::Muted ? Tone::Plain : m_tone));
        painter.drawText(QRect(textLeft(), hasPrint ? 6 : 0, room, hasPrint ? line : height()), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, room));
        painter.setFont(scaledFont(1));
        painter.setPen(inkOf(Tone::Muted));
        painter.drawText(QRect(textLeft(), line + 7, room, line),
                         painter.fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight, room));
    }

private:
    int textLeft() const { return 20 + (7 * fontMetrics().height() / 5); }

    Icon m_icon = Icon::Unknown;
    Tone m_tone = Tone::Muted;
};

VerdictStrip::VerdictStrip(QWidget* parent)
    : QWidget(parent), m_outputs(new Tile("stripOutputs")), m_change(new Tile("stripChange")),
      m_suggestions(new Tile("stripSuggestions")) {
    setObjectName("strip");
    const int letter = fontMetrics().averageCharWidth();
    m_suggestions->mostPrintWidth = 24 * letter;
    m_outputs->setMinimumWidth(30 * letter);
    // The middle one takes what the others leave, so that they do not move with its text.
    m_change->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    hbox({m_outputs, {m_change, 1}, m_suggestions}, this, noGaps);
    connect(m_outputs, &Tile::clicked, this, &VerdictStrip::outputsWanted);
    connect(m_change, &Tile::clicked, this, &VerdictStrip::changeWanted);
    connect(m_suggestions, &Tile::clicked, this, &VerdictStrip::suggestionsWanted);
    showState({});
}

void VerdictStrip::showOutputs(const StripState& state) {
    const auto [icon, tone] = Vocabulary::markOf(state.verdict.correctness);
    m_outputs->mostPrintWidth =
        (tone == Tone::Worse || tone == Tone::Caution ? 64 : 34) * fontMetrics().averageCharWidth();
    if (state.verdict.change.empty())
        m_outputs->mostPrintWidth = 2 * width() / 3;
    if (!state.activity.isEmpty()) {
        m_tone = Tone::Plain;
        m_outputs->say(Icon::Waiting, Tone::Muted, state.activity, state.progress);
    } else if (state.doesNotCompile) {
        m_tone = Tone::Worse;
        m_outputs->say(Icon::Cross, m_tone, tr("It does not compile"), tr("The errors are under Problems"));
    } else {
        m_tone = tone == Tone::Muted ? Tone::Plain : tone;
        const bool hasCaution = state.verdict.allowsBetter() && !state.verdict.cautions.empty();
        m_tone = hasCaution ? Tone::Caution : m_tone;
        m_outputs->say(icon, hasCaution ? m_tone : tone, engineText(state.verdict.outputs),
                       hasCaution ? tr("See the caution under Summary") : engineText(state.verdict.detail));
    }
}

void VerdictStrip::showState(const StripState& state) {
    showOutputs(state);
    const Verdict& verdict = state.verdict;
    const bool isCurrent = state.activity.isEmpty() && !state.doesNotCompile;
    Icon icon = verdict.trend == Trend::Changed ? Icon::Both : Icon::Dot;
    Tone tone = Tone::Muted;
    if (isCurrent && (verdict.trend == Trend::Better || verdict.trend == Trend::Worse))
        std::tie(icon, tone) =
            verdict.trend == Trend::Better ? std::pair(Icon::Down, Tone::Better) : std::pair(Icon::Up, Tone::Worse);
    const QString print = verdict.recentChange.empty()
                              ? engineText(verdict.basis)
                              : tr("%1  ·  %2").arg(engineText(verdict.recentChange), engineText(verdict.basis));
    m_change->say(icon, tone, engineText(verdict.change), isCurrent ? print : tr("from the last check"));
    const std::size_t count = state.suggestions.value_or(0);
    const QString some = count == 1 ? tr("1 suggestion") : tr("%1 suggestions").arg(count);
    const QString title = count == 0 ? tr("No suggestions") : some;
    m_suggestions->say(Icon::Bulb, count == 0 ? Tone::Muted : Tone::Accent,
                       state.suggestions && isCurrent ? title : QString(), state.firstSuggestion);
    m_share = state.share;
    update();
}

void VerdictStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), washOf(m_tone));
    painter.fillRect(0, 0, 4, height(), inkOf(m_tone == Tone::Plain ? Tone::Muted : m_tone));
    painter.fillRect(0, height() - 1, width(), 1, palette().mid());
    painter.fillRect(QRectF(0, height() - 3, width() * m_share, 3), inkOf(Tone::Accent));
}

} // namespace heddle::widgets
