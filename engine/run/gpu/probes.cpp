#include "engine/run/gpu/probes.h"

#include "engine/base/files.h"

#include <algorithm>

namespace heddle::gpu {
namespace {

// These describe resources/compat/device_probes.hip.
constexpr std::uint32_t probeThreads = 256;
constexpr std::uint32_t vectorBytes = 16;
constexpr double operationsPerTurn = 16 * 2 * 2;

} // namespace

Probes::Probes(Device& device, const DeviceCode& code, const std::string& target)
    : m_device(device), m_module(device.load(code, target)),
      m_sink(device.allocate(vectorBytes, phrase("a measurement of the GPU"))) {}

template <typename... Arguments>
void Probes::launch(const std::string& kernel, std::uint32_t blocks, std::uint32_t threads, Arguments... arguments) {
    JobLaunch launch{.name = kernel, .grid = {blocks, 1, 1}, .block = {threads, 1, 1}};
    (launch.arguments.append(reinterpret_cast<const char*>(&arguments), sizeof arguments), ...);
    m_device.launch(m_device.bind(m_module, kernel, std::move(launch)));
}

void Probes::leadIn() {
    launch("heddle_arithmetic_f32", 1, 32, m_sink, std::uint32_t{4096}, 0.5F);
}

std::pair<DeviceAddress, std::uint64_t> Probes::scratch() {
    if (m_scratch.second == 0) {
        // AMD's last-level cache, which no attribute reports, has up to 256 MiB.
        const std::uint64_t wanted = std::max(2048 * MiB, 16 * m_device.info().cacheBytes);
        const std::uint64_t bytes =
            std::max(std::min(wanted, m_device.freeBytes() / 2) / (2 * MiB) * (2 * MiB), 64 * MiB);
        m_scratch = {m_device.allocate(bytes, phrase("measuring the device")), bytes};
    }
    return m_scratch;
}

void Probes::flushCache() {
    const auto [address, bytes] = scratch();
    launch("heddle_read", static_cast<std::uint32_t>(bytes / 2 / vectorBytes / probeThreads), probeThreads, address,
           m_sink);
}

double Probes::bestSeconds(const Work& work) {
    constexpr int tries = 8;
    double best = m_device.time(work);
    for (int i = 1; i < tries; ++i) {
        leadIn();
        best = std::min(best, m_device.time(work));
    }
    return best * 1e-9;
}

Roof Probes::measureRoof() {
    const DeviceAddress from = scratch().first;
    const std::uint64_t half = scratch().second / 2;
    const double byKernel = bestSeconds([&] {
        launch("heddle_copy", static_cast<std::uint32_t>(half / vectorBytes / probeThreads), probeThreads, from,
               from + half);
    });
    const double byDriver = bestSeconds([&] { m_device.copy(from + half, from, half); });
    Roof roof{2 * static_cast<double>(half) / std::min(byKernel, byDriver)};

    const std::uint32_t blocks = 32 * std::max(m_device.info().multiprocessors, 16U);
    constexpr std::uint32_t turns = 2048;
    for (const std::string type : {"f16", "f32", "f64"})
        roof.operationsPerSecond[type] =
            operationsPerTurn * turns * blocks * probeThreads /
            bestSeconds([&] { launch("heddle_arithmetic_" + type, blocks, probeThreads, m_sink, turns, 0.5F); });
    return roof;
}

} // namespace heddle::gpu
