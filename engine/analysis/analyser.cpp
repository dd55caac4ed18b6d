#include "engine/analysis/analyser.h"

#include "engine/analysis/findings.h"
#include "engine/base/sorting.h"
#include "engine/compile/names/traced_names.h"

namespace heddle::analysis {
namespace {

void addGpusOf(const std::vector<Input>& inputs, std::vector<Machine>& machines) {
    const auto add = [&](const std::optional<GpuInfo>& gpu, const std::optional<Roof>& roof) {
        if (gpu && std::ranges::count(machines, gpu->name, &Machine::name) == 0)
            machines.push_back(machineOf(*gpu, roof));
    };
    for (const Input& input : inputs) {
        if (input.run)
            add(input.run->gpu, input.run->roof);
        if (input.matrix)
            add(input.matrix->gpu, input.matrix->roof);
    }
}

/// The heaviest kernel of each trace, unless something is known of it already.
void askForSources(Analysis& analysis, const std::vector<Input>& inputs) {
    std::vector<bool> asked(inputs.size());
    for (const Operation* each : analysis.bottlenecks()) {
        const Evidence& evidence = each->evidence;
        if (evidence.kind != EvidenceKind::Events || each->bound || each->isCommunication || each->device.empty() ||
            asked[evidence.source])
            continue;
        asked[evidence.source] = true;
        if (std::ranges::none_of(inputs, [&](const Input& input) {
                return input.advice && input.advice->report &&
                       findTracedKernel(input.advice->report->kernelNames(), each->name);
            }))
            analysis.recommendations.push_back(
                {Category::Performance,
                 phrase("Look into ") + readableName(each->name, 60),
                 phrase("This kernel takes {:.0f}% of the trace. Analyse its source or its binary together with the "
                        "trace, to get advice that is weighted by this share.",
                        100 * each->share.value_or(0)),
                 evidence,
                 Effort::High,
                 {},
                 {},
                 {},
                 false,
                 phrase("A trace alone does not show what could be saved.")});
    }
}

} // namespace

void judgeBound(Operation& operation) {
    constexpr double limiting = 0.6;
    if (!operation.bandwidthShare)
        return;
    const double memory = *operation.bandwidthShare;
    const double arithmetic = operation.arithmeticShare.value_or(0);
    operation.bound = memory >= arithmetic ? Bound::Memory : Bound::Arithmetic;
    operation.reason =
        phrase("it reaches {:.0f}% of the bandwidth", 100 * memory) +
        (operation.arithmeticShare ? phrase(" and {:.0f}% of the arithmetic peak", 100 * arithmetic) : "");
    if (std::max(memory, arithmetic) < limiting)
        operation.bound = Bound::Latency;
}

std::vector<Machine> machinesFor(const std::vector<Input>& inputs, const Launcher& launcher,
                                 const CompilerSettings& compiler, const std::stop_token& stop) {
    std::vector<Machine> machines{thisCpu()};
    addGpusOf(inputs, machines);
    std::ranges::move(measureGpus(launcher, compiler, machines, stop), std::back_inserter(machines));
    return machines;
}

Analysis analyse(const std::vector<Input>& inputs, std::vector<Machine> machines, Goal goal,
                 const std::stop_token& stop) {
    Analysis analysis{.machines = std::move(machines)};
    addGpusOf(inputs, analysis.machines);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const Input& input = inputs[i];
        const bool hasCode = input.advice && input.advice->report && !input.advice->report->entries.empty();
        analysis.sources.push_back({input.name, input.path,
                                    hasCode || !input.run ? SourceKind::Kernels : SourceKind::Run,
                                    input.run ? addRun(analysis, i, *input.run) : ""});
    }
    for (std::size_t i = 0; i < inputs.size(); throwIfStopped(stop), ++i) {
        const Input& input = inputs[i];
        if (input.orders)
            analysis.sources[i] = {input.name, input.path, SourceKind::Trace, addTrace(analysis, i, *input.orders)};
        if (input.plan)
            analysis.sources[i] = {input.name, input.path, SourceKind::Plan, addPlan(analysis, i, *input.plan)};
        if (input.matrix)
            analysis.sources[i] = {input.name, input.path, SourceKind::Matrix,
                                   addMatrix(analysis, i, *input.matrix, goal)};
    }
    for (std::size_t i = 0; i < inputs.size(); throwIfStopped(stop), ++i)
        if (Message& summary = analysis.sources[i].summary; inputs[i].advice)
            summary = addAdvice(analysis, i, *inputs[i].advice) + (summary.empty() ? "" : " ") + summary;
    for (Source& source : analysis.sources)
        if (source.summary.empty())
            source.summary =
                phrase("This file has no results: it failed to load or to compile, or is still being processed.");
    askForSources(analysis, inputs);
    for (Operation& each : analysis.operations)
        each.statistics = statisticsOf(each.samples);
    stableSort(analysis.recommendations, std::less(), [](const Recommendation& each) {
        return std::tuple(each.savesMemory(), -each.share.value_or(1e-9), each.effort);
    });
    return analysis;
}

} // namespace heddle::analysis
