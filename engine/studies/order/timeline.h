#pragma once

#include "engine/studies/order/orders.h"

#include <array>

namespace heddle::order {

/// A stretch of time, as a picture so many pixels wide.
struct Window {
    Nanoseconds from = 0;
    Nanoseconds to = 1;
    int pixels = 1;

    double perPixel() const { return static_cast<double>(to - from) / pixels; }

    double placeOf(Nanoseconds time) const { return static_cast<double>(time - from) / perPixel(); }

    Nanoseconds timeAt(double place) const { return from + static_cast<Nanoseconds>(place * perPixel()); }
};

/// One event, or the first of those that share a pixel.
struct Bar {
    EventId event = 0;
    int left = 0;
    int right = 0;   ///< Past the last pixel.
    double busy = 1; ///< The share of those pixels' time.
};

/// How many events run at once within a pixel.
struct Level {
    double mean = 0;
    std::uint32_t peak = 0;
};

/// Stretches of time that do not overlap, in order.
class Track {
public:
    void add(Nanoseconds start, Nanoseconds end);

    /// Each bar's `event` is a place in this track.
    std::vector<Bar> barsOf(const Window& window) const;

    Nanoseconds lastEnd() const { return m_ends.empty() ? -furthestTime : m_ends.back(); }

private:
    std::vector<Nanoseconds> m_starts;
    std::vector<Nanoseconds> m_ends;
    std::vector<Nanoseconds> m_busyBefore{0};
};

/// What the host did while a trace ran.
struct HostLane {
    enum class Kind : std::uint8_t { Annotations, Operators, Calls };

    Kind kind{};
    std::vector<HostSpan> spans;
    Track track;
};

/// A trace laid out in lanes, and indexed so that a picture of any part costs its pixels times log n.
class Timeline {
public:
    Timeline(std::shared_ptr<const Orders> orders, std::size_t trace);

    const Orders& orders() const { return *m_orders; }

    const EventLog& log() const { return m_orders->log; }

    std::size_t index() const { return m_index; }

    const Trace& trace() const { return log().traces[m_index]; }

    /// Null for a trace with no streams.
    const StreamFacts* facts() const { return m_orders->streams[m_index].get(); }

    /// What the device waited for in one of the gaps of facts().
    const Message& causeOf(std::size_t gap) const { return m_causes.at(gap); }

    const std::vector<HostLane>& hostLanes() const { return m_hostLanes; }

    /// Where the file lacks the waits between streams, those that the clock suggests.
    const std::vector<Wait>& seenWaits() const { return m_seenWaits; }

    Work kindOf(EventId event) const { return m_orders->kinds[log().events[event].name]; }

    /// For each event of the trace, whether its name or its operator's has `text` in it, in any letter case.
    std::vector<bool> search(std::string_view text) const;

    /// It and `declaredEdges` number the events from the trace's first. All else here has the log's numbers.
    const IntervalOrder& order() const { return m_order; }

    const std::vector<DeclaredEdge>& declaredEdges() const { return m_declared; }

    Window whole(int pixels) const;

    /// A stream each, and more under it for events that overlap on it. With no streams, as few as keep events apart.
    std::size_t laneCount() const { return m_lanes.size(); }

    /// Without its device. Empty if it has no stream.
    std::string_view nameOfLane(std::size_t lane) const;

    std::uint32_t laneOf(EventId event) const { return m_laneOf[event - trace().begin]; }

    bool isCritical(EventId event) const { return m_critical[event - trace().begin]; }

    /// Whether the event overlaps another on its stream, or lies on a cycle.
    bool isFlagged(EventId event) const { return m_flagged[event - trace().begin]; }

    std::vector<Bar> barsOf(std::size_t lane, const Window& window) const;
    std::vector<Level> levelsOf(const Window& window) const;

    enum class Relation : std::uint8_t { Precedes, Follows, Beside, Same };
    /// How `event` stands to `other` by the clock.
    Relation relationOf(EventId event, EventId other) const;

    struct Neighbour {
        EventId event = 0;
        Relation relation{};
        std::optional<DeclaredEdge::Kind> declared;
    };

    struct Neighbours {
        std::vector<Neighbour> listed;       ///< Its declared and covering edges, and what runs beside it.
        std::array<std::size_t, 3> counts{}; ///< Of all events, by their relation to it.
    };

    /// At most `most` of each relation are listed.
    Neighbours neighboursOf(EventId event, std::size_t most) const;

private:
    struct Lane {
        std::uint32_t stream = none;
        std::vector<EventId> events;
        Track track;
    };

    struct Step {
        Nanoseconds time = 0;
        double areaBefore = 0;
    };

    void fillLanes();
    void fillHostLanes();
    void addHostLanes(HostLane::Kind kind, std::vector<HostSpan> spans, std::size_t most);
    void countLevels();

    std::shared_ptr<const Orders> m_orders;
    std::size_t m_index;
    IntervalOrder m_order;
    std::vector<DeclaredEdge> m_declared;
    Messages m_causes;
    std::vector<Wait> m_seenWaits;
    std::vector<HostLane> m_hostLanes;
    std::vector<Lane> m_lanes;
    std::vector<std::uint32_t> m_laneOf;
    std::vector<bool> m_critical;
    std::vector<bool> m_flagged;
    std::vector<Step> m_steps;
    std::vector<std::uint32_t> m_peaks; ///< A tree of maxima, whose second half is the level from each step on.
};

/// Round distances from `origin`, about `gap` pixels apart, with their labels.
std::vector<std::pair<Nanoseconds, std::string>> ticksOf(const Window& window, Nanoseconds origin, int gap);

} // namespace heddle::order
