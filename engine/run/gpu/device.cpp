#include "engine/run/gpu/device.h"

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/rounding.h"
#include "engine/run/gpu/driver_deadline.h"
#include "engine/target/target.h"

#include <chrono>
#include <thread>

namespace heddle::gpu {
namespace {

constexpr Status cudaMisalignedAddress = 716;

bool isKernelsFault(Status code) {
    return code == status::illegalAddress || code == status::launchTimedOut || code == status::assertion ||
           (code >= 714 && code <= status::launchFailed);
}

std::string_view faultKindOf(Status code) {
    switch (code) {
    case status::illegalAddress: return fault_kind::outOfBounds;
    case status::launchTimedOut: return fault_kind::timeout;
    case status::assertion: return fault_kind::assertion;
    case cudaMisalignedAddress: return fault_kind::misalignedAccess;
    default: return fault_kind::trap;
    }
}

} // namespace

std::vector<GpuInfo> listGpus(const Driver& driver) {
    const DriverDeadline deadline;
    int count = 0;
    driver.check(driver.deviceCount(&count), phrase("counting its GPUs"));
    std::vector<GpuInfo> gpus;
    for (int index = 0; index < count; ++index) {
        int device = 0;
        std::array<char, 257> name{};
        std::size_t memory = 0;
        driver.check(driver.getDevice(&device, index), phrase("finding a GPU"));
        driver.check(driver.deviceName(name.data(), name.size() - 1, device), phrase("asking for a GPU's name"));
        driver.check(driver.totalMemory(&memory, device), phrase("asking for a GPU's memory"));
        const auto attribute = [&](int which) {
            int value = 0;
            return driver.deviceAttribute(&value, which, device) == 0 ? static_cast<std::uint32_t>(value) : 0;
        };
        gpus.push_back({driver.kind, static_cast<std::uint32_t>(index), name.data(), driver.architecture(device),
                        driver.version(), attribute(driver.constants.multiprocessorCount), memory,
                        attribute(driver.constants.cacheSize)});
    }
    return gpus;
}

Device::Device(DeviceKind kind, std::uint32_t index, double timeLimitSeconds)
    : m_driver(kind), m_timeLimitSeconds(timeLimitSeconds) {
    const std::vector<GpuInfo> gpus = listGpus(m_driver);
    if (index >= gpus.size())
        fail("there is no device {}:{}; the last is {}:{}", nameOf(kind), index, nameOf(kind), gpus.size() - 1);
    m_info = gpus[index];
    const DriverDeadline deadline;
    m_driver.check(m_driver.getDevice(&m_device, static_cast<int>(index)), phrase("finding the GPU"));
    makeCurrent();
    m_driver.check(m_driver.createStream(&m_stream, 0), phrase("making a stream"));
    // A runtime that is older than the flag refuses it.
    for (Handle* event : {&m_start, &m_end})
        if (m_driver.createEvent(event, m_driver.constants.timerFlags) != 0)
            m_driver.check(m_driver.createEvent(event, 0), phrase("making a timer"));
}

std::uint64_t Device::freeBytes() const {
    std::size_t free = 0;
    std::size_t total = 0;
    m_driver.check(m_driver.memoryInfo(&free, &total), phrase("asking for the free memory"));
    return free;
}

DeviceAddress Device::allocate(std::uint64_t bytes, const Message& what) {
    const DriverDeadline deadline;
    DeviceAddress address = 0;
    const Status allocated = m_driver.allocate(&address, std::max<std::uint64_t>(bytes, 1));
    if (allocated == status::outOfMemory)
        fail("{} has too little memory: {} needs {} MiB, and {} of its {} MiB are free", m_info.name, what,
             divideUp(bytes, MiB), freeBytes() / MiB, m_info.memoryBytes / MiB);
    m_driver.check(allocated, phrase("allocating memory"));
    return address;
}

void Device::upload(DeviceAddress to, std::string_view bytes) {
    const DriverDeadline deadline;
    m_driver.check(bytes.empty() ? 0 : m_driver.upload(to, std::to_address(bytes.begin()), bytes.size()),
                   phrase("copying to the GPU"));
}

void Device::download(std::span<char> bytes, DeviceAddress from) {
    const DriverDeadline deadline;
    m_driver.check(bytes.empty() ? 0 : m_driver.download(bytes.data(), from, bytes.size()),
                   phrase("copying from the GPU"));
}

void Device::copy(DeviceAddress to, DeviceAddress from, std::uint64_t bytes) {
    m_driver.check(m_driver.copy(to, from, bytes, m_stream), phrase("copying on the GPU"));
}

void Device::makeCurrent() const {
    m_driver.check(m_driver.makeCurrent(m_device), phrase("opening the GPU"));
}

DeviceAddress Device::tryToAllocate(std::uint64_t bytes) const {
    DeviceAddress address = 0;
    return m_driver.allocate(&address, bytes) == 0 ? address : 0;
}

DeviceAddress Device::allocateForHost(std::uint64_t bytes, bool isManaged) const {
    DeviceAddress address = 0;
    return m_driver.allocateForHost(&address, bytes, isManaged) == 0 ? address : 0;
}

DeviceAddress Device::registerHost(void* start, std::uint64_t bytes) const {
    DeviceAddress address = 0;
    return m_driver.registerHost(&address, start, bytes) == 0 ? address : 0;
}

void Device::release(DeviceAddress address, bool isPinned, bool isRegistered) const {
    m_driver.check(m_driver.release(address, isPinned, isRegistered), phrase("freeing memory"));
}

Handle Device::load(const DeviceCode& code, const std::string& target) {
    const DriverDeadline deadline;
    const bool native = runsOn(target, m_info.architecture) || m_info.architecture.empty();
    Handle module = nullptr;
    // NVIDIA's driver can compile PTX for a later GPU.
    const std::string& image = native || code.ptx.empty() ? code.binary : code.ptx;
    const Status loaded = m_driver.loadModule(&module, image.c_str());
    try {
        m_driver.check(loaded, phrase("loading the code"));
    } catch (const Error& error) {
        if (m_info.architecture == target || m_info.architecture.empty())
            throw;
        fail("the code is for {}, and {} is {}; choose another target ({})", target, m_info.name, m_info.architecture,
             error.message());
    }
    return module;
}

std::optional<DeviceAddress> Device::findVariable(Handle module, const std::string& symbol, std::uint64_t bytes) const {
    DeviceAddress address = 0;
    std::size_t size = 0;
    return m_driver.getVariable(&address, &size, module, symbol.c_str()) == 0 && size >= bytes ? std::optional(address)
                                                                                               : std::nullopt;
}

BoundLaunch Device::bind(Handle module, const std::string& symbol, JobLaunch launch) const {
    BoundLaunch bound{.launch = std::move(launch)};
    m_driver.check(m_driver.getFunction(&bound.function, module, symbol.c_str()),
                   phrase("looking for ") + bound.launch.name);
    return bound;
}

void Device::launch(const BoundLaunch& bound) {
    const JobLaunch& launch = bound.launch;
    std::string arguments = launch.arguments;
    std::size_t size = arguments.size();
    std::array<void*, 5> options{std::bit_cast<void*>(launchArguments), arguments.data(),
                                 std::bit_cast<void*>(launchArgumentsSize), &size,
                                 std::bit_cast<void*>(m_driver.constants.endOfLaunchOptions)};
    if (launch.dynamicSharedBytes > 0)
        m_driver.check(m_driver.allowDynamicShared(bound.function, launch.dynamicSharedBytes),
                       phrase("giving {} its {} bytes of dynamic LDS", launch.name, launch.dynamicSharedBytes));
    std::vector<void*> each = bound.cooperativeArguments;
    const Status launched =
        bound.isCooperative
            ? m_driver.launchCooperatively(bound.function, launch, m_stream, each.data())
            : m_driver.launch(bound.function, launch.grid[0], launch.grid[1], launch.grid[2], launch.block[0],
                              launch.block[1], launch.block[2], launch.dynamicSharedBytes, m_stream, nullptr,
                              size == 0 ? nullptr : options.data());
    if (launched != 0) {
        checkKernel(launched);
        m_driver.check(launched, phrase("launching {} with the grid {} and the block {}", launch.name,
                                        toString(launch.grid), toString(launch.block)));
    }
    m_lastKernel = launch.name;
}

std::optional<Work> Device::record(const Work& work) {
    if (m_driver.beginCapture(m_stream, relaxedCapture) != 0)
        return std::nullopt;
    bool recorded = true;
    try {
        work();
    } catch (const Error&) {
        recorded = false;
    }
    Handle graph = nullptr;
    Handle executable = nullptr;
    // Before 5.3, HIP runs a module's kernel in place of capturing it, and gives an empty graph.
    std::size_t nodes = 0;
    if (m_driver.endCapture(m_stream, &graph) != 0 || !recorded || m_driver.graphNodes(graph, nullptr, &nodes) != 0 ||
        nodes == 0 || m_driver.instantiateGraph(&executable, graph, 0) != 0)
        return std::nullopt;
    return [this, executable, kernel = m_lastKernel] {
        m_lastKernel = kernel;
        const Status launched = m_driver.launchGraph(executable, m_stream);
        checkKernel(launched);
        m_driver.check(launched, phrase("launching a graph"));
    };
}

void Device::wait() {
    using Clock = std::chrono::steady_clock;
    const auto start = Clock::now();
    Status state = 0;
    while ((state = m_driver.queryStream(m_stream)) == status::notReady) {
        const std::chrono::duration<double> waited = Clock::now() - start;
        if (waited.count() > m_timeLimitSeconds)
            throw KernelFailed({.kind = std::string(fault_kind::timeout),
                                .message = phrase("still running at the time limit of {:g} s", m_timeLimitSeconds),
                                .kernel = m_lastKernel,
                                .located = false});
        std::this_thread::sleep_for(std::min<std::chrono::duration<double>>(waited / 8, std::chrono::milliseconds(5)));
    }
    const DriverDeadline deadline;
    // Only this hands over what the kernels printed.
    const Status synchronised = m_driver.synchronise();
    state = state != 0 ? state : synchronised;
    checkKernel(state);
    m_driver.check(state, phrase("waiting for ") + m_lastKernel);
}

double Device::time(const Work& work) {
    m_driver.check(m_driver.recordEvent(m_start, m_stream), phrase("starting a timer"));
    work();
    const Status stopped = m_driver.recordEvent(m_end, m_stream);
    wait();
    m_driver.check(stopped, phrase("stopping a timer"));
    float milliseconds = 0;
    m_driver.check(m_driver.elapsedTime(&milliseconds, m_start, m_end), phrase("reading a timer"));
    if (!(milliseconds > 0))
        fail("the timer of {} gave an impossible time of {} ms for {}", m_info.name, milliseconds, m_lastKernel);
    return milliseconds * 1e6;
}

void Device::checkKernel(Status status) const {
    if (isKernelsFault(status))
        throw KernelFailed(
            {.kind = std::string(faultKindOf(status)),
             .message = phrase("{}; the CPU executor may say where the fault is", m_driver.describe(status)),
             .kernel = m_lastKernel,
             .located = false});
}

} // namespace heddle::gpu
