#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

namespace heddle {

template <std::unsigned_integral Count> constexpr Count divideUp(Count value, std::type_identity_t<Count> divisor) {
    return (value + divisor - 1) / divisor;
}

constexpr std::uint64_t roundUp(std::uint64_t value, std::uint64_t multiple) {
    return multiple == 1 ? value : (value + multiple - 1) / multiple * multiple;
}

} // namespace heddle
