#pragma once

#include "engine/run/job/chain.h"

#include <atomic>
#include <chrono>

namespace heddle::executor {

using Clock = std::chrono::steady_clock;

inline Clock::duration durationOf(double seconds) {
    return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

inline double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// When a chain is out of time. Threads may share it.
class Deadline {
public:
    explicit Deadline(const TimeLimit& limit) : m_limit(limit), m_end(Clock::now() + durationOf(limit.seconds)) {}

    bool isPast() const { return Clock::now() > m_end.load(std::memory_order_relaxed); }

    void putOff(Clock::duration time) {
        for (Clock::time_point end = m_end; !m_end.compare_exchange_weak(end, end + time);) {
        }
    }

    void noteProgress() {
        if (!m_limit.isHard)
            m_end.store(Clock::now() + durationOf(m_limit.seconds), std::memory_order_relaxed);
    }

private:
    TimeLimit m_limit;
    std::atomic<Clock::time_point> m_end;
};

} // namespace heddle::executor
