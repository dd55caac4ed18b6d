#include "engine/compile/back_end.h"

#include "engine/base/strings.h"
#include "engine/compile/project/compile_flags.h"
#include "engine/compile/ptx_preparation.h"
#include "engine/compile/source/dialect.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/compile/warm_compiler.h"

namespace heddle {
namespace {

ProcessResult require(ProcessResult result, const Message& tool) {
    if (!result.succeeded())
        fail("{} {}: {}", tool, result.describeEnding(),
             trim(result.errors.substr(0, result.errors.find("<dict>"))).substr(0, 300));
    return result;
}

std::vector<std::string> backEndCommand(const Toolchain& toolchain, const CompileOptions& options, const char* triple) {
    return {toolchain.clang,
            "-cc1",
            "-triple",
            triple,
            "-target-cpu",
            options.processor(),
            "-O" + options.optimisation,
            "-disable-llvm-passes",
            "-fno-caret-diagnostics",
            "-w",
            "-o",
            "-",
            "-x",
            "ir",
            "-"};
}

/// ptxas names lines of the PTX, which mean something only to a user who wrote that.
std::vector<Diagnostic> errorsOfPtxas(std::string_view log, const SourceFile& source) {
    std::vector<Diagnostic> errors;
    for (const std::string_view line : splitLines(log)) {
        const auto label = std::min(line.find("error   :"), line.find("fatal   :"));
        if (label == std::string_view::npos || contains(line, "aborted due to errors"))
            continue;
        Diagnostic& error = errors.emplace_back(Diagnostic{
            .file = source.name(), .message = fmt::format("ptxas: {}", trim(line.substr(line.find(':', label) + 1)))});
        if (contains(line, "wgmma") && contains(line, "not supported on .target 'sm_90'"))
            error.message += phrase("; choose the target sm_90a");
        if (const auto place = line.find(", line "); place < label && isPtx(source))
            error.line = error.sourceLine =
                parseNumber<std::uint32_t>(split(line.substr(place + 7), ';').front()).value_or(0);
    }
    return errors;
}

} // namespace

std::string compileAmdBitcode(std::string_view bitcode, const CompileOptions& options, Seconds timeLimit,
                              const std::stop_token& stop) {
    const Target& target = requireTarget(options.target);
    std::vector<std::string> command =
        backEndCommand(chooseToolchain(target, "llvm", stop), options, "amdgcn-amd-amdhsa");
    // An instruction that is made of two would otherwise lose both their lines, and so would those in an `s_clause`.
    // Leaving that out changes nothing else.
    command.insert(command.end(),
                   {"-emit-obj", "-mrelocation-model", "pic", "-pic-level", "2", "-mllvm",
                    "-pick-merged-source-locations", "-mllvm", "-amdgpu-hard-clause-length-limit=1", "-target-feature",
                    fmt::format("+wavefrontsize{}", options.waveSize.value_or(target.waveSize.value))});
    return require(runCompiler(command, timeLimit, stop, bitcode), phrase("the back end")).output;
}

std::string optimiseForChecking(std::string_view bitcode, const std::string& processor, Seconds timeLimit,
                                const std::stop_token& stop) {
    std::vector<std::string> command{chooseToolchain(requireTarget(processor), "llvm", stop).clang,
                                     "-cc1",
                                     "-triple",
                                     "amdgcn-amd-amdhsa",
                                     "-target-cpu",
                                     processor,
                                     "-O2",
                                     "-w",
                                     "-emit-llvm-bc",
                                     "-o",
                                     "-",
                                     "-x",
                                     "ir",
                                     "-"};
    for (const char* option :
         {"-simplifycfg-hoist-common=false", "-simplifycfg-sink-common=false", "-pick-merged-source-locations"})
        command.insert(command.end(), {"-mllvm", option});
    return require(runCompiler(command, timeLimit, stop, bitcode), phrase("the optimiser")).output;
}

std::string compileToPtx(const std::string& bitcode, const Toolchain& toolchain, const CompileRequest& request,
                         const std::vector<std::string>& frontEnd, const std::stop_token& stop) {
    std::vector<std::string> command = backEndCommand(toolchain, request.options, "nvptx64-nvidia-cuda");
    command.insert(command.end(), {"-S", "-fno-dwarf-directory-asm"});
    // The version of PTX that this toolkit takes.
    for (const std::string& word : frontEnd)
        if (word.starts_with("+ptx"))
            command.insert(command.end(), {"-target-feature", word});
    const ProcessResult backEnd = runCompiler(command, request.settings.timeLimit, stop, preparedForPtx(bitcode));
    return withPlace(request.source.path.native(), [&] { return require(backEnd, phrase("the back end")).output; });
}

void assemblePtx(Compiled& compiled, const CompileRequest& request, const std::stop_token& stop) {
    const Seconds timeLimit = request.settings.timeLimit;
    const TemporaryFolder scratch = scratchFolder();
    const Path input = scratch.path() / "kernels.ptx";
    const Path output = scratch.path() / "kernels.cubin";
    writeFileAtomically(input, compiled.ptx, Durability::Disposable);
    std::vector<std::string> command{compiled.toolchain.linker,
                                     "--verbose",
                                     "--gpu-name",
                                     request.options.processor(),
                                     request.options.optimisation == "0" ? "-O0" : "-O3",
                                     "--output-file",
                                     output,
                                     input};
    if (contains(compiled.ptx, ".loc"))
        command.emplace_back("--generate-line-info");
    for (const std::string& flag : request.options.flags) {
        if (flag.starts_with(registerLimitFlag) && isHarmlessFlag(flag))
            command.push_back(flag);
        else if (flag == "-ffp-contract=off")
            command.emplace_back("--fmad=false");
    }
    const ProcessResult assembler = runProcess(command, timeLimit, stop);
    if (std::vector<Diagnostic> errors = errorsOfPtxas(assembler.errors, request.source); !errors.empty())
        throw CompileError(std::move(errors));
    compiled.assemblerLog =
        withPlace(request.source.path.native(), [&] { return require(assembler, std::string("ptxas")).errors; });
    compiled.bytes = readFile(output);
}

std::string loadableCode(const Compiled& compiled, const std::stop_token& stop) {
    constexpr std::size_t elfTypeAt = 16;
    constexpr char relocatable = 1;
    if (compiled.toolchain.kind == Toolchain::Kind::Cuda || compiled.bytes.at(elfTypeAt) != relocatable)
        return compiled.bytes;
    const TemporaryFolder scratch = scratchFolder();
    writeFileAtomically(scratch.path() / "object", compiled.bytes, Durability::Disposable);
    require(runProcess({compiled.toolchain.linker, "-shared", "--no-undefined", "-o", scratch.path() / "linked",
                        scratch.path() / "object"},
                       Seconds(120), stop),
            phrase("the linker"));
    return readFile(scratch.path() / "linked");
}

} // namespace heddle
