#pragma once

#include "engine/base/fields.h"
#include "engine/run/job/job.h"
#include "engine/run/profile/prediction.h"

namespace heddle::program {

/// All the launches of one kernel.
struct KernelSummary {
    std::string name;
    std::string sourceFile; ///< The file that it is written in.
    std::uint32_t line = 0;
    std::uint64_t launches = 0;
    std::uint64_t repeats = 0;          ///< Those that were not computed again.
    std::uint64_t searchedLaunches = 0; ///< For races.
    /// The instructions of waves that the executor ran, or would have run for a repeat. It is no time.
    std::optional<std::uint64_t> steps;
    std::optional<double> gpuNanoseconds;       ///< The sum, by the GPU's timer.
    std::optional<double> predictedNanoseconds; ///< The sum. Unknown unless every launch has a prediction.

    // These are of one launch: that which was captured, or else the first.
    Extent grid{};
    Extent block{};
    std::uint32_t dynamicSharedBytes = 0;
    std::optional<MemoryProfile> memory;
    std::optional<Prediction> prediction;
    std::string experiment; ///< Its path. Empty if there is none.
};

/// One launch, copy or fill, on the stand-in's clock.
struct StreamActivity {
    std::string name;
    std::uint32_t stream = 0;
    double start = 0;
    double end = 0;
    std::vector<std::uint64_t> awaited; ///< The places of those that it waited for.
};

struct ProgramResult {
    std::string program;
    std::vector<std::string> arguments;
    std::string target; ///< Empty if the program never used the device.
    std::string gpu;
    DeviceKind device = DeviceKind::Cpu;
    /// As a shell has it: above 128 for a crash. Absent if Heddle ended the program.
    std::optional<int> exitStatus;
    Message ending;                     ///< Such as "ended with status 0".
    bool wasStoppedAsAsked = false;     ///< By its rule for that, and not by a time limit or the user.
    std::vector<KernelSummary> kernels; ///< The costliest first.
    std::vector<Fault> faults;
    Messages notes;
    std::string output;                     ///< Its end, if it was kept.
    std::vector<StreamActivity> activities; ///< They are not saved.

    bool hasFinding() const { return !faults.empty() || (exitStatus != 0 && !wasStoppedAsAsked); }

    bool wasRefused() const;
    /// One line that says what happened.
    Message sentence() const;
    /// Whether every kernel has a predicted time.
    bool isPredicted() const;
    /// Its time, or if that is unknown for any kernel, its steps.
    double costOf(const KernelSummary& kernel) const;
    /// A kernel's part of the cost of all, from 0 to 1.
    double shareOf(const KernelSummary& kernel) const;
};

void listFields(Fields& fields, ProgramResult& result);

/// The activities in the form of PyTorch's profiler, which `heddle order` reads.
std::string chromeTraceOf(const ProgramResult& result);

} // namespace heddle::program
