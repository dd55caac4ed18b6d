#include "engine/kernel/tune/sweep_format.h"

#include "engine/base/strings.h"
#include "engine/launch/experiment/experiment_file.h"
#include "engine/run/job/result_format.h"

namespace heddle {
namespace {

Json valuesJson(const std::vector<NamedText>& values) {
    Json json = Json::object();
    for (const auto& [name, text] : values) {
        const auto integer = parseNumber<std::int64_t>(text);
        json[name] = integer && std::to_string(*integer) == text ? Json(*integer) : Json(text);
    }
    return json;
}

void bestFields(Fields& fields, Sweep& sweep) {
    fields.add("index", sweep.best);
    fields.derive("timed", sweep.basis == SweepBasis::Timing);
    // This repeats one of the candidates, so reading skips it.
    if (Candidate best = sweep.best && fields.isWriting() ? sweep.candidates.at(*sweep.best) : Candidate();
        !fields.isReading())
        listFields(fields, best);
    fields.add("confirmation", sweep.confirmation);
}

} // namespace

void listFields(Fields& fields, Candidate& candidate) {
    fields.convert(
        "parameters", [&] { return valuesJson(candidate.values); },
        [&](const Json&) {
            for (const auto& [name, value] : fields.source()["parameters"].requireObject().json().items())
                candidate.values.push_back({name, value.is_string() ? value.get<std::string>() : value.dump()});
        });
    fields.add("status", candidate.status);
    fields.addOrNull("problem", candidate.problem);
    fields.add("duplicate_of", candidate.duplicateOf);
    fields.addOrNull("digest", candidate.digest);
    fields.add("time_ns", candidate.timeNs);
    fields.add("predicted_ns", candidate.predictedNs);
    fields.add("speed", candidate.speed);
    fields.add("best_trade_off", candidate.bestTradeOff);
    fields.add("shared_passes", candidate.sharedPasses);
    fields.add("global_sectors", candidate.globalSectors);
    fields.add("counts_estimated", candidate.countsEstimated);
    for (const MetricInfo& info : allMetrics)
        if (info.metric <= Metric::CodeBytes)
            fields.add(info.key, candidate.metrics[info.metric]);
}

void listFields(Fields& fields, Sweep& sweep) {
    fields.document("heddle.sweep", 1);
    fields.derive("target", sweep.experiment.options.target);
    fields.addOrNull("device", sweep.device);
    fields.derive("timed", sweep.basis == SweepBasis::Timing);
    fields.add("basis", sweep.basis);
    fields.add("space_size", sweep.spaceSize);
    fields.add("exhaustive", sweep.exhaustive);
    fields.add("resumed", sweep.resumed);
    fields.add("notes", sweep.notes);
    fields.addOrNull("prediction", sweep.predictionLabel);
    fields.group("best", [&](Fields& inner) { bestFields(inner, sweep); }, sweep.best.has_value());
    fields.add("candidates", sweep.candidates);
    const auto experimentText = [&] {
        Experiment experiment = sweep.experiment;
        experiment.source = sweep.source.name();
        return toToml(experiment);
    };
    fields.convert("experiment", experimentText, [&](const std::string& text) {
        sweep.experiment = parseExperiment(text, fields.folder() / "its experiment");
    });
    fields.group("source", [&](Fields& inner) {
        inner.convert(
            "name", [&] { return sweep.source.name(); },
            [&](const Path& name) { sweep.source.path = fields.folder() / name.filename(); });
        inner.add("text", sweep.source.text);
    });
    const std::size_t count = sweep.candidates.size();
    const auto isBroken = [&](const Candidate& each) {
        return each.duplicateOf >= count || each.values.size() != sweep.experiment.tuning.axes.size();
    };
    if (fields.isReading() && (count == 0 || sweep.best >= count || std::ranges::any_of(sweep.candidates, isBroken)))
        fields.source()["candidates"].reject(phrase(
            "lacks a candidate that the file refers to, or has a candidate without a value for each tuned parameter"));
}

} // namespace heddle
