#include "tests/bench/measuring.h"

#include <algorithm>
#include <iostream>

namespace heddle::bench {

Timed timed(const std::vector<std::string>& command) {
    const auto start = std::chrono::steady_clock::now();
    ProcessResult result = runProcess(command, Seconds(900));
    if (!result.succeeded())
        fail("{} {}: {}", command[0], result.describeEnding(), result.errors);
    return {Seconds(std::chrono::steady_clock::now() - start).count(), std::move(result.output)};
}

double median(std::vector<double> samples) {
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

std::vector<double> mediansOf(const std::vector<std::vector<std::string>>& commands, int rounds) {
    std::vector<std::vector<double>> samples(commands.size());
    for (int round = 0; round < rounds; ++round)
        for (std::size_t i = 0; i < commands.size(); ++i)
            samples[i].push_back(timed(commands[i]).seconds);
    std::vector<double> result;
    std::ranges::transform(samples, std::back_inserter(result), median);
    return result;
}

std::string peer(const char* name) {
    if (const auto path = findOnPath(name))
        return *path;
    fail("{} is not installed; ./dev bench installs it", name);
}

Path besideThis(const char* name) {
    return ownExecutable().parent_path() / name;
}

Path inTree(const char* name) {
    return Path(HEDDLE_SOURCE_FOLDER) / name;
}

void printRatio(std::string_view what, double own, std::string_view other, double theirs, double target) {
    const double ratio = theirs / own;
    std::cout << fmt::format("  {:<26}{:8.3f} s   {:<20}{:8.3f} s   {:7.2f} times as fast", what, own, other, theirs,
                             ratio);
    if (target > 0)
        std::cout << fmt::format("   target {:g}: {}", target, ratio >= target ? "met" : "MISSED");
    std::cout << '\n' << std::flush;
}

void printCost(std::string_view what, double own, std::string_view other, double theirs, double most) {
    std::cout << fmt::format("  {:<26}{:8.3f} s   {:<20}{:8.3f} s   {:7.2f} times as long   target {:g}: {}\n", what,
                             own, other, theirs, own / theirs, most, own / theirs <= most ? "met" : "MISSED");
}

void printLimit(std::string_view what, double own, double most) {
    std::cout << fmt::format("  {:<26}{:8.4f} s   target {:g} s: {}\n", what, own, most, own <= most ? "met" : "MISSED")
              << std::flush;
}

double secondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return Seconds(std::chrono::steady_clock::now() - start).count();
}

std::vector<Path> sharedFiles(const char* folder, std::string_view ending) {
    std::vector<Path> files;
    std::error_code absent;
    for (const auto& file : std::filesystem::directory_iterator(inTree("../shared/data") / folder, absent))
        if (file.path().native().ends_with(ending))
            files.push_back(file.path());
    if (files.empty())
        std::cout << fmt::format("  skipped: there is no ../shared/data/{}/*{}\n", folder, ending);
    std::ranges::sort(files);
    return files;
}

} // namespace heddle::bench
