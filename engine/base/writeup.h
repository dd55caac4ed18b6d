#pragma once

#include "engine/base/files.h"

#include <optional>
#include <vector>

namespace heddle {

/// A result as tables and pictures, for people who do not have Heddle. All its text is plain.
struct Writeup {
    struct Cell {
        std::string text;
        std::optional<double> number; ///< In the unit that the column's key names.
    };

    struct Column {
        std::string key;   ///< For CSV.
        std::string title; ///< With a `>` in front if it holds numbers.
    };

    struct Section {
        std::string title;
        std::string note;
        std::vector<Column> columns;
        std::vector<std::vector<Cell>> rows;
        std::vector<std::string> pictures; ///< As SVG.
    };

    std::string title;
    std::vector<std::string> summary;
    std::vector<Section> sections;
};

// Each gives a dash for unknown.
Writeup::Cell countField(std::optional<double> count, int decimals = 0);
Writeup::Cell bytesField(std::optional<double> bytes);
Writeup::Cell timeField(std::optional<double> nanoseconds);
Writeup::Cell shareField(std::optional<double> share);

/// One table: a row's section, and then the columns of all sections.
std::string toCsv(const Writeup& writeup);
/// Without pictures, and with each table cut to a length that suits a pull request.
std::string toMarkdown(const Writeup& writeup);
/// One page, with no script and nothing to fetch.
std::string toHtml(const Writeup& writeup);

} // namespace heddle
