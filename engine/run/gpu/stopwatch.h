#pragma once

#include "engine/run/gpu/loaded_chain.h"
#include "engine/run/gpu/probes.h"

namespace heddle::gpu {

/// The times of one version.
struct ChainTimes {
    Timing whole;
    std::vector<Timing> launches;
};

struct Measurement {
    std::vector<ChainTimes> versions;
    TimingMethod method;
};

/// Times one version, or two in pairs whose order alternates. Throws KernelFailed.
/// docs/devices.md gives the method.
Measurement measure(Device& device, Probes& probes, const std::vector<LoadedChain*>& versions,
                    const RunSettings& settings);

} // namespace heddle::gpu
