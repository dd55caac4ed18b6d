#pragma once

#include <algorithm>
#include <type_traits>
#include <vector>

namespace heddle {

/// Appends `item` unless the list has an equal one. It is for short lists whose order matters.
template <typename Item> void addIfNew(std::vector<Item>& items, const std::type_identity_t<Item>& item) {
    if (std::ranges::count(items, item) == 0)
        items.push_back(item);
}

} // namespace heddle
