#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heddle {

std::string_view trim(std::string_view text);
std::string toLower(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::vector<std::string_view> split(std::string_view text, char separator);

/// Lines without their LF, CRLF or CR. A final line break starts no further line.
std::vector<std::string_view> splitLines(std::string_view text);

/// Splits at separators that lie outside all round, square and curly brackets, and trims the parts.
std::vector<std::string_view> splitOutsideBrackets(std::string_view text, char separator);

/// The words of a command. Quotes and backslashes work as in a shell, and nothing else does.
std::vector<std::string> splitCommand(std::string_view text);

bool isIdentifierCharacter(char character);
bool isIdentifier(std::string_view text);
bool containsWord(std::string_view text, std::string_view word);
/// Whether `word` is in a list that has spaces between its words.
bool isAmong(std::string_view word, std::string_view list);

/// Whether `word` starts with one of the `prefixes`, which have spaces between them.
bool startsWithAny(std::string_view word, std::string_view prefixes);

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The number that the whole of `text` spells, whatever the locale.
template <typename Number> std::optional<Number> parseNumber(std::string_view text) {
    Number value{};
    const char* const begin = std::to_address(text.begin());
    const char* const end = begin + text.size();
    const auto [stop, error] = std::from_chars(begin, end, value);
    if (error != std::errc() || stop != end)
        return std::nullopt;
    return value;
}

} // namespace heddle
