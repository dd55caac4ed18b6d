#pragma once

#include "engine/compile/names/names.h"

namespace heddle {

/// Names a binary's functions for showing. Where several have one name, the later ones are numbered.
std::vector<KernelName> distinctNamesOf(const std::vector<std::string>& symbols);

} // namespace heddle
