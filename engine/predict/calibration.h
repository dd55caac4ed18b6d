#pragma once

#include "engine/launch/run.h"
#include "engine/target/performance.h"

namespace heddle {

/// The job that times Heddle's microbenchmarks on a GPU of that target. `gpu` is absent for a job that will be packed,
/// which is then sized for the product.
Job calibrationJob(const Product& product, const std::optional<GpuInfo>& gpu, RunSettings settings,
                   const CompilerSettings& compiler, const std::stop_token& stop = {});

/// The parameters that the result of that job shows. Those that it does not measure are of the target's default
/// product. Throws an Error for any other result.
Performance calibrated(const RunResult& result);

} // namespace heddle
