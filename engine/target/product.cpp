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
    Product{"mi100", "Instinct MI100", "gfx908", 120},
    Product{"mi250x", "Instinct MI250X", "gfx90a", 110},
    Product{"mi210", "Instinct MI210", "gfx90a", 104},
    Product{"mi300x", "Instinct MI300X", "gfx942", 304},
    Product{"mi300a", "Instinct MI300A", "gfx942", 228},
    Product{"mi355x", "Instinct MI355X", "gfx950", 256},
    Product{"rx6900xt", "Radeon RX 6900 XT", "gfx1030", 80},
    Product{"rx6800xt", "Radeon RX 6800 XT", "gfx1030", 72},
    Product{"rx7900xtx", "Radeon RX 7900 XTX", "gfx1100", 96},
    Product{"w7800", "Radeon PRO W7800", "gfx1100", 70},
    Product{"rx7800xt", "Radeon RX 7800 XT", "gfx1101", 60},
    Product{"rx7700xt", "Radeon RX 7700 XT", "gfx1101", 54},
    Product{"rx7600", "Radeon RX 7600", "gfx1102", 32},
    Product{"radeon780m", "Radeon 780M", "gfx1103", 12},
    Product{"radeon890m", "Radeon 890M", "gfx1150", 16},
    Product{"radeon8060s", "Radeon 8060S", "gfx1151", 40},
    Product{"rx9060xt", "Radeon RX 9060 XT", "gfx1200", 32},
    Product{"rx9070xt", "Radeon RX 9070 XT", "gfx1201", 64},
    Product{"v100", "V100", "sm_70", 80},
    Product{"t4", "T4", "sm_75", 40},
    Product{"rtx2080ti", "GeForce RTX 2080 Ti", "sm_75", 68},
    Product{"a100-pcie-40", "A100 PCIe 40 GB", "sm_80", 108},
    Product{"rtx3090", "GeForce RTX 3090", "sm_86", 82},
    Product{"a10", "A10", "sm_86", 72},
    Product{"agx-orin-64", "Jetson AGX Orin 64 GB", "sm_87", 16},
    Product{"rtx4090", "GeForce RTX 4090", "sm_89", 128},
    Product{"l40s", "L40S", "sm_89", 142},
    Product{"l4", "L4", "sm_89", 58},
    Product{"h100-sxm", "H100 SXM", "sm_90", 132},
    Product{"h100-pcie", "H100 PCIe", "sm_90", 114},
    Product{"h200", "H200", "sm_90", 132},
    Product{"b200", "B200", "sm_100", 148},
    Product{"rtx5090", "GeForce RTX 5090", "sm_120", 170},
    Product{"rtx5080", "GeForce RTX 5080", "sm_120", 84},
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
    if (named == nullptr || named->target != processor)
        named = std::ranges::find(productTable, processor, &Product::target);
    return named == productTable.end() ? target : fmt::format("{} ({})", target, named->title);
}

} // namespace heddle
