#pragma once

#include "engine/run/gpu/driver.h"
#include "engine/run/job/run_result.h"

#include <functional>
#include <span>

namespace heddle::gpu {

/// A kernel faulted or hung. The device is of no further use to this process.
struct KernelFailed : std::exception {
    explicit KernelFailed(Fault raised) : fault(std::move(raised)) {}

    Fault fault;
};

/// A launch with its kernel found and its pointers filled in.
struct BoundLaunch {
    Handle function = nullptr;
    JobLaunch launch;
    bool isCooperative = false;
    std::vector<void*> cooperativeArguments; ///< Such a launch takes the address of each.
};

/// Puts work on the device's stream.
using Work = std::function<void()>;

std::vector<GpuInfo> listGpus(const Driver& driver);

/// One GPU and one stream on it. It frees nothing by itself: the runner ends after one job, and after a kernel has
/// hung, freeing would hang too.
class Device {
public:
    Device(DeviceKind kind, std::uint32_t index, double timeLimitSeconds);

    const GpuInfo& info() const { return m_info; }

    std::uint64_t freeBytes() const;

    DeviceAddress allocate(std::uint64_t bytes, const Message& what);
    void upload(DeviceAddress to, std::string_view bytes);
    void download(std::span<char> bytes, DeviceAddress from);
    void copy(DeviceAddress to, DeviceAddress from, std::uint64_t bytes);

    // For whole programs. Those that give an address give 0 if the driver refuses.
    void makeCurrent() const;
    DeviceAddress tryToAllocate(std::uint64_t bytes) const;
    DeviceAddress allocateForHost(std::uint64_t bytes, bool isManaged) const;
    DeviceAddress registerHost(void* start, std::uint64_t bytes) const;
    void release(DeviceAddress address, bool isPinned, bool isRegistered) const;

    /// `target` is what the code was compiled for.
    Handle load(const DeviceCode& code, const std::string& target);
    /// Nothing if the module has no such variable of that size.
    std::optional<DeviceAddress> findVariable(Handle module, const std::string& symbol, std::uint64_t bytes) const;
    BoundLaunch bind(Handle module, const std::string& symbol, JobLaunch launch) const;
    void launch(const BoundLaunch& bound);

    /// The same work as one graph. Nothing if the driver cannot record it.
    std::optional<Work> record(const Work& work);
    /// Until the stream is idle. Throws KernelFailed.
    void wait();
    /// Does the work, waits, and gives its nanoseconds by the device's timer.
    double time(const Work& work);

private:
    void checkKernel(Status status) const;

    Driver m_driver;
    GpuInfo m_info;
    double m_timeLimitSeconds;
    int m_device = 0;
    Handle m_stream = nullptr;
    Handle m_start = nullptr;
    Handle m_end = nullptr;
    std::string m_lastKernel;
};

} // namespace heddle::gpu
