#pragma once

#include "engine/base/message.h"

#include <chrono>
#include <optional>

namespace heddle {

/// Called now and then with the share of some work that is done, from 0 to 1.
using Progress = std::function<void(double share)>;

/// The progress of one of `count` equal parts, which come in order. It is empty if `whole` is.
Progress partOf(const Progress& whole, std::size_t index, std::size_t count);

/// Estimates how long the rest of some work will take, from the pace since its first report.
class Pace {
public:
    using Clock = std::chrono::steady_clock;

    void note(double share, Clock::time_point now = Clock::now());

    double share() const { return m_last.share; }

    /// Unknown until the work has been seen to advance for a second.
    std::optional<double> secondsLeft() const;
    /// Such as "42%, about 3 min left".
    Message describe() const;

private:
    struct Point {
        double share = 0;
        Clock::time_point time;
    };

    Point m_first;
    Point m_last;
};

} // namespace heddle
