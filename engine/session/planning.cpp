#include "engine/session/planning.h"

#include "engine/session/graph_file.h"
#include "engine/studies/plan/graph/graph_format.h"
#include "engine/studies/plan/kernel_chain.h"
#include "engine/studies/plan/plan_format.h"

namespace heddle {
PlanSubject planSubjectOf(const OpenedFile& file, const PlanRequest& request) {
    PlanSubject subject{file.graph, request.options, file.plan};
    if (const auto& both = file.planComparison) {
        subject.saved = {both, &both->after};
        subject.baseline = {both, &both->before};
    }
    if (const auto& saved = subject.saved) {
        plan::PlanOptions& options = subject.options;
        subject.graph = saved->graph;
        options.bindings.insert(saved->bindings.begin(), saved->bindings.end());
        options.alignment = options.alignment.value_or(saved->alignment);
        options.capacity = options.capacity ? options.capacity : saved->capacity;
        options.memory = options.memory ? options.memory : saved->memory;
    }
    subject.graph = withPlace(file.path.native(), [&] {
        return readyToPlan(subject.graph, request.training, request.kept, request.variant);
    });
    return subject;
}

PlanSubject planSubjectOf(PlanSubject::Chain chain, const PlanRequest& request, const std::stop_token& stop) {
    const auto graph = std::make_shared<const plan::Graph>(plan::graphOfChain(
        chain.experiment, chain.compiled ? *chain.compiled->module : compileModuleToRead(chain.request, stop),
        request.kept));
    return {.graph = readyToPlan(graph, request.training, {}, request.variant),
            .options = request.options,
            .chain = std::move(chain)};
}

ReplayRecord replayChain(const plan::Plan& plan, const PlanSubject::Chain& chain, const RunOptions& options,
                         const std::stop_token& stop) {
    const CompiledExperiment compiled =
        chain.compiled ? *chain.compiled
                       : compileExperiment(chain.request, chain.experiment, options.settings.device, stop);
    return plan::replayOf(
        dispatchJob(plan::replayJobOf(plan, compiled, options.settings, stop), options.launcher, stop));
}

void listFields(Fields& fields, PlanTab& tab) {
    fields.add("baseline", tab.baseline);
    if (!fields.hasOptional("alignment", tab.request.has_value()))
        return;
    PlanRequest& request = tab.request ? *tab.request : tab.request.emplace();
    fields.add("bindings", request.options.bindings);
    fields.add("alignment", request.options.alignment);
    fields.add("capacity", request.options.capacity);
    fields.add("training", request.training);
    fields.addNew("memory", request.options.memory);
    fields.addNew("variant", request.variant);
}

} // namespace heddle
