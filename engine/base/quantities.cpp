#include "engine/base/quantities.h"

#include "engine/base/strings.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace heddle {

std::string formatBytes(std::uint64_t bytes) {
    constexpr std::array units{"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    auto value = static_cast<double>(bytes);
    std::size_t unit = 0;
    for (; value >= 1024; ++unit)
        value /= 1024;
    return fmt::format("{:.{}f} {}", value, unit == 0 || value >= 100 ? 0 : 2, units.at(unit));
}

std::string formatDuration(double nanoseconds) {
    constexpr std::array<std::string_view, 4> units{"ns", "µs", "ms", "s"};
    std::size_t unit = 0;
    for (; nanoseconds >= 999.95 && unit + 1 < units.size(); ++unit)
        nanoseconds /= 1000;
    return fmt::format("{:.4g} {}", nanoseconds, units.at(unit));
}

std::string formatCount(std::uint64_t count) {
    if (count < 10000)
        return std::to_string(count);
    auto value = static_cast<double>(count) / 1000;
    std::string_view prefixes = "kMGTPE";
    for (; value >= 999.5; prefixes.remove_prefix(1))
        value /= 1000;
    return fmt::format("{:.3g}{}", value, prefixes.front());
}

std::string formatTime(double nanoseconds) {
    const double seconds = nanoseconds / 1e9;
    if (seconds < 0)
        return '-' + formatTime(-nanoseconds);
    if (seconds >= 7200)
        return seconds >= 172800 ? fmt::format("{:.1f} days", seconds / 86400)
                                 : fmt::format("{:.1f} h", seconds / 3600);
    if (seconds >= 300)
        return fmt::format("{:.1f} min", seconds / 60);
    return seconds == 0 ? "0" : formatDuration(nanoseconds);
}

std::optional<std::uint64_t> parseBytes(std::string_view text) {
    text = trim(text);
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
    const std::string unit = toLower(trim(text.substr(digits.size())));
    if (unit.empty() || unit == "b")
        return parseNumber<std::uint64_t>(digits);
    const std::size_t power = std::string_view("kmgt").find(unit.front());
    const std::string ending = unit.substr(1);
    const std::optional<double> number = parseNumber<double>(digits);
    if (!number || power == std::string_view::npos || (!ending.empty() && ending != "b" && ending != "ib"))
        return std::nullopt;
    const double bytes = *number * std::pow(ending == "b" ? 1000 : 1024, power + 1);
    return bytes < 0x1p63 ? std::optional(static_cast<std::uint64_t>(std::llround(bytes))) : std::nullopt;
}

} // namespace heddle
