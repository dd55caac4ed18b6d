// nvcc hands its arguments to a shell. So no text of the user's is among them: macros and folders go into a file of
// options that only the host's preprocessor reads.
#include "engine/compile/nvcc.h"

#include "engine/base/strings.h"
#include "engine/compile/project/compile_flags.h"
#include "engine/compile/toolchain/cache_folder.h"

#include <ranges>

namespace heddle {
namespace {

/// nvcc cannot be given a header's text, so while one has unsaved edits, all of the user's are copied to here.
constexpr const char* copiesFolder = "headers";

std::vector<std::string> nvccFlagsFor(const CompileOptions& options) {

    const bool isNewer = std::ranges::any_of(
        options.flags, [](const std::string& flag) { return flag.starts_with("-std=") && !flag.ends_with("17"); });
    std::vector<std::string> flags{isNewer ? "-std=c++20" : "-std=c++17", "--generate-line-info", "--disable-warnings",
                                   "--expt-relaxed-constexpr", "--extended-lambda"};
    const bool fast = isOn(options, "fast-math", options.fastMath);
    const bool approximates = isOn(options, "gpu-approx-transcendentals", fast);
    const bool isPrecise = isOn(options, "hip-fp32-correctly-rounded-divide-sqrt", !fast);
    const auto contraction =
        std::ranges::find_if(options.flags.rbegin(), options.flags.rend(),
                             [](const std::string& flag) { return flag.starts_with("-ffp-contract="); });
    if (approximates)
        flags.emplace_back("--use_fast_math");
    flags.insert(flags.end(),
                 {fmt::format("--ftz={}", isOn(options, "gpu-flush-denormals-to-zero", fast)),
                  fmt::format("--prec-div={}", isPrecise), fmt::format("--prec-sqrt={}", isPrecise),
                  fmt::format("--fmad={}", contraction == options.flags.rend() || !contraction->ends_with("off"))});
    return flags;
}

std::string preprocessorOptions(const CompileRequest& request, const NvccInput& input, const Path& scratch) {
    std::string options;
    for (const std::string& define : request.options.defines)
        options += nvccOptionLine("-D" + define);
    const bool copies = !request.source.editedHeaders.empty();
    const auto copyOf = [&](const Path& path) {
        return scratch / copiesFolder / std::filesystem::absolute(path).lexically_normal().relative_path();
    };
    for (const auto& [flag, folder] : input.folders) {
        if (copies) {
            std::filesystem::create_directories(copyOf(folder));
            options += nvccOptionLine(flag) + nvccOptionLine(copyOf(folder).native());
        }
        options += nvccOptionLine(flag) + nvccOptionLine(folder.native());
    }
    for (const Path& header : input.userHeaders) {
        if (copies) {
            std::filesystem::create_directories(copyOf(header).parent_path());
            writeFileAtomically(copyOf(header), request.source.headerText(header), Durability::Disposable);
        }
    }
    return options;
}

/// HIP source may give `#pragma unroll` a macro, which nvcc expands only in the operator `_Pragma`.
std::string withMacrosInPragmas(std::string_view text) {
    std::string result = "#define __HEDDLE_QUOTED_PRAGMA(...) _Pragma(#__VA_ARGS__)\n"
                         "#define __HEDDLE_PRAGMA(...) __HEDDLE_QUOTED_PRAGMA(__VA_ARGS__)\n";
    constexpr std::string_view pragma = "#pragma unroll ";
    for (const std::string_view line : splitLines(text)) {
        const std::string_view code = trim(line.substr(0, line.find("//")));
        if (code.starts_with(pragma) && !contains(code, "/*") && !code.ends_with('\\'))
            result += fmt::format("__HEDDLE_PRAGMA(unroll {})", code.substr(pragma.size()));
        else
            result += line;
        result += '\n';
    }
    return result;
}

/// The same source must give the same PTX wherever it was compiled.
std::string withoutScratchPaths(std::string ptx, const Path& scratch) {
    for (const std::string& prefix : {(scratch / copiesFolder).string(), scratch.string() + '/'})
        for (auto at = ptx.find(prefix); at != std::string::npos; at = ptx.find(prefix, at))
            ptx.erase(at, prefix.size());
    return ptx;
}

} // namespace

std::string compileWithNvcc(const Toolchain::Nvcc& nvcc, const CompileRequest& request, const NvccInput& input,
                            const std::stop_token& stop) {
    const TemporaryFolder folder = scratchFolder();
    const Path scratch = std::filesystem::canonical(folder.path());
    writeFileAtomically(scratch / "kernels.cu", withMacrosInPragmas(input.text), Durability::Disposable);
    writeFileAtomically(scratch / "options", preprocessorOptions(request, input, scratch), Durability::Disposable);
    std::vector<std::string> command = nvccCommandIn(scratch, nvcc, request.options);
    command.insert(command.end(), {"--ptx", "--gpu-architecture=" + request.options.processor(), "-Xcompiler",
                                   "@options", "-o", "kernels.ptx", "kernels.cu"});
    const ProcessResult result = runProcess(command, request.settings.timeLimit, stop);
    if (result.succeeded())
        return withoutScratchPaths(readFile(scratch / "kernels.ptx"), scratch);
    for (const std::string_view line : splitLines(result.errors))
        if (contains(line, "error") || contains(line, "fatal"))
            fail("{}", withoutScratchPaths(std::string(line.substr(0, 300)), scratch));
    fail("{} {}", "nvcc", result.describeEnding());
}

std::string nvccOptionLine(std::string_view word) {
    std::string line;
    for (const char character : word)
        line += isIdentifierCharacter(character) ? std::string{character} : std::string{'\\', character};
    return line + '\n';
}

std::vector<std::string> nvccCommandIn(const Path& folder, const Toolchain::Nvcc& nvcc, const CompileOptions& options) {
    std::vector<std::string> command{findOnPath("env").value_or("/usr/bin/env"), "--chdir=" + folder.string(),
                                     "TMPDIR=.", nvcc.program};
    std::ranges::move(nvccFlagsFor(options), std::back_inserter(command));
    return command;
}

} // namespace heddle
