#include "engine/run/data/element_type.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/run/data/float16.h"

#include <array>
#include <cmath>
#include <cstring>

namespace heddle {
namespace {

struct TypeInfo {
    std::array<std::string_view, 3> names;
    std::size_t size;
};

constexpr std::array<TypeInfo, 12> types{{
    {{"i8", "int8", "char"}, 1},
    {{"u8", "uint8", "uchar"}, 1},
    {{"i16", "int16", "short"}, 2},
    {{"u16", "uint16", "ushort"}, 2},
    {{"i32", "int32", "int"}, 4},
    {{"u32", "uint32", "uint"}, 4},
    {{"i64", "int64", "long"}, 8},
    {{"u64", "uint64", "ulong"}, 8},
    {{"f16", "float16", "half"}, 2},
    {{"bf16", "bfloat16", "bfloat"}, 2},
    {{"f32", "float32", "float"}, 4},
    {{"f64", "float64", "double"}, 8},
}};

template <typename Value> Value load(const char* bytes) {
    Value value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

template <typename Value> void store(char* bytes, Value value) {
    std::memcpy(bytes, &value, sizeof value);
}

} // namespace

std::string_view nameOf(ElementType type) {
    return types.at(static_cast<std::size_t>(type)).names[0];
}

ElementType parseElementType(std::string_view name) {
    const std::string wanted = toLower(trim(name));
    std::vector<std::string> known;
    for (std::size_t i = 0; i < types.size(); ++i) {
        if (std::ranges::count(types[i].names, wanted) > 0)
            return static_cast<ElementType>(i);
        known.emplace_back(types[i].names[0]);
    }
    fail("unknown element type '{}'; use {}", name, join(known, ", "));
}

std::size_t sizeOf(ElementType type) {
    return types.at(static_cast<std::size_t>(type)).size;
}

bool isFloating(ElementType type) {
    return type >= ElementType::F16;
}

bool isSigned(ElementType type) {
    return isFloating(type) || nameOf(type).starts_with('i');
}

bool canHold(ElementType type, Number value) {
    std::array<char, 8> bytes{};
    storeElement(type, bytes.data(), value);
    const Number stored = loadElement(type, bytes.data());
    return isFloating(type) ? std::isfinite(stored) == std::isfinite(value) : stored == value;
}

Number loadElement(ElementType type, const char* bytes) {
    switch (type) {
    case ElementType::I8: return load<std::int8_t>(bytes);
    case ElementType::U8: return load<std::uint8_t>(bytes);
    case ElementType::I16: return load<std::int16_t>(bytes);
    case ElementType::U16: return load<std::uint16_t>(bytes);
    case ElementType::I32: return load<std::int32_t>(bytes);
    case ElementType::U32: return load<std::uint32_t>(bytes);
    case ElementType::I64: return load<std::int64_t>(bytes);
    case ElementType::U64: return load<std::uint64_t>(bytes);
    case ElementType::F16: return fromHalf(load<std::uint16_t>(bytes));
    case ElementType::Bf16: return fromBfloat(load<std::uint16_t>(bytes));
    case ElementType::F32: return load<float>(bytes);
    case ElementType::F64: break;
    }
    return load<double>(bytes);
}

void storeElement(ElementType type, char* bytes, Number value) {
    switch (type) {
    case ElementType::F16: store(bytes, toHalf(static_cast<double>(value))); return;
    case ElementType::Bf16: store(bytes, toBfloat(static_cast<double>(value))); return;
    case ElementType::F32: store(bytes, static_cast<float>(value)); return;
    case ElementType::F64: store(bytes, static_cast<double>(value)); return;
    default: break;
    }
    std::uint64_t bits = 0;
    if (std::abs(value) < 0x1p64L)
        bits = value < 0 ? 0 - static_cast<std::uint64_t>(-value) : static_cast<std::uint64_t>(value);
    std::memcpy(bytes, &bits, sizeOf(type));
}

std::string formatElement(ElementType type, Number value) {
    if (!isFloating(type) && std::isfinite(value) && value == std::trunc(value))
        return fmt::format("{:.0f}", value);
    if (type == ElementType::F16 || type == ElementType::Bf16)
        return fmt::format("{:.5g}", static_cast<float>(value));
    return type == ElementType::F32 ? fmt::format("{}", static_cast<float>(value))
                                    : fmt::format("{}", static_cast<double>(value));
}

} // namespace heddle
