#include "engine/program/build/tools.h"

#include "engine/base/strings.h"

namespace heddle::program {

std::string BuildContext::run(const std::vector<std::string>& words) const {
    ProcessResult result = runProcess(words, command.settings.timeLimit, stop);
    if (result.succeeded()) {
        say(result.errors);
        return std::move(result.output);
    }
    if (result.ending == ProcessResult::Ending::Exited && !result.errors.empty())
        throw BuildFailure(std::string(trim(result.errors)));
    fail("{} {}", words.front(), result.describeEnding());
}

std::vector<std::string> cppDriver(const std::stop_token& stop) {
    return {distributionToolchain(stop).clang, "--driver-mode=g++", "-fno-color-diagnostics"};
}

bool hasOpenMp(const std::stop_token& stop) {
    return pathExists(std::filesystem::canonical(distributionToolchain(stop).clang).parent_path() / "../lib/libomp.so");
}

} // namespace heddle::program
