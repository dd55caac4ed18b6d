#include "engine/base/writeup.h"

#include "engine/base/markup.h"
#include "engine/base/quantities.h"
#include "engine/base/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace heddle {
namespace {

using Cell = Writeup::Cell;
using Column = Writeup::Column;
using Section = Writeup::Section;

template <typename Spell> Cell fieldOf(std::optional<double> value, const Spell& spell) {
    if (!value || !std::isfinite(*value))
        return {"-"};
    return {(*value < 0 ? "-" : "") + spell(std::abs(*value)), value};
}

std::string_view titleOf(const Column& column) {
    return std::string_view(column.title).substr(column.title.starts_with('>') ? 1 : 0);
}

constexpr std::string_view pageStyle =
    "body{font:15px/1.45 sans-serif;color:#222;background:#fff;max-width:1400px;margin:2em auto;padding:0 1.5em}"
    "p{max-width:60em;margin:.4em 0}h2{margin:1.4em 0 "
    ".2em}div{overflow-x:auto}table{border-collapse:collapse;margin:.5em 0}"
    "th,td{padding:4px 10px;border-top:1px solid #ddd;text-align:left;vertical-align:top}th{background:#f3f4f6}"
    ".n{text-align:right}td.n{white-space:nowrap}.w{min-width:16em;overflow-wrap:anywhere}"
    ".p td{border:0;padding-top:0;color:#555;overflow-wrap:anywhere}.p p{margin:0}svg{max-width:100%;height:auto}";

/// The last column, if it holds sentences. Beside many others it would be one word across, so it gets a row of its own.
bool endsInProse(const Section& section) {
    return section.columns.size() > 3 && std::ranges::any_of(section.rows, [&](const std::vector<Cell>& row) {
               return row.size() == section.columns.size() && row.back().text.size() > 60 &&
                      row.back().text.ends_with('.');
           });
}

std::string htmlTableOf(const Section& section) {
    const std::size_t columns = section.columns.size() - (endsInProse(section) ? 1 : 0);
    const auto classOf = [&](std::size_t column, std::string_view content) {
        // Only long names may break within a word.
        const char* ofText = content.size() > 40 ? " class=\"w\"" : "";
        return section.columns[column].title.starts_with('>') ? " class=\"n\"" : ofText;
    };
    std::string text = "<div><table><tr>";
    for (std::size_t i = 0; i < columns; ++i)
        text += fmt::format("<th{}>{}</th>", classOf(i, ""), escapeXml(titleOf(section.columns[i])));
    for (const std::vector<Cell>& row : section.rows) {
        text += "</tr>\n<tr>";
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string content = escapeXml(shortened(row[i].text, i < columns ? 600 : 2000));
            text += i < columns ? fmt::format("<td{}>{}</td>", classOf(i, content), content)
                                : fmt::format("</tr>\n<tr class=\"p\"><td></td><td colspan=\"{}\"><p>{}</p></td>",
                                              columns - 1, content);
        }
    }
    return text + "</tr></table></div>\n";
}

} // namespace

Cell countField(std::optional<double> count, int decimals) {
    return fieldOf(count, [&](double value) { return fmt::format("{:.{}f}", value, decimals); });
}

Cell bytesField(std::optional<double> bytes) {
    return fieldOf(bytes, [](double value) {
        return value < 0x1p63 ? formatBytes(static_cast<std::uint64_t>(value)) : fmt::format("{:.3g} B", value);
    });
}

Cell timeField(std::optional<double> nanoseconds) {
    return fieldOf(nanoseconds, formatTime);
}

Cell shareField(std::optional<double> share) {
    return fieldOf(share, [](double value) { return fmt::format("{:.1f}%", 100 * value); });
}

std::string toCsv(const Writeup& writeup) {
    std::vector<std::string> keys{"section"};
    for (const Section& section : writeup.sections)
        for (const Column& column : section.columns)
            if (!section.rows.empty() && std::ranges::count(keys, column.key) == 0)
                keys.push_back(column.key);
    std::string text = join(keys, ",") + "\r\n";
    for (const Section& section : writeup.sections) {
        for (const std::vector<Cell>& row : section.rows) {
            std::vector<std::string> fields(keys.size());
            fields[0] = csvField(section.title);
            for (std::size_t i = 0; i < row.size(); ++i)
                if (row[i].text != "-")
                    fields[std::ranges::find(keys, section.columns[i].key) - keys.begin()] =
                        row[i].number ? fmt::format("{}", row[i].number.value_or(0)) : csvField(row[i].text);
            text += join(fields, ",") + "\r\n";
        }
    }
    return text;
}

std::string toMarkdown(const Writeup& writeup) {
    constexpr std::size_t mostRows = 20;
    std::string text = fmt::format("## {}\n", markdownText(writeup.title));
    for (const std::string& line : writeup.summary)
        text += fmt::format("\n{}\n", markdownText(line));
    for (const Section& section : writeup.sections) {
        if (section.rows.empty())
            continue;
        text += fmt::format("\n### {}\n\n{}|", markdownText(section.title),
                            section.note.empty() ? "" : markdownText(section.note) + "\n\n");
        std::string rule = "\n|";
        for (const Column& column : section.columns) {
            text += fmt::format(" {} |", markdownText(titleOf(column)));
            rule += column.title.starts_with('>') ? "--:|" : "---|";
        }
        text += rule + '\n';
        for (std::size_t row = 0; row < std::min(section.rows.size(), mostRows); ++row) {
            for (const Cell& cell : section.rows[row])
                text += fmt::format("| {} ", markdownText(shortened(cell.text, 400)));
            text += "|\n";
        }
        if (section.rows.size() > mostRows)
            text += fmt::format("\nAnd {} more.\n", section.rows.size() - mostRows);
    }
    return text;
}

std::string toHtml(const Writeup& writeup) {
    std::string text = fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        "<title>{0}</title><style>{1}</style></head><body>\n<h1>{0}</h1>\n",
        escapeXml(writeup.title), pageStyle);
    for (const std::string& line : writeup.summary)
        text += fmt::format("<p>{}</p>\n", escapeXml(line));
    for (const Section& section : writeup.sections) {
        if (section.rows.empty() && section.pictures.empty())
            continue;
        text += fmt::format("<h2>{}</h2>\n<p>{}</p>\n{}{}", escapeXml(section.title), escapeXml(section.note),
                            join(section.pictures, ""), htmlTableOf(section));
    }
    return text + "</body></html>\n";
}

} // namespace heddle
