#pragma once

#include "engine/compile/toolchain/toolchain.h"
#include "engine/launch/devices.h"

namespace heddle {

/// The compilers and the devices that Heddle can use.
struct DeviceListing {
    struct TargetChoice {
        const Target* target = nullptr;
        std::string clang;
        Message problem; ///< Why no toolchain compiles for it.
    };

    std::vector<Toolchain> toolchains;
    std::vector<TargetChoice> targets;
    std::vector<Device> devices;
};

/// `toolchain` is as chooseToolchain takes it.
DeviceListing listDevices(const std::string& toolchain, const Launcher& launcher);

void listFields(Fields& fields, const DeviceListing& listing);

} // namespace heddle
