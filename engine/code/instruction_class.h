#pragma once

#include "engine/base/enum_names.h"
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
constexpr auto namesOf(InstructionClass /*which*/) {
    return std::to_array<std::string_view>({"vector_arithmetic", "transcendental", "matrix", "scalar_arithmetic",
                                            "global_memory", "scratch", "lds", "scalar_memory", "branch", "wait",
                                            "barrier", "other"});
}

/// Classifies an instruction by its text, so that this works for a saved report too.
InstructionClass classify(std::string_view instruction);

} // namespace heddle
