#pragma once

#include "engine/studies/stalls/measured_waits.h"

namespace heddle::stalls {

/// The `code.json` of a thread trace or of PC samples that rocprofv3 has decoded. Nothing for other JSON.
std::optional<MeasuredWaits> readDecodedCode(const JsonCursor& root);

/// The source page of Nsight Compute as CSV, with SASS in it. Nothing for other text.
std::optional<MeasuredWaits> readSourcePage(std::string_view text);

} // namespace heddle::stalls
