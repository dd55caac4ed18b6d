#include "engine/studies/order/times.h"

#include "engine/base/quantities.h"
#include "engine/base/strings.h"

#include <array>
#include <chrono>

namespace heddle::order {
namespace {

constexpr Nanoseconds second = 1000000000;
constexpr std::string_view digits = "0123456789";

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

std::string_view takeAll(std::string_view& text, std::string_view characters) {
    const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
    text.remove_prefix(taken.size());
    return taken;
}

/// Takes `+01:00`, `-0500`, `+2`, `Z` or nothing, and gives its seconds.
std::optional<int> offsetOf(std::string_view text) {
    if (text.starts_with("utc") || text.starts_with("gmt"))
        text.remove_prefix(3);
    if (text.empty() || text == "z")
        return 0;
    std::string number(text.substr(1));
    std::erase(number, ':');
    const std::optional<int> value = parseNumber<int>(number);
    if (!value || number.size() > 4 || (text[0] != '+' && text[0] != '-'))
        return std::nullopt;
    return (text[0] == '-' ? -60 : 60) * (number.size() > 2 ? (*value / 100 * 60) + (*value % 100) : *value * 60);
}

/// From midnight in UTC.
std::optional<Nanoseconds> timeOfDay(std::string_view text) {
    takeAll(text, " t,");
    if (text.empty())
        return 0;
    const std::vector<std::string_view> parts = split(takeAll(text, "0123456789:.,"), ':');
    if (parts.size() < 2 || parts.size() > 3)
        return std::nullopt;
    std::string secondsText(parts.size() == 3 ? parts[2] : "0");
    std::ranges::replace(secondsText, ',', '.');
    int hour = parseNumber<int>(parts[0]).value_or(99);
    const int minute = parseNumber<int>(parts[1]).value_or(99);
    const Nanoseconds seconds = parseScaled(secondsText, 9).value_or(furthestTime);
    text = trim(text);
    if (hour <= 12 && (text.starts_with("am") || text.starts_with("pm"))) {
        hour = (hour % 12) + (text[0] == 'p' ? 12 : 0);
        text = trim(text.substr(2));
    }
    const std::optional<int> offset = offsetOf(text);
    if (!offset || hour > 24 || minute > 59 || seconds >= 61 * second)
        return std::nullopt;
    return (((hour * 3600) + (minute * 60) - *offset) * second) + seconds;
}

std::optional<Nanoseconds> instantOf(int year, int month, int day, Nanoseconds time) {
    const std::chrono::year_month_day date{std::chrono::year(year), std::chrono::month(std::min(month, 13)),
                                           std::chrono::day(std::min(day, 32))};
    if (year < 1825 || year > 2115 || !date.ok())
        return std::nullopt;
    return (std::chrono::sys_days(date).time_since_epoch().count() * 86400 * second) + time;
}

} // namespace

std::string timeText(Nanoseconds time) {
    return formatTime(static_cast<double>(time));
}

std::optional<Nanoseconds> parseScaled(std::string_view text, int powerOfTen) {
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative || text.starts_with('+') ? 1 : 0);
    const auto* const end = std::ranges::find_if(text, [](char each) { return each == 'e' || each == 'E'; });
    const std::string_view number(text.begin(), end);
    if (end != text.end()) {
        const std::string_view exponent =
            text.substr(number.size() + (text.substr(number.size() + 1).starts_with('+') ? 2 : 1));
        const std::optional<std::int16_t> more = parseNumber<std::int16_t>(exponent);
        if (!more)
            return std::nullopt;
        powerOfTen += *more;
    }
    const std::size_t point = std::min(number.find('.'), number.size());
    if (number.empty() || number == ".")
        return std::nullopt;
    std::int64_t wanted = static_cast<std::int64_t>(point) + powerOfTen;
    Nanoseconds value = 0;
    for (std::size_t at = 0; at < number.size() || wanted > 0; ++at) {
        const char character = at < number.size() ? number[at] : '0';
        if (at == point && at < number.size())
            continue;
        if (!isDigit(character) || (wanted > 0 && value >= furthestTime / 10))
            return std::nullopt;
        if (wanted > 0)
            value = (value * 10) + (character - '0');
        else if (wanted == 0 && character >= '5')
            ++value;
        --wanted;
    }
    return negative ? -value : value;
}

DateReadings parseDate(std::string_view text) {
    constexpr std::array months{"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"};
    const std::string lower = toLower(trim(text));
    std::string_view rest = lower;
    std::vector<int> numbers;
    std::optional<int> namedMonth;
    const bool yearFirst = rest.find_first_not_of(digits) == 4;
    const bool dotted = rest.substr(0, 3).find('.') != std::string_view::npos;
    while (numbers.size() + (namedMonth ? 1 : 0) < 3) {
        takeAll(rest, " -/.,");
        if (const std::string_view number = takeAll(rest, digits); !number.empty() && number.size() <= 4) {
            numbers.push_back(parseNumber<int>(number).value_or(0));
            continue;
        }
        const auto* const month = std::ranges::find(months, takeAll(rest, "abcdefghijklmnopqrstuvwxyz").substr(0, 3));
        if (month == months.end() || namedMonth)
            return {};
        namedMonth = month - months.begin() + 1;
    }
    const std::optional<Nanoseconds> time = timeOfDay(rest);
    if (!time)
        return {};
    if (namedMonth)
        numbers.insert(numbers.begin() + 1, *namedMonth);
    if (yearFirst)
        std::swap(numbers[0], numbers[2]);
    const int century = numbers[2] < 69 ? 2000 : 1900;
    const int year = numbers[2] + (numbers[2] < 100 ? century : 0);
    const std::optional<Nanoseconds> dayFirst = instantOf(year, numbers[1], numbers[0], *time);
    return {dayFirst, yearFirst || namedMonth || dotted ? dayFirst : instantOf(year, numbers[0], numbers[1], *time)};
}

} // namespace heddle::order
