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
    if (const Path release = "/sys/module/nvidia/version"; !fileStamp(release).empty()) {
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

void Driver::check(Status status, const Message& doing) const {
    if (status != 0)
        fail("{} failed while {}: {}", apiName(kind), doing, describe(status));
}

} // namespace heddle::gpu
