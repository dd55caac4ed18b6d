#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "engine/base/strings.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/program/build/build.h"
#include "engine/program/code_server.h"

#include <iostream>

namespace heddle::commands {

ExitStatus buildAsCompiler(std::vector<std::string> words) {
    // As a launcher, it is given the name of the compiler that it replaces.
    if (!words.empty() && isAmong(Path(words.front()).filename().native(), "nvcc hipcc"))
        words.erase(words.begin());
    if (std::ranges::count(words, "--version") > 0) {
        std::cout << "heddle cc " HEDDLE_VERSION ", in the place of hipcc and nvcc\n";
        return ExitStatus::Done;
    }
    program::BuildCommand command = program::parseBuildCommand(words, std::filesystem::current_path());
    if (const std::string gpu = environmentValue("HEDDLE_GPU"); !gpu.empty())
        withPlace("HEDDLE_GPU", [&] { command.options.setTarget(gpu); });
    const TemporaryFolder scratch = scratchFolder();
    const bool printsSource = command.product == program::BuildCommand::Product::Preprocessed && command.output.empty();
    if (printsSource)
        command.output = scratch.path() / "source";
    program::build(command, [](std::string_view warnings) { std::cerr << printable(warnings); });
    if (printsSource)
        std::cout << readFile(command.output);
    return ExitStatus::Done;
}

ExitStatus serveDeviceCode() {
    std::cout << program::serveCode(std::string(std::istreambuf_iterator<char>(std::cin), {}));
    return ExitStatus::Done;
}

} // namespace heddle::commands
