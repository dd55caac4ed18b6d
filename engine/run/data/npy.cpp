#include "engine/run/data/npy.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"

#include <algorithm>

namespace heddle {
namespace {

constexpr std::string_view magic = "\x93NUMPY";

/// The value of `key` in the header, which is a Python dictionary.
std::string_view headerValue(std::string_view header, std::string_view key) {
    header = trim(header);
    if (header.starts_with('{') && header.ends_with('}')) {
        const auto at = std::min(header.find(fmt::format("'{}'", key)), header.find(fmt::format("\"{}\"", key)));
        if (const auto colon = header.find(':', at); colon != std::string_view::npos) {
            const std::string_view rest = trim(header.substr(colon + 1));
            return rest.substr(0, rest.starts_with('(') ? rest.find(')') + 1 : rest.find_first_of(",}"));
        }
    }
    fail("the NumPy header has no '{}'", key);
}

/// Sets the type, and gives the bytes of one item.
std::size_t readType(std::string_view descriptor, NpyArray& array) {
    const unsigned size =
        descriptor.size() >= 5 ? parseNumber<unsigned>(descriptor.substr(3, descriptor.size() - 4)).value_or(0) : 0;
    // NumPy has no bfloat16. JAX and ml_dtypes save one as two bytes of no type.
    if (size == 2 && descriptor[2] == 'V') {
        array.buffer.type = ElementType::Bf16;
        return size;
    }
    if (size == 0 || size > 16 || !contains("iufbcSU", descriptor.substr(2, 1)))
        fail("the array's type {} is not a plain integer or floating type", descriptor.substr(0, 40));
    const char kind = descriptor[2];
    array.isComplex = kind == 'c';
    array.isText = kind == 'S' || kind == 'U';
    if (array.isText || kind == 'b')
        array.buffer.type = ElementType::U8;
    else
        array.buffer.type =
            parseElementType(array.isComplex ? fmt::format("f{}", size * 4) : fmt::format("{}{}", kind, size * 8));
    return kind == 'U' ? 4 * size : size;
}

std::vector<std::uint64_t> shapeOf(std::string_view text) {
    if (!text.starts_with('(') || !text.ends_with(')'))
        fail("the NumPy header's shape is not a tuple");
    std::vector<std::uint64_t> shape;
    for (const std::string_view part : split(text.substr(1, text.size() - 2), ',')) {
        if (const auto extent = parseNumber<std::uint64_t>(trim(part.substr(0, part.find('L')))))
            shape.push_back(*extent);
        else if (!trim(part).empty())
            fail("the NumPy header's shape holds '{}', which is not a size", trim(part).substr(0, 40));
    }
    return shape;
}

std::string fromFortranOrder(std::string_view data, const std::vector<std::uint64_t>& shape, std::size_t size) {
    std::string ordered(data.size(), '\0');
    for (std::uint64_t from = 0; from < data.size() / size; ++from) {
        std::uint64_t to = 0;
        std::uint64_t rest = from;
        for (const std::uint64_t extent : shape) {
            to = (to * extent) + (rest % extent);
            rest /= extent;
        }
        data.copy(&ordered[to * size], size, from * size);
    }
    return ordered;
}

} // namespace

NpyArray parseNpyArray(std::string_view bytes) {
    constexpr std::size_t lengthAt = 8;
    if (!bytes.starts_with(magic) || bytes.size() < lengthAt + 4)
        fail("not a NumPy .npy file");
    const std::size_t lengthBytes = bytes[magic.size()] == 1 ? 2 : 4;
    const auto headerLength =
        static_cast<std::size_t>(loadElement(lengthBytes == 2 ? ElementType::U16 : ElementType::U32, &bytes[lengthAt]));
    bytes.remove_prefix(lengthAt + lengthBytes);
    if (bytes.size() < headerLength)
        fail("the file is cut short within its header");
    const std::string_view header = bytes.substr(0, headerLength);
    bytes.remove_prefix(headerLength);

    const std::string_view descriptor = trim(headerValue(header, "descr"));
    NpyArray array{.shape = shapeOf(headerValue(header, "shape"))};
    Buffer& buffer = array.buffer;
    const std::size_t size = readType(descriptor, array);
    std::vector<std::uint64_t> shape = array.shape;
    std::erase(shape, 1);
    std::uint64_t needed = size;
    for (const std::uint64_t extent : shape)
        if (__builtin_mul_overflow(needed, extent, &needed))
            fail("the array's shape is impossibly large");
    if (bytes.size() < needed)
        fail("the file is cut short: its shape needs {} bytes of data, and it has {}", needed, bytes.size());
    bytes = bytes.substr(0, needed);

    buffer.bytes = trim(headerValue(header, "fortran_order")) == "True" ? fromFortranOrder(bytes, shape, size) : bytes;
    if (descriptor[1] == '>')
        for (std::size_t at = 0, step = sizeOf(buffer.type); at < buffer.bytes.size(); at += step)
            std::reverse(&buffer.bytes[at], &buffer.bytes[at] + step);
    return array;
}

Buffer parseNpy(std::string_view bytes) {
    NpyArray array = parseNpyArray(bytes);
    if (array.isComplex || array.isText)
        fail("the array's type is {}, which is not a plain integer or floating type",
             array.isText ? "text" : "complex");
    return std::move(array.buffer);
}

Buffer readNpy(const Path& path) {
    const std::string bytes = readFile(path, maxBufferBytes);
    return withPlace(path.native(), [&] { return parseNpy(bytes); });
}

std::string toNpy(const Buffer& buffer) {
    if (buffer.type == ElementType::Bf16)
        return toNpy(convertBuffer(buffer, ElementType::F32));
    constexpr std::size_t dataOffset = 128;
    const std::size_t size = sizeOf(buffer.type);
    std::string file = std::string(magic) + std::string{1, 0, dataOffset - 10, 0} +
                       fmt::format("{{'descr': '{}{}{}', 'fortran_order': False, 'shape': ({},), }}",
                                   size == 1 ? '|' : '<', nameOf(buffer.type)[0], size, buffer.count());
    file.resize(dataOffset - 1, ' ');
    return file + '\n' + buffer.bytes;
}

Buffer convertBuffer(const Buffer& buffer, ElementType type) {
    if (buffer.type == type)
        return buffer;
    Buffer converted{buffer.name, type, std::string(buffer.count() * sizeOf(type), '\0')};
    for (std::uint64_t i = 0; i < buffer.count(); ++i) {
        if (!canHold(type, buffer.at(i)))
            fail("element {} is {}, which {} cannot hold", i, formatElement(buffer.type, buffer.at(i)), nameOf(type));
        storeElement(type, &converted.bytes[i * sizeOf(type)], buffer.at(i));
    }
    return converted;
}

} // namespace heddle
