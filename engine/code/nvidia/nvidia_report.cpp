#include "engine/code/nvidia/nvidia_report.h"

#include "engine/base/digest.h"
#include "engine/base/strings.h"
#include "engine/code/nvidia/cubin.h"
#include "engine/code/nvidia/disassembler.h"
#include "engine/code/nvidia/ptx_expansions.h"
#include "engine/code/nvidia/ptx_reader.h"
#include "engine/code/report/listing_builder.h"
#include "engine/compile/names/instantiation.h"
#include "engine/compile/toolchain/cuda_toolkit.h"

#include <algorithm>
#include <future>

namespace heddle {
namespace {

Figure numberBefore(std::string_view text, std::string_view words) {
    const auto end = text.find(words);
    if (end == std::string_view::npos || end == 0)
        return std::nullopt;
    const std::size_t start = text.find_last_not_of("0123456789", end - 1) + 1;
    return parseNumber<std::uint64_t>(text.substr(start, end - start));
}

/// What `ptxas --verbose` says of a kernel. It is the only record of spills: a cubin has none.
std::string_view logOf(std::string_view log, const std::string& symbol) {
    const auto start = log.find(fmt::format("Function properties for {}\n", symbol));
    if (start == std::string_view::npos)
        return {};
    log.remove_prefix(start);
    return log.substr(0, log.find('\n', log.find(": Used ")));
}

/// ptxas's own words say more than the cubin: its spills, and the stack of the functions that a kernel calls.
Entry entryOf(CubinKernel kernel, std::string_view log, const Target& target) {
    const Figure registers = numberBefore(log, " registers");
    if (!registers)
        fail("ptxas did not say how many registers {} uses", kernel.symbol);
    kernel.registers = static_cast<std::uint32_t>(*registers);
    Entry entry = entryOfCubinKernel(kernel, numberBefore(log, " bytes smem").value_or(0), &target);
    Metrics& metrics = entry.metrics;
    metrics[Metric::PrivateBytes] =
        std::max(numberBefore(log, " bytes stack frame"), numberBefore(log, " bytes cumulative stack size"));
    if (const Figure stored = numberBefore(log, " bytes spill stores"))
        metrics[Metric::Spills] = metrics[Metric::VectorSpills] = (*stored + 3) / 4;
    return entry;
}

/// None if there is no nvdisasm, or if it fails, which a warning then says.
std::map<std::string, SassFunction> machineCodeOf(CompileReport& report, const CompileRequest& request,
                                                  const Compiled& compiled, const std::optional<Path>& nvdisasm,
                                                  const std::stop_token& stop) {
    try {
        if (nvdisasm)
            return disassemble(*nvdisasm, compiled.bytes, stop);
    } catch (const Error& error) {
        report.diagnostics.push_back(
            {.severity = Diagnostic::Severity::Warning, .file = request.source.name(), .message = error.message()});
    }
    return {};
}

std::optional<PtxTrace> traceOf(const CompileRequest& request, const Compiled& compiled,
                                const std::optional<Path>& nvdisasm, const std::stop_token& stop) {
    if (!nvdisasm || !request.settings.tracesPtx)
        return std::nullopt;
    try {
        return PtxTrace(request, compiled, *nvdisasm, stop);
    } catch (const Error&) {
        return std::nullopt; // The expansions are then unknown.
    }
}

void addExpansions(CompileReport& report, const PtxTrace& trace) {
    std::vector<Expansion> rows;
    for (const auto& listing : report.listings)
        std::ranges::move(trace.expansionsOf(*listing), std::back_inserter(rows));
    if (!rows.empty())
        report.expansions = std::move(rows);
}

/// The header that a kernel is written in, if it is one of the user's.
std::string headerOf(const SassFunction& function, const Compiled& compiled) {
    const Path home = Path(function.sourceFile).lexically_normal();
    return std::ranges::any_of(compiled.userHeaders,
                               [&](const auto& header) { return header.first.lexically_normal() == home; })
               ? home
               : "";
}

} // namespace

Entry entryOfCubinKernel(const CubinKernel& kernel, std::uint64_t shared, const Target* known) {
    Entry entry;
    entry.metrics[Metric::CodeBytes] = kernel.code.size();
    entry.metrics[Metric::VectorRegisters] = kernel.registers;
    entry.metrics[Metric::LocalBytes] = shared;
    entry.metrics[Metric::PrivateBytes] = kernel.stackBytes;
    if (known == nullptr || !kernel.registers || *kernel.registers > 255)
        return entry;
    const Target& target = *known;
    const std::uint32_t used = *kernel.registers;
    const std::uint32_t granule = target.vectorRegisterGranule.value;
    const std::uint32_t fitting = target.vectorRegisterFile.value /
                                  ((std::max(used, 1U) + granule - 1) / granule * granule) *
                                  target.simdsPerComputeUnit.value * target.waveSize.value;
    const std::uint32_t most =
        kernel.requiredBlockSize.value_or(std::min(kernel.maxBlockSize.value_or(maxThreadsPerBlock), fitting));
    entry.residency =
        Residency{.inputs = {.waveSize = target.waveSize.value,
                             .vectorRegisters = used,
                             .ldsBytes = static_cast<std::uint32_t>(shared),
                             .blockSize = most,
                             .blockSizeKnown = kernel.requiredBlockSize.has_value()},
                  .basis = kernel.requiredBlockSize ? BlockSizeBasis::RequiredByKernel : BlockSizeBasis::LargestAllowed,
                  .maxBlockSize = most};
    updateOccupancy(entry, target);
    return entry;
}

void addNvidiaKernels(CompileReport& report, const CompileRequest& request, const Compiled& compiled,
                      const std::optional<Path>& nvdisasm, const std::stop_token& stop) {
    auto tracing = std::async(std::launch::async, [&] { return traceOf(request, compiled, nvdisasm, stop); });
    std::map<std::string, SassFunction> machineCode = machineCodeOf(report, request, compiled, nvdisasm, stop);
    const std::optional<PtxTrace> trace = tracing.get();
    std::vector<WaitReason> waitReasons;
    const std::map<std::string, CubinKernel> kernels = readCubin(compiled.bytes);
    std::map<std::string, Listing> listings = listingsOfPtx(compiled.ptx, request.source.name());
    const std::vector<std::string> symbols = kernelSymbolsOfPtx(compiled.ptx);
    std::vector<std::string> allSymbols = namesDeclaredInPtx(compiled.ptx, ".global ");
    allSymbols.insert(allSymbols.end(), symbols.begin(), symbols.end());
    const std::vector<std::string> dynamicArrays = namesDeclaredInPtx(compiled.ptx, ".extern .shared ");
    for (const KernelName& name :
         nameKernels(symbols, resolveInstantiations(request.options.instantiations, allSymbols))) {
        if (compiled.refuses(name.symbol))
            continue;
        const auto kernel = kernels.find(name.symbol);
        if (kernel == kernels.end())
            fail("ptxas made no code for {}", name.name);
        Listing& listing = listings[name.symbol];

        // Triton keeps no log of ptxas, and has no static shared memory.
        const Target& target = requireTarget(request.options.target);
        Entry& entry = report.entries.emplace_back(
            compiled.triton ? entryOfCubinKernel(kernel->second, 0, &target)
                            : entryOf(kernel->second, logOf(compiled.assemblerLog, name.symbol), target));
        entry.name = name;
        if (entry.residency)
            entry.residency->usesDynamicLds =
                std::ranges::any_of(listing.instructions, [&](const ListedInstruction& instruction) {
                    return std::ranges::any_of(
                        dynamicArrays, [&](const std::string& array) { return containsWord(instruction.text, array); });
                });
        if (const auto function = machineCode.find(name.symbol); function != machineCode.end()) {
            if (trace)
                trace->addLinesOfCallers(function->second, name.symbol, request.source.name());
            listing = listingOfSass(function->second);
            listing.sourceFile = headerOf(function->second, compiled);
        }
        listing.name = name;
        listing.codeDigest = digestOf({std::string(kernel->second.code)});
        std::ranges::move(summariseWaits(listing), std::back_inserter(waitReasons));
        entry.listing = report.listings.emplace_back(std::make_shared<const Listing>(std::move(listing)));
    }
    if (!machineCode.empty())
        report.waitReasons = std::move(waitReasons);
    if (trace)
        addExpansions(report, *trace);
}

} // namespace heddle
