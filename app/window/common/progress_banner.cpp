#include "app/window/common/progress_banner.h"

#include <QLabel>

namespace heddle::window {

ProgressBanner::ProgressBanner() {
    // Only the text changes, since a button that is made again would lose a click.
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (*m_percent > 0)
            findChild<QLabel*>()->setText(QStringLiteral("%1 %2%").arg(m_activity).arg(m_percent->load()));
    });
}

Progress ProgressBanner::follow(const QString& activity) {
    m_activity = activity;
    m_percent = std::make_shared<std::atomic<int>>(0);
    m_timer.start(100);
    say(widgets::Tone::Accent, activity, {{tr("Stop"), [this] { emit stopWanted(); }}});
    return [percent = m_percent](double share) { *percent = static_cast<int>(100 * share); };
}

void ProgressBanner::finish(widgets::Tone tone, const QString& text, const std::vector<Choice>& choices) {
    m_timer.stop();
    say(tone, text, choices);
}

} // namespace heddle::window
