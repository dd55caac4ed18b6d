#include "engine/analysis/analysis_json.h"

#include "engine/run/job/timing_json.h"
#include "engine/studies/sparse/study_json.h"

namespace heddle::analysis {
namespace {

constexpr std::uint64_t analysisSchemaVersion = 1;

Json evidenceJson(const Evidence& evidence) {
    return {{"source", evidence.source},
            {"kind", nameOf(evidence.kind)},
            {"subject", orNull(evidence.subject)},
            {"detail", orNull(evidence.detail)}};
}

Json machineJson(const Machine& each) {
    return {{"name", each.name},
            {"kind", each.kind},
            {"units", orNull(each.units)},
            {"l1_bytes", orNull(each.cacheBytes[0])},
            {"l2_bytes", orNull(each.cacheBytes[1])},
            {"l3_bytes", orNull(each.cacheBytes[2])},
            {"memory_bytes", orNull(each.memoryBytes)},
            {"vector_bits", orNull(each.vectorBits)},
            {"measured", each.roof ? toJson(*each.roof) : Json()},
            {"problem", orNull(each.problem)}};
}

Json bottleneckJson(const Operation* each) {
    return {{"operation", each->name},
            {"device", orNull(each->device)},
            {"share", orNull(each->share)},
            {"bound", each->bound ? Json(nameOf(*each->bound)) : Json()},
            {"reason", orNull(each->reason)},
            {"bandwidth_share", orNull(each->bandwidthShare)},
            {"arithmetic_share", orNull(each->arithmeticShare)},
            {"evidence", evidenceJson(each->evidence)}};
}

Json operationJson(const Operation& each) {
    const Statistics& figures = each.statistics;
    Json json = bottleneckJson(&each);
    json.update({{"bottleneck", each.isBottleneck},
                 {"count", figures.count},
                 {"total_ns", figures.total},
                 {"mean_ns", each.samples.mean()},
                 {"min_ns", figures.least},
                 {"median_ns", figures.median},
                 {"p95_ns", figures.p95},
                 {"max_ns", figures.most},
                 {"std_dev_ns", orNull(figures.deviation)},
                 {"samples_ns", each.samples.samplesNs}});
    return json;
}

Json recommendationJson(const Recommendation& each, std::size_t place) {
    return {{"rank", place + 1},
            {"category", nameOf(each.category)},
            {"title", each.title},
            {"action", each.action},
            {"effort", nameOf(each.effort)},
            {"impact",
             {{"level", nameOf(each.impact())},
              {"share", orNull(each.share)},
              {"saved_ns", orNull(each.savedNs)},
              {"saved_bytes", each.savedBytes ? sparse::bytesJson(*each.savedBytes) : Json()},
              {"label", each.measured ? "measured" : "estimated"},
              {"basis", each.basis}}},
            {"evidence", evidenceJson(each.evidence)},
            {"can_try", each.canTry}};
}

std::string textOf(const JsonCursor& json) {
    return json.optionalText().value_or("");
}

Evidence readEvidence(const JsonCursor& json, const Analysis& analysis) {
    if (json["source"].count() >= analysis.sources.size())
        json["source"].reject("is not one of the sources");
    return {json["source"].count(), json["kind"].named(EvidenceKind::Formats), textOf(json["subject"]),
            textOf(json["detail"])};
}

Operation readOperation(const JsonCursor& json, const Analysis& analysis) {
    const Timing samples{json["samples_ns"].list(&JsonCursor::real)};
    if (samples.samplesNs.empty())
        json["samples_ns"].reject("must not be empty");
    return {json["operation"].text(),
            readEvidence(json["evidence"], analysis),
            textOf(json["device"]),
            samples,
            statisticsOf(samples),
            json["share"].optionalReal(),
            json["bandwidth_share"].optionalReal(),
            json["arithmetic_share"].optionalReal(),
            json["bound"].hasValue() ? std::optional(json["bound"].named(Bound::Latency)) : std::nullopt,
            textOf(json["reason"]),
            json["bottleneck"].flag()};
}

} // namespace

Json toJson(const Analysis& analysis) {
    Json all = Json::array();
    Json top = Json::array();
    Json priorities = Json::array();
    for (const Recommendation& each : analysis.recommendations) {
        all.push_back(recommendationJson(each, all.size()));
        if (top.size() < topCount)
            top.push_back(all.back());
    }
    for (const Impact impact : {Impact::High, Impact::Medium, Impact::Low, Impact::Unknown})
        for (const Effort effort : {Effort::Low, Effort::Medium, Effort::High})
            if (const std::vector<std::size_t> places = analysis.priorities(impact, effort); !places.empty())
                priorities.push_back({{"impact", nameOf(impact)},
                                      {"effort", nameOf(effort)},
                                      {"ranks", jsonArray(places, [](std::size_t place) { return place + 1; })}});
    std::size_t measurements = 0;
    for (const Operation& each : analysis.operations)
        measurements += each.statistics.count;
    const auto sourceJson = [](const Source& each) {
        return Json{
            {"name", each.name}, {"path", orNull(each.path)}, {"kind", nameOf(each.kind)}, {"summary", each.summary}};
    };
    return {{"kind", analysisKind},
            {"schema_version", analysisSchemaVersion},
            {"summary",
             {{"sources", jsonArray(analysis.sources, sourceJson)},
              {"operation_count", analysis.operations.size()},
              {"matrix_count", analysis.matrices.size()},
              {"bottleneck_count", analysis.bottlenecks().size()},
              {"recommendation_count", all.size()}}},
            {"top_recommendations", top},
            {"priorities", priorities},
            {"bottlenecks", jsonArray(analysis.bottlenecks(), bottleneckJson)},
            {"all_recommendations", all},
            {"system_capabilities",
             {{"cpu", machineJson(analysis.machines.at(0))},
              {"devices", jsonArray(std::span(analysis.machines).subspan(1), machineJson)}}},
            {"memory_analyses", jsonArray(analysis.matrices, [](const sparse::Study& each) { return toJson(each); })},
            {"performance_report",
             {{"total_measurements", measurements},
              {"operation_count", analysis.operations.size()},
              {"operations", jsonArray(analysis.operations, operationJson)}}}};
}

Analysis readAnalysis(const JsonCursor& root) {
    checkSchemaVersion(root, analysisSchemaVersion);
    const auto readMachine = [](const JsonCursor& each) {
        return Machine{
            each["name"].text(),
            each["kind"].text(),
            each["units"].optionalCount(),
            {each["l1_bytes"].optionalCount(), each["l2_bytes"].optionalCount(), each["l3_bytes"].optionalCount()},
            each["memory_bytes"].optionalCount(),
            each["vector_bits"].optionalCount(),
            each["measured"].hasValue() ? std::optional(readRoof(each["measured"])) : std::nullopt,
            textOf(each["problem"])};
    };
    Analysis analysis{root["summary"]["sources"].list([](const JsonCursor& each) {
                          return Source{each["name"].text(), textOf(each["path"]),
                                        each["kind"].named(SourceKind::Matrix), each["summary"].text()};
                      }),
                      root["system_capabilities"]["devices"].list(readMachine)};
    analysis.machines.insert(analysis.machines.begin(), readMachine(root["system_capabilities"]["cpu"]));
    analysis.operations = root["performance_report"]["operations"].list(
        [&](const JsonCursor& each) { return readOperation(each, analysis); });
    analysis.matrices = root["memory_analyses"].list(sparse::readStudy);
    analysis.recommendations = root["all_recommendations"].list([&](const JsonCursor& each) {
        const JsonCursor impact = each["impact"];
        return Recommendation{each["category"].named(Category::Performance),
                              each["title"].text(),
                              each["action"].text(),
                              readEvidence(each["evidence"], analysis),
                              each["effort"].named(Effort::High),
                              impact["share"].optionalReal(),
                              impact["saved_ns"].optionalReal(),
                              impact["saved_bytes"].optionalReal(),
                              impact["label"].text() == "measured",
                              impact["basis"].text(),
                              each["can_try"].flag()};
    });
    return analysis;
}

} // namespace heddle::analysis
