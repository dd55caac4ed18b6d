#pragma once

#include "engine/base/files.h"
#include "engine/run/job/run_result.h"

namespace heddle {

/// The result as it will stand if a kernel faults now. AMD's runtime answers a fault by aborting the process, so this
/// is kept in a file in memory that a forked process shares.
class Checkpoint {
public:
    Checkpoint();

    /// The last fault of the run that is under way, `result` or the one that it is against, has no kind yet. Its
    /// message is what goes before the cause.
    void keep(const RunResult& result) const;
    /// What was kept, with the cause filled in. Nothing if no kernel has been launched.
    std::optional<RunResult> resultAfter(const Fault& cause) const;

private:
    Descriptor m_file;
};

} // namespace heddle
