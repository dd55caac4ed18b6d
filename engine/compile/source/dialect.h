#pragma once

#include "engine/compile/source/compile_options.h"

namespace heddle {

enum class Dialect : std::uint8_t { Hip, Cuda };

constexpr auto namesOf(Dialect /*dialect*/) {
    return std::to_array<std::string_view>({"hip", "cuda"});
}

/// By the headers that it includes outside any `#if`, else by its extension.
Dialect guessDialect(const SourceFile& source);

/// Whether the source is PTX, NVIDIA's assembly language, which no front end has to compile.
bool isPtx(const SourceFile& source);
/// What its `.target` directive names. Empty if it has none.
std::string targetOfPtx(std::string_view text);

bool isPython(const Path& path);
/// Whether the source is a Python file, or a kernel from Triton's cache.
bool isTriton(const SourceFile& source);

/// Whether Heddle has a header of CUDA's under this name.
bool isCudaHeader(std::string_view name);

} // namespace heddle
