#pragma once

#include "engine/code/isa/control_flow.h"

#include <span>

namespace heddle {

/// Vector and accumulator registers, each in two halves that can be written alone.
constexpr std::uint16_t vectorRegisterCount = 512;
constexpr std::uint16_t notVector = 0xFFFF;

/// How many vector and accumulator registers hold a value that may yet be read, at each instruction.
/// `halves` gives for each RegisterUnit its register, plus `vectorRegisterCount` for a high half, or `notVector`.
/// The first `givenAtEntry` registers may hold something from the start. docs/code.md gives the method.
std::vector<std::uint32_t> countLiveRegisters(const std::vector<Instruction>& code, const ControlFlow& flow,
                                              std::span<const std::uint16_t> halves, std::uint16_t givenAtEntry);

} // namespace heddle
