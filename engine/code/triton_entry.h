#pragma once

#include "engine/code/report/report.h"

namespace heddle {

/// Adds what machine code does not record and Triton's metadata does: the block's size and its shared memory.
void addTritonMetadata(Entry& entry, const TritonKernel& kernel, const Target* target, bool namesFolder);

} // namespace heddle
