#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace heddle {

using Lines = std::set<std::uint32_t>;

/// A local array that is indexed by a value that only the run knows.
struct IndexedArray {
    std::string name;
    std::uint64_t bytes = 0;
    Lines lines;
    Lines countedLoops; ///< Loops of few and fixed turns whose counters are all that its indices depend on.
};

/// An innermost loop that loads from global memory, and whose turns could overlap.
struct LoadingLoop {
    std::uint32_t line = 0;
    Lines loads;
    bool stridesByGrid = false; ///< It may well turn only once.
    bool isCountable = false;   ///< The compiler can work out its turns beforehand, which unrolling needs to be of use.
};

struct Division {
    std::uint32_t line = 0;
    std::string operation; ///< As expansions name it.
    bool inLoop = false;
};

/// An access to global memory whose address each lane works out from a value that it has loaded.
struct Gather {
    std::uint32_t line = 0;
    std::optional<std::size_t> parameter; ///< The parameter that the access goes through, if that is known.
};

/// What the optimised IR of a kernel shows that its machine code no longer does.
struct KernelFacts {
    std::vector<IndexedArray> indexedArrays;
    std::vector<LoadingLoop> loadingLoops;
    std::vector<Gather> gathers;
    bool tellsThreadsApart = false;  ///< It reads the index of its thread or lane, or calls a function that may.
    std::vector<Division> divisions; ///< By a variable, and done by each lane or in a loop.

    /// Loads that follow a store through another parameter, where neither is `__restrict__`.
    std::uint32_t orderedLoads = 0;
    Lines orderedLoadLines;
    std::set<std::size_t> aliasingParameters;

    /// Operations on doubles, if the kernel neither loads, stores, takes nor accumulates one.
    std::uint32_t strayDoubles = 0;
    Lines doubleLines;
};

} // namespace heddle
