#pragma once

#include "engine/launch/launcher.h"

namespace heddle {

struct Device {
    std::string name; ///< As `--device` takes it.
    Message description;
    Message problem; ///< Why it cannot be used. Empty if it can.
    std::optional<GpuInfo> gpu;
};

/// The CPU executor and each GPU that the runner finds, and for a kind of GPU that it does not find, why.
std::vector<Device> findDevices(const Launcher& launcher = {}, const std::stop_token& stop = {});

/// Reads `cpu`, `hip` or `cuda`, with `:N` for another GPU than the first.
void chooseDevice(RunSettings& settings, std::string_view name);

/// The target to compile for so as to run on this GPU. Throws an Error if Heddle has none.
const Target& targetOf(const GpuInfo& gpu);
/// Asks the runner which GPU the settings mean. Throws an Error that says why it cannot be used.
GpuInfo requireGpu(const RunSettings& settings, const Launcher& launcher, const std::stop_token& stop = {});

/// Whether this kind of device can run code for the target at all.
bool canRun(DeviceKind device, const Target& target);

} // namespace heddle
