#include "engine/run/data/buffer.h"

#include <cmath>

namespace heddle {
namespace {

void fillRandomly(const BufferRecipe& recipe, std::uint64_t first, std::span<char> part) {
    constexpr std::uint64_t increment = 0x9E3779B97F4A7C15;
    const std::size_t size = sizeOf(recipe.type);
    const bool floating = isFloating(recipe.type);
    std::uint64_t state = scramble(recipe.seed) + (first * increment);
    for (std::uint64_t i = 0; i < part.size() / size; ++i) {
        state += increment;
        const double unit = static_cast<double>(scramble(state) >> 11) * 0x1p-53;
        const double value = std::fma(unit, recipe.high - recipe.low, recipe.low);
        char* element = &part[i * size];
        storeElement(recipe.type, element, floating ? value : std::floor(value));
        // Rounding to a narrow type can reach the excluded upper end.
        if (loadElement(recipe.type, element) >= recipe.high)
            storeElement(recipe.type, element, recipe.low);
    }
}

} // namespace

std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

void fillPart(const BufferRecipe& recipe, std::uint64_t offset, std::span<char> part) {
    const std::size_t size = sizeOf(recipe.type);
    if (recipe.fill == BufferRecipe::Fill::Random) {
        fillRandomly(recipe, offset / size, part);
    } else if (recipe.fill == BufferRecipe::Fill::Iota) {
        for (std::uint64_t at = 0, index = offset / size; at < part.size(); at += size, ++index)
            storeElement(recipe.type, &part[at], static_cast<Number>(index));
    } else if (!recipe.pattern.empty()) {
        for (std::size_t at = 0; at < part.size();)
            at += recipe.pattern.copy(&part[at], part.size() - at, at == 0 ? offset % recipe.pattern.size() : 0);
    }
}

Buffer makeBuffer(const BufferRecipe& recipe) {
    Buffer buffer{recipe.name, recipe.type, std::string(recipe.byteCount(), '\0')};
    fillPart(recipe, 0, buffer.bytes);
    return buffer;
}

} // namespace heddle
