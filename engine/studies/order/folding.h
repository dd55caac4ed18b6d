#pragma once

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
    std::uint32_t lane = 0;
    std::string scope; ///< The module, annotation or operator that it stands for, or chiefly holds. Empty if unknown.
    bool isBackward = false;
};

/// Why an edge exists. Where there are several reasons, the one that is last in this list counts.
enum class EdgeKind : std::uint8_t { Observed, Stream, Wait, Critical, Cycle };

struct FoldEdge {
    EdgeKind kind{};
    Nanoseconds leaves = 0; ///< When the event that is waited for ends.
    Nanoseconds arrives = 0;
};

/// The order of some events, in at most `mostBoxes` boxes on lanes. A GPU's lanes are its streams, and an edge between
/// two of them is a fork or a join. In a log of cases, an edge says that all of one box ended before the other began.
struct FoldedGraph {
    std::vector<Fold> boxes;
    std::map<std::pair<std::uint32_t, std::uint32_t>, FoldEdge> edges;
    std::vector<std::string> lanes; ///< Their names, which are empty in a log of cases.

    Window whole(int pixels) const;

    std::optional<std::uint32_t> boxOf(EventId event) const;
};

/// Its scope, or else its longest event's name, in about `length` bytes.
std::string titleOf(const EventLog& log, const Fold& box, std::size_t length);

FoldedGraph foldTrace(const Timeline& timeline);
/// Of two events or more. Each box has fewer than that, so opening them always ends at single events.
FoldedGraph unfold(const Timeline& timeline, const Fold& fold);

} // namespace heddle::order
