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
    "body{font:14px/1.45 sans-serif;color:#222;background:#fff;max-width:1200px;margin:2em auto;padding:0 1em}"
    "table{border-collapse:collapse;margin:.5em 0}th,td{padding:3px 10px;border-bottom:1px solid "
    "#ddd;text-align:left;vertical-align:top}"
    "td{overflow-wrap:break-word;max-width:42em}.n{text-align:right;white-space:nowrap}svg{max-width:100%;height:auto}";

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
        text += fmt::format("<h2>{}</h2>\n<p>{}</p>\n{}<table><tr>", escapeXml(section.title), escapeXml(section.note),
                            join(section.pictures, ""));
        const auto classOf = [&](std::size_t column) {
            return section.columns[column].title.starts_with('>') ? " class=\"n\"" : "";
        };
        for (std::size_t i = 0; i < section.columns.size(); ++i)
            text += fmt::format("<th{}>{}</th>", classOf(i), escapeXml(titleOf(section.columns[i])));
        for (const std::vector<Cell>& row : section.rows) {
            text += "</tr>\n<tr>";
            for (std::size_t i = 0; i < row.size(); ++i)
                text += fmt::format("<td{}>{}</td>", classOf(i), escapeXml(shortened(row[i].text, 600)));
        }
        text += "</tr></table>\n";
    }
    return text + "</body></html>\n";
}

} // namespace heddle
