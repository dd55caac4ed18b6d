#include "engine/run/executor/executor.h"

#include "engine/base/error.h"
#include "engine/run/executor/cluster.h"
#include "engine/run/executor/device_memory.h"
#include "engine/run/executor/sample.h"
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

Clock::duration durationOf(double seconds) {
    return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

/// When a chain is out of time. Threads may share it.
class Deadline {
public:
    explicit Deadline(const TimeLimit& limit) : m_limit(limit), m_end(Clock::now() + durationOf(limit.seconds)) {}

    bool isPast() const { return Clock::now() > m_end.load(std::memory_order_relaxed); }

    void putOff(Clock::duration time) { m_end = m_end.load() + time; }

    void noteProgress() {
        if (!m_limit.isHard)
            m_end.store(Clock::now() + durationOf(m_limit.seconds), std::memory_order_relaxed);
    }

private:
    TimeLimit m_limit;
    std::atomic<Clock::time_point> m_end;
};

/// Runs the workgroups of one launch on all cores, and gathers what they report.
class GridRun {
public:
    GridRun(const PreparedProgram& program, const JobLaunch& launch, const std::vector<Region>& regions,
            const ExecutorSettings& settings, Deadline& deadline)
        : m_program(program), m_launch(launch), m_regions(regions), m_settings(settings),
          m_sample(volumeOf(launch.grid), program.program.profile ? settings.profiledWorkgroups : 0),
          m_deadline(deadline), m_dispatcher(launch, firstSampler()) {
        if (program.program.profile)
            m_profiler.emplace(*program.program.profile);
    }

    /// Returns the fault that ended the launch, if one did.
    std::optional<Fault> run(ChainOutcome& outcome, Findings& findings) {
        const PreparedFunction* kernel = m_program.find(m_launch.symbol);
        if (kernel == nullptr)
            fail("the job has no kernel {}", m_launch.name);
        if (kernel->function->clusterSize() != 1) {
            if (const Message refusal = Cluster::refusalOf(m_program.program, *kernel->function, m_launch);
                !refusal.empty())
                fail("{}: {}", m_launch.name, refusal);
            outcome.notes.push_back(phrase("{} runs in clusters, so it was not searched for races, and the profile "
                                           "leaves out what its blocks do in each other's LDS.",
                                           m_launch.name));
        }
        const auto start = Clock::now();
        workOnAllCores(*kernel);
        if (m_settings.workBudget && !m_fault && estimatedWork() <= static_cast<double>(*m_settings.workBudget)) {
            m_dispatcher.goOnWith(m_settings.onlyProfiled ? m_sample.sampler() : nullptr);
            workOnAllCores(*kernel);
        }

        for (const auto& [group, text] : m_printed)
            if (group <= m_faultedGroup)
                outcome.printed += text;
        findings.merge(m_findings);
        LaunchOutcome& launch = outcome.launches.emplace_back();
        if (m_profiler && !m_fault)
            launch.memory = m_profiler->finish(m_program.program, m_launch, m_regions);
        launch.steps = m_steps;
        launch.cpuSeconds = std::chrono::duration<double>(Clock::now() - start).count();
        if (m_settings.workBudget && !m_settings.onlyProfiled && !m_fault && m_ended < volumeOf(m_launch.grid))
            launch.sampledWorkgroups = m_ended;
        if (m_fault && m_fault->kind == fault_kind::timeout && m_ranOutOfRoom)
            outcome.notes.push_back(phrase(
                "The GPU holds {} of this launch's {} workgroups at once, and those that it holds are waiting. If they "
                "wait for the others, it hangs there too.",
                m_launch.residentWorkgroups, volumeOf(m_launch.grid)));
        return m_fault;
    }

private:
    Dispatcher::Sampler firstSampler() const {
        if (m_settings.workBudget)
            return m_sample.pilot(m_launch.grid);
        return m_settings.onlyProfiled ? m_sample.sampler() : nullptr;
    }

    /// In steps of a lane, for the whole grid, going by the workgroups that have run.
    double estimatedWork() const {
        return static_cast<double>(m_steps) * m_program.program.waveSize / static_cast<double>(m_ended) *
               static_cast<double>(volumeOf(m_launch.grid));
    }

    void workOnAllCores(const PreparedFunction& kernel) {
        const std::uint64_t threads =
            std::min<std::uint64_t>(std::thread::hardware_concurrency(), volumeOf(m_launch.grid));
        std::vector<std::future<void>> workers;
        for (std::uint64_t i = 1; i < threads; ++i)
            workers.push_back(std::async(std::launch::async, [&] { work(kernel); }));
        work(kernel);
        for (auto& worker : workers)
            worker.get();
    }

    void noteEnd(Workgroup& workgroup) {
        keepPrinted(workgroup.index(), std::exchange(workgroup.state().printed, {}));
        m_steps += std::exchange(workgroup.state().steps, 0);
        const std::uint64_t ended = ++m_ended;
        m_deadline.noteProgress();
        if (m_settings.progress)
            m_settings.progress(static_cast<double>(ended) / static_cast<double>(volumeOf(m_launch.grid)));
    }

    void work(const PreparedFunction& kernel) {
        std::optional<Profiler> profiler;
        if (m_program.program.profile)
            profiler.emplace(*m_program.program.profile);
        Findings findings;
        const std::function<Supervision(Workgroup&)> supervisor = [&](const Workgroup& workgroup) {
            if (workgroup.index() > m_faultedGroup.load(std::memory_order_relaxed))
                return Supervision::Abandon;
            return m_deadline.isPast() ? Supervision::OutOfTime : Supervision::Continue;
        };
        const auto advance = [&](Workgroup& workgroup, bool isNew) {
            const std::uint64_t group = workgroup.index();
            workgroup.state().overruns = m_settings.goesOnPastOverruns ? &findings : nullptr;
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
            noteEnd(workgroup);
            return false;
        };
        if (kernel.function->clusterSize() != 1)
            runClusters(kernel, advance);
        else
            runResidents(
                m_dispatcher,
                [&] { return std::make_unique<Workgroup>(m_program, kernel, m_launch, m_regions, nullptr); }, advance);
        const std::scoped_lock lock(m_mutex);
        m_findings.merge(findings);
        if (m_profiler && profiler)
            m_profiler->merge(*profiler);
    }

    void runClusters(const PreparedFunction& kernel, const std::function<bool(Workgroup&, bool)>& advance) {
        Cluster cluster(m_program, kernel, m_launch, m_regions);
        const std::uint64_t count = volumeOf(m_launch.grid) / kernel.function->clusterSize();
        for (std::uint64_t index = m_nextCluster++; index < count && m_faultedGroup == noGroup; index = m_nextCluster++)
            cluster.run(index, advance);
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
    const ExecutorSettings& m_settings;
    Sample m_sample;
    Deadline& m_deadline;
    Dispatcher m_dispatcher;
    std::atomic<std::uint64_t> m_nextCluster = 0;
    std::atomic<std::uint64_t> m_ended = 0;
    std::atomic<std::uint64_t> m_steps = 0; ///< Of the waves of those workgroups.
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

/// Searches the launch and then runs it. Returns whether it ran to its end. The search's time is added to `deadline`.
bool runLaunch(const PreparedProgram& program, const JobLaunch& launch, const std::vector<Region>& regions,
               const ExecutorSettings& settings, Deadline& deadline, ChainOutcome& outcome) {
    for (const Message& refusal : launch.refusals)
        outcome.faults.push_back({.kind = std::string(fault_kind::invalidLaunch),
                                  .message = refusal,
                                  .kernel = launch.name,
                                  .located = false});
    std::optional<SearchOutcome> searched;
    if (const PreparedFunction* checking = program.find(checkingSymbolOf(launch.symbol));
        checking != nullptr && settings.searchedWorkgroups > 0) {
        const auto start = Clock::now();
        const double seconds = settings.timeLimit.seconds / (settings.searchesWithoutBound ? 1 : 4);
        searched = search(program, *checking, launch, regions,
                          {settings.searchedWorkgroups, !settings.searchesWithoutBound, start + durationOf(seconds)});
        deadline.putOff(Clock::now() - start);
    }
    Findings findings = searched ? searched->findings : Findings();
    const std::optional<Fault> fault = GridRun(program, launch, regions, settings, deadline).run(outcome, findings);
    // The run's own fault is the one to show: it has seen all workgroups.
    if (const std::optional<Fault> hidden = searched && !fault ? searched->stoppedBy : std::nullopt) {
        if (hidden->kind == fault_kind::outOfBounds || hidden->kind == fault_kind::useAfterFree ||
            hidden->kind == fault_kind::misalignedAccess || hidden->kind == fault_kind::readOnly)
            findings.add(*hidden);
        else
            findings.addNote(phrase("The search for races stopped at line {}: {}.", hidden->line, hidden->message));
    }
    findings.appendTo(outcome);
    if (fault)
        outcome.faults.push_back(*fault);
    outcome.launches.back().searchedWorkgroups = searched ? std::optional(searched->workgroups) : std::nullopt;
    outcome.launches.back().searchEffort = searched ? searched->effort : 0;
    outcome.launches.back().faultsSoFar = outcome.faults.size();
    return !fault;
}

void finishOutcome(ChainOutcome& outcome, const ExecutorSettings& settings) {
    const double seconds = settings.timeLimit.seconds;
    for (Fault& fault : outcome.faults)
        if (fault.kind == fault_kind::timeout)
            fault.message +=
                settings.timeLimit.isHard
                    ? phrase(" of {:g} s", seconds)
                    : phrase(": no workgroup has ended for {:g} s; if one needs longer, set a time limit", seconds);
    if (outcome.printed.size() > maxPrintedBytes) {
        outcome.printed.resize(maxPrintedBytes);
        outcome.printed += "\n[further output was dropped]\n";
    }
}

} // namespace

ChainOutcome execute(const Chain& chain, const ExecutorSettings& settings) {
    const PreparedProgram program(chain.program);
    DeviceMemory memory(chain, settings.storage);
    ChainOutcome outcome{.completed = true};
    Deadline deadline(settings.timeLimit);
    const std::size_t count = chain.launches.size();
    for (std::size_t i = 0; i < count && outcome.completed; ++i) {
        ExecutorSettings own = settings;
        own.progress = partOf(settings.progress, i, count);
        // A later launch needs all that this one writes.
        if (i + 1 < count)
            own.workBudget.reset();
        memory.prepareLaunch(chain.launches[i]);
        outcome.completed = runLaunch(program, chain.launches[i], memory.regions(), own, deadline, outcome);
    }
    finishOutcome(outcome, settings);
    outcome.buffers = memory.release();
    return outcome;
}

ChainOutcome executeOn(const PreparedProgram& program, const JobLaunch& launch, std::vector<Region>& regions,
                       const ExecutorSettings& settings) {
    LaunchMemory memory;
    memory.prepare(launch, launch.arguments, regions);
    ChainOutcome outcome;
    Deadline deadline(settings.timeLimit);
    outcome.completed = runLaunch(program, launch, regions, settings, deadline, outcome);
    finishOutcome(outcome, settings);
    return outcome;
}

} // namespace heddle::executor
