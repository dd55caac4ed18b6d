// Event logs as CSV, and the tables of kernels and copies that rocprofv3 and Nsight Systems write.

#include "engine/base/csv.h"
#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/studies/order/readers/case_events.h"
#include "engine/studies/order/readers/device_events.h"
#include "engine/studies/order/readers/readers.h"

#include <algorithm>
#include <regex>
#include <set>

namespace heddle::order {
namespace {

using Column = std::optional<std::size_t>;

/// A title without the unit at its end, as in `start_ms` or `Start (ms)`.
std::pair<std::string, std::optional<int>> splitUnit(std::string_view title) {
    std::string lower = toLower(title);
    lower.erase(lower.find_last_not_of(")]") + 1);
    const std::size_t cut = lower.find_last_of("_ ([");
    const std::optional<int> unit =
        cut == std::string::npos ? std::nullopt : timeUnitNamed(std::string_view(lower).substr(cut + 1));
    return {unit ? std::string(trim(lower.substr(0, cut))) : std::string(title), unit};
}

struct Columns {
    Columns(const CsvRow& header, const TableOptions& options) {
        CsvRow bare = header;
        for (std::string& title : bare.cells)
            title = splitUnit(title).first;
        const auto find = [&](const std::string& role, std::string_view titles) -> Column {
            if (const auto given = options.columns.find(role); given != options.columns.end()) {
                const Column column = findColumn(header, given->second);
                complete = complete && column;
                return column;
            }
            for (const std::string_view title : split(titles, ' '))
                if (const Column column = findColumn(bare, title))
                    return column;
            return std::nullopt;
        };
        trace = find("case", "case:concept:name case_id case case_name trace_id trace object_id");
        activity =
            find("activity", "concept:name activity activity_name kernel_name direction task event event_name name");
        start = find("start", "start_timestamp start_time start time:start start_date begin started");
        end = find("end", "end_timestamp end_time end complete_timestamp complete_time complete end_date finish "
                          "time:timestamp timestamp time date");
        duration = find("duration", "duration dur");
        transition = find("lifecycle", "lifecycle:transition lifecycle transition");
        if (!start && duration)
            start = std::exchange(end, std::nullopt);
        complete = complete && activity && (start || end);
    }

    Column trace;
    Column activity;
    Column start;
    Column end;
    Column duration;
    Column transition;
    bool complete = true;
};

std::string_view cellOf(const CsvRow& row, Column column) {
    return column ? row.cell(*column) : "";
}

std::optional<CsvReader> openTable(std::string_view text, const TableOptions& options) {
    return CsvReader::open(text, [&](const CsvRow& header) { return Columns(header, options).complete; });
}

bool isWordForTotal(std::string_view cell) {
    static const std::set<std::string, std::less<>> words{"total", "totals", "grand total",    "subtotal", "sum",
                                                          "summe", "gesamt", "gesamtergebnis", "合计",     "总计"};
    constexpr std::size_t longest = 16;
    return cell.size() <= longest && words.contains(toLower(cell.substr(0, cell.find_last_not_of(": ") + 1)));
}

/// A row of totals says so, and lacks the case or the activity that an event has.
bool isRowOfTotals(const CsvRow& row, const Columns& columns) {
    const std::string_view activity = cellOf(row, columns.activity);
    const std::string_view trace = cellOf(row, columns.trace);
    if (isWordForTotal(activity))
        return columns.trace ? trace.empty() || isWordForTotal(trace) : cellOf(row, columns.start).empty();
    return activity.empty() && std::ranges::any_of(row.cells, isWordForTotal);
}

/// Gives the warnings about the rows that it leaves out.
template <typename Take> Messages forEachRow(CsvReader& reader, const Columns& columns, const Take& take) {
    constexpr std::size_t mostWarnings = 3;
    Messages warnings;
    while (const std::optional<CsvRow> row = reader.next()) {
        try {
            if (!isRowOfTotals(*row, columns))
                take(*row);
            else if (warnings.size() < mostWarnings)
                warnings.push_back(phrase("Line {} is a row of totals. Such rows are left out.", row->line));
        } catch (const Error& error) {
            fail("line {}: {}", row->line, error.message());
        }
    }
    return warnings;
}

/// A cell such as `12.5 ms`, as its number and its unit.
std::pair<std::string_view, std::optional<int>> splitQuantity(std::string_view cell) {
    const std::size_t end = cell.find_last_of("0123456789") + 1;
    const std::optional<int> unit = end < cell.size() ? timeUnitNamed(toLower(trim(cell.substr(end)))) : std::nullopt;
    return {unit ? cell.substr(0, end) : cell, unit};
}

/// Not a date such as 1.2.2024, or 2024 01 31.
bool isSpeltAsNumber(std::string_view text) {
    static const std::regex grouped(R"([-+]?\d{1,3}([ .,']\d{3})+([.,]\d*)?)");
    constexpr std::size_t longest = 40;
    return text.size() <= longest && text.find_first_not_of("0123456789+-eE .,'") == std::string_view::npos &&
           ((std::ranges::count_if(text, [](char each) { return each == '.' || each == ','; }) < 2 &&
             !contains(text, " ")) ||
            std::regex_match(text.begin(), text.end(), grouped));
}

/// Reads the times of one table, all of whose dates are taken to be written alike.
class Clock {
public:
    Clock(CsvReader start, const Columns& columns, const TableOptions& options)
        : m_start(std::move(start)), m_columns(columns), m_dayFirst(options.dayFirst), m_unit(options.unit) {}

    std::optional<Nanoseconds> timeIn(const CsvRow& row, Column column) {
        const std::string_view text = cellOf(row, column);
        if (text.empty())
            return std::nullopt;
        const auto [digits, unit] = splitQuantity(text);
        const std::string number = isSpeltAsNumber(digits) ? plainNumber(digits, markOf(digits)) : std::string(digits);
        if (const std::optional<Nanoseconds> plain = parseScaled(number, 0)) {
            const std::optional<int> own = unit ? unit : splitUnit(cellOf(m_start.header(), column)).second;
            if (!own && !m_unit)
                guessUnit(column == m_columns.duration ? 0 : *plain, contains(number, "."));
            if (!own && m_countsDays && column != m_columns.duration && isSpreadsheetDay(*plain))
                return (((parseScaled(number, 9).value_or(0) - (dayOf1970 * 1000000000)) * 86400) + 500000) / 1000000 *
                       1000000;
            if (const std::optional<Nanoseconds> time = parseScaled(number, own.value_or(m_unit.value_or(0))))
                return time;
        }
        const DateReadings date = parseDate(text);
        if (date.dayFirst != date.monthFirst && !m_dayFirst)
            m_dayFirst = settleOrder(text);
        const std::optional<Nanoseconds> time = m_dayFirst.value_or(true) ? date.dayFirst : date.monthFirst;
        if (!time)
            fail("'{}' is not a time or date{}", text,
                 date.dayFirst || date.monthFirst ? phrase(" in the order of day and month that the other rows have")
                                                  : "");
        return time;
    }

    Messages warnings;

private:
    /// As spreadsheets count days.
    static constexpr std::int64_t dayOf1970 = 25569;

    static bool isSpreadsheetDay(std::int64_t number) { return number >= dayOf1970 && number < 73050; }

    /// `1,250` is read as the table's other numbers show, and else as its separator suggests.
    char markOf(std::string_view number) {
        if (const std::optional<char> own = decimalMarkOf(number);
            own || number.find_first_of(".,") == std::string_view::npos)
            return own.value_or('.');
        for (CsvReader reader = m_start; !m_decimalMark;) {
            const std::optional<CsvRow> row = reader.next();
            if (!row) {
                m_decimalMark = contains(number, ",") && m_start.separator() != ',' ? ',' : '.';
                if (contains(number, ","))
                    warnings.push_back(phrase("No row shows what the comma in '{}' means. It is read as {}.", number,
                                              plainNumber(number, *m_decimalMark)));
                break;
            }
            for (const Column column : {m_columns.start, m_columns.end, m_columns.duration})
                if (const std::string_view other = splitQuantity(cellOf(*row, column)).first;
                    !m_decimalMark && isSpeltAsNumber(other))
                    m_decimalMark = decimalMarkOf(other);
        }
        return m_decimalMark.value_or('.');
    }

    void guessUnit(Nanoseconds first, bool hasFraction) {
        m_countsDays = hasFraction && isSpreadsheetDay(first);
        constexpr std::array names{"seconds", "milliseconds", "microseconds", "nanoseconds"};
        std::size_t finer = 0;
        for (Nanoseconds bound = 100000000000; finer < 3 && first >= bound; bound *= finer < 3 ? 1000 : 1)
            ++finer;
        m_unit = 9 - (3 * static_cast<int>(finer));
        warnings.push_back(phrase("Times that are numbers are taken as {}; use --time-unit to choose another unit.",
                                  m_countsDays ? phrase("a spreadsheet's days") : std::string(names.at(finer))));
    }

    bool settleOrder(std::string_view doubtful) const {
        CsvReader reader = m_start;
        while (const std::optional<CsvRow> row = reader.next())
            for (const Column column : {m_columns.start, m_columns.end})
                if (const DateReadings date = parseDate(cellOf(*row, column));
                    date.dayFirst.has_value() != date.monthFirst.has_value())
                    return date.dayFirst.has_value();
        fail("the date '{}' could be day-first or month-first, and no other row tells; say which with --dates",
             doubtful);
    }

    CsvReader m_start;
    Columns m_columns;
    std::optional<bool> m_dayFirst;
    std::optional<int> m_unit;
    std::optional<char> m_decimalMark;
    bool m_countsDays = false;
};

/// The start and the end of a row's event. One with a single time has no start.
std::pair<std::optional<Nanoseconds>, Nanoseconds> timesOf(const CsvRow& row, const Columns& columns, Clock& clock) {
    const std::optional<Nanoseconds> start = clock.timeIn(row, columns.start);
    std::optional<Nanoseconds> end = columns.end ? clock.timeIn(row, columns.end) : start;
    if (!columns.end && columns.duration && start)
        end = std::min(*start + clock.timeIn(row, columns.duration).value_or(0), furthestTime);
    if (!end)
        fail("it has no time{}", start ? phrase(" for its end") : "");
    return {columns.end || columns.duration ? start : std::nullopt, *end};
}

/// The names of the device and the stream that a row's event ran on.
using PlaceOfRow = std::function<std::pair<std::string, std::string>(const CsvRow&)>;

PlaceOfRow placesInRocprofTable(const CsvRow& header, const Columns& columns) {
    return [agent = findColumn(header, "Agent_Id"), queue = findColumn(header, "Queue_Id"),
            from = findColumn(header, "Source_Agent_Id"), to = findColumn(header, "Destination_Agent_Id"),
            activity = columns.activity](const CsvRow& row) {
        const std::string_view name = cellOf(row, activity);
        const Column copier = name.ends_with("TO_HOST") ? from : to;
        const std::string device = toLower(cellOf(row, agent ? agent : copier));
        if (device.empty() || toLower(row.cell(0)).starts_with("total"))
            fail("the row is not an event of an agent (a device); if it is a row of totals, delete it");
        return std::pair(device.starts_with("agent") ? device : "agent " + device,
                         queue ? fmt::format("queue {}", cellOf(row, queue)) : std::string(name));
    };
}

/// Nsight Systems' cuda_gpu_trace calls its column of streams Strm. Null for a table that lacks devices or streams.
PlaceOfRow placesInStreamTable(const CsvRow& header) {
    const Column device = findColumn(header, "Device");
    const Column stream = findColumn(header, "Strm") ? findColumn(header, "Strm") : findColumn(header, "Stream");
    if (!device || !stream)
        return nullptr;
    return [=](const CsvRow& row) {
        return std::pair(std::string(cellOf(row, device)), fmt::format("stream {}", cellOf(row, stream)));
    };
}

EventLog readDeviceTable(CsvReader& reader, const Columns& columns, const TableOptions& options,
                         const PlaceOfRow& placeOf, const char* format) {
    Clock clock(reader, columns, options);
    DeviceEvents events;
    const Messages skipped = forEachRow(reader, columns, [&](const CsvRow& row) {
        const auto [start, end] = timesOf(row, columns, clock);
        if (!start)
            fail("it has no start or no end");
        const auto [device, stream] = placeOf(row);
        events.addEvent(cellOf(row, columns.activity), *start, end, device, stream, DeviceEvents::unrelated);
    });
    for (const auto* warnings : {&skipped, &std::as_const(clock.warnings)})
        for (const Message& warning : *warnings)
            events.warn(warning);
    EventLog log = events.finish();
    log.format = format;
    return log;
}

} // namespace

bool looksLikeEventTable(std::string_view text) {
    const std::optional<CsvReader> reader = openTable(text, {});
    if (!reader || findColumn(reader->header(), "Counter_Name"))
        return false;
    return Columns(reader->header(), {}).trace || findColumn(reader->header(), "Kind") ||
           placesInStreamTable(reader->header());
}

std::optional<EventLog> readEventTable(std::string_view text, const TableOptions& options) {
    std::optional<CsvReader> reader = openTable(text, options);
    if (!reader)
        return std::nullopt;
    const Columns columns(reader->header(), options);
    if (findColumn(reader->header(), "Queue_Id") || findColumn(reader->header(), "Destination_Agent_Id"))
        return readDeviceTable(*reader, columns, {.unit = 0}, placesInRocprofTable(reader->header(), columns),
                               "rocprofv3_csv");
    if (const PlaceOfRow places = placesInStreamTable(reader->header()); places && !columns.trace)
        return readDeviceTable(*reader, columns, options, places, "nsys_csv");
    Clock clock(*reader, columns, options);
    Names cases;
    CaseEvents events;
    const Messages skipped = forEachRow(*reader, columns, [&](const CsvRow& row) {
        const auto [start, end] = timesOf(row, columns, clock);
        if (columns.trace && cellOf(row, columns.trace).empty())
            fail("the row's case column is empty");
        events.add({cases.numberOf(columns.trace ? cellOf(row, columns.trace) : "all"),
                    std::string(cellOf(row, columns.activity)), start, end,
                    std::string(cellOf(row, columns.transition))});
    });
    EventLog log = events.finish(cases.all());
    log.format = "csv";
    log.warnings.insert(log.warnings.end(), skipped.begin(), skipped.end());
    log.warnings.insert(log.warnings.end(), clock.warnings.begin(), clock.warnings.end());
    if (!columns.trace)
        log.warnings.emplace_back(phrase(
            "No column names a case, so all rows form one trace; use --column case=TITLE to choose the column."));
    return log;
}

} // namespace heddle::order
