#include "engine/compile/compiler.h"

#include "engine/compile/back_end.h"
#include "engine/compile/cache_folder.h"
#include "engine/compile/compile_database.h"
#include "engine/compile/dependencies.h"
#include "engine/compile/front_end.h"
#include "engine/compile/header_cache.h"
#include "engine/compile/header_search.h"
#include "engine/compile/instantiation.h"
#include "engine/compile/lane_assumptions.h"
#include "engine/compile/preamble.h"
#include "engine/compile/support_files.h"
#include "engine/compile/vendor_libraries.h"
#include "engine/io/digest.h"
#include "engine/io/strings.h"
#include "engine/isa/code_object.h"

#include <algorithm>

namespace heddle {
namespace {

namespace fs = std::filesystem;

bool blamesHeaderCache(const ProcessResult& result) {
    return !result.succeeded() && result.ending != ProcessResult::Ending::TimedOut &&
           (result.ending == ProcessResult::Ending::Crashed || contains(result.errors, "header.pch") ||
            contains(result.errors, "precompiled") || contains(result.errors, "PCH") ||
            contains(result.errors, "AST file"));
}

/// The executor needs no toolkit for NVIDIA: it runs IR for an AMD target that also has 32 lanes.
bool standsInForNvidia(const CompileOptions& options, Artifact artifact) {
    return artifact != Artifact::CodeObject && requireTarget(options.target).vendor == Vendor::Nvidia;
}

/// One attempt, with what the search for headers has found so far.
class CompileJob {
public:
    CompileJob(CompileRequest request, Artifact artifact, const HeaderSearch& search, std::stop_token stop)
        : m_request(std::move(request)), m_artifact(artifact), m_search(search), m_stop(std::move(stop)),
          m_result{.options = m_request.options} {
        m_setup.cudaHeaders = search.usesCudaHeaders();
        std::vector<std::string>& flags = m_result.options.flags;
        if (search.needsCpp20() &&
            std::ranges::none_of(flags, [](const std::string& flag) { return flag.starts_with("-std="); }))
            m_request.options.flags.push_back(flags.emplace_back("-std=c++20"));
        if (standsInForNvidia(m_request.options, artifact)) {
            m_setup.standsInFor = &requireTarget(m_request.options.target);
            m_request.options.target = "gfx1100";
            m_request.settings.toolchain = nameOf(Toolchain::Kind::Llvm);
        }
    }

    Compiled run() {
        m_result.toolchain =
            chooseToolchain(requireTarget(m_request.options.target), m_request.settings.toolchain, m_stop);
        const SplitSource parts = splitPreamble(m_request.source.text, m_request.source.name(), m_search.dialect(),
                                                m_request.options.forcedIncludes);
        const HeaderRequest headers = headerRequest(parts.preamble);
        auto header = withPlace(m_request.source.path.native(),
                                [&] { return precompiledHeader(headers, m_request.settings.variedMacros, m_stop); });

        ProcessResult result;
        if (header) {
            result = runFrontEnd(headers.command, {"-include-pch", header->file}, parts.body);
            result.errors.insert(0, header->warnings);
            if (blamesHeaderCache(result)) {
                discard(*header);
                header.reset();
            }
        }
        if (!header)
            result = runFrontEnd(headers.command, {}, parts.whole);
        check(result, "compiler");

        m_result.usedHeaderCache = header.has_value();
        std::vector<Path> used =
            userHeadersAmong(parseDependencies(readFile(file("dependencies"))), systemFoldersOf(headers.command));
        if (header)
            used.insert(used.end(), header->userHeaders.begin(), header->userHeaders.end());
        for (const Path& path : used)
            m_result.userHeaders[path] = headerDigest(path);

        m_result.bytes = m_artifact == Artifact::SyntaxTree ? std::move(result.output) : readFile(file("output"));
        m_result.sourceShift = std::ssize(m_request.source.text) - std::ssize(header ? parts.body : parts.whole);
        if (isCuda()) {
            assembleForNvidia(m_result, m_request, headers.command, m_stop);
        } else if (m_artifact == Artifact::CodeObject && needsLinking(m_result.bytes)) {
            // Starting the linker is an eighth of a small kernel's compile, and most give it nothing to do.
            check(runProcess({m_result.toolchain.linker, "-shared", "--no-undefined", "--threads=1", "-o",
                              file("linked"), file("output")},
                             m_request.settings.timeLimit, m_stop),
                  "linker");
            m_result.bytes = readFile(file("linked"));
        }
        return std::move(m_result);
    }

private:
    bool isCuda() const { return m_result.toolchain.kind == Toolchain::Kind::Cuda; }

    const char* language() const { return isCuda() ? "cuda" : "hip"; }

    Path file(const char* name) const { return m_scratch.path() / name; }

    HeaderRequest headerRequest(const std::string& preamble) const {
        HeaderRequest headers{.compilerDigest = m_result.toolchain.digest,
                              .command = frontEndCommand(m_result.toolchain, m_request.options, m_setup, m_stop),
                              .language = language(),
                              .preamble = preamble,
                              .timeLimit = m_request.settings.timeLimit};
        // Absolute paths cannot be mistaken for flags or response files.
        const auto add = [&](const char* flag, const Path& folder) {
            for (const Path& each : m_request.source.foldersFor(fs::absolute(folder.empty() ? "." : folder)))
                headers.command.insert(headers.command.end(), {flag, headers.userFolders.emplace_back(each)});
        };
        add("-iquote", fs::absolute(m_request.source.path).parent_path());
        for (const auto* folders : {&m_request.options.includeFolders, &m_search.nearbyFolders()})
            for (const Path folder : *folders)
                if (!holdsAnotherRuntime(folder))
                    add("-I", folder);
        if (!m_search.emptyHeaders().empty())
            headers.command.insert(headers.command.end(),
                                   {m_setup.cudaHeaders ? "-isystem" : "-idirafter", m_search.folderOfEmptyHeaders()});
        return headers;
    }

    /// A build names its own toolkit's folder, whose headers cannot be mixed with those in use.
    bool holdsAnotherRuntime(const Path& folder) const {
        if (!isCuda() && !fileStamp(folder / "crt/host_defines.h").empty())
            return true;
        return (m_setup.cudaHeaders || m_result.toolchain.kind != Toolchain::Kind::Rocm) &&
               !fileStamp(folder / "hip/hip_version.h").empty();
    }

    ProcessResult runFrontEnd(std::vector<std::string> command, const std::vector<std::string>& flags,
                              const std::string& text) const {
        writeFileAtomically(file(compiledFileName), text + instantiationCode(m_request.options.instantiations),
                            Durability::Disposable);
        command.insert(command.end(), flags.begin(), flags.end());
        if (m_artifact == Artifact::SyntaxTree) {
            command.emplace_back("-ast-dump=json");
            // What is precompiled is left out. Any other header would be dumped whole.
            if (!includesOf(text).empty())
                command.push_back("-ast-dump-filter=" + m_request.focus);
        } else if (isCuda()) {
            command.insert(command.end(), {"-emit-llvm-bc", "-debug-info-kind=line-directives-only"});
        } else if (m_artifact == Artifact::CodeObject) {
            command.insert(command.end(), {"-emit-obj", "-debug-info-kind=line-tables-only"});
        } else {
            // The first definition linked wins, so the hooks go ahead of the device libraries.
            command.insert(command.begin() + 2,
                           {"-mlink-builtin-bitcode", executorHooksLibrary(m_result.toolchain, m_stop)});
            command.insert(command.end(), {"-emit-llvm-bc", "-emit-llvm-uselists", "-debug-info-kind=standalone"});
            if (m_artifact == Artifact::PlainBitcode)
                command.emplace_back("-disable-llvm-passes");
        }
        requestDependencies(command, file("dependencies"));
        command.insert(command.end(),
                       {isCuda() ? "-dwarf-version=2" : "-dwarf-version=5",
                        "-fdebug-prefix-map=" + m_scratch.path().string() + "=.", "-main-file-name", compiledFileName,
                        "-o", file("output"), "-x", language(), file(compiledFileName)});
        return runProcess(command, m_request.settings.timeLimit, m_stop);
    }

    void check(const ProcessResult& result, std::string_view tool) {
        const std::string name = m_request.source.name();
        std::vector<Diagnostic> diagnostics = parseDiagnostics(result.errors, name);
        // How the macros of Heddle's own headers expand is of no help to anyone.
        std::erase_if(diagnostics, [](const Diagnostic& each) {
            return each.severity == Diagnostic::Severity::Note &&
                   !relativeTo(cacheFolder() / "support", each.file).empty() && !each.message.starts_with("candidate");
        });
        for (Diagnostic& diagnostic : diagnostics) {
            if (diagnostic.file == instantiationFileName) {
                const auto& kernels = m_request.options.instantiations;
                if (diagnostic.line >= 2 && diagnostic.line - 2 < kernels.size())
                    diagnostic.message =
                        fmt::format("cannot instantiate {}: {}", kernels[diagnostic.line - 2], diagnostic.message);
                diagnostic = {.severity = diagnostic.severity, .message = diagnostic.message};
            }
            if (diagnostic.file.empty())
                diagnostic.file = name;
        }
        m_result.diagnostics.insert(m_result.diagnostics.end(), diagnostics.begin(), diagnostics.end());
        if (result.succeeded())
            return;
        const auto firstError = std::ranges::find(diagnostics, Diagnostic::Severity::Error, &Diagnostic::severity);
        if (result.ending == ProcessResult::Ending::Exited && firstError != diagnostics.end())
            throw CompileError(std::move(m_result.diagnostics));
        fail("{}: the {} {}{}", m_request.source.path.string(), tool, result.describeEnding(),
             firstError == diagnostics.end() ? "" : ": " + firstError->message);
    }

    CompileRequest m_request;
    Artifact m_artifact;
    const HeaderSearch& m_search;
    std::stop_token m_stop;
    FrontEndSetup m_setup;
    TemporaryFolder m_scratch = scratchFolder();
    Compiled m_result;
};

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
            std::ranges::move(findLaneAssumptions(readFile(header), header), std::back_inserter(all));
    std::set<std::pair<std::string, std::uint32_t>> seen;
    std::erase_if(all, [&](const Diagnostic& each) {
        return each.message.starts_with(assumes32Lanes) && !seen.emplace(each.file, each.line).second;
    });
}

} // namespace

std::string headerDigest(const Path& header) {
    return fileStamp(header).empty() ? "" : digestOf({readFile(header)});
}

Compiled compile(const CompileRequest& given, Artifact artifact, const std::stop_token& stop) {
    validate(given.options);
    CompileRequest request = given;
    std::vector<Diagnostic> remarks;
    if (const auto project = given.settings.usesProject ? findProject(given.source.path) : std::nullopt) {
        request.options = withProjectFlags(given.options, project->flags.options);
        remarks.emplace_back(project->remark).file = given.source.name();
    }
    if (request.options.optimisation.empty())
        request.options.optimisation = defaultOptimisation;

    const Target& target = requireTarget(request.options.target);
    HeaderSearch search(request.source, target.vendor, standsInForNvidia(request.options, artifact));
    for (;;) {
        try {
            Compiled compiled = CompileJob(request, artifact, search, stop).run();
            search.remember(true);
            addLaneWarnings(compiled, request.source);
            for (const std::string& folder : search.nearbyFolders())
                if (std::ranges::count(request.options.includeFolders, folder) == 0)
                    remarks.push_back(
                        {.severity = Diagnostic::Severity::Note,
                         .file = given.source.name(),
                         .message = fmt::format("a header was not found, so {} was searched too", folder)});
            compiled.diagnostics.insert(compiled.diagnostics.end(), remarks.begin(), remarks.end());
            return compiled;
        } catch (const CompileError& error) {
            std::vector<Diagnostic> diagnostics = error.diagnostics();
            if (search.learnFrom(diagnostics))
                continue;
            search.remember(false);
            if (search.usesCudaHeaders())
                nameNvidiaFeatures(diagnostics, target.vendor == Vendor::Amd ? target.name : "the CPU executor");
            nameMissingLibraries(diagnostics, search.emptyHeaders());
            diagnostics.insert(diagnostics.end(), remarks.begin(), remarks.end());
            throw CompileError(std::move(diagnostics));
        }
    }
}

} // namespace heddle
