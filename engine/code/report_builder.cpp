#include "engine/code/report_builder.h"

#include "engine/base/digest.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/base/text_file.h"
#include "engine/code/amd/amd_report.h"
#include "engine/code/nvidia/nvidia_report.h"
#include "engine/code/triton_entry.h"
#include "engine/compile/toolchain/cuda_toolkit.h"
#include "engine/compile/triton_compiler.h"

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
    for (const auto& [name, type] : options.triton.types)
        parts.insert(parts.end(), {name, type});
    if (request.source.triton)
        parts.push_back(compiled.bytes);
    // Contents, not paths, so that the digest is the same in another checkout.
    auto headers = mapped<std::string>(compiled.userHeaders, [](const auto& header) { return header.second; });
    std::ranges::sort(headers);
    parts.push_back(join(headers, "\n"));
    return digestOf(parts);
}

/// A header may have changed by the time that this version is a baseline, so its text is taken now.
void addHeaderTexts(CompileReport& report, const SourceFile& source, const Compiled& compiled) {
    for (const auto& [header, digest] : compiled.userHeaders) {
        const std::string path = header.lexically_normal();
        const bool hasKernel =
            std::ranges::any_of(report.listings, [&](const auto& each) { return each->sourceFile == path; });
        if (const auto decoded = hasKernel ? decodeText(source.headerText(header)) : std::nullopt;
            decoded && report.source)
            report.source->headers[path] = decoded->text;
    }
}

CompileReport reportWith(const CompileRequest& request, const Compiled& compiled, const std::optional<Path>& nvdisasm,
                         const std::stop_token& stop) {
    CompileReport report = emptyReport(request, compiled);
    const Target& target = requireTarget(request.options.target);
    const auto addKernels = [&] {
        switch (target.vendor) {
        case Vendor::Amd: addAmdKernels(report, request, compiled, stop); break;
        case Vendor::Nvidia: addNvidiaKernels(report, request, compiled, nvdisasm, stop); break;
        }
    };
    if (!compiled.triton) {
        addKernels();
        return report;
    }
    withPlace(compiled.triton->folder.native(), addKernels);
    for (Entry& entry : report.entries)
        addTritonMetadata(entry, *compiled.triton, &target, request.source.triton != nullptr);
    return report;
}

} // namespace

CompileReport emptyReport(const CompileRequest& request, const Compiled& compiled) {
    return {.identity = {compiled.toolchain.digest, compiled.toolchain.version,
                         std::string(requireTarget(request.options.target).name), compiled.options.processorMode,
                         sourceDigestOf(request, compiled)},
            .source = ReportSource{request.source.name(), request.source.text, compiled.options,
                                   request.source.snapshot ? request.source.snapshot->revision : "", compiled.recipe},
            .diagnostics = compiled.diagnostics,
            .refusedKernels = compiled.refusedKernels};
}

CompileReport buildReport(const CompileRequest& request, const Compiled& compiled, const std::stop_token& stop) {
    const bool isNvidia = requireTarget(request.options.target).vendor == Vendor::Nvidia;
    CompileReport report =
        reportWith(request, compiled, isNvidia ? disassemblerFor(compiled.triton.get(), stop) : std::nullopt, stop);
    addHeaderTexts(report, request.source, compiled);
    return report;
}

CompileReport buildReportOfResources(const CompileRequest& request, const Compiled& compiled,
                                     const std::stop_token& stop) {
    return reportWith(request, compiled, std::nullopt, stop);
}

CompileReport compileReport(const CompileRequest& request, const std::stop_token& stop) {
    return buildReport(request, compile(request, Artifact::CodeObject, stop), stop);
}

std::string toolchainToMatch(const CompileReport& saved, const std::string& chosen) {
    const bool isClangs = saved.identity.target.starts_with("sm_") && contains(saved.identity.compilerName, "clang");
    return chosen.empty() && isClangs ? std::string(nameOf(Toolchain::Kind::Llvm)) : chosen;
}

} // namespace heddle
