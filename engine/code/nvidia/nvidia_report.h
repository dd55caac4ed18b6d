#pragma once

#include "engine/code/nvidia/cubin.h"
#include "engine/code/report/report.h"
#include "engine/compile/compiler.h"

namespace heddle {

/// Adds the kernels of a cubin to `report`. With no nvdisasm, each has its PTX as its listing, and waits are not
/// collected.
void addNvidiaKernels(CompileReport& report, const CompileRequest& request, const Compiled& compiled,
                      const std::optional<Path>& nvdisasm, const std::stop_token& stop);

/// A kernel's resources, with its occupancy if the target is `known`. `shared` is its own shared memory, in bytes.
Entry entryOfCubinKernel(const CubinKernel& kernel, std::uint64_t shared, const Target* known);

} // namespace heddle
