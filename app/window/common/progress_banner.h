#pragma once

#include "engine/base/byte_stream.h"
#include "widgets/common/banner.h"

#include <QTimer>

#include <atomic>

namespace heddle::window {

/// A banner that also follows long work, with a button that stops it.
class ProgressBanner : public widgets::Banner {
    Q_OBJECT

public:
    ProgressBanner();

    /// What it gives may be called from any thread, and may outlive the banner.
    Progress follow(const QString& activity);
    void finish(widgets::Tone tone, const QString& text, const std::vector<Choice>& choices = {});

    bool isFollowing() const { return m_timer.isActive(); }

signals:
    void stopWanted();

private:
    QTimer m_timer;
    QString m_activity;
    std::shared_ptr<std::atomic<int>> m_percent;
};

} // namespace heddle::window
