#include "engine/code/amd/amd_report.h"

#include "engine/base/digest.h"
#include "engine/base/mapped.h"
#include "engine/code/amd/amd_decoder.h"
#include "engine/code/amd/wait_analysis.h"
#include "engine/code/report/listing_builder.h"
#include "engine/compile/names/instantiation.h"

#include <cstring>

namespace heddle {

std::string digestOfCode(std::string_view bytes) {
    constexpr std::size_t wordBytes = 4;
    constexpr int addressSequenceWords = 8;
    std::string masked(bytes);
    int sinceGetPc = addressSequenceWords;
    for (std::size_t at = 0; at + (2 * wordBytes) <= masked.size(); at += wordBytes) {
        std::uint32_t word = 0;
        std::memcpy(&word, &masked[at], wordBytes);
        // s_getpc_b64 has another opcode in gfx9, gfx10 and gfx11.
        const std::uint32_t withoutResult = word & 0xFF80FFFF;
        const bool getsPc = withoutResult == 0xBE801C00 || withoutResult == 0xBE801F00 || withoutResult == 0xBE804700;
        sinceGetPc = getsPc ? 0 : std::min(sinceGetPc + 1, addressSequenceWords);
        const bool isScalarWithLiteral = word >> 30 == 2 && ((word & 0xFF) == 0xFF || (word & 0xFF00) == 0xFF00);
        if (sinceGetPc < addressSequenceWords && isScalarWithLiteral)
            std::memset(&masked[at + wordBytes], 0, wordBytes);
    }
    return digestOf({masked});
}

void addSourceLines(std::vector<Instruction>& code, const CodeObject& object, const FunctionCode& function,
                    const std::string& fileName) {
    for (Instruction& instruction : code)
        instruction.line = object.sourceLine(function, instruction.offset, fileName);
}

Entry entryOf(const KernelMetadata& kernel, const FunctionCode& code, const Target* target) {
    Entry entry{.dynamicStack = kernel.dynamicStack};
    Metrics& metrics = entry.metrics;
    metrics[Metric::CodeBytes] = code.bytes.size();
    metrics[Metric::ScalarRegisters] = kernel.scalarRegisters;
    metrics[Metric::VectorRegisters] = kernel.vectorRegisters;
    metrics[Metric::AccumulatorRegisters] = kernel.accumulatorRegisters.value_or(0);
    metrics[Metric::LocalBytes] = kernel.ldsBytes;
    metrics[Metric::PrivateBytes] = kernel.scratchBytes;
    if (kernel.scalarSpills && kernel.vectorSpills)
        metrics[Metric::Spills] = std::uint64_t{*kernel.scalarSpills} + *kernel.vectorSpills;
    metrics[Metric::ScalarSpills] = kernel.scalarSpills;
    metrics[Metric::VectorSpills] = kernel.vectorSpills;

    if (target == nullptr || target->vendor != Vendor::Amd)
        return entry;

    const bool countsInFours = target->hasWorkgroupProcessors ? kernel.waveSize == 64 : target->lds == LdsDesign::Cdna1;
    const std::uint32_t descriptorGranule = countsInFours ? 4 : 8;
    entry.residency =
        Residency{.inputs = {.waveSize = kernel.waveSize,
                             .workgroupProcessorMode = kernel.workgroupProcessorMode && target->hasWorkgroupProcessors,
                             .vectorRegisters = kernel.totalVectorRegisters,
                             .reservedVectorRegisters = kernel.registerGranules * descriptorGranule,
                             .scalarRegisters = kernel.scalarRegisters,
                             .ldsBytes = kernel.ldsBytes,
                             .blockSize = kernel.requiredBlockSize.value_or(kernel.maxBlockSize),
                             .blockSizeKnown = kernel.requiredBlockSize.has_value()},
                  .basis = kernel.requiredBlockSize ? BlockSizeBasis::RequiredByKernel : BlockSizeBasis::LargestAllowed,
                  .maxBlockSize = kernel.maxBlockSize,
                  .usesDynamicLds = kernel.dynamicLds};
    updateOccupancy(entry, *target);
    return entry;
}

void addAmdKernels(CompileReport& report, const CompileRequest& request, const Compiled& compiled,
                   const std::stop_token& stop) {
    const Target& target = requireTarget(request.options.target);
    std::vector<WaitReason>& waitReasons = report.waitReasons.emplace();

    const CodeObject object(compiled.bytes);
    const auto symbols = mapped<std::string>(object.functions(), &FunctionCode::symbol);
    const std::vector<KernelName> names =
        nameKernels(symbols, resolveInstantiations(request.options.instantiations, object.symbols()));
    std::map<std::string_view, const KernelMetadata*> kernels;
    for (const KernelMetadata& kernel : object.kernels())
        kernels[kernel.symbol] = &kernel;

    const AmdDecoder decoder(target.name, compiled.options.waveSize.value_or(target.waveSize.value));
    const AmdWaitModel waits(target.counters);
    for (std::size_t i = 0; i < symbols.size(); ++i) {
        throwIfStopped(stop);
        const FunctionCode& function = object.functions()[i];
        if (compiled.refuses(function.symbol))
            continue;
        std::vector<Instruction> code = decoder.decode(function);
        const Path home = object.sourceFileOf(function);
        const bool inHeader = std::ranges::any_of(compiled.userHeaders, [&](const auto& header) {
            return header.first.lexically_normal() == home.lexically_normal();
        });
        addSourceLines(code, object, function, inHeader ? home.filename().native() : request.source.name());
        Listing analysed = buildListing(names[i], std::move(code), kernels.contains(function.symbol), decoder, &waits,
                                        inHeader ? request.source.headerText(home) : request.source.text);
        analysed.sourceFile = inHeader ? home.lexically_normal() : "";
        const auto listing = std::make_shared<const Listing>(std::move(analysed));
        report.listings.push_back(listing);
        std::ranges::move(summariseWaits(*listing), std::back_inserter(waitReasons));
        if (const auto kernel = kernels.find(function.symbol); kernel != kernels.end()) {
            Entry& entry = report.entries.emplace_back(entryOf(*kernel->second, function, &target));
            entry.name = names[i];
            entry.listing = listing;
        }
    }
}

} // namespace heddle
