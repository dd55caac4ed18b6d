#pragma once

#include "engine/base/layers.h"
#include "engine/studies/order/timeline.h"

#include <map>

namespace heddle::order {

constexpr std::size_t mostBoxes = 64;

/// One event, or several that a box stands for.
struct Fold {
    enum class Kind : std::uint8_t {
        Event,
        Chain,  ///< One after another.
        Repeat, ///< The same names in the same order, `turns` times over.
        Group,  ///< Some of them run beside others.
    };

    Kind kind = Kind::Event;
    std::vector<EventId> events; ///< Sorted.
    std::size_t turns = 1;
    Nanoseconds start = 0;
    Nanoseconds end = 0;
    EventId longest = 0;
    bool critical = false;
    bool flagged = false;
};

/// Why an edge exists. Where there are several reasons, the one that is last in this list counts.
enum class EdgeKind : std::uint8_t { Observed, Stream, Wait, Critical, Cycle };

/// The order of some events, in at most `mostBoxes` boxes. An observed edge is a covering edge: all of one box ended
/// before any of the other began.
struct FoldedGraph {
    std::vector<Fold> boxes;
    std::map<std::pair<std::uint32_t, std::uint32_t>, EdgeKind> edges;
    Layers layers;

    std::optional<std::uint32_t> boxOf(EventId event) const;
};

FoldedGraph foldTrace(const Timeline& timeline);
/// Of two events or more. Each box has fewer than that, so opening them always ends at single events.
FoldedGraph unfold(const Timeline& timeline, const Fold& fold);

} // namespace heddle::order
