#pragma once

#include "engine/kernel/guidance/advice.h"
#include "engine/kernel/guidance/proposed_edit.h"
#include "engine/kernel/version/version.h"

namespace heddle {

/// A trial, with all that it takes to look at it and to apply it.
struct TriedEdit {
    Trial trial;
    std::optional<Version> edited;        ///< Absent if the edit could not be made, or does not compile.
    std::shared_ptr<const RunResult> run; ///< Against the version as it was. Null with no launch.
};

/// Makes the suggestion's edit on a copy of a complete version, and judges it. No file is touched. What goes wrong
/// is a verdict, not an Error. An edit that is `given` takes the place of the suggestion's own.
TriedEdit tryEdit(const Version& version, const Suggestion& suggestion, const RunOptions& options,
                  const std::stop_token& stop = {}, const ProposedEdit* given = nullptr);

} // namespace heddle
