#include "engine/compile/compiler.h"

#include "engine/base/digest.h"
#include "engine/compile/back_end.h"
#include "engine/compile/compile_job.h"
#include "engine/compile/project/compile_database.h"
#include "engine/compile/source/dialect.h"
#include "engine/compile/source/lane_assumptions.h"
#include "engine/compile/source/missing_headers.h"
#include "engine/compile/source/portable_ptx.h"
#include "engine/compile/toolchain/cuda_toolkit.h"
#include "engine/compile/triton_compiler.h"

#include <set>

namespace heddle {

namespace {

/// Leaves one warning for each line, whether it is the compiler's or found in the text.
void addLaneWarnings(Compiled& compiled, const SourceFile& source) {
    const Target& target = requireTarget(compiled.options.target);
    if (compiled.options.waveSize.value_or(target.waveSize.value) != 64)
        return;
    std::vector<Diagnostic>& all = compiled.diagnostics;
    for (const Diagnostic& warning : findLaneAssumptions(source.text, source.name()))
        all.emplace_back(warning).sourceLine = warning.line;
    for (const auto& [header, digest] : compiled.userHeaders)
        if (!digest.empty())
            std::ranges::move(findLaneAssumptions(source.headerText(header), header), std::back_inserter(all));
    std::set<std::pair<std::string, std::uint32_t>> seen;
    std::erase_if(all, [&](const Diagnostic& each) {
        return each.message.text().starts_with(assumes32Lanes.text()) && !seen.emplace(each.file, each.line).second;
    });
}

/// Compiles again and again, learning from each failure where headers are and what must be left out.
class Compilation {
public:
    Compilation(CompileRequest request, Artifact artifact, std::stop_token stop)
        : m_request(std::move(request)), m_artifact(artifact),
          m_standsIn(standsInForNvidia(m_request.options, artifact)), m_stop(std::move(stop)),
          m_search(m_request.source, requireTarget(m_request.options.target).vendor,
                   m_standsIn || makesPtxWithNoToolkit()),
          m_omissions(m_request.source) {}

    Compiled run() {
        std::optional<Compiled> compiled;
        while (!compiled)
            compiled = attempt();
        compiled->recipe = m_search.recipe();
        compiled->recipe.missingHeaders = {m_missing.begin(), m_missing.end()};
        for (const Path& header : m_headers)
            compiled->userHeaders[header] = pathExists(header) ? digestOf({m_request.source.headerText(header)}) : "";
        addLaneWarnings(*compiled, m_request.source);
        addNotes(*compiled);
        return std::move(*compiled);
    }

private:
    bool makesPtxWithNoToolkit() const {
        return m_artifact == Artifact::Ptx &&
               !hasCudaToolkit(requireTarget(m_request.options.target), m_request.settings.toolchain, m_stop);
    }

    CompileJob nextJob() const {
        CompileRequest patched = m_request;
        patched.source = m_omissions.patchedSource();
        std::set<std::string> macros;
        makePtxPortable(patched.source, macros);
        return {std::move(patched), m_standsIn, m_search, std::move(macros), m_stop};
    }

    /// In the source, and in those of its headers that are known so far.
    void makePtxPortable(SourceFile& source, std::set<std::string>& macros) const {
        const Target& target = requireTarget(m_request.options.target);
        if (target.vendor != Vendor::Amd || !m_search.usesCudaHeaders())
            return;
        const std::uint32_t lanes = m_request.options.waveSize.value_or(target.waveSize.value);
        source.text = withPortablePtx(std::move(source.text), lanes, macros);
        for (const Path& header : m_headers) {
            const std::string text = pathExists(header) ? source.headerText(header) : "";
            if (std::string portable = withPortablePtx(text, lanes, macros); portable != text)
                source.editedHeaders[header] = std::move(portable);
        }
    }

    /// Returns whether the job read a header whose PTX should have been made portable first.
    bool noteWhatWasRead(const CompileJob& job) {
        SourceFile unseen{.editedHeaders = m_request.source.editedHeaders};
        const bool anyIsNew =
            std::ranges::any_of(job.userHeaders(), [&](const Path& each) { return !m_headers.contains(each); });
        m_headers.insert(job.userHeaders().begin(), job.userHeaders().end());
        std::set<std::string> macros;
        if (anyIsNew)
            makePtxPortable(unseen, macros);
        m_missing = job.missingHeaders();
        const Target& target = requireTarget(m_request.options.target);
        const Message stage = target.vendor == Vendor::Amd ? std::string(target.name) : phrase("the CPU executor");
        m_omissions.doWithout({m_missing, m_search.usesCudaHeaders() ? stage : ""});
        return !macros.empty();
    }

    /// Nothing if the errors suggest something else to try.
    std::optional<Compiled> attempt() {
        CompileJob job = nextJob();
        try {
            Compiled compiled = job.run(m_artifact, m_stopsAtPreamble);
            if (!noteWhatWasRead(job))
                return compiled;
        } catch (const PreambleError& error) {
            m_stopsAtPreamble = noteWhatWasRead(job) || learnFrom(error.diagnostics());
        } catch (const CompileError& error) {
            if (!noteWhatWasRead(job) && !learnFrom(error.diagnostics()))
                giveUp(m_omissions.explain(error.diagnostics()));
        }
        return std::nullopt;
    }

    bool learnFrom(const std::vector<Diagnostic>& diagnostics) {
        if (!m_search.learnFrom(diagnostics))
            return m_omissions.learnFrom(diagnostics, {m_headers.begin(), m_headers.end()});
        m_omissions = Omissions(m_request.source);
        m_headers.clear();
        return true;
    }

    [[noreturn]] void giveUp(std::vector<Diagnostic> diagnostics) const {
        // A header that is no known library's is the likeliest cause of all that follows.
        std::vector<Diagnostic> errors = errorsOfMissingHeaders(m_request.source, m_headers, m_missing);
        throw CompileError(errors.empty() ? std::move(diagnostics) : std::move(errors));
    }

    void refuseKernels(Compiled& compiled) const {
        if (std::vector<Diagnostic> errors = errorsOfMissingSettings(m_request.source, m_headers, m_missing);
            !errors.empty())
            throw CompileError(std::move(errors));
        if (m_omissions.isEmpty() && std::ranges::all_of(m_missing, isVendorHeader))
            return;
        try {
            compiled.refusedKernels =
                m_omissions.refuseKernels(gapsReachedIn(nextJob().run(Artifact::References, false).bytes));
        } catch (const CompileError& error) {
            giveUp(error.diagnostics());
        }
    }

    void addNotes(Compiled& compiled) const {
        refuseKernels(compiled);
        m_omissions.addNotes(compiled.diagnostics, compiled.refusedKernels);
        compiled.insertions = m_omissions.insertions();
        for (const std::string& folder : m_search.recipe().foundFolders)
            if (std::ranges::count(m_request.options.includeFolders, folder) == 0)
                compiled.diagnostics.push_back(
                    {.severity = Diagnostic::Severity::Note,
                     .message = phrase("a header was not found, so {} was searched too", folder)});
        for (Diagnostic& each : compiled.diagnostics)
            each.file = each.file.empty() ? m_request.source.name() : each.file;
    }

    CompileRequest m_request;
    Artifact m_artifact;
    bool m_standsIn;
    std::stop_token m_stop;
    RecipeSearch m_search;
    Omissions m_omissions;
    bool m_stopsAtPreamble = true;
    std::set<Path> m_headers;
    std::set<std::string> m_missing;
};

Compiled takePtx(const CompileRequest& request, Artifact artifact, const std::stop_token& stop) {
    const Target& target = requireTarget(request.options.target);
    if (target.vendor != Vendor::Nvidia)
        fail("{}: PTX runs only on NVIDIA's targets, and {} is not an NVIDIA target", request.source.path.native(),
             target.name);
    Compiled compiled{.options = request.options,
                      .recipe = {Dialect::Cuda},
                      .ptx = request.source.text,
                      .toolchain = {.version = "no compiler", .digest = "none"}};
    compiled.options.optimisation =
        compiled.options.optimisation.empty() ? defaultOptimisation : compiled.options.optimisation;
    if (artifact == Artifact::CodeObject) {
        compiled.toolchain = chooseToolchain(target, request.settings.toolchain, stop);
        const std::string& version = compiled.toolchain.version;
        compiled.toolchain.version = "ptxas" + version.substr(std::min(version.rfind(' '), version.size()));
        assemblePtx(compiled, request, stop);
    }
    return compiled;
}

} // namespace

std::string headerDigest(const Path& header) {
    return pathExists(header) ? digestOf({readFile(header)}) : "";
}

Compiled compile(const CompileRequest& given, Artifact artifact, const std::stop_token& stop) {
    validate(given.options);
    if (isTriton(given.source))
        return compileWithTriton(given, stop);
    if (isPtx(given.source))
        return takePtx(given, artifact, stop);
    CompileRequest request = given;
    std::vector<Diagnostic> remarks;
    if (const auto project = given.settings.usesProject ? findProject(given.source.path) : std::nullopt) {
        request.options = withProjectFlags(given.options, project->flags.options);
        remarks.emplace_back(project->remarkFor(request.options)).file = given.source.name();
    }
    if (request.options.optimisation.empty())
        request.options.optimisation = defaultOptimisation;
    try {
        Compiled compiled = Compilation(std::move(request), artifact, stop).run();
        compiled.diagnostics.insert(compiled.diagnostics.end(), remarks.begin(), remarks.end());
        return compiled;
    } catch (const CompileError& error) {
        remarks.insert(remarks.begin(), error.diagnostics().begin(), error.diagnostics().end());
        throw CompileError(std::move(remarks));
    }
}

} // namespace heddle
