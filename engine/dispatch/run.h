#pragma once

#include "engine/dispatch/buffer_check.h"
#include "engine/dispatch/kernel_module.h"

#include <memory>

namespace heddle {

struct BufferResult {
    std::string name;
    ElementType type = ElementType::F32;
    std::uint64_t count = 0;
    Number sum = 0;
    std::uint64_t nanCount = 0;
    std::string sha256;
    bool written = false;
    bool isVariable = false;
    std::shared_ptr<const Buffer> contents; ///< Null in a result that was read from a file.
};

struct LaunchResult {
    std::string kernel;
    Extent grid{};
    Extent block{};
    std::uint32_t dynamicSharedBytes = 0;
    double cpuSeconds = 0; ///< How long the executor took. It says nothing about a GPU.
};

struct RunResult {
    std::string source;
    std::string target;
    std::string compiler;
    std::string compilerName;
    std::vector<std::string> notes;
    std::vector<BufferResult> buffers;
    std::vector<LaunchResult> launches;
    std::vector<Fault> faults;
    bool completed = false;
    std::string printed;
    std::vector<BufferCheck> expectations;

    /// The run of the other version, and how this one's buffers compare with its. There are no checks unless both
    /// completed.
    std::shared_ptr<const RunResult> against;
    std::vector<BufferCheck> againstChecks;

    const BufferResult* findBuffer(std::string_view name) const;
    /// Throws an Error that lists the names.
    const BufferResult& buffer(std::string_view name) const;
    /// Unknown unless two versions ran to their ends.
    std::optional<bool> agrees() const;
    /// A fault, an unmet expectation, or versions that disagree.
    bool hasFinding() const;
    /// Whether either run met something that the executor cannot do.
    bool wasRefused() const;
};

/// A compiled version of the source, and how to launch it.
struct RunPlan {
    std::shared_ptr<const KernelModule> module;
    Experiment experiment;
};

/// Runs on the CPU executor, in a child process, on fresh buffers. If `against` is given it runs likewise, and the two
/// are compared with the first one's tolerance.
RunResult runExperiment(const RunPlan& plan, const std::optional<RunPlan>& against = {},
                        const std::stop_token& stop = {});

/// `heddle-runner`, beside this program.
Path runnerPath();

} // namespace heddle
