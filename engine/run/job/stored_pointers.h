#pragma once

#include "engine/run/job/chain.h"

#include <cstring>

namespace heddle {

/// Writes the chain's stored pointers into the bytes of one holder, given where each buffer lies.
inline void placePointers(const Chain& chain, std::string_view holder, bool isVariable, std::string& bytes,
                          const std::vector<std::uint64_t>& buffers) {
    for (const StoredPointer& pointer : chain.storedPointers) {
        const std::uint64_t address = buffers.at(pointer.buffer) + pointer.byteOffset;
        if (pointer.isInVariable == isVariable && pointer.holder == holder &&
            pointer.at + sizeof address <= bytes.size())
            std::memcpy(&bytes[pointer.at], &address, sizeof address);
    }
}

/// Makes zeros of those that a run has left as they were, since addresses differ from one device or version to another.
inline void clearPointers(const Chain& chain, std::string_view holder, bool isVariable, std::string& bytes,
                          const std::vector<std::uint64_t>& buffers) {
    for (const StoredPointer& pointer : chain.storedPointers) {
        const std::uint64_t address = buffers.at(pointer.buffer) + pointer.byteOffset;
        if (pointer.isInVariable == isVariable && pointer.holder == holder &&
            pointer.at + sizeof address <= bytes.size() &&
            std::memcmp(&bytes[pointer.at], &address, sizeof address) == 0)
            std::memset(&bytes[pointer.at], 0, sizeof address);
    }
}

} // namespace heddle
