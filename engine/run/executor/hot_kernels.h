#pragma once

#include "engine/base/files.h"
#include "engine/run/executor/native_code.h"

#include <atomic>
#include <map>
#include <mutex>

namespace heddle::executor {

/// When a kernel runs as native code. The variable `HEDDLE_NATIVE` chooses.
enum class NativeUse : std::uint8_t { Never, WhenHot, Always };

NativeUse chosenNativeUse();

/// For an executor that is part of a library, and not of the program itself. Call it before any launch.
void findNativeLibraryBeside(const Path& file);

/// Decides when one kernel, with one shape of launch, is worth compiling, and keeps the code. Threads may share it.
class HotKernel {
public:
    explicit HotKernel(NativeRequest request) : m_request(std::move(request)) {}

    /// Null while there is none.
    const NativeKernel* code() const { return m_code.load(std::memory_order_acquire); }

    /// Whether the interpreter's times can still change anything.
    bool isUndecided() const {
        return code() == nullptr && m_secondsNeeded.load() < std::numeric_limits<double>::infinity();
    }

    /// The interpreter would need `secondsLeft` for the rest of this launch. This compiles the kernel if that pays,
    /// while other threads go on. It gives what went wrong, if anything did.
    std::string consider(double secondsLeft);

    void noteInterpreted(double secondsOfLaunch) { m_interpretedSeconds += secondsOfLaunch; }

private:
    /// About what loading LLVM and code from the cache takes.
    static constexpr double secondsToLoad = 0.03;

    NativeRequest m_request;
    std::mutex m_compiling;
    std::atomic<double> m_interpretedSeconds = 0;
    std::atomic<double> m_secondsNeeded = secondsToLoad;
    std::unique_ptr<NativeKernel> m_kernel;
    std::atomic<const NativeKernel*> m_code = nullptr;
};

/// Those of one program.
class HotKernels {
public:
    HotKernel& of(const Program& program, const Function& kernel, const NativeLaunch& launch);

private:
    std::mutex m_mutex;
    std::map<std::pair<const Function*, NativeLaunch>, HotKernel> m_kernels;
};

} // namespace heddle::executor
