#pragma once

#include "engine/run/gpu/device.h"

namespace heddle::gpu {

/// Heddle's own kernels on a device: those that measure its limits, and those that prepare it for a timed sample.
class Probes {
public:
    Probes(Device& device, const DeviceCode& code, const std::string& target);

    /// Keeps the device busy for a moment and touches no memory, so that what is queued next starts without a gap.
    void leadIn();
    /// Fills the caches with clean lines of other memory.
    void flushCache();
    Roof measureRoof();

private:
    template <typename... Arguments>
    void launch(const std::string& kernel, std::uint32_t blocks, std::uint32_t threads, Arguments... arguments);
    /// Far more than any cache holds, if that much is free.
    std::pair<DeviceAddress, std::uint64_t> scratch();
    double bestSeconds(const Work& work);

    Device& m_device;
    Handle m_module;
    DeviceAddress m_sink;
    std::pair<DeviceAddress, std::uint64_t> m_scratch{0, 0};
};

} // namespace heddle::gpu
