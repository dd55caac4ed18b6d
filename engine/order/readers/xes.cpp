#include "engine/io/error.h"
#include "engine/io/json.h"
#include "engine/io/strings.h"
#include "engine/order/readers/case_events.h"
#include "engine/order/readers/readers.h"

#include <expat.h>

namespace heddle::order {
namespace {

/// An event is in a trace, which is in the log. What lies deeper, or elsewhere, describes something else.
class XesReader {
public:
    void open(std::string_view element, const char** attributes) {
        m_path.emplace_back(element.substr(element.rfind(':') + 1));
        if (m_path.size() > maxJsonDepth)
            fail("it is nested more than {} levels deep", maxJsonDepth);
        if (m_path.size() < 2 || m_path[1] != "trace")
            return;
        std::string_view key;
        std::string_view value;
        for (; *attributes != nullptr; attributes += 2)
            if (const std::string_view name = attributes[0]; name == "key" || name == "value")
                (name == "key" ? key : value) = attributes[1];
        if (m_path.size() == 2)
            m_ids.push_back(std::to_string(m_ids.size() + 1));
        else if (m_path.size() == 3 && key == "concept:name")
            m_ids.back() = value;
        else if (m_path.size() == 4 && m_path[2] == "event")
            take(key, value);
    }

    void close() {
        if (m_path.size() == 3 && m_path[1] == "trace" && m_path[2] == "event") {
            if (!std::exchange(m_timed, false))
                fail("the event '{}' has no time:timestamp", m_row.activity);
            m_row.trace = static_cast<std::uint32_t>(m_ids.size() - 1);
            m_events.add(std::exchange(m_row, {}));
        }
        m_path.pop_back();
    }

    EventLog finish() { return m_events.finish(m_ids); }

    XML_Parser parser = nullptr;
    std::string problem; ///< An exception must not pass through the parser.

private:
    void take(std::string_view key, std::string_view value) {
        if (key == "concept:name" || key == "lifecycle:transition") {
            (key == "concept:name" ? m_row.activity : m_row.transition) = value;
        } else if (key == "concept:instance") {
            m_row.instance = value;
        } else if (key == "time:timestamp" || key == "start_timestamp" || key == "time:start") {
            const DateReadings date = parseDate(value);
            if (!date.dayFirst || date.dayFirst != date.monthFirst)
                fail("'{}' is no date as XES has them, such as 2024-01-31T09:00:00+01:00", value);
            m_timed = m_timed || key == "time:timestamp";
            if (key == "time:timestamp")
                m_row.end = *date.dayFirst;
            else
                m_row.start = date.dayFirst;
        }
    }

    std::vector<std::string> m_path;
    std::vector<std::string> m_ids;
    CaseEvents m_events;
    CaseEvents::Row m_row;
    bool m_timed = false;
};

template <typename Work> void guarded(void* data, const Work& work) {
    XesReader& reader = *static_cast<XesReader*>(data);
    try {
        if (reader.problem.empty())
            work(reader);
    } catch (const std::exception& error) {
        reader.problem = fmt::format("line {}: {}", XML_GetCurrentLineNumber(reader.parser), error.what());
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
                fail("{}", !reader.problem.empty()
                               ? reader.problem
                               : fmt::format("line {}: not valid XML: {}", XML_GetCurrentLineNumber(parser.get()),
                                             XML_ErrorString(XML_GetErrorCode(parser.get()))));
        start.clear();
    }
    const bool whole = XML_Parse(parser.get(), "", 0, XML_TRUE) == XML_STATUS_OK;
    if (!reader.problem.empty())
        fail("{}", reader.problem);
    EventLog log = reader.finish();
    log.format = "xes";
    if (!whole)
        log.warnings.emplace_back("The file is cut short. These are the whole events before the cut.");
    return log;
}

} // namespace heddle::order
