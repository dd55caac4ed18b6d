#pragma once

#include <map>
#include <string>
#include <vector>

namespace heddle {

/// The file name under which the compiler reports errors in that code.
constexpr std::string_view instantiationFileName = "<requested template kernels>";

/// Code to append to a source so that it instantiates `kernels`.
///
/// Each one becomes the argument of a marker variable's template. The marker's symbol then spells the kernel as the
/// compiler does, with default arguments and aliases resolved, and the kernel's own code is left untouched.
std::string instantiationCode(const std::vector<std::string>& kernels);

/// Maps each requested name to its kernel's symbol, given all the symbols of the compiled code.
std::map<std::string, std::string> resolveInstantiations(const std::vector<std::string>& kernels,
                                                         const std::vector<std::string>& symbols);

} // namespace heddle
