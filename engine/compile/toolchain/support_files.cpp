#include "engine/compile/toolchain/support_files.h"

#include "engine/base/child_process.h"
#include "engine/base/digest.h"
#include "engine/base/error.h"
#include "engine/base/json.h"
#include "engine/base/mapped.h"
#include "engine/compile/toolchain/cache_folder.h"

#include <fcntl.h>
#include <sys/file.h>

namespace heddle {
namespace {

Path assembled(const Toolchain& toolchain, const std::string& module, const std::stop_token& stop) {
    const std::string bitcode = remembered({"bitcode", toolchain.digest, module}, [&] {
        auto result = runProcess({toolchain.clang, "-cc1", "-triple", "amdgcn-amd-amdhsa", "-emit-llvm-bc",
                                  "-disable-llvm-passes", "-o", "-", "-x", "ir", "-"},
                                 Seconds(60), stop, module);
        if (!result.succeeded())
            fail("the compiler {} {} while building a support library: {}", toolchain.clang.string(),
                 result.describeEnding(), result.errors.substr(0, 200));
        return std::move(result.output);
    });
    Path path = cacheFolder() / "support" / (digestOf({bitcode}).substr(0, 16) + ".bc");
    ensureFile(path, bitcode);
    return path;
}

} // namespace

void ensureFile(const Path& path, std::string_view bytes) {
    const auto isRight = [&] { return pathExists(path) && readFile(path) == bytes; };
    if (isRight())
        return;
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    const Descriptor lock(::open(path.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
    ::flock(lock.get(), LOCK_EX);
    if (!isRight())
        writeFileAtomically(path, bytes, Durability::Disposable);
}

Path supportFolder() {
    return folderOf(embeddedSupportFiles());
}

Path folderOf(const std::vector<EmbeddedFile>& files) {
    const auto contents =
        mapped<std::string>(files, [](const EmbeddedFile& file) { return std::string(file.name).append(file.text); });
    Path folder = cacheFolder() / "support" / digestOf(contents).substr(0, 16);
    for (const EmbeddedFile& file : files)
        ensureFile(folder / file.name, file.text);
    return folder;
}

Path isaVersionLibrary(const Toolchain& toolchain, const Target& target, const std::stop_token& stop) {
    return assembled(toolchain,
                     fmt::format("target triple = \"amdgcn-amd-amdhsa\"\n"
                                 "@__oclc_ISA_version = linkonce_odr protected addrspace(4) constant i32 {}\n",
                                 target.isaVersion),
                     stop);
}

Path executorHooksLibrary(const Toolchain& toolchain, const std::stop_token& stop) {
    return assembled(toolchain, readFile(supportFolder() / "executor_hooks.ll"), stop);
}

Path overlayOf(const std::map<Path, std::string>& headers) {
    const Path folder = cacheFolder() / "overlays";
    trimFolder(folder, 256 * MiB, 1024);
    const auto keep = [&](const std::string& bytes) {
        Path path = folder / digestOf({bytes}).substr(0, 32);
        ensureFile(path, bytes);
        return path;
    };
    return keep(dumpJson(
        {{"version", 0}, {"use-external-names", false}, {"roots", jsonArray(headers, [&](const auto& header) {
                                                             return Json{{"type", "file"},
                                                                         {"name", header.first.lexically_normal()},
                                                                         {"external-contents", keep(header.second)}};
                                                         })}}));
}

} // namespace heddle
