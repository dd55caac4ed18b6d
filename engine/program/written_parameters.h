#pragma once

#include "engine/base/files.h"
#include "engine/lower/module/signature.h"

namespace heddle::program {

/// PTX has neither names nor types for parameters. This takes the types from the kernel's mangled symbol, and the names
/// from the text of its definition, which lies at or before the kernel's line in `file`. What cannot be found stays as
/// it is.
void addWrittenParameters(KernelSignature& kernel, const std::string& symbol, const Path& file);

} // namespace heddle::program
