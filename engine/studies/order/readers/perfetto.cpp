// The track events of Perfetto's protobuf format, as rocprofv3 and rocprof-sys write them.

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/studies/order/readers/device_events.h"
#include "engine/studies/order/readers/readers.h"

#include <protozero/pbf_reader.hpp>

namespace heddle::order {
namespace {

/// The fields of one message. The last of a number counts, unless all are asked for.
class ProtoFields {
public:
    explicit ProtoFields(std::string_view message) {
        for (protozero::pbf_reader reader(message.data(), message.size()); reader.next();) {
            if (reader.wire_type() == protozero::pbf_wire_type::varint)
                m_fields.push_back({reader.tag(), reader.get_uint64()});
            else if (reader.wire_type() == protozero::pbf_wire_type::length_delimited)
                m_fields.push_back({reader.tag(), std::nullopt, viewOf(reader.get_view())});
            else
                reader.skip();
        }
    }

    static std::string_view viewOf(protozero::data_view view) { return {view.data(), view.size()}; }

    std::optional<std::uint64_t> number(std::uint32_t tag) const {
        const auto found = std::ranges::find(m_fields.rbegin(), m_fields.rend(), tag, &Field::tag);
        return found == m_fields.rend() ? std::nullopt : found->number;
    }

    std::string_view bytes(std::uint32_t tag) const {
        const auto found = std::ranges::find(m_fields.rbegin(), m_fields.rend(), tag, &Field::tag);
        return found == m_fields.rend() ? std::string_view() : found->bytes;
    }

    template <typename Each> void forEach(std::uint32_t tag, const Each& each) const {
        for (const Field& field : m_fields)
            if (field.tag == tag)
                each(ProtoFields(field.bytes));
    }

private:
    struct Field {
        std::uint32_t tag = 0;
        std::optional<std::uint64_t> number;
        std::string_view bytes;
    };

    std::vector<Field> m_fields;
};

// The numbers of the fields, by message.
namespace tag {
namespace packet {
constexpr std::uint32_t clocks = 6, time = 8, sequence = 10, event = 11, interned = 12, flags = 13, compressed = 50,
                        clock = 58, defaults = 59, track = 60;
}

namespace event {
constexpr std::uint32_t categoryId = 3, argument = 4, type = 9, nameId = 10, track = 11, category = 22, name = 23;
}

namespace argument {
constexpr std::uint32_t nameId = 1, unsignedValue = 3, signedValue = 4, text = 6, name = 10, textId = 17;
}

namespace interned {
constexpr std::uint32_t categories = 1, names = 2, argumentNames = 3, texts = 29;
}
} // namespace tag

/// What the packets of one writer share.
struct PacketSequence {
    struct Clock {
        std::uint64_t now = 0;
        std::uint64_t unit = 1;
        bool isIncremental = false;
    };

    std::map<std::pair<std::uint32_t, std::uint64_t>, std::string_view> interned; ///< By table and number.
    std::map<std::uint64_t, Clock> clocks;
    std::uint64_t defaultClock = 0;
    std::uint64_t defaultTrack = 0;

    std::string_view textOf(std::string_view given, std::uint32_t table, std::optional<std::uint64_t> id) const {
        const auto found = id ? interned.find({table, *id}) : interned.end();
        return found == interned.end() ? given : found->second;
    }
};

struct Slice {
    Nanoseconds start = 0;
    std::string_view category;
    std::string_view name;
    std::map<std::string_view, std::string> arguments;

    std::string argument(std::initializer_list<std::string_view> names) const {
        for (const std::string_view each : names)
            if (const auto found = arguments.find(each); found != arguments.end())
                return found->second;
        return {};
    }
};

class PerfettoReader {
public:
    explicit PerfettoReader(DeviceEvents& events) : m_events(events) {}

    void add(const ProtoFields& packet) {
        if (!packet.bytes(tag::packet::compressed).empty())
            fail("its packets are compressed; decompress the trace with Perfetto's `traceconv decompress_packets`");
        PacketSequence& sequence = m_sequences[packet.number(tag::packet::sequence).value_or(0)];
        remember(packet, sequence);
        const Nanoseconds time = timeOf(packet, sequence);
        packet.forEach(tag::packet::event, [&](const ProtoFields& event) { addEvent(event, sequence, time); });
    }

private:
    void remember(const ProtoFields& packet, PacketSequence& sequence) {
        if ((packet.number(tag::packet::flags).value_or(0) & 1) != 0)
            sequence.interned.clear();
        packet.forEach(tag::packet::interned, [&](const ProtoFields& tables) {
            using namespace tag::interned;
            for (const std::uint32_t table : {categories, names, argumentNames, texts})
                tables.forEach(table, [&](const ProtoFields& entry) {
                    sequence.interned[{table, entry.number(1).value_or(0)}] = entry.bytes(2);
                });
        });
        packet.forEach(tag::packet::defaults, [&](const ProtoFields& defaults) {
            sequence.defaultClock = defaults.number(tag::packet::clock).value_or(0);
            sequence.defaultTrack =
                ProtoFields(defaults.bytes(tag::packet::event)).number(tag::event::track).value_or(0);
        });
        packet.forEach(tag::packet::clocks, [&](const ProtoFields& snapshot) {
            snapshot.forEach(1, [&](const ProtoFields& clock) {
                sequence.clocks[clock.number(1).value_or(0)] = {clock.number(2).value_or(0),
                                                                clock.number(4).value_or(1), clock.number(3) == 1U};
            });
        });
        packet.forEach(tag::packet::track,
                       [&](const ProtoFields& track) { m_trackNames[track.number(1).value_or(0)] = track.bytes(2); });
    }

    static Nanoseconds timeOf(const ProtoFields& packet, PacketSequence& sequence) {
        PacketSequence::Clock& clock =
            sequence.clocks[packet.number(tag::packet::clock).value_or(sequence.defaultClock)];
        const std::uint64_t given = packet.number(tag::packet::time).value_or(0);
        clock.now += clock.isIncremental ? given : 0;
        return static_cast<Nanoseconds>(
            std::min<std::uint64_t>((clock.isIncremental ? clock.now : given) * clock.unit, furthestTime));
    }

    static Slice sliceOf(const ProtoFields& event, const PacketSequence& sequence, Nanoseconds time) {
        using namespace tag;
        Slice slice{
            time, sequence.textOf(event.bytes(event::category), interned::categories, event.number(event::categoryId)),
            sequence.textOf(event.bytes(event::name), interned::names, event.number(event::nameId))};
        event.forEach(event::argument, [&](const ProtoFields& each) {
            const std::optional<std::uint64_t> number = each.number(argument::unsignedValue)
                                                            ? each.number(argument::unsignedValue)
                                                            : each.number(argument::signedValue);
            slice.arguments[sequence.textOf(each.bytes(argument::name), interned::argumentNames,
                                            each.number(argument::nameId))] =
                number ? std::to_string(static_cast<std::int64_t>(*number))
                       : std::string(sequence.textOf(each.bytes(argument::text), interned::texts,
                                                     each.number(argument::textId)));
        });
        return slice;
    }

    void addEvent(const ProtoFields& event, const PacketSequence& sequence, Nanoseconds time) {
        constexpr std::uint64_t begins = 1;
        constexpr std::uint64_t ends = 2;
        const std::uint64_t track = event.number(tag::event::track).value_or(sequence.defaultTrack);
        std::vector<Slice>& open = m_open[track];
        if (event.number(tag::event::type) == begins) {
            open.push_back(sliceOf(event, sequence, time));
        } else if (event.number(tag::event::type) == ends && !open.empty()) {
            addSlice(open.back(), time, track);
            open.pop_back();
        }
    }

    void addSlice(const Slice& slice, Nanoseconds ended, std::uint64_t track) {
        // rocprofv3 moves kernels that overlap on a track apart, and keeps their true times as arguments.
        const Nanoseconds start = parseScaled(slice.argument({"begin_ns"}), 0).value_or(slice.start);
        const Nanoseconds end = parseScaled(slice.argument({"end_ns"}), 0).value_or(ended);
        const std::int64_t correlation =
            parseNumber<std::int64_t>(slice.argument({"corr_id", "correlation", "stack_id"}))
                .value_or(DeviceEvents::unrelated);
        const std::string thread = std::to_string(track);
        const std::string_view category = slice.category;
        const bool isCopy = contains(category, "memory_copy") || category == "gpu_memcpy";
        if (isCopy || contains(category, "kernel_dispatch") || isAmong(category, "kernel gpu_memset")) {
            const std::string stream = slice.argument({"stream_ID", "stream_id", "stream"});
            const std::string queue = slice.argument({"queue"});
            std::string lane = queue.empty() ? std::string(m_trackNames[track]) : "queue " + queue;
            lane = stream.empty() || (stream == "0" && !queue.empty()) ? lane : "stream " + stream;
            const std::string agent =
                slice.argument({"agent", "device", contains(slice.name, "TO_HOST") ? "src_agent" : "dst_agent"});
            m_events.addEvent(slice.name, start, end, agent.empty() ? "device" : "agent " + agent,
                              lane.empty() ? thread : lane, correlation);
        } else if (contains(category, "marker") || category == "user_annotation") {
            m_events.addAnnotation(slice.name, start, end, thread);
        } else if (category == "cpu_op") {
            m_events.addFrame({Frame::Kind::Operator, slice.name}, start, end, thread);
        } else {
            m_events.addCall(slice.name, start, end, thread, correlation);
        }
    }

    DeviceEvents& m_events;
    std::map<std::uint64_t, PacketSequence> m_sequences;
    std::map<std::uint64_t, std::string_view> m_trackNames;
    std::map<std::uint64_t, std::vector<Slice>> m_open; ///< By track.
};

} // namespace

bool isPerfettoTrace(std::string_view start) {
    // Text may start with the same byte, which is a line feed, but has no such control characters.
    return start.starts_with('\n') && !start.starts_with(std::string_view("\n\0", 2)) &&
           std::ranges::any_of(start.substr(0, 512), [](char byte) { return byte >= 0 && byte < '\t'; });
}

bool readPerfetto(std::string_view bytes, DeviceEvents& events, const std::stop_token& stop) {
    PerfettoReader reader(events);
    std::size_t count = 0;
    for (protozero::pbf_reader trace(bytes.data(), bytes.size()); trace; throwIfStopped(stop)) {
        bool isWhole = false;
        ++count;
        try {
            if (!trace.next() || trace.tag() != 1 || trace.wire_type() != protozero::pbf_wire_type::length_delimited)
                throw protozero::invalid_tag_exception();
            const std::string_view packet = ProtoFields::viewOf(trace.get_view());
            isWhole = true;
            reader.add(ProtoFields(packet));
        } catch (const protozero::exception& error) {
            if (!isWhole && dynamic_cast<const protozero::end_of_buffer_exception*>(&error) != nullptr)
                return false;
            fail("packet {} of this Perfetto trace is damaged", count);
        }
    }
    return true;
}

} // namespace heddle::order
