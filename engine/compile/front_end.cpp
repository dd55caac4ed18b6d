#include "engine/compile/front_end.h"

#include "engine/compile/cache_folder.h"
#include "engine/compile/diagnostics.h"
#include "engine/compile/support_files.h"
#include "engine/io/error.h"
#include "engine/io/strings.h"
#include "engine/process/child_process.h"

namespace heddle {
namespace {

constexpr std::string_view inlineAsNvccDoes = "-inline-threshold=10000";

/// The distribution's device libraries are linked by name, because the driver's own list leaves some out.
void addDistributionFlags(std::vector<std::string>& command, const Toolchain& toolchain, const Target& target,
                          std::uint32_t waveSize, const std::stop_token& stop) {
    const Path support = supportFolder();
    command.insert(command.end(), {"-nogpulib", "-mcode-object-version=5", "-isystem", support, "-include",
                                   support / "heddle_compat.h", fmt::format("-D__AMDGCN_WAVEFRONT_SIZE={}", waveSize),
                                   fmt::format("-D__AMDGCN_WAVEFRONT_SIZE__={}", waveSize)});
    const auto link = [&](const Path& library) {
        command.insert(command.end(), {"-Xclang", "-mlink-builtin-bitcode", "-Xclang", library});
    };
    for (const char* name :
         {"hip", "ocml", "ockl", "oclc_daz_opt_off", "oclc_unsafe_math_off", "oclc_finite_only_off",
          "oclc_correctly_rounded_sqrt_on", waveSize == 64 ? "oclc_wavefrontsize64_on" : "oclc_wavefrontsize64_off",
          "oclc_abi_version_500"})
        link(toolchain.deviceLibraries / fmt::format("{}.bc", name));
    link(isaVersionLibrary(toolchain, target, stop));
}

std::vector<std::string> cudaDriverCommand(const Toolchain& toolchain, const CompileOptions& options,
                                           const Target& target) {
    return {toolchain.clang,
            "-###",
            "-x",
            "cuda",
            "--cuda-device-only",
            "-S",
            fmt::format("--cuda-gpu-arch={}", target.name),
            "-O" + options.optimisation,
            "--cuda-path=" + toolchain.root.string(),
            "-Wno-unknown-cuda-version",
            "-cuid=heddle",
            "-ffile-compilation-dir=.",
            "-fno-caret-diagnostics",
            "-fno-color-diagnostics",
            "-fno-diagnostics-fixit-info",
            "-mllvm",
            std::string(inlineAsNvccDoes),
            "-isystem",
            supportFolder() / "nvidia",
            "-isystem",
            toolchain.root / "include/cccl",
            "-o",
            "-",
            "/dev/null"};
}

std::vector<std::string> driverCommand(const Toolchain& toolchain, const CompileOptions& options,
                                       const std::stop_token& stop) {
    const Target& target = requireTarget(options.target);
    if (toolchain.kind == Toolchain::Kind::Cuda)
        return cudaDriverCommand(toolchain, options, target);
    const std::uint32_t waveSize = options.waveSize.value_or(target.waveSize.value);
    std::vector<std::string> command{toolchain.clang,
                                     "-###",
                                     "-x",
                                     "hip",
                                     "--offload-device-only",
                                     "--no-gpu-bundle-output",
                                     "-S",
                                     fmt::format("--offload-arch={}", target.name),
                                     "-O" + options.optimisation,
                                     "--rocm-path=" + toolchain.root.string(),
                                     "-cuid=heddle",
                                     "-ffile-compilation-dir=.",
                                     "-fno-caret-diagnostics",
                                     "-fno-color-diagnostics",
                                     "-fno-diagnostics-fixit-info"};
    if (target.hasWorkgroupProcessors) {
        command.emplace_back(waveSize == 64 ? "-mwavefrontsize64" : "-mno-wavefrontsize64");
        if (options.processorMode != ProcessorMode::Default)
            command.emplace_back(options.processorMode == ProcessorMode::ComputeUnit ? "-mcumode" : "-mno-cumode");
    }
    if (toolchain.kind == Toolchain::Kind::Llvm) {
        addDistributionFlags(command, toolchain, target, waveSize, stop);
    } else {
        // By itself the driver searches ROCm's headers last, and would find the distribution's old ones instead.
        command.insert(command.end(), {"--rocm-device-lib-path=" + toolchain.deviceLibraries.string(), "-isystem",
                                       toolchain.root / "include"});
    }
    command.insert(command.end(), {"-o", "-", "/dev/null"});
    return command;
}

/// The words of a line that `clang -###` printed, each of which it quotes.
std::vector<std::string> quotedWords(std::string_view line) {
    std::vector<std::string> words;
    bool inWord = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (line[i] == '"') {
            inWord = !inWord;
            if (inWord)
                words.emplace_back();
        } else if (inWord) {
            i += line[i] == '\\' && i + 1 < line.size() ? 1 : 0;
            words.back() += line[i];
        }
    }
    return words;
}

std::string askDriver(const std::vector<std::string>& command, const std::stop_token& stop) {
    const ProcessResult result = runProcess(command, Seconds(20), stop);
    if (result.succeeded())
        for (const std::string_view line : splitLines(result.errors))
            if (contains(line, "\"-cc1\""))
                return std::string(line);
    const std::vector<Diagnostic> messages = parseDiagnostics(result.errors, "");
    fail("the compiler {} {} when asked how it compiles HIP{}", command[0], result.describeEnding(),
         messages.empty() ? "" : ": " + messages.front().message);
}

} // namespace

std::vector<std::string> frontEndCommand(const Toolchain& toolchain, const CompileOptions& options,
                                         const std::stop_token& stop) {
    const std::vector<std::string> driver = driverCommand(toolchain, options, stop);
    std::vector<std::string> key = driver;
    // The driver also looks at the environment, and at which versions of the C++ library are installed.
    key.insert(key.end(), {toolchain.digest, fileStamp("/usr/include/c++"), environmentValue("CPATH"),
                           environmentValue("CPLUS_INCLUDE_PATH"), environmentValue("CCC_OVERRIDE_OPTIONS")});
    const std::vector<std::string> words = quotedWords(remembered(key, [&] { return askDriver(driver, stop); }));

    // The chosen program, not the one that the driver names: it may be a wrapper.
    std::vector<std::string> command{toolchain.clang};
    for (std::size_t i = 1; i < words.size(); ++i) {
        const std::string& word = words[i];
        if (word == "-o" || word == "-x" || word == "-main-file-name")
            ++i;
        else if (word != "-S" && word != "-emit-llvm" && word != "/dev/null")
            command.push_back(word);
    }
    for (const std::string& define : options.defines)
        command.push_back("-D" + define);
    return command;
}

void optimiseAsNvccDoes(std::vector<std::string>& command) {
    std::erase_if(command, [](const std::string& word) { return word.starts_with("-vectorize-"); });
    for (const std::string_view option : {inlineAsNvccDoes,
                                          {"-unroll-runtime"},
                                          {"-unroll-max-count=4"},
                                          {"-unroll-threshold=450"},
                                          {"-unroll-partial-threshold=160"}})
        command.insert(command.end(), {"-mllvm", std::string(option)});
}

} // namespace heddle
