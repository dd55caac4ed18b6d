#include "engine/dispatch/devices.h"

#include "engine/dispatch/run.h"

#include <thread>

namespace heddle {
namespace {

std::string gpuProblem(const char* deviceFile, std::string_view vendor) {
    return fileStamp(deviceFile).empty() ? fmt::format("no {} GPU was found ({} is missing)", vendor, deviceFile)
                                         : "this version of Heddle runs kernels on the CPU executor only";
}

} // namespace

std::vector<Device> findDevices() {
    return {{"cpu", fmt::format("CPU executor on {} threads", std::thread::hardware_concurrency()),
             isExecutable(runnerPath()) ? "" : runnerPath().string() + " is missing"},
            {"hip", "AMD GPU", gpuProblem("/dev/kfd", "AMD")},
            {"cuda", "NVIDIA GPU", gpuProblem("/dev/nvidiactl", "NVIDIA")}};
}

void requireDevice(const std::string& name) {
    for (const Device& device : findDevices()) {
        if (device.name != name)
            continue;
        if (!device.problem.empty())
            fail("the device '{}' cannot be used: {}", name, device.problem);
        return;
    }
    fail("unknown device '{}'; use cpu, hip or cuda", name);
}

} // namespace heddle
