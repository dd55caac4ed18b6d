#include "engine/run/job/run_result.h"

#include "engine/base/error.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"

#include <algorithm>

namespace heddle {

const BufferResult* RunResult::findBuffer(std::string_view name) const {
    const auto found = std::ranges::find(buffers, name, &BufferResult::name);
    return found == buffers.end() ? nullptr : &*found;
}

const BufferResult& RunResult::buffer(std::string_view name) const {
    if (const BufferResult* found = findBuffer(name))
        return *found;
    const auto names = mapped<std::string>(buffers, &BufferResult::name);
    fail("there is no buffer '{}'; the buffers are {}", name, join(names, ", "));
}

std::optional<double> RunResult::predictedNanoseconds() const {
    return totalNanoseconds(launches);
}

const Prediction* RunResult::chiefPrediction() const {
    return predictedNanoseconds() ? longestOf(launches) : nullptr;
}

bool RunResult::ranSample() const {
    return !launches.empty() && launches.back().sampledWorkgroups;
}

std::optional<bool> RunResult::agrees() const {
    if (!against || !completed || !against->completed)
        return std::nullopt;
    const bool isAgreed = std::ranges::all_of(againstChecks, &BufferCheck::agrees);
    const auto isTelling = [](const BufferCheck& check) { return check.comparedCount > 0U; };
    return isAgreed && isSample() && std::ranges::none_of(againstChecks, isTelling) ? std::nullopt
                                                                                    : std::optional(isAgreed);
}

bool RunResult::hasFinding() const {
    return !faults.empty() || !std::ranges::all_of(expectations, &BufferCheck::agrees) || !agrees().value_or(true) ||
           (cpuChecks && !std::ranges::all_of(*cpuChecks, &BufferCheck::agrees)) || (against && against->hasFinding());
}

bool RunResult::wasRefused() const {
    return std::ranges::count(faults, fault_kind::unsupported, &Fault::kind) > 0 || (against && against->wasRefused());
}

const LaunchResult* RunResult::counterpartOf(std::size_t launch) const {
    return against && against->launches.size() == launches.size() ? &against->launches.at(launch) : nullptr;
}

std::optional<Throughput> throughputOf(const LaunchResult& launch) {
    if (!launch.time || !launch.memory)
        return std::nullopt;
    const double seconds = launch.time->median() * 1e-9;
    const MemoryProfile& memory = *launch.memory;
    Throughput throughput{static_cast<double>(memory.totals().allGlobal().sectors) * sectorBytes / seconds};
    if (const auto intensity = memory.intensity(); intensity && *intensity > 0) {
        const auto byType = memory.operationsByType();
        const auto chief = std::ranges::max_element(
            byType, {}, [](const auto& row) { return row.first.starts_with('i') ? 0 : row.second; });
        throughput.point = {chief->first, *intensity, static_cast<double>(memory.floatOperations()) / seconds};
    }
    return throughput;
}

std::shared_ptr<const RunResult> withoutBaseline(const std::shared_ptr<const RunResult>& run) {
    if (!run || !run->against)
        return run;
    RunResult alone = *run;
    alone.against.reset();
    alone.againstChecks.clear();
    alone.speed.reset();
    return std::make_shared<const RunResult>(std::move(alone));
}

} // namespace heddle
