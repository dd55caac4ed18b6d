#include "engine/compile/toolchain/bundle.h"

#include "engine/base/child_process.h"
#include "engine/base/strings.h"
#include "engine/compile/toolchain/cache_folder.h"

namespace heddle {

const std::optional<Path>& bundledParts() {
    static const std::optional<Path> folder = companionOf(ownExecutable(), "bundled");
    return folder;
}

Path ownClang() {
    return bundledParts().value_or(HEDDLE_LLVM_ROOT) / "bin/clang";
}

Path ownHipRoot() {
    const std::optional<Path>& parts = bundledParts();
    return parts ? *parts / "sysroot/usr" : "/usr";
}

bool isSystemSource(const Path& file) {
    const Path normal = file.lexically_normal();
    const auto isIn = [&](const Path& folder) { return normal.native().starts_with((folder / "").native()); };
    if (isIn("/usr") || isIn(bundledParts().value_or("/usr")) || contains(normal.native(), "/targets/"))
        return true;
    const Path cache = cacheFolder();
    return isIn(cache) || isIn(std::filesystem::weakly_canonical(cache));
}

} // namespace heddle
