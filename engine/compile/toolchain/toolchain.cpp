#include "engine/compile/toolchain/toolchain.h"

#include "engine/base/child_process.h"
#include "engine/base/digest.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/compile/toolchain/bundle.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/compile/toolchain/cuda_toolkit.h"

#include <algorithm>
#include <set>

namespace heddle {
namespace {

namespace fs = std::filesystem;

constexpr Seconds probeTimeLimit{20};

Path resolved(const Path& path) {
    std::error_code error;
    const Path real = fs::canonical(path, error);
    return error ? path : real;
}

std::vector<Path> childrenOf(const Path& folder) {
    std::vector<Path> children;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored))
        children.push_back(entry.path());
    std::ranges::sort(children);
    return children;
}

Path firstExecutable(const std::vector<Path>& candidates) {
    const auto found = std::ranges::find_if(candidates, isExecutable);
    return found == candidates.end() ? Path() : *found;
}

Path clangUnder(const Path& root) {
    return firstExecutable({root / "lib/llvm/bin/clang", root / "llvm/bin/clang", root / "bin/amdclang",
                            root / "bin/clang", root / "clang"});
}

Path deviceLibrariesOf(const Path& root, const Path& clang) {
    std::vector<Path> folders{root / "amdgcn/bitcode", root / "lib/llvm/amdgcn/bitcode"};
    for (const Path& version : childrenOf(resolved(clang).parent_path().parent_path() / "lib/clang"))
        folders.push_back(version / "lib/amdgcn/bitcode");
    for (const Path& architecture : childrenOf(root / "lib"))
        if (contains(architecture.filename().string(), "-linux-"))
            folders.push_back(architecture / "amdgcn/bitcode");
    // Debian 13 keeps them with the clang that built them, which need not be installed.
    for (const Path& llvm : childrenOf(root / "lib"))
        if (llvm.filename().string().starts_with("llvm-"))
            for (const Path& version : childrenOf(llvm / "lib/clang"))
                folders.push_back(version / "amdgcn/bitcode");
    const auto found = std::ranges::find_if(folders, [](const Path& folder) { return pathExists(folder / "ocml.bc"); });
    return found == folders.end() ? Path() : *found;
}

/// The files whose contents decide what code comes out.
std::vector<Path> componentsOf(const Toolchain& toolchain) {
    std::vector<Path> files;
    const auto add = [&](const Path& file) {
        if (const Path real = resolved(file); pathExists(real) && std::ranges::count(files, real) == 0)
            files.push_back(real);
    };
    add(toolchain.clang);
    add(toolchain.linker);
    for (const Path& library : childrenOf(resolved(toolchain.clang).parent_path().parent_path() / "lib")) {
        const std::string name = library.filename().string();
        if (name.starts_with("libclang-cpp.so") || name.starts_with("libLLVM.so"))
            add(library);
    }
    for (const char* library : {"hip.bc", "ocml.bc", "ockl.bc"})
        add(toolchain.deviceLibraries / library);
    add(toolchain.root / "include/hip/hip_version.h");
    return files;
}

void probe(Toolchain& toolchain, const std::stop_token& stop) {
    const std::vector<Path> components = componentsOf(toolchain);
    std::vector<std::string> key{"toolchain"};
    for (const Path& file : components)
        key.push_back(file.string() + fileStamp(file));
    const std::string facts = remembered(key, [&] {
        const auto result =
            runProcess({toolchain.clang, "--target=amdgcn-amd-amdhsa", "-nogpulib", "--print-supported-cpus"},
                       probeTimeLimit, stop);
        if (!result.succeeded())
            fail("{} {} when asked for its AMD targets", toolchain.clang.string(), result.describeEnding());
        const auto digests =
            mapped<std::string>(components, [&](const Path& file) { return digestOf({readFile(file, 4096 * MiB)}); });
        return digestOf(digests) + '\n' + result.output + result.errors;
    });
    const auto lines = splitLines(facts);
    toolchain.digest = lines.at(0);
    if (const auto version = std::ranges::find_if(lines, [](auto line) { return contains(line, "version"); });
        version != lines.end())
        toolchain.version = trim(*version);
    for (const Target& target : allTargets()) {
        const Path isaLibrary =
            toolchain.deviceLibraries / fmt::format("oclc_isa_version_{}.bc", target.name.substr(3));
        if (containsWord(facts, target.name) && (toolchain.kind == Toolchain::Kind::Llvm || pathExists(isaLibrary)))
            toolchain.targets.emplace_back(target.name);
    }
    if (toolchain.targets.empty())
        fail("it knows none of Heddle's targets");
}

Toolchain inspect(Toolchain::Kind kind, const Path& root, const Path& clang, const std::stop_token& stop) {
    Toolchain toolchain{.kind = kind, .root = root, .clang = clang};
    try {
        if (!isExecutable(clang))
            fail("{}", kind == Toolchain::Kind::Llvm ? phrase("clang is missing (package clang-22)")
                                                     : phrase("it has no clang"));
        std::vector<Path> linkers{resolved(clang).parent_path() / "ld.lld", root / "lib/llvm/bin/ld.lld",
                                  root / "llvm/bin/ld.lld"};
        if (kind == Toolchain::Kind::Llvm)
            linkers.push_back(ownClang().parent_path() / "ld.lld");
        toolchain.linker = firstExecutable(linkers);
        if (toolchain.linker.empty())
            fail("ld.lld is missing (package lld-22)");
        if (!pathExists(root / "include/hip/hip_runtime.h"))
            fail("HIP's headers are missing (package libamdhip64-dev)");
        toolchain.deviceLibraries = deviceLibrariesOf(root, clang);
        if (toolchain.deviceLibraries.empty())
            fail("the device libraries are missing (package rocm-device-libs, or rocm-device-libs-17 on Debian 13)");
        probe(toolchain, stop);
    } catch (const Error& error) {
        toolchain.problem = error.message();
    }
    return toolchain;
}

Toolchain inspectLlvm(const Path& clang, const std::stop_token& stop) {
    return inspect(Toolchain::Kind::Llvm, ownHipRoot(), clang, stop);
}

std::vector<Path> rocmRoots() {
    std::vector<Path> candidates{environmentValue("ROCM_PATH"), environmentValue("HIP_PATH")};
    for (const char* program : {"amdclang", "hipcc"})
        if (const auto found = findOnPath(program))
            candidates.push_back(resolved(found->parent_path()).parent_path());
    candidates.emplace_back("/opt/rocm");
    std::vector<Path> newestFirst = childrenOf("/opt");
    std::ranges::reverse(newestFirst);
    std::ranges::copy_if(newestFirst, std::back_inserter(candidates),
                         [](const Path& folder) { return folder.filename().string().starts_with("rocm-"); });

    std::vector<Path> roots;
    for (const Path& candidate : candidates)
        if (const Path root = resolved(candidate); pathExists(root) && std::ranges::count(roots, root) == 0)
            roots.push_back(root);
    return roots;
}

Toolchain inspectChoice(const Path& choice, const std::stop_token& stop) {
    const Path clang = isExecutable(choice) ? fs::absolute(choice) : clangUnder(fs::absolute(choice));
    if (clang.empty())
        fail("toolchain '{}': no clang there; give rocm, llvm, an installation folder or the path of a clang",
             choice.string());
    // ROCm keeps clang one, two or three folders below its root.
    Path root = resolved(clang.parent_path());
    for (int level = 0; level < 3; ++level) {
        root = root.parent_path();
        if (root != "/usr" && root != "/" && pathExists(root / "include/hip/hip_runtime.h"))
            return inspect(Toolchain::Kind::Rocm, root, clang, stop);
    }
    return inspectLlvm(clang, stop);
}

std::vector<Toolchain> findAmdToolchains(const std::stop_token& stop) {
    std::vector<Toolchain> toolchains;
    for (const Path& root : rocmRoots()) {
        if (root == "/usr")
            toolchains.push_back(
                {.kind = Toolchain::Kind::Rocm,
                 .root = root,
                 .problem = phrase("the distribution's own ROCm is too old; only its headers and libraries are used")});
        else
            toolchains.push_back(inspect(Toolchain::Kind::Rocm, root, clangUnder(root), stop));
    }
    toolchains.push_back(distributionToolchain(stop));
    return toolchains;
}

} // namespace

bool Toolchain::knows(const Target& target) const {
    return problem.empty() && std::ranges::count(targets, target.name) > 0;
}

Toolchain distributionToolchain(const std::stop_token& stop) {
    return inspectLlvm(ownClang(), stop);
}

std::vector<Toolchain> findToolchains(const std::stop_token& stop) {
    std::vector<Toolchain> toolchains = findAmdToolchains(stop);
    std::ranges::move(findCudaToolkits(stop), std::back_inserter(toolchains));
    return toolchains;
}

Toolchain chooseToolchain(const Target& target, const std::string& choice, const std::stop_token& stop) {
    if (target.vendor == Vendor::Nvidia)
        return chooseCudaToolkit(target, choice, stop);
    const bool byKind = choice == nameOf(Toolchain::Kind::Rocm) || choice == nameOf(Toolchain::Kind::Llvm);
    Messages reasons;
    for (Toolchain& toolchain :
         choice.empty() || byKind ? findAmdToolchains(stop) : std::vector{inspectChoice(choice, stop)}) {
        if (byKind && choice != nameOf(toolchain.kind))
            continue;
        if (toolchain.knows(target))
            return std::move(toolchain);
        reasons.push_back(
            phrase("{}: {}", (toolchain.clang.empty() ? toolchain.root : toolchain.clang).string(),
                   toolchain.problem.empty() ? phrase("it does not know that target") : toolchain.problem));
    }
    fail("no toolchain for {}: {}", target.name,
         reasons.empty() ? phrase("no ROCm installation was found; set ROCM_PATH") : join(reasons, "; "));
}

} // namespace heddle
