#include "engine/base/json.h"
#include "engine/run/data/buffer.h"
#include "tests/bench/measuring.h"
#include "tests/bench/peer_kernels.h"

#include <cmath>
#include <cstring>
#include <iostream>
#include <numeric>

namespace heddle::bench {
namespace {

using Command = std::vector<std::string>;

/// The time of a kernel, and the sum of what it wrote.
struct Sums {
    double seconds = 0;
    double sum = 0;
};

Command operator+(Command first, const Command& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Command commandOf(const PeerLaunch& launch, const Path& source = inTree("tests/bench/kernels.hip")) {
    const std::string input = fmt::format("f32[{}]:random", launch.inputs);
    return Command{besideThis("heddle"), "run", source, "--kernel", launch.kernel, "--json"} +
           Command{"--grid", fmt::format("{},{}", launch.grid[0], launch.grid[1]), "--block",
                   fmt::format("{},{}", launch.block[0], launch.block[1])} +
           Command{"--arg", input,
                   "--arg", input,
                   "--arg", fmt::format("{}[{}]:zero", launch.counts ? "u32" : "f32", launch.outputs),
                   "--arg", std::to_string(launch.n)};
}

Sums sumsOfHeddle(const Command& command) {
    const Json result = parseJson(timed(command + Command{"--no-profile"}).output);
    return {result["launches"][0]["executor_cpu_seconds"], result["buffers"][2]["sum"]};
}

Sums sumsOfOpenCl(const Command& platform, const PeerLaunch& launch) {
    const std::string output = timed(platform + Command{besideThis("opencl-peer"), inTree("tests/bench/kernels.hip"),
                                                        std::string(launch.name)})
                                   .output;
    return {std::stod(output), std::stod(output.substr(output.find(' ')))};
}

Sums sumsOfPlainCode(decltype(multiplyPlainly)* code, const PeerLaunch& launch) {
    const auto input = [&](std::uint64_t seed) {
        std::vector<float> values(launch.inputs);
        fillPart({.count = launch.inputs, .fill = BufferRecipe::Fill::Random, .seed = seed}, 0,
                 {reinterpret_cast<char*>(values.data()), values.size() * sizeof(float)});
        return values;
    };
    const std::vector<float> a = input(0);
    const std::vector<float> b = input(1);
    std::vector<float> c(launch.outputs);
    const double seconds = secondsOf([&] { code(a.data(), b.data(), c.data(), launch.n); });
    return {seconds, std::accumulate(c.begin(), c.end(), 0.0)};
}

/// The two take turns, so that a busy moment on the machine falls on both. Gives how many times as fast Heddle is.
double race(std::string_view what, const Command& own, std::string_view other, const std::function<Sums()>& theirs,
            double target, int rounds = 3) {
    // This fills the cache of native code, as the peers' first launch does theirs.
    sumsOfHeddle(own);
    std::array<std::vector<double>, 2> seconds;
    for (int round = 0; round < rounds; ++round) {
        const std::array sides{sumsOfHeddle(own), theirs()};
        if (std::abs((sides[1].sum / sides[0].sum) - 1) > 1e-5)
            fail("{}: the result of {} differs from Heddle's: {} against {}", what, other, sides[1].sum, sides[0].sum);
        seconds[0].push_back(sides[0].seconds);
        seconds[1].push_back(sides[1].seconds);
    }
    printRatio(what, median(seconds[0]), other, median(seconds[1]), target);
    return median(seconds[1]) / median(seconds[0]);
}

void benchAgainstOpenCl() {
    std::cout << "Kernels alone, with checks and no profile, on all cores, with equal results (median of 3)\n";
    double product = 1;
    for (const PeerLaunch& launch : peerLaunches)
        product *= race(
            launch.name, commandOf(launch), "PoCL",
            [&] { return sumsOfOpenCl({peer("env"), "OCL_ICD_VENDORS=pocl.icd"}, launch); }, 0);
    const double mean = std::pow(product, 1.0 / peerLaunches.size());
    std::cout << fmt::format("  the geometric mean: {:.2f} times as fast   target 1.5: {}\n", mean,
                             mean >= 1.5 ? "met" : "MISSED");
    race(
        smallGemm.name, commandOf(smallGemm), "Oclgrind", [] { return sumsOfOpenCl({peer("oclgrind")}, smallGemm); },
        50, 1);
}

void benchAgainstPlainCode() {
    std::cout << "The same, against plain vectorised C++ on one core\n";
    constexpr PeerLaunch gemm{"register-tiled GEMM", "gemm<64>", 2048, {32, 32}, {16, 16}, 4 * mebi, 4 * mebi};
    race(
        gemm.name, commandOf(gemm, inTree("resources/examples/gemm.hip")), "C++",
        [&] { return sumsOfPlainCode(multiplyPlainly, gemm); }, 0.3);
    const PeerLaunch& bodies = peerLaunches[3];
    race(bodies.name, commandOf(bodies), "C++", [&] { return sumsOfPlainCode(pullPlainly, bodies); }, 0.3);
}

Command exampleCommand(const char* name, const char* setting) {
    return {besideThis("heddle"), "run", inTree("resources/examples") / name, "--set", setting, "--json"};
}

/// `HEDDLE_EARLIER` names the `heddle` of an earlier release.
void benchAgainstRelease() {
    std::cout << "The bundled GEMM at 4096 x 4096, all of `heddle run` with a cold cache of native code (once)\n";
    const Command own = exampleCommand("gemm.toml", "N=4096");
    const std::string release = environmentValue("HEDDLE_EARLIER");
    Command earlier = release.empty() ? Command{peer("env"), "HEDDLE_NATIVE=never"} + own : own;
    earlier[0] = release.empty() ? earlier[0] : release;
    std::filesystem::remove_all(Path(environmentValue("HEDDLE_CACHE_DIR")) / "code");
    const double seconds = timed(own).seconds;
    printRatio("4096 x 4096", seconds, release.empty() ? "the interpreter" : "the earlier release",
               timed(earlier).seconds, 5);
}

void benchProfile(std::string_view what, const Command& command, const Command& flags, double most) {
    constexpr int rounds = 5;
    std::array<std::vector<double>, 2> seconds;
    timed(command + flags);
    for (int round = 0; round < rounds; ++round) {
        seconds[0].push_back(timed(command + flags).seconds);
        seconds[1].push_back(timed(command + Command{"--no-profile"}).seconds);
    }
    printCost(what, median(seconds[0]), "with neither", median(seconds[1]), most);
}

void benchShortRuns() {
    std::cout << "Short runs, which native code must not make slower (median of 9)\n";
    for (const char* name : {"gemm.toml", "transpose.toml", "softmax.toml"}) {
        const Command run{besideThis("heddle"), "run", inTree("resources/examples") / name, "--json"};
        const std::vector<double> seconds =
            mediansOf({Command{peer("env")} + run, Command{peer("env"), "HEDDLE_NATIVE=never"} + run}, 9);
        printCost(name, seconds[0], "the interpreter", seconds[1], 1.05);
    }
}

} // namespace

void benchExecutor(const Path& /*folder*/) {
    benchAgainstOpenCl();
    benchAgainstPlainCode();
    std::cout << "All of `heddle run` on a large grid, with its usual profile and search for races (median of 5)\n";
    benchProfile("GEMM of 4096", exampleCommand("gemm.toml", "N=4096"), {}, 1.3);
    benchProfile("transpose of 8192", exampleCommand("transpose.toml", "N=8192"), {}, 1.3);
    for (const PeerLaunch& launch : peerLaunches)
        benchProfile(launch.name, commandOf(launch), {}, 1.3);
    std::cout << "The same on a small grid, with the profile of every workgroup\n";
    benchProfile(smallGemm.name, commandOf(smallGemm), {"--sample", "all"}, 3);
    benchShortRuns();
    benchAgainstRelease();
}

} // namespace heddle::bench
