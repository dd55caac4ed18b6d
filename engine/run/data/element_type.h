#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace heddle {

enum class ElementType : std::uint8_t { I8, U8, I16, U16, I32, U32, I64, U64, F16, Bf16, F32, F64 };

/// Holds every value of every element type exactly, on x86-64 and on 64-bit Arm.
using Number = long double;

std::string_view nameOf(ElementType type);
/// Takes Heddle's names, and those of C and NumPy.
ElementType parseElementType(std::string_view name);
std::size_t sizeOf(ElementType type);
bool isFloating(ElementType type);
bool isSigned(ElementType type);

/// Whether an integer type holds `value` exactly, or a floating one without overflow.
bool canHold(ElementType type, Number value);

Number loadElement(ElementType type, const char* bytes);
/// Floating types round to nearest; integer types drop the fraction and wrap.
void storeElement(ElementType type, char* bytes, Number value);

/// The shortest text that reads back as the same element.
std::string formatElement(ElementType type, Number value);

} // namespace heddle
