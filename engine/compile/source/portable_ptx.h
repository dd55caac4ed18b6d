#pragma once

#include <cstdint>
#include <set>
#include <string>

namespace heddle {

/// Makes C++ of each `asm` statement whose PTX has a meaning on an AMD GPU with this many lanes.
///
/// The statement becomes the call of a macro, whose definition is added to `macros`. Its operands and all other text
/// stay at their offsets. Any other `asm` statement is left as it is, to be refused by name.
std::string withPortablePtx(std::string text, std::uint32_t lanes, std::set<std::string>& macros);

} // namespace heddle
