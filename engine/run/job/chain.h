#pragma once

#include "engine/run/data/buffer.h"
#include "engine/run/job/program.h"

#include <array>
#include <map>

namespace heddle {

using Extent = std::array<std::uint32_t, 3>;

constexpr std::uint64_t volumeOf(const Extent& extent) {
    return std::uint64_t{extent[0]} * extent[1] * extent[2];
}

constexpr Extent coordinatesOf(std::uint64_t index, const Extent& extent) {
    return {static_cast<std::uint32_t>(index % extent[0]), static_cast<std::uint32_t>(index / extent[0] % extent[1]),
            static_cast<std::uint32_t>(index / extent[0] / extent[1])};
}

/// `(x, y, z)`.
std::string toString(const Extent& extent);

/// What a kernel may do through a pointer. What the compiler cannot rule out is taken as possible.
struct PointerUse {
    bool reads = true;
    bool writes = true;

    bool operator==(const PointerUse&) const = default;

    template <typename Archive> void serialize(Archive& archive) { archive(reads, writes); }
};

/// A pointer among a kernel's arguments. Only the device knows the address.
struct PointerArgument {
    std::uint32_t at = 0;
    std::uint32_t buffer = 0;
    std::uint64_t byteOffset = 0;
    std::string parameter; ///< Such as `out`, or `image.pixels`.
    PointerUse use;

    bool operator==(const PointerArgument&) const = default;

    template <typename Archive> void serialize(Archive& archive) { archive(at, buffer, byteOffset, parameter, use); }
};

/// A pointer that a buffer or a device variable holds before the first launch.
struct StoredPointer {
    std::string holder; ///< The buffer's name, or the variable's symbol.
    bool isInVariable = false;
    std::uint64_t at = 0;
    std::uint32_t buffer = 0;
    std::uint64_t byteOffset = 0;

    template <typename Archive> void serialize(Archive& archive) {
        archive(holder, isInVariable, at, buffer, byteOffset);
    }
};

struct JobLaunch {
    std::string symbol;
    std::string name;
    Extent grid{1, 1, 1};
    Extent block{1, 1, 1};
    std::uint32_t dynamicSharedBytes = 0;
    std::string arguments; ///< Laid out as the kernel reads them.
    std::vector<PointerArgument> pointers;
    std::string sourceFile;               ///< The header that the kernel is written in. Empty for the source itself.
    std::uint64_t residentWorkgroups = 1; ///< How many the GPU holds at once.
    Messages refusals;                    ///< Why the GPU would not start it.

    template <typename Archive> void serialize(Archive& archive) {
        archive(symbol, name, grid, block, dynamicSharedBytes, arguments, pointers, sourceFile, residentWorkgroups,
                refusals);
    }
};

/// What was compiled, and by what.
struct Origin {
    std::string source;
    std::string target;
    std::string compiler; ///< Its digest.
    std::string compilerName;
    std::string codeDigest; ///< Of the code that a GPU was given.
    Messages notes;
    std::string sourceText; ///< So that the lines of a result mean something wherever it is opened.

    template <typename Archive> void serialize(Archive& archive) {
        archive(source, target, compiler, compilerName, codeDigest, notes, sourceText);
    }
};

/// What a GPU's driver loads.
struct DeviceCode {
    std::string binary;
    std::string ptx;                            ///< For an NVIDIA GPU that is later than the target.
    std::map<std::string, std::string> symbols; ///< Of kernels, by those that they have for the executor.

    std::string symbolOf(const std::string& kernel) const {
        return symbols.contains(kernel) ? symbols.at(kernel) : kernel;
    }

    template <typename Archive> void serialize(Archive& archive) { archive(binary, ptx, symbols); }
};

/// What the time model needs beyond a chain's own program.
struct PredictionPlan {
    std::string gpu; ///< A product's name, or the text of a calibration file.
    /// The one that has the machine code, if the chain's own has not. Its variables follow the chain's buffers.
    std::optional<executor::Program> program;

    template <typename Archive> void serialize(Archive& archive) { archive(gpu, program); }
};

/// One version's launches, with their code and data.
struct Chain {
    Origin origin;
    executor::Program program;
    DeviceCode code; ///< Empty unless it is for a GPU.
    std::vector<BufferRecipe> buffers;
    std::vector<BufferRecipe> variables; ///< Values for device variables, named by symbol.
    std::vector<JobLaunch> launches;
    std::vector<StoredPointer> storedPointers;
    std::optional<PredictionPlan> prediction; ///< Absent if no time is to be predicted.

    template <typename Archive> void serialize(Archive& archive) {
        archive(origin, program, code, buffers, variables, launches, storedPointers, prediction);
    }
};

/// How long a chain may run.
struct TimeLimit {
    double seconds = 0;
    bool isHard = true; ///< If not, the executor starts the time again whenever a workgroup ends.

    template <typename Archive> void serialize(Archive& archive) { archive(seconds, isHard); }
};

/// Where an access outside a buffer or an LDS array went.
struct OverrunPlace {
    MemorySpace space = MemorySpace::Global;
    std::string array;
    std::int64_t byteOffset = 0; ///< From the array's start.
    bool isDynamicLds = false;

    template <typename Archive> void serialize(Archive& archive) { archive(space, array, byteOffset, isDynamicLds); }
};

namespace fault_kind {
constexpr std::string_view outOfBounds = "out_of_bounds";
constexpr std::string_view useAfterFree = "use_after_free";
constexpr std::string_view uninitialisedGlobal = "global_uninitialised";
constexpr std::string_view readOnly = "write_to_constant";
constexpr std::string_view misaligned = "misaligned_atomic";
constexpr std::string_view misalignedAccess = "misaligned_access";
constexpr std::string_view ldsRace = "lds_race";
constexpr std::string_view globalRace = "global_race";
constexpr std::string_view wrongMask = "sync_mask";
constexpr std::string_view invalidShift = "invalid_shift";
constexpr std::string_view divisionByZero = "division_by_zero";
constexpr std::string_view invalidLaunch = "invalid_launch";
constexpr std::string_view uninitialisedLds = "lds_uninitialised";
constexpr std::string_view divergentBarrier = "divergent_barrier";
constexpr std::string_view unawaitedCopy = "unawaited_copy";
constexpr std::string_view deadlock = "deadlock";
constexpr std::string_view timeout = "timeout";
constexpr std::string_view assertion = "assert";
constexpr std::string_view trap = "trap";
constexpr std::string_view stackOverflow = "stack_overflow";
constexpr std::string_view unsupported = "unsupported";
} // namespace fault_kind

struct Fault {
    std::string kind;
    Message message;
    std::string kernel;
    std::uint32_t line = 0; ///< 0 if unknown.
    std::string header;     ///< `file:line`, if the code at fault is in another file.
    Extent block{};
    Extent thread{};
    bool located = true; ///< A GPU names no block and no thread.
    /// In a race, the line of the write. For LDS that was never written, that of its declaration. Else 0.
    std::uint32_t otherLine = 0;
    std::string file; ///< The header that the kernel is written in, and the lines are of. Empty for the source itself.
    std::optional<OverrunPlace> overrun;
    std::uint64_t address = 0; ///< In global memory, where it has one. It is not saved.

    template <typename Archive> void serialize(Archive& archive) {
        archive(kind, message, kernel, line, header, block, thread, located, otherLine, file, overrun);
    }
};

struct FinalBuffer {
    Buffer contents;
    bool written = false;
    bool isVariable = false; ///< A `__device__` variable, not an argument.
};

struct LaunchOutcome {
    std::optional<double> cpuSeconds;
    std::optional<MemoryProfile> memory;
    std::optional<std::uint64_t> searchedWorkgroups; ///< Those that the checking build ran to their ends.
    std::optional<std::uint64_t> sampledWorkgroups;  ///< How many ran, if only a sample did.
    std::size_t faultsSoFar = 0;                     ///< How many of the chain's are of this launch or an earlier one.
    std::uint64_t steps = 0;                         ///< Of the executor, for all waves.
    std::uint64_t nativeWorkgroups = 0;              ///< How many ran as native code.
    double searchEffort = 0;                         ///< As a share of the work of a bounded search.
};

/// What running a chain once left behind.
struct ChainOutcome {
    std::vector<FinalBuffer> buffers;
    std::vector<LaunchOutcome> launches; ///< Those that were started.
    std::vector<Fault> faults;
    Messages notes;
    bool completed = false;
    std::string printed;
};

} // namespace heddle
