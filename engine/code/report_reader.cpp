#include "engine/code/report/loom_reader.h"
#include "engine/code/report_json.h"

#include <algorithm>

namespace heddle {
namespace {

std::uint32_t readLine(const JsonCursor& line) {
    return line.optionalCount32().value_or(0);
}

KernelName readName(const JsonCursor& row) {
    return {row["symbol"].text(), row["function"].text(), row["name"].text(), row["aliases"].texts()};
}

ResourceLimit readLimit(const JsonCursor& row) {
    return {row["resource"].named(Resource::ReservedRegisters),
            row["used"].optionalCount32(),
            row["allocated"].optionalCount32(),
            row["waves_per_simd"].count32(),
            row["limiting"].flag(),
            row["cut_to_next_tier"].optionalCount32(),
            row["evidence"].named(Provenance::Unknown)};
}

Residency readResidency(const JsonCursor& entry) {
    const JsonCursor json = entry["occupancy"];
    const BlockSizeBasis basis = json["block_size_basis"].named(BlockSizeBasis::LargestAllowed);
    const auto dynamicLds = json["dynamic_lds_bytes"].optionalCount32();
    if (json["wave_size"].count() != 32 && json["wave_size"].count() != 64)
        json["wave_size"].reject("must be 32 or 64");
    return {.inputs = {.waveSize = json["wave_size"].count32(),
                       .workgroupProcessorMode = json["workgroup_processor_mode"].flag(),
                       .vectorRegisters = json["total_vector_registers"].count32(),
                       .reservedVectorRegisters = json["reserved_vector_registers"].count32(),
                       .scalarRegisters = entry["scalar_registers"].optionalCount32().value_or(0),
                       .ldsBytes = entry["local_bytes"].count32() + dynamicLds.value_or(0),
                       .blockSize = json["block_size"].count32(),
                       .blockSizeKnown = basis != BlockSizeBasis::LargestAllowed},
            .basis = basis,
            .maxBlockSize = json["max_block_size"].count32(),
            .usesDynamicLds = json["uses_dynamic_lds"].flag(),
            .dynamicLdsBytes = dynamicLds,
            .occupancy = {entry["waves_per_simd"].count32(), json["max_waves_per_simd"].count32(),
                          json["next_tier"].optionalCount32(), json["limits"].list(readLimit)}};
}

Entry readEntry(const JsonCursor& row) {
    Entry entry{.name = readName(row),
                .dynamicStack = row["dynamic_stack"].hasValue() && row["dynamic_stack"].flag(),
                .bytesDigest = row["bytes_digest"].optionalText().value_or("")};
    if (row["occupancy"].hasValue())
        entry.residency = readResidency(row);
    for (const MetricInfo& info : allMetrics)
        entry.metrics[info.metric] = row[info.key].optionalCount();
    return entry;
}

WaitReason readWaitReason(const JsonCursor& row) {
    return {row["function"].text(), row["counter"].text(), row["reason"].text(), row["isa_counter"].text(),
            readWaitCounts(row["summary"])};
}

ListedInstruction readInstruction(const JsonCursor& row) {
    return {row["offset"].count32(),     row["text"].text(),     readLine(row["line"]),
            row["loop_depth"].count32(), readLine(row["label"]), row["live_registers"].optionalCount32().value_or(0)};
}

std::vector<CodeBlock> readBlocks(const JsonCursor& rows, std::size_t instructions) {
    return rows.list([&](const JsonCursor& row) {
        CodeBlock block{row["first"].count32(), row["end"].count32(), row["successors"].list(&JsonCursor::count32),
                        row["loops"].list(&JsonCursor::count32)};
        const auto isBlock = [&](std::uint32_t index) { return index < rows.json().size(); };
        if (block.first >= block.end || block.end > instructions || !std::ranges::all_of(block.successors, isBlock) ||
            !std::ranges::all_of(block.loops, isBlock))
            row.reject("names an instruction or a block that the function does not have");
        return block;
    });
}

Wait readWait(const JsonCursor& row, const Listing& listing) {
    const auto readIndex = [&](const JsonCursor& reference) {
        if (reference["index"].count() >= listing.instructions.size())
            reference["index"].reject("is past the function's last instruction");
        return reference["index"].count32();
    };
    const auto optionalIndex = [&](const JsonCursor& reference) {
        return reference.hasValue() ? std::optional(readIndex(reference)) : std::nullopt;
    };
    const auto readDrain = [&](const JsonCursor& json) {
        return CounterDrain{json["counter"].text(),
                            json["isa_counter"].text(),
                            json["reason"].text(),
                            json["allowed"].count32(),
                            json["outstanding"].count32(),
                            0,
                            json["waits_for"].list([&](const JsonCursor& each) {
                                return AwaitedOperation{readIndex(each), each["distance"].count32()};
                            }),
                            optionalIndex(json["needed_by"]),
                            optionalIndex(json["chief_operation"])};
    };
    return {readIndex(row), readLine(row["line"]), row["loop_depth"].count32(), row["counters"].list(readDrain)};
}

void readListings(const JsonCursor& root, CompileReport& report) {
    std::map<std::string, std::shared_ptr<Listing>> byFunction;
    for (const JsonCursor& row : root["isa"].items()) {
        const auto listing = std::make_shared<Listing>(
            Listing{readName(row), row["code_digest"].text(), row["instructions"].list(readInstruction), {}});
        if (row["blocks"].hasValue())
            listing->blocks = readBlocks(row["blocks"], listing->instructions.size());
        listing->sourceFile = row["source_file"].optionalText().value_or("");
        byFunction[listing->name.function] = listing;
        report.listings.push_back(listing);
    }
    for (const JsonCursor& row : root["waits"].hasValue() ? root["waits"].items() : std::vector<JsonCursor>()) {
        const auto found = byFunction.find(row["function"].text());
        if (found == byFunction.end())
            row["function"].reject("names no function of /isa");
        found->second->waits.push_back(readWait(row, *found->second));
    }
    for (Entry& entry : report.entries)
        entry.listing = byFunction[entry.name.function];
}

ReportSource readSource(const JsonCursor& root, ProcessorMode mode) {
    const JsonCursor options = root["options"];
    return {root["source"]["name"].text(),
            root["source"]["text"].text(),
            {root["target"].text(),
             options["defines"].texts(),
             options["include_folders"].texts(),
             options["optimisation"].text(),
             options["wave_size"].optionalCount32(),
             mode,
             options["instantiations"].texts(),
             {},
             options["flags"].hasValue() ? options["flags"].texts() : std::vector<std::string>(),
             options["target_features"].optionalText().value_or("")},
            root["source"]["revision"].optionalText().value_or("")};
}

Diagnostic readDiagnostic(const JsonCursor& row) {
    return {row["severity"].named(Diagnostic::Severity::Note),
            row["file"].text(),
            readLine(row["line"]),
            readLine(row["column"]),
            row["message"].text(),
            readLine(row["source_line"])};
}

} // namespace

CompileReport readHeddleReport(const JsonCursor& root) {
    checkSchemaVersion(root, reportSchemaVersion);
    if (root["original"].hasValue())
        return readLoomReport(root["original"].json());

    const ProcessorMode mode = root["processor_mode"].named(ProcessorMode::WorkgroupProcessor);
    CompileReport report{.identity = {root["compiler"].optionalText().value_or(""), root["compiler_name"].text(),
                                      root["target"].text(), mode, root["source_digest"].optionalText().value_or("")},
                         .entries = root["entries"].list(readEntry),
                         .diagnostics = root["diagnostics"].list(readDiagnostic)};
    if (const JsonCursor binary = root["binary"]; binary.hasValue())
        report.binary = BinaryOrigin{binary["name"].text(), binary["kind"].text(), binary["target"].text(),
                                     binary["targets"].texts(), nullptr};
    else
        report.source = readSource(root, mode);
    if (root["refused_kernels"].hasValue())
        report.refusedKernels = root["refused_kernels"].list([](const JsonCursor& row) {
            return RefusedKernel{row["name"].text(), row["symbol"].optionalText().value_or(""), row["reason"].text()};
        });
    if (root["wait_reasons"].hasValue())
        report.waitReasons = root["wait_reasons"].list(readWaitReason);
    if (root["expansions"].hasValue())
        report.expansions = root["expansions"].list(readExpansion);
    readListings(root, report);
    return report;
}

} // namespace heddle
