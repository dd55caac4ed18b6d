#pragma once

#include "engine/code/report/metrics.h"
#include "engine/launch/run.h"

namespace heddle::analysis {

/// What a CPU or a GPU has, as queried, and what it can do, as measured.
struct Machine {
    std::string name;
    std::string kind; ///< `cpu`, `hip` or `cuda`.
    Figure units;     ///< Hardware threads, or compute units.
    std::array<Figure, 3> cacheBytes;
    Figure memoryBytes;
    Figure vectorBits; ///< Of a GPU, a wave of 32-bit lanes.
    std::optional<Roof> roof;
    Message problem; ///< Why there is no roof.

    std::optional<double> bandwidth() const { return roof ? std::optional(roof->bytesPerSecond) : std::nullopt; }

    std::optional<double> peak(const std::string& type) const {
        return roof && roof->operationsPerSecond.contains(type) ? std::optional(roof->operationsPerSecond.at(type))
                                                                : std::nullopt;
    }
};

/// It is measured once in a process, which takes about half a second.
const Machine& thisCpu();

Machine machineOf(const GpuInfo& gpu, const std::optional<Roof>& roof);

/// Each GPU that the launcher reaches. Those with a name among the `known` are left out.
std::vector<Machine> measureGpus(const Launcher& launcher, const CompilerSettings& compiler,
                                 const std::vector<Machine>& known, const std::stop_token& stop = {});

} // namespace heddle::analysis
