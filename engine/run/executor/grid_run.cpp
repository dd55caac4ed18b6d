#include "engine/run/executor/grid_run.h"

#include "engine/base/error.h"
#include "engine/run/executor/cluster.h"
#include "engine/run/executor/hot_kernels.h"
#include "engine/run/executor/sample.h"

#include <algorithm>
#include <future>
#include <thread>

namespace heddle::executor {
namespace {

class GridRun {
public:
    GridRun(const PreparedProgram& program, const PreparedFunction& kernel, const JobLaunch& launch,
            const std::vector<Region>& regions, const ExecutorSettings& settings, Deadline& deadline)
        : m_program(program), m_kernel(kernel), m_launch(launch), m_regions(regions), m_settings(settings),
          m_count(volumeOf(launch.grid)), m_threads(std::clamp<std::uint64_t>(std::thread::hardware_concurrency(), 1,
                                                                              std::max<std::uint64_t>(m_count, 1))),
          m_sample(m_count, program.program.profile ? settings.profiledWorkgroups : 0), m_deadline(deadline),
          m_dispatcher(launch, firstSampler()) {
        if (program.program.profile)
            m_profiler.emplace(*program.program.profile);
    }

    std::optional<Fault> run(ChainOutcome& outcome, Findings& findings) {
        const auto start = Clock::now();
        findHotKernel();
        if (sizesItsSample())
            sizeSample();
        workOnAllCores();
        if (m_settings.workBudget && !m_fault && estimatedWork() <= static_cast<double>(*m_settings.workBudget)) {
            m_dispatcher.goOnWith(m_settings.onlyProfiled ? m_sample.sampler() : nullptr);
            workOnAllCores();
        }

        for (const auto& [group, text] : m_printed)
            if (group <= m_faultedGroup)
                outcome.printed += text;
        findings.merge(m_findings);
        LaunchOutcome& launch = outcome.launches.emplace_back();
        if (m_profiler && !m_fault)
            launch.memory = m_profiler->finish(m_program.program, m_launch, m_regions);
        launch.steps = m_steps;
        launch.nativeWorkgroups = m_ranNatively;
        launch.cpuSeconds = secondsSince(start);
        if (m_hot != nullptr)
            m_hot->noteInterpreted(*launch.cpuSeconds * unprofiledShare());
        if (m_settings.workBudget && !m_settings.onlyProfiled && !m_fault && m_ended < m_count)
            launch.sampledWorkgroups = m_ended;
        if (m_fault && m_fault->kind == fault_kind::timeout && m_ranOutOfRoom)
            outcome.notes.push_back(
                phrase("The GPU holds {} of this launch's {} workgroups at once, and all of those are waiting. If they "
                       "wait for workgroups that have not started, the kernel hangs on a real GPU too.",
                       m_launch.residentWorkgroups, m_count));
        return m_fault;
    }

private:
    /// One thread's part. It tells the others how far it is only now and then, since a workgroup can take less time
    /// than that does.
    class Worker {
    public:
        explicit Worker(GridRun& run) : m_run(run) {
            if (const std::optional<ProbeTable>& table = run.m_program.program.profile;
                table && run.m_sample.size() > 0)
                m_profiler.emplace(*table);
        }

        Worker(const Worker&) = delete;
        Worker& operator=(const Worker&) = delete;

        void work() {
            GridRun& run = m_run;
            const std::function<bool(Workgroup&, bool)> step = std::bind_front(&Worker::advance, this);
            const auto make = [&] {
                return std::make_unique<Workgroup>(run.m_program, run.m_kernel, run.m_launch, run.m_regions, nullptr);
            };
            if (run.hasClusters())
                runClusters(step);
            else if (run.m_kernel.mayWait || run.m_dispatcher.isSampling())
                runResidents(run.m_dispatcher, make, step);
            else
                runInBatches(run.m_dispatcher, run.m_threads, *make(), step);
            report();
            const std::scoped_lock lock(run.m_mutex);
            run.m_findings.merge(m_findings);
            if (run.m_profiler && m_profiler)
                run.m_profiler->merge(*m_profiler);
        }

    private:
        void runClusters(const std::function<bool(Workgroup&, bool)>& step) {
            Cluster cluster(m_run.m_program, m_run.m_kernel, m_run.m_launch, m_run.m_regions);
            const std::uint64_t count = m_run.m_count / m_run.m_kernel.function->clusterSize();
            for (std::uint64_t index = m_run.m_nextCluster++; index < count && m_run.m_faultedGroup == noGroup;
                 index = m_run.m_nextCluster++)
                cluster.run(index, step);
        }

        /// Returns whether the workgroup waits for another.
        bool advance(Workgroup& workgroup, bool isNew) {
            const std::uint64_t group = workgroup.index();
            const Sample& sample = m_run.m_sample;
            GroupState& state = workgroup.state();
            state.overruns = m_run.m_settings.goesOnPastOverruns ? &m_findings : nullptr;
            state.profiler = m_profiler && sample.contains(group) ? &*m_profiler : nullptr;
            if (state.profiler != nullptr) {
                // The first may lie at an edge, and one in the middle may have nothing to do, so both are recorded.
                state.profiler->enterWorkgroup(group, isNew,
                                               group == sample.at(0) || group == sample.at(sample.size() / 2));
            } else if (const NativeKernel* code = isNew && m_run.m_hot != nullptr ? m_run.m_hot->code() : nullptr) {
                workgroup.runAs(*code);
                ++m_ranNatively;
            }
            try {
                // One that waits after a fault may be waiting for the workgroup that faulted.
                if (workgroup.advance(m_supervisor, m_findings) == Workgroup::Progress::Waiting &&
                    m_run.m_faultedGroup == noGroup)
                    return true;
            } catch (const FaultRaised& raised) {
                m_run.keepFault(group, raised.fault);
            }
            if (!state.printed.empty())
                m_run.keepPrinted(group, std::exchange(state.printed, {}));
            m_steps += std::exchange(state.steps, 0);
            ++m_ended;
            return false;
        }

        Supervision supervise(Workgroup& workgroup) {
            constexpr std::uint64_t stepsBetweenReports = 50'000;
            if (workgroup.index() > m_run.m_faultedGroup.load(std::memory_order_relaxed))
                return Supervision::Abandon;
            m_steps += std::exchange(workgroup.state().steps, 0);
            if (m_steps < stepsBetweenReports)
                return Supervision::Continue;
            report();
            m_run.considerCompiling(secondsSince(m_start), m_endedInAll + 1);
            return m_run.m_deadline.isPast() ? Supervision::OutOfTime : Supervision::Continue;
        }

        void report() {
            m_run.m_steps += std::exchange(m_steps, 0);
            m_run.m_ranNatively += std::exchange(m_ranNatively, 0);
            if (m_ended == 0)
                return;
            m_endedInAll += m_ended;
            const std::uint64_t ended = m_run.m_ended += std::exchange(m_ended, 0);
            m_run.m_deadline.noteProgress();
            if (m_run.m_settings.progress)
                m_run.m_settings.progress(static_cast<double>(ended) / static_cast<double>(m_run.m_count));
        }

        GridRun& m_run;
        std::optional<Profiler> m_profiler;
        Findings m_findings;
        std::function<Supervision(Workgroup&)> m_supervisor = std::bind_front(&Worker::supervise, this);
        Clock::time_point m_start = Clock::now();
        std::uint64_t m_endedInAll = 0;
        // Since the last report:
        std::uint64_t m_steps = 0;
        std::uint64_t m_ended = 0;
        std::uint64_t m_ranNatively = 0;
    };

    bool hasClusters() const { return m_kernel.function->clusterSize() != 1; }

    bool sizesItsSample() const {
        return m_settings.boundsProfile && !m_settings.workBudget && !m_settings.onlyProfiled && !m_kernel.mayWait &&
               !hasClusters() && m_sample.size() > 8 * fewestProfiledWorkgroups;
    }

    Dispatcher::Sampler firstSampler() const {
        if (m_settings.workBudget)
            return m_sample.pilot(m_launch.grid);
        if (sizesItsSample())
            return [first = std::optional<std::uint64_t>(0)]() mutable { return std::exchange(first, std::nullopt); };
        return m_settings.onlyProfiled ? m_sample.sampler() : nullptr;
    }

    /// Runs the first workgroup, and goes by that.
    void sizeSample() {
        const std::uint64_t most = m_sample.size();
        m_sample = Sample(1, 1);
        Worker(*this).work();
        m_sample = Sample(m_count, profiledWorkgroupsFor(m_count, most, m_steps * m_program.program.waveSize));
        if (const std::optional<ProbeTable>& table = m_program.program.profile; table && !m_sample.contains(0))
            m_profiler.emplace(*table);
        m_dispatcher.goOnWith(nullptr);
    }

    /// In steps of a lane, for the whole grid, going by the workgroups that have run.
    double estimatedWork() const {
        return static_cast<double>(m_steps) * m_program.program.waveSize / static_cast<double>(m_ended) *
               static_cast<double>(m_count);
    }

    double unprofiledShare() const { return 1 - (static_cast<double>(m_sample.size()) / static_cast<double>(m_count)); }

    void findHotKernel() {
        const NativeUse use = chosenNativeUse();
        if (use == NativeUse::Never || hasClusters() || m_settings.onlyProfiled)
            return;
        m_hot = &m_program.hotKernels->of(
            m_program.program, *m_kernel.function,
            {m_launch.block, dynamicRegionBytes(*m_kernel.function, m_launch), m_regions[argumentRegion].size});
        compileIfWorthIt(use == NativeUse::Always ? std::numeric_limits<double>::max() : 0);
    }

    /// One thread has taken `seconds` for so many workgroups.
    void considerCompiling(double seconds, std::uint64_t workgroups) {
        // The first workgroups are slow for reasons that pass, such as untouched memory, so they prove only so much.
        constexpr double farthestForecast = 4;
        if (m_hot == nullptr || !m_hot->isUndecided() || m_dispatcher.isSampling())
            return;
        const std::uint64_t left = m_count - std::min(m_count, m_ended + m_threads);
        const double timesAsLong =
            static_cast<double>(left) * unprofiledShare() / static_cast<double>(workgroups * m_threads);
        compileIfWorthIt(seconds * std::min(timesAsLong, farthestForecast));
    }

    void compileIfWorthIt(double secondsLeft) {
        const auto start = Clock::now();
        if (const std::string error = m_hot->consider(secondsLeft); !error.empty()) {
            const std::scoped_lock lock(m_mutex);
            m_findings.addNote(
                phrase("{} could not be compiled for this processor, so it ran more slowly: {}", m_launch.name, error));
        }
        m_deadline.putOff(Clock::now() - start);
    }

    void workOnAllCores() {
        std::vector<std::future<void>> workers;
        for (std::uint64_t i = 1; i < m_threads; ++i)
            workers.push_back(std::async(std::launch::async, [this] { Worker(*this).work(); }));
        Worker(*this).work();
        for (auto& worker : workers)
            worker.get();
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
        const std::scoped_lock lock(m_mutex);
        m_printedBytes += text.size();
        m_printed[turn] = std::move(text);
        while (m_printedBytes - m_printed.rbegin()->second.size() > maxPrintedBytes) {
            m_printedBytes -= m_printed.rbegin()->second.size();
            m_printed.erase(std::prev(m_printed.end()));
        }
    }

    const PreparedProgram& m_program;
    const PreparedFunction& m_kernel;
    const JobLaunch& m_launch;
    const std::vector<Region>& m_regions;
    const ExecutorSettings& m_settings;
    std::uint64_t m_count;
    std::uint64_t m_threads;
    Sample m_sample;
    HotKernel* m_hot = nullptr; ///< Null where native code is not used.
    Deadline& m_deadline;
    static constexpr std::uint64_t noGroup = ~std::uint64_t{0};
    std::atomic<std::uint64_t> m_faultedGroup = noGroup; ///< The lowest so far.
    std::optional<Fault> m_fault;
    bool m_ranOutOfRoom = false;
    Findings m_findings;
    std::optional<Profiler> m_profiler;
    std::map<std::uint64_t, std::string> m_printed;
    std::size_t m_printedBytes = 0;
    std::mutex m_mutex;
    Dispatcher m_dispatcher;
    std::atomic<std::uint64_t> m_nextCluster = 0;
    std::atomic<std::uint64_t> m_ended = 0;
    std::atomic<std::uint64_t> m_ranNatively = 0;
    std::atomic<std::uint64_t> m_steps = 0;
};

} // namespace

std::optional<Fault> runGrid(const PreparedProgram& program, const JobLaunch& launch,
                             const std::vector<Region>& regions, const ExecutorSettings& settings, Deadline& deadline,
                             ChainOutcome& outcome, Findings& findings) {
    const PreparedFunction* kernel = program.find(launch.symbol);
    if (kernel == nullptr)
        fail("the job has no kernel {}", launch.name);
    if (kernel->function->clusterSize() != 1) {
        if (const Message refusal = Cluster::refusalOf(program.program, *kernel->function, launch); !refusal.empty())
            fail("{}: {}", launch.name, refusal);
        outcome.notes.push_back(phrase("{} runs in clusters, so it was not searched for races, and the profile "
                                       "leaves out what its blocks do in each other's LDS.",
                                       launch.name));
    }
    return GridRun(program, *kernel, launch, regions, settings, deadline).run(outcome, findings);
}

} // namespace heddle::executor
