#pragma once

#include <cstdint>
#include <vector>

namespace heddle {

/// A drawing of a directed graph in rows, with every edge going down. It takes n log n, so a graph of any size has one.
struct Layers {
    struct Place {
        std::uint32_t row = 0;
        std::uint32_t column = 0;
    };

    std::vector<std::vector<std::uint32_t>> sources; ///< Of each node.
    std::vector<std::vector<std::uint32_t>> targets;
    std::vector<Place> places;
    std::vector<std::vector<std::uint32_t>> rows;
    std::size_t widestRow = 0;
};

/// An edge from a later node to an earlier one is kept, and has no say in the rows.
Layers layOut(std::vector<std::vector<std::uint32_t>> sources);

} // namespace heddle
