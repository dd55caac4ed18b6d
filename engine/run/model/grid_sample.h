#pragma once

#include "engine/run/model/tracer.h"

namespace heddle::model {

/// The traces of a few workgroups, chosen to stand for a whole grid.
struct GridSample {
    Extent busy{}; ///< The corner of the grid that has all the workgroups which do anything.
    double busyGroups = 0;
    double idleGroups = 0;
    std::map<std::uint64_t, GroupTrace> traces; ///< By place in the grid.

    const GroupTrace* centre = nullptr;
    std::array<const GroupTrace*, 3> neighbours{}; ///< Of the centre, along each axis. Null if it has none.
    std::vector<const GroupTrace*> spread;         ///< Over the whole grid.
    std::vector<const GroupTrace*> ofOneUnit;      ///< Those that one unit would run, in that order.
    /// The grid's first and last workgroup, each only if it does clearly more than all of the sample.
    std::array<const GroupTrace*, 2> heavyEnds{};
    double meanWork = 0;
    bool isEven = true; ///< All do about as much.
};

/// `wanted` is how many workgroups of one unit are of use. Fewer are traced where that would be slow.
GridSample sampleGrid(Tracer& tracer, const Extent& grid, std::uint32_t units, std::uint64_t wanted);

} // namespace heddle::model
