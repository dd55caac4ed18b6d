#include "engine/launch/devices.h"

#include "engine/base/child_process.h"
#include "engine/base/error.h"
#include "engine/base/strings.h"

#include <ranges>
#include <thread>
#include <utility>

namespace heddle {
namespace {

std::string deviceName(DeviceKind kind, std::uint32_t index) {
    return index == 0 ? std::string(nameOf(kind)) : fmt::format("{}:{}", nameOf(kind), index);
}

} // namespace

std::vector<Device> findDevices(const Launcher& launcher, const std::stop_token& stop) {
    const bool here = launcher == Launcher();
    std::vector<Device> devices{{"cpu", here ? phrase("CPU executor on {} threads", std::thread::hardware_concurrency())
                                             : phrase("CPU executor")}};
    std::vector<GpuListing> listings;
    try {
        listings = askForGpus(launcher, stop);
    } catch (const Error& error) {
        if (!here)
            throw;
        listings = {{DeviceKind::Hip, {}, error.message()}, {DeviceKind::Cuda, {}, error.message()}};
        devices.front().problem = isExecutable(runnerPath()) ? "" : runnerPath().string() + phrase(" is missing");
    }
    for (const GpuListing& listing : listings) {
        if (listing.gpus.empty())
            devices.push_back({deviceName(listing.kind, 0),
                               listing.kind == DeviceKind::Hip ? phrase("AMD GPU") : phrase("NVIDIA GPU"),
                               listing.problem});
        for (const GpuInfo& gpu : listing.gpus)
            devices.push_back(
                {deviceName(gpu.kind, gpu.index),
                 fmt::format("{} ({}, {} MiB, {})", gpu.name, gpu.architecture, gpu.memoryBytes / MiB, gpu.driver), "",
                 gpu});
    }
    return devices;
}

void chooseDevice(RunSettings& settings, std::string_view name) {
    const std::string lower = toLower(trim(name));
    const std::vector<std::string_view> parts = split(lower, ':');
    const auto index = parts.size() == 2 ? parseNumber<std::uint32_t>(parts[1]) : std::optional(0U);
    for (const DeviceKind kind : {DeviceKind::Cpu, DeviceKind::Hip, DeviceKind::Cuda}) {
        if (!parts.empty() && parts.size() <= 2 && parts[0] == nameOf(kind) && index) {
            settings.device = kind;
            settings.deviceIndex = *index;
            return;
        }
    }
    fail("unknown device '{}'; use cpu, hip or cuda, and for a second GPU hip:1 or cuda:1", name);
}

const Target& targetOf(const GpuInfo& gpu) {
    if (const Target* exact = findTarget(gpu.architecture))
        return *exact;
    // NVIDIA's driver compiles an earlier target's PTX for any later GPU.
    if (const auto version = parseNumber<int>(gpu.architecture.substr(gpu.architecture.find('_') + 1));
        gpu.kind == DeviceKind::Cuda && version)
        for (const Target& each : std::views::reverse(allTargets()))
            if (each.vendor == Vendor::Nvidia && std::cmp_less_equal(each.isaVersion / 10, *version))
                return each;
    for (const Target& each : allTargets())
        if (runsOn(each.name, gpu.architecture))
            return each;
    fail("{} is {}, which is not one of Heddle's targets", gpu.name,
         gpu.architecture.empty() ? phrase("of an unknown architecture") : gpu.architecture);
}

GpuInfo requireGpu(const RunSettings& settings, const Launcher& launcher, const std::stop_token& stop) {
    Message problem;
    for (const GpuListing& listing : askForGpus(launcher, stop)) {
        if (listing.kind != settings.device)
            continue;
        if (settings.deviceIndex < listing.gpus.size())
            return listing.gpus[settings.deviceIndex];
        problem = listing.gpus.empty()
                      ? listing.problem
                      : phrase("the last GPU is ") + deviceName(listing.kind, listing.gpus.back().index);
    }
    fail("the device '{}' cannot be used: {}", deviceName(settings.device, settings.deviceIndex), problem);
}

bool canRun(DeviceKind device, const Target& target) {
    return device == DeviceKind::Cpu || (device == DeviceKind::Cuda) == (target.vendor == Vendor::Nvidia);
}

} // namespace heddle
