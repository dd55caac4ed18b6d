#include "engine/run/gpu/driver.h"

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/run/gpu/driver_deadline.h"

#include <dlfcn.h>

#include <algorithm>
#include <cstdlib>

namespace heddle::gpu {
namespace {

std::vector<std::string> librariesOf(DeviceKind kind) {
    if (const char* named = std::getenv(kind == DeviceKind::Hip ? "HEDDLE_HIP_LIBRARY" : "HEDDLE_CUDA_LIBRARY"))
        return {named};
    if (kind == DeviceKind::Cuda)
        return {"libcuda.so.1"};
    // An installed ROCm comes ahead of the distribution's, which is too old for today's GPUs.
    const char* root = std::getenv("ROCM_PATH");
    std::vector<std::string> libraries;
    for (const std::string& folder : {fmt::format("{}/lib/", root != nullptr ? root : "/opt/rocm"), std::string()})
        for (const char* version : {".7", ".6", ".5", ""})
            libraries.push_back(fmt::format("{}libamdhip64.so{}", folder, version));
    return libraries;
}

Message apiName(DeviceKind kind) {
    return kind == DeviceKind::Hip ? phrase("the HIP runtime") : phrase("the CUDA driver");
}

} // namespace

template <typename Function> Function* Driver::find(const char* symbol) const {
    void* address = ::dlsym(m_library, symbol);
    if (address == nullptr)
        fail("{} is too old: it has no {}", apiName(kind), symbol);
    return reinterpret_cast<Function*>(address);
}

Driver::Driver(DeviceKind chosen) : kind(chosen), constants(kind == DeviceKind::Hip ? hipConstants : cudaConstants) {
    const bool hip = kind == DeviceKind::Hip;
    const DriverDeadline deadline;
    std::string problem;
    for (const std::string& library : librariesOf(kind)) {
        m_library = ::dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL);
        if (m_library != nullptr)
            break;
        problem = ::dlerror();
        // Such as a library that it needs in turn, and that is missing.
        if (!problem.starts_with(library + ": cannot open"))
            fail("{} is installed, but cannot be loaded ({})", apiName(kind), problem);
    }
    if (m_library == nullptr)
        fail("{} is not installed ({})", apiName(kind), problem);
    const auto load = [&]<typename Function>(Function*& slot, const char* ofHip, const char* ofCuda) {
        slot = find<Function>(hip ? ofHip : ofCuda);
    };
#define HEDDLE_LOAD(name, hipName, cudaName, parameters) load(name, #hipName, #cudaName);
    HEDDLE_DRIVER_FUNCTIONS(HEDDLE_LOAD)
#undef HEDDLE_LOAD

    int count = 0;
    const Status started = init(0);
    // With no GPU, HIP's start fails with one of several errors, and only the count says why.
    const Status counted = deviceCount(&count);
    if (started == status::noDevice || counted == status::noDevice || (counted == 0 && count == 0))
        fail("{} finds no {} GPU", apiName(kind), hip ? "AMD" : "NVIDIA");
    check(started != 0 ? started : counted, phrase("starting"));
}

Message Driver::describe(Status status) const {
    const char* text = nullptr;
    if (kind == DeviceKind::Hip)
        text = find<const char*(Status)>("hipGetErrorString")(status);
    else
        find<Status(Status, const char**)>("cuGetErrorString")(status, &text);
    return phrase("{} (error {})", text != nullptr ? text : "unknown", status);
}

std::string Driver::version() const {
    int number = 0;
    check(driverVersion(&number), phrase("asking for its version"));
    if (kind == DeviceKind::Hip)
        return fmt::format("HIP {}.{}.{}", number / 10000000, number / 100000 % 100, number % 100000);
    std::string text = fmt::format("CUDA {}.{}", number / 1000, number % 1000 / 10);
    if (const Path release = "/sys/module/nvidia/version"; pathExists(release)) {
        const std::string line = readFile(release);
        text += ", driver " + line.substr(0, line.find('\n'));
    }
    return text;
}

Status Driver::makeCurrent(int device) const {
    if (kind == DeviceKind::Hip)
        return find<Status(int)>("hipSetDevice")(device);
    Handle context = nullptr;
    const Status retained = find<Status(Handle*, int)>("cuDevicePrimaryCtxRetain")(&context, device);
    return retained != 0 ? retained : find<Status(Handle)>("cuCtxSetCurrent")(context);
}

std::string Driver::architecture(int device) const {
    if (kind == DeviceKind::Cuda) {
        constexpr int majorVersion = 75;
        constexpr int minorVersion = 76;
        int major = 0;
        int minor = 0;
        if (deviceAttribute(&major, majorVersion, device) != 0 || deviceAttribute(&minor, minorVersion, device) != 0)
            return {};
        return fmt::format("sm_{}{}", major, minor);
    }
    // The properties were laid out anew in HIP 6, so the name is looked for, past the product's name at the start.
    constexpr std::size_t productNameSize = 256;
    std::string properties(8192, '\0');
    const char* symbol = ::dlsym(m_library, "hipGetDevicePropertiesR0600") != nullptr ? "hipGetDevicePropertiesR0600"
                                                                                      : "hipGetDeviceProperties";
    const auto at = find<Status(void*, int)>(symbol)(properties.data(), device) == 0
                        ? properties.find("gfx", productNameSize)
                        : std::string::npos;
    return at == std::string::npos
               ? ""
               : properties.substr(at, properties.find_first_of(std::string_view(":\0", 2), at) - at);
}

Status Driver::allowDynamicShared(Handle function, std::uint32_t bytes) const {
    constexpr int mostDynamicShared = 8;
    return kind == DeviceKind::Hip ? 0
                                   : find<Status(Handle, int, int)>("cuFuncSetAttribute")(function, mostDynamicShared,
                                                                                          static_cast<int>(bytes));
}

Status Driver::allocateForHost(DeviceAddress* address, std::size_t bytes, bool isManaged) const {
    constexpr unsigned attachedGlobally = 1;
    constexpr unsigned mapped = 2;
    const bool hip = kind == DeviceKind::Hip;
    using Allocate = Status(DeviceAddress*, std::size_t, unsigned);
    return isManaged ? find<Allocate>(hip ? "hipMallocManaged" : "cuMemAllocManaged")(address, bytes, attachedGlobally)
                     : find<Allocate>(hip ? "hipHostMalloc" : "cuMemHostAlloc")(address, bytes, mapped);
}

Status Driver::registerHost(DeviceAddress* address, void* start, std::size_t bytes) const {
    constexpr unsigned mapped = 2;
    const bool hip = kind == DeviceKind::Hip;
    const Status registered = find<Status(void*, std::size_t, unsigned)>(
        hip ? "hipHostRegister" : "cuMemHostRegister_v2")(start, bytes, mapped);
    return registered != 0 ? registered
                           : find<Status(DeviceAddress*, void*, unsigned)>(
                                 hip ? "hipHostGetDevicePointer" : "cuMemHostGetDevicePointer_v2")(address, start, 0);
}

Status Driver::release(DeviceAddress address, bool isPinned, bool isRegistered) const {
    const auto names = kind == DeviceKind::Hip ? std::array{"hipFree", "hipHostFree", "hipHostUnregister"}
                                               : std::array{"cuMemFree_v2", "cuMemFreeHost", "cuMemHostUnregister"};
    return find<Status(DeviceAddress)>(names.at(isRegistered ? 2 : static_cast<std::size_t>(isPinned)))(address);
}

Status Driver::launchCooperatively(Handle function, const JobLaunch& shape, Handle stream, void** arguments) const {
    return find<Status(Handle, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, Handle, void**)>(
        kind == DeviceKind::Hip ? "hipModuleLaunchCooperativeKernel" : "cuLaunchCooperativeKernel")(
        function, shape.grid[0], shape.grid[1], shape.grid[2], shape.block[0], shape.block[1], shape.block[2],
        shape.dynamicSharedBytes, stream, arguments);
}

void Driver::check(Status status, const Message& doing) const {
    if (status != 0)
        fail("{} failed while {}: {}", apiName(kind), doing, describe(status));
}

} // namespace heddle::gpu
