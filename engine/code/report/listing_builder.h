#pragma once

#include "engine/code/isa/decoder.h"
#include "engine/code/isa/wait_model.h"
#include "engine/code/report/report.h"

namespace heddle {

/// The instructions, labels and blocks of a listing. `live` has the live registers at each instruction.
Listing listingOf(const std::vector<Instruction>& code, const ControlFlow& flow,
                  const std::vector<std::uint32_t>& live);

/// A decoded function with its control flow, waits and live registers. With no `waits`, those are not collected.
Listing buildListing(const KernelName& name, std::vector<Instruction> code, bool isKernel, const Decoder& decoder,
                     const WaitModel* waits, std::string_view source);

/// Groups waits by counter and reason. A wait counts once for each counter that it names.
std::vector<WaitReason> summariseWaits(const Listing& listing);

} // namespace heddle
