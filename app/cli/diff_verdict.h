#pragma once

#include "app/cli/arguments.h"
#include "engine/code/report/regressions.h"
#include "engine/kernel/version/verdict.h"
#include "engine/session/opened_file.h"

namespace heddle::commands {

/// One of the two files that `diff` compares, as it was compiled.
struct DiffSide {
    const OpenedFile& file;
    CompileArguments flags;
    std::vector<std::string> kernels; ///< Those that `--pair` names.
    std::string revision;
};

struct DiffVerdict {
    std::string sentence;
    bool allowsBetter = true;
    std::shared_ptr<const RunResult> run;
};

/// The verdict on one kernel: that of the first pair, else of the first launch, else the first that changed. With
/// `runs`, two sources are run at a glance, as in the window.
DiffVerdict verdictOfDiff(const Comparison& comparison, const DiffSide& before, const DiffSide& after, bool runs);

/// Adds a finding for each kernel whose predicted time has grown by more than the model's noise.
void checkForSlower(FailureRules::Outcome& outcome, const Comparison& comparison, const DiffSide& before,
                    const DiffSide& after);

} // namespace heddle::commands
