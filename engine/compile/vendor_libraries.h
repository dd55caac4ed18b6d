#pragma once

#include "engine/compile/diagnostics.h"

#include <set>

namespace heddle {

/// Whether it is a header of a vendor's library, such as cuBLAS or rocPRIM, or of a feature that only NVIDIA has.
bool isVendorHeader(std::string_view name);

/// The text that takes the place of such a header where it is not installed: for most, nothing.
std::string standInFor(std::string_view header);

/// Puts an error that names the cause ahead of those that come from using a library whose header was left empty.
void nameMissingLibraries(std::vector<Diagnostic>& diagnostics, const std::set<std::string>& emptyHeaders);

/// Rewords the errors of CUDA source on AMD's compiler that come from inline PTX or from a launch inside a kernel.
void nameNvidiaFeatures(std::vector<Diagnostic>& diagnostics, std::string_view refusedBy);

} // namespace heddle
