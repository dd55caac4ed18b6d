#include "app/cli/output.h"
#include "engine/compile/toolchain/toolchain.h"
#include "engine/launch/devices.h"
#include "engine/run/job/timing_json.h"
#include "engine/base/strings.h"

namespace heddle::commands {
namespace {

struct TargetChoice {
    const Target* target = nullptr;
    std::string clang;
    std::string problem;
};

std::vector<TargetChoice> chooseForTargets(const std::string& choice) {
    std::vector<TargetChoice> choices;
    for (const Target& target : allTargets()) {
        try {
            choices.push_back({&target, chooseToolchain(target, choice).clang, ""});
        } catch (const Error& error) {
            choices.push_back({&target, "", error.what()});
        }
    }
    return choices;
}

Json toolchainJson(const Toolchain& toolchain) {
    return {{"kind", nameOf(toolchain.kind)},
            {"root", toolchain.root},
            {"clang", orNull(toolchain.clang.string())},
            {"version", orNull(toolchain.version)},
            {"compiler", orNull(toolchain.digest)},
            {"targets", toolchain.targets},
            {"available", toolchain.problem.empty()},
            {"reason", orNull(toolchain.problem)}};
}

Json targetJson(const TargetChoice& choice) {
    return {{"name", choice.target->name},
            {"products", choice.target->products},
            {"clang", orNull(choice.clang)},
            {"reason", orNull(choice.problem)}};
}

Json deviceJson(const Device& device) {
    return {{"name", device.name},
            {"description", device.description},
            {"available", device.problem.empty()},
            {"reason", orNull(device.problem)},
            {"gpu", device.gpu ? toJson(*device.gpu) : Json()}};
}

std::string listing(const std::vector<Toolchain>& toolchains, const std::vector<TargetChoice>& targets,
                    const std::vector<Device>& found) {
    const auto status = [](const std::string& problem, const std::string& otherwise) {
        return problem.empty() ? otherwise : "not usable: " + problem;
    };
    TextTable toolchainTable({"toolchain", "path", "status"});
    for (const Toolchain& toolchain : toolchains)
        toolchainTable.add({std::string(nameOf(toolchain.kind)),
                            toolchain.clang.empty() ? toolchain.root : toolchain.clang,
                            status(toolchain.problem, toolchain.version)});
    TextTable targetTable({"target", "such as", "compiled by"});
    for (const TargetChoice& choice : targets)
        targetTable.add({std::string(choice.target->name), std::string(choice.target->products),
                         status(choice.problem, choice.clang)});
    TextTable deviceTable({"device", "what", "status"});
    for (const Device& device : found)
        deviceTable.add({device.name, device.description, status(device.problem, "ready")});
    return join({toolchainTable.render(), targetTable.render(), deviceTable.render()}, "\n");
}

} // namespace

ExitStatus devices(const DevicesArguments& arguments) {
    const std::vector<Toolchain> toolchains = findToolchains();
    const std::vector<TargetChoice> targets = chooseForTargets(arguments.toolchain);
    const std::vector<Device> found = findDevices({arguments.device.launcher, arguments.device.runner});
    const auto json = [&] {
        return Json{{"kind", "heddle.devices"},
                    {"schema_version", 1},
                    {"toolchains", jsonArray(toolchains, toolchainJson)},
                    {"targets", jsonArray(targets, targetJson)},
                    {"devices", jsonArray(found, deviceJson)}};
    };
    deliver(arguments.output, json, [&] { return listing(toolchains, targets, found); });
    return ExitStatus::Done;
}

} // namespace heddle::commands
