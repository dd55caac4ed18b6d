#include "engine/kernel/tune/sweep_json.h"

#include "engine/launch/experiment/experiment_file.h"
#include "engine/run/job/timing_json.h"
#include "engine/base/strings.h"

namespace heddle {
namespace {

constexpr std::uint64_t sweepSchemaVersion = 1;

Json valueJson(const std::string& text) {
    const auto integer = parseNumber<std::int64_t>(text);
    return integer && std::to_string(*integer) == text ? Json(*integer) : Json(text);
}

std::optional<SpeedComparison> readSpeed(const JsonCursor& json) {
    return json.hasValue() ? std::optional(readSpeedComparison(json)) : std::nullopt;
}

} // namespace

Json toJson(const Candidate& candidate) {
    Json values = Json::object();
    for (const NamedText& value : candidate.values)
        values[value.name] = valueJson(value.text);
    Json json{{"parameters", values},
              {"status", nameOf(candidate.status)},
              {"problem", orNull(candidate.problem)},
              {"duplicate_of", orNull(candidate.duplicateOf)},
              {"digest", orNull(candidate.digest)},
              {"time_ns", orNull(candidate.timeNs)},
              {"speed", candidate.speed ? toJson(*candidate.speed) : Json()},
              {"best_trade_off", candidate.bestTradeOff},
              {"shared_passes", orNull(candidate.sharedPasses)},
              {"global_sectors", orNull(candidate.globalSectors)},
              {"counts_estimated", candidate.countsEstimated}};
    for (const MetricInfo& info : allMetrics)
        if (info.metric <= Metric::CodeBytes)
            json[info.key] = orNull(candidate.metrics[info.metric]);
    return json;
}

Candidate readCandidate(const JsonCursor& json) {
    Candidate candidate{.status = json["status"].named(CandidateStatus::Failed),
                        .problem = json["problem"].optionalText().value_or(""),
                        .digest = json["digest"].optionalText().value_or(""),
                        .duplicateOf = json["duplicate_of"].optionalCount(),
                        .sharedPasses = json["shared_passes"].optionalCount(),
                        .globalSectors = json["global_sectors"].optionalCount(),
                        .countsEstimated = json["counts_estimated"].flag(),
                        .timeNs = json["time_ns"].hasValue() ? std::optional(json["time_ns"].real()) : std::nullopt,
                        .speed = readSpeed(json["speed"]),
                        .bestTradeOff = json["best_trade_off"].flag()};
    for (const auto& [name, value] : json["parameters"].requireObject().json().items())
        candidate.values.push_back({name, value.is_string() ? value.get<std::string>() : value.dump()});
    for (const MetricInfo& info : allMetrics)
        candidate.metrics[info.metric] = json[info.key].optionalCount();
    return candidate;
}

Json toJson(const Sweep& sweep) {
    Json best;
    if (sweep.best) {
        best = {{"index", *sweep.best}, {"timed", sweep.basis == SweepBasis::Timing}};
        best.update(toJson(sweep.candidates.at(*sweep.best)));
        best["confirmation"] = sweep.confirmation ? toJson(*sweep.confirmation) : Json();
    }
    Experiment experiment = sweep.experiment;
    experiment.source = sweep.source.name();
    return {{"kind", sweepKind},
            {"schema_version", sweepSchemaVersion},
            {"target", experiment.options.target},
            {"device", orNull(sweep.device)},
            {"timed", sweep.basis == SweepBasis::Timing},
            {"basis", nameOf(sweep.basis)},
            {"space_size", orNull(sweep.spaceSize)},
            {"exhaustive", sweep.exhaustive},
            {"resumed", sweep.resumed},
            {"notes", sweep.notes},
            {"best", best},
            {"candidates", jsonArray(sweep.candidates, [](const Candidate& each) { return toJson(each); })},
            {"experiment", toToml(experiment)},
            {"source", {{"name", sweep.source.name()}, {"text", sweep.source.text}}}};
}

Sweep readSweep(const JsonCursor& root, const Path& folder) {
    checkSchemaVersion(root, sweepSchemaVersion);
    Sweep sweep{.source = {folder / Path(root["source"]["name"].text()).filename(), root["source"]["text"].text()},
                .experiment = parseExperiment(root["experiment"].text(), folder / "its experiment"),
                .basis = root["basis"].named(SweepBasis::Report),
                .device = root["device"].optionalText().value_or(""),
                .spaceSize = root["space_size"].optionalCount(),
                .exhaustive = root["exhaustive"].flag(),
                .resumed = root["resumed"].count(),
                .candidates = root["candidates"].list(readCandidate),
                .best = root["best"]["index"].optionalCount(),
                .confirmation = readSpeed(root["best"]["confirmation"]),
                .notes = root["notes"].texts()};
    const std::size_t count = sweep.candidates.size();
    if (count == 0 || sweep.best >= count || std::ranges::any_of(sweep.candidates, [&](const Candidate& each) {
            return each.duplicateOf >= count || each.values.size() != sweep.experiment.tuning.axes.size();
        }))
        root["candidates"].reject("lacks one that is referred to, or has one without a value for each tuned parameter");
    return sweep;
}

} // namespace heddle
