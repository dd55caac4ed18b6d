#pragma once

#include "engine/launch/run.h"

#include <span>

namespace heddle {

/// Launches of Heddle's own kernels, on data from memory.
struct BundledWork {
    Experiment experiment; ///< Its source is a file of resources/kernels.
    std::vector<Buffer> inputs;
    std::string output;
    bool timed = false;

    /// Adds it to the experiment's buffers too.
    void addInput(const std::string& name, ElementType type, std::span<const std::byte> bytes);
};

/// Of `cpu`, `cpu_executor` or the name of a GPU, as results record where work ran.
Message describeDevice(const std::string& recorded);

std::string bundledSource(std::string_view name);

/// Gives a result that has the output's contents. It throws an Error if the device cannot be used, or a kernel faults.
using KernelRunner = std::function<RunResult(BundledWork, const std::stop_token&)>;

/// The device is first asked for when there is work.
KernelRunner runnerOn(const RunOptions& options, const CompilerSettings& compiler);

// The two halves of that. Only the first needs a compiler.
Job jobWithoutData(const BundledWork& work, const Target& target, RunSettings settings,
                   const CompilerSettings& compiler, const std::stop_token& stop);
RunResult runWithData(Job job, BundledWork work, const Launcher& launcher, const std::stop_token& stop);

} // namespace heddle
