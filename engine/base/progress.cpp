#include "engine/base/progress.h"

#include <cmath>

namespace heddle {

Progress partOf(const Progress& whole, std::size_t index, std::size_t count) {
    if (!whole)
        return {};
    return [=](double share) { whole((static_cast<double>(index) + share) / static_cast<double>(count)); };
}

void Pace::note(double share, Clock::time_point now) {
    // Whatever precedes the first advance, such as filling buffers, says nothing of the pace.
    if (m_first.share == 0 || share < m_last.share)
        m_first = {share, now};
    m_last = {share, now};
}

std::optional<double> Pace::secondsLeft() const {
    const double seconds = std::chrono::duration<double>(m_last.time - m_first.time).count();
    if (seconds < 1 || m_last.share <= m_first.share)
        return std::nullopt;
    return seconds * (1 - m_last.share) / (m_last.share - m_first.share);
}

Message Pace::describe() const {
    const int percent = static_cast<int>(100 * share());
    const std::optional<double> left = secondsLeft();
    if (!left)
        return phrase("{}%", percent);
    return *left < 100 ? phrase("{}%, about {:.0f} s left", percent, std::ceil(*left))
                       : phrase("{}%, about {:.0f} min left", percent, *left / 60);
}

} // namespace heddle
