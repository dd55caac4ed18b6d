#pragma once

#include "engine/code/report/report.h"
#include "engine/run/job/run_result.h"

namespace heddle {

/// Instructions that do the same at the same cost, as unrolling leaves them.
struct AccessGroup {
    AccessProfile access; ///< With the counts of them all.
    std::size_t instructions = 0;
};

/// The accesses in groups, with the groups that waste the most passes or sectors first.
std::vector<AccessGroup> groupAccesses(const MemoryProfile& profile);

/// Over the launches of a kernel and the accesses to an array, or all if they are not named. Nothing if there is no
/// such launch, or one has no profile.
std::optional<MemoryTotals> totalsOf(const RunResult& run, std::string_view kernel = {}, std::string_view array = {});

/// How much of a kernel's memory work lies on a line.
struct LineHeat {
    MemoryTotals totals;
    double share = 0;      ///< Of the busiest line's passes and sectors, from 0 to 1.
    double totalShare = 0; ///< Of those of all lines.
    double wasteShare = 0; ///< Of the line's own that conflicts and unused bytes account for.
};

/// Over the launches of the kernels that are written in that header, or with none, in the source itself.
std::map<std::uint32_t, LineHeat> heatByLine(const RunResult& run, std::string_view header = {});

/// One lane's use of one LDS bank.
struct LaneMark {
    ExampleRequest::Lane lane;
    std::uint32_t bank = 0;
    std::uint32_t crowd = 1; ///< How many different words the lane's group wants of that bank.
};

std::vector<LaneMark> laneMarks(const AccessProfile& access);

/// One 32-byte sector that a request touches.
struct SectorUse {
    std::uint64_t sector = 0;    ///< Counted from the start of the array.
    std::uint32_t usedBytes = 0; ///< A bit for each.
};

/// Of a global access's costliest request, in the order of their addresses.
std::vector<SectorUse> sectorUses(const AccessProfile& access);

/// Why an LDS request takes the passes that it does.
struct Collision {
    enum class Cause : std::uint8_t { None, SameAddress, SameBank };

    Cause cause = Cause::None;
    std::size_t idealPasses = 0;
    LaneMark worst; ///< In the most crowded bank.
};

Collision collisionOf(const std::vector<LaneMark>& marks, std::uint32_t passes);

/// For each wait of the listing, about how often it ran in the run's launches.
std::vector<std::optional<std::uint64_t>> waitExecutions(const RunResult& run, const Listing& listing);

/// The sum of those for the waits on one counter for one reason. Unknown if that of any of them is.
Figure executionsFor(const Listing& listing, const std::vector<Figure>& executions, const std::string& counter,
                     const std::string& reason);

/// The lines that take a part of the predicted time worth showing.
std::map<std::uint32_t, double> timeSharesByLine(const RunResult& run, std::string_view header);

} // namespace heddle
