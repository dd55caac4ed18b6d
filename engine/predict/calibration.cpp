#include "engine/predict/calibration.h"

#include "engine/compile/toolchain/support_files.h"
#include "engine/launch/bundled_kernels.h"
#include "engine/launch/experiment/experiment_file.h"

#include <cmath>

namespace heddle {
namespace {

constexpr double bytesOfPieces = 16384;
constexpr double chasedLines = 1 << 22;

/// Turns the times of resources/kernels/calibration.toml into parameters. Its sizes are repeated here.
class Calibrator {
public:
    explicit Calibrator(const RunResult& result)
        : m_result(result), m_target(requireTarget(result.origin.target)),
          m_gpu(performanceOf(productOf(m_target, ""))) {}

    Performance run(const GpuInfo& device) {
        m_gpu.title = device.name;
        m_gpu.medianError.reset();
        m_gpu.errorFactor = Performance().errorFactor;
        m_gpu.units = static_cast<std::uint32_t>(blocksOf("chase"));
        m_gpu.launchNs = launchOf("nothing").time.value_or(Timing{{1}}).median();
        // RDNA's counter is too short to time this by.
        if (const double measured = 200'000 / timeOf("spin") * 1000; !m_target.hasWorkgroupProcessors)
            m_gpu.megahertz = measured;
        measureLaunches();
        measurePipes();
        measureLatencies();
        measureBandwidths();
        measureCapacity();
        measureAtomics();
        return m_gpu;
    }

private:
    const LaunchResult& launchOf(std::string_view kernel, std::size_t earlier = 0) const {
        for (const LaunchResult& launch : m_result.launches)
            if (launch.kernel == kernel && launch.time && earlier-- == 0)
                return launch;
        fail("it is not a timed result of the job that heddle calibrate makes: {} is missing", kernel);
    }

    double blocksOf(std::string_view kernel, std::size_t earlier = 0) const {
        return launchOf(kernel, earlier).grid[0];
    }

    /// Without the cost of the launch.
    double timeOf(std::string_view kernel, std::size_t earlier = 0) const {
        const double whole = launchOf(kernel, earlier).time.value_or(Timing{{1}}).median();
        return std::max(whole - m_gpu.launchNs, whole / 100);
    }

    double cyclesOf(std::string_view kernel, std::size_t earlier = 0) const {
        return m_gpu.cyclesOf(timeOf(kernel, earlier));
    }

    void measureLaunches() {
        m_gpu.timerNs = timeOf("bump");
        m_gpu.workgroupNs = timeOf("nothing", 1) / blocksOf("nothing", 1);
        m_gpu.waveNs = timeOf("nothing", 2) / blocksOf("nothing", 2) / (1024.0 / m_target.waveSize.value);
        const OccupancyInputs crowded{.waveSize = m_target.waveSize.value,
                                      .workgroupProcessorMode = m_target.hasWorkgroupProcessors,
                                      .ldsBytes = launchOf("nothing", 3).dynamicSharedBytes,
                                      .blockSize = 32};
        m_gpu.turnaroundCycles =
            cyclesOf("nothing", 3) / 256 *
            static_cast<double>(residentWorkgroups(m_target, crowded, m_target.hasWorkgroupProcessors ? 2 : 1));
    }

    void measurePipes() {
        const double wavesOfSimd = 16.0 * 256 / m_target.waveSize.value / 4;
        m_gpu.doubleCycles = cyclesOf("doubles") / (wavesOfSimd * 32 * 64);
        m_gpu.transcendentalCycles = cyclesOf("powers") / (wavesOfSimd * 16 * 64);
        if (m_target.vendor != Vendor::Nvidia)
            return;
        m_gpu.constantsPerCycle = 8.0 * 8 * 128 * 16 / cyclesOf("constants");
        if (m_target.isaVersion >= 800)
            m_gpu.matrixRate = wavesOfSimd * 256 * 8 * (2.0 * 16 * 8 * 16) / cyclesOf("products");
    }

    /// Each load of a chase is followed by the arithmetic for the next address, which the model counts by itself.
    void measureLatencies() {
        const double arithmetic = m_target.vendor == Vendor::Nvidia ? 5 : 6;
        const auto latency = [&](double cycles, double instructions) {
            return std::max(cycles - (instructions * arithmetic), cycles / 2);
        };
        m_gpu.barrierCycles = cyclesOf("barriers") / 4096;
        m_gpu.ldsCycles = latency(cyclesOf("chaseLds") / 4096, 1);
        m_gpu.l1Cycles = latency(cyclesOf("chase") / 4096, 2);
        m_gpu.l2Cycles = latency(cyclesOf("chase", 1) / 2048, 2);
        m_gpu.lastLevelCycles = m_gpu.lastLevelBytes > 0 ? latency(cyclesOf("chase", 2) / 2048, 2) : m_gpu.l2Cycles;
        m_gpu.dramCycles = latency(cyclesOf("chase", 4) / turnsOfChase(4), 2);
    }

    double turnsOfChase(std::size_t earlier) const {
        return std::floor(chasedLines / blocksOf("chase", earlier) / 32) * 32;
    }

    void measureBandwidths() {
        m_gpu.linkBytesPerCycle = 128.0 * 65536 / cyclesOf("readsAlone");
        m_gpu.l2ReadRate = blocksOf("reads") * 32 * bytesOfPieces / timeOf("reads");
        // The results of earlier releases lack these launches.
        if (std::ranges::count(m_result.launches, "readsTogether", &LaunchResult::kernel) > 0)
            m_gpu.l2CommonGain = std::max(timeOf("readsTogether") / timeOf("readsTogether", 1), 1.0);
        m_gpu.l2WriteRate = blocksOf("writes") * bytesOfPieces / timeOf("writes");
        m_gpu.lastLevelRate = m_gpu.lastLevelBytes > 0 ? blocksOf("reads", 7) * 32 * bytesOfPieces / timeOf("reads", 7)
                                                       : m_gpu.l2ReadRate;
        const double reading = blocksOf("reads", 8) * bytesOfPieces / timeOf("reads", 8);
        const double copying = blocksOf("copies") * 2 * 4096 / timeOf("copies");
        m_gpu.dramRate = (reading + copying) / 2;
        m_gpu.dramScatterBytes = timeOf("gathers", 1) * m_gpu.dramRate / (blocksOf("gathers", 1) * 256 * 8);
        // The model makes the wait in the queues grow with the square of the load.
        const double turns = turnsOfChase(3);
        const double load = blocksOf("chase", 3) * turns * 128 / timeOf("chase", 3) / m_gpu.dramRate;
        m_gpu.dramQueueCycles =
            std::max((cyclesOf("chase", 3) / turns) - (cyclesOf("chase", 4) / turnsOfChase(4)), 0.0) /
            std::pow(std::max(load, 0.3), 2);
    }

    /// The size of a stream of which half comes from the cache. A GPU with a further level keeps its nominal size.
    void measureCapacity() {
        if (m_gpu.lastLevelBytes > 0)
            return;
        double lastBytes = 0;
        double lastMisses = 0;
        for (std::size_t step = 1; step <= 6; ++step) {
            const double bytes = blocksOf("reads", step) * bytesOfPieces;
            const double misses = timeOf("reads", step) * m_gpu.dramRate / bytes;
            // Hits take their time too, so it is only above this that misses decide.
            if (const double half = (1 + (m_gpu.dramRate / m_gpu.l2ReadRate)) / 2; misses >= half) {
                m_gpu.l2Bytes = lastBytes + ((bytes - lastBytes) * (half - lastMisses) / (misses - lastMisses));
                return;
            }
            std::tie(lastBytes, lastMisses) = std::pair(bytes, misses);
        }
        m_gpu.l2Bytes = lastBytes;
    }

    /// Adding zero changes no buffer, so these are timed in batches like the others.
    void measureAtomics() {
        m_gpu.atomicNs = timeOf("adds") / (blocksOf("adds") * 256 * 8);
        const double turns = blocksOf("addsToOneLine<float>") * 256 * 8 / 4;
        m_gpu.serialAtomicNs = timeOf("addsToOneLine<unsigned int>") / turns;
        m_gpu.serialFloatAtomicNs = timeOf("addsToOneLine<float>") / turns;
    }

    const RunResult& m_result;
    const Target& m_target;
    Performance m_gpu;
};

} // namespace

Job calibrationJob(const Product& product, const std::optional<GpuInfo>& gpu, RunSettings settings,
                   const CompilerSettings& compiler, const std::stop_token& stop) {
    const Target& target = requireTarget(product.target);
    const Performance nominal = performanceOf(product);
    Experiment experiment = parseExperiment(bundledSource("calibration.toml"), supportFolder() / "calibration.toml");
    experiment.options.target = target.name;
    for (const auto& [name, value] : std::initializer_list<std::pair<const char*, std::uint64_t>>{
             {"UNITS", gpu && gpu->multiprocessors > 0 ? gpu->multiprocessors : nominal.units},
             {"L2", gpu && gpu->cacheBytes > 0 ? gpu->cacheBytes : std::uint64_t{product.cacheKib} * 1024},
             {"LAST_LEVEL", static_cast<std::uint64_t>(nominal.lastLevelBytes)},
             {"MOST_LDS", target.ldsPerWorkgroup.value},
             {"HAS_MMA", target.vendor == Vendor::Nvidia && target.isaVersion >= 800 ? 1 : 0}})
        setNamed(experiment.parameters, {name, std::to_string(value)});
    CompileRequest request{{supportFolder() / "calibration.hip", bundledSource("calibration.hip")},
                           experiment.resolvedOptions(),
                           compiler};
    request.settings.usesProject = false;
    settings = {.device = settings.device, .deviceIndex = settings.deviceIndex, .profiledWorkgroups = 0};
    return makeJob(compileExperiment(request, experiment, settings, stop), std::nullopt, settings, stop);
}

Performance calibrated(const RunResult& result) {
    if (!result.faults.empty())
        fail("{} faulted: {}", result.faults.front().kernel, result.faults.front().message);
    if (!result.gpu)
        fail("it is not a timed result of the job that heddle calibrate makes: {} is missing", "gpu");
    return Calibrator(result).run(*result.gpu);
}

} // namespace heddle
