#include "engine/studies/order/folding.h"

#include "engine/base/markup.h"
#include "engine/compile/names/traced_names.h"
#include "engine/run/data/buffer.h"
#include "engine/studies/order/fold_parts.h"

#include <numeric>

namespace heddle::order {
namespace {

constexpr std::size_t mostUnfolded = 24;
constexpr std::size_t widestRow = 5;

/// A stage is made of events that all those before precede and all those after follow.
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
        fillLanes();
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
        m_graph.boxes.push_back(boxOfEvents(m_timeline, events, turns));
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
        const std::vector<Run> runs = runsOf(stages, 4);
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
                    m_graph.edges[{from, to}] = {EdgeKind::Observed, boxes[from].end, boxes[to].start};
                }
            }
        }
    }

    void fillLanes() {
        std::vector<Nanoseconds> ends;
        for (Fold& box : m_graph.boxes) {
            box.lane = static_cast<std::uint32_t>(
                std::ranges::find_if(ends, [&](Nanoseconds end) { return end <= box.start; }) - ends.begin());
            ends.resize(std::max<std::size_t>(ends.size(), box.lane + 1));
            ends[box.lane] = box.end;
        }
        m_graph.lanes.resize(ends.size());
    }

    const Timeline& m_timeline;
    const std::vector<Event>& m_events;
    FoldedGraph m_graph;
};

} // namespace

/// Greedy from the front. A period is the distance to one of the next few stages that are alike.
std::vector<Run> runsOf(const std::vector<Stage>& stages, std::size_t fewestStages) {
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
                turns > 1 && turns * period >= fewestStages && at + (turns * period) > best.end)
                best = {at + (turns * period), turns};
        }
        runs.push_back(best);
    }
    return runs;
}

Fold boxOfEvents(const Timeline& timeline, std::span<const EventId> events, std::size_t turns) {
    const std::vector<Event>& all = timeline.log().events;
    Fold box{turns > 1 ? Fold::Kind::Repeat : Fold::Kind::Chain,
             {events.begin(), events.end()},
             turns,
             all[events[0]].start,
             -furthestTime,
             events[0]};
    for (const EventId id : events) {
        box.kind = turns == 1 && all[id].start < box.end ? Fold::Kind::Group : box.kind;
        box.end = std::max(box.end, all[id].end);
        box.longest = all[id].duration() > all[box.longest].duration() ? id : box.longest;
        box.critical = box.critical || timeline.isCritical(id);
        box.flagged = box.flagged || timeline.isFlagged(id);
    }
    box.kind = events.size() == 1 ? Fold::Kind::Event : box.kind;
    return box;
}

std::string titleOf(const EventLog& log, const Fold& box, std::size_t length) {
    return box.scope.empty() ? readableName(log.names[log.events[box.longest].name], length)
                             : shortened(box.scope, length);
}

Window FoldedGraph::whole(int pixels) const {
    const Nanoseconds start = std::ranges::min_element(boxes, {}, &Fold::start)->start;
    return {start, std::max(std::ranges::max_element(boxes, {}, &Fold::end)->end, start + 1), pixels};
}

std::optional<std::uint32_t> FoldedGraph::boxOf(EventId event) const {
    for (std::uint32_t box = 0; box < boxes.size(); ++box)
        if (std::ranges::binary_search(boxes[box].events, event))
            return box;
    return std::nullopt;
}

FoldedGraph foldTrace(const Timeline& timeline) {
    std::vector<EventId> events(timeline.trace().end - timeline.trace().begin);
    std::iota(events.begin(), events.end(), timeline.trace().begin);
    return timeline.facts() != nullptr ? foldByStream(timeline, events) : Folder(timeline).fold(events, 1);
}

FoldedGraph unfold(const Timeline& timeline, const Fold& fold) {
    if (timeline.facts() != nullptr)
        return foldByStream(timeline, fold.events);
    return Folder(timeline).fold(fold.events, fold.events.size() > mostUnfolded ? fold.turns : 1);
}

} // namespace heddle::order
