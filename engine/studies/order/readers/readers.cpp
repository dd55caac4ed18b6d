#include "engine/studies/order/readers/readers.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/base/text_file.h"
#include "engine/run/job/run_result.h"
#include "engine/studies/order/readers/device_events.h"

namespace heddle::order {
namespace {

constexpr std::uint64_t largestTable = std::uint64_t{4} << 30;
constexpr auto cutShort = FixedPhrase("The file is cut short. These are the whole events before the cut.");

std::string wholeText(ByteStream& bytes, std::string text) {
    while (bytes.appendTo(text))
        if (std::max(text.size(), bytes.fileBytes()) > largestTable)
            fail("it is larger than the limit of {} GiB for a table", largestTable >> 30);
    std::optional<DecodedText> decoded = decodeText(text);
    if (!decoded)
        fail("is a binary file, and no trace or log that Heddle knows");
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
                } else {
                    json.skip();
                }
            });
        }
    } catch (const JsonCutShort&) {
        whole = false;
    }
    if (events.isEmpty())
        fail("it has no kernel, copy or fill of a GPU{}",
             whole ? phrase("; it may have been recorded for the host alone, or be no trace")
                   : phrase(" before it is cut short"));
    EventLog log = events.finish();
    log.format = format;
    if (!whole)
        log.warnings.emplace_back(cutShort);
    return log;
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
    return withPlace(path.native(), [&]() -> std::optional<EventLog> {
        ByteStream bytes(path, progress, stop);
        std::string start = startOf(bytes);
        if (trim(start).empty())
            fail("is empty");
        if (isHeddles(start))
            return std::nullopt;
        std::optional<EventLog> log;
        if (isJson(start)) {
            log = readJsonTrace(bytes, std::move(start));
        } else if (trim(start).starts_with('<')) {
            log = readXes(bytes, std::move(start));
        } else {
            std::string text = wholeText(bytes, std::move(start));
            text.resize(bytes.wasCutShort() ? text.rfind('\n') + 1 : text.size());
            log = readEventTable(text, options);
        }
        if (!log)
            fail("it is no Chrome trace, rocprofv3 result or XES, and no table with columns for an activity and a "
                 "time; name those with --column");
        if (log->events.empty())
            fail("it has no events");
        if (bytes.wasCutShort() && log->warnings.empty())
            log->warnings.emplace_back(cutShort);
        log->name = path.filename().string();
        return log;
    });
}

bool holdsEvents(const Path& path) {
    try {
        if (!std::filesystem::is_regular_file(path))
            return false;
        ByteStream bytes(path);
        const std::string start = startOf(bytes);
        if (isJson(start))
            return !isHeddles(start) &&
                   (contains(start, "\"traceEvents\"") || contains(start, "\"rocprofiler-sdk-tool\"") ||
                    (trim(start)[0] == '[' && contains(start, "\"ph\"")));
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
