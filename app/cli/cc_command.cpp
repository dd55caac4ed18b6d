#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "engine/base/strings.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/program/build/build.h"
#include "engine/program/code_server.h"

#include <unistd.h>

#include <iostream>

namespace heddle::commands {

namespace {

/// The name may have a target before it and a version after it, as in x86_64-linux-gnu-g++-12.
bool isCompiler(const Path& program) {
    const std::string name = program.filename();
    return std::ranges::any_of(split(name, '-'),
                               [](std::string_view part) {
                                   return isAmong(part, "nvcc hipcc cc c++ gcc g++ clang clang++ amdclang amdclang++");
                               }) &&
           !name.ends_with("-ar") && !name.ends_with("-ranlib");
}

/// CMake examines the real compilers first, and these properties come into force only afterwards.
std::string scriptForCmake() {
    std::string quoted;
    for (const char each : ownExecutable().string())
        quoted += each == '\'' ? R"('\'')" : std::string(1, each);
    std::string script = "# Builds a project with heddle cc. Give this file's path as CMAKE_PROJECT_INCLUDE.\n";
    for (const char* rule : {"COMPILE", "LINK"})
        script +=
            fmt::format("set_property(GLOBAL PROPERTY RULE_LAUNCH_{} [=['{}' cc --in-place-of]=])\n", rule, quoted);
    return script;
}

/// A build also launches its archiver and the like through the compiler's launcher.
[[noreturn]] void becomeCommand(std::vector<std::string> words) {
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    ::execvp(arguments.front(), arguments.data());
    fail("{}: no such program", words.front());
}

} // namespace

ExitStatus buildAsCompiler(std::vector<std::string> words) {
    if (words == std::vector<std::string>{"--cmake"}) {
        std::cout << scriptForCmake();
        return ExitStatus::Done;
    }
    if (words.size() > 1 && words.front() == "--in-place-of") {
        words.erase(words.begin());
        if (!isCompiler(words.front()))
            becomeCommand(words);
        words.erase(words.begin());
    }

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
