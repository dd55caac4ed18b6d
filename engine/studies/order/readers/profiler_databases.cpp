// The SQLite databases of Nsight Systems and of rocprofv3.

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/studies/order/readers/database.h"
#include "engine/studies/order/readers/device_events.h"
#include "engine/studies/order/readers/readers.h"

namespace heddle::order {
namespace {

using Row = Database::Row;

/// The value of a part of a range that PyTorch's `emit_nvtx` names as `aten::mm, seq = 7, op_id = 9, sizes = [...]`.
std::string_view partOfRange(std::string_view text, std::string_view name) {
    for (const std::string_view part : splitOutsideBrackets(text, ','))
        if (part.starts_with(name))
            return part.substr(name.size());
    return {};
}

void addRange(DeviceEvents& events, std::string_view text, Nanoseconds start, Nanoseconds end,
              std::string_view thread) {
    const std::string_view name = text.substr(0, std::min(text.find(", op_id = "), text.find(", seq = ")));
    if (name.size() == text.size() || namesStep(name) || name.starts_with("FSDP::")) {
        events.addAnnotation(name, start, end, thread);
        return;
    }
    events.addFrame({.kind = Frame::Kind::Operator,
                     .name = name,
                     .shapes = partOfRange(text, "sizes = "),
                     .sequence = parseNumber<std::int64_t>(partOfRange(text, "seq = ")).value_or(-1),
                     .isBackward = contains(name, "Backward")},
                    start, end, thread);
}

class NsightReader {
public:
    NsightReader(Database& database, DeviceEvents& events) : m_database(database), m_events(events) {}

    void read() {
        m_database.forEachRow("StringIds", "SELECT id, value FROM StringIds",
                              [&](const Row& row) { m_strings[row.number(0)] = row.text(1); });
        readWork("CUPTI_ACTIVITY_KIND_KERNEL", "demangledName", [&](std::int64_t name) { return stringOf(name); });
        readWork("CUPTI_ACTIVITY_KIND_MEMCPY", "copyKind", nameOfCopy);
        readWork("CUPTI_ACTIVITY_KIND_MEMSET", "0", [](std::int64_t) { return "Memset"; });
        readWork("CUPTI_ACTIVITY_KIND_GRAPH_TRACE", "graphId",
                 [](std::int64_t id) { return fmt::format("Graph {}", id); });
        select("CUPTI_ACTIVITY_KIND_RUNTIME", "globalTid, start, end, nameId, correlationId", "", [&](const Row& row) {
            const std::string name = stringOf(row.number(3));
            m_events.addCall(name.substr(0, name.rfind("_v")), row.time(1), row.time(2), row.text(0),
                             row.isNull(4) ? DeviceEvents::unrelated : row.number(4));
        });
        select("NVTX_EVENTS", "globalTid, start, end, text, textId", "WHERE end IS NOT NULL", [&](const Row& row) {
            const std::string text = row.isNull(4) ? std::string(row.text(3)) : stringOf(row.number(4));
            addRange(m_events, text, row.time(1), row.time(2), row.text(0));
        });
        readWaits();
        select("TARGET_INFO_SESSION_START_TIME", "0, utcEpochNs", "",
               [&](const Row& row) { m_events.setEpoch(std::max<Nanoseconds>(row.time(1), 0)); });
    }

private:
    static std::string nameOfCopy(std::int64_t kind) {
        const std::map<std::int64_t, std::string_view> kinds{
            {1, " HtoD"}, {2, " DtoH"}, {8, " DtoD"}, {9, " HtoH"}, {10, " PtoP"}};
        return fmt::format("Memcpy{}", kinds.contains(kind) ? kinds.at(kind) : "");
    }

    /// A global number has a thread in its lowest 24 bits, and its process in the next 24.
    static std::int64_t processIn(const Row& row) { return row.isNull(0) ? 0 : (row.number(0) >> 24) & 0xFFFFFF; }

    std::string stringOf(std::int64_t id) const {
        const auto found = m_strings.find(id);
        return found == m_strings.end() ? fmt::format("(name {})", id) : found->second;
    }

    /// An export has only the tables that it needs. The first column must be a global number.
    void select(std::string_view table, std::string_view columns, std::string_view condition,
                const std::function<void(const Row&)>& each) {
        if (m_database.hasTable(table))
            m_database.forEachRow(table, fmt::format("SELECT {} FROM {} {}", columns, table, condition),
                                  [&](const Row& row) {
                                      m_events.setProcess(std::to_string(processIn(row)));
                                      each(row);
                                  });
    }

    void readWork(std::string_view table, std::string_view column,
                  const std::function<std::string(std::int64_t)>& nameOf) {
        select(table, fmt::format("globalPid, start, end, deviceId, streamId, correlationId, {}", column), "",
               [&](const Row& row) {
                   m_events.addEvent(nameOf(row.number(6)), row.time(1), row.time(2),
                                     fmt::format("device {}", row.text(3)), fmt::format("stream {}", row.text(4)),
                                     row.isNull(5) ? DeviceEvents::unrelated : row.number(5));
               });
    }

    /// A wait is for the last record of its event before it.
    void readWaits() {
        using Key = std::tuple<std::int64_t, std::int64_t, std::int64_t>;
        constexpr std::string_view columns = "globalPid, eventId, correlationId, deviceId, streamId";
        std::map<Key, std::pair<std::string, std::string>> records;
        select("CUPTI_ACTIVITY_KIND_CUDA_EVENT", columns, "WHERE correlationId IS NOT NULL", [&](const Row& row) {
            records[{processIn(row), row.number(1), row.number(2)}] = {std::string(row.text(3)),
                                                                       std::string(row.text(4))};
        });
        if (records.empty())
            return;
        m_events.expectWaits();
        select("CUPTI_ACTIVITY_KIND_SYNCHRONIZATION", columns, "WHERE syncType = 2 AND correlationId IS NOT NULL",
               [&](const Row& row) {
                   const auto after = records.lower_bound({processIn(row), row.number(1), row.number(2)});
                   if (after == records.begin())
                       return;
                   const auto& [key, place] = *std::prev(after);
                   if (std::get<0>(key) == processIn(row) && std::get<1>(key) == row.number(1))
                       m_events.addWait("device " + place.first, fmt::format("stream {}", row.text(4)),
                                        "stream " + place.second, row.number(2), std::get<2>(key));
               });
    }

    Database& m_database;
    DeviceEvents& m_events;
    std::unordered_map<std::int64_t, std::string> m_strings;
};

/// The tables behind rocpd's views differ between its versions, and so does the spelling of one column.
void readRocpd(Database& database, DeviceEvents& events) {
    const std::string index = database.hasColumn("kernels", "agent_abs_index") ? "abs_index" : "absolute_index";
    const auto addWork = [&](const Row& row) {
        // Streams are numbered only where HIP's calls were traced too.
        const bool hasStream = !row.isNull(5) && row.number(5) != 0;
        events.setProcess(row.text(0));
        events.addEvent(row.text(1), row.time(2), row.time(3), fmt::format("agent {}", row.text(7)),
                        hasStream ? fmt::format("stream {}", row.text(5)) : std::string(row.text(6)),
                        row.isNull(4) ? DeviceEvents::unrelated : row.number(4));
    };
    constexpr std::string_view common = "pid, name, start, end, stack_id";
    database.forEachRow("kernels",
                        fmt::format("SELECT {}, stream_id, 'queue ' || queue_id, agent_{} FROM kernels", common, index),
                        addWork);
    if (database.hasTable("memory_copies"))
        database.forEachRow(
            "memory_copies",
            fmt::format("SELECT {0}, stream_id, 'copies', CASE dst_agent_type WHEN 'GPU' THEN dst_agent_{1} "
                        "ELSE src_agent_{1} END FROM memory_copies",
                        common, index),
            addWork);
    if (database.hasTable("regions"))
        database.forEachRow(
            "regions", fmt::format("SELECT {}, tid, category, extdata FROM regions", common), [&](const Row& row) {
                const std::string message = jsonText(jsonMember(row.text(7), "message"));
                events.setProcess(row.text(0));
                if (contains(toLower(row.text(6)), "marker"))
                    addRange(events, message.empty() ? row.text(1) : message, row.time(2), row.time(3), row.text(5));
                else if (!row.isNull(4))
                    events.addCall(row.text(1), row.time(2), row.time(3), row.text(5), row.number(4));
            });
}

} // namespace

std::string readProfilerDatabase(const Path& path, DeviceEvents& events, const std::stop_token& stop) {
    Database database(path, stop);
    if (std::error_code absent; file_size(Path(path.native() + "-wal"), absent) > 0 && !absent)
        events.warn(phrase("The database has changes in a -wal file beside it, which are not read. Its profiler may "
                           "still be running."));
    if (database.hasTable("StringIds")) {
        NsightReader(database, events).read();
        return "nsys_sqlite";
    }
    if (!database.hasTable("kernels") || !database.hasTable("rocpd_string"))
        fail("is an SQLite database, but neither an export of Nsight Systems nor a rocpd database of rocprofv3");
    readRocpd(database, events);
    return "rocpd";
}

} // namespace heddle::order
