#pragma once

#include <cstdint>
#include <string_view>

namespace heddle {

enum class InstructionClass : std::uint8_t {
    VectorArithmetic,
    Transcendental,
    Matrix,
    ScalarArithmetic,
    GlobalMemory,
    Scratch,
    Lds,
    ScalarMemory,
    Branch,
    Wait,
    Barrier,
    Other,
};

constexpr std::size_t instructionClassCount = 12;

/// As in JSON.
std::string_view nameOf(InstructionClass which);

/// By its text, so that it works for a saved report too.
InstructionClass classify(std::string_view instruction);

} // namespace heddle
