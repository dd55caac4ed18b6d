#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

namespace heddle {

/// As std::ranges::stable_sort, which in libstdc++ 12 calls a function that clang warns is deprecated.
template <typename Item, typename Order, typename Key>
void stableSort(std::vector<Item>& items, const Order& before, const Key& key) {
    std::vector<std::size_t> places(items.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::sort(places, [&](std::size_t a, std::size_t b) {
        const auto& first = std::invoke(key, items[a]);
        const auto& second = std::invoke(key, items[b]);
        return before(first, second) || (!before(second, first) && a < b);
    });
    std::vector<Item> sorted;
    sorted.reserve(items.size());
    for (const std::size_t place : places)
        sorted.push_back(std::move(items[place]));
    items = std::move(sorted);
}

} // namespace heddle
