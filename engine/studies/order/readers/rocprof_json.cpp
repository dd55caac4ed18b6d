#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/studies/order/readers/device_events.h"
#include "engine/studies/order/readers/readers.h"

namespace heddle::order {
namespace {

/// Ids are bare, or wrapped as `{"handle": 7}`. -1 if there is none.
std::int64_t idIn(std::string_view value, std::string_view wrapper = "handle") {
    return parseNumber<std::int64_t>(unquoted(value.starts_with('{') ? jsonMember(value, wrapper) : value))
        .value_or(-1);
}

struct RocprofRecord {
    Nanoseconds start = 0;
    Nanoseconds end = 0;
    std::int64_t correlation = -1;
    std::int64_t thread = -1;
    std::int64_t agent = -1;
    std::int64_t otherAgent = -1; ///< That a copy comes from.
    std::int64_t queue = -1;
    std::int64_t kernel = -1;
};

RocprofRecord rocprofRecordOf(std::string_view text) {
    RocprofRecord record;
    int times = 0;
    for (JsonMembers members(text); members.next();) {
        const std::string_view key = members.key;
        if (key == "start_timestamp" || key == "end_timestamp") {
            const std::optional<Nanoseconds> time = parseScaled(unquoted(members.value), 0);
            (key == "start_timestamp" ? record.start : record.end) = time.value_or(0);
            times += time ? 1 : 0;
        } else if (key == "dispatch_info") {
            record.agent = idIn(jsonMember(members.value, "agent_id"));
            record.queue = idIn(jsonMember(members.value, "queue_id"));
            record.kernel = idIn(jsonMember(members.value, "kernel_id"));
        } else if (key == "dst_agent_id" || key == "src_agent_id") {
            (key == "dst_agent_id" ? record.agent : record.otherAgent) = idIn(members.value);
        } else if (key == "correlation_id" || key == "thread_id") {
            (key == "thread_id" ? record.thread : record.correlation) = idIn(members.value, "internal");
        }
    }
    if (times != 2)
        fail("it has no start or no end");
    return record;
}

/// What one process did. Its parts may come in any order.
class Process {
public:
    void read(JsonStream& json) {
        json.members([&](const std::string& key) {
            if (key == "agents")
                json.items([&] { addAgent(json.value()); });
            else if (key == "kernel_symbols")
                json.items([&] { addSymbol(json.value()); });
            else if (key == "buffer_records")
                json.members([&](const std::string& kind) { readRecords(json, kind); });
            else
                json.skip();
        });
    }

    void giveTo(DeviceEvents& events) {
        for (const RocprofRecord& call : m_records["hip_api"])
            events.addCall("a HIP call", call.start, call.end, std::to_string(call.thread), call.correlation);
        for (const RocprofRecord& each : m_records["kernel_dispatch"])
            events.addEvent(
                m_kernels.contains(each.kernel) ? m_kernels[each.kernel] : fmt::format("kernel {}", each.kernel),
                each.start, each.end, deviceOf(each.agent), fmt::format("queue {}", each.queue), each.correlation);
        for (const RocprofRecord& copy : m_records["memory_copy"]) {
            const bool toDevice = m_gpus.contains(copy.agent);
            const char* name = toDevice ? "copy to the device" : "copy from the device";
            events.addEvent(name, copy.start, copy.end, deviceOf(toDevice ? copy.agent : copy.otherAgent), name,
                            copy.correlation);
        }
    }

private:
    void addAgent(std::string_view agent) {
        constexpr std::int64_t gpu = 2;
        if (idIn(jsonMember(agent, "type")) == gpu)
            m_gpus[idIn(jsonMember(agent, "id"))] =
                fmt::format("agent {} ({})", idIn(jsonMember(agent, "logical_node_id")),
                            jsonText(jsonMember(agent, "product_name")));
    }

    void addSymbol(std::string_view symbol) {
        const std::string name = jsonText(jsonMember(symbol, "formatted_kernel_name"));
        m_kernels[idIn(jsonMember(symbol, "kernel_id"))] =
            name.empty() ? jsonText(jsonMember(symbol, "kernel_name")) : name;
    }

    void readRecords(JsonStream& json, const std::string& kind) {
        if (kind != "kernel_dispatch" && kind != "memory_copy" && kind != "hip_api") {
            json.skip();
            return;
        }
        std::vector<RocprofRecord>& records = m_records[kind];
        json.items([&] {
            try {
                const RocprofRecord& record = records.emplace_back(rocprofRecordOf(json.value()));
                if (record.end < record.start)
                    fail("it ends before it starts");
            } catch (const Error& error) {
                fail("{}, near record {}: {}", kind, records.size(), error.message());
            }
        });
    }

    std::string deviceOf(std::int64_t agent) const {
        return m_gpus.contains(agent) ? m_gpus.at(agent) : fmt::format("agent {}", agent);
    }

    std::map<std::int64_t, std::string> m_gpus;
    std::map<std::int64_t, std::string> m_kernels;
    std::map<std::string, std::vector<RocprofRecord>> m_records;
};

} // namespace

void readRocprofJson(JsonStream& json, DeviceEvents& events) {
    std::size_t count = 0;
    json.items([&] {
        events.setProcess(std::to_string(++count));
        Process process;
        try {
            process.read(json);
        } catch (const JsonCutShort&) {
            process.giveTo(events);
            throw;
        }
        process.giveTo(events);
    });
}

} // namespace heddle::order
