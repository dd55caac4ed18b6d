#pragma once

#include "engine/compile/names/names.h"

#include <optional>

namespace heddle {

/// The kernel that a profiler means by a name: a symbol, a whole name, or one with no parameters. Nothing if none or
/// several fit.
std::optional<std::size_t> findTracedKernel(const std::vector<KernelName>& kernels, std::string_view traced);

/// Demangled and without namespaces, in about `length` bytes.
std::string readableName(const std::string& traced, std::size_t length = 70);

} // namespace heddle
