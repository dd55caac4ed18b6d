#pragma once

#include "engine/base/fields.h"
#include "engine/launch/run.h"
#include "engine/session/opened_file.h"
#include "engine/studies/plan/plan.h"

namespace heddle {

/// What a plan is made from.
struct PlanSubject {
    /// An experiment, whose launches are the steps.
    struct Chain {
        CompileRequest request;
        Experiment experiment;
        std::optional<CompiledExperiment> compiled; ///< If it is ready to run already.
    };

    std::shared_ptr<const plan::Graph> graph; ///< Fused.
    plan::PlanOptions options;
    std::shared_ptr<const plan::Plan> saved; ///< The plan that a file held.
    std::shared_ptr<const plan::Plan> baseline;
    std::optional<Chain> chain;
};

/// What the user asks for. What a saved plan has fills in the options that are not given.
struct PlanRequest {
    plan::PlanOptions options;
    bool training = false;
    std::vector<std::string> kept; ///< Tensors that count as outputs.
    plan::Variant variant;
};

/// For a file whose topic is Plan. The second plan of a comparison has the first as its baseline.
PlanSubject planSubjectOf(const OpenedFile& file, const PlanRequest& request = {});
PlanSubject planSubjectOf(PlanSubject::Chain chain, const PlanRequest& request = {}, const std::stop_token& stop = {});

/// Runs the chain from the plan's arena, and beside that with nothing shared.
ReplayRecord replayChain(const plan::Plan& plan, const PlanSubject::Chain& chain, const RunOptions& options,
                         const std::stop_token& stop = {});

/// What a workspace keeps of an open plan.
struct PlanTab {
    std::shared_ptr<const plan::Plan> baseline;
    std::optional<PlanRequest> request;
};

void listFields(Fields& fields, PlanTab& tab);

} // namespace heddle
