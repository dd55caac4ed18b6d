#pragma once

#include <array>
#include <string_view>

namespace heddle {

/// An enumeration whose values have names, as in JSON. Its `namesOf` lists them in the order of the values.
template <typename Enum>
concept NamedEnum = requires(Enum value) { namesOf(value); };

template <NamedEnum Enum> constexpr std::string_view nameOf(Enum value) {
    return namesOf(value).at(static_cast<std::size_t>(value));
}

} // namespace heddle
