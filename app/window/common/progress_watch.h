#pragma once

#include "engine/base/progress.h"

#include <QTimer>

#include <atomic>

namespace heddle::window {

/// Follows the progress of one piece of work on another thread, a few times a second.
class ProgressWatch : public QObject {
    Q_OBJECT

public:
    ProgressWatch();

    /// Forgets earlier work. What it returns is for the worker to call.
    Progress start();
    void stop();

    double share() const { return m_pace.share(); }

    /// Such as "42%, about 3 min left". Empty until the work has advanced.
    QString text() const;

signals:
    void advanced();

private:
    QTimer m_poll;
    std::shared_ptr<std::atomic<double>> m_share;
    Pace m_pace;
};

} // namespace heddle::window
