#include "engine/kernel/guidance/try_all.h"

#include "engine/kernel/guidance/adviser.h"
#include "engine/kernel/guidance/patch.h"
#include "engine/launch/launch_selection.h"

namespace heddle {
namespace {

constexpr int mostRounds = 8;

/// In percent. Only an edit whose outputs were checked, and which has a time, can gain.
double gainOf(const Trial& trial) {
    if (trial.verdict != TrialOutcome::Better || !trial.outputsChecked)
        return 0;
    if (trial.speed)
        return trial.speed->improvementPercent;
    return trial.predictedNs ? 100 * (1 - (trial.predictedNs->back() / trial.predictedNs->front())) : 0;
}

} // namespace

TriedEdit tryAllEdits(const Version& version, const std::string& kernel, const RunOptions& options,
                      const std::stop_token& stop) {
    Version best = version;
    best.experiment = selectKernel(version.experiment, *version.module, version.module->kernel(kernel));
    Messages kept;
    Messages remarks;
    for (int round = 0; round < mostRounds; ++round) {
        TriedEdit winner;
        Suggestion chosen;
        const Advice advice = adviseOn(best, kernel, workgroupsForAdvice, stop);
        for (const Suggestion& suggestion : advice.suggestions) {
            if (!suggestion.remedy || !suggestion.isShown())
                continue;
            if (TriedEdit tried = tryEdit(best, suggestion, options, stop); gainOf(tried.trial) > gainOf(winner.trial))
                std::tie(winner, chosen) = std::pair(std::move(tried), suggestion);
        }
        if (!winner.edited)
            break;
        kept.push_back(chosen.title);
        remarks.push_back(proposeEdit(best, chosen, stop).remark);
        best = *winner.edited;
    }
    if (kept.empty() || !version.source || !best.source)
        return {{.verdict = TrialOutcome::Same,
                 .reasons = {phrase("No edit both saved time and passed the check of its outputs.")}}};
    std::erase(remarks, Message());
    ProposedEdit all{requestOf(best, version.module->settings), version.experiment,
                     patchOf(version.source->name(), version.source->text, best.source->text)};
    all.experiment.parameters = best.experiment.parameters;
    if (!remarks.empty())
        std::tie(all.experiment.launches, all.remark) = std::pair(best.experiment.launches, join(remarks, " "));
    for (const auto& [header, text] : best.source->editedHeaders)
        all.patch += patchOf(header.filename().native(), version.source->headerText(header), text);
    TriedEdit tried = tryEdit(version, {.kernel = kernel}, options, stop, &all);
    if (!tried.trial.figures.empty())
        tried.trial.figures.erase(tried.trial.figures.begin());
    tried.trial.reasons.insert(tried.trial.reasons.begin(),
                               phrase("These edits were kept, in this order: {}.", join(kept, "; ")));
    return tried;
}

} // namespace heddle
