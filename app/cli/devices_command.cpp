#include "app/cli/output.h"
#include "engine/base/strings.h"
#include "engine/session/device_listing.h"

namespace heddle::commands {
namespace {

std::string listingText(const DeviceListing& listing) {
    const auto status = [](const Message& problem, const std::string& otherwise) {
        return problem.empty() ? otherwise : "not usable: " + problem.text();
    };
    TextTable toolchainTable({"toolchain", "path", "status"});
    for (const Toolchain& toolchain : listing.toolchains)
        toolchainTable.add({std::string(nameOf(toolchain.kind)),
                            toolchain.clang.empty() ? toolchain.root : toolchain.clang,
                            status(toolchain.problem, toolchain.version)});
    TextTable targetTable({"target", "such as", "compiled by"});
    for (const DeviceListing::TargetChoice& choice : listing.targets)
        targetTable.add({std::string(choice.target->name), std::string(choice.target->products),
                         status(choice.problem, choice.clang)});
    TextTable deviceTable({"device", "what", "status"});
    for (const Device& device : listing.devices)
        deviceTable.add({device.name, device.description.text(), status(device.problem, "ready")});
    return join({toolchainTable.render(), targetTable.render(), deviceTable.render()}, "\n");
}

} // namespace

ExitStatus devices(const DevicesArguments& arguments) {
    const DeviceListing listing =
        listDevices(arguments.toolchain, {arguments.device.launcher, arguments.device.runner});
    deliver(arguments.output, [&] { return toJson(listing); }, [&] { return listingText(listing); });
    return ExitStatus::Done;
}

} // namespace heddle::commands
