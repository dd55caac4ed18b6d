#pragma once

#include "engine/base/message.h"
#include "engine/compile/source/diagnostics.h"

namespace heddle {

/// How every such warning begins, also those that resources/compat has the compiler give for masks.
constexpr auto assumes32Lanes = FixedPhrase("assumes 32 lanes");

/// Warnings for the lines of `text` that take a warp to have 32 lanes. It goes by how such code is usually written, so
/// it can miss some.
std::vector<Diagnostic> findLaneAssumptions(std::string_view text, const std::string& file);

/// As in "a.cu:3, a.cu:9". Empty if there are none.
Message placesThatAssume32Lanes(const std::vector<Diagnostic>& diagnostics);

} // namespace heddle
