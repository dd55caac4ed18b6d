#include "engine/studies/order/readers/readers.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/base/text_file.h"
#include "engine/run/job/run_result.h"
#include "engine/studies/order/readers/device_events.h"

#include "engine/base/parallel.h"
#include "engine/studies/order/collectives.h"
#include <mutex>

namespace heddle::order {
namespace {

constexpr std::uint64_t largestTable = std::uint64_t{4} << 30;
constexpr auto cutShort = FixedPhrase("The file is cut short. Only the complete events before the cut were read.");

std::string wholeText(ByteStream& bytes, std::string text) {
    while (bytes.appendTo(text))
        if (std::max(text.size(), bytes.fileBytes()) > largestTable)
            fail("it is larger than the limit of {} GiB for a table", largestTable >> 30);
    std::optional<DecodedText> decoded = decodeText(text);
    if (!decoded)
        fail("is a binary file, and not a trace or log that Heddle knows");
    return std::move(decoded->text);
}

/// In UTF-8, with no byte order mark.
std::string startOf(ByteStream& bytes) {
    std::string start;
    bytes.appendTo(start);
    if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF"))
        return wholeText(bytes, std::move(start));
    return start.erase(0, start.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

bool isJson(std::string_view start) {
    return trim(start).starts_with('{') ||
           (trim(start).starts_with('[') && trim(trim(start).substr(1)).starts_with('{'));
}

bool isHeddles(std::string_view start) {
    return trim(start).starts_with('{') && contains(start.substr(0, 100), "\"heddle.");
}

bool isDatabase(std::string_view start) {
    return start.starts_with("SQLite format 3");
}

bool isJsonTrace(std::string_view start) {
    return isJson(start) && !isHeddles(start) &&
           (contains(start, "\"traceEvents\"") || contains(start, "\"rocprofiler-sdk-tool\"") ||
            (trim(start)[0] == '[' && contains(start, "\"ph\"")));
}

EventLog logOf(DeviceEvents& events, std::string format, bool isWhole) {
    if (events.isEmpty())
        fail("it has no GPU kernel, copy or fill{}",
             isWhole ? phrase("; the profiler may have recorded only the host, or the file may not be a trace")
                     : phrase(" before it is cut short"));
    EventLog log = events.finish();
    log.format = std::move(format);
    if (!isWhole)
        log.warnings.emplace_back(cutShort);
    return log;
}

EventLog readPerfettoTrace(ByteStream& bytes, std::string whole, const std::stop_token& stop) {
    while (bytes.appendTo(whole))
        if (std::max(whole.size(), bytes.fileBytes()) > largestTable)
            fail("it is larger than the limit of {} GiB for a Perfetto trace", largestTable >> 30);
    DeviceEvents events;
    const bool isWhole = readPerfetto(whole, events, stop);
    return logOf(events, "perfetto", isWhole);
}

/// Tables are left out, since a profiler writes several of them for one process.
std::vector<Path> tracesIn(const Path& folder) {
    std::vector<Path> traces;
    std::error_code ignored;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (!entry.is_regular_file(ignored) || !isAmong(toLower(entry.path().extension().native()),
                                                        ".json .gz .db .sqlite .pftrace .perfetto-trace .proto"))
            continue;
        ByteStream bytes(entry.path());
        if (const std::string start = withPlace(entry.path().native(), [&] { return startOf(bytes); });
            isJsonTrace(start) || isDatabase(start) || isPerfettoTrace(start))
            traces.push_back(entry.path());
    }
    std::ranges::sort(traces);
    return traces;
}

EventLog readJsonTrace(ByteStream& bytes, std::string start) {
    JsonStream json(bytes, std::move(start));
    DeviceEvents events;
    std::string format = "chrome_trace";
    bool whole = true;
    try {
        if (json.peek() == '[') {
            readChromeEvents(json, events);
        } else {
            json.members([&](const std::string& key) {
                if (key == "traceEvents") {
                    readChromeEvents(json, events);
                } else if (key == "rocprofiler-sdk-tool") {
                    format = "rocprofv3_json";
                    readRocprofJson(json, events);
                } else if (key == "distributedInfo") {
                    events.setRank(parseNumber<std::uint32_t>(jsonMember(json.value(), "rank")));
                } else if (key == "baseTimeNanoseconds") {
                    events.setEpoch(std::max<Nanoseconds>(parseScaled(json.value(), 0).value_or(0), 0));
                } else {
                    json.skip();
                }
            });
        }
    } catch (const JsonCutShort&) {
        whole = false;
    }
    return logOf(events, format, whole);
}

} // namespace

std::optional<int> timeUnitNamed(std::string_view name) {
    static const std::map<std::string_view, int> units{{"s", 9},       {"sec", 9}, {"seconds", 9}, {"ms", 6},
                                                       {"msec", 6},    {"us", 3},  {"usec", 3},    {"\u00B5s", 3},
                                                       {"\u03BCs", 3}, {"ns", 0},  {"nsec", 0}};
    const auto found = units.find(name);
    return found == units.end() ? std::nullopt : std::optional(found->second);
}

std::optional<EventLog> readEvents(const Path& path, const TableOptions& options, const Progress& progress,
                                   const std::stop_token& stop) {
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored))
        return readRanks({path}, options, progress, stop);
    return withPlace(path.native(), [&]() -> std::optional<EventLog> {
        ByteStream bytes(path, progress, stop);
        std::string start = startOf(bytes);
        if (trim(start).empty())
            fail("is empty");
        if (isHeddles(start))
            return std::nullopt;
        std::optional<EventLog> log;
        if (isDatabase(start)) {
            DeviceEvents events;
            std::string format = readProfilerDatabase(path, events, stop);
            log = logOf(events, std::move(format), true);
        } else if (isPerfettoTrace(start) && !isJson(start)) {
            log = readPerfettoTrace(bytes, std::move(start), stop);
        } else if (isJson(start)) {
            log = readJsonTrace(bytes, std::move(start));
        } else if (trim(start).starts_with('<')) {
            log = readXes(bytes, std::move(start));
        } else {
            std::string text = wholeText(bytes, std::move(start));
            text.resize(bytes.wasCutShort() ? text.rfind('\n') + 1 : text.size());
            log = readEventTable(text, options);
        }
        if (!log)
            fail("it is not a Chrome trace, a rocprofv3 result, an XES log, or a table with columns for an activity "
                 "and a time; if it is a table, name those columns with --column");
        if (log->events.empty())
            fail("it has no events");
        if (bytes.wasCutShort() && log->warnings.empty())
            log->warnings.emplace_back(cutShort);
        log->name = path.filename().string();
        return log;
    });
}

EventLog readRanks(const std::vector<Path>& paths, const TableOptions& options, const Progress& progress,
                   const std::stop_token& stop) {
    std::vector<Path> files;
    for (const Path& path : paths) {
        std::error_code ignored;
        const std::vector<Path> own = std::filesystem::is_directory(path, ignored) ? tracesIn(path) : std::vector{path};
        if (own.empty())
            fail("{}: is a folder, and holds no trace of a GPU", path.native());
        files.insert(files.end(), own.begin(), own.end());
    }
    std::vector<EventLog> logs(files.size());
    std::mutex ofProgress;
    std::size_t done = 0;
    forEachIndex(files.size(), coreCount(), [&](std::size_t i) {
        std::optional<EventLog> log = readEvents(files[i], options, {}, stop);
        if (!log)
            fail("{}: was saved by Heddle, and only a profiler's own files can be joined as ranks", files[i].native());
        logs[i] = std::move(*log);
        if (const std::scoped_lock lock(ofProgress); progress)
            progress(static_cast<double>(++done) / static_cast<double>(files.size()));
    });
    if (logs.size() == 1)
        return std::move(logs.front());
    EventLog joined = joinRanks(std::move(logs));
    joined.name = paths.size() == 1
                      ? (paths.front() / "").parent_path().filename().native()
                      : fmt::format("{} and {} more", files.front().filename().native(), files.size() - 1);
    return joined;
}

bool holdsEvents(const Path& path) {
    try {
        if (std::filesystem::is_directory(path))
            return !tracesIn(path).empty();
        if (!std::filesystem::is_regular_file(path))
            return false;
        ByteStream bytes(path);
        const std::string start = startOf(bytes);
        if (isJson(start) || isDatabase(start) || isPerfettoTrace(start))
            return !isJson(start) || isJsonTrace(start);
        return trim(start).starts_with('<') ? contains(start, "<log") : looksLikeEventTable(start);
    } catch (const std::exception&) {
        return false;
    }
}

EventLog eventsOfRun(const RunResult& run) {
    DeviceEvents events;
    Nanoseconds now = 0;
    for (const LaunchResult& launch : run.launches) {
        const std::optional<double> onCpu =
            launch.cpuSeconds && !run.gpu ? std::optional(*launch.cpuSeconds * 1e9) : std::nullopt;
        const std::optional<double> time = launch.time ? std::optional(launch.time->median()) : onCpu;
        if (!time || *time < 0 || *time > 1e15)
            fail("the launch of {} was not timed", launch.kernel);
        const Nanoseconds start = std::exchange(now, now + std::llround(*time));
        events.addEvent(launch.kernel, start, now, run.gpu ? run.gpu->name : executorName, "stream 0",
                        DeviceEvents::unrelated);
    }
    if (events.isEmpty())
        fail("the run has no launch");
    EventLog log = events.finish();
    log.name = run.origin.source;
    log.format = ownRunFormat;
    log.warnings.emplace_back(
        run.gpu ? phrase("Each launch was timed alone. Their medians are laid end to end, so the gaps between them are "
                         "not known.")
                : phrase("These are the times of the CPU executor, laid end to end. They say nothing about a GPU."));
    return log;
}

} // namespace heddle::order
