#include "engine/studies/plan/lifetime_table.h"

#include "engine/base/csv.h"
#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/studies/plan/plan_checker.h"

#include <algorithm>
#include <cmath>

namespace heddle::plan {
namespace {

using Column = std::optional<std::size_t>;

Column columnOf(const CsvRow& header, std::initializer_list<std::string_view> titles) {
    for (const std::string_view title : titles)
        if (const Column column = findColumn(header, title))
            return column;
    return std::nullopt;
}

struct Columns {
    explicit Columns(const CsvRow& header)
        : name(columnOf(header, {"id", "buffer", "buffer_id", "name"})),
          lower(columnOf(header, {"lower", "begin", "start"})), upper(columnOf(header, {"upper"})),
          end(columnOf(header, {"end"})), size(columnOf(header, {"size"})), alignment(columnOf(header, {"alignment"})),
          offset(columnOf(header, {"offset"})), gaps(columnOf(header, {"gaps"})) {}

    Column name;
    Column lower;
    Column upper; ///< Excluded.
    Column end;   ///< Included.
    Column size;
    Column alignment;
    Column offset;
    Column gaps;
};

std::string_view cellOf(const CsvRow& row, Column column) {
    return column ? row.cell(*column) : "";
}

std::int64_t numberIn(const CsvRow& row, Column column, std::string_view what, bool mayBeNegative = false) {
    const std::string_view text = cellOf(row, column);
    std::optional<std::int64_t> number = parseNumber<std::int64_t>(text);
    const std::optional<double> real = number ? static_cast<double>(*number) : parseCsvNumber(text, true);
    if (!real || *real != std::floor(*real))
        fail("its {} is '{}', which is not a whole number", what, text);
    if (*real < 0 && !mayBeNegative)
        fail("its {} is negative: {}", what, text);
    if (std::abs(*real) >= (number ? static_cast<double>(mostBytes) : 0x1p53))
        fail("its {} overflows: {}", what, text);
    return number.value_or(static_cast<std::int64_t>(*real));
}

Block blockOf(const CsvRow& row, const Columns& columns) {
    constexpr std::uint64_t largestAlignment = std::uint64_t{1} << 30;
    Block block{
        static_cast<std::uint64_t>(numberIn(row, columns.size, "size")), numberIn(row, columns.lower, "start", true),
        columns.upper ? numberIn(row, columns.upper, "upper", true) - 1 : numberIn(row, columns.end, "end", true)};
    if (block.last < block.first)
        fail("its lifetime is empty or runs backwards");
    if (!cellOf(row, columns.alignment).empty())
        block.alignment = static_cast<std::uint64_t>(numberIn(row, columns.alignment, "alignment"));
    if (block.alignment == 0 || block.alignment > largestAlignment)
        fail("its alignment must be from 1 to 2^30");
    if (const std::string_view offset = cellOf(row, columns.offset); !offset.empty() && offset != "-1")
        block.fixedOffset = numberIn(row, columns.offset, "offset");
    return block;
}

void requireFixedOnesApart(const Graph& graph, Blocks blocks) {
    Offsets offsets;
    for (Block& block : blocks) {
        offsets.push_back(block.fixedOffset.value_or(0));
        block.size = block.fixedOffset ? block.size : 0;
    }
    if (const auto pair = findCollision(blocks, offsets))
        fail("the rows '{}' and '{}' are fixed at offsets that overlap while both are live",
             graph.tensors[pair->first].name, graph.tensors[pair->second].name);
}

} // namespace

std::optional<Graph> readLifetimeTable(std::string_view text, const std::string& fileName) {
    std::optional<CsvReader> reader = CsvReader::open(text, [](const CsvRow& header) {
        const Columns columns(header);
        return columns.lower && columns.size && (columns.upper || columns.end);
    });
    if (!reader)
        return std::nullopt;
    const Columns columns(reader->header());
    Graph graph{.origin = Origin::Table, .alignment = 1};
    Blocks blocks;
    std::uint64_t total = 0;
    while (const std::optional<CsvRow> row = reader->next()) {
        const std::string name = columns.name ? std::string(row->cell(*columns.name)) : std::to_string(blocks.size());
        if (const std::string word = toLower(name); word == "total" || word == "totals" || word == "sum") {
            // A buffer may be called so too, but does not have the size of all before it.
            if (blocks.size() > 1 && parseCsvNumber(cellOf(*row, columns.size), true) == static_cast<double>(total)) {
                graph.notes.push_back(
                    phrase("Line {} adds up the rows above it, so it is not counted as a buffer.", row->line));
                continue;
            }
        }
        withPlace(phrase("line {}, row '{}'", row->line, name), [&] {
            const Block& block = blocks.emplace_back(blockOf(*row, columns));
            total += block.size + block.fixedOffset.value_or(0);
            if (total > mostBytes)
                fail("the sizes up to here overflow: they add up to more than 2^62 bytes");
            if (blocks.size() > mostNodes)
                fail("the table has more than the limit of {} rows", mostNodes);
        });
        graph.tensors.push_back(
            {.name = name, .bytes = static_cast<std::int64_t>(blocks.back().size), .given = blocks.back()});
        graph.lifetimesWidened = graph.lifetimesWidened || !cellOf(*row, columns.gaps).empty();
    }
    if (blocks.empty())
        fail("the table has a header and no rows");
    requireFixedOnesApart(graph, blocks);
    if (graph.lifetimesWidened)
        graph.notes.emplace_back(
            phrase("The table's gaps column is ignored: a buffer keeps its bytes throughout its lifetime."));
    const std::vector<std::string_view> parts = split(fileName, '.');
    if (const auto capacity = parts.size() > 2 ? parseNumber<std::uint64_t>(parts[parts.size() - 2]) : std::nullopt;
        capacity >= alignedLowerBound(blocks))
        graph.capacity = capacity;
    return graph;
}

} // namespace heddle::plan
