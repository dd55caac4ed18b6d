#include "engine/base/csv.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"

#include <algorithm>
#include <cmath>

namespace heddle {
namespace {

std::size_t lineLength(std::string_view text) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    return std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size());
}

/// Spreadsheets and web pages leave no-break spaces where a person sees ordinary ones.
std::string& withPlainSpaces(std::string& text) {
    for (const std::string_view space : {"\u00A0", "\u202F"})
        for (auto at = text.find(space); at != std::string::npos; at = text.find(space, at))
            text.replace(at, space.size(), " ");
    return text;
}

std::string plainTitle(std::string_view title) {
    std::string plain = toLower(title);
    std::erase_if(plain, [](char character) { return character == ' ' || character == '_'; });
    return plain;
}

} // namespace

std::optional<CsvReader> CsvReader::open(std::string_view text, const std::function<bool(const CsvRow&)>& isHeader) {
    constexpr std::size_t lastHeaderLine = 1000;
    constexpr std::size_t longestHeader = 1 << 20;
    for (std::size_t line = 1; line <= lastHeaderLine && !text.empty(); ++line) {
        const std::string_view candidate = text.substr(0, lineLength(text));
        text.remove_prefix(candidate.size());
        // Files of every kind come here to be recognised, and a binary should not pay for a thousand lines.
        if (candidate.find('\0') != std::string_view::npos)
            break;
        if (candidate.size() > longestHeader || std::ranges::count(candidate, '"') % 2 != 0)
            continue;
        for (const char separator : {',', ';', '\t', '|'}) {
            CsvReader reader(candidate, separator, line);
            try {
                reader.m_header = reader.readRow();
            } catch (const Error&) {
                continue; // Under the wrong separator, quotes may not pair up.
            }
            if (isHeader(reader.m_header)) {
                reader.m_rest = text;
                return reader;
            }
        }
    }
    return std::nullopt;
}

std::optional<CsvRow> CsvReader::next() {
    while (!m_rest.empty())
        if (CsvRow row = readRow(); !std::ranges::all_of(row.cells, &std::string::empty))
            return row;
    return std::nullopt;
}

CsvRow CsvReader::readRow() {
    const std::string ends{m_separator, '\r', '\n'};
    CsvRow row{.line = m_line};
    while (true) {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(' '), m_rest.size()));
        std::string cell = m_rest.starts_with('"') ? readQuoted() : "";
        const std::size_t end = std::min(m_rest.find_first_of(ends), m_rest.size());
        row.cells.emplace_back(trim(withPlainSpaces(cell.append(m_rest.substr(0, end)))));
        m_rest.remove_prefix(end);
        if (!m_rest.starts_with(m_separator))
            break;
        m_rest.remove_prefix(1);
    }
    m_rest.remove_prefix(lineLength(m_rest));
    ++m_line;
    return row;
}

std::string CsvReader::readQuoted() {
    std::string cell;
    while (true) {
        const auto close = m_rest.find('"', 1);
        if (close == std::string_view::npos)
            fail("line {}: a quote is not closed", m_line);
        cell += m_rest.substr(1, close - 1);
        m_rest.remove_prefix(close + 1);
        if (!m_rest.starts_with('"'))
            break;
        cell += '"';
    }
    m_line += static_cast<std::size_t>(std::ranges::count(cell, '\n'));
    return cell;
}

std::optional<std::size_t> findColumn(const CsvRow& header, std::string_view title) {
    const auto found = std::ranges::find(header.cells, plainTitle(title), plainTitle);
    return found == header.cells.end() ? std::nullopt
                                       : std::optional(static_cast<std::size_t>(found - header.cells.begin()));
}

std::optional<char> decimalMarkOf(std::string_view number) {
    const std::size_t last = number.find_last_of(".,");
    if (last == std::string_view::npos)
        return std::nullopt;
    const char mark = number[last];
    if (number.find(mark) != last)
        return mark == '.' ? ',' : '.';
    number.remove_prefix(number.starts_with('-') ? 1 : 0);
    const std::size_t first = number.find_first_not_of("0123456789");
    const bool couldDivide = first > 0 && first <= 3 && number.size() == first + 4 && !number.starts_with('0') &&
                             number.find_first_not_of("0123456789", first + 1) == std::string_view::npos;
    return couldDivide ? std::nullopt : std::optional(mark);
}

std::string plainNumber(std::string_view number, char decimalMark) {
    std::string digits(number);
    std::erase_if(withPlainSpaces(digits), [&](char each) {
        return each == ' ' || each == '\'' || (each != decimalMark && (each == '.' || each == ','));
    });
    std::ranges::replace(digits, ',', '.');
    return digits;
}

std::optional<double> parseCsvNumber(std::string_view text, bool whole) {
    const bool pointDivides = whole && contains(text, ".") && !text.ends_with(".000");
    const auto value = parseNumber<double>(plainNumber(text, decimalMarkOf(text).value_or(pointDivides ? ',' : '.')));
    return value && std::isfinite(*value) ? value : std::nullopt;
}

} // namespace heddle
