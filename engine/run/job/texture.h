#pragma once

// What a texture, a surface and a tensor map are on the executor. Each lies in device memory, and its handle is its
// address.

#include "engine/run/job/operation.h"

#include <bit>

namespace heddle::executor {

struct TextureObject {
    enum class Channel : std::uint8_t { Signed, Unsigned, Float };
    enum class Edge : std::uint8_t { Wrap, Clamp, Mirror, Border };

    static constexpr std::uint64_t validMark = 0x4845'4444'4C45'5458;

    std::uint64_t mark = validMark;
    std::uint64_t data = 0;
    std::uint64_t pitch = 0;
    std::array<std::uint32_t, 3> extent{1, 1, 1}; ///< Layers, and the faces of a cube, lie along the last.
    std::array<float, 4> border{};
    std::array<Edge, 3> edges{};
    Channel channel = Channel::Float;
    std::uint8_t channelCount = 1;
    std::uint8_t channelBytes = 4;
    std::uint8_t interpolates = 0;
    std::uint8_t hasNormalisedCoordinates = 0;
    std::uint8_t readsNormalisedValues = 0;
};

/// The settings of Opcode::Texture. Its operands are a handle, a layer and three coordinates, and then what is stored.
struct TextureAccess {
    enum class Action : std::uint8_t { Sample, Fetch, Gather, LoadSurface, StoreSurface };
    enum class Outside : std::uint8_t { Trap, Clamp, Zero };

    Action action = Action::Sample;
    std::uint8_t dimensions = 1;
    std::uint8_t isCube = 0;
    std::uint8_t component = 0;      ///< Of a gather.
    Outside outside = Outside::Trap; ///< Of a surface.
    std::uint8_t partBytes = 0;      ///< Of each value that a surface loads or stores.
    std::uint16_t unused = 0;
};

constexpr std::size_t textureOperands = 5;

struct TensorMap {
    static constexpr std::uint64_t validMark = 0x4845'4444'4C45'544D;
    static constexpr std::size_t mostAxes = 5;

    std::uint64_t data = 0;
    std::uint64_t unused = 0; ///< CUTLASS clears a bit here, to work around some drivers.
    std::uint64_t mark = validMark;
    std::array<std::uint64_t, mostAxes> strides{}; ///< In bytes.
    std::array<std::uint32_t, mostAxes> extent{};
    std::array<std::uint16_t, mostAxes> box{};
    std::array<std::uint8_t, mostAxes> steps{};
    std::uint8_t axes = 0;
    std::uint8_t elementBytes = 0;
    std::uint8_t swizzleMask = 0; ///< Of the pieces of 16 bytes in a row of 128.
    std::uint8_t fillsWithNan = 0;
};

static_assert(sizeof(TensorMap) <= 128);

namespace op {

inline Operation texture(const TextureAccess& access, Registers operands) {
    return packed(plain(Opcode::Texture, std::move(operands)), std::bit_cast<std::uint64_t>(access));
}

} // namespace op
} // namespace heddle::executor
