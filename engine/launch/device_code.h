#pragma once

#include "engine/lower/module/kernel_module.h"
#include "engine/run/job/chain.h"

namespace heddle {

/// The executor's IR has HIP's types, and NVIDIA's code CUDA's, so that their symbols can differ.
std::string symbolInPtx(const std::string& symbol, const std::vector<std::string>& candidates);

/// Gives a chain the machine code that its launches need on a GPU.
void addDeviceCode(Chain& chain, const Compiled& compiled, const std::stop_token& stop);

/// Heddle's own kernels that measure a GPU, compiled as `module` was. They are kept in the cache.
DeviceCode probeCode(const KernelModule& module, const std::stop_token& stop);

} // namespace heddle
