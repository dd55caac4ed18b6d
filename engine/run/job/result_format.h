#pragma once

#include "engine/base/fields.h"
#include "engine/run/job/run_result.h"

namespace heddle {

/// Buffers are given by their sums and digests, not their contents.
void listFields(Fields& fields, RunResult& result);
void listFields(Fields& fields, Fault& fault);
void listFields(Fields& fields, ReplayRecord& replay);
void listFields(Fields& fields, Timing& timing);
void listFields(Fields& fields, SpeedComparison& comparison);
void listFields(Fields& fields, Roof& roof);
void listFields(Fields& fields, GpuInfo& gpu);

/// The GPUs of one kind that a runner finds.
struct GpuListing {
    DeviceKind kind = DeviceKind::Hip;
    std::vector<GpuInfo> gpus;
    Message problem; ///< Why there are none.
};

/// What `heddle-runner --devices` prints.
struct RunnerDevices {
    std::string version = HEDDLE_VERSION;
    std::uint32_t jobFormat = jobFormatVersion;
    std::vector<GpuListing> apis;
};

void listFields(Fields& fields, RunnerDevices& devices);

} // namespace heddle
