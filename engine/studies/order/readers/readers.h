#pragma once

#include "engine/base/json_stream.h"
#include "engine/studies/order/event_log.h"

#include <map>

namespace heddle {
struct RunResult;
} // namespace heddle

namespace heddle::order {

class DeviceEvents;

/// What the user says of a table, where a guess will not do.
struct TableOptions {
    std::map<std::string, std::string>
        columns; ///< Titles, by `case`, `activity`, `start`, `end`, `duration` or `lifecycle`.
    std::optional<bool> dayFirst;
    std::optional<int> unit; ///< Of times that are numbers, as a power of ten of nanoseconds.
};

/// `s`, `ms`, `us` or `ns`.
std::optional<int> timeUnitNamed(std::string_view name);

/// Reads a GPU trace or an event log, plain or gzipped, by its content. Nothing for JSON that Heddle wrote itself.
std::optional<EventLog> readEvents(const Path& path, const TableOptions& options, const Progress& progress = {},
                                   const std::stop_token& stop = {});

/// Whether the start of a file is that of a trace or a log. It never throws.
bool holdsEvents(const Path& path);

/// The launches of a run, end to end.
EventLog eventsOfRun(const RunResult& run);

// One for each format. They take the stream where their part of the file starts.
void readChromeEvents(JsonStream& json, DeviceEvents& events);
void readRocprofJson(JsonStream& json, DeviceEvents& events);
EventLog readXes(ByteStream& bytes, std::string start);
/// Nothing if it has no such header.
std::optional<EventLog> readEventTable(std::string_view text, const TableOptions& options);
bool looksLikeEventTable(std::string_view text);

} // namespace heddle::order
