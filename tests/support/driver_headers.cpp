// Checks the runner's table of functions and numbers against the vendors' own headers, at compile time. To check
// another version of HIP, or CUDA, compile this file alone with -fsyntax-only, -D__HIP_PLATFORM_AMD__ and -isystem for
// those headers.

#include "engine/run/gpu/driver.h"

#include <hip/hip_runtime_api.h>

#if __has_include(<cuda.h>)
#include <cuda.h>
#endif

#include <type_traits>

namespace {

using namespace heddle::gpu;

/// Passed in the same kind of register, and where ours points to a value, pointing to one as large.
template <typename Ours, typename Theirs> constexpr bool passedAlike() {
    using Pointee = std::remove_pointer_t<Ours>;
    if constexpr (std::is_pointer_v<Ours> && !std::is_void_v<Pointee>)
        return std::is_pointer_v<Theirs> && passedAlike<Pointee, std::remove_pointer_t<Theirs>>();
    else
        return sizeof(Ours) == sizeof(Theirs) &&
               std::is_floating_point_v<Ours> ==
                   std::is_floating_point_v<Theirs>; // NOLINT(bugprone-sizeof-expression): pointers too.
}

template <typename Ours> struct Signature;

template <typename... Ours> struct Signature<Status(Ours...)> {
    template <typename Result, typename... Theirs> static constexpr bool matches(Result (* /*function*/)(Theirs...)) {
        return passedAlike<Status, Result>() && (passedAlike<Ours, Theirs>() && ...);
    }
};

namespace checks {
// HIP also has a template of this name.
constexpr hipError_t (*hipMalloc)(void**, std::size_t) = ::hipMalloc;
#define CHECK_HIP(name, hip, cuda, parameters) static_assert(Signature<Status parameters>::matches(hip));
HEDDLE_DRIVER_FUNCTIONS(CHECK_HIP)
} // namespace checks

static_assert(Signature<Status(int)>::matches(hipSetDevice));
static_assert(std::is_same_v<decltype(hipGetErrorString({})), const char*> && sizeof(hipDeviceProp_t) <= 8192);
static_assert(hipConstants.multiprocessorCount == hipDeviceAttributeMultiprocessorCount &&
              hipConstants.cacheSize == hipDeviceAttributeL2CacheSize);
static_assert(status::outOfMemory == hipErrorOutOfMemory && status::noDevice == hipErrorNoDevice &&
              status::notReady == hipErrorNotReady);
static_assert(status::illegalAddress == hipErrorIllegalAddress && status::launchTimedOut == hipErrorLaunchTimeOut &&
              status::assertion == hipErrorAssert && status::launchFailed == hipErrorLaunchFailure);
static_assert(relaxedCapture == hipStreamCaptureModeRelaxed);
#ifdef hipEventDisableSystemFence
static_assert(hipConstants.timerFlags == hipEventDisableSystemFence);
#endif

#ifdef CUDA_VERSION
#define CHECK_CUDA(name, hip, cuda, parameters) static_assert(Signature<Status parameters>::matches(cuda));
HEDDLE_DRIVER_FUNCTIONS(CHECK_CUDA)
static_assert(cudaConstants.multiprocessorCount == CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT &&
              cudaConstants.cacheSize == CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE);
static_assert(relaxedCapture == CU_STREAM_CAPTURE_MODE_RELAXED &&
              cudaConstants.endOfLaunchOptions == CU_LAUNCH_PARAM_END_AS_INT);
#endif

} // namespace

/// HIP spells these as casts, which only a running program can compare. The fake GPU takes launches by them.
std::array<void*, 3> hipLaunchOptions() { // NOLINT(misc-use-internal-linkage)
    return {HIP_LAUNCH_PARAM_BUFFER_POINTER, HIP_LAUNCH_PARAM_BUFFER_SIZE, HIP_LAUNCH_PARAM_END};
}
