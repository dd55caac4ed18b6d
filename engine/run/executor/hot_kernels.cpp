#include "engine/run/executor/hot_kernels.h"

#include "engine/base/child_process.h"

#include <dlfcn.h>

namespace heddle::executor {
namespace {

Path& fileOfExecutor() {
    static Path file = ownExecutable();
    return file;
}

/// Null where the library is not installed, as beside a runner that was copied alone.
NativeCompiler nativeCompiler() {
    static const NativeCompiler compiler = []() -> NativeCompiler {
#ifdef __x86_64__
        if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma"))
            return nullptr;
#endif
        const std::optional<Path> file = companionOf(fileOfExecutor(), nativeLibraryName);
        void* library = file ? ::dlopen(file->c_str(), RTLD_LAZY | RTLD_LOCAL) : nullptr;
        return library == nullptr ? nullptr
                                  : reinterpret_cast<NativeCompiler>(::dlsym(library, HEDDLE_NATIVE_COMPILER));
    }();
    return compiler;
}

} // namespace

void findNativeLibraryBeside(const Path& file) {
    fileOfExecutor() = file;
}

NativeUse chosenNativeUse() {
    const std::string choice = environmentValue("HEDDLE_NATIVE");
    if (choice == "never")
        return NativeUse::Never;
    return choice == "always" ? NativeUse::Always : NativeUse::WhenHot;
}

std::string HotKernel::consider(double secondsLeft) {
    // A kernel that has been launched often will most likely be launched again.
    constexpr double shareOfThePast = 0.25;
    const double secondsToSpare = secondsLeft + (shareOfThePast * m_interpretedSeconds);
    if (secondsToSpare < m_secondsNeeded)
        return {};
    const std::unique_lock lock(m_compiling, std::try_to_lock);
    if (!lock || !isUndecided())
        return {};
    NativeAnswer answer;
    m_request.secondsToSpare = secondsToSpare;
    if (const NativeCompiler compile = nativeCompiler())
        compile(m_request, answer);
    m_secondsNeeded = answer.secondsNeeded;
    m_kernel = std::move(answer.kernel);
    m_code.store(m_kernel.get(), std::memory_order_release);
    return answer.error;
}

HotKernel& HotKernels::of(const Program& program, const Function& kernel, const NativeLaunch& launch) {
    const std::scoped_lock lock(m_mutex);
    return m_kernels
        .try_emplace({&kernel, launch},
                     NativeRequest{program, kernel, launch, 0, environmentValue("HEDDLE_NATIVE_CPU")})
        .first->second;
}

} // namespace heddle::executor
