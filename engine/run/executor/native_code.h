#pragma once

// What the executor and libheddle-native.so know of each other. That library compiles a kernel for this processor. No
// exception crosses between the two, since the runner has a C++ library of its own.

#include "engine/run/job/chain.h"

#include <limits>
#include <memory>

namespace heddle::executor {

class Wave;

/// Where a wave is in its kernel.
struct NativePlace {
    std::uint32_t block = 0;
    std::uint32_t step = 0;
    LaneMask active = 0;
};

enum class StepOutcome : std::uint8_t { GoOn, EndTurn, Failed };

/// Has the interpreter run one step, on the wave's own registers. It keeps what the step throws.
using StepRunner = StepOutcome (*)(Wave& wave, const NativePlace& place);

struct NativePause {
    enum class Cause : std::uint8_t {
        Finished,
        Failed,    ///< A StepRunner said so.
        EndOfTurn, ///< At the start of a block.
        Control,   ///< At a barrier, a call or a trap, which the interpreter carries out.
    };

    Cause cause = Cause::Finished;
    NativePlace place;
    LaneMask live = 0;
    std::uint64_t steps = 0; ///< Since the last pause.
};

/// The native code's state for one wave.
class NativeWave {
public:
    virtual ~NativeWave() = default;

    virtual void start() = 0;
    /// Each backward jump takes one from `budget`, and the turn ends when that is spent.
    virtual NativePause resume(int& budget) = 0;
};

class NativeKernel {
public:
    virtual ~NativeKernel() = default;

    virtual std::unique_ptr<NativeWave> bind(Wave& wave, StepRunner runStep) const = 0;
};

/// What the code takes for granted about its launches.
struct NativeLaunch {
    Extent block{};
    std::uint64_t dynamicRegionBytes = 0;
    std::uint64_t argumentBytes = 0;

    auto operator<=>(const NativeLaunch&) const = default;
};

struct NativeRequest {
    const Program& program;
    const Function& kernel;
    NativeLaunch launch;
    double secondsToSpare = 0; ///< Code that is not in the cache is compiled only if that should take less.
    std::string processor;     ///< As LLVM names it. Empty for this one.
};

struct NativeAnswer {
    std::unique_ptr<NativeKernel> kernel;
    double secondsNeeded = std::numeric_limits<double>::infinity(); ///< If there is none.
    std::string error;                                              ///< What went wrong, if anything did.
};

/// The library's one function. Its name has the version, since the two sides share these types.
using NativeCompiler = void (*)(const NativeRequest& request, NativeAnswer& answer);
constexpr const char* nativeLibraryName = "libheddle-native.so";
#define HEDDLE_NATIVE_COMPILER "heddleCompileNatively" HEDDLE_VERSION

} // namespace heddle::executor
