#include "engine/analysis/analysis_format.h"

#include "engine/run/job/result_format.h"
#include "engine/studies/sparse/study_format.h"

namespace heddle::analysis {
namespace {

void sourceFields(Fields& fields, Source& source) {
    fields.add("name", source.name);
    fields.addOrNull("path", source.path);
    fields.add("kind", source.kind);
    fields.add("summary", source.summary);
}

void addEvidence(Fields& fields, Evidence& evidence, const Analysis& analysis) {
    fields.group("evidence", [&](Fields& inner) {
        inner.add("source", evidence.source);
        inner.add("kind", evidence.kind);
        inner.addOrNull("subject", evidence.subject);
        inner.addOrNull("detail", evidence.detail);
        if (inner.isReading() && evidence.source >= analysis.sources.size())
            inner.source()["source"].reject(phrase("is not one of the sources"));
    });
}

void machineFields(Fields& fields, Machine& machine) {
    fields.add("name", machine.name);
    fields.add("kind", machine.kind);
    fields.add("units", machine.units);
    fields.add("l1_bytes", machine.cacheBytes[0]);
    fields.add("l2_bytes", machine.cacheBytes[1]);
    fields.add("l3_bytes", machine.cacheBytes[2]);
    fields.add("memory_bytes", machine.memoryBytes);
    fields.add("vector_bits", machine.vectorBits);
    fields.add("measured", machine.roof);
    fields.addOrNull("problem", machine.problem);
}

/// The CPU is the first of the machines.
void capabilityFields(Fields& fields, std::vector<Machine>& machines) {
    fields.convert("cpu", [&] { return machines.at(0); }, [&](const Machine& cpu) { machines = {cpu}; }, machineFields);
    fields.convert(
        "devices", [&] { return std::vector(machines.begin() + 1, machines.end()); },
        [&](const std::vector<Machine>& gpus) { machines.insert(machines.end(), gpus.begin(), gpus.end()); },
        machineFields);
}

void bottleneckFields(Fields& fields, Operation& operation, const Analysis& analysis) {
    fields.add("operation", operation.name);
    fields.addOrNull("device", operation.device);
    fields.add("share", operation.share);
    fields.add("bound", operation.bound);
    fields.addOrNull("reason", operation.reason);
    fields.add("bandwidth_share", operation.bandwidthShare);
    fields.add("arithmetic_share", operation.arithmeticShare);
    addEvidence(fields, operation.evidence, analysis);
}

void operationFields(Fields& fields, Operation& operation, const Analysis& analysis) {
    const Statistics& figures = operation.statistics;
    bottleneckFields(fields, operation, analysis);
    fields.add("bottleneck", operation.isBottleneck);
    fields.derive("count", figures.count);
    fields.derive("total_ns", figures.total);
    fields.derive("mean_ns", [&] { return operation.samples.mean(); });
    fields.derive("min_ns", figures.least);
    fields.derive("median_ns", figures.median);
    fields.derive("p95_ns", figures.p95);
    fields.derive("max_ns", figures.most);
    fields.derive("std_dev_ns", figures.deviation);
    fields.add("samples_ns", operation.samples.samplesNs);
    if (fields.isReading() && operation.samples.samplesNs.empty())
        fields.source()["samples_ns"].reject(phrase("must not be empty"));
    if (fields.isReading())
        operation.statistics = statisticsOf(operation.samples);
}

void performanceFields(Fields& fields, Analysis& analysis) {
    std::size_t measurements = 0;
    for (const Operation& each : analysis.operations)
        measurements += each.statistics.count;
    fields.derive("total_measurements", measurements);
    fields.derive("operation_count", analysis.operations.size());
    fields.add("operations", analysis.operations,
               [&](Fields& inner, Operation& each) { operationFields(inner, each, analysis); });
}

void impactFields(Fields& fields, Recommendation& advice) {
    fields.derive("level", advice.impact());
    fields.derive("saves", std::string(advice.savesMemory() ? "memory" : "time"));
    fields.add("share", advice.share);
    fields.add("saved_ns", advice.savedNs);
    fields.convert(
        "saved_bytes",
        [&] { return onlyIf(advice.savedBytes.has_value(), sparse::wholeBytes(advice.savedBytes.value_or(0))); },
        [&](std::optional<long double> read) { advice.savedBytes = read; });
    fields.convert(
        "label", [&] { return std::string(advice.measured ? "measured" : "estimated"); },
        [&](const std::string& label) { advice.measured = label == "measured"; });
    fields.add("basis", advice.basis);
}

void recommendationFields(Fields& fields, Recommendation& advice, const Analysis& analysis) {
    fields.derive("rank", [&] { return &advice - analysis.recommendations.data() + 1; });
    fields.add("category", advice.category);
    fields.add("title", advice.title);
    fields.add("action", advice.action);
    fields.add("effort", advice.effort);
    fields.group("impact", [&](Fields& inner) { impactFields(inner, advice); });
    addEvidence(fields, advice.evidence, analysis);
    fields.add("can_try", advice.canTry);
}

/// One cell of the matrix of impact and effort.
struct Priority {
    Impact impact{};
    Effort effort{};
    std::vector<std::size_t> ranks;
};

std::vector<Priority> priorityCellsOf(const Analysis& analysis) {
    std::vector<Priority> cells;
    for (const Impact impact : {Impact::High, Impact::Medium, Impact::Low, Impact::Unknown})
        for (const Effort effort : {Effort::Low, Effort::Medium, Effort::High})
            if (const std::vector<std::size_t> places = analysis.priorities(impact, effort); !places.empty())
                for (std::size_t& place : cells.emplace_back(Priority{impact, effort, places}).ranks)
                    ++place;
    return cells;
}

void priorityFields(Fields& fields, const Priority& cell) {
    fields.derive("impact", cell.impact);
    fields.derive("effort", cell.effort);
    fields.derive("ranks", cell.ranks);
}

void summaryFields(Fields& fields, Analysis& analysis) {
    fields.add("sources", analysis.sources, sourceFields);
    fields.derive("operation_count", analysis.operations.size());
    fields.derive("matrix_count", analysis.matrices.size());
    fields.derive("bottleneck_count", analysis.bottlenecks().size());
    fields.derive("recommendation_count", analysis.recommendations.size());
}

} // namespace

void listFields(Fields& fields, Analysis& analysis) {
    const auto recommendation = [&](Fields& inner, Recommendation& each) {
        recommendationFields(inner, each, analysis);
    };
    fields.document("heddle.analysis", 1);
    fields.group("summary", [&](Fields& inner) { summaryFields(inner, analysis); });
    fields.derive("top_recommendations",
                  std::span(analysis.recommendations).first(std::min(topCount, analysis.recommendations.size())),
                  recommendation);
    fields.derive("priorities", priorityCellsOf(analysis), priorityFields);
    fields.derive("bottlenecks", analysis.bottlenecks(),
                  [&](Fields& inner, Operation& each) { bottleneckFields(inner, each, analysis); });
    fields.add("all_recommendations", analysis.recommendations, recommendation);
    fields.group("system_capabilities", [&](Fields& inner) { capabilityFields(inner, analysis.machines); });
    fields.add("memory_analyses", analysis.matrices);
    fields.group("performance_report", [&](Fields& inner) { performanceFields(inner, analysis); });
}

} // namespace heddle::analysis
