#include "engine/code/report_builder.h"

#include "engine/base/digest.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/base/text_file.h"
#include "engine/code/amd/amd_report.h"
#include "engine/code/nvidia/nvidia_report.h"
#include "engine/compile/toolchain/cuda_toolkit.h"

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
    CompileReport report = emptyReport(request, compiled);
    switch (requireTarget(request.options.target).vendor) {
    case Vendor::Amd: addAmdKernels(report, request, compiled, stop); break;
    case Vendor::Nvidia: addNvidiaKernels(report, request, compiled, findDisassembler(stop), stop); break;
    }
    addHeaderTexts(report, request.source, compiled);
    return report;
}

CompileReport buildReportOfResources(const CompileRequest& request, const Compiled& compiled,
                                     const std::stop_token& stop) {
    if (requireTarget(request.options.target).vendor != Vendor::Nvidia)
        return buildReport(request, compiled, stop);
    CompileReport report = emptyReport(request, compiled);
    addNvidiaKernels(report, request, compiled, std::nullopt, stop);
    return report;
}

CompileReport compileReport(const CompileRequest& request, const std::stop_token& stop) {
    return buildReport(request, compile(request, Artifact::CodeObject, stop), stop);
}

std::string toolchainToMatch(const CompileReport& saved, const std::string& chosen) {
    const bool isClangs = saved.identity.target.starts_with("sm_") && contains(saved.identity.compilerName, "clang");
    return chosen.empty() && isClangs ? std::string(nameOf(Toolchain::Kind::Llvm)) : chosen;
}

} // namespace heddle
