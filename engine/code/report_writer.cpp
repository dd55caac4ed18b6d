#include "engine/base/digest.h"
#include "engine/code/code_shape.h"
#include "engine/code/report/loom_reader.h"
#include "engine/code/report_json.h"
#include "engine/code/report_notes.h"

#include <algorithm>

namespace heddle {
namespace {

Json limitJson(const ResourceLimit& limit) {
    return {{"resource", nameOf(limit.resource)}, {"used", orNull(limit.used)}, {"allocated", orNull(limit.allocated)},
            {"waves_per_simd", limit.waves},      {"limiting", limit.limiting}, {"cut_to_next_tier", orNull(limit.cut)},
            {"evidence", nameOf(limit.evidence)}};
}

Json residencyJson(const Residency& residency) {
    const OccupancyInputs& inputs = residency.inputs;
    return {{"wave_size", inputs.waveSize},
            {"workgroup_processor_mode", inputs.workgroupProcessorMode},
            {"total_vector_registers", inputs.vectorRegisters},
            {"reserved_vector_registers", inputs.reservedVectorRegisters},
            {"block_size", inputs.blockSize},
            {"block_size_basis", nameOf(residency.basis)},
            {"max_block_size", residency.maxBlockSize},
            {"uses_dynamic_lds", residency.usesDynamicLds},
            {"dynamic_lds_bytes", orNull(residency.dynamicLdsBytes)},
            {"assumptions", assumptionsOf(residency)},
            {"max_waves_per_simd", residency.occupancy.maxWavesPerSimd},
            {"next_tier", orNull(residency.occupancy.nextTier)},
            {"limits", jsonArray(residency.occupancy.limits, limitJson)}};
}

Json nameJson(const KernelName& name) {
    return {{"function", orNull(name.function)},
            {"name", orNull(name.name)},
            {"symbol", orNull(name.symbol)},
            {"aliases", name.aliases}};
}

Json waitReasonJson(const WaitReason& row) {
    return {{"function", orNull(row.function)},
            {"counter", orNull(row.counter)},
            {"reason", orNull(row.reason)},
            {"isa_counter", orNull(row.isaCounter)},
            {"count", orNull(row.counts[WaitCount::Actions])},
            {"summary", toJson(row.counts)}};
}

Json referenceJson(const Listing& listing, InstructionIndex index) {
    const ListedInstruction& instruction = listing.instructions.at(index);
    return {{"index", index}, {"instruction", instruction.text}, {"line", nullIfZero(instruction.line)}};
}

Json drainJson(const Listing& listing, const CounterDrain& drain) {
    const auto operationJson = [&](const AwaitedOperation& operation) {
        Json json = referenceJson(listing, operation.instruction);
        json["distance"] = operation.distance;
        return json;
    };
    return {{"counter", drain.counter},
            {"isa_counter", drain.isaCounter},
            {"reason", drain.reason},
            {"allowed", drain.allowed},
            {"full_drain", drain.isFull()},
            {"outstanding", drain.outstanding},
            {"distance", orNull(drain.distance())},
            {"waits_for", jsonArray(drain.operations, operationJson)},
            {"chief_operation", drain.chiefOperation ? referenceJson(listing, *drain.chiefOperation) : Json()},
            {"needed_by", drain.neededBy ? referenceJson(listing, *drain.neededBy) : Json()}};
}

Json waitsJson(const CompileReport& report) {
    Json waits = Json::array();
    for (const auto& listing : report.listings)
        for (const Wait& wait : listing->waits)
            waits.push_back({{"function", listing->name.function},
                             {"index", wait.instruction},
                             {"instruction", listing->instructions.at(wait.instruction).text},
                             {"line", nullIfZero(wait.line)},
                             {"loop_depth", wait.loopDepth},
                             {"counters", jsonArray(wait.drains, [&](const CounterDrain& drain) {
                                  return drainJson(*listing, drain);
                              })}});
    return waits;
}

Json peakJson(const Listing* listing) {
    const std::optional<RegisterPeak> peak = listing != nullptr ? peakOf(*listing) : std::nullopt;
    return peak ? Json{{"count", peak->registers}, {"index", peak->instruction}, {"line", nullIfZero(peak->line)}}
                : Json();
}

Json mixJson(const Listing& listing) {
    const InstructionMix mix = mixOf(listing);
    Json json;
    for (std::size_t i = 0; i < instructionClassCount; ++i)
        json[nameOf(static_cast<InstructionClass>(i))] = {{"count", mix.all.at(i)}, {"in_loops", mix.inLoops.at(i)}};
    return json;
}

Json blockJson(const CodeBlock& block) {
    return {{"first", block.first}, {"end", block.end}, {"successors", block.successors}, {"loops", block.loops}};
}

Json loopJson(const Loop& loop) {
    return {{"header", loop.header},
            {"depth", loop.depth},
            {"instructions", loop.code.instructions},
            {"first_line", nullIfZero(loop.code.firstLine)},
            {"last_line", nullIfZero(loop.code.lastLine)}};
}

Json listingJson(const std::shared_ptr<const Listing>& listing) {
    const bool followed = !listing->blocks.empty();
    Json json = nameJson(listing->name);
    json["code_digest"] = listing->codeDigest;
    json["source_file"] = orNull(listing->sourceFile);
    json["instruction_mix"] = followed ? mixJson(*listing) : Json();
    json["loops"] = followed ? jsonArray(loopsOf(*listing), loopJson) : Json();
    json["blocks"] = followed ? jsonArray(listing->blocks, blockJson) : Json();
    json["instructions"] = jsonArray(listing->instructions, [&](const ListedInstruction& instruction) {
        // There can be millions of these, and a list in braces makes each member twice.
        Json::object_t row;
        row.reserve(6);
        row.emplace_back("offset", instruction.offset);
        row.emplace_back("text", instruction.text);
        row.emplace_back("line", nullIfZero(instruction.line));
        row.emplace_back("loop_depth", instruction.loopDepth);
        row.emplace_back("live_registers", followed ? Json(instruction.liveRegisters) : Json());
        if (instruction.label != 0)
            row.emplace_back("label", instruction.label);
        return Json(std::move(row));
    });
    return json;
}

Json sourceJson(const ReportSource& source) {
    return {{"name", source.name}, {"revision", orNull(source.revision)}, {"text", source.text}};
}

Json binaryJson(const BinaryOrigin& binary) {
    return {{"name", binary.name}, {"kind", binary.kind}, {"target", binary.target}, {"targets", binary.targets}};
}

Json diagnosticJson(const Diagnostic& diagnostic) {
    return {{"severity", nameOf(diagnostic.severity)},
            {"file", diagnostic.file},
            {"line", nullIfZero(diagnostic.line)},
            {"column", nullIfZero(diagnostic.column)},
            {"source_line", nullIfZero(diagnostic.sourceLine)},
            {"message", diagnostic.message}};
}

Json optionsJson(const CompileOptions& options) {
    return {{"defines", options.defines},
            {"include_folders", options.includeFolders},
            {"optimisation", options.optimisation},
            {"wave_size", orNull(options.waveSize)},
            {"instantiations", options.instantiations},
            {"flags", options.flags},
            {"target_features", orNull(options.features)}};
}

} // namespace

std::string reportId(const CompileReport& report) {
    const ReportIdentity& identity = report.identity;
    return digestOf({identity.compiler, identity.target,
                     std::string(identity.processorMode ? nameOf(*identity.processorMode) : ""),
                     std::to_string(reportSchemaVersion), report.loom ? report.loom->json : identity.sourceDigest});
}

Json toJson(const WaitCounts& counts) {
    Json json;
    for (std::size_t i = 0; i < waitCountKeys.size(); ++i)
        json[waitCountKeys[i]] = orNull(counts.values[i]);
    return json;
}

Json toJson(const Entry& entry) {
    Json json = nameJson(entry.name);
    for (const MetricInfo& info : allMetrics)
        json[info.key] = orNull(entry.metrics[info.metric]);
    json["dynamic_stack"] = entry.residency || !entry.bytesDigest.empty() ? Json(entry.dynamicStack) : Json();
    json["peak_live_registers"] = peakJson(entry.listing.get());
    json["bytes_digest"] = orNull(entry.bytesDigest);
    json["occupancy"] = entry.residency ? residencyJson(*entry.residency) : Json();
    return json;
}

Json toJson(const CompileReport& report) {
    const ReportIdentity& identity = report.identity;
    Json json{
        {"kind", reportKind},
        {"schema_version", reportSchemaVersion},
        {"id", reportId(report)},
        {"compiler", orNull(identity.compiler)},
        {"compiler_name", identity.compilerName},
        {"target", orNull(identity.target)},
        {"processor_mode", identity.processorMode ? Json(nameOf(*identity.processorMode)) : Json()},
        {"source_digest", orNull(identity.sourceDigest)},
        {"options", report.source ? optionsJson(report.source->options) : Json()},
        {"notes", notesOf(report)},
        {"entries", jsonArray(report.entries, [](const Entry& entry) { return toJson(entry); })},
        {"refused_kernels",
         jsonArray(report.refusedKernels,
                   [](const RefusedKernel& kernel) {
                       return Json{{"name", kernel.name}, {"symbol", orNull(kernel.symbol)}, {"reason", kernel.reason}};
                   })},
        {"wait_reasons", report.waitReasons ? jsonArray(*report.waitReasons, waitReasonJson) : Json()},
        {"expansions",
         report.expansions ? jsonArray(*report.expansions, [](const Expansion& row) { return toJson(row); }) : Json()},
        {"waits", nullptr},
        {"diagnostics", jsonArray(report.diagnostics, diagnosticJson)},
        {"source", report.source ? sourceJson(*report.source) : Json()},
        {"binary", report.binary ? binaryJson(*report.binary) : Json()}};
    json["original"] = report.loom ? Json::parse(report.loom->json) : Json();
    json["isa"] = nullptr;
    // An object that grows copies its members, so the large ones are put in last.
    json["waits"] = report.loom || !report.waitReasons ? Json() : waitsJson(report);
    json["isa"] = report.loom ? Json() : jsonArray(report.listings, listingJson);
    return json;
}

} // namespace heddle
