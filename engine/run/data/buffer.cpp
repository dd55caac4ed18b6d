#include "engine/run/data/buffer.h"
#include "engine/base/vector_unit.h"

#include <cmath>
#include <cstring>
#include <sys/mman.h>

namespace heddle {
namespace {

/// Element `index` of the sequence that starts at `origin`.
[[gnu::always_inline]] inline double randomAt(std::uint64_t origin, std::uint64_t index, double low, double high) {
    constexpr std::uint64_t increment = 0x9E3779B97F4A7C15;
    const auto whole = static_cast<std::int64_t>(scramble(origin + ((index + 1) * increment)) >> 11);
    return std::fma(static_cast<double>(whole) * 0x1p-53, high - low, low);
}

/// Floats are most of what is filled, and a loop of their own is ten times as fast.
void fillWithFloats(const BufferRecipe& recipe, std::uint64_t first, std::span<char> part) {
    onWidestVectors([part, first, origin = scramble(recipe.seed), low = recipe.low, high = recipe.high]()
                        __attribute__((always_inline)) {
                            char* __restrict bytes = part.data();
                            for (std::size_t i = 0, count = part.size() / sizeof(float); i < count; ++i) {
                                auto value = static_cast<float>(randomAt(origin, first + i, low, high));
                                value = value >= high ? static_cast<float>(low) : value;
                                std::memcpy(bytes + (i * sizeof value), &value, sizeof value);
                            }
                        });
}

void fillRandomly(const BufferRecipe& recipe, std::uint64_t first, std::span<char> part) {
    const std::size_t size = sizeOf(recipe.type);
    const bool floating = isFloating(recipe.type);
    for (std::uint64_t i = 0; i < part.size() / size; ++i) {
        const double value = randomAt(scramble(recipe.seed), first + i, recipe.low, recipe.high);
        char* element = &part[i * size];
        storeElement(recipe.type, element, floating ? value : std::floor(value));
        // Rounding to a narrow type can reach the excluded upper end.
        if (loadElement(recipe.type, element) >= recipe.high)
            storeElement(recipe.type, element, recipe.low);
    }
}

std::string zeroedBytes(std::size_t count) {
    constexpr std::uintptr_t hugePage = 2 << 20;
    std::string bytes;
    bytes.reserve(count);
    // Small pages would take longer to hand out than to fill.
    if (const std::size_t lead = -reinterpret_cast<std::uintptr_t>(bytes.data()) % hugePage; count > lead + hugePage)
        ::madvise(bytes.data() + lead, (count - lead) / hugePage * hugePage, MADV_HUGEPAGE);
    bytes.resize(count);
    return bytes;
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
        (recipe.type == ElementType::F32 ? fillWithFloats : fillRandomly)(recipe, offset / size, part);
    } else if (recipe.fill == BufferRecipe::Fill::Iota) {
        for (std::uint64_t at = 0, index = offset / size; at < part.size(); at += size, ++index)
            storeElement(recipe.type, &part[at], static_cast<Number>(index));
    } else if (!recipe.pattern.empty()) {
        for (std::size_t at = 0; at < part.size();)
            at += recipe.pattern.copy(&part[at], part.size() - at, at == 0 ? offset % recipe.pattern.size() : 0);
    }
}

Buffer makeBuffer(const BufferRecipe& recipe) {
    Buffer buffer{recipe.name, recipe.type, zeroedBytes(recipe.byteCount())};
    fillPart(recipe, 0, buffer.bytes);
    return buffer;
}

} // namespace heddle
