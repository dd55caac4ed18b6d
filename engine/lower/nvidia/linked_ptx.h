#pragma once

#include "engine/code/nvidia/ptx_syntax.h"

namespace heddle::ptx {

/// Joins modules of relocatable code. Of a template or an inline function that several have, the first stays.
Module link(std::vector<Module> parts);

} // namespace heddle::ptx
