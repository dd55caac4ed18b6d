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

/// Reads the traces of several ranks, and joins them. Each of `paths` is a file, or a folder of such files.
EventLog readRanks(const std::vector<Path>& paths, const TableOptions& options, const Progress& progress = {},
                   const std::stop_token& stop = {});

/// Whether the start of a file is that of a trace or a log, or a folder has traces of GPUs. It never throws.
bool holdsEvents(const Path& path);

/// The launches of a run, end to end.
EventLog eventsOfRun(const RunResult& run);

// One for each format. They take the stream where their part of the file starts.
void readChromeEvents(JsonStream& json, DeviceEvents& events);
void readRocprofJson(JsonStream& json, DeviceEvents& events);
/// Returns the name of its format.
std::string readProfilerDatabase(const Path& path, DeviceEvents& events, const std::stop_token& stop);
bool isPerfettoTrace(std::string_view start);
/// False if it is cut short.
bool readPerfetto(std::string_view bytes, DeviceEvents& events, const std::stop_token& stop);
EventLog readXes(ByteStream& bytes, std::string start);
/// Nothing if it has no such header.
std::optional<EventLog> readEventTable(std::string_view text, const TableOptions& options);
bool looksLikeEventTable(std::string_view text);

} // namespace heddle::order
