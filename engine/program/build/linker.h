#pragma once

#include "engine/program/build/tools.h"

namespace heddle::program {

Path runtimeLibrary();

/// Links with the stand-in runtime, in place of the vendors' libraries that `inputs` name. A call of theirs that the
/// stand-in does not have is bound to code that fails by name.
void linkProgram(const BuildContext& context, const std::vector<std::string>& inputs, const Path& output);

} // namespace heddle::program
