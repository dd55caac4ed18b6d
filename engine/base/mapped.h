#pragma once

#include <functional>
#include <ranges>
#include <vector>

namespace heddle {

/// What `convert` makes of each item, in order. `convert` is a function or a pointer to a member.
template <typename Result, typename Range, typename Convert>
std::vector<Result> mapped(Range&& items, const Convert& convert) {
    std::vector<Result> results;
    if constexpr (std::ranges::sized_range<Range>)
        results.reserve(std::ranges::size(items));
    for (auto&& item : std::forward<Range>(items))
        results.emplace_back(std::invoke(convert, item));
    return results;
}

} // namespace heddle
