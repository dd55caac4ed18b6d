#include "engine/target/product.h"

#include "engine/base/error.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"

#include <algorithm>
#include <array>

namespace heddle {

namespace {

constexpr std::array productTable{
    // A program sees each of an MI250X's two dies as a GPU of its own.
    Product{"mi250x", "Instinct MI250X", "gfx90a", 110},     Product{"mi210", "Instinct MI210", "gfx90a", 104},
    Product{"mi300x", "Instinct MI300X", "gfx942", 304},     Product{"mi300a", "Instinct MI300A", "gfx942", 228},
    Product{"mi355x", "Instinct MI355X", "gfx950", 256},     Product{"rx7900xtx", "Radeon RX 7900 XTX", "gfx1100", 96},
    Product{"w7800", "Radeon PRO W7800", "gfx1100", 70},     Product{"radeon8060s", "Radeon 8060S", "gfx1151", 40},
    Product{"rx9070xt", "Radeon RX 9070 XT", "gfx1201", 64}, Product{"a100-pcie-40", "A100 PCIe 40 GB", "sm_80", 108},
    Product{"rtx4090", "GeForce RTX 4090", "sm_89", 128},    Product{"h100-sxm", "H100 SXM", "sm_90", 132},
    Product{"h100-pcie", "H100 PCIe", "sm_90", 114},
};

} // namespace

std::span<const Product> allProducts() {
    return productTable;
}

const Product* findProduct(std::string_view name) {
    const auto* const found = std::ranges::find(productTable, toLower(trim(name)), &Product::name);
    return found == productTable.end() ? nullptr : &*found;
}

const Product& requireProduct(std::string_view name) {
    if (const Product* product = findProduct(name))
        return *product;
    const auto known = mapped<std::string>(productTable, &Product::name);
    fail("unknown GPU '{}'; Heddle knows {}", name, join(known, ", "));
}

const Product& productOf(const Target& target, std::string_view name) {
    const Product* named = findProduct(name);
    return named != nullptr && named->target == target.name
               ? *named
               : *std::ranges::find(productTable, target.name, &Product::target);
}

std::string withProductName(const std::string& target, std::string_view product) {
    const std::string_view processor = std::string_view(target).substr(0, target.find(':'));
    const Product* named = findProduct(product);
    if (named == nullptr || named->target != processor)
        named = std::ranges::find(productTable, processor, &Product::target);
    return named == productTable.end() ? target : fmt::format("{} ({})", target, named->title);
}

} // namespace heddle
