#pragma once

#include "engine/run/data/element_type.h"
#include <span>

namespace heddle {

constexpr std::uint64_t maxBufferBytes = std::uint64_t{4} << 30;

struct Buffer {
    std::string name;
    ElementType type = ElementType::F32;
    std::string bytes;

    std::uint64_t count() const { return bytes.size() / sizeOf(type); }

    Number at(std::uint64_t index) const { return loadElement(type, &bytes[index * sizeOf(type)]); }
};

/// How a buffer starts out. It is small unless it holds data from a file.
struct BufferRecipe {
    enum class Fill : std::uint8_t {
        Iota,
        Random,  ///< Uniform from `low` up to but not including `high`.
        Pattern, ///< `pattern`, repeated to the end.
    };

    std::string name;
    ElementType type = ElementType::F32;
    std::uint64_t count = 0;
    Fill fill = Fill::Pattern;
    double low = 0;
    double high = 1;
    std::uint64_t seed = 0;
    std::string pattern; ///< Empty for zeros.

    std::uint64_t byteCount() const { return count * sizeOf(type); }

    bool operator==(const BufferRecipe&) const = default;

    template <typename Archive> void serialize(Archive& archive) {
        archive(name, type, count, fill, low, high, seed, pattern);
    }
};

/// Fills a buffer from its recipe, with the same bytes on every machine.
Buffer makeBuffer(const BufferRecipe& recipe);

/// The bytes from `offset` on that such a buffer has. They are whole elements.
void fillPart(const BufferRecipe& recipe, std::uint64_t offset, std::span<char> part);

/// The output function of SplitMix64.
std::uint64_t scramble(std::uint64_t value);

} // namespace heddle
