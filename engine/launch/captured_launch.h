#pragma once

#include "engine/compile/names/names.h"
#include "engine/launch/experiment/experiment.h"

namespace heddle {

/// The first line of an experiment that a run of a whole program wrote.
constexpr std::string_view capturedMark = "# Captured from a run of the whole program.";

/// How the program was started that a capture came from.
struct ProgramOrigin {
    Path source;                    ///< The script or the first source. Empty if it is not known.
    std::vector<std::string> flags; ///< With the other sources, whose paths start at the folder of the first.
    std::vector<std::string> arguments;
};

/// The opening comment of a capture. It leaves out an origin that a comment of TOML cannot hold.
std::string commentOfCapture(const ProgramOrigin& origin);

/// Nothing unless the comment names a file that exists. Anyone may have written the comment, so the user must see all
/// of the origin before it is run.
std::optional<ProgramOrigin> programOriginOf(const Experiment& experiment);

/// The text that splitCommand makes these words of.
std::string joinCommand(const std::vector<std::string>& words);

/// The capture of the same source, in the folder of `open`, that launches `wanted` of the source's `kernels`. Empty if
/// there is none, or if `open` has a launch for that kernel itself.
Path findCaptureBeside(const Experiment& open, const std::vector<KernelName>& kernels, std::string_view wanted);

/// Whether a captured launch may no longer be the one that the program makes, because HIP or CUDA source was edited
/// outside its kernels and device functions. The host may work out the grid from a constant that has changed.
bool mayBeOutdated(const Experiment& experiment, std::string_view before, std::string_view after);

} // namespace heddle
