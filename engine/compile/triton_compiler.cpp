#include "engine/compile/triton_compiler.h"

#include "engine/base/digest.h"
#include "engine/base/strings.h"
#include "engine/compile/toolchain/cuda_toolkit.h"
#include "engine/compile/triton/python_support.h"
#include "engine/compile/triton/triton_cache.h"

#include <deque>
#include <mutex>

namespace heddle {
namespace {

/// In a saved compile, it holds the digest of what was compiled.
constexpr const char* savedRequestFile = "heddle-request";

/// A kernel, and the user's other files that its compile has read.
struct PythonResult {
    std::shared_ptr<const TritonKernel> kernel;
    HeaderDigests imports;
};

HeaderDigests digestsOf(const std::set<Path>& files) {
    HeaderDigests digests;
    for (const Path& file : files)
        digests[file] = headerDigest(file);
    return digests;
}

std::string digestOfTritonRequest(const CompileRequest& request, const HeaderDigests& imports) {
    const CompileOptions& options = request.options;
    std::vector<std::string> parts = options.defines;
    std::ranges::sort(parts);
    parts.insert(parts.end(), {request.source.text, options.target, options.triton.kernel});
    for (const auto& [name, type] : options.triton.types)
        parts.insert(parts.end(), {name, type});
    for (const auto& [file, digest] : imports)
        parts.push_back(digest);
    return digestOf(parts);
}

std::optional<PythonResult> savedCompileOf(const CompileRequest& request) {
    const Path folder = request.options.triton.compiled;
    if (folder.empty() || !pathExists(folder / savedRequestFile))
        return std::nullopt;
    auto kernel = std::make_shared<const TritonKernel>(readTritonKernel(folder));
    HeaderDigests imports = digestsOf(kernel->otherSources);
    if (trim(readFile(folder / savedRequestFile, MiB)) != digestOfTritonRequest(request, imports))
        return std::nullopt;
    return PythonResult{std::move(kernel), std::move(imports)};
}

Diagnostic diagnosticOfPython(const JsonCursor& error, const SourceFile& source) {
    const std::string file = error["file"].text();
    const bool isInSource = file == std::filesystem::absolute(source.path).lexically_normal();
    return {.file = isInSource ? source.name() : file,
            .line = error["line"].count32(),
            .column = error["column"].count32(),
            .message = error["message"].text(),
            .sourceLine = error["source_line"].count32()};
}

PythonResult runTriton(const Path& python, const CompileRequest& request, const std::stop_token& stop) {
    const CompileOptions& options = request.options;
    const Json order{{"setup", pythonSetupFor(productOf(requireTarget(options.target), options.gpu))},
                     {"path", std::filesystem::absolute(request.source.path).lexically_normal()},
                     {"text", request.source.text},
                     {"kernel", options.triton.kernel},
                     {"types", options.triton.types},
                     {"defines", options.defines},
                     {"folders", options.includeFolders}};
    const ProcessResult process =
        runProcess({python, pythonFolder() / "compile_kernel.py"}, request.settings.timeLimit, stop, dumpJson(order));
    if (!process.succeeded()) {
        const std::string_view errors = trim(process.errors);
        fail("{}: {} {}: {}", request.source.path.native(), python.native(), process.describeEnding(),
             errors.substr(errors.size() - std::min<std::size_t>(errors.size(), 600)));
    }
    const Json json = parseJson(process.output);
    const JsonCursor reply(json);
    if (reply["missing"].hasValue())
        throw Error(
            adviceOnMissingTriton(phrase("{} cannot import Triton ({})", python.native(), reply["missing"].text())));
    if (reply["error"].hasValue())
        throw CompileError({diagnosticOfPython(reply["error"], request.source)});
    TritonKernel kernel = readTritonKernel(reply["folder"].text());
    kernel.ptxas = reply["ptxas"].text();
    kernel.nvdisasm = reply["nvdisasm"].text();
    const std::vector<std::string> imports = reply["imports"].texts();
    return {std::make_shared<const TritonKernel>(std::move(kernel)), digestsOf({imports.begin(), imports.end()})};
}

/// One request to Python. The report and the executor's module ask for the same one at about the same time.
class PythonCompile {
public:
    PythonResult result(const std::function<PythonResult()>& compile, const std::stop_token& stop) {
        const int failuresBefore = m_failures;
        std::unique_lock lock(m_mutex, std::defer_lock);
        while (!lock.try_lock()) {
            throwIfStopped(stop);
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
        // A later caller tries again, since the cause may have been outside the file.
        if (m_failures != failuresBefore)
            throw CompileError(m_errors);
        const auto isUnchanged = [](const auto& each) { return headerDigest(each.first) == each.second; };
        try {
            if (!m_result.kernel || !std::ranges::all_of(m_result.imports, isUnchanged))
                m_result = compile();
        } catch (const CompileError& error) {
            m_errors = error.diagnostics();
            ++m_failures;
            throw;
        }
        return m_result;
    }

private:
    std::mutex m_mutex;
    PythonResult m_result;
    std::vector<Diagnostic> m_errors;
    std::atomic<int> m_failures = 0;
};

std::shared_ptr<PythonCompile> pythonCompileFor(const std::string& key) {
    constexpr std::size_t mostKept = 64;
    static std::mutex mutex;
    static std::deque<std::pair<std::string, std::shared_ptr<PythonCompile>>> recent;
    const std::scoped_lock lock(mutex);
    for (const auto& [earlier, compile] : recent)
        if (earlier == key)
            return compile;
    recent.emplace_front(key, std::make_shared<PythonCompile>());
    recent.resize(std::min(recent.size(), mostKept));
    return recent.front().second;
}

PythonResult tritonKernelOf(const CompileRequest& request, const std::stop_token& stop) {
    const std::string path = request.source.path;
    if (const auto& kernel = request.source.triton) {
        if (!request.options.defines.empty())
            fail("{}: is compiled already, so its constants cannot change; capture its script with heddle exec to "
                 "change "
                 "them",
                 kernel->folder.native());
        return {kernel, digestsOf(kernel->otherSources)};
    }
    if (request.options.triton.kernel.empty())
        throw Error(phrase("{}: only a run of this script shows the types and constants of its kernels; run `heddle "
                           "exec --capture FOLDER -- python {}`, and open an experiment from that folder",
                           path, request.source.name()));
    if (!request.settings.mayRun(request.source.path)) {
        if (std::optional<PythonResult> saved = savedCompileOf(request))
            return std::move(*saved);
        throw Error(
            phrase("{}: compiling this kernel runs Python code from the file. Allow that with --run-python, or in the "
                   "window with the button above the file",
                   path));
    }
    const Path python = findPython(request.settings.python);
    const std::string key = digestOf({python, path, request.options.gpu, join(request.options.includeFolders, "\n"),
                                      digestOfTritonRequest(request, {})});
    return pythonCompileFor(key)->result([&] { return runTriton(python, request, stop); }, stop);
}

} // namespace

std::optional<Path> disassemblerFor(const TritonKernel* kernel, const std::stop_token& stop) {
    return kernel != nullptr && !kernel->nvdisasm.empty() ? kernel->nvdisasm : findDisassembler(stop);
}

std::optional<Toolchain> assemblerFor(const TritonKernel* kernel, const Target& target, const std::string& choice,
                                      const std::stop_token& stop) {
    if (kernel != nullptr && !kernel->ptxas.empty())
        return Toolchain{.kind = Toolchain::Kind::Cuda, .linker = kernel->ptxas};
    return hasCudaToolkit(target, choice, stop) ? std::optional(chooseToolchain(target, choice, stop)) : std::nullopt;
}

Compiled compileWithTriton(const CompileRequest& request, const std::stop_token& stop) {
    const auto [kernel, imports] = tritonKernelOf(request, stop);
    Compiled compiled{.options = request.options, .bytes = kernel->binary, .userHeaders = imports, .triton = kernel};
    CompileOptions& options = compiled.options;
    withPlace(kernel->folder.native(), [&] { options.setTarget(kernel->target); });
    if (options.target != request.options.target)
        fail("{}: is compiled for {}, not for {}", kernel->folder.native(), kernel->target, request.options.target);
    options.optimisation = defaultOptimisation;
    if (const Target& target = requireTarget(options.target); kernel->isForNvidia()) {
        compiled.ptx = kernel->code;
        compiled.toolchain = assemblerFor(kernel.get(), target, request.settings.toolchain, stop).value_or(Toolchain());
        if (!kernel->fusesFloats)
            options.flags.emplace_back("-ffp-contract=off");
    } else if (kernel->waveSize != target.waveSize.value) {
        options.waveSize = kernel->waveSize;
    }
    compiled.toolchain.kind = kernel->isForNvidia() ? Toolchain::Kind::Cuda : Toolchain::Kind::Rocm;
    compiled.toolchain.version = kernel->compilerName();
    compiled.toolchain.digest = digestOf({kernel->compilerName()});
    return compiled;
}

void saveTritonCompile(const Path& folder, const CompileRequest& request) {
    const Path saved = request.options.triton.compiled;
    std::filesystem::copy(folder, saved);
    writeFileAtomically(saved / savedRequestFile,
                        digestOfTritonRequest(request, digestsOf(readTritonKernel(saved).otherSources)) + '\n');
}

} // namespace heddle
