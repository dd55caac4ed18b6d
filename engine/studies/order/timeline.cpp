#include "engine/studies/order/timeline.h"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <queue>

namespace heddle::order {
namespace {

template <typename Item> using LeastFirst = std::priority_queue<Item, std::vector<Item>, std::greater<>>;

} // namespace

Timeline::Timeline(std::shared_ptr<const Orders> orders, std::size_t trace)
    : m_orders(std::move(orders)), m_index(trace), m_order(log().eventsOf(this->trace())),
      m_declared(declaredEdgesOf(log(), this->trace())), m_laneOf(this->trace().end - this->trace().begin),
      m_critical(m_laneOf.size()), m_flagged(m_laneOf.size()) {
    fillLanes();
    countLevels();
    const auto mark = [&](const std::vector<EventId>& events, std::vector<bool>& marks) {
        for (const EventId event : events)
            marks[event - this->trace().begin] = true;
    };
    if (facts() != nullptr) {
        mark(facts()->declared.criticalPath, m_critical);
        mark(facts()->declared.overlapping, m_flagged);
        mark(facts()->declared.cycle, m_flagged);
        for (const IdleGap& gap : facts()->gaps)
            m_hostWork.push_back(hostWorkIn(log(), gap));
    }
}

void Timeline::fillLanes() {
    struct Stream {
        std::vector<Lane> lanes;
        LeastFirst<std::pair<Nanoseconds, std::size_t>> taken;
        LeastFirst<std::size_t> free;
    };

    std::map<std::uint32_t, Stream> streams;
    for (EventId id = trace().begin; id < trace().end; ++id) {
        const Event& event = log().events[id];
        Stream& stream = streams[event.stream];
        for (; !stream.taken.empty() && stream.taken.top().first <= event.start; stream.taken.pop())
            stream.free.push(stream.taken.top().second);
        if (stream.free.empty()) {
            stream.free.push(stream.lanes.size());
            stream.lanes.push_back({event.stream});
        }
        Lane& lane = stream.lanes[stream.free.top()];
        stream.taken.emplace(event.end, stream.free.top());
        stream.free.pop();
        lane.events.push_back(id);
        lane.ends.push_back(event.end);
        lane.busyBefore.push_back(lane.busyBefore.back() + event.duration());
    }
    for (auto& stream : streams) {
        for (Lane& lane : stream.second.lanes) {
            for (const EventId id : lane.events)
                m_laneOf[id - trace().begin] = static_cast<std::uint32_t>(m_lanes.size());
            m_lanes.push_back(std::move(lane));
        }
    }
}

void Timeline::countLevels() {
    std::vector<std::uint32_t> levels{0};
    m_steps.push_back({-furthestTime, 0});
    const auto change = [&](Nanoseconds time, int by) {
        if (const Step last = m_steps.back(); time > last.time) {
            m_steps.push_back({time, last.areaBefore + (static_cast<double>(time - last.time) * levels.back())});
            levels.push_back(levels.back());
        }
        levels.back() += by;
    };
    LeastFirst<Nanoseconds> ends;
    for (const Event& event : log().eventsOf(trace())) {
        for (; !ends.empty() && ends.top() <= event.start; ends.pop())
            change(ends.top(), -1);
        change(event.start, 1);
        ends.push(event.end);
    }
    for (; !ends.empty(); ends.pop())
        change(ends.top(), -1);
    m_peaks.resize(levels.size());
    m_peaks.insert(m_peaks.end(), levels.begin(), levels.end());
    for (std::size_t node = levels.size() - 1; node > 0; --node)
        m_peaks[node] = std::max(m_peaks[2 * node], m_peaks[(2 * node) + 1]);
}

Window Timeline::whole(int pixels) const {
    const Nanoseconds start = log().events[trace().begin].start;
    return {start, start + std::max<Nanoseconds>(m_orders->figures[m_index].span, 1), pixels};
}

std::string_view Timeline::nameOfLane(std::size_t lane) const {
    if (m_lanes[lane].stream == none)
        return {};
    const std::string_view name = log().streams[m_lanes[lane].stream];
    const std::size_t device = name.rfind(", ");
    return device == std::string_view::npos ? name : name.substr(device + 2);
}

std::vector<Bar> Timeline::barsOf(std::size_t lane, const Window& window) const {
    const Lane& own = m_lanes[lane];
    const auto pixelOf = [&](Nanoseconds time) {
        return static_cast<int>(std::clamp(window.placeOf(time), 0.0, window.pixels + 0.0));
    };
    std::vector<Bar> bars;
    for (std::size_t at = std::ranges::lower_bound(own.ends, window.from) - own.ends.begin(); at < own.events.size();) {
        const Event& event = log().events[own.events[at]];
        const int left =
            std::max(std::min(pixelOf(event.start), window.pixels - 1), bars.empty() ? 0 : bars.back().right);
        if (event.start > window.to || left >= window.pixels)
            break;
        Bar& bar = bars.emplace_back(Bar{own.events[at], left, std::max(pixelOf(event.end), left + 1)});
        const std::size_t next = std::lower_bound(own.ends.begin() + static_cast<std::ptrdiff_t>(at) + 1,
                                                  own.ends.end(), window.timeAt(bar.right)) -
                                 own.ends.begin();
        bar.busy = std::min(static_cast<double>(own.busyBefore[next] - own.busyBefore[at]) /
                                ((bar.right - bar.left) * window.perPixel()),
                            1.0);
        at = next;
    }
    return bars;
}

std::vector<Level> Timeline::levelsOf(const Window& window) const {
    const std::size_t count = m_steps.size();
    const auto stepAt = [&](Nanoseconds time) {
        return static_cast<std::size_t>(std::max<std::ptrdiff_t>(
            std::ranges::upper_bound(m_steps, time, {}, &Step::time) - m_steps.begin() - 1, 0));
    };
    const auto areaAt = [&](std::size_t step, Nanoseconds time) {
        return m_steps[step].areaBefore + ((static_cast<double>(time - m_steps[step].time)) * m_peaks[count + step]);
    };
    std::vector<Level> levels(window.pixels);
    for (int pixel = 0; pixel < window.pixels; ++pixel) {
        const Nanoseconds from = window.timeAt(pixel);
        const Nanoseconds to = std::max(window.timeAt(pixel + 1), from + 1);
        const std::size_t first = stepAt(from);
        const std::size_t last = stepAt(to - 1);
        Level& level = levels[pixel];
        for (std::size_t low = count + first, high = count + last + 1; low < high; low = (low + 1) / 2, high /= 2)
            level.peak = std::max({level.peak, low % 2 == 1 ? m_peaks[low] : 0, high % 2 == 1 ? m_peaks[high - 1] : 0});
        level.mean =
            first == last ? level.peak : (areaAt(last, to) - areaAt(first, from)) / static_cast<double>(to - from);
    }
    return levels;
}

Timeline::Relation Timeline::relationOf(EventId event, EventId other) const {
    if (event == other)
        return Relation::Same;
    if (log().events[std::min(event, other)].end > log().events[std::max(event, other)].start)
        return Relation::Beside;
    return event < other ? Relation::Precedes : Relation::Follows;
}

Timeline::Neighbours Timeline::neighboursOf(EventId event, std::size_t most) const {
    const EventId base = trace().begin;
    const EventId own = event - base;
    std::map<EventId, DeclaredEdge::Kind> declared;
    for (const DeclaredEdge& edge : m_declared)
        if (edge.from == own || edge.to == own)
            declared[edge.from == own ? edge.to : edge.from] = edge.kind;
    Neighbours found;
    std::array<std::vector<Neighbour>, 3> lists;
    for (EventId id = 0; id < m_laneOf.size(); ++id) {
        if (id == own)
            continue;
        const Relation relation = relationOf(base + id, event);
        const auto kind = static_cast<std::size_t>(relation);
        ++found.counts[kind];
        const bool near = relation == Relation::Beside || std::max(id, own) < m_order.endOfCover(std::min(id, own));
        if (const auto edge = declared.find(id); edge != declared.end())
            lists[kind].push_back({base + id, relation, edge->second});
        else if (near && lists[kind].size() < most)
            lists[kind].push_back({base + id, relation});
    }
    for (const std::vector<Neighbour>& list : lists)
        found.listed.insert(found.listed.end(), list.begin(), list.end());
    return found;
}

std::vector<std::pair<Nanoseconds, std::string>> ticksOf(const Window& window, Nanoseconds origin, int gap) {
    constexpr std::array<std::pair<double, const char*>, 7> units{
        {{864e11, "d"}, {36e11, "h"}, {6e10, "min"}, {1e9, "s"}, {1e6, "ms"}, {1e3, "µs"}, {0, "ns"}}};
    const double wanted = std::max(gap * window.perPixel(), 1.0);
    // Parts of a minute would have no round number of nanoseconds.
    const double size = std::max(static_cast<double>(window.to - origin), 0.0);
    const auto [threshold, name] = *std::ranges::find_if(
        units, [&](const auto& each) { return (each.first > 1e9 ? wanted : size) >= each.first; });
    const double unit = std::max(threshold, 1.0);
    const double power = std::floor(std::log10(wanted / unit));
    double step = unit * std::pow(10, power);
    for (const double factor : {2.0, 2.5, 2.0})
        step *= step < wanted ? factor : 1;
    std::vector<std::pair<Nanoseconds, std::string>> ticks;
    const double first = std::max(std::ceil(static_cast<double>(window.from - origin) / step), 0.0);
    for (int i = 0; (first + i) * step <= size && i <= window.pixels; ++i)
        ticks.emplace_back(
            origin + std::llround((first + i) * step),
            fmt::format("{:.{}f} {}", (first + i) * step / unit, static_cast<int>(std::max(-power, 0.0)), name));
    return ticks;
}

} // namespace heddle::order
