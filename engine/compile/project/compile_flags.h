#pragma once

#include "engine/compile/source/compile_options.h"
#include "engine/compile/source/dialect.h"

namespace heddle {

/// What Heddle takes from a build's command for one file. Nothing in it can load or run anything.
struct ProjectFlags {
    CompileOptions options;           ///< Its target is empty unless the command names one of Heddle's.
    std::vector<std::string> targets; ///< All that the command names, whether or not Heddle knows them.
    std::vector<std::string> ignored; ///< Flags that may change the code, and that were not taken.
};

/// `words` is a command of hipcc, clang or nvcc, whose relative paths start at `folder`. Files of further options are
/// read, by the same rules.
ProjectFlags readCompileFlags(const std::vector<std::string>& words, const Path& folder);

/// The last of `-fNAME` and `-fno-NAME` counts.
bool isOn(const CompileOptions& options, const std::string& name, bool otherwise);

/// Whether it is one of the flags that CompileOptions::flags may hold.
bool isHarmlessFlag(std::string_view flag);

/// With a number after it, the one such flag that is for ptxas and not for clang.
constexpr std::string_view registerLimitFlag = "--maxrregcount=";

/// What fast math means to the dialect's own compiler: hipcc's `-ffast-math`, or nvcc's `--use_fast_math`.
std::vector<std::string> fastMathFlags(Dialect dialect);

} // namespace heddle
