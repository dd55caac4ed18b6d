#include "engine/program/runtime/launch_times.h"

#include "engine/program/runtime/runtime.h"
#include "engine/run/model/predictor.h"
#include "engine/target/performance.h"

#include <cmath>
#include <cstring>

namespace heddle::device {
namespace {

/// Past so many, a kernel is only predicted for new shapes.
constexpr std::uint32_t mostPredictions = 32;

model::LazyMemory copyOf(const std::vector<executor::Region>& regions) {
    model::LazyMemory memory;
    for (std::size_t i = executor::firstVariableRegion; i < regions.size(); ++i)
        if (const char* data = regions[i].data; data != nullptr && regions[i].size > 0)
            memory.add(i, regions[i], [data](std::uint64_t offset, std::span<char> part) {
                std::memcpy(part.data(), data + offset, part.size());
            });
    return memory;
}

} // namespace

std::optional<Prediction> LaunchTimes::prepare(const executor::PreparedProgram& program, const JobLaunch& launch,
                                               const std::vector<executor::Region>& regions) {
    m_current = &m_known[{launch.block, launch.dynamicSharedBytes,
                          std::lround(std::log(static_cast<double>(volumeOf(launch.grid))) / std::log(1.1))}];
    const bool isNew = ++m_current->launches == 1;
    if (!isNew && (m_current->arguments == launch.arguments || !std::has_single_bit(m_current->launches) ||
                   m_predictions >= mostPredictions || !m_current->nanoseconds))
        return std::nullopt;
    *m_current = {m_current->launches, launch.arguments};
    try {
        const std::string& calibration = runtime().settings().calibration;
        const Performance gpu = calibration.empty() ? performanceOf(runtime().product()) : performanceOf(calibration);
        model::LazyMemory memory = copyOf(regions);
        Prediction prediction = model::predictLaunch(program, launch, memory, gpu);
        m_predictions += isNew ? 0 : 1;
        m_launchNs = gpu.launchNs;
        m_current->nanoseconds = prediction.nanoseconds;
        return prediction;
    } catch (const Error& error) {
        runtime().journal().note(phrase("No time is predicted for {}: {}.", launch.name, error.message()));
        return std::nullopt;
    }
}

std::optional<double> LaunchTimes::nanoseconds(std::uint64_t steps) {
    if (m_current == nullptr || !m_current->nanoseconds)
        return std::nullopt;
    m_current->steps = m_current->steps == 0 ? steps : m_current->steps;
    const double scale = steps == 0 ? 1 : static_cast<double>(steps) / static_cast<double>(m_current->steps);
    return m_launchNs + (scale * (m_current->nanoseconds.value_or(0) - m_launchNs));
}

} // namespace heddle::device
