#pragma once

#include "engine/base/message.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heddle {

/// A position in a function's list of instructions.
using InstructionIndex = std::uint32_t;

/// The smallest part of a register that can be written alone. Two registers overlap when they share one.
using RegisterUnit = std::uint16_t;

/// The hardware's wait counters, under the names that the ISA gives them.
enum class IsaCounter : std::uint8_t { Vm, Vs, Lgkm, Exp, Load, Store, Sample, Bvh, Ds, Km };

constexpr std::size_t isaCounterCount = 10;

/// A wait until at most `allowed` operations are outstanding on `counter`.
struct CounterWait {
    IsaCounter counter = IsaCounter::Vm;
    std::uint32_t allowed = 0;
};

enum class Flow : std::uint8_t { Next, Branch, ConditionalBranch, Call, Return, EndProgram };

enum class Role : std::uint8_t {
    Other,
    Wait,
    Filler, ///< No-ops and scheduling hints.
    Barrier,
    CacheControl,
    Message,
    VectorLoad,  ///< With atomics that return a value, and loads straight into LDS.
    VectorStore, ///< With atomics that return none.
    FlatLoad,
    FlatStore,
    ImageSample,
    BvhQuery,
    Lds,
    ScalarMemory,
};

struct Instruction {
    std::uint32_t offset = 0; ///< In bytes from the start of the function.
    std::string text;
    Role role = Role::Other;
    Flow flow = Flow::Next;
    std::optional<InstructionIndex> target;       ///< Of a branch.
    std::vector<InstructionIndex> furtherTargets; ///< Of a branch through a table.
    std::vector<RegisterUnit> reads;              ///< Sorted.
    std::vector<RegisterUnit> writes;             ///< Sorted.
    std::vector<CounterWait> waits;
    std::uint32_t line = 0;       ///< 0 if unknown.
    bool writtenByAuthor = false; ///< For a wait: it comes from the source, not from the compiler.
};

/// The first word of an instruction's text, after any guard: `LDG.E.64`, of `@P0 LDG.E.64 R2, [R4]`.
inline std::string_view mnemonicOf(std::string_view text) {
    const std::size_t start = text.starts_with('@') ? text.find(' ') + 1 : 0;
    return text.substr(start, text.find(' ', start) - start);
}

} // namespace heddle
