#include "engine/session/device_listing.h"

namespace heddle {
namespace {

void toolchainFields(Fields& fields, const Toolchain& toolchain) {
    fields.derive("kind", toolchain.kind);
    fields.derive("root", toolchain.root);
    fields.derive("clang", unlessEmpty(toolchain.clang));
    fields.derive("version", unlessEmpty(toolchain.version));
    fields.derive("compiler", unlessEmpty(toolchain.digest));
    fields.derive("targets", toolchain.targets);
    fields.derive("available", toolchain.problem.empty());
    fields.derive("reason", unlessEmpty(toolchain.problem));
}

void targetFields(Fields& fields, const DeviceListing::TargetChoice& choice) {
    fields.derive("name", [&] { return choice.target->name; });
    fields.derive("products", [&] { return choice.target->products; });
    fields.derive("clang", unlessEmpty(choice.clang));
    fields.derive("reason", unlessEmpty(choice.problem));
}

void deviceFields(Fields& fields, const Device& device) {
    fields.derive("name", device.name);
    fields.derive("description", device.description);
    fields.derive("available", device.problem.empty());
    fields.derive("reason", unlessEmpty(device.problem));
    fields.derive("gpu", device.gpu);
}

} // namespace

DeviceListing listDevices(const std::string& toolchain, const Launcher& launcher) {
    DeviceListing listing{findToolchains()};
    for (const Target& target : allTargets()) {
        try {
            listing.targets.push_back({&target, chooseToolchain(target, toolchain).clang, ""});
        } catch (const Error& error) {
            listing.targets.push_back({&target, "", error.message()});
        }
    }
    listing.devices = findDevices(launcher);
    return listing;
}

void listFields(Fields& fields, const DeviceListing& listing) {
    fields.document("heddle.devices", 1);
    fields.derive("toolchains", listing.toolchains, toolchainFields);
    fields.derive("targets", listing.targets, targetFields);
    fields.derive("devices", listing.devices, deviceFields);
}

} // namespace heddle
