#include "engine/compile/compile_job.h"

#include "engine/base/add_if_new.h"
#include "engine/base/digest.h"
#include "engine/base/strings.h"
#include "engine/compile/back_end.h"
#include "engine/compile/dependencies.h"
#include "engine/compile/diagnostic_kinds.h"
#include "engine/compile/linking.h"
#include "engine/compile/names/instantiation.h"
#include "engine/compile/nvcc.h"
#include "engine/compile/project/compile_flags.h"
#include "engine/compile/ptx_preparation.h"
#include "engine/compile/source/nvcc_leniencies.h"
#include "engine/compile/source/preamble.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/compile/toolchain/cuda_toolkit.h"
#include "engine/compile/toolchain/support_files.h"

#include <algorithm>

namespace heddle {

namespace {

bool blamesHeaderCache(const ProcessResult& result) {
    return !result.succeeded() && result.ending != ProcessResult::Ending::TimedOut &&
           (result.ending == ProcessResult::Ending::Crashed || contains(result.errors, "header.pch") ||
            contains(result.errors, "precompiled") || contains(result.errors, "PCH") ||
            contains(result.errors, "AST file"));
}

} // namespace

bool standsInForNvidia(const CompileOptions& options, Artifact artifact) {
    return artifact != Artifact::CodeObject && artifact != Artifact::Ptx &&
           requireTarget(options.target).vendor == Vendor::Nvidia;
}

CompileJob::CompileJob(CompileRequest request, bool standsIn, const RecipeSearch& search, std::set<std::string> macros,
                       std::stop_token stop)
    : m_request(std::move(request)), m_search(search), m_macros(std::move(macros)), m_stop(std::move(stop)),
      m_scratch(scratchFolder()), m_result{.options = m_request.options} {
    m_setup.cudaHeaders = search.usesCudaHeaders();
    std::vector<std::string>& flags = m_result.options.flags;
    if (search.recipe().needsCpp20 &&
        std::ranges::none_of(flags, [](const std::string& flag) { return flag.starts_with("-std="); }))
        flags.emplace_back("-std=c++20");
    if (m_request.options.fastMath)
        std::ranges::copy(fastMathFlags(search.dialect()), std::back_inserter(flags));
    m_request.options.flags = flags;
    if (standsIn) {
        m_setup.standsInFor = &requireTarget(m_request.options.target);
        m_request.options.target = standInTargetName;
        m_request.options.features.clear();
        m_request.settings.toolchain = nameOf(Toolchain::Kind::Llvm);
    }
}

Compiled CompileJob::run(Artifact artifact, bool stopsAtPreamble) {
    m_artifact = artifact;
    const Target& target = requireTarget(m_request.options.target);
    m_result.toolchain = target.vendor == Vendor::Nvidia && m_setup.cudaHeaders
                             ? cudaWithNoToolkit(m_stop)
                             : chooseToolchain(target, m_request.settings.toolchain, m_stop);
    auto compiler = std::make_unique<WarmCompiler>(m_result.toolchain.clang);
    const SplitSource parts = splitPreamble(m_request.source.text, m_request.source.name(), m_search.dialect(),
                                            m_request.options.forcedIncludes);
    const HeaderRequest headers = headerRequest(parts.preamble);
    auto header = withPlace(m_request.source.path.native(),
                            [&] { return precompiledHeader(headers, m_request.settings.variedMacros, m_stop); });
    if (header)
        noteHeaders(header->headers, headers.command);
    if (header && header->hasErrors && stopsAtPreamble)
        throw PreambleError(diagnosticsIn(header->messages));
    // A precompiled header's declarations are not in the syntax tree.
    if (header && (header->hasErrors || (artifact == Artifact::SyntaxTree && !m_request.focusFile.empty())))
        header.reset();

    ProcessResult result;
    if (header) {
        result = runFrontEnd(*compiler, headers.command, {"-include-pch", header->file}, parts.body);
        result.errors.insert(0, header->messages);
        if (blamesHeaderCache(result)) {
            discard(*header);
            header.reset();
        }
    }
    if (!header)
        result = runFrontEnd(*compiler, headers.command, {}, parts.whole);
    compiler.reset();
    noteHeaders(parseDependencies(readFile(file("dependencies"))), headers.command);
    check(result, "compiler");

    m_result.usedHeaderCache = header.has_value();
    m_result.bytes = artifact == Artifact::SyntaxTree ? std::move(result.output) : readFile(file("output"));
    m_result.sourceShift = std::ssize(m_request.source.text) - std::ssize(header ? parts.body : parts.whole);
    if (artifact == Artifact::CodeObject)
        finishCodeObject(headers.command, parts.whole);
    else if (artifact == Artifact::Ptx && !takePtxOfNvcc(headers.command, parts.whole))
        m_result.ptx =
            compileToPtx(withLinesOnly(m_result.bytes), m_result.toolchain, m_request, headers.command, m_stop);
    return std::move(m_result);
}

void CompileJob::noteHeaders(const std::vector<Path>& headers, const std::vector<std::string>& command) {
    for (const Path& header : userHeadersAmong(headers, systemFoldersOf(command)))
        addIfNew(m_userHeaders, header);
    for (const Path& header : headers)
        if (const std::string name = m_standIns.empty() ? "" : relativeTo(m_standIns, header);
            !name.empty() && readFile(header) == standInFor(name))
            m_missingHeaders.insert(name);
}

bool CompileJob::takePtxOfNvcc(const std::vector<std::string>& frontEnd, const std::string& text) {
    if (!m_result.toolchain.nvcc)
        return false;
    const Toolchain::Nvcc nvcc = *m_result.toolchain.nvcc;
    NvccInput input{.text = text + instantiationCode(m_request.options.instantiations), .userHeaders = m_userHeaders};
    for (std::size_t i = 0; i + 1 < frontEnd.size(); ++i)
        if (isAmong(frontEnd[i], "-iquote -I -isystem -idirafter"))
            input.folders.emplace_back(frontEnd[i], frontEnd[i + 1]);
    try {
        m_result.ptx = compileWithNvcc(nvcc, m_request, input, m_stop);
    } catch (const Error& error) {
        m_result.diagnostics.push_back(
            {.severity = Diagnostic::Severity::Warning,
             .file = m_request.source.name(),
             .message = phrase("nvcc refused the source, so it was compiled with clang instead: {}", error.message())});
        return false;
    }
    // What clang's optimiser could not do says nothing of nvcc's code.
    std::erase_if(m_result.diagnostics,
                  [](const Diagnostic& each) { return each.message.text().starts_with("loop not "); });
    m_result.toolchain.version = nvcc.version;
    m_result.toolchain.digest = nvcc.digest;
    return true;
}

void CompileJob::finishCodeObject(const std::vector<std::string>& frontEnd, const std::string& text) {
    if (isCuda()) {
        if (!takePtxOfNvcc(frontEnd, text))
            m_result.ptx = compileToPtx(m_result.bytes, m_result.toolchain, m_request, frontEnd, m_stop);
        assemblePtx(m_result, m_request, m_stop);
    } else if (needsLinking(m_result.bytes)) {
        // Starting the linker is an eighth of a small kernel's compile, and most give it nothing to do.
        check(runProcess({m_result.toolchain.linker, "-shared", "--no-undefined", "--threads=1", "-o", file("linked"),
                          file("output")},
                         m_request.settings.timeLimit, m_stop),
              "linker");
        m_result.bytes = readFile(file("linked"));
    }
}

HeaderRequest CompileJob::headerRequest(const std::string& preamble) {
    HeaderRequest headers{.compilerDigest = m_result.toolchain.digest,
                          .command = frontEndCommand(m_result.toolchain, m_request.options, m_setup, m_stop),
                          .language = language(),
                          .preamble = preamble,
                          .timeLimit = m_request.settings.timeLimit};
    if (const auto flag = std::ranges::find(headers.command, "-amdgpu-internalize-symbols");
        flag != headers.command.end() && m_request.settings.keepsFunctions)
        headers.command.erase(flag - 1, flag + 1);
    for (const std::string& macro : m_macros)
        headers.command.push_back("-D" + macro);
    // Absolute paths cannot be mistaken for flags or response files.
    const auto add = [&](const char* flag, const Path& folder) {
        for (const Path& each : m_request.source.foldersFor(std::filesystem::absolute(folder.empty() ? "." : folder)))
            headers.command.insert(headers.command.end(), {flag, headers.userFolders.emplace_back(each)});
    };
    add("-iquote", std::filesystem::absolute(m_request.source.path).parent_path());
    for (const auto* folders : {&std::as_const(m_request.options.includeFolders), &m_search.recipe().foundFolders})
        for (const Path folder : *folders)
            if (!holdsAnotherRuntime(folder))
                add("-I", folder);
    m_standIns = m_search.folderOfStandIns(systemFoldersOf(headers.command), m_stop);
    if (!m_standIns.empty())
        headers.command.insert(headers.command.end(), {m_setup.cudaHeaders ? "-isystem" : "-idirafter", m_standIns});
    if (!m_request.source.editedHeaders.empty())
        headers.command.insert(headers.command.end(), {"-ivfsoverlay", overlayOf(m_request.source.editedHeaders)});
    return headers;
}

/// A build names its own toolkit's folder, whose headers cannot be mixed with those in use.
bool CompileJob::holdsAnotherRuntime(const Path& folder) const {
    if ((!isCuda() || m_setup.cudaHeaders) && pathExists(folder / "crt/host_defines.h"))
        return true;
    return (m_setup.cudaHeaders || m_result.toolchain.kind != Toolchain::Kind::Rocm) &&
           pathExists(folder / "hip/hip_version.h");
}

ProcessResult CompileJob::runFrontEnd(WarmCompiler& compiler, std::vector<std::string> command,
                                      const std::vector<std::string>& flags, const std::string& text) const {
    writeFileAtomically(file(compiledFileName),
                        (isCuda() ? asClangAcceptsIt(text) : text) +
                            instantiationCode(m_request.options.instantiations),
                        Durability::Disposable);
    command.insert(command.end(), flags.begin(), flags.end());
    if (m_artifact == Artifact::SyntaxTree) {
        command.emplace_back("-ast-dump=json");
        // What is precompiled is left out. Any other header would be dumped whole.
        if (!includesOf(text).empty())
            command.push_back("-ast-dump-filter=" + m_request.focus);
    } else if (m_artifact == Artifact::References) {
        for (auto flag = command.begin();
             (flag = std::find(flag, command.end(), "-mlink-builtin-bitcode")) != command.end();)
            flag = command.erase(flag, flag + 2);
        command.insert(command.end(), {"-emit-llvm", "-disable-llvm-passes"});
    } else if (isCuda()) {
        command.insert(command.end(),
                       {"-emit-llvm-bc", m_artifact == Artifact::Ptx ? "-debug-info-kind=standalone"
                                                                     : "-debug-info-kind=line-directives-only"});
    } else if (m_artifact == Artifact::CodeObject) {
        command.insert(command.end(), {"-emit-obj", "-debug-info-kind=line-tables-only"});
    } else {
        // The first definition linked wins, so the hooks go ahead of the device libraries.
        command.insert(command.begin() + 2,
                       {"-mlink-builtin-bitcode", executorHooksLibrary(m_result.toolchain, m_stop)});
        command.insert(command.end(), {"-emit-llvm-bc", "-emit-llvm-uselists", "-debug-info-kind=standalone"});
        // The newer form of alias information names the type of a struct that is copied.
        if (m_artifact == Artifact::PlainBitcode)
            command.insert(command.end(), {"-disable-llvm-passes", "-new-struct-path-tbaa"});
    }
    requestDependencies(command, file("dependencies"));
    command.insert(command.end(), {isCuda() ? "-dwarf-version=2" : "-dwarf-version=5",
                                   "-fdebug-prefix-map=" + m_scratch.path().string() + "=.", "-main-file-name",
                                   compiledFileName, "-o", file("output"), "-x", language(), file(compiledFileName)});
    return compiler.run(command, m_request.settings.timeLimit, m_stop);
}

std::vector<Diagnostic> CompileJob::diagnosticsIn(std::string_view output) const {
    std::vector<Diagnostic> diagnostics = parseDiagnostics(output, m_request.source.name());
    setKinds(diagnostics, m_result.toolchain, m_stop);
    return diagnostics;
}

void CompileJob::check(const ProcessResult& result, std::string_view tool) {
    const std::string name = m_request.source.name();
    std::vector<Diagnostic> diagnostics = diagnosticsIn(result.errors);
    // How the macros of Heddle's own headers expand is of no help to anyone.
    std::erase_if(diagnostics, [](const Diagnostic& each) {
        return each.severity == Diagnostic::Severity::Note &&
               !relativeTo(cacheFolder() / "support", each.file).empty() &&
               !each.message.text().starts_with("candidate");
    });
    for (Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.file == instantiationFileName) {
            const auto& kernels = m_request.options.instantiations;
            if (diagnostic.line >= 2 && diagnostic.line - 2 < kernels.size())
                diagnostic.message =
                    phrase("cannot instantiate {}: {}", kernels[diagnostic.line - 2], diagnostic.message);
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

} // namespace heddle
