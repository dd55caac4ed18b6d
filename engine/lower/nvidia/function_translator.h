#pragma once

#include "engine/lower/nvidia/program_translator.h"

namespace heddle::ptx {

/// Throws an Error for PTX that is malformed. What the executor cannot run becomes a refusal in its place.
executor::Function translateFunction(ProgramTranslator& program, const Function& source, const Purpose& purpose);

} // namespace heddle::ptx
