#pragma once

#include "engine/code/binary/binary_file.h"
#include "engine/code/report/comparison.h"

#include <stop_token>

namespace heddle {

/// The resources of every kernel for `target`, which may be empty. This reads only metadata, so it is quick.
CompileReport listKernels(const BinaryFile& file, std::string_view target, const std::stop_token& stop = {});

/// Adds machine code and waits for those of these functions, by their whole names, that lack them. It does nothing to a
/// report that is not of a binary, or that was read from a file.
void analyseKernels(CompileReport& report, const std::vector<std::string>& functions, const std::stop_token& stop = {});

/// The same for all of the report's kernels, and for the functions that they may call.
void analyseAll(CompileReport& report, const std::stop_token& stop = {});

/// Whether analyseAll would take no more than a second or two.
bool isQuickToAnalyse(const CompileReport& report);

/// Of large binaries, only the kernels at the top of the list are analysed, unless `analysesAll`.
Comparison compareAndAnalyse(CompileReport before, CompileReport after, const CompareOptions& options,
                             bool analysesAll);

} // namespace heddle
