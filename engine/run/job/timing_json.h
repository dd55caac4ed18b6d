#pragma once

#include "engine/run/job/run_result.h"
#include "engine/base/json.h"

namespace heddle {

Json toJson(const Timing& timing);
Json toJson(const TimingMethod& method);
Json toJson(const SpeedComparison& comparison);
Json toJson(const Roof& roof);
Json toJson(const GpuInfo& gpu);
Json toJson(const Throughput& throughput);

Timing readTiming(const JsonCursor& json);
TimingMethod readTimingMethod(const JsonCursor& json);
SpeedComparison readSpeedComparison(const JsonCursor& json);
Roof readRoof(const JsonCursor& json);
GpuInfo readGpuInfo(const JsonCursor& json);

} // namespace heddle
