#include "engine/compile/front_end.h"

#include "engine/base/child_process.h"
#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/compile/project/compile_flags.h"
#include "engine/compile/source/diagnostics.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/compile/toolchain/support_files.h"

#include <algorithm>
#include <ranges>

namespace heddle {
namespace {

constexpr std::string_view inlineAsNvccDoes = "-inline-threshold=10000";

/// The distribution's device libraries are linked by name, because the driver's own list leaves some out.
void addDistributionLibraries(std::vector<std::string>& command, const Toolchain& toolchain,
                              const CompileOptions& options, std::uint32_t waveSize, const std::stop_token& stop) {
    command.insert(command.end(), {"-nogpulib", requireTarget(options.target).isGeneric() ? "-mcode-object-version=6"
                                                                                          : "-mcode-object-version=5"});
    const auto link = [&](const Path& library) {
        command.insert(command.end(), {"-Xclang", "-mlink-builtin-bitcode", "-Xclang", library});
    };
    for (const char* name : {"hip", "ocml", "ockl", "oclc_abi_version_500"})
        link(toolchain.deviceLibraries / fmt::format("{}.bc", name));
    const bool fast = isOn(options, "fast-math", false);
    for (const auto& [name, on] :
         {std::pair("daz_opt", isOn(options, "gpu-flush-denormals-to-zero", false)),
          std::pair("unsafe_math", isOn(options, "unsafe-math-optimizations", fast)),
          std::pair("finite_only", isOn(options, "finite-math-only", fast)),
          std::pair("correctly_rounded_sqrt", isOn(options, "hip-fp32-correctly-rounded-divide-sqrt", true)),
          std::pair("wavefrontsize64", waveSize == 64)})
        link(toolchain.deviceLibraries / fmt::format("oclc_{}_{}.bc", name, on ? "on" : "off"));
    link(isaVersionLibrary(toolchain, requireTarget(options.target), stop));
}

void addRuntimeHeaders(std::vector<std::string>& command, const Toolchain& toolchain, const FrontEndSetup& setup,
                       std::uint32_t waveSize) {
    const Path support = supportFolder();
    command.insert(command.end(), {fmt::format("-D__HEDDLE_LANES__={}", waveSize), "-idirafter", support / "last"});
    if (setup.cudaHeaders) {
        command.insert(command.end(), {"-isystem", support / "cuda"});
        if (setup.standsInFor != nullptr)
            command.insert(command.end(), {"-isystem", support / "nvidia",
                                           fmt::format("-D__CUDA_ARCH__={}0", setup.standsInFor->name.substr(3))});
        return;
    }
    command.emplace_back("-D__HIP_PLATFORM_AMD__=");
    if (toolchain.kind == Toolchain::Kind::Llvm)
        command.insert(command.end(), {"-isystem", support, "-include", support / "heddle_compat.h",
                                       fmt::format("-D__AMDGCN_WAVEFRONT_SIZE={}", waveSize),
                                       fmt::format("-D__AMDGCN_WAVEFRONT_SIZE__={}", waveSize)});
}

std::vector<std::string> cudaDriverCommand(const Toolchain& toolchain, const CompileOptions& options) {
    const Path support = supportFolder();
    std::vector<std::string> command{
        toolchain.clang, "-###", "-x", "cuda", "--cuda-device-only", "-S", "--cuda-gpu-arch=" + options.processor(),
        "-O" + options.optimisation, "-Wno-unknown-cuda-version", "-cuid=heddle", "-ffile-compilation-dir=.",
        "-fno-caret-diagnostics", "-fno-color-diagnostics", "-fno-diagnostics-fixit-info", "-mllvm",
        std::string(inlineAsNvccDoes),
        // With less, a tile of accumulators that nvcc keeps in registers goes to local memory.
        "-mllvm", "-unroll-threshold=1000", "-isystem", support / "nvidia", "-idirafter", support / "last"};
    if (toolchain.root.empty())
        command.insert(command.end(), {"--cuda-path=" + support.string(), "-nocudainc", "-nocudalib",
                                       "--cuda-feature=+ptx88", "-fdeclspec", "-D__HEDDLE_LANES__=32", "-isystem",
                                       support / "cuda", "-include", support / "cuda/detail/heddle_ptx.h"});
    else
        command.insert(command.end(),
                       {"--cuda-path=" + toolchain.root.string(), "-include", support / "nvidia/nvcc_functions.h",
                        "-isystem", toolchain.root / "include/cccl"});
    return command;
}

std::vector<std::string> driverCommand(const Toolchain& toolchain, const CompileOptions& options,
                                       const FrontEndSetup& setup, const std::stop_token& stop) {
    const Target& target = requireTarget(options.target);
    if (toolchain.kind == Toolchain::Kind::Cuda)
        return cudaDriverCommand(toolchain, options);
    const std::uint32_t waveSize = options.waveSize.value_or(target.waveSize.value);
    std::vector<std::string> command{toolchain.clang,
                                     "-###",
                                     "-x",
                                     "hip",
                                     "--offload-device-only",
                                     "--no-gpu-bundle-output",
                                     "-S",
                                     fmt::format("--offload-arch={}{}", target.name, options.features),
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
    addRuntimeHeaders(command, toolchain, setup, waveSize);
    if (toolchain.kind == Toolchain::Kind::Llvm) {
        addDistributionLibraries(command, toolchain, options, waveSize, stop);
    } else {
        // By itself the driver searches ROCm's headers last, and would find the distribution's old ones instead.
        command.insert(command.end(), {"--rocm-device-lib-path=" + toolchain.deviceLibraries.string(), "-isystem",
                                       toolchain.root / "include"});
    }
    return command;
}

void addLenienciesOfNvcc(std::vector<std::string>& command) {
    command.insert(command.end(), {"-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal",
                                   "-Wno-non-pod-varargs", "-Wno-missing-template-arg-list-after-template-kw",
                                   // It also lets a lane pass a variable that it never set, as to a shuffle.
                                   "-Xclang", "-no-enable-noundef-analysis"});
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

/// Makes the front end for an AMD target inline and unroll about as nvcc does, which decides what ptxas can merge.
void optimiseAsNvccDoes(std::vector<std::string>& command) {
    std::erase_if(command, [](const std::string& word) { return word.starts_with("-vectorize-"); });
    for (const std::string_view option : {inlineAsNvccDoes,
                                          {"-unroll-runtime"},
                                          {"-unroll-max-count=4"},
                                          {"-unroll-threshold=450"},
                                          {"-unroll-partial-threshold=160"}})
        command.insert(command.end(), {"-mllvm", std::string(option)});
}

} // namespace

std::vector<std::string> frontEndCommand(const Toolchain& toolchain, const CompileOptions& options,
                                         const FrontEndSetup& setup, const std::stop_token& stop) {
    std::vector<std::string> driver = driverCommand(toolchain, options, setup, stop);
    std::ranges::copy_if(options.flags, std::back_inserter(driver), [](const std::string& flag) {
        return isHarmlessFlag(flag) && !flag.starts_with(registerLimitFlag);
    });
    if (setup.cudaHeaders || toolchain.kind == Toolchain::Kind::Cuda)
        addLenienciesOfNvcc(driver);
    driver.insert(driver.end(), {"-ferror-limit=1000", "-o", "-", "/dev/null"});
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
    // The log has each diagnostic's id, and follows the diagnostics on standard error.
    command.insert(command.end(), {"-diagnostic-log-file", "-"});
    for (const std::string& define : options.defines)
        command.push_back("-D" + define);
    if (setup.standsInFor != nullptr)
        optimiseAsNvccDoes(command);
    return command;
}

std::vector<std::string> hostSideFlags(const Toolchain& toolchain, const CompileOptions& options,
                                       const FrontEndSetup& setup) {
    const Target& target = requireTarget(options.target);
    std::vector<std::string> flags{
        "-x",
        "hip",
        "--offload-host-only",
        "--no-offload-new-driver",
        "-nogpulib",
        "--rocm-path=" + toolchain.root.string(),
        fmt::format("--offload-arch={}", target.vendor == Vendor::Amd ? target.name : standInTargetName)};
    addRuntimeHeaders(flags, toolchain, setup, options.waveSize.value_or(target.waveSize.value));
    std::erase_if(flags, [](const std::string& flag) { return flag.starts_with("-D__CUDA_ARCH__"); });
    if (setup.cudaHeaders)
        addLenienciesOfNvcc(flags);
    return flags;
}

} // namespace heddle
