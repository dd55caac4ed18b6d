#pragma once

#include "engine/studies/order/folding.h"

// What the two ways of folding share.
namespace heddle::order {

/// Some events in a row. `end` is the place after its last, and stages with the same `symbol` are alike.
struct Stage {
    std::size_t end = 0;
    std::uint64_t symbol = 0;
};

struct Run {
    std::size_t end = 0; ///< The stage after its last.
    std::size_t turns = 1;
};

/// Finds the repeats of at least `fewestStages` stages. Every other stage is a run by itself.
std::vector<Run> runsOf(const std::vector<Stage>& stages, std::size_t fewestStages);

Fold boxOfEvents(const Timeline& timeline, std::span<const EventId> events, std::size_t turns = 1);

/// Folds each stream by the program's own modules and annotations, and by what repeats.
FoldedGraph foldByStream(const Timeline& timeline, std::span<const EventId> events);

} // namespace heddle::order
