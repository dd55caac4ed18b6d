#include "engine/kernel/guidance/advice_format.h"

#include "engine/code/report_format.h"
#include "engine/run/job/result_format.h"

namespace heddle {
namespace {

void figureFields(Fields& fields, FigureChange& figure) {
    fields.add("figure", figure.name);
    fields.add("before", figure.before);
    fields.add("after", figure.after);
    fields.add("higher_is_better", figure.higherIsBetter);
    fields.add("estimated", figure.estimated);
}

void trialFields(Fields& fields, Trial& trial) {
    fields.add("verdict", trial.verdict);
    fields.add("basis", trial.basis);
    fields.add("outputs_checked", trial.outputsChecked);
    fields.add("reasons", trial.reasons);
    fields.add("figures", trial.figures, figureFields);
    fields.add("speed", trial.speed);
    fields.add("predicted_ns", trial.predictedNs);
    fields.addOrNull("patch", trial.patch);
}

void suggestionFields(Fields& fields, Suggestion& suggestion) {
    fields.add("kind", suggestion.kind);
    fields.add("function", suggestion.function);
    fields.add("name", suggestion.kernel);
    fields.add("title", suggestion.title);
    fields.add("action", suggestion.action);
    fields.addOrNull("file", suggestion.file);
    fields.add("lines", suggestion.lines);
    fields.add("expected_gain", suggestion.gain, figureFields);
    fields.add("predicted_gain", suggestion.predictedGain);
    fields.addNew("gain_of_compiled_edit", suggestion.isGainOfEdit);
    fields.addOrNull("dropped", suggestion.whyDropped);
    fields.add("effort", suggestion.effort);
    fields.add("trial", suggestion.trial, trialFields);
    fields.add("evidence", suggestion.evidence);
    if (fields.isReading())
        fields.source()["evidence"].requireObject();
}

void withheldFields(Fields& fields, Withheld& withheld) {
    fields.add("kind", withheld.kind);
    fields.addOrNull("function", withheld.function);
    fields.add("reason", withheld.reason);
}

} // namespace

void listFields(Fields& fields, Advice& advice) {
    fields.document("heddle.advice", 1);
    fields.add("residency_available", advice.residencyAvailable);
    fields.add("bank_service_available", advice.bankServiceAvailable);
    fields.add("suggestions", advice.suggestions, suggestionFields);
    fields.add("withheld", advice.withheld, withheldFields);
    fields.add("all_edits", advice.allEdits, trialFields);
    fields.add("run", advice.run);
    fields.addShared("report", advice.report);
}

Json evidenceDocumentOf(const Advice& advice) {
    if (const auto& loom = advice.report->loom) {
        const Json root = parseJson(loom->json);
        return loomDocumentOf(root).json();
    }
    Json document = toJson(*advice.report);
    if (advice.run)
        document["launches"] = std::move(toJson(*advice.run)["launches"]);
    return document;
}

} // namespace heddle
