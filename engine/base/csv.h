#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heddle {

struct CsvRow {
    std::size_t line = 0;           ///< Where it starts, counted from 1.
    std::vector<std::string> cells; ///< Trimmed, with ordinary spaces for no-break ones.

    std::string_view cell(std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }
};

/// Reads comma-, semicolon-, tab- or bar-separated text row by row, from its header on. Empty rows are skipped.
class CsvReader {
public:
    /// The header is the first of the first 1000 lines that `isHeader` accepts, under any separator. What stands above
    /// it, such as a title or a tool's messages, is ignored. Nothing if there is none. `text` must outlive the reader.
    static std::optional<CsvReader> open(std::string_view text, const std::function<bool(const CsvRow&)>& isHeader);

    const CsvRow& header() const { return m_header; }

    char separator() const { return m_separator; }

    /// Throws an Error for a quote that is never closed.
    std::optional<CsvRow> next();

private:
    CsvReader(std::string_view text, char separator, std::size_t line)
        : m_rest(text), m_separator(separator), m_line(line) {}

    CsvRow readRow();
    std::string readQuoted();

    std::string_view m_rest;
    char m_separator;
    std::size_t m_line;
    CsvRow m_header;
};

/// The first column with this title. Letter case, spaces and underscores do not matter.
std::optional<std::size_t> findColumn(const CsvRow& header, std::string_view title);

/// The decimal mark that a number's own spelling shows. Nothing for `1536`, and for `1,536`, which could be either.
std::optional<char> decimalMarkOf(std::string_view number);

/// Rewrites a number with a decimal point, and with nothing between its thousands.
std::string plainNumber(std::string_view number, char decimalMark);

/// A number as programs and spreadsheets write it: `1536`, `1,536.5`, `1.536,5`, `1 536` or `1.5e+03`. Where one mark
/// has three digits after it, a comma divides thousands; so does a point if the number is known to be `whole`.
std::optional<double> parseCsvNumber(std::string_view text, bool whole = false);

} // namespace heddle
