#pragma once

#include <string_view>

namespace heddle {

/// What follows `opening`, up to the first of the characters `closings`. Empty if the text has no `opening`.
inline std::string_view textBetween(std::string_view text, std::string_view opening, std::string_view closings) {
    const auto start = text.find(opening);
    if (start == std::string_view::npos)
        return {};
    text.remove_prefix(start + opening.size());
    return text.substr(0, text.find_first_of(closings));
}

} // namespace heddle
