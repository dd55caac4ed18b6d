#include "widgets/kernel/compare/wait_picture.h"

#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace heddle::widgets {

WaitPicture::WaitPicture() {
    setAccessibleName(tr("A wait and what it waits for"));
}

void WaitPicture::showChain(const WaitChain& chain) {
    m_steps.clear();
    addChain({}, chain);
    finish();
}

void WaitPicture::showChange(const ChangedWait& change) {
    m_steps.clear();
    addChain(tr("Baseline"), change.before);
    addChain(tr("Current"), change.after);
    finish();
}

void WaitPicture::addChain(const QString& version, const std::optional<WaitChain>& chain) {
    const std::size_t first = m_steps.size();
    const auto lineOf = [](const ListedInstruction& instruction) {
        return instruction.line == 0 ? QString() : tr("line %1").arg(instruction.line);
    };
    if (!chain) {
        m_steps.push_back({.instruction = dash(), .remark = tr("no wait on this counter")});
    } else {
        if (chain->awaited)
            m_steps.push_back(
                {.instruction = toQt(chain->awaited->text), .remark = lineOf(*chain->awaited), .continues = true});
        const QString left =
            chain->leftInFlight == 0 ? tr("waits for all") : tr("%1 stay in flight").arg(chain->leftInFlight);
        m_steps.push_back(
            {.instruction = toQt(chain->wait.text),
             .remark = chain->distance ? tr("%1 instructions later, %2").arg(*chain->distance).arg(left) : left,
             .isWait = true,
             .continues = chain->user.has_value()});
        if (chain->user)
            m_steps.push_back({.instruction = toQt(chain->user->text), .remark = lineOf(*chain->user)});
    }
    m_steps[first].version = version;
}

int WaitPicture::stepHeight() const {
    return fontMetrics().height() + 5;
}

void WaitPicture::finish() {
    QStringList lines;
    for (const Step& step : m_steps)
        lines << QStringList{step.version, step.instruction, step.remark}.join(QStringLiteral("  ")).trimmed();
    setAccessibleDescription(lines.join(u'\n'));
    setToolTip(plainTooltip(accessibleDescription()));
    setFixedHeight(static_cast<int>(m_steps.size()) * stepHeight());
    update();
}

void WaitPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int left = 8;
    for (const Step& step : m_steps)
        left = std::max(left, step.version.isEmpty() ? 0 : fontMetrics().horizontalAdvance(step.version) + 18);
    QRect row(0, 0, width() - 4, stepHeight());
    for (const Step& step : m_steps) {
        const QPointF dot(left, row.center().y() + 1);
        if (step.isWait)
            painter.fillRect(row.adjusted(left - 8, 0, 4, 0), washOf(Tone::Caution));
        painter.setPen(inkOf(Tone::Muted));
        if (step.continues)
            painter.drawLine(dot, dot + QPointF(0, stepHeight() / 2.0));
        if (&step != m_steps.data() && (&step - 1)->continues)
            painter.drawLine(dot, dot - QPointF(0, stepHeight() / 2.0));
        painter.setFont(font());
        painter.drawText(row, Qt::AlignVCenter, step.version);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, step.remark);
        const QRect text = row.adjusted(left + 12, 0, -fontMetrics().horizontalAdvance(step.remark) - 8, 0);
        painter.setFont(codeFont());
        painter.setPen(inkOf(Tone::Plain));
        painter.drawText(text, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(step.instruction, Qt::ElideRight, text.width()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(inkOf(step.isWait ? Tone::Caution : Tone::Accent));
        painter.drawEllipse(dot, 3.5, 3.5);
        row.translate(0, stepHeight());
    }
}

} // namespace heddle::widgets
