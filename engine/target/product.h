#pragma once

#include "engine/target/target.h"

#include <string>

namespace heddle {

/// A GPU that can be bought. Its target says what one compute unit can hold, and this how many there are.
struct Product {
    std::string_view name; ///< As `--gpu` takes it.
    std::string_view title;
    std::string_view target;
    std::uint32_t computeUnits = 0; ///< On NVIDIA, multiprocessors.
    // These are the makers' nominal figures. A GPU that shares the host's memory is given a usual amount.
    std::uint32_t memoryGib = 0;
    std::uint32_t megahertz = 0; ///< The boost clock.
    std::uint32_t cacheKib = 0;  ///< The L2 cache that one compute unit uses.
    std::uint32_t memoryBusBits = 0;
    std::uint32_t gigabytesPerSecond = 0;
};

/// The first of each target is its default.
std::span<const Product> allProducts();
const Product* findProduct(std::string_view name);
/// Throws an Error that lists the known products.
const Product& requireProduct(std::string_view name);
/// Such as `sm_90 (H100 SXM)`, with the product of that name or else the target's default. A target that Heddle does
/// not know comes back as it is.
std::string withProductName(const std::string& target, std::string_view product = {});
/// The one of that name, or if that is empty, the target's default.
const Product& productOf(const Target& target, std::string_view name);

} // namespace heddle
