#include "engine/code/report_builder.h"

#include "engine/compile/names/instantiation.h"
#include "engine/base/digest.h"
#include "engine/base/strings.h"
#include "engine/code/amd/wait_analysis.h"
#include "engine/code/amd/amd_report.h"
#include "engine/code/nvidia/nvidia_report.h"

#include <algorithm>

namespace heddle {
namespace {

std::string sourceDigestOf(const CompileRequest& request, const Compiled& compiled) {
    const CompileOptions& options = compiled.options;
    std::vector<std::string> parts{
        request.source.text, join(options.defines, "\n"), options.optimisation,
        std::to_string(options.waveSize.value_or(requireTarget(options.target).waveSize.value)),
        join(options.instantiations, "\n")};
    parts.insert(parts.end(), options.flags.begin(), options.flags.end());
    if (!options.features.empty())
        parts.push_back(options.features);
    // Contents, not paths, so that the digest is the same in another checkout.
    std::vector<std::string> headers;
    headers.reserve(compiled.userHeaders.size());
    for (const auto& header : compiled.userHeaders)
        headers.push_back(header.second);
    std::ranges::sort(headers);
    parts.push_back(join(headers, "\n"));
    return digestOf(parts);
}

} // namespace

std::vector<WaitReason> summariseWaits(const Listing& listing) {
    std::map<std::pair<std::string, std::string>, WaitReason> rows;
    for (const Wait& wait : listing.waits) {
        for (const CounterDrain& drain : wait.drains) {
            WaitReason& row =
                rows.try_emplace({drain.counter, drain.reason},
                                 WaitReason{listing.name.function, drain.counter, drain.reason, drain.isaCounter, {}})
                    .first->second;
            const auto add = [&](WaitCount count, std::uint64_t amount) {
                row.counts[count] = row.counts[count].value_or(0) + amount;
            };
            const auto raise = [&](WaitCount count, std::uint64_t amount) {
                row.counts[count] = std::max(row.counts[count].value_or(0), amount);
            };
            const bool authored = drain.reason == wait_reason::explicitPacket;
            add(WaitCount::Actions, 1);
            add(WaitCount::ExplicitActions, authored ? 1 : 0);
            add(WaitCount::PlannedActions, authored ? 0 : 1);
            add(WaitCount::FullDrains, drain.isFull() ? 1 : 0);
            add(WaitCount::PartialWaits, drain.isFull() ? 0 : 1);
            add(WaitCount::Drained, drain.operations.size());
            raise(WaitCount::MaxDrained, drain.operations.size());
            raise(WaitCount::MaxOutstanding, drain.outstanding);
            raise(WaitCount::MaxFullDrainOutstanding, drain.isFull() ? drain.outstanding : 0);
        }
    }
    std::vector<WaitReason> summary;
    summary.reserve(rows.size());
    for (auto& row : rows)
        summary.push_back(std::move(row.second));
    return summary;
}

CompileReport emptyReport(const CompileRequest& request, const Compiled& compiled) {
    return {.identity = {compiled.toolchain.digest, compiled.toolchain.version,
                         std::string(requireTarget(request.options.target).name), compiled.options.processorMode,
                         sourceDigestOf(request, compiled)},
            .source = ReportSource{request.source.name(), request.source.text, compiled.options,
                                   request.source.snapshot ? request.source.snapshot->revision : ""},
            .diagnostics = compiled.diagnostics,
            .refusedKernels = compiled.refusedKernels};
}

CompileReport buildReport(const CompileRequest& request, const Compiled& compiled, const std::stop_token& stop) {
    const Target& target = requireTarget(request.options.target);
    const std::string sourceName = request.source.name();
    CompileReport report = emptyReport(request, compiled);
    if (target.vendor == Vendor::Nvidia) {
        addNvidiaKernels(report, request, compiled);
        return report;
    }
    std::vector<WaitReason>& waitReasons = report.waitReasons.emplace();

    const CodeObject object(compiled.bytes);
    std::vector<std::string> symbols;
    for (const FunctionCode& function : object.functions())
        symbols.push_back(function.symbol);
    const std::vector<KernelName> names =
        nameKernels(symbols, resolveInstantiations(request.options.instantiations, object.symbols()));
    std::map<std::string_view, const KernelMetadata*> kernels;
    for (const KernelMetadata& kernel : object.kernels())
        kernels[kernel.symbol] = &kernel;

    const Disassembler disassembler(target.name, compiled.options.waveSize.value_or(target.waveSize.value));
    const std::vector<bool> linesThatWait = findLinesThatWait(request.source.text);
    for (std::size_t i = 0; i < symbols.size(); ++i) {
        throwIfStopped(stop);
        const FunctionCode& function = object.functions()[i];
        if (compiled.refuses(function.symbol))
            continue;
        std::vector<Instruction> code = disassembler.decode(function);
        const Path home = object.sourceFileOf(function);
        const bool inHeader = std::ranges::any_of(compiled.userHeaders, [&](const auto& header) {
            return header.first.lexically_normal() == home.lexically_normal();
        });
        addSourceLines(code, object, function, inHeader ? home.filename().native() : sourceName);
        markAuthoredWaits(code, inHeader ? findLinesThatWait(request.source.headerText(home)) : linesThatWait);
        Listing analysed = analyseCode(names[i], code, disassembler, kernels.contains(function.symbol));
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
    return report;
}

CompileReport compileReport(const CompileRequest& request, const std::stop_token& stop) {
    return buildReport(request, compile(request, Artifact::CodeObject, stop), stop);
}

} // namespace heddle
