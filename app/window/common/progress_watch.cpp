#include "app/window/common/progress_watch.h"

#include "widgets/common/engine_text.h"

namespace heddle::window {

ProgressWatch::ProgressWatch() {
    m_poll.setInterval(250);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (const double now = *m_share; now > share()) {
            m_pace.note(now);
            emit advanced();
        }
    });
}

Progress ProgressWatch::start() {
    m_pace = {};
    m_share = std::make_shared<std::atomic<double>>(0);
    m_poll.start();
    return [latest = m_share](double now) { *latest = now; };
}

void ProgressWatch::stop() {
    m_poll.stop();
    m_pace = {};
}

QString ProgressWatch::text() const {
    return share() > 0 ? widgets::engineText(m_pace.describe()) : QString();
}

} // namespace heddle::window
