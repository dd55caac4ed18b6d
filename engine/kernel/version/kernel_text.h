#pragma once

#include "engine/code/report/report.h"

namespace heddle {

/// The text of the file that a kernel is written in, and where in it.
struct KernelText {
    std::string file; ///< Empty for the report's own source.
    std::vector<std::string> lines;
    std::uint32_t firstLine = 0; ///< Both are 0 if the kernel was not found.
    std::uint32_t lastLine = 0;
};

/// With no kernel, or one whose header the report lacks, it is the report's own source. The kernel is found by its name
/// after `__global__`, and is taken to end at the next closing brace with the same indentation.
KernelText textOf(const CompileReport& report, const std::optional<Entry>& kernel);

} // namespace heddle
