#pragma once

#include "engine/base/message.h"

namespace heddle {

/// Heddle's text is written with AMD's terms. These are NVIDIA's, as `ours=theirs` between semicolons. The first that
/// fits is taken. A translation lists the terms of its own language.
constexpr auto nvidiaTerms = FixedPhrase(
    "waves per SIMD=warps per scheduler;a SIMD's=a scheduler's;waves=warps;wave=warp;workgroups=blocks;workgroup=block;"
    "compute units=SMs;a compute unit=an SM;vector registers=registers;VGPRs=registers;scratch memory=local memory;"
    "scratch bytes=local-memory bytes;scratch requests=local-memory requests;scratch size=local-memory size;"
    "scratch=local memory;an LDS=a shared-memory;LDS passes=shared-memory passes;LDS bytes=shared-memory bytes;"
    "LDS array=shared array;LDS=shared memory");

/// Exchanges whole words of `text` by such a list. Give it only Heddle's own wording, such as a format, and never
/// text with the user's names in it. A capital is kept where the word has one, and where it opens a title or a
/// sentence.
std::string inTerms(std::string_view text, std::string_view terms, bool isTitle);

} // namespace heddle
