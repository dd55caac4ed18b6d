#include "engine/run/executor/executor.h"

#include "engine/run/executor/device_memory.h"
#include "engine/run/executor/grid_run.h"
#include "engine/run/executor/side_search.h"

namespace heddle::executor {
namespace {

/// Searches the launch and runs it. Returns whether it ran to its end. The search's time is added to `deadline`.
bool runLaunch(const PreparedProgram& program, const JobLaunch& launch, const std::vector<Region>& regions,
               const ExecutorSettings& settings, Deadline& deadline, ChainOutcome& outcome) {
    for (const Message& refusal : launch.refusals)
        outcome.faults.push_back({.kind = std::string(fault_kind::invalidLaunch),
                                  .message = refusal,
                                  .kernel = launch.name,
                                  .located = false});
    const PreparedFunction* checking =
        settings.searchedWorkgroups > 0 ? program.find(checkingSymbolOf(launch.symbol)) : nullptr;
    const SideSearch::Work searchIn = [&](const std::vector<Region>& memory) {
        const auto start = Clock::now();
        const double seconds = settings.timeLimit.seconds / (settings.searchesWithoutBound ? 1 : 4);
        SearchOutcome found =
            search(program, *checking, launch, memory,
                   {settings.searchedWorkgroups, !settings.searchesWithoutBound, start + durationOf(seconds)});
        deadline.putOff(Clock::now() - start);
        return found;
    };
    std::optional<SideSearch> beside;
    std::optional<SearchOutcome> searched;
    if (checking != nullptr && !settings.searchesWithoutBound && SideSearch::pays(program.program, launch, regions))
        beside.emplace(program.program, launch, regions, searchIn);
    else if (checking != nullptr)
        searched = searchIn(regions);
    Findings ofRun;
    const std::optional<Fault> fault =
        runGrid(program, launch, beside ? beside->regionsOfRun() : regions, settings, deadline, outcome, ofRun);
    if (beside)
        searched = beside->finish();
    Findings findings = searched ? searched->findings : Findings();
    findings.merge(ofRun);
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
                    : phrase(": no workgroup has ended for {:g} s; if a workgroup needs longer, set a time limit",
                             seconds);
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
