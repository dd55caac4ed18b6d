#pragma once

#include "engine/run/job/job.h"

#include <cstddef>

namespace heddle::gpu {

using Status = int;
using Handle = void*;
using DeviceAddress = std::uint64_t;

/// Each function that the HIP runtime and the CUDA driver have alike: our name, HIP's, CUDA's, and its parameters.
#define HEDDLE_DRIVER_FUNCTIONS(FUNCTION)                                                                              \
    FUNCTION(init, hipInit, cuInit, (unsigned))                                                                        \
    FUNCTION(driverVersion, hipDriverGetVersion, cuDriverGetVersion, (int*))                                           \
    FUNCTION(deviceCount, hipGetDeviceCount, cuDeviceGetCount, (int*))                                                 \
    FUNCTION(getDevice, hipDeviceGet, cuDeviceGet, (int*, int))                                                        \
    FUNCTION(deviceName, hipDeviceGetName, cuDeviceGetName, (char*, int, int))                                         \
    FUNCTION(deviceAttribute, hipDeviceGetAttribute, cuDeviceGetAttribute, (int*, int, int))                           \
    FUNCTION(totalMemory, hipDeviceTotalMem, cuDeviceTotalMem_v2, (std::size_t*, int))                                 \
    FUNCTION(memoryInfo, hipMemGetInfo, cuMemGetInfo_v2, (std::size_t*, std::size_t*))                                 \
    FUNCTION(allocate, hipMalloc, cuMemAlloc_v2, (DeviceAddress*, std::size_t))                                        \
    FUNCTION(upload, hipMemcpyHtoD, cuMemcpyHtoD_v2, (DeviceAddress, const void*, std::size_t))                        \
    FUNCTION(download, hipMemcpyDtoH, cuMemcpyDtoH_v2, (void*, DeviceAddress, std::size_t))                            \
    FUNCTION(copy, hipMemcpyDtoDAsync, cuMemcpyDtoDAsync_v2, (DeviceAddress, DeviceAddress, std::size_t, Handle))      \
    FUNCTION(loadModule, hipModuleLoadData, cuModuleLoadData, (Handle*, const void*))                                  \
    FUNCTION(getFunction, hipModuleGetFunction, cuModuleGetFunction, (Handle*, Handle, const char*))                   \
    FUNCTION(getVariable, hipModuleGetGlobal, cuModuleGetGlobal_v2,                                                    \
             (DeviceAddress*, std::size_t*, Handle, const char*))                                                      \
    FUNCTION(launch, hipModuleLaunchKernel, cuLaunchKernel,                                                            \
             (Handle, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, Handle, void**, void**))   \
    FUNCTION(createStream, hipStreamCreateWithFlags, cuStreamCreate, (Handle*, unsigned))                              \
    FUNCTION(queryStream, hipStreamQuery, cuStreamQuery, (Handle))                                                     \
    FUNCTION(synchronise, hipDeviceSynchronize, cuCtxSynchronize, ())                                                  \
    FUNCTION(beginCapture, hipStreamBeginCapture, cuStreamBeginCapture_v2, (Handle, int))                              \
    FUNCTION(endCapture, hipStreamEndCapture, cuStreamEndCapture, (Handle, Handle*))                                   \
    FUNCTION(graphNodes, hipGraphGetNodes, cuGraphGetNodes, (Handle, Handle*, std::size_t*))                           \
    FUNCTION(instantiateGraph, hipGraphInstantiateWithFlags, cuGraphInstantiateWithFlags,                              \
             (Handle*, Handle, unsigned long long))                                                                    \
    FUNCTION(launchGraph, hipGraphLaunch, cuGraphLaunch, (Handle, Handle))                                             \
    FUNCTION(createEvent, hipEventCreateWithFlags, cuEventCreate, (Handle*, unsigned))                                 \
    FUNCTION(recordEvent, hipEventRecord, cuEventRecord, (Handle, Handle))                                             \
    FUNCTION(elapsedTime, hipEventElapsedTime, cuEventElapsedTime, (float*, Handle, Handle))

/// The numbers in which the two differ.
struct DriverConstants {
    int multiprocessorCount;
    int cacheSize;
    std::uintptr_t endOfLaunchOptions;
    unsigned timerFlags; ///< Without hipEventDisableSystemFence, an event of HIP's flushes the caches for the host.
};

constexpr DriverConstants hipConstants{63, 19, 3, 0x20000000};
constexpr DriverConstants cudaConstants{16, 38, 0, 0};

/// The numbers that they share.
namespace status {
constexpr Status outOfMemory = 2;
constexpr Status noDevice = 100;
constexpr Status notReady = 600;
constexpr Status illegalAddress = 700;
constexpr Status launchTimedOut = 702;
constexpr Status assertion = 710;
constexpr Status launchFailed = 719;
} // namespace status

constexpr int relaxedCapture = 2;
constexpr std::uintptr_t launchArguments = 1;
constexpr std::uintptr_t launchArgumentsSize = 2;

/// The HIP runtime or the CUDA driver, loaded and initialised. It stays loaded until the process ends.
class Driver {
public:
    /// Throws an Error that says what is missing.
    explicit Driver(DeviceKind chosen);

    DeviceKind kind;
    DriverConstants constants;
// NOLINTNEXTLINE(bugprone-macro-parentheses): these declare members.
#define HEDDLE_DECLARE(name, hip, cuda, parameters) Status(*name) parameters = nullptr;
    HEDDLE_DRIVER_FUNCTIONS(HEDDLE_DECLARE)
#undef HEDDLE_DECLARE

    // What the two do differently.
    Message describe(Status status) const;
    std::string version() const;
    Status makeCurrent(int device) const;
    /// Such as `gfx942` or `sm_90`. Empty if the driver does not say.
    std::string architecture(int device) const;
    Status allowDynamicShared(Handle function, std::uint32_t bytes) const;

    // What only whole programs need.
    Status allocateForHost(DeviceAddress* address, std::size_t bytes, bool isManaged) const;
    Status registerHost(DeviceAddress* address, void* start, std::size_t bytes) const;
    Status release(DeviceAddress address, bool isPinned, bool isRegistered) const;
    Status launchCooperatively(Handle function, const JobLaunch& shape, Handle stream, void** arguments) const;

    /// Throws an Error unless `status` is success.
    void check(Status status, const Message& doing) const;

private:
    template <typename Function> Function* find(const char* symbol) const;

    void* m_library = nullptr;
};

} // namespace heddle::gpu
