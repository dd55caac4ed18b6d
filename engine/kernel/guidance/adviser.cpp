#include "engine/kernel/guidance/adviser.h"

#include "engine/base/sorting.h"
#include "engine/compile/source/dialect.h"
#include "engine/kernel/guidance/advice_format.h"
#include "engine/kernel/guidance/gains.h"
#include "engine/kernel/guidance/loom_rules.h"
#include "engine/kernel/guidance/rules.h"

namespace heddle {
namespace {

void fillInEvidence(Advice& advice) {
    if (advice.suggestions.empty())
        return;
    const Json document = evidenceDocumentOf(advice);
    for (Suggestion& suggestion : advice.suggestions)
        for (const auto& [pointer, value] : suggestion.evidence.items())
            value = document.at(Json::json_pointer(pointer));
}

void sayWhatIsUnseen(Advice& advice) {
    const RunResult* run = advice.run.get();
    if (run == nullptr)
        advice.withheld.push_back({SuggestionKind::LdsLayout, "",
                                   phrase("Bank conflicts and coalescing are seen only in a run, which needs the "
                                          "kernel's source and a launch.")});
    else if (!run->faults.empty())
        advice.withheld.push_back(
            {SuggestionKind::LdsLayout, "",
             phrase("{} At line {}: {}.",
                    run->completed ? phrase("The run found a fault, which should be fixed before any tuning.")
                                   : phrase("The run stopped early, so the kernel's memory accesses are unknown."),
                    run->faults.back().line, run->faults.back().message)});
    if (!advice.residencyAvailable && !advice.report->entries.empty())
        advice.withheld.push_back(
            {SuggestionKind::Residency, "",
             phrase("Registers and occupancy are unknown, so spills, scratch and residency were not checked.")});
}

void examineKernel(Examination& examination) {
    if (examination.entry.triton) {
        examineTriton(examination);
        return;
    }
    for (const auto examine : {examineResources, examineMemory, examineDivisionOfWork, examineCode, examineTime})
        examine(examination);
}

void applyRules(Advice& advice, const Version& version, const Chain* chain, const std::string& kernel) {
    const CompileReport& report = *advice.report;
    const Target* target = findTarget(report.identity.target);
    const std::map<std::string, KernelFacts> facts =
        version.module ? version.module->lowering->facts(*version.module) : std::map<std::string, KernelFacts>();
    const Entry* only = kernel.empty() ? nullptr : &report.entries[findKernel(report.kernelNames(), kernel)];
    for (const Entry& entry : report.entries) {
        if (only != nullptr && &entry != only)
            continue;
        const KernelSignature* signature = version.module ? version.module->counterpartOf(entry.name) : nullptr;
        Examination examination{.advice = advice,
                                .report = report,
                                .entry = entry,
                                .target = target,
                                .signature = signature,
                                .facts = signature != nullptr ? &facts.at(signature->name.symbol) : nullptr,
                                .experiment = &version.experiment,
                                .chain = chain,
                                .boundsCountBlocks =
                                    (target != nullptr && target->vendor == Vendor::Nvidia) ||
                                    (version.source && guessDialect(*version.source) == Dialect::Cuda)};
        if (advice.run) {
            const std::vector<LaunchResult>& launches = advice.run->launches;
            const auto launch = std::ranges::find(launches, (signature != nullptr ? signature->name : entry.name).name,
                                                  &LaunchResult::kernel);
            examination.launch = launch != launches.end() ? &*launch : nullptr;
        }
        if (const std::string header = examination.sourceFile(); version.source)
            examination.sourceText = header.empty() ? version.source->text : version.source->headerText(header);
        examineKernel(examination);
        advice.residencyAvailable = advice.residencyAvailable || entry.residency;
        advice.bankServiceAvailable = advice.bankServiceAvailable || examination.profile() != nullptr;
    }
    stableSort(advice.suggestions, std::less(), &Suggestion::kind);
    rankByGain(advice);
    sayWhatIsUnseen(advice);
    fillInEvidence(advice);
}

} // namespace

Advice adviseOn(const Version& version, const std::string& kernel, std::uint64_t profiledWorkgroups,
                const std::stop_token& stop) {
    Advice advice{.report = version.report};
    if (const auto& loom = version.report->loom) {
        applyLoomRules(*loom, advice);
        if (!kernel.empty())
            std::erase_if(advice.suggestions,
                          [kept = version.report->entries[findKernel(version.report->kernelNames(), kernel)].name](
                              const Suggestion& each) { return each.function != kept.function; });
        return advice;
    }
    std::optional<Job> job;
    if (version.module && !version.experiment.launches.empty()) {
        advice.report = std::make_shared<const CompileReport>(launchedReport(version));
        Experiment experiment = version.experiment;
        experiment.expectations.clear();
        // In a chain, each launch needs all that the ones before it wrote.
        job = makeJob(
            {version.module, experiment, version.code}, std::nullopt,
            {.profiledWorkgroups = profiledWorkgroups,
             .onlyProfiled = experiment.launches.size() == 1,
             .workBudget = profiledWorkgroups <= workgroupsForAdvice ? std::optional(workOfATrial) : std::nullopt,
             .predicts = true},
            stop);
        if (profiledWorkgroups > 0)
            advice.run = std::make_shared<const RunResult>(dispatchJob(*job, {}, stop));
    }
    applyRules(advice, version, job ? &job->chain : nullptr, kernel);
    return advice;
}

Advice adviseAtAGlance(const Version& version, const std::string& kernel, const Glance& glance) {
    if (version.report->loom)
        return adviseOn(version, kernel);
    Advice advice{.report = version.report};
    if (glance.run) {
        advice.report = std::make_shared<const CompileReport>(launchedReport(version));
        advice.run = withoutBaseline(glance.run);
    }
    applyRules(advice, version, glance.chain.get(), kernel);
    if (!glance.whyNoRun.empty())
        advice.withheld.push_back(
            {SuggestionKind::LdsLayout, "", phrase("The launch cannot run: {}.", glance.whyNoRun)});
    return advice;
}

Advice adviseQuickly(Version version, const std::string& kernel, const std::stop_token& stop) {
    constexpr double longestRunSeconds = 5;
    constexpr std::uint64_t profiledWorkgroups = 16;
    version.experiment.timeLimitSeconds =
        std::min(version.experiment.timeLimitSeconds.value_or(longestRunSeconds), longestRunSeconds);
    try {
        return adviseOn(version, kernel, profiledWorkgroups, stop);
    } catch (const Error& error) {
        if (std::exchange(version.experiment.launches, {}).empty())
            throw;
        Advice advice = adviseOn(version, kernel, 0, stop);
        advice.withheld.push_back(
            {SuggestionKind::LdsLayout, "", phrase("The launch cannot run: {}.", error.message())});
        return advice;
    }
}

Advice withOwnSuggestions(Advice all, const Advice& own, const std::string& function) {
    std::erase_if(all.suggestions, [&](const Suggestion& each) {
        return each.function == function ||
               std::ranges::count(own.suggestions, each.function, &Suggestion::function) > 0;
    });
    all.suggestions.insert(all.suggestions.begin(), own.suggestions.begin(), own.suggestions.end());
    return all;
}

Advice adviseOn(const std::shared_ptr<const RunResult>& run) {
    CompileReport report{
        .identity = {run->origin.compiler, run->origin.compilerName, run->origin.target, ProcessorMode::Default},
        .source = ReportSource{run->origin.source, run->origin.sourceText, {.target = run->origin.target}}};
    for (const LaunchResult& launch : run->launches)
        if (const KernelName name{launch.kernel, launch.kernel, launch.kernel, {}};
            std::ranges::count(report.entries, name, &Entry::name) == 0)
            report.entries.push_back({.name = name});
    Advice advice{.report = std::make_shared<const CompileReport>(std::move(report)), .run = run};
    applyRules(advice, {}, nullptr, "");
    return advice;
}

} // namespace heddle
