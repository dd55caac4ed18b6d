#include "engine/run/executor/executor.h"

#include "engine/base/error.h"
#include "engine/run/executor/device_memory.h"
#include "engine/run/executor/integer_arithmetic.h"
#include "engine/run/executor/residents.h"
#include "engine/run/executor/search.h"

#include <algorithm>
#include <chrono>
#include <future>
#include <map>
#include <mutex>
#include <thread>

namespace heddle::executor {
namespace {

using Clock = std::chrono::steady_clock;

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

    Dispatcher::Sampler sampler() const {
        return [this, turn = std::uint64_t{0}]() mutable {
            return turn < m_size ? std::optional(at(turn++)) : std::nullopt;
        };
    }

private:
    std::uint64_t start(std::uint64_t index) const {
        return static_cast<std::uint64_t>(((Uint128{index} * m_workgroups) + m_size - 1) / m_size);
    }

    std::uint64_t m_workgroups;
    std::uint64_t m_size;
};

/// Runs the workgroups of one launch on all cores, and gathers what they report.
class GridRun {
public:
    GridRun(const PreparedProgram& program, const JobLaunch& launch, const std::vector<Region>& regions,
            const ExecutorSettings& settings, Clock::time_point deadline)
        : m_program(program), m_launch(launch), m_regions(regions),
          m_sample(volumeOf(launch.grid), program.program.profile ? settings.profiledWorkgroups : 0),
          m_deadline(deadline), m_dispatcher(launch, settings.onlyProfiled ? m_sample.sampler() : nullptr) {
        if (program.program.profile)
            m_profiler.emplace(*program.program.profile);
    }

    /// Returns the fault that ended the launch, if one did.
    std::optional<Fault> run(ChainOutcome& outcome, Findings& findings) {
        const PreparedFunction* kernel = m_program.find(m_launch.symbol);
        if (kernel == nullptr)
            fail("the job has no kernel {}", m_launch.name);
        const auto start = Clock::now();
        const std::uint64_t threads =
            std::min<std::uint64_t>(std::thread::hardware_concurrency(), volumeOf(m_launch.grid));
        std::vector<std::future<void>> workers;
        for (std::uint64_t i = 1; i < threads; ++i)
            workers.push_back(std::async(std::launch::async, [&] { work(*kernel); }));
        work(*kernel);
        for (auto& worker : workers)
            worker.get();

        for (const auto& [group, text] : m_printed)
            if (group <= m_faultedGroup)
                outcome.printed += text;
        findings.merge(m_findings);
        LaunchOutcome& launch = outcome.launches.emplace_back();
        if (m_profiler && !m_fault)
            launch.memory = m_profiler->finish(m_program.program, m_launch, m_regions);
        launch.cpuSeconds = std::chrono::duration<double>(Clock::now() - start).count();
        if (m_fault && m_fault->kind == fault_kind::timeout && m_ranOutOfRoom)
            outcome.notes.push_back(phrase(
                "The GPU holds {} of this launch's {} workgroups at once, and those that it holds are waiting. If they "
                "wait for the others, it hangs there too.",
                m_launch.residentWorkgroups, volumeOf(m_launch.grid)));
        return m_fault;
    }

private:
    void work(const PreparedFunction& kernel) {
        std::optional<Profiler> profiler;
        if (m_program.program.profile)
            profiler.emplace(*m_program.program.profile);
        Findings findings;
        const std::function<Supervision(Workgroup&)> supervisor = [&](const Workgroup& workgroup) {
            if (workgroup.index() > m_faultedGroup.load(std::memory_order_relaxed))
                return Supervision::Abandon;
            return Clock::now() > m_deadline ? Supervision::OutOfTime : Supervision::Continue;
        };
        const auto advance = [&](Workgroup& workgroup, bool isNew) {
            const std::uint64_t group = workgroup.index();
            workgroup.state().profiler = profiler && m_sample.contains(group) ? &*profiler : nullptr;
            // The first may lie at an edge, and one in the middle may have nothing to do, so both are recorded.
            if (workgroup.state().profiler != nullptr)
                profiler->enterWorkgroup(group, isNew,
                                         group == m_sample.at(0) || group == m_sample.at(m_sample.size() / 2));
            try {
                // One that waits after a fault may be waiting for the workgroup that faulted.
                if (workgroup.advance(supervisor, findings) == Workgroup::Progress::Waiting &&
                    m_faultedGroup == noGroup)
                    return true;
            } catch (const FaultRaised& raised) {
                keepFault(group, raised.fault);
            }
            keepPrinted(group, std::exchange(workgroup.state().printed, {}));
            return false;
        };
        runResidents(
            m_dispatcher, [&] { return std::make_unique<Workgroup>(m_program, kernel, m_launch, m_regions, nullptr); },
            advance);
        const std::scoped_lock lock(m_mutex);
        m_findings.merge(findings);
        if (m_profiler && profiler)
            m_profiler->merge(*profiler);
    }

    void keepFault(std::uint64_t group, const Fault& fault) {
        const std::scoped_lock lock(m_mutex);
        m_ranOutOfRoom = m_ranOutOfRoom || m_dispatcher.isFull();
        if (group < m_faultedGroup) {
            m_faultedGroup = group;
            m_fault = fault;
            m_dispatcher.endAt(group);
        }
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
    Clock::time_point m_deadline;
    Dispatcher m_dispatcher;
    static constexpr std::uint64_t noGroup = ~std::uint64_t{0};
    std::atomic<std::uint64_t> m_faultedGroup = noGroup; ///< The lowest so far.
    std::mutex m_mutex;
    std::optional<Fault> m_fault;
    bool m_ranOutOfRoom = false;
    Findings m_findings;
    std::optional<Profiler> m_profiler;
    std::map<std::uint64_t, std::string> m_printed;
    std::size_t m_printedBytes = 0;
};

Clock::duration durationOf(double seconds) {
    return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

/// Searches the launch and then runs it. Returns whether it ran to its end. The search's time is added to `deadline`.
bool runLaunch(const PreparedProgram& program, const JobLaunch& launch, const std::vector<Region>& regions,
               const ExecutorSettings& settings, Clock::time_point& deadline, ChainOutcome& outcome) {
    for (const Message& refusal : launch.refusals)
        outcome.faults.push_back({.kind = std::string(fault_kind::invalidLaunch),
                                  .message = refusal,
                                  .kernel = launch.name,
                                  .located = false});
    std::optional<SearchOutcome> searched;
    if (const PreparedFunction* checking = program.find(checkingSymbolOf(launch.symbol));
        checking != nullptr && settings.profiledWorkgroups > 0) {
        const auto start = Clock::now();
        const double seconds = settings.timeLimitSeconds / (settings.searchesWithoutBound ? 1 : 4);
        searched = search(program, *checking, launch, regions,
                          {settings.profiledWorkgroups, !settings.searchesWithoutBound, start + durationOf(seconds)});
        deadline += Clock::now() - start;
    }
    Findings findings = searched ? searched->findings : Findings();
    const std::optional<Fault> fault = GridRun(program, launch, regions, settings, deadline).run(outcome, findings);
    // The run's own fault is the one to show: it has seen all workgroups.
    if (const std::optional<Fault> hidden = searched && !fault ? searched->stoppedBy : std::nullopt) {
        if (hidden->kind == fault_kind::outOfBounds || hidden->kind == fault_kind::misalignedAccess ||
            hidden->kind == fault_kind::readOnly)
            findings.add(*hidden);
        else
            findings.addNote(phrase("The search for races stopped at line {}: {}.", hidden->line, hidden->message));
    }
    findings.appendTo(outcome);
    if (fault)
        outcome.faults.push_back(*fault);
    outcome.launches.back().searchedWorkgroups = searched ? std::optional(searched->workgroups) : std::nullopt;
    outcome.launches.back().faultsSoFar = outcome.faults.size();
    return !fault;
}

} // namespace

ChainOutcome execute(const Chain& chain, const ExecutorSettings& settings) {
    const PreparedProgram program(chain.program);
    DeviceMemory memory(chain, settings.storage);
    ChainOutcome outcome{.completed = true};
    auto deadline = Clock::now() + durationOf(settings.timeLimitSeconds);
    for (auto launch = chain.launches.begin(); launch != chain.launches.end() && outcome.completed; ++launch) {
        memory.prepareLaunch(*launch);
        outcome.completed = runLaunch(program, *launch, memory.regions(), settings, deadline, outcome);
    }
    for (Fault& fault : outcome.faults)
        if (fault.kind == fault_kind::timeout)
            fault.message += phrase(" of {:g} s", settings.timeLimitSeconds);
    if (outcome.printed.size() > maxPrintedBytes) {
        outcome.printed.resize(maxPrintedBytes);
        outcome.printed += "\n[further output was dropped]\n";
    }
    outcome.buffers = memory.release();
    return outcome;
}

} // namespace heddle::executor
