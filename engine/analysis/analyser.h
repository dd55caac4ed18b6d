#pragma once

#include "engine/analysis/analysis.h"

namespace heddle::plan {
struct Plan;
} // namespace heddle::plan

namespace heddle::order {
struct Orders;
} // namespace heddle::order

namespace heddle::analysis {

/// One file, as far as it has been worked out. Kernels may have both advice and a run; the others have one thing.
struct Input {
    std::string name;
    std::string path;
    std::shared_ptr<const Advice> advice;
    std::shared_ptr<const RunResult> run;
    std::shared_ptr<const plan::Plan> plan;
    std::shared_ptr<const order::Orders> orders;
    std::shared_ptr<const sparse::Study> matrix;
};

/// What a matrix's format is chosen for.
enum class Goal : std::uint8_t { Speed, Memory };

/// `machines` has the CPU first. The GPUs that the inputs ran on are added.
Analysis analyse(const std::vector<Input>& inputs, std::vector<Machine> machines, Goal goal = Goal::Speed,
                 const std::stop_token& stop = {});

/// The CPU, and each GPU of the inputs or of this machine or the launcher's.
std::vector<Machine> machinesFor(const std::vector<Input>& inputs, const Launcher& launcher,
                                 const CompilerSettings& compiler, const std::stop_token& stop = {});

} // namespace heddle::analysis
