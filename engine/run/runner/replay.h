#pragma once

#include "engine/run/gpu/loaded_chain.h"
#include "engine/run/job/arena_replay.h"

namespace heddle {

/// Each runs the job's chain with nothing shared, and then from its arena: six submissions of recorded commands, with
/// new values uploaded to an input, that input bound to another buffer, and then bound back.
ReplayRecord replayOnCpu(const Job& job);
ReplayRecord replayOnGpu(const Job& job, gpu::Device& device, gpu::LoadedChain& loaded);

} // namespace heddle
