#include "engine/code/report_format.h"

#include "engine/base/digest.h"
#include "engine/code/code_shape.h"
#include "engine/code/report_notes.h"

namespace heddle {
namespace {

constexpr std::uint64_t reportSchemaVersion = 1;

std::string reportId(const CompileReport& report) {
    const ReportIdentity& identity = report.identity;
    return digestOf({identity.compiler, identity.target,
                     std::string(identity.processorMode ? nameOf(*identity.processorMode) : ""),
                     std::to_string(reportSchemaVersion), report.loom ? report.loom->json : identity.sourceDigest});
}

/// For text that only Loom's reports may lack. Those are read from their field `original`, so reading requires it.
void addOwnText(Fields& fields, std::string_view key, std::string& text) {
    if (fields.isReading())
        fields.add(key, text);
    else
        fields.addOrNull(key, text);
}

void nameFields(Fields& fields, KernelName& name) {
    addOwnText(fields, "function", name.function);
    addOwnText(fields, "name", name.name);
    addOwnText(fields, "symbol", name.symbol);
    fields.add("aliases", name.aliases);
}

void limitFields(Fields& fields, ResourceLimit& limit) {
    fields.add("resource", limit.resource);
    fields.add("used", limit.used);
    fields.add("allocated", limit.allocated);
    fields.add("waves_per_simd", limit.waves);
    fields.add("limiting", limit.limiting);
    fields.add("cut_to_next_tier", limit.cut);
    fields.add("evidence", limit.evidence);
}

void residencyFields(Fields& fields, Residency& residency) {
    OccupancyInputs& inputs = residency.inputs;
    fields.add("wave_size", inputs.waveSize);
    if (fields.isReading() && inputs.waveSize != 32 && inputs.waveSize != 64)
        fields.source()["wave_size"].reject(phrase("must be 32 or 64"));
    fields.add("workgroup_processor_mode", inputs.workgroupProcessorMode);
    fields.add("total_vector_registers", inputs.vectorRegisters);
    fields.add("reserved_vector_registers", inputs.reservedVectorRegisters);
    fields.add("block_size", inputs.blockSize);
    fields.add("block_size_basis", residency.basis);
    fields.add("max_block_size", residency.maxBlockSize);
    fields.add("uses_dynamic_lds", residency.usesDynamicLds);
    fields.add("dynamic_lds_bytes", residency.dynamicLdsBytes);
    fields.derive("assumptions", assumptionsOf(residency));
    fields.add("max_waves_per_simd", residency.occupancy.maxWavesPerSimd);
    fields.add("next_tier", residency.occupancy.nextTier);
    fields.add("limits", residency.occupancy.limits, limitFields);
}

void registerPeakFields(Fields& fields, const RegisterPeak& peak) {
    fields.derive("count", peak.registers);
    fields.derive("index", peak.instruction);
    fields.derive("line", unlessEmpty(peak.line));
}

void refusalFields(Fields& fields, RefusedKernel& kernel) {
    fields.add("name", kernel.name);
    fields.addOrNull("symbol", kernel.symbol);
    fields.add("reason", kernel.reason);
}

void waitReasonFields(Fields& fields, WaitReason& row) {
    addOwnText(fields, "function", row.function);
    addOwnText(fields, "counter", row.counter);
    addOwnText(fields, "reason", row.reason);
    addOwnText(fields, "isa_counter", row.isaCounter);
    fields.derive("count", row.counts[WaitCount::Actions]);
    fields.add("summary", row.counts);
}

void referenceFields(Fields& fields, InstructionIndex& index, const Listing& listing, bool hasLine = true) {
    fields.add("index", index);
    if (fields.isReading() && index >= listing.instructions.size())
        fields.source()["index"].reject(phrase("is past the function's last instruction"));
    fields.derive("instruction", [&] { return listing.instructions.at(index).text; });
    if (hasLine)
        fields.derive("line", [&] { return unlessEmpty(listing.instructions.at(index).line); });
}

void drainFields(Fields& fields, CounterDrain& drain, const Listing& listing) {
    const auto reference = [&](Fields& inner, InstructionIndex& index) { referenceFields(inner, index, listing); };
    const auto awaited = [&](Fields& inner, AwaitedOperation& operation) {
        reference(inner, operation.instruction);
        inner.add("distance", operation.distance);
    };
    fields.add("counter", drain.counter);
    fields.add("isa_counter", drain.isaCounter);
    fields.add("reason", drain.reason);
    fields.add("allowed", drain.allowed);
    fields.derive("full_drain", drain.isFull());
    fields.add("outstanding", drain.outstanding);
    fields.derive("distance", drain.distance());
    fields.add("waits_for", drain.operations, awaited);
    fields.add("chief_operation", drain.chiefOperation, reference);
    fields.add("needed_by", drain.neededBy, reference);
}

/// The file lists the waits of all functions together, apart from their code.
struct WaitRow {
    std::shared_ptr<const Listing> listing = std::make_shared<Listing>();
    Wait wait;
};

using ListingsByName = std::map<std::string, std::shared_ptr<const Listing>>;

void waitFields(Fields& fields, WaitRow& row, const ListingsByName& listings) {
    fields.convert(
        "function", [&] { return row.listing->name.function; },
        [&](const std::string& name) {
            if (!listings.contains(name))
                fields.source()["function"].reject(phrase("names a function that is not in /isa"));
            row.listing = listings.at(name);
        });
    referenceFields(fields, row.wait.instruction, *row.listing, false);
    fields.addOrNull("line", row.wait.line);
    fields.add("loop_depth", row.wait.loopDepth);
    fields.add("counters", row.wait.drains,
               [&](Fields& inner, CounterDrain& drain) { drainFields(inner, drain, *row.listing); });
}

void addWaits(Fields& fields, CompileReport& report) {
    ListingsByName listings;
    for (const auto& listing : report.listings)
        listings[listing->name.function] = listing;
    const auto get = [&] {
        std::vector<WaitRow> rows;
        for (const auto& listing : report.listings)
            for (const Wait& wait : listing->waits)
                rows.push_back({listing, wait});
        return onlyIf(!report.loom && report.waitReasons, std::move(rows));
    };
    const auto set = [&](const std::optional<std::vector<WaitRow>>& rows) {
        // The listings were just read, so nothing else shares them yet.
        for (const WaitRow& row : rows.value_or(std::vector<WaitRow>()))
            std::const_pointer_cast<Listing>(row.listing)->waits.push_back(row.wait);
        for (Entry& entry : report.entries)
            entry.listing = listings[entry.name.function];
    };
    fields.convert("waits", get, set, [&](Fields& inner, WaitRow& row) { waitFields(inner, row, listings); });
}

void mixFields(Fields& fields, const InstructionMix& mix) {
    for (std::size_t i = 0; i < instructionClassCount; ++i)
        fields.group(nameOf(static_cast<InstructionClass>(i)), [&](Fields& inner) {
            inner.derive("count", mix.all.at(i));
            inner.derive("in_loops", mix.inLoops.at(i));
        });
}

void loopFields(Fields& fields, const Loop& loop) {
    fields.derive("header", loop.header);
    fields.derive("depth", loop.depth);
    fields.derive("instructions", loop.code.instructions);
    fields.derive("first_line", unlessEmpty(loop.code.firstLine));
    fields.derive("last_line", unlessEmpty(loop.code.lastLine));
}

void blockFields(Fields& fields, CodeBlock& block, const JsonCursor* listing) {
    fields.add("first", block.first);
    fields.add("end", block.end);
    fields.add("successors", block.successors);
    fields.add("loops", block.loops);
    const auto isBlock = [&](std::uint32_t index) { return index < (*listing)["blocks"].itemCount(); };
    if (fields.isReading() &&
        (block.first >= block.end || block.end > (*listing)["instructions"].itemCount() ||
         !std::ranges::all_of(block.successors, isBlock) || !std::ranges::all_of(block.loops, isBlock)))
        fields.source().reject(phrase("names an instruction or a block that the function does not have"));
}

void instructionFields(Fields& fields, ListedInstruction& instruction, bool hasBlocks) {
    fields.add("offset", instruction.offset);
    fields.add("text", instruction.text);
    fields.addOrNull("line", instruction.line);
    fields.add("loop_depth", instruction.loopDepth);
    fields.convert(
        "live_registers", [&] { return onlyIf(hasBlocks, instruction.liveRegisters); },
        [&](std::optional<std::uint32_t> read) { instruction.liveRegisters = read.value_or(0); });
    fields.addIfSet("label", instruction.label);
}

void listingFields(Fields& fields, Listing& listing) {
    const bool hasBlocks = !listing.blocks.empty();
    nameFields(fields, listing.name);
    fields.add("code_digest", listing.codeDigest);
    fields.addOrNull("source_file", listing.sourceFile);
    fields.derive("instruction_mix", [&] { return onlyIf(hasBlocks, mixOf(listing)); }, mixFields);
    fields.derive("loops", [&] { return onlyIf(hasBlocks, loopsOf(listing)); }, loopFields);
    fields.addOrNull("blocks", listing.blocks, [&](Fields& inner, CodeBlock& block) {
        blockFields(inner, block, fields.isReading() ? &fields.source() : nullptr);
    });
    fields.add("instructions", listing.instructions,
               [&](Fields& inner, ListedInstruction& each) { instructionFields(inner, each, hasBlocks); });
}

void diagnosticFields(Fields& fields, Diagnostic& diagnostic) {
    fields.add("severity", diagnostic.severity);
    fields.add("file", diagnostic.file);
    fields.addOrNull("line", diagnostic.line);
    fields.addOrNull("column", diagnostic.column);
    fields.addOrNull("source_line", diagnostic.sourceLine);
    fields.add("message", diagnostic.message);
}

void optionFields(Fields& fields, CompileOptions& options) {
    fields.add("defines", options.defines);
    fields.add("include_folders", options.includeFolders);
    fields.add("optimisation", options.optimisation);
    fields.add("wave_size", options.waveSize);
    fields.add("instantiations", options.instantiations);
    fields.addNew("flags", options.flags);
    fields.addOrNull("target_features", options.features);
}

void recipeFields(Fields& fields, Recipe& recipe) {
    fields.add("runtime", recipe.runtime);
    fields.add("needs_cpp20", recipe.needsCpp20);
    fields.add("found_folders", recipe.foundFolders);
    fields.add("missing_headers", recipe.missingHeaders);
}

void sourceFields(Fields& fields, ReportSource& source) {
    fields.add("name", source.name);
    fields.addOrNull("revision", source.revision);
    fields.add("text", source.text);
    fields.addNew("headers", source.headers);
    fields.add("recipe", source.recipe, recipeFields);
}

void binaryFields(Fields& fields, BinaryOrigin& binary) {
    fields.add("name", binary.name);
    fields.add("kind", binary.kind);
    fields.add("target", binary.target);
    fields.add("targets", binary.targets);
}

void tritonFields(Fields& fields, TritonOrigin& origin) {
    fields.addOrNull("folder", origin.folder);
    fields.add("num_warps", origin.warps);
    fields.addOrNull("num_stages", origin.stages);
    fields.addOrNull("ttgir", origin.ttgir, [](Fields& inner, IntermediateLine& each) {
        inner.add("text", each.text);
        inner.addOrNull("line", each.line);
    });
}

} // namespace

void listFields(Fields& fields, Entry& entry) {
    nameFields(fields, entry.name);
    for (const MetricInfo& info : allMetrics)
        fields.add(info.key, entry.metrics[info.metric]);
    fields.convert(
        "dynamic_stack", [&] { return onlyIf(entry.residency || !entry.bytesDigest.empty(), entry.dynamicStack); },
        [&](std::optional<bool> read) { entry.dynamicStack = read.value_or(false); });
    fields.derive("peak_live_registers", entry.listing ? peakOf(*entry.listing) : std::nullopt, registerPeakFields);
    fields.addOrNull("bytes_digest", entry.bytesDigest);
    fields.add("occupancy", entry.residency, residencyFields);
    fields.addNew("triton", entry.triton, tritonFields);
    if (!fields.isReading() || !entry.residency)
        return;
    // The file has these only among the metrics.
    Residency& residency = *entry.residency;
    residency.inputs.scalarRegisters = fields.source()["scalar_registers"].optionalCount32().value_or(0);
    residency.inputs.ldsBytes = fields.source()["local_bytes"].count32() + residency.dynamicLdsBytes.value_or(0);
    residency.inputs.blockSizeKnown = residency.basis != BlockSizeBasis::LargestAllowed;
    residency.occupancy.wavesPerSimd = fields.source()["waves_per_simd"].count32();
}

void listFields(Fields& fields, CompileReport& report) {
    fields.document("heddle.compile_report", reportSchemaVersion);
    if (fields.isReading() && fields.source()["original"].hasValue()) {
        report = readLoomReport(fields.source()["original"].json());
        return;
    }
    ReportIdentity& identity = report.identity;
    CompileOptions options = report.source ? report.source->options : CompileOptions();
    fields.derive("id", [&] { return reportId(report); });
    fields.addOrNull("compiler", identity.compiler);
    fields.add("compiler_name", identity.compilerName);
    addOwnText(fields, "target", identity.target);
    fields.add("processor_mode", identity.processorMode);
    fields.addOrNull("source_digest", identity.sourceDigest);
    fields.group("options", [&](Fields& inner) { optionFields(inner, options); }, report.source.has_value());
    fields.derive("notes", [&] { return notesOf(report); });
    fields.add("entries", report.entries);
    fields.addNew("refused_kernels", report.refusedKernels, refusalFields);
    fields.add("wait_reasons", report.waitReasons, waitReasonFields);
    fields.add("expansions", report.expansions);
    // Waits refer to the code, so reading takes that first. In the file it comes last, since it is the longest part.
    if (fields.isReading())
        fields.add("isa", report.listings, listingFields);
    addWaits(fields, report);
    fields.add("diagnostics", report.diagnostics, diagnosticFields);
    fields.add("source", report.source, sourceFields);
    fields.add("binary", report.binary, binaryFields);
    fields.derive("original", [&] { return report.loom ? Json::parse(report.loom->json) : Json(); });
    if (!fields.isReading()) {
        fields.derive("isa", [&] { return onlyIf(!report.loom, report.listings); }, listingFields);
    } else if (!identity.processorMode) {
        fields.source()["processor_mode"].reject(phrase("is missing"));
    } else if (report.source) {
        fields.source()["options"].requireObject();
        options.target = identity.target;
        options.processorMode = *identity.processorMode;
        report.source->options = options;
    } else if (!report.binary) {
        fields.source()["source"].requireObject();
    }
}

} // namespace heddle
