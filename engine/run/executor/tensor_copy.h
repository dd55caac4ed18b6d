#pragma once

#include "engine/run/executor/wave.h"

#include <span>

namespace heddle::executor {

/// Copies one box of a tensor between global memory and the flat address `lds`. Returns how many bytes it has in LDS.
std::uint64_t copyTensorBox(Wave& wave, const Step& step, unsigned lane, std::uint64_t mapAddress,
                            std::span<const std::int32_t> corner, std::uint64_t lds, bool stores);

} // namespace heddle::executor
