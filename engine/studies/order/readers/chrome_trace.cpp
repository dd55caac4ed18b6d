// Chrome's trace format, as PyTorch's Kineto and JAX write it.

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/studies/order/readers/device_events.h"
#include "engine/studies/order/readers/readers.h"

#include <algorithm>

namespace heddle::order {
namespace {

enum class Category : std::uint8_t { Absent, Work, Call, Sync, Annotation, Operator, Python, Other };

Category categoryOf(std::string_view name) {
    using enum Category;
    constexpr std::array<std::pair<std::string_view, Category>, 15> known{{{"cpu_op", Operator},
                                                                           {"python_function", Python},
                                                                           {"Operator", Operator},
                                                                           {"kernel", Work},
                                                                           {"gpu_memcpy", Work},
                                                                           {"gpu_memset", Work},
                                                                           {"Kernel", Work},
                                                                           {"Memcpy", Work},
                                                                           {"Memset", Work},
                                                                           {"cuda_runtime", Call},
                                                                           {"cuda_driver", Call},
                                                                           {"Runtime", Call},
                                                                           {"cuda_sync", Sync},
                                                                           {"user_annotation", Annotation},
                                                                           {"", Absent}}};
    const auto* const found = std::ranges::find(known, name, &std::pair<std::string_view, Category>::first);
    return found == known.end() ? Other : found->second;
}

/// The text of an event's members.
struct Record {
    Category category = Category::Absent;
    std::string_view phase;
    std::string_view name;
    std::string_view process;
    std::string_view thread;
    std::string_view start;
    std::string_view duration;
    std::string_view arguments;
};

/// Many events are of no use here, and say so in their first two members.
std::optional<Record> recordOf(std::string_view text) {
    Record record;
    for (JsonMembers members(text); members.next();) {
        const std::string_view key = members.key;
        if (key == "ph")
            record.phase = unquoted(members.value);
        else if (key == "cat")
            record.category = categoryOf(unquoted(members.value));
        else if (key == "name")
            record.name = members.value;
        else if (key == "pid" || key == "tid")
            (key == "pid" ? record.process : record.thread) = unquoted(members.value);
        else if (key == "ts" || key == "dur")
            (key == "ts" ? record.start : record.duration) = unquoted(members.value);
        else if (key == "args")
            record.arguments = members.value;
        if (!record.phase.empty() && record.phase != "M" && record.phase != "B" && record.phase != "E" &&
            (record.phase != "X" || record.category == Category::Other))
            return std::nullopt;
    }
    return record;
}

std::int64_t correlationIn(std::string_view value) {
    return parseNumber<std::int64_t>(unquoted(value)).value_or(DeviceEvents::unrelated);
}

std::int64_t bytesOfTorchType(std::string_view type) {
    for (const auto& [names, bytes] : {std::pair("Byte Char Bool", 1),
                                       {"Half BFloat16 Short", 2},
                                       {"Float Int", 4},
                                       {"Double Long ComplexFloat", 8}})
        if (isAmong(type, names))
            return bytes;
    return type.starts_with("Float8") ? 1 : -1;
}

CollectiveFacts collectiveIn(std::string_view arguments) {
    const auto elementsOf = [&](std::string_view key) {
        return std::min(parseNumber<std::int64_t>(jsonMember(arguments, key)).value_or(-1), INT64_MAX / 8);
    };
    const std::int64_t elements = std::max(elementsOf("In msg nelems"), elementsOf("Out msg nelems"));
    const std::int64_t size = bytesOfTorchType(unquoted(jsonMember(arguments, "dtype")));
    return {jsonText(jsonMember(arguments, "Collective name")), jsonText(jsonMember(arguments, "Process Group Name")),
            elements < 0 || size < 0 ? -1 : elements * size};
}

FrameFacts frameOf(const Record& record, std::string_view name) {
    constexpr std::string_view module = "nn.Module: ";
    if (record.category == Category::Python)
        return name.starts_with(module) ? FrameFacts{Frame::Kind::Module, name.substr(module.size())}
                                        : FrameFacts{Frame::Kind::Python, name.substr(0, name.find(" at 0x"))};
    FrameFacts facts{Frame::Kind::Operator, name};
    for (JsonMembers members(record.arguments); members.next();) {
        if (members.key == "Input Dims")
            facts.shapes = members.value;
        else if (members.key == "Sequence number")
            facts.sequence = correlationIn(members.value);
        else if (members.key == "Fwd thread id")
            facts.isBackward = members.value != "0";
        else if (members.key == "Collective name")
            facts.collective = collectiveIn(record.arguments);
    }
    return facts;
}

class Reader {
public:
    explicit Reader(DeviceEvents& events) : m_events(events) {}

    void add(const Record& record, std::string_view text) {
        if (record.phase == "B" || record.phase == "E")
            addHalf(record, text);
        if (record.phase == "M" && unquoted(record.name) == "process_name")
            m_labels[{m_texts.numberOf(record.process), none}] = jsonText(jsonMember(record.arguments, "name"));
        if (record.phase == "M" && unquoted(record.name) == "thread_name")
            m_labels[{m_texts.numberOf(record.process), m_texts.numberOf(record.thread)}] =
                jsonText(jsonMember(record.arguments, "name"));
        if (record.phase != "X")
            return;
        const std::optional<Nanoseconds> start = parseScaled(record.start, 3);
        const std::optional<Nanoseconds> duration = record.duration.empty() ? 0 : parseScaled(record.duration, 3);
        if (start && duration && *start + *duration <= furthestTime)
            addSpan(record, *start, *start + *duration);
        else if (record.category == Category::Work)
            fail("{} has ts '{}' and dur '{}', which are not valid times in microseconds", record.name.substr(0, 100),
                 record.start, record.duration);
    }

    /// JAX gives no categories. Its devices are processes, whose threads are streams or summaries of them.
    void finish() {
        const std::vector<std::string> texts = m_texts.all();
        std::size_t unended = 0;
        for (const auto& thread : m_begun)
            for (const std::string& text : thread.second)
                unended += recordOf(text).value_or(Record()).category == Category::Work ? 1 : 0;
        if (unended > 0)
            m_events.warn(phrase("{} events of the GPU begin and never end, and are left out.", unended));
        if (!m_events.isEmpty()) {
            m_events.expectWaits();
            return;
        }
        for (const Plain& each : m_plain) {
            const std::string& process = m_labels[{each.process, none}];
            const std::string& thread = m_labels[{each.process, each.thread}];
            const std::string& name = texts[each.name];
            m_events.setProcess(texts[each.process]);
            if (contains(process, "/device:") && thread.starts_with("Stream"))
                m_events.addEvent(name, each.start, each.end, process, thread, each.correlation);
            else if (thread == "Steps")
                m_events.addAnnotation(fmt::format("{}#{}", stepPrefix, name), each.start, each.end);
            else if (each.correlation != DeviceEvents::unrelated && !contains(process, "/device:"))
                m_events.addCall(name, each.start, each.end, texts[each.thread], each.correlation);
            else
                m_events.addAnnotation(name, each.start, each.end);
        }
    }

private:
    struct Plain {
        Nanoseconds start = 0;
        Nanoseconds end = 0;
        std::int64_t correlation = 0;
        std::uint32_t name = 0;
        std::uint32_t process = 0;
        std::uint32_t thread = 0;
    };

    /// An end belongs to the latest beginning on its thread, and need not repeat its name or its category.
    void addHalf(const Record& record, std::string_view text) {
        std::vector<std::string>& begun = m_begun[{m_texts.numberOf(record.process), m_texts.numberOf(record.thread)}];
        Nanoseconds& latest = m_latestHalves.try_emplace(&begun, -furthestTime).first->second;
        const Nanoseconds now = parseScaled(record.start, 3).value_or(latest);
        if (now < std::exchange(latest, now) && !std::exchange(m_warnedOfOrder, true))
            m_events.warn(phrase("Begin and end events are not in order of time on their thread, so they may be paired "
                                 "wrongly. Sort the file's events by ts."));
        if (record.phase == "B")
            begun.emplace_back(text);
        if (record.phase == "B" || begun.empty())
            return;
        const std::string beginning = std::move(begun.back());
        begun.pop_back();
        Record whole = recordOf(beginning).value_or(Record());
        whole.arguments = JsonMembers(whole.arguments).next() ? whole.arguments : record.arguments;
        const std::optional<Nanoseconds> start = parseScaled(whole.start, 3);
        const std::optional<Nanoseconds> end = parseScaled(record.start, 3);
        if (start && end && whole.category != Category::Other)
            addSpan(whole, *start, *end);
        else if (whole.category == Category::Work)
            fail("{} begins at '{}' and ends at '{}', which are not valid times in microseconds",
                 whole.name.substr(0, 100), whole.start, record.start);
    }

    void addSpan(const Record& record, Nanoseconds start, Nanoseconds end) {
        m_events.setProcess(record.process);
        const std::string name = jsonText(record.name);
        if (record.category == Category::Annotation) {
            m_events.addAnnotation(name, start, end, record.thread);
            return;
        }
        if (record.category == Category::Operator || record.category == Category::Python) {
            m_events.addFrame(frameOf(record, name), start, end, record.thread);
            return;
        }
        bool isCollective = false;
        std::string_view device = record.process;
        std::string_view stream = record.thread.substr(record.thread.starts_with("stream ") ? 7 : 0);
        std::int64_t correlation = DeviceEvents::unrelated;
        for (JsonMembers members(record.arguments); members.next();) {
            if (members.key == "device" || members.key == "stream")
                (members.key == "device" ? device : stream) = unquoted(members.value);
            else if (members.key == "correlation" || members.key == "correlation_id")
                correlation = correlationIn(members.value);
            isCollective = isCollective || members.key == "Collective name";
        }
        if (record.category == Category::Call) {
            m_events.addCall(name, start, end, record.thread, correlation);
        } else if (record.category == Category::Work) {
            m_events.addEvent(name, start, end, fmt::format("device {}", device), fmt::format("stream {}", stream),
                              correlation);
            if (isCollective)
                m_events.describeCollective(collectiveIn(record.arguments));
        } else if (record.category == Category::Absent) {
            if (const std::string_view step = unquoted(jsonMember(record.arguments, "step_num")); !step.empty())
                m_events.addAnnotation(fmt::format("{}#{}", stepPrefix, step), start, end);
            m_plain.push_back({start, end, correlation, m_texts.numberOf(name), m_texts.numberOf(record.process),
                               m_texts.numberOf(record.thread)});
        } else if (const std::int64_t recorded =
                       correlationIn(jsonMember(record.arguments, "wait_on_cuda_event_record_corr_id"));
                   name == "Stream Wait Event" && recorded != DeviceEvents::unrelated) {
            m_events.addWait(fmt::format("device {}", device), fmt::format("stream {}", stream),
                             fmt::format("stream {}", unquoted(jsonMember(record.arguments, "wait_on_stream"))),
                             correlation, recorded);
        }
    }

    DeviceEvents& m_events;
    Names m_texts;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::string> m_labels;
    std::vector<Plain> m_plain;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<std::string>> m_begun; ///< By process and thread.
    std::map<const void*, Nanoseconds> m_latestHalves;                                   ///< For each entry of m_begun.
    bool m_warnedOfOrder = false;
};

} // namespace

void readChromeEvents(JsonStream& json, DeviceEvents& events) {
    Reader reader(events);
    std::size_t count = 0;
    try {
        json.items([&] {
            ++count;
            const std::string_view text = json.value();
            if (const std::optional<Record> record = recordOf(text))
                reader.add(*record, text);
        });
    } catch (const JsonCutShort&) {
        reader.finish();
        throw;
    } catch (const Error& error) {
        fail("event {}: {}", count, error.message());
    }
    reader.finish();
}

} // namespace heddle::order
