#include "engine/dispatch/cpu/executor.h"

#include "engine/dispatch/cpu/device_memory.h"
#include "engine/dispatch/cpu/integer_arithmetic.h"
#include "engine/dispatch/cpu/workgroup.h"
#include "engine/io/error.h"

#include <algorithm>
#include <chrono>
#include <future>
#include <map>
#include <mutex>
#include <thread>

namespace heddle::cpu {
namespace {

using Clock = std::chrono::steady_clock;

bool comesFirst(const Fault& a, const Fault& b) {
    return std::tie(a.block[2], a.block[1], a.block[0]) < std::tie(b.block[2], b.block[1], b.block[0]);
}

/// Divides a grid into equal stretches and takes one workgroup from each. Its place in the stretch varies, because a
/// fixed stride could fall in step with the grid's rows and see only an edge.
class Sample {
public:
    Sample(std::uint64_t workgroups, std::uint64_t wanted)
        : m_workgroups(workgroups), m_size(std::min(wanted, workgroups)) {}

    std::uint64_t size() const { return m_size; }

    std::uint64_t at(std::uint64_t index) const {
        return start(index) + (scramble(index + 1) % (start(index + 1) - start(index)));
    }

    bool contains(std::uint64_t group) const {
        return m_size > 0 && at(static_cast<std::uint64_t>(Uint128{group} * m_size / m_workgroups)) == group;
    }

private:
    std::uint64_t start(std::uint64_t index) const {
        return static_cast<std::uint64_t>(((Uint128{index} * m_workgroups) + m_size - 1) / m_size);
    }

    std::uint64_t m_workgroups;
    std::uint64_t m_size;
};

/// Hands out the workgroups of one launch in order, and gathers what they report.
class GridRun {
public:
    GridRun(const PreparedProgram& program, const JobLaunch& launch, const std::vector<Region>& regions,
            const ExecutorSettings& settings, Clock::time_point deadline)
        : m_program(program), m_launch(launch), m_regions(regions),
          m_sample(volumeOf(launch.grid), program.program.profile ? settings.profiledWorkgroups : 0),
          m_onlySample(settings.onlyProfiled), m_deadline(deadline),
          m_end(m_onlySample ? m_sample.size() : volumeOf(launch.grid)) {
        if (program.program.profile)
            m_profiler.emplace(*program.program.profile);
    }

    /// Returns whether the launch ran to its end.
    bool run(ChainOutcome& outcome) {
        const auto kernel = std::ranges::find(m_program.functions, m_launch.symbol,
                                              [](const PreparedFunction& each) { return each.function->symbol; });
        if (kernel == m_program.functions.end())
            fail("the job has no kernel {}", m_launch.name);
        const auto start = Clock::now();
        const std::uint64_t threads = std::min<std::uint64_t>(std::thread::hardware_concurrency(), m_end);
        std::vector<std::future<void>> workers;
        for (std::uint64_t i = 1; i < threads; ++i)
            workers.push_back(std::async(std::launch::async, [&] { work(*kernel); }));
        work(*kernel);
        for (auto& worker : workers)
            worker.get();

        for (const auto& [turn, text] : m_printed)
            if (turn <= m_end)
                outcome.printed += text;
        for (const UnwrittenArray& array : m_launch.unwrittenArrays)
            if (m_sample.size() > 0)
                outcome.faults.push_back(
                    {.kind = std::string(fault_kind::uninitialisedLds),
                     .message =
                         fmt::format("reads the LDS array '{}' of line {}, which nothing writes, so the compiler "
                                     "dropped what depends on it",
                                     array.name, array.declaredOn),
                     .kernel = m_launch.name,
                     .line = array.readOn,
                     .located = false,
                     .otherLine = array.declaredOn});
        for (auto& survived : m_survivedFaults)
            outcome.faults.push_back(std::move(survived.second));
        if (m_fault)
            outcome.faults.push_back(*m_fault);
        LaunchOutcome& launch = outcome.launches.emplace_back();
        launch.faultsSoFar = outcome.faults.size();
        if (m_profiler && !m_fault)
            launch.memory = m_profiler->finish(m_program.program, m_launch, m_regions);
        launch.cpuSeconds = std::chrono::duration<double>(Clock::now() - start).count();
        return !m_fault;
    }

private:
    /// The first may lie at an edge, and one in the middle may have nothing to do, so both are recorded.
    Scrutiny scrutinyOf(std::uint64_t group) const {
        if (!m_sample.contains(group))
            return Scrutiny::None;
        return group == m_sample.at(0) || group == m_sample.at(m_sample.size() / 2) ? Scrutiny::Recorded
                                                                                    : Scrutiny::Profiled;
    }

    void work(const PreparedFunction& kernel) {
        Workgroup workgroup(m_program, kernel, m_launch, m_regions);
        std::uint64_t turn = 0;
        const std::function<Verdict()> supervisor = [&] {
            if (turn > m_end.load(std::memory_order_relaxed))
                return Verdict::Abandon;
            return Clock::now() > m_deadline ? Verdict::OutOfTime : Verdict::Continue;
        };
        for (turn = m_next++; turn < m_end; turn = m_next++) {
            const std::uint64_t group = m_onlySample ? m_sample.at(turn) : turn;
            try {
                workgroup.run(group, scrutinyOf(group), supervisor);
            } catch (const FaultRaised& raised) {
                const std::scoped_lock lock(m_mutex);
                if (turn < m_end) {
                    m_end = turn;
                    m_fault = raised.fault;
                }
            }
            keepPrinted(turn, workgroup.takePrinted());
        }
        const std::scoped_lock lock(m_mutex);
        for (const Fault& fault : workgroup.survivedFaults())
            if (const auto [kept, added] =
                    m_survivedFaults.try_emplace({fault.line, fault.kind, fault.otherLine}, fault);
                !added && comesFirst(fault, kept->second))
                kept->second = fault;
        if (const Profiler* counted = workgroup.profiler(); m_profiler && counted != nullptr)
            m_profiler->merge(*counted);
    }

    void keepPrinted(std::uint64_t turn, std::string text) {
        if (text.empty())
            return;
        const std::scoped_lock lock(m_mutex);
        m_printedBytes += text.size();
        m_printed[turn] = std::move(text);
        while (m_printedBytes - m_printed.rbegin()->second.size() > maxPrintedBytes) {
            m_printedBytes -= m_printed.rbegin()->second.size();
            m_printed.erase(std::prev(m_printed.end()));
        }
    }

    const PreparedProgram& m_program;
    const JobLaunch& m_launch;
    const std::vector<Region>& m_regions;
    Sample m_sample;
    bool m_onlySample;
    Clock::time_point m_deadline;
    std::atomic<std::uint64_t> m_next = 0;
    std::atomic<std::uint64_t> m_end; ///< Drops to the first turn that faults.

    std::mutex m_mutex;
    std::optional<Fault> m_fault;
    std::map<std::tuple<std::uint32_t, std::string, std::uint32_t>, Fault> m_survivedFaults;
    std::optional<Profiler> m_profiler;
    std::map<std::uint64_t, std::string> m_printed;
    std::size_t m_printedBytes = 0;
};

} // namespace

ChainOutcome execute(const Chain& chain, const ExecutorSettings& settings) {
    const PreparedProgram program(chain.program);
    DeviceMemory memory(chain, settings.storage);
    ChainOutcome outcome{.completed = true};
    const auto deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(
                                             std::chrono::duration<double>(settings.timeLimitSeconds));
    for (auto launch = chain.launches.begin(); launch != chain.launches.end() && outcome.completed; ++launch) {
        memory.prepareLaunch(*launch);
        outcome.completed = GridRun(program, *launch, memory.regions(), settings, deadline).run(outcome);
    }
    for (Fault& fault : outcome.faults)
        if (fault.kind == fault_kind::timeout)
            fault.message += fmt::format(" of {:g} s", settings.timeLimitSeconds);
    if (outcome.printed.size() > maxPrintedBytes) {
        outcome.printed.resize(maxPrintedBytes);
        outcome.printed += "\n[further output was dropped]\n";
    }
    outcome.buffers = memory.release();
    return outcome;
}

} // namespace heddle::cpu
