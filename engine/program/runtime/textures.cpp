// Arrays, textures and tensor maps. An array is pitched memory.

#include "engine/program/runtime/runtime.h"
#include "engine/run/job/texture.h"

#include <cstring>

namespace heddle::device {
namespace {

Handles<Array>& arrays() {
    static auto* const all = new Handles<Array>;
    return *all;
}

void requireFormat(const Format& format) {
    require(std::has_single_bit(static_cast<unsigned>(format.channels)) && format.channels <= 4 && format.kind >= 0 &&
                format.kind <= 2 && (format.bits == 16 || format.bits == 32 || (format.bits == 8 && format.kind != 2)),
            InvalidChannel);
}

void requireExecutor() {
    if (runtime().gpu() != nullptr)
        lack("--device");
}

} // namespace

Array* createArray(Format format, Size width, Size height, Size depth) {
    requireFormat(format);
    require(width > 0);
    Array array{nullptr,
                pitchFor(width * format.channels * format.bits / 8),
                width,
                std::max<Size>(height, 1),
                std::max<Size>(depth, 1),
                format};
    array.start = allocate(Home::Device, array.pitch * array.height * array.depth);
    Allocation& storage = *runtime().memory().find(addressOf(array.start));
    storage.name = "array";
    // A filter reads neighbours that count for nothing.
    storage.marks = nullptr;
    runtime().memory().publish(storage);
    return &arrays().add(array);
}

void destroyArray(const void* array) {
    if (array == nullptr)
        return;
    release(arrayOf(array).start, false);
    arrays().remove(array);
}

const Array& arrayOf(const void* array) {
    return arrays().at(array);
}

unsigned long long createTexture(const Array& texels, const Sampling& sampling) {
    using executor::TextureObject;
    requireExecutor();
    require(properties().hasTextures != 0, NotSupported);
    requireFormat(texels.format);
    require(blockOf(texels.start).start != nullptr);
    require(!sampling.interpolates || texels.format.kind == 2 || sampling.readsNormalisedValues, InvalidFilter);
    TextureObject object{.data = runtime().memory().onDevice(addressOf(texels.start)),
                         .pitch = texels.pitch,
                         .extent = {static_cast<std::uint32_t>(texels.width), static_cast<std::uint32_t>(texels.height),
                                    static_cast<std::uint32_t>(texels.depth)},
                         .border = std::to_array(sampling.border),
                         .channel = static_cast<TextureObject::Channel>(texels.format.kind),
                         .channelCount = static_cast<std::uint8_t>(texels.format.channels),
                         .channelBytes = static_cast<std::uint8_t>(texels.format.bits / 8),
                         .interpolates = static_cast<std::uint8_t>(sampling.interpolates),
                         .hasNormalisedCoordinates = static_cast<std::uint8_t>(sampling.hasNormalisedCoordinates),
                         .readsNormalisedValues = static_cast<std::uint8_t>(sampling.readsNormalisedValues)};
    for (std::size_t axis = 0; axis < object.edges.size(); ++axis)
        object.edges.at(axis) = static_cast<TextureObject::Edge>(sampling.edges[axis]);
    Memory& memory = runtime().memory();
    const Address handle = memory.allocate(Allocation::Kind::Texture, sizeof object);
    std::memcpy(memory.find(handle)->data, &object, sizeof object);
    return handle;
}

void destroyTexture(unsigned long long texture) {
    if (texture != 0)
        runtime().memory().release(texture, {Allocation::Kind::Texture});
}

void encodeTensorMap(void* map, const Tensor& tensor) {
    constexpr std::array<std::uint8_t, 13> elementBytes{1, 2, 4, 4, 8, 8, 2, 4, 8, 2, 4, 4, 4};
    constexpr std::uint64_t alignment = 16;
    constexpr unsigned largestBox = 256;
    constexpr unsigned largestStep = 8;
    requireExecutor();
    if (std::cmp_greater_equal(tensor.type, elementBytes.size()) || tensor.swizzle > 3)
        lack("a packed type or a swizzle of atoms");
    require(map != nullptr && tensor.type >= 0 && tensor.swizzle >= 0 && tensor.axes >= 1 &&
            tensor.axes <= executor::TensorMap::mostAxes && addressOf(tensor.start) % alignment == 0);
    executor::TensorMap encoded{.data = runtime().memory().onDevice(addressOf(tensor.start)),
                                .axes = static_cast<std::uint8_t>(tensor.axes),
                                .elementBytes = elementBytes.at(tensor.type),
                                .swizzleMask = static_cast<std::uint8_t>((1U << tensor.swizzle) - 1),
                                .fillsWithNan = static_cast<std::uint8_t>(tensor.fill)};
    for (std::size_t axis = 0; axis < tensor.axes; ++axis) {
        encoded.strides.at(axis) = axis == 0 ? encoded.elementBytes : tensor.strides[axis - 1];
        require((axis == 0 || encoded.strides.at(axis) % alignment == 0) && tensor.extent[axis] > 0 &&
                tensor.extent[axis] <= executor::lowBits(32) && tensor.box[axis] - 1 < largestBox &&
                tensor.steps[axis] - 1 < largestStep);
        encoded.extent.at(axis) = static_cast<std::uint32_t>(tensor.extent[axis]);
        encoded.box.at(axis) = static_cast<std::uint16_t>(tensor.box[axis]);
        encoded.steps.at(axis) = static_cast<std::uint8_t>(tensor.steps[axis]);
    }
    const std::uint64_t row = std::uint64_t{encoded.box[0]} * encoded.elementBytes;
    require(row % alignment == 0 && (tensor.swizzle == 0 || row <= alignment << tensor.swizzle));
    std::memset(map, 0, 128);
    std::memcpy(map, &encoded, sizeof encoded);
}

} // namespace heddle::device
