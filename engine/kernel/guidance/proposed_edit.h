#pragma once

#include "engine/kernel/guidance/advice.h"
#include "engine/kernel/version/version.h"

namespace heddle {

/// A version as a suggestion would leave it. Nothing has been compiled or run.
struct ProposedEdit {
    CompileRequest request;
    Experiment experiment;
    std::string patch; ///< Empty for a change to a parameter.
    std::uint32_t addedLines = 0;
    Message hazard; ///< Why the edit may change what the kernel does, even where a run agrees.
    Message remark; ///< What the user must change besides.
};

/// Throws an Error if the suggestion is no edit that Heddle can make, or its place cannot be found.
ProposedEdit proposeEdit(const Version& version, const Suggestion& suggestion, const std::stop_token& stop);

/// The lines that the edit removes and adds, each behind its `-` or `+`, and less the indentation that all share.
/// There are none where proposeEdit throws.
std::vector<std::string> editedLinesOf(const Version& version, const Suggestion& suggestion,
                                       const std::stop_token& stop);

} // namespace heddle
