#include "engine/run/model/wave_stream.h"

#include <deque>

namespace heddle::model {
namespace {

/// The assembler moves accesses between blocks, so those of one kind are simply matched in order.
struct Channel {
    std::deque<std::size_t> open;   ///< Items that have no request yet.
    std::deque<TraceEvent> pending; ///< Requests that have no item yet.
    std::optional<std::uint32_t> lastStep;
};

class StreamBuilder {
public:
    StreamBuilder(const GroupTrace& trace, const std::vector<TraceEvent>& events, const MachineCode& machine)
        : m_trace(trace), m_events(events), m_machine(machine) {}

    std::vector<StreamItem> build() {
        std::map<std::size_t, int> watches;
        for (const TraceEvent& event : m_events)
            if (event.kind == TraceEvent::Kind::Skip)
                ++watches[event.index];
        for (std::size_t at = 0; at < m_events.size(); ++at) {
            if (!watches.empty() && watches.begin()->first == at)
                m_items.insert(m_items.end(), watches.extract(watches.begin()).mapped(), {StreamItem::watchStarts});
            if (const TraceEvent& event = m_events[at]; event.kind == TraceEvent::Kind::Block)
                addBlock(at);
            else if (event.kind == TraceEvent::Kind::Request)
                addRequest(event);
            else
                m_items.push_back({StreamItem::skip, StreamItem::none, event.repeats});
        }
        for (Channel& channel : m_channels)
            addSurplus(channel, 0);
        return std::move(m_items);
    }

private:
    Channel& channelOf(StepKind kind) {
        return m_channels.at(static_cast<std::size_t>(kind) - static_cast<std::size_t>(StepKind::Constant));
    }

    /// How many turns of its block follow one another from here, up to `most`, and the sum of their weights.
    std::pair<std::uint32_t, float> turnsFrom(std::size_t at, std::uint32_t most, bool mayBeApart) const {
        std::pair<std::uint32_t, float> turns;
        for (std::size_t i = at; i < m_events.size() && turns.first < most; ++i) {
            if (m_events[i].kind != TraceEvent::Kind::Block)
                continue;
            if (m_events[i].index == m_events[at].index)
                turns = {turns.first + 1, turns.second + m_events[i].weight};
            else if (!mayBeApart)
                break;
        }
        return turns;
    }

    void addBlock(std::size_t at) {
        const std::vector<MachineBlock>& ways = m_machine.blocks.at(m_events[at].index);
        const MachineBlock* way = &ways.front();
        float weight = m_events[at].weight;
        if (way->copies > 1) {
            std::uint32_t& covered = m_covered[m_events[at].index];
            if (covered > 0) {
                --covered;
                return;
            }
            const std::uint32_t inARow = turnsFrom(at, way->copies, false).first;
            while (way != &ways.back() && way->copies > inARow)
                ++way;
            covered = way->copies - 1;
            weight = turnsFrom(at, way->copies, true).second / static_cast<float>(way->copies);
        }
        std::array<std::size_t, channelCount> wanted{};
        for (const std::uint32_t step : way->steps)
            if (const StepKind kind = m_machine.steps.at(step).kind; kind >= StepKind::Constant)
                ++wanted.at(static_cast<std::size_t>(&channelOf(kind) - m_channels.data()));
        for (std::size_t i = 0; i < channelCount; ++i) {
            if (wanted.at(i) > 0) {
                m_channels.at(i).open.clear();
                addSurplus(m_channels.at(i), wanted.at(i));
            }
        }
        for (const std::uint32_t step : way->steps)
            addStep(step, weight);
    }

    void addStep(std::uint32_t step, float weight) {
        m_items.push_back({step, StreamItem::none, weight});
        const StepKind kind = m_machine.steps[step].kind;
        if (kind < StepKind::Constant)
            return;
        Channel& channel = channelOf(kind);
        channel.lastStep = step;
        if (channel.pending.empty()) {
            channel.open.push_back(m_items.size() - 1);
        } else {
            m_items.back().request = channel.pending.front().index;
            channel.pending.pop_front();
        }
    }

    void addRequest(const TraceEvent& event) {
        Channel& channel = channelOf(m_trace.requests[event.index].kind);
        if (channel.open.empty()) {
            channel.pending.push_back(event);
        } else {
            m_items[channel.open.front()].request = event.index;
            channel.open.pop_front();
        }
    }

    /// Constants may have become operands, and local variables registers. Other requests are known to be made.
    void addSurplus(Channel& channel, std::size_t kept) {
        for (; channel.pending.size() > kept; channel.pending.pop_front())
            if (const StepKind kind = m_trace.requests[channel.pending.front().index].kind;
                channel.lastStep && kind != StepKind::Constant && kind < StepKind::ScratchLoad)
                m_items.push_back({*channel.lastStep, channel.pending.front().index, channel.pending.front().weight});
    }

    static constexpr std::size_t channelCount =
        static_cast<std::size_t>(StepKind::ScratchStore) - static_cast<std::size_t>(StepKind::Constant) + 1;

    const GroupTrace& m_trace;
    const std::vector<TraceEvent>& m_events;
    const MachineCode& m_machine;
    std::vector<StreamItem> m_items;
    std::array<Channel, channelCount> m_channels;
    std::map<std::uint32_t, std::uint32_t>
        m_covered; ///< By block, the coming turns that unrolled code has done already.
};

} // namespace

std::vector<StreamItem> streamOf(const GroupTrace& trace, const std::vector<TraceEvent>& events,
                                 const MachineCode& machine) {
    return StreamBuilder(trace, events, machine).build();
}

} // namespace heddle::model
