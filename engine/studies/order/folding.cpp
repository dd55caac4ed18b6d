#include "engine/studies/order/folding.h"

#include "engine/run/data/buffer.h"

#include <numeric>
#include <set>

namespace heddle::order {
namespace {

constexpr std::size_t mostUnfolded = 24;
constexpr std::size_t widestRow = 5;

/// Events that all those before precede and all those after follow. `end` is the place after its last.
struct Stage {
    std::size_t end = 0;
    std::uint64_t symbol = 0;
};

std::vector<Stage> stagesOf(const EventLog& log, std::span<const EventId> events) {
    std::vector<Stage> stages;
    Nanoseconds reached = -furthestTime;
    for (std::size_t i = 0; i < events.size(); ++i) {
        const Event& event = log.events[events[i]];
        if (event.start >= reached)
            stages.emplace_back();
        stages.back() = {i + 1, scramble(stages.back().symbol + event.name + 1)};
        reached = std::max(reached, event.end);
    }
    return stages;
}

struct Run {
    std::size_t end = 0; ///< The stage after its last.
    std::size_t turns = 1;
};

/// Greedy from the front. A period is the distance to one of the next few stages that are alike.
std::vector<Run> runsOf(const std::vector<Stage>& stages) {
    constexpr int periodsTried = 24;
    constexpr std::size_t longestPeriod = 4096;
    const std::size_t count = stages.size();
    std::vector<std::size_t> nextAlike(count);
    std::unordered_map<std::uint64_t, std::size_t> seen;
    for (std::size_t i = count; i-- > 0;)
        nextAlike[i] = std::exchange(seen.emplace(stages[i].symbol, count).first->second, i);
    std::vector<std::size_t> differsAt(longestPeriod + 1);
    std::vector<Run> runs;
    for (std::size_t at = 0; at < count; at = runs.back().end) {
        Run best{at + 1};
        std::size_t other = nextAlike[at];
        for (int tried = 0; tried < periodsTried && other < count && other - at <= longestPeriod;
             ++tried, other = nextAlike[other]) {
            const std::size_t period = other - at;
            std::size_t& differs = differsAt[period];
            differs = std::max(differs, at);
            while (differs + period < count && stages[differs].symbol == stages[differs + period].symbol)
                ++differs;
            if (const std::size_t turns = 1 + ((differs - at) / period);
                turns > 1 && turns * period >= 4 && at + (turns * period) > best.end)
                best = {at + (turns * period), turns};
        }
        runs.push_back(best);
    }
    return runs;
}

class Folder {
public:
    explicit Folder(const Timeline& timeline) : m_timeline(timeline), m_events(timeline.log().events) {}

    FoldedGraph fold(std::span<const EventId> events, std::size_t turns) {
        const std::vector<Stage> stages = stagesOf(m_timeline.log(), events);
        if (turns > 1)
            addTurns(events, turns);
        else if (events.size() <= mostUnfolded && isNarrow(events))
            addEach(events);
        else if (stages.size() > 1)
            addSeries(events, stages);
        else
            addTangle(events);
        std::ranges::sort(m_graph.boxes, {}, [](const Fold& box) { return box.events.front(); });
        link();
        return std::move(m_graph);
    }

private:
    bool isNarrow(std::span<const EventId> events) const {
        return std::ranges::all_of(events, [&](EventId event) {
            return std::ranges::count_if(events, [&](EventId other) {
                       return other < event && m_events[other].end > m_events[event].start;
                   }) < static_cast<std::ptrdiff_t>(widestRow);
        });
    }

    void add(std::span<const EventId> events, std::size_t turns = 1) {
        Fold box{turns > 1 ? Fold::Kind::Repeat : Fold::Kind::Chain,
                 {events.begin(), events.end()},
                 turns,
                 m_events[events[0]].start,
                 -furthestTime,
                 events[0]};
        for (const EventId id : events) {
            box.kind = turns == 1 && m_events[id].start < box.end ? Fold::Kind::Group : box.kind;
            box.end = std::max(box.end, m_events[id].end);
            box.longest = m_events[id].duration() > m_events[box.longest].duration() ? id : box.longest;
            box.critical = box.critical || m_timeline.isCritical(id);
            box.flagged = box.flagged || m_timeline.isFlagged(id);
        }
        box.kind = events.size() == 1 ? Fold::Kind::Event : box.kind;
        m_graph.boxes.push_back(std::move(box));
    }

    void addEach(std::span<const EventId> events) {
        for (const EventId& id : events)
            add({&id, 1});
    }

    void addTurns(std::span<const EventId> events, std::size_t turns) {
        const std::size_t length = events.size() / turns;
        const std::size_t step = (turns + mostUnfolded - 1) / mostUnfolded;
        for (std::size_t turn = 0; turn < turns; turn += step)
            add(events.subspan(turn * length, std::min(step, turns - turn) * length), std::min(step, turns - turn));
    }

    /// The largest repeats and tangles get a box each, and what lies between them is cut into even parts.
    void addSeries(std::span<const EventId> events, const std::vector<Stage>& stages) {
        const std::vector<Run> runs = runsOf(stages);
        if (runs.size() == 1) {
            addTurns(events, runs[0].turns);
            return;
        }
        const auto endOf = [&](std::size_t run) { return stages[runs[run].end - 1].end; };
        const auto startOf = [&](std::size_t run) { return run == 0 ? 0 : endOf(run - 1); };
        std::vector<std::size_t> sizes;
        sizes.reserve(runs.size());
        for (std::size_t run = 0; run < runs.size(); ++run)
            sizes.push_back(endOf(run) - startOf(run));
        const std::size_t most = std::max(events.size() / 8, mostUnfolded / 2);
        std::ranges::sort(sizes, std::greater());
        const std::size_t small = std::max<std::size_t>(sizes.size() > 10 ? sizes[10] : 1, 1);
        std::size_t first = 0;
        for (std::size_t run = 0; run < runs.size(); ++run) {
            const auto standsAlone = [&](std::size_t each) { return endOf(each) - startOf(each) > small; };
            const std::size_t size = endOf(run) - startOf(first);
            if (run + 1 < runs.size() && !standsAlone(run) && !standsAlone(run + 1) && size < most &&
                run + 1 - first < runs.size() - 1)
                continue;
            add(events.subspan(startOf(first), size), first == run ? runs[run].turns : 1);
            first = run + 1;
        }
    }

    /// Its longest events get a box each, and cut the others into slices, which are parted by lane.
    void addTangle(std::span<const EventId> events) {
        constexpr std::size_t pivotCount = 3;
        constexpr std::size_t evenSlices = 6;
        std::array<EventId, pivotCount> pivots{};
        std::ranges::partial_sort_copy(
            events, pivots, std::greater(), [&](EventId id) { return m_events[id].duration(); },
            [&](EventId id) { return m_events[id].duration(); });
        addEach(pivots);
        std::vector<EventId> cuts;
        for (std::size_t slice = 1; slice < evenSlices && events.size() > mostUnfolded; ++slice)
            cuts.push_back(events[events.size() * slice / evenSlices]);
        for (const EventId pivot : pivots) {
            cuts.push_back(pivot);
            cuts.push_back(m_timeline.trace().begin +
                           m_timeline.order().firstSuccessor(pivot - m_timeline.trace().begin));
        }
        std::ranges::sort(cuts);
        std::map<std::uint32_t, std::size_t> lanes;
        std::map<std::pair<std::ptrdiff_t, std::size_t>, std::vector<EventId>> groups;
        for (const EventId id : events)
            if (std::ranges::count(pivots, id) == 0)
                groups[{std::ranges::upper_bound(cuts, id) - cuts.begin(),
                        lanes.emplace(m_timeline.laneOf(id), lanes.size() % widestRow).first->second}]
                    .push_back(id);
        for (const auto& group : groups)
            add(group.second);
    }

    void link() {
        const std::vector<Fold>& boxes = m_graph.boxes;
        const auto precedes = [&](std::size_t a, std::size_t b) { return a < b && boxes[a].end <= boxes[b].start; };
        for (std::uint32_t from = 0; from < boxes.size(); ++from) {
            std::vector<std::uint32_t> after;
            for (std::uint32_t to = from + 1; to < boxes.size(); ++to) {
                if (precedes(from, to) &&
                    std::ranges::none_of(after, [&](std::uint32_t via) { return precedes(via, to); })) {
                    after.push_back(to);
                    m_graph.edges[{from, to}] = EdgeKind::Observed;
                }
            }
        }
        linkDeclared();
        std::vector<std::vector<std::uint32_t>> sources(boxes.size());
        for (const auto& edge : m_graph.edges)
            sources[edge.first.second].push_back(edge.first.first);
        m_graph.layers = layOut(std::move(sources));
    }

    void linkDeclared() {
        const EventId base = m_timeline.trace().begin;
        if (m_timeline.facts() == nullptr)
            return;
        std::vector<std::uint32_t> boxOf(m_timeline.trace().end - base, none);
        for (std::uint32_t box = 0; box < m_graph.boxes.size(); ++box)
            for (const EventId id : m_graph.boxes[box].events)
                boxOf[id - base] = box;
        // Between boxes of many events nearly every pair has some declared edge, so there those only mark observed
        // ones.
        const bool single = std::ranges::all_of(m_graph.boxes, [](const Fold& box) { return box.events.size() == 1; });
        const auto mark = [&](EventId from, EventId to, EdgeKind kind) {
            const std::pair key(boxOf[from], boxOf[to]);
            if (key.first != none && key.second != none && key.first != key.second &&
                (single || kind == EdgeKind::Cycle || m_graph.edges.contains(key)))
                m_graph.edges[key] = std::max(m_graph.edges[key], kind);
        };
        for (const DeclaredEdge& edge : m_timeline.declaredEdges())
            mark(edge.from, edge.to, edge.kind == DeclaredEdge::Kind::Wait ? EdgeKind::Wait : EdgeKind::Stream);
        const DeclaredOrder& declared = m_timeline.facts()->declared;
        for (std::size_t i = 1; i < declared.criticalPath.size(); ++i)
            mark(declared.criticalPath[i - 1] - base, declared.criticalPath[i] - base, EdgeKind::Critical);
        for (std::size_t i = 0; i < declared.cycle.size(); ++i)
            mark(declared.cycle[i] - base, declared.cycle[(i + 1) % declared.cycle.size()] - base, EdgeKind::Cycle);
    }

    const Timeline& m_timeline;
    const std::vector<Event>& m_events;
    FoldedGraph m_graph;
};

} // namespace

std::optional<std::uint32_t> FoldedGraph::boxOf(EventId event) const {
    for (std::uint32_t box = 0; box < boxes.size(); ++box)
        if (std::ranges::binary_search(boxes[box].events, event))
            return box;
    return std::nullopt;
}

FoldedGraph foldTrace(const Timeline& timeline) {
    std::vector<EventId> events(timeline.trace().end - timeline.trace().begin);
    std::iota(events.begin(), events.end(), timeline.trace().begin);
    return Folder(timeline).fold(events, 1);
}

FoldedGraph unfold(const Timeline& timeline, const Fold& fold) {
    return Folder(timeline).fold(fold.events, fold.events.size() > mostUnfolded ? fold.turns : 1);
}

} // namespace heddle::order
