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
    return !fileStamp(root / "nvvm/libdevice/libdevice.10.bc").empty();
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
    const std::string facts = remembered({"cuda", toolkit.linker, fileStamp(toolkit.linker)}, [&] {
        const ProcessResult result = runProcess({toolkit.linker, "--version"}, Seconds(20), stop);
        if (!result.succeeded())
            fail("ptxas {} when asked for its version", result.describeEnding());
        return digestOf({readFile(toolkit.linker), readFile(toolkit.deviceLibraries / "libdevice.10.bc")}) + '\n' +
               result.output;
    });
    const std::vector<std::string_view> lines = splitLines(facts);
    toolkit.digest = digestOf({llvm.digest, std::string(lines.at(0))});
    toolkit.version = llvm.version + " with CUDA";
    for (const std::string_view line : lines)
        if (contains(line, ", V"))
            toolkit.version += fmt::format(" {}", line.substr(line.find(", V") + 3));
    for (const Target& target : allTargets())
        if (target.vendor == Vendor::Nvidia)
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
        if (toolkit.knows(target))
            return std::move(toolkit);
        reasons.push_back(phrase("{}: {}", toolkit.root.string(), toolkit.problem));
    }
    throw MissingToolkit(
        phrase("machine code for {} needs a CUDA toolkit, and {}; set CUDA_PATH. Runs and memory profiles on the "
               "CPU executor need none",
               target.name,
               reasons.empty() ? phrase("none was found") : phrase("none is usable (") + join(reasons, "; ") + ")"));
}

} // namespace heddle
