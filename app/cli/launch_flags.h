#pragma once

#include "app/cli/inputs.h"
#include "engine/kernel/version/version.h"

namespace heddle::commands {

/// A GPU is asked what it is before anything is compiled, and unless a target is given, that is the target.
std::string targetFor(const CompileArguments& compile, const DeviceArguments& flags, const RunOptions& options,
                      const OpenedFile& file);

/// Throws an Error unless the experiment or the flags give one.
void requireLaunch(const Version& version, const RunArguments& arguments);

/// Makes the experiment run `kernel`, if one is named, with the shape, arguments and checks of the command line.
void applyLaunchFlags(Experiment& experiment, const KernelModule& module, const std::string& kernel,
                      const RunArguments& arguments);

void applyShape(Experiment& experiment, const ShapeArguments& shape);

} // namespace heddle::commands
