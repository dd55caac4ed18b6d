#pragma once

#include "engine/target/banks.h"

#include <optional>
#include <string>

namespace heddle {

/// What the text of an AMD memory instruction says about its access.
struct MemoryOperands {
    enum class Path : std::uint8_t { Lds, Global, Flat, Buffer, Scalar, Scratch };

    std::string mnemonic;
    Path path = Path::Global;
    AccessKind kind = AccessKind::Load;
    std::uint32_t bytes = 0;                   ///< For each address.
    std::int64_t offset = 0;                   ///< The constant that it adds to its address register.
    std::optional<std::int64_t> secondAddress; ///< As a distance from the first.
};

/// Nothing for an instruction that touches no memory. That includes permutes, which only use LDS's wiring.
std::optional<MemoryOperands> memoryOperandsOf(std::string_view text);

} // namespace heddle
