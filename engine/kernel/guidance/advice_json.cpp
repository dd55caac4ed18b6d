#include "engine/kernel/guidance/advice_json.h"

#include "engine/run/job/run_json.h"
#include "engine/run/job/timing_json.h"
#include "engine/code/report/loom_reader.h"
#include "engine/code/report_json.h"

namespace heddle {
namespace {

constexpr std::uint64_t adviceSchemaVersion = 1;

Json figureJson(const FigureChange& figure) {
    return {{"figure", figure.name},
            {"before", orNull(figure.before)},
            {"after", orNull(figure.after)},
            {"higher_is_better", figure.higherIsBetter},
            {"estimated", figure.estimated}};
}

FigureChange readFigure(const JsonCursor& json) {
    return {json["figure"].text(), json["before"].optionalCount(), json["after"].optionalCount(),
            json["higher_is_better"].flag(), json["estimated"].flag()};
}

Json trialJson(const Trial& trial) {
    return {{"verdict", nameOf(trial.verdict)},
            {"basis", trial.basis ? Json(nameOf(*trial.basis)) : Json()},
            {"outputs_checked", trial.outputsChecked},
            {"reasons", trial.reasons},
            {"figures", jsonArray(trial.figures, figureJson)},
            {"speed", trial.speed ? toJson(*trial.speed) : Json()},
            {"patch", orNull(trial.patch)}};
}

Trial readTrial(const JsonCursor& json) {
    return {json["verdict"].named(TrialOutcome::Failed),
            json["basis"].hasValue() ? std::optional(json["basis"].named(TrialBasis::Report)) : std::nullopt,
            json["outputs_checked"].flag(),
            json["reasons"].texts(),
            json["figures"].list(readFigure),
            json["speed"].hasValue() ? std::optional(readSpeedComparison(json["speed"])) : std::nullopt,
            json["patch"].optionalText().value_or("")};
}

Json suggestionJson(const Suggestion& each) {
    return {{"kind", nameOf(each.kind)},     {"function", each.function},
            {"name", each.kernel},           {"title", each.title},
            {"action", each.action},         {"file", orNull(each.file)},
            {"lines", each.lines},           {"expected_gain", figureJson(each.gain)},
            {"effort", nameOf(each.effort)}, {"trial", each.trial ? trialJson(*each.trial) : Json()},
            {"evidence", each.evidence}};
}

Suggestion readSuggestion(const JsonCursor& json) {
    return {json["kind"].named(SuggestionKind::Residency),
            json["function"].text(),
            json["name"].text(),
            json["title"].text(),
            json["action"].text(),
            json["evidence"].requireObject().json(),
            json["file"].optionalText().value_or(""),
            json["lines"].list(&JsonCursor::count32),
            readFigure(json["expected_gain"]),
            json["effort"].named(Effort::High),
            std::nullopt,
            json["trial"].hasValue() ? std::optional(readTrial(json["trial"])) : std::nullopt};
}

} // namespace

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

Json toJson(const Advice& advice) {
    const auto withheldJson = [](const Withheld& each) {
        return Json{{"kind", nameOf(each.kind)}, {"function", orNull(each.function)}, {"reason", each.reason}};
    };
    return {{"kind", adviceKind},
            {"schema_version", adviceSchemaVersion},
            {"residency_available", advice.residencyAvailable},
            {"bank_service_available", advice.bankServiceAvailable},
            {"suggestions", jsonArray(advice.suggestions, suggestionJson)},
            {"withheld", jsonArray(advice.withheld, withheldJson)},
            {"run", advice.run ? toJson(*advice.run) : Json()},
            {"report", toJson(*advice.report)}};
}

Advice readAdvice(const JsonCursor& root) {
    checkSchemaVersion(root, adviceSchemaVersion);
    const auto readWithheld = [](const JsonCursor& json) {
        return Withheld{json["kind"].named(SuggestionKind::Residency), json["function"].optionalText().value_or(""),
                        json["reason"].text()};
    };
    return {root["residency_available"].flag(),
            root["bank_service_available"].flag(),
            root["suggestions"].list(readSuggestion),
            root["withheld"].list(readWithheld),
            std::make_shared<const CompileReport>(readHeddleReport(root["report"])),
            root["run"].hasValue() ? std::make_shared<const RunResult>(readRunResult(root["run"])) : nullptr};
}

} // namespace heddle
