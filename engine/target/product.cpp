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
    Product{"mi100", "Instinct MI100", "gfx908", 120, 32, 1502, 8192, 4096, 1229},
    Product{"mi250x", "Instinct MI250X", "gfx90a", 110, 64, 1700, 8192, 4096, 1638},
    Product{"mi210", "Instinct MI210", "gfx90a", 104, 64, 1700, 8192, 4096, 1638},
    Product{"mi300x", "Instinct MI300X", "gfx942", 304, 192, 2100, 4096, 8192, 5300},
    Product{"mi300a", "Instinct MI300A", "gfx942", 228, 128, 2100, 4096, 8192, 5300},
    Product{"mi355x", "Instinct MI355X", "gfx950", 256, 288, 2400, 4096, 8192, 8000},
    Product{"rx6900xt", "Radeon RX 6900 XT", "gfx1030", 80, 16, 2250, 4096, 256, 512},
    Product{"rx6800xt", "Radeon RX 6800 XT", "gfx1030", 72, 16, 2250, 4096, 256, 512},
    Product{"rx7900xtx", "Radeon RX 7900 XTX", "gfx1100", 96, 24, 2500, 6144, 384, 960},
    Product{"w7800", "Radeon PRO W7800", "gfx1100", 70, 32, 2525, 6144, 256, 576},
    Product{"rx7800xt", "Radeon RX 7800 XT", "gfx1101", 60, 16, 2430, 4096, 256, 624},
    Product{"rx7700xt", "Radeon RX 7700 XT", "gfx1101", 54, 12, 2544, 2048, 192, 432},
    Product{"rx7600", "Radeon RX 7600", "gfx1102", 32, 8, 2655, 2048, 128, 288},
    Product{"radeon780m", "Radeon 780M", "gfx1103", 12, 16, 2700, 2048, 128, 90},
    Product{"radeon890m", "Radeon 890M", "gfx1150", 16, 16, 2900, 2048, 128, 120},
    Product{"radeon8060s", "Radeon 8060S", "gfx1151", 40, 96, 2900, 2048, 256, 256},
    Product{"rx9060xt", "Radeon RX 9060 XT", "gfx1200", 32, 16, 3130, 4096, 128, 320},
    Product{"rx9070xt", "Radeon RX 9070 XT", "gfx1201", 64, 16, 2970, 8192, 256, 640},
    Product{"v100", "V100", "sm_70", 80, 32, 1530, 6144, 4096, 900},
    Product{"t4", "T4", "sm_75", 40, 16, 1590, 4096, 256, 320},
    Product{"rtx2080ti", "GeForce RTX 2080 Ti", "sm_75", 68, 11, 1545, 5632, 352, 616},
    Product{"a100-pcie-40", "A100 PCIe 40 GB", "sm_80", 108, 40, 1410, 40960, 5120, 1555},
    Product{"rtx3090", "GeForce RTX 3090", "sm_86", 82, 24, 1695, 6144, 384, 936},
    Product{"a10", "A10", "sm_86", 72, 24, 1695, 6144, 384, 600},
    Product{"agx-orin-64", "Jetson AGX Orin 64 GB", "sm_87", 16, 64, 1300, 4096, 256, 205},
    Product{"rtx4090", "GeForce RTX 4090", "sm_89", 128, 24, 2520, 73728, 384, 1008},
    Product{"l40s", "L40S", "sm_89", 142, 48, 2520, 98304, 384, 864},
    Product{"l4", "L4", "sm_89", 58, 24, 2040, 49152, 192, 300},
    Product{"h100-sxm", "H100 SXM", "sm_90", 132, 80, 1980, 51200, 5120, 3352},
    Product{"h100-pcie", "H100 PCIe", "sm_90", 114, 80, 1755, 51200, 5120, 2039},
    Product{"h200", "H200", "sm_90", 132, 141, 1980, 51200, 6144, 4800},
    Product{"b200", "B200", "sm_100", 148, 180, 1965, 129024, 8192, 8000},
    Product{"rtx5090", "GeForce RTX 5090", "sm_120", 170, 32, 2407, 98304, 512, 1792},
    Product{"rtx5080", "GeForce RTX 5080", "sm_120", 84, 16, 2617, 65536, 256, 960},
};

} // namespace

std::span<const Product> allProducts() {
    return productTable;
}

const Product* findProduct(std::string_view name) {
    std::string wanted = toLower(trim(name));
    std::erase(wanted, ' ');
    const auto* const found = std::ranges::find(productTable, wanted, &Product::name);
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
    const auto suits = [&](const Product& each) {
        return target.isGeneric() ? runsOn(target.name, each.target) : each.target == target.name;
    };
    return named != nullptr && suits(*named) ? *named : *std::ranges::find_if(productTable, suits);
}

std::string withProductName(const std::string& target, std::string_view product) {
    const std::string_view processor = std::string_view(target).substr(0, target.find(':'));
    const Product* named = findProduct(product);
    // A prediction has only its product's title.
    if (named == nullptr)
        named = std::ranges::find(productTable, product, &Product::title);
    if (named == productTable.end() || named->target != processor)
        named = std::ranges::find(productTable, processor, &Product::target);
    return named == productTable.end() ? target : fmt::format("{} ({})", target, named->title);
}

} // namespace heddle
