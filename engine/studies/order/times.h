#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace heddle::order {

using Nanoseconds = std::int64_t;

/// No time is further from 0, so that no difference overflows. As a date it is in 2116.
constexpr Nanoseconds furthestTime = (std::int64_t{1} << 62) - 1;

/// Of two lengths of time. It stops at the largest number, which events that overlap can add up to.
constexpr Nanoseconds saturatedSum(Nanoseconds a, Nanoseconds b) {
    return a + std::min(b, INT64_MAX - a);
}

std::string timeText(Nanoseconds time);

/// A decimal number times 10 to that power, rounded to a whole one with no floating point on the way.
std::optional<Nanoseconds> parseScaled(std::string_view text, int powerOfTen);

/// What a date means if its day comes first, and if its month does. They are equal if it leaves no doubt.
struct DateReadings {
    std::optional<Nanoseconds> dayFirst;
    std::optional<Nanoseconds> monthFirst;
};

/// Since 1970. Without an offset it is taken as UTC.
DateReadings parseDate(std::string_view text);

} // namespace heddle::order
