#include "engine/compile/compiler.h"

#include "engine/compile/back_end.h"
#include "engine/compile/cache_folder.h"
#include "engine/compile/dependencies.h"
#include "engine/compile/front_end.h"
#include "engine/compile/header_cache.h"
#include "engine/compile/instantiation.h"
#include "engine/compile/preamble.h"
#include "engine/compile/support_files.h"
#include "engine/io/digest.h"
#include "engine/io/strings.h"
#include "engine/isa/code_object.h"

#include <algorithm>

namespace heddle {
namespace {

bool blamesHeaderCache(const ProcessResult& result) {
    return !result.succeeded() && result.ending != ProcessResult::Ending::TimedOut &&
           (result.ending == ProcessResult::Ending::Crashed || contains(result.errors, "header.pch") ||
            contains(result.errors, "precompiled") || contains(result.errors, "PCH") ||
            contains(result.errors, "AST file"));
}

class CompileJob {
public:
    CompileJob(CompileRequest request, Artifact artifact, std::stop_token stop)
        : m_request(std::move(request)), m_artifact(artifact), m_stop(std::move(stop)) {
        // The executor needs no toolkit for NVIDIA: it runs IR for an AMD target that also has 32 lanes.
        m_standsInForNvidia =
            artifact != Artifact::CodeObject && requireTarget(m_request.options.target).vendor == Vendor::Nvidia;
        if (m_standsInForNvidia) {
            m_request.options.target = "gfx1100";
            m_request.settings.toolchain = nameOf(Toolchain::Kind::Llvm);
        }
    }

    Compiled run() {
        m_result.toolchain =
            chooseToolchain(requireTarget(m_request.options.target), m_request.settings.toolchain, m_stop);
        const SplitSource parts = splitPreamble(m_request.source.text, m_request.source.name());
        const HeaderRequest headers = headerRequest(parts.preamble);
        auto header = withPlace(m_request.source.path.native(), [&] { return precompiledHeader(headers, m_stop); });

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

        m_result.bytes = readFile(file("output"));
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
                              .command = frontEndCommand(m_result.toolchain, m_request.options, m_stop),
                              .language = language(),
                              .preamble = preamble,
                              .timeLimit = m_request.settings.timeLimit};
        if (m_standsInForNvidia)
            optimiseAsNvccDoes(headers.command);
        // Absolute paths cannot be mistaken for flags or response files.
        headers.userFolders.push_back(std::filesystem::absolute(m_request.source.path).parent_path());
        headers.command.insert(headers.command.end(), {"-iquote", headers.userFolders.back()});
        for (const std::string& folder : m_request.options.includeFolders) {
            headers.userFolders.push_back(std::filesystem::absolute(folder.empty() ? "." : folder));
            headers.command.insert(headers.command.end(), {"-I", headers.userFolders.back()});
        }
        return headers;
    }

    ProcessResult runFrontEnd(std::vector<std::string> command, const std::vector<std::string>& flags,
                              const std::string& text) const {
        writeFileAtomically(file("heddle-source"), text + instantiationCode(m_request.options.instantiations),
                            Durability::Disposable);
        command.insert(command.end(), flags.begin(), flags.end());
        if (isCuda()) {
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
        command.insert(command.end(), {isCuda() ? "-dwarf-version=2" : "-dwarf-version=5",
                                       "-fdebug-prefix-map=" + m_scratch.path().string() + "=.", "-main-file-name",
                                       "heddle-source", "-o", file("output"), "-x", language(), file("heddle-source")});
        return runProcess(command, m_request.settings.timeLimit, m_stop);
    }

    void check(const ProcessResult& result, std::string_view tool) {
        const std::string name = m_request.source.name();
        std::vector<Diagnostic> diagnostics = parseDiagnostics(result.errors, name);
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
    bool m_standsInForNvidia = false;
    Artifact m_artifact;
    std::stop_token m_stop;
    TemporaryFolder m_scratch = scratchFolder();
    Compiled m_result;
};

} // namespace

std::string headerDigest(const Path& header) {
    return fileStamp(header).empty() ? "" : digestOf({readFile(header)});
}

Compiled compile(const CompileRequest& request, Artifact artifact, const std::stop_token& stop) {
    validate(request.options);
    return CompileJob(request, artifact, stop).run();
}

} // namespace heddle
