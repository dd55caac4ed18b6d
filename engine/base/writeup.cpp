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
    "body{font:15px/1.45 sans-serif;color:#222;background:#fff;max-width:1500px;margin:2em auto;padding:0 1.5em}"
    "p{max-width:60em}h2{margin:1.4em 0 .2em}div{overflow-x:auto}table{border-collapse:collapse;margin:.5em 0}"
    "th,td{padding:4px 10px;border-bottom:1px solid #ddd;text-align:left;vertical-align:top}th{background:#f3f4f6}"
    "td{max-width:46em}.n{text-align:right}td.n{white-space:nowrap}.w{min-width:11em;overflow-wrap:anywhere}"
    ".p{min-width:26em;overflow-wrap:anywhere}svg{max-width:100%;height:auto}";

/// A browser gives a column the width of its longest word first, which leaves prose one word across beside long names.
std::string_view styleOf(const Section& section, std::size_t column) {
    if (section.columns[column].title.starts_with('>'))
        return " class=\"n\"";
    std::size_t longest = 0;
    bool isProse = false;
    for (const std::vector<Cell>& row : section.rows) {
        const std::string text = column < row.size() ? row[column].text : "";
        longest = std::max(longest, text.size());
        isProse = isProse || (text.size() > 100 && text.ends_with('.'));
    }
    if (isProse)
        return " class=\"p\"";
    return longest > 24 ? " class=\"w\"" : "";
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
        text += fmt::format("<h2>{}</h2>\n<p>{}</p>\n{}<div><table><tr>", escapeXml(section.title),
                            escapeXml(section.note), join(section.pictures, ""));
        std::vector<std::string_view> styles;
        styles.reserve(section.columns.size());
        for (std::size_t i = 0; i < section.columns.size(); ++i)
            text += fmt::format("<th{}>{}</th>", styles.emplace_back(styleOf(section, i)),
                                escapeXml(titleOf(section.columns[i])));
        for (const std::vector<Cell>& row : section.rows) {
            text += "</tr>\n<tr>";
            for (std::size_t i = 0; i < row.size(); ++i)
                text += fmt::format("<td{}>{}</td>", styles[i], escapeXml(shortened(row[i].text, 600)));
        }
        text += "</tr></table></div>\n";
    }
    return text + "</body></html>\n";
}

} // namespace heddle
