#include "engine/base/sorting.h"
#include "engine/studies/order/fold_parts.h"

namespace heddle::order {
namespace {

constexpr std::size_t mostStreamLanes = 12;
constexpr std::size_t mostChildren = 16;

/// Some events that follow each other on a lane.
struct Stretch {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t turns = 1;
    std::uint32_t scope = none; ///< The frame that it is named for.
    bool isBackward = false;
    bool isWholeScope = false;
    std::uint32_t lane = 0;
};

class StreamFolder {
public:
    explicit StreamFolder(const Timeline& timeline) : m_timeline(timeline), m_log(timeline.log()) {}

    FoldedGraph fold(std::span<const EventId> events) {
        std::vector<Stretch> shown = takeLanes(events);
        const Nanoseconds whole = m_log.events[events.back()].end - m_log.events[events.front()].start;
        stableSort(shown, std::greater(), [&](const Stretch& each) { return lengthOf(each); });
        for (std::size_t i = 0; i < shown.size(); ++i) {
            const Stretch each = shown[i];
            const bool isTooWide = lengthOf(each) > whole / (each.turns > 1 ? 2 : 5);
            if (each.end - each.begin == 1 || (!isTooWide && shown.size() > 1))
                continue;
            const std::vector<Stretch> children = childrenOf(each);
            if (shown.size() + children.size() > mostBoxes)
                continue;
            shown.erase(shown.begin() + static_cast<std::ptrdiff_t>(i--));
            shown.insert(shown.end(), children.begin(), children.end());
        }
        std::ranges::sort(shown, {}, [&](const Stretch& each) { return m_events[each.begin]; });
        for (const Stretch& each : shown)
            addBox(each);
        link();
        return std::move(m_graph);
    }

private:
    /// A scope's frame, and in the lowest bit whether it is seen from the backward pass.
    using Key = std::uint64_t;

    Nanoseconds lengthOf(const Stretch& stretch) const {
        return m_log.events[m_events[stretch.end - 1]].end - m_log.events[m_events[stretch.begin]].start;
    }

    std::span<const Key> pathOf(std::size_t place) const {
        return std::span(m_keys).subspan(m_firstKeys[place], m_firstKeys[place + 1] - m_firstKeys[place]);
    }

    std::vector<Stretch> takeLanes(std::span<const EventId> events) {
        std::map<std::uint32_t, std::vector<EventId>> streams;
        for (const EventId id : events)
            streams[m_log.events[id].stream].push_back(id);
        std::vector<std::vector<EventId>> lanes;
        for (const auto& [stream, ids] : streams) {
            if (lanes.size() < mostStreamLanes) {
                lanes.emplace_back();
                m_graph.lanes.emplace_back(m_timeline.nameOfLane(m_timeline.laneOf(ids.front())));
            } else {
                m_graph.lanes.back() = "…";
            }
            lanes.back().insert(lanes.back().end(), ids.begin(), ids.end());
        }
        std::ranges::sort(lanes.back());
        std::vector<Stretch> stretches;
        for (const std::vector<EventId>& ids : lanes) {
            stretches.push_back({.begin = m_events.size(),
                                 .end = m_events.size() + ids.size(),
                                 .lane = static_cast<std::uint32_t>(stretches.size())});
            Origin earlier;
            for (const EventId id : ids)
                earlier = addPath(id, earlier);
        }
        return stretches;
    }

    bool isStep(std::uint32_t frame) const { return namesStep(m_log.names[m_log.frames[frame].name]); }

    Origin addPath(EventId id, const Origin& earlier) {
        Origin origin = originOf(m_log, m_log.events[id]);
        // Adding up a weight's gradient has no forward operator, and belongs with the work ahead of it.
        if (origin.isBackward && earlier.isBackward && origin.scopes.empty())
            origin.scopes = earlier.scopes;
        // The backward pass runs on a thread that has no step around it.
        if (!earlier.scopes.empty() && isStep(earlier.scopes[0]) &&
            (origin.scopes.empty() || !isStep(origin.scopes[0])) &&
            m_log.launchTimeOf(m_log.events[id]) <= m_log.frames[earlier.scopes[0]].end)
            origin.scopes.insert(origin.scopes.begin(), earlier.scopes[0]);
        const Key direction = origin.isBackward ? 1 : 0;
        for (const std::uint32_t scope : origin.scopes)
            m_keys.push_back((Key{scope} * 2) + (isStep(scope) ? 0 : direction));
        if (origin.outerOperator != none)
            m_keys.push_back(Key{origin.outerOperator} * 2);
        m_events.push_back(id);
        m_firstKeys.push_back(m_keys.size());
        return origin;
    }

    /// The stretches of the outermost scopes in which the events differ. An event that lies in none is one by itself.
    std::vector<Stretch> scopesIn(const Stretch& whole) const {
        std::span<const Key> common = pathOf(whole.begin);
        for (std::size_t at = whole.begin; at < whole.end; ++at)
            common = common.first(std::ranges::mismatch(common, pathOf(at)).in1 - common.begin());
        const auto keyAt = [&](std::size_t at) {
            return pathOf(at).size() > common.size() ? std::optional(pathOf(at)[common.size()]) : std::nullopt;
        };
        std::vector<Stretch> scopes;
        for (std::size_t at = whole.begin; at < whole.end; ++at) {
            const std::optional<Key> key = keyAt(at);
            if (!key || at == whole.begin || key != keyAt(at - 1))
                scopes.push_back({at, at, 1, key ? static_cast<std::uint32_t>(*key / 2) : none, key && *key % 2 == 1,
                                  true, whole.lane});
            ++scopes.back().end;
        }
        return scopes;
    }

    /// It is named for the longest of its parts.
    Stretch joined(std::span<const Stretch> parts, std::size_t turns) const {
        Stretch whole = *std::ranges::max_element(parts, {}, [&](const Stretch& each) { return lengthOf(each); });
        if (parts.size() > 1)
            whole = {parts.front().begin, parts.back().end, turns, whole.scope, whole.isBackward, false, whole.lane};
        return whole;
    }

    std::vector<Stretch> withRepeats(const std::vector<Stretch>& scopes) const {
        std::vector<Stage> stages;
        for (const Stretch& each : scopes) {
            const std::string_view name = each.scope == none
                                              ? std::string_view(m_log.names[m_log.events[m_events[each.begin]].name])
                                              : classOf(m_log.names[m_log.frames[each.scope].name]);
            stages.push_back({each.end, std::hash<std::string_view>()(name) + (each.isBackward ? 1 : 0)});
        }
        const std::vector<Run> runs = runsOf(stages, 3);
        std::vector<Stretch> parts;
        // What is all one repeat falls apart into its turns.
        for (std::size_t turn = 0, length = scopes.size() / runs[0].turns; runs.size() == 1 && turn < runs[0].turns;
             ++turn)
            parts.push_back(joined(std::span(scopes).subspan(turn * length, length), 1));
        for (std::size_t run = 0, first = 0; runs.size() > 1 && run < runs.size(); first = runs[run++].end)
            parts.push_back(joined(std::span(scopes).subspan(first, runs[run].end - first), runs[run].turns));
        return parts;
    }

    /// Of two events or more, and each has fewer. Short neighbours share a box where there are too many.
    std::vector<Stretch> childrenOf(const Stretch& whole) const {
        std::vector<Stretch> parts = withRepeats(scopesIn(whole));
        if (parts.size() <= mostChildren)
            return parts;
        const auto placeOf = [&](std::size_t part) {
            const Nanoseconds time = part < parts.size() ? m_log.events[m_events[parts[part].begin]].start
                                                         : m_log.events[m_events[whole.end - 1]].end;
            return static_cast<double>(time - m_log.events[m_events[whole.begin]].start) + static_cast<double>(part);
        };
        const double enough = 2 * placeOf(parts.size()) / mostChildren;
        std::vector<Stretch> children;
        for (std::size_t first = 0, end = 1; end <= parts.size(); ++end)
            if (end == parts.size() || placeOf(end) - placeOf(first) >= enough ||
                placeOf(end + 1) - placeOf(end) >= enough) {
                children.push_back(joined(std::span(parts).subspan(first, end - first), 1));
                first = end;
            }
        return children;
    }

    void addBox(const Stretch& stretch) {
        Fold& box = m_graph.boxes.emplace_back(boxOfEvents(
            m_timeline, std::span(m_events).subspan(stretch.begin, stretch.end - stretch.begin), stretch.turns));
        box.lane = stretch.lane;
        box.isBackward = stretch.isBackward;
        if (stretch.scope != none) {
            const std::string& name = m_log.names[m_log.frames[stretch.scope].name];
            box.scope = stretch.isWholeScope ? name : std::string(classOf(name)) + (stretch.turns > 1 ? "" : ", …");
        }
    }

    void link() {
        const EventId base = m_timeline.trace().begin;
        std::vector<std::uint32_t> boxOf(m_timeline.trace().end - base, none);
        for (std::uint32_t box = 0; box < m_graph.boxes.size(); ++box)
            for (const EventId id : m_graph.boxes[box].events)
                boxOf[id - base] = box;
        const auto mark = [&](EventId from, EventId to, EdgeKind kind) {
            const std::pair key(boxOf[from - base], boxOf[to - base]);
            if (key.first == none || key.second == none || key.first == key.second)
                return;
            const FoldEdge edge{kind, m_log.events[from].end, m_log.events[to].start};
            if (const auto [known, isNew] = m_graph.edges.emplace(key, edge); known->second.kind < kind)
                known->second = edge;
        };
        for (const Wait& wait : m_timeline.seenWaits())
            mark(wait.from, wait.to, EdgeKind::Observed);
        for (const DeclaredEdge& edge : m_timeline.declaredEdges())
            mark(base + edge.from, base + edge.to,
                 edge.kind == DeclaredEdge::Kind::Wait ? EdgeKind::Wait : EdgeKind::Stream);
        const DeclaredOrder& declared = m_timeline.facts()->declared;
        for (std::size_t i = 1; i < declared.criticalPath.size(); ++i)
            mark(declared.criticalPath[i - 1], declared.criticalPath[i], EdgeKind::Critical);
        for (std::size_t i = 0; i < declared.cycle.size(); ++i)
            mark(declared.cycle[i], declared.cycle[(i + 1) % declared.cycle.size()], EdgeKind::Cycle);
    }

    const Timeline& m_timeline;
    const EventLog& m_log;
    std::vector<EventId> m_events; ///< By lane.
    std::vector<Key> m_keys;       ///< The scopes of each of those, the outermost first.
    std::vector<std::size_t> m_firstKeys{0};
    FoldedGraph m_graph;
};

} // namespace

FoldedGraph foldByStream(const Timeline& timeline, std::span<const EventId> events) {
    return StreamFolder(timeline).fold(events);
}

} // namespace heddle::order
