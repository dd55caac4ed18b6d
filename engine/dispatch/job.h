#pragma once

#include "engine/dispatch/buffer.h"
#include "engine/dispatch/cpu/program.h"

#include <array>

namespace heddle {

using Extent = std::array<std::uint32_t, 3>;

constexpr std::uint64_t volumeOf(const Extent& extent) {
    return std::uint64_t{extent[0]} * extent[1] * extent[2];
}

/// `(x, y, z)`.
std::string toString(const Extent& extent);

/// A pointer among a kernel's arguments. Only the device knows the address.
struct PointerArgument {
    std::uint32_t at = 0;
    std::uint32_t buffer = 0;
    std::uint64_t byteOffset = 0;
    std::string parameter; ///< Such as `out`, or `image.pixels`.

    template <typename Archive> void serialize(Archive& archive) { archive(at, buffer, byteOffset, parameter); }
};

struct JobLaunch {
    std::string symbol;
    std::string name;
    Extent grid{1, 1, 1};
    Extent block{1, 1, 1};
    std::uint32_t dynamicSharedBytes = 0;
    std::string arguments; ///< Laid out as the kernel reads them.
    std::vector<PointerArgument> pointers;

    template <typename Archive> void serialize(Archive& archive) {
        archive(symbol, name, grid, block, dynamicSharedBytes, arguments, pointers);
    }
};

/// All that the runner needs for a chain of launches.
struct Job {
    cpu::Program program;
    std::vector<BufferRecipe> buffers;
    std::vector<BufferRecipe> variables; ///< Values for device variables, named by symbol.
    std::vector<JobLaunch> launches;
    double timeLimitSeconds = 0;

    template <typename Archive> void serialize(Archive& archive) {
        archive(program, buffers, variables, launches, timeLimitSeconds);
    }
};

namespace fault_kind {
constexpr std::string_view outOfBounds = "out_of_bounds";
constexpr std::string_view readOnly = "write_to_constant";
constexpr std::string_view misaligned = "misaligned_atomic";
constexpr std::string_view divergentBarrier = "divergent_barrier";
constexpr std::string_view timeout = "timeout";
constexpr std::string_view assertion = "assert";
constexpr std::string_view trap = "trap";
constexpr std::string_view stackOverflow = "stack_overflow";
constexpr std::string_view unsupported = "unsupported";
} // namespace fault_kind

struct Fault {
    std::string kind;
    std::string message;
    std::string kernel;
    std::uint32_t line = 0; ///< 0 if unknown.
    std::string header;     ///< `file:line`, if the code at fault is in another file.
    Extent block{};
    Extent thread{};

    template <typename Archive> void serialize(Archive& archive) {
        archive(kind, message, kernel, line, header, block, thread);
    }
};

struct FinalBuffer {
    Buffer contents;
    bool written = false;
    bool isVariable = false; ///< A `__device__` variable, not an argument.

    template <typename Archive> void serialize(Archive& archive) {
        archive(contents.name, contents.type, contents.bytes, written, isVariable);
    }
};

struct JobResult {
    std::vector<FinalBuffer> buffers;
    std::vector<double> cpuSeconds; ///< For each launch that was started.
    std::vector<Fault> faults;
    bool completed = false;
    std::string printed;

    template <typename Archive> void serialize(Archive& archive) {
        archive(buffers, cpuSeconds, faults, completed, printed);
    }
};

/// The form in which jobs and results pass between `heddle` and a `heddle-runner` of the same version.
std::string encode(const Job& job);
std::string encode(const JobResult& result);
Job decodeJob(std::string bytes);
JobResult decodeJobResult(std::string bytes);

} // namespace heddle
