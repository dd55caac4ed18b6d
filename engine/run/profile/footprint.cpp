#include "engine/run/profile/footprint.h"

#include <algorithm>
#include <bit>

namespace heddle {

std::uint64_t Footprint::add(const Request& request) {
    std::uint64_t added = 0;
    forEachLane(request.active, [&](unsigned lane) {
        std::uint64_t at = request.addresses[lane];
        for (std::uint64_t left = request.bytes; left > 0;) {
            const std::uint64_t count = std::min(left, sectorBytes - (at % sectorBytes));
            const auto bits = static_cast<std::uint32_t>(((std::uint64_t{1} << count) - 1) << (at % sectorBytes));
            std::uint32_t& seen = m_bytesBySector[at / sectorBytes];
            added += static_cast<unsigned>(std::popcount(bits & ~seen));
            seen |= bits;
            at += count;
            left -= count;
        }
    });
    return added;
}

} // namespace heddle
