#include "engine/dispatch/cpu/executor.h"

#include "engine/dispatch/cpu/device_memory.h"
#include "engine/dispatch/cpu/workgroup.h"
#include "engine/io/error.h"

#include <algorithm>
#include <chrono>
#include <future>
#include <map>
#include <mutex>

namespace heddle::cpu {
namespace {

using Clock = std::chrono::steady_clock;

bool comesFirst(const Fault& a, const Fault& b) {
    return std::tie(a.block[2], a.block[1], a.block[0], a.line) < std::tie(b.block[2], b.block[1], b.block[0], b.line);
}

/// Hands out the workgroups of one launch in order, and gathers what they report.
class GridRun {
public:
    GridRun(const PreparedProgram& program, const JobLaunch& launch, const std::vector<Region>& regions,
            Clock::time_point deadline)
        : m_program(program), m_launch(launch), m_regions(regions), m_deadline(deadline), m_end(volumeOf(launch.grid)) {
    }

    /// Returns whether the launch ran to its end.
    bool run(JobResult& result) {
        const auto kernel = std::ranges::find(m_program.functions, m_launch.symbol,
                                              [](const PreparedFunction& each) { return each.function->symbol; });
        if (kernel == m_program.functions.end())
            fail("the job has no kernel {}", m_launch.name);
        std::vector<std::future<void>> workers;
        for (std::uint64_t i = 1;
             i < std::min<std::uint64_t>(std::thread::hardware_concurrency(), volumeOf(m_launch.grid)); ++i)
            workers.push_back(std::async(std::launch::async, [&] { work(*kernel); }));
        work(*kernel);
        for (auto& worker : workers)
            worker.get();

        for (const auto& [group, text] : m_printed)
            if (group <= m_end)
                result.printed += text;
        for (auto& barrier : m_barrierFaults)
            result.faults.push_back(std::move(barrier.second));
        if (m_fault)
            result.faults.push_back(*m_fault);
        return !m_fault;
    }

private:
    void work(const PreparedFunction& kernel) {
        Workgroup workgroup(m_program, kernel, m_launch, m_regions);
        std::uint64_t group = 0;
        const std::function<Verdict()> supervisor = [&] {
            if (group > m_end.load(std::memory_order_relaxed))
                return Verdict::Abandon;
            return Clock::now() > m_deadline ? Verdict::OutOfTime : Verdict::Continue;
        };
        const Extent& grid = m_launch.grid;
        for (group = m_next++; group < m_end; group = m_next++) {
            try {
                workgroup.run({static_cast<std::uint32_t>(group % grid[0]),
                               static_cast<std::uint32_t>(group / grid[0] % grid[1]),
                               static_cast<std::uint32_t>(group / grid[0] / grid[1])},
                              supervisor);
            } catch (const FaultRaised& raised) {
                const std::scoped_lock lock(m_mutex);
                if (group < m_end) {
                    m_end = group;
                    m_fault = raised.fault;
                }
            }
            keepPrinted(group, workgroup.takePrinted());
        }
        const std::scoped_lock lock(m_mutex);
        for (const Fault& fault : workgroup.barrierFaults())
            if (const auto [kept, added] = m_barrierFaults.try_emplace(fault.line, fault);
                !added && comesFirst(fault, kept->second))
                kept->second = fault;
    }

    void keepPrinted(std::uint64_t group, std::string text) {
        if (text.empty())
            return;
        const std::scoped_lock lock(m_mutex);
        m_printedBytes += text.size();
        m_printed[group] = std::move(text);
        while (m_printedBytes - m_printed.rbegin()->second.size() > maxPrintedBytes) {
            m_printedBytes -= m_printed.rbegin()->second.size();
            m_printed.erase(std::prev(m_printed.end()));
        }
    }

    const PreparedProgram& m_program;
    const JobLaunch& m_launch;
    const std::vector<Region>& m_regions;
    Clock::time_point m_deadline;
    std::atomic<std::uint64_t> m_next = 0;
    std::atomic<std::uint64_t> m_end; ///< Drops to the first workgroup that faults.

    std::mutex m_mutex;
    std::optional<Fault> m_fault;
    std::map<std::uint32_t, Fault> m_barrierFaults;
    std::map<std::uint64_t, std::string> m_printed;
    std::size_t m_printedBytes = 0;
};

} // namespace

JobResult execute(const Job& job) {
    const PreparedProgram program(job.program);
    DeviceMemory memory(job);
    JobResult result{.completed = true};
    const auto deadline =
        Clock::now() + std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(job.timeLimitSeconds));
    for (auto launch = job.launches.begin(); launch != job.launches.end() && result.completed; ++launch) {
        memory.prepareLaunch(*launch);
        const auto start = Clock::now();
        result.completed = GridRun(program, *launch, memory.regions(), deadline).run(result);
        result.cpuSeconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
    }
    for (Fault& fault : result.faults)
        if (fault.kind == fault_kind::timeout)
            fault.message += fmt::format(" of {:g} s", job.timeLimitSeconds);
    if (result.printed.size() > maxPrintedBytes) {
        result.printed.resize(maxPrintedBytes);
        result.printed += "\n[further output was dropped]\n";
    }
    result.buffers = memory.release();
    return result;
}

} // namespace heddle::cpu
