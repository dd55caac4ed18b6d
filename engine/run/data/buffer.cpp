#include "engine/run/data/buffer.h"

#include <cmath>

namespace heddle {
namespace {

void fillRandomly(Buffer& buffer, const BufferRecipe& recipe) {
    const std::size_t size = sizeOf(recipe.type);
    const bool floating = isFloating(recipe.type);
    std::uint64_t state = scramble(recipe.seed);
    for (std::uint64_t i = 0; i < recipe.count; ++i) {
        state += 0x9E3779B97F4A7C15;
        const double unit = static_cast<double>(scramble(state) >> 11) * 0x1p-53;
        const double value = std::fma(unit, recipe.high - recipe.low, recipe.low);
        char* element = &buffer.bytes[i * size];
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

Buffer makeBuffer(const BufferRecipe& recipe) {
    Buffer buffer{recipe.name, recipe.type, std::string(recipe.byteCount(), '\0')};
    if (recipe.fill == BufferRecipe::Fill::Random) {
        fillRandomly(buffer, recipe);
    } else if (recipe.fill == BufferRecipe::Fill::Iota) {
        for (std::uint64_t i = 0, size = sizeOf(recipe.type); i < recipe.count; ++i)
            storeElement(recipe.type, &buffer.bytes[i * size], static_cast<Number>(i));
    } else if (!recipe.pattern.empty()) {
        for (std::size_t at = 0; at < buffer.bytes.size(); at += recipe.pattern.size())
            recipe.pattern.copy(&buffer.bytes[at], buffer.bytes.size() - at);
    }
    return buffer;
}

} // namespace heddle
