#pragma once

#include <string>
#include <vector>

namespace heddle {

struct Device {
    std::string name; ///< As `--device` takes it.
    std::string description;
    std::string problem; ///< Why it cannot be used. Empty if it can.
};

/// Every kind of device, usable or not.
std::vector<Device> findDevices();

/// Throws an Error that says why `name` cannot be used.
void requireDevice(const std::string& name);

} // namespace heddle
