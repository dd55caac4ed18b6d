#include "engine/compile/toolchain/cuda_toolkit.h"

#include "engine/base/child_process.h"
#include "engine/base/digest.h"
#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/compile/toolchain/cache_folder.h"

#include <algorithm>

namespace heddle {
namespace {

bool hasLibdevice(const Path& root) {
    return pathExists(root / "nvvm/libdevice/libdevice.10.bc");
}

std::string releaseIn(std::string_view banner) {
    for (const std::string_view line : splitLines(banner))
        if (contains(line, ", V"))
            return fmt::format(" {}", line.substr(line.find(", V") + 3));
    return {};
}

std::optional<Toolchain::Nvcc> findNvcc(const Toolchain& toolkit, const std::string& digestOfPtxas,
                                        const std::stop_token& stop) {
    const Path program = toolkit.linker.parent_path() / "nvcc";
    if (!isExecutable(program))
        return std::nullopt;
    const std::string banner = remembered({"nvcc", program, fileStamp(program)},
                                          [&] { return runProcess({program, "--version"}, Seconds(20), stop).output; });
    if (releaseIn(banner).empty())
        return std::nullopt;
    return Toolchain::Nvcc{program, "nvcc" + releaseIn(banner), digestOf({banner, digestOfPtxas})};
}

void probeToolkit(Toolchain& toolkit, const std::stop_token& stop) {
    const Toolchain llvm = distributionToolchain(stop);
    if (!llvm.problem.empty())
        fail("{}", llvm.problem);
    toolkit.clang = llvm.clang;
    // Debian's toolkit keeps its programs with all the others.
    toolkit.linker = toolkit.root == "/usr/lib/cuda" ? "/usr/bin/ptxas" : toolkit.root / "bin/ptxas";
    if (!isExecutable(toolkit.linker))
        fail("it has no ptxas");
    if (!hasLibdevice(toolkit.root))
        fail("it has no nvvm/libdevice");
    toolkit.deviceLibraries = toolkit.root / "nvvm/libdevice";
    const std::string facts = remembered({"ptxas", toolkit.linker, fileStamp(toolkit.linker)}, [&] {
        const ProcessResult result = runProcess({toolkit.linker, "--version"}, Seconds(20), stop);
        if (!result.succeeded())
            fail("ptxas {} when asked for its version", result.describeEnding());
        return digestOf({readFile(toolkit.linker), readFile(toolkit.deviceLibraries / "libdevice.10.bc")}) + '\n' +
               result.output + runProcess({toolkit.linker, "--help"}, Seconds(20), stop).output;
    });
    const std::vector<std::string_view> lines = splitLines(facts);
    toolkit.digest = digestOf({llvm.digest, std::string(lines.at(0))});
    toolkit.version = llvm.version + " with CUDA" + releaseIn(facts);
    toolkit.nvcc = findNvcc(toolkit, std::string(lines.at(0)), stop);
    for (const Target& target : allTargets())
        if (target.vendor == Vendor::Nvidia && contains(facts, fmt::format("'{}'", target.name)))
            toolkit.targets.emplace_back(target.name);
}

Toolchain inspect(const Path& root, const std::stop_token& stop) {
    Toolchain toolkit{.kind = Toolchain::Kind::Cuda, .root = root};
    try {
        probeToolkit(toolkit, stop);
    } catch (const Error& error) {
        toolkit.problem = error.message();
    }
    return toolkit;
}

} // namespace

std::vector<Toolchain> findCudaToolkits(const std::stop_token& stop) {
    // A toolkit that the user names is the only one: another in its place would be a surprise.
    for (const char* variable : {"CUDA_PATH", "CUDA_HOME"})
        if (const std::string named = environmentValue(variable); !named.empty())
            return {inspect(std::filesystem::absolute(named), stop)};
    std::vector<Path> candidates{"/usr/local/cuda", "/opt/cuda", "/usr/lib/cuda"};
    if (const auto ptxas = findOnPath("ptxas"))
        candidates.insert(candidates.begin(), ptxas->parent_path().parent_path());
    std::vector<Toolchain> toolkits;
    for (const Path& candidate : candidates) {
        std::error_code ignored;
        const Path root = std::filesystem::canonical(candidate, ignored);
        if (hasLibdevice(candidate) && std::ranges::count(toolkits, root, &Toolchain::root) == 0)
            toolkits.push_back(inspect(root, stop));
    }
    return toolkits;
}

Toolchain chooseCudaToolkit(const Target& target, const std::string& choice, const std::stop_token& stop) {
    Messages reasons;
    for (Toolchain& toolkit : !choice.empty() && hasLibdevice(choice)
                                  ? std::vector{inspect(std::filesystem::absolute(choice), stop)}
                                  : findCudaToolkits(stop)) {
        if (choice == nameOf(Toolchain::Kind::Llvm))
            toolkit.nvcc.reset();
        if (toolkit.knows(target))
            return std::move(toolkit);
        reasons.push_back(phrase("{}: {}", toolkit.root.string(),
                                 toolkit.problem.empty() ? phrase("it does not know that target") : toolkit.problem));
    }
    throw MissingToolkit(
        phrase("machine code for {} needs a CUDA toolkit, and {}; set CUDA_PATH. Runs and memory profiles on the CPU "
               "executor work without a toolkit",
               target.name,
               reasons.empty() ? phrase("none was found") : phrase("none is usable (") + join(reasons, "; ") + ")"));
}

std::optional<Path> findDisassembler(const std::stop_token& stop) {
    for (const Toolchain& toolkit : findCudaToolkits(stop))
        if (Path program = toolkit.root / "bin/nvdisasm"; isExecutable(program))
            return program;
    return findOnPath("nvdisasm");
}

bool hasCudaToolkit(const Target& target, const std::string& choice, const std::stop_token& stop) {
    try {
        chooseCudaToolkit(target, choice, stop);
        return true;
    } catch (const MissingToolkit&) {
        return false;
    }
}

Toolchain cudaWithNoToolkit(const std::stop_token& stop) {
    const Toolchain llvm =
        chooseToolchain(requireTarget(defaultTargetName), std::string(nameOf(Toolchain::Kind::Llvm)), stop);
    return {.kind = Toolchain::Kind::Cuda, .clang = llvm.clang, .version = llvm.version, .digest = llvm.digest};
}

} // namespace heddle
