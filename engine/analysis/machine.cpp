#include "engine/analysis/machine.h"

#include "engine/base/error.h"
#include "engine/base/parallel.h"
#include "engine/base/quantities.h"
#include "engine/base/strings.h"
#include "engine/base/team.h"
#include "engine/base/vector_unit.h"
#include "engine/launch/bundled_kernels.h"

#include <unistd.h>

#include <fstream>

// The peak is that of fused multiply-adds, which the rest of Heddle is compiled without.
#ifdef __clang__
#pragma clang fp contract(fast)
#else
#pragma GCC optimize("fp-contract=fast")
#endif

namespace heddle::analysis {
namespace {

/// Enough to hide the latency of two units, and few enough for sixteen registers.
constexpr std::size_t chains = 12;
constexpr std::size_t turns = 1000000;

template <typename T, std::size_t Bytes> struct Lanes {
    typedef T Vector __attribute__((vector_size(Bytes))); // GCC drops the attribute from an alias.

    [[gnu::always_inline]] static double spin(T factor) {
        Vector sums[chains]; // NOLINT(modernize-avoid-c-arrays): and from a template's argument.
        for (std::size_t i = 0; i < chains; ++i)
            sums[i] = Vector{} + static_cast<T>(i);
        for (std::size_t turn = 0; turn < turns; ++turn) {
#pragma GCC unroll 12
            for (Vector& sum : sums)
                sum = (sum * factor) + factor;
        }
        double total = 0;
        for (const Vector& sum : sums)
            for (std::size_t lane = 0; lane < Bytes / sizeof(T); ++lane)
                total += sum[lane];
        return total;
    }
};

template <typename T> HEDDLE_512_BITS double spin512(T factor) {
    return Lanes<T, 64>::spin(factor);
}

template <typename T> HEDDLE_256_BITS double spin256(T factor) {
    return Lanes<T, 32>::spin(factor);
}

/// The work's result is kept, so that no compiler leaves it out.
double bestSeconds(Team& team, const std::function<double(std::size_t)>& work) {
    std::atomic<double> kept;
    Seconds best(1e9);
    for (int round = 0; round < 5; ++round) {
        const auto start = std::chrono::steady_clock::now();
        team.run([&](std::size_t member) { kept = work(member); });
        best = std::min<Seconds>(best, std::chrono::steady_clock::now() - start);
    }
    return best.count();
}

template <typename T> double peakOf(Team& team) {
    const double seconds = bestSeconds(team, [](std::size_t member) {
        const T factor = 1 / static_cast<T>(member + 3);
        if (vectorBits() == 512)
            return spin512(factor);
        return vectorBits() == 256 ? spin256(factor) : Lanes<T, 16>::spin(factor);
    });
    return 2.0 * chains * turns * static_cast<double>(team.size()) * vectorBits() / 8 / sizeof(T) / seconds;
}

/// Each thread reads eight streams, a word of each line, since one stream leaves the memory idle.
double bandwidthOf(Team& team, std::uint64_t bytes) {
    constexpr std::size_t streams = 8;
    const std::size_t length = (bytes / sizeof(std::uint64_t) / team.size() / streams) + 72;
    std::vector<std::vector<std::uint64_t>> arrays(team.size());
    for (std::vector<std::uint64_t>& array : arrays)
        array.reserve(streams * length);
    team.run([&](std::size_t member) { arrays[member].assign(streams * length, 1); });
    const double seconds = bestSeconds(team, [&](std::size_t member) {
        std::uint64_t sum = 0;
        for (std::size_t i = 0; i < length; i += 8)
            for (std::size_t stream = 0; stream < streams; ++stream)
                sum += arrays[member][(stream * length) + i];
        return static_cast<double>(sum);
    });
    return static_cast<double>(team.size() * streams * length * sizeof(std::uint64_t)) / seconds;
}

std::string wordOf(const std::string& path) {
    std::string word;
    std::ifstream(path) >> word;
    return word;
}

Machine measureCpu() {
    const std::uint64_t memory = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) * ::sysconf(_SC_PAGESIZE);
    Machine cpu{"CPU", "cpu", coreCount(), {}, memory, vectorBits()};
    std::ifstream description("/proc/cpuinfo");
    for (std::string line; cpu.name == "CPU" && std::getline(description, line);)
        if (line.starts_with("model name"))
            cpu.name = trim(std::string_view(line).substr(line.find(':') + 1));
    std::uint64_t largestCache = 0;
    for (int index = 0; index < 8; ++index) {
        const std::string folder = fmt::format("/sys/devices/system/cpu/cpu0/cache/index{}/", index);
        const std::size_t level = parseNumber<std::size_t>(wordOf(folder + "level")).value_or(0);
        if (level >= 1 && level <= cpu.cacheBytes.size() && wordOf(folder + "type") != "Instruction") {
            cpu.cacheBytes.at(level - 1) = parseBytes(wordOf(folder + "size"));
            largestCache = std::max(largestCache, cpu.cacheBytes.at(level - 1).value_or(0));
        }
    }
    Team team(coreCount());
    cpu.roof = {bandwidthOf(team, std::min({std::max(4 * largestCache, 256 * MiB), 1024 * MiB, memory / 8})),
                {{"f32", peakOf<float>(team)}, {"f64", peakOf<double>(team)}}};
    return cpu;
}

} // namespace

const Machine& thisCpu() {
    static const Machine cpu = measureCpu();
    return cpu;
}

Machine machineOf(const GpuInfo& gpu, const std::optional<Roof>& roof) {
    const auto known = [](std::uint64_t value) { return value > 0 ? Figure(value) : std::nullopt; };
    const Target* target = findTarget(gpu.architecture);
    const std::uint64_t lanes = gpu.kind == DeviceKind::Cuda ? 32 : 0;
    return {gpu.name,
            std::string(nameOf(gpu.kind)),
            known(gpu.multiprocessors),
            {std::nullopt, known(gpu.cacheBytes)},
            gpu.memoryBytes,
            known(32 * (target != nullptr ? target->waveSize.value : lanes)),
            roof,
            roof ? "" : phrase("it was not timed")};
}

std::vector<Machine> measureGpus(const Launcher& launcher, const CompilerSettings& compiler,
                                 const std::vector<Machine>& known, const std::stop_token& stop) {
    // The runner measures the roof whenever it times a kernel.
    const BundledWork least{.experiment = {.source = "spmv.hip",
                                           .buffers = {{"y", "f64[1]"}},
                                           .launches = {{"spmv_clear", "1", "256", "0", {{"", "y"}, {"", "1"}}}}},
                            .output = "y",
                            .timed = true};
    std::vector<Machine> machines;
    for (const GpuListing& listing : askForGpus(launcher, stop)) {
        for (const GpuInfo& gpu : listing.gpus) {
            if (std::ranges::count(known, gpu.name, &Machine::name) +
                    std::ranges::count(machines, gpu.name, &Machine::name) >
                0)
                continue;
            try {
                machines.push_back(machineOf(
                    gpu,
                    runnerOn({{.device = gpu.kind, .deviceIndex = gpu.index}, launcher}, compiler)(least, stop).roof));
            } catch (const Error& error) {
                machines.emplace_back(machineOf(gpu, std::nullopt)).problem = error.message();
            }
        }
    }
    return machines;
}

} // namespace heddle::analysis
