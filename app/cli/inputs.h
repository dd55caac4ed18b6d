#pragma once

#include "app/cli/arguments.h"
#include "engine/launch/run.h"
#include "engine/session/workpiece.h"

namespace heddle::commands {

CompilerSettings settingsOf(const CompileArguments& arguments);
void applyFlags(Experiment& experiment, const CompileArguments& arguments);

/// The name of the product that the flags choose, or else the file. Empty if neither does.
std::string chosenProductOf(const OpenedFile& file, const CompileArguments& arguments);

/// The source and the experiment of a file, with the flags applied. Any other file is an Error. With a `revision`, the
/// source is as it was then.
Version versionOf(const OpenedFile& file, const CompileArguments& arguments, const std::string& revision = {});

/// A saved report as it is, or that of a source or experiment, with the experiment's launches. The kernels of a
/// binary are only listed.
CompileReport reportOf(const OpenedFile& file, const CompileArguments& arguments,
                       const std::vector<std::string>& kernels, const std::string& revision = {});

void applyFilter(CompileReport& report, const std::string& filter);

/// Uses `--block` and `--shared` for the occupancy of all kernels.
void applyShape(CompileReport& report, const ShapeArguments& shape, const CompileArguments& arguments);

/// Throws an Error for flags that contradict each other.
RunOptions runOptionsOf(const DeviceArguments& arguments);

/// The items of an option that may be repeated, and may hold a list with commas each time.
std::vector<std::string> splitLists(const std::vector<std::string>& lists);

/// The rules that `--fail-on` names, in lower case.
std::vector<std::string> rulesOf(const DiffArguments& arguments);

void requireSourceForRevision(const OpenedFile& file, const std::string& revision);

/// Reads `NAME=VALUE` for the option `flag`.
NamedText requireNamed(const std::string& text, std::string_view flag);

} // namespace heddle::commands
