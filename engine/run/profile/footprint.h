#pragma once

#include "engine/target/banks.h"

#include <unordered_map>

namespace heddle {

/// The bytes of global memory that one workgroup has loaded so far.
class Footprint {
public:
    /// Returns how many of the request's bytes are new.
    std::uint64_t add(const Request& request);

    /// Then it is too large to keep adding to.
    bool isFull() const { return m_bytesBySector.size() >= mostSectors; }

private:
    static constexpr std::size_t mostSectors = 65536;

    std::unordered_map<std::uint64_t, std::uint32_t> m_bytesBySector; ///< A bit for each byte.
};

} // namespace heddle
