#pragma once

#include "engine/compile/source/compile_options.h"

namespace heddle {

enum class Dialect : std::uint8_t { Hip, Cuda };

/// By the headers that it includes outside any `#if`, else by its extension.
Dialect guessDialect(const SourceFile& source);

/// Whether Heddle has a header of CUDA's under this name.
bool isCudaHeader(std::string_view name);

} // namespace heddle
