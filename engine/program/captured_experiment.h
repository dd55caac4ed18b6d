#pragma once

#include "engine/base/files.h"
#include "engine/launch/captured_launch.h"
#include "engine/program/protocol/journal.h"

namespace heddle::program {

/// Makes an experiment of a capture in `from`, with its data in a folder beside it. `path` is the experiment's.
void writeExperiment(const entry::Capture& capture, const KernelOutline& kernel, const std::string& product,
                     const ProgramOrigin& origin, const Path& from, const Path& path);

/// A name for a kernel's files, with no ending.
std::string fileNameOfKernel(const std::string& kernel);

} // namespace heddle::program
