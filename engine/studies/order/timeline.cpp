#include "engine/studies/order/timeline.h"

#include "engine/base/strings.h"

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
            m_causes.push_back(causeText(log(), gap, hostWorkIn(log(), gap)));
        fillHostLanes();
    }
    if (facts() != nullptr && facts()->declared.lacksWaits) {
        m_seenWaits = Replay(log(), m_orders->collectives).bindingWaits();
        std::erase_if(m_seenWaits, [&](const Wait& wait) {
            return log().events[wait.from].trace != m_index || log().events[wait.to].trace != m_index;
        });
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
        lane.track.add(event.start, event.end);
    }
    for (auto& stream : streams) {
        for (Lane& lane : stream.second.lanes) {
            for (const EventId id : lane.events)
                m_laneOf[id - trace().begin] = static_cast<std::uint32_t>(m_lanes.size());
            m_lanes.push_back(std::move(lane));
        }
    }
}

/// Those that overlap the ones before them go a lane further down, or are left out.
void Timeline::addHostLanes(HostLane::Kind kind, std::vector<HostSpan> spans, std::size_t most) {
    const std::uint32_t rank = log().rankOf(log().events[trace().begin]);
    const Window shown = whole(1);
    std::erase_if(spans, [&](const HostSpan& span) {
        return span.end < std::max(shown.from, span.start) || span.start > shown.to ||
               log().rankOfThread(span.thread) != rank;
    });
    std::ranges::sort(spans, {}, [](const HostSpan& span) { return std::pair(span.start, -span.end); });
    const std::size_t first = m_hostLanes.size();
    for (const HostSpan& span : spans) {
        std::size_t lane = first;
        while (lane < m_hostLanes.size() && m_hostLanes[lane].track.lastEnd() > span.start)
            ++lane;
        if (lane == first + most)
            continue;
        m_hostLanes.resize(std::max(m_hostLanes.size(), lane + 1), {kind});
        m_hostLanes[lane].spans.push_back(span);
        m_hostLanes[lane].track.add(span.start, span.end);
    }
}

void Timeline::fillHostLanes() {
    std::vector<HostSpan> operators;
    for (const Frame& frame : log().frames)
        if (frame.kind == Frame::Kind::Operator)
            operators.push_back({frame.start, frame.end, frame.name, frame.thread, frame.parent});
    addHostLanes(HostLane::Kind::Annotations, log().annotations, 2);
    addHostLanes(HostLane::Kind::Operators, std::move(operators), 1);
    addHostLanes(HostLane::Kind::Calls, log().launches, 1);
}

std::vector<bool> Timeline::search(std::string_view text) const {
    const std::string wanted = toLower(text);
    std::vector<bool> fits(log().names.size());
    for (std::size_t name = 0; name < fits.size(); ++name)
        fits[name] = contains(toLower(log().names[name]), wanted);
    std::vector<bool> within(log().frames.size());
    for (std::size_t i = 0; i < within.size(); ++i) {
        const Frame& frame = log().frames[i];
        within[i] =
            (frame.kind != Frame::Kind::Python && fits[frame.name]) || (frame.parent != none && within[frame.parent]);
    }
    std::vector<bool> found;
    for (const Event& event : log().eventsOf(trace())) {
        const std::uint32_t frame = event.launch == none ? none : log().launches[event.launch].frame;
        found.push_back(fits[event.name] || (frame != none && within[frame]));
    }
    return found;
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
    std::vector<Bar> bars = m_lanes[lane].track.barsOf(window);
    for (Bar& bar : bars)
        bar.event = m_lanes[lane].events[bar.event];
    return bars;
}

void Track::add(Nanoseconds start, Nanoseconds end) {
    m_starts.push_back(start);
    m_ends.push_back(end);
    m_busyBefore.push_back(m_busyBefore.back() + (end - start));
}

std::vector<Bar> Track::barsOf(const Window& window) const {
    const auto pixelOf = [&](Nanoseconds time) {
        return static_cast<int>(std::clamp(window.placeOf(time), 0.0, window.pixels + 0.0));
    };
    std::vector<Bar> bars;
    for (std::size_t at = std::ranges::lower_bound(m_ends, window.from) - m_ends.begin(); at < m_ends.size();) {
        const int left =
            std::max(std::min(pixelOf(m_starts[at]), window.pixels - 1), bars.empty() ? 0 : bars.back().right);
        if (m_starts[at] > window.to || left >= window.pixels)
            break;
        Bar& bar = bars.emplace_back(Bar{static_cast<EventId>(at), left, std::max(pixelOf(m_ends[at]), left + 1)});
        const std::size_t next = std::lower_bound(m_ends.begin() + static_cast<std::ptrdiff_t>(at) + 1, m_ends.end(),
                                                  window.timeAt(bar.right)) -
                                 m_ends.begin();
        bar.busy = std::min(static_cast<double>(m_busyBefore[next] - m_busyBefore[at]) /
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
