#pragma once

#include "engine/studies/order/folding.h"

namespace heddle::order {

/// Draws the part of the timeline in `window`, with the graph under it.
std::string svgOf(const Timeline& timeline, Window window, const FoldedGraph& graph);
/// The timeline alone.
std::string svgOf(const Timeline& timeline);
std::string dotOf(const Timeline& timeline, const FoldedGraph& graph);

} // namespace heddle::order
