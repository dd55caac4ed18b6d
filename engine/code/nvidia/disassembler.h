#pragma once

#include "engine/code/nvidia/sass.h"
#include "engine/code/report/report.h"

#include <stop_token>

namespace heddle {

enum class LiveRegisters : std::uint8_t { Counted, Skipped };

/// The functions of a cubin, by symbol. Throws an Error if `nvdisasm` fails.
std::map<std::string, SassFunction> disassemble(const Path& nvdisasm, std::string_view cubin,
                                                const std::stop_token& stop,
                                                LiveRegisters live = LiveRegisters::Counted);

/// With its control flow, live registers and waits, but no name and no digest.
Listing listingOfSass(const SassFunction& function);

} // namespace heddle
