#include "engine/base/error.h"
#include "engine/base/json.h"
#include "engine/base/strings.h"
#include "engine/studies/order/readers/case_events.h"
#include "engine/studies/order/readers/readers.h"

#include <expat.h>

namespace heddle::order {
namespace {

std::uint64_t lineOf(XML_Parser parser) {
    // Debian 13's Expat deprecates this, for a function that Debian 12's lacks.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    return XML_GetCurrentLineNumber(parser);
#pragma GCC diagnostic pop
}

/// An event is in a trace, which is in the log. What lies deeper, or elsewhere, describes something else.
class XesReader {
public:
    void open(std::string_view element, const char** attributes) {
        m_path.emplace_back(element.substr(element.rfind(':') + 1));
        if (m_path.size() > maxJsonDepth)
            fail("it is nested more than {} levels deep", maxJsonDepth);
        const auto given = [attributes](std::string_view name) -> std::string_view {
            for (const char* const* each = attributes; *each != nullptr; each += 2)
                if (each[0] == name)
                    return each[1];
            return {};
        };
        if (m_path.size() == 2 && m_path[1] == "classifier" && given("scope") != "trace" && m_nameKeys.empty()) {
            m_nameKeys = splitCommand(given("keys"));
            std::erase(m_nameKeys, "lifecycle:transition");
        }
        if (m_path.size() < 2 || m_path[1] != "trace")
            return;
        if (m_path.size() == 2)
            m_ids.push_back(std::to_string(m_ids.size() + 1));
        else if (m_path.size() == 3 && given("key") == "concept:name")
            m_ids.back() = given("value");
        else if (m_path.size() == 4 && m_path[2] == "event")
            take(given("key"), given("value"));
    }

    void close() {
        if (m_path.size() == 3 && m_path[1] == "trace" && m_path[2] == "event")
            closeEvent();
        else if (m_path.size() == 2 && m_path[1] == "trace")
            closeTrace();
        m_path.pop_back();
    }

    EventLog finish() {
        closeTrace();
        EventLog log = m_events.finish(m_ids);
        if (m_untimedCount > 0)
            log.warnings.push_back(
                phrase("{} events have no time. They keep the file's order, and their lengths and gaps are unknown.",
                       m_untimedCount));
        if (m_unnamedCount > 0)
            log.warnings.push_back(
                phrase("{} events have no concept:name, and no classifier names them.", m_unnamedCount));
        return log;
    }

    XML_Parser parser = nullptr;
    Message problem; ///< An exception must not pass through the parser.

private:
    void take(std::string_view key, std::string_view value) {
        if (std::ranges::count(m_nameKeys, key) > 0)
            m_nameParts[std::string(key)] = value;
        if (key == "concept:name" || key == "lifecycle:transition") {
            (key == "concept:name" ? m_row.activity : m_row.transition) = value;
        } else if (key == "concept:instance") {
            m_row.instance = value;
        } else if (key == "time:timestamp" || key == "start_timestamp" || key == "time:start") {
            const DateReadings date = parseDate(value);
            if (!date.dayFirst || date.dayFirst != date.monthFirst)
                fail("'{}' is not an XES date, such as 2024-01-31T09:00:00+01:00", value);
            (key == "time:timestamp" ? m_time : m_row.start) = date.dayFirst;
        }
    }

    /// Events of no length at one instant keep the file's order, so one with no time takes that of its neighbour.
    void closeEvent() {
        std::vector<std::string> parts;
        for (const std::string& key : m_nameKeys)
            if (const auto part = m_nameParts.extract(key))
                parts.push_back(part.mapped());
        m_row.activity = m_row.activity.empty() ? join(parts, "+") : m_row.activity;
        m_unnamedCount += m_row.activity.empty() ? 1 : 0;
        m_row.trace = static_cast<std::uint32_t>(m_ids.size() - 1);
        const std::optional<Nanoseconds> time = m_time ? std::exchange(m_time, {}) : m_row.start;
        m_untimedCount += time ? 0 : 1;
        m_latest = time ? time : m_latest;
        m_waiting.push_back(std::exchange(m_row, {}));
        if (m_latest)
            addWaiting(*m_latest);
    }

    void closeTrace() {
        addWaiting(0);
        m_latest.reset();
    }

    void addWaiting(Nanoseconds time) {
        for (CaseEvents::Row& row : std::exchange(m_waiting, {})) {
            row.end = time;
            m_events.add(row);
        }
    }

    std::vector<std::string> m_path;
    std::vector<std::string> m_ids;
    std::vector<std::string> m_nameKeys; ///< Of the first classifier, for events with no concept:name.
    std::map<std::string, std::string> m_nameParts;
    CaseEvents m_events;
    CaseEvents::Row m_row;
    std::optional<Nanoseconds> m_time;
    std::optional<Nanoseconds> m_latest;    ///< In this trace.
    std::vector<CaseEvents::Row> m_waiting; ///< For the trace's first time.
    std::size_t m_untimedCount = 0;
    std::size_t m_unnamedCount = 0;
};

template <typename Work> void guarded(void* data, const Work& work) {
    XesReader& reader = *static_cast<XesReader*>(data);
    try {
        if (reader.problem.empty())
            work(reader);
    } catch (const std::exception& error) {
        reader.problem = phrase("line {}: {}", lineOf(reader.parser), messageOf(error));
        XML_StopParser(reader.parser, XML_FALSE);
    }
}

} // namespace

EventLog readXes(ByteStream& bytes, std::string start) {
    // Text in UTF-16 has been decoded, whatever it declares.
    const bool decoded = contains(toLower(start.substr(0, 100)), "utf-16");
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(
        XML_ParserCreate(decoded ? "UTF-8" : nullptr), XML_ParserFree);
    XesReader reader;
    reader.parser = parser.get();
    XML_SetUserData(parser.get(), &reader);
    XML_SetElementHandler(
        parser.get(),
        [](void* data, const char* element, const char** attributes) {
            guarded(data, [&](XesReader& own) { own.open(element, attributes); });
        },
        [](void* data, const char*) { guarded(data, [](XesReader& own) { own.close(); }); });
    start.erase(0, start.find('<'));
    for (bool more = true; more; more = bytes.appendTo(start)) {
        for (std::size_t at = 0; at < start.size(); at += MiB)
            if (XML_Parse(parser.get(), &start[at], static_cast<int>(std::min(MiB, start.size() - at)), XML_FALSE) !=
                XML_STATUS_OK)
                fail("{}", !reader.problem.empty() ? reader.problem
                                                   : phrase("line {}: not valid XML: {}", lineOf(parser.get()),
                                                            XML_ErrorString(XML_GetErrorCode(parser.get()))));
        start.clear();
    }
    const bool whole = XML_Parse(parser.get(), "", 0, XML_TRUE) == XML_STATUS_OK;
    if (!reader.problem.empty())
        fail("{}", reader.problem);
    EventLog log = reader.finish();
    log.format = "xes";
    if (!whole)
        log.warnings.emplace_back(phrase("The file is cut short. Only the complete events before the cut were read."));
    return log;
}

} // namespace heddle::order
