#include "engine/compile/source/dialect.h"

#include "engine/base/strings.h"
#include "engine/compile/source/preamble.h"
#include "engine/compile/source/vendor_libraries.h"
#include "engine/compile/toolchain/support_files.h"

#include <algorithm>
#include <cstring>

namespace heddle {

bool isCudaHeader(std::string_view name) {
    return std::ranges::count(embeddedSupportFiles(), "cuda/" + std::string(name), &EmbeddedFile::name) > 0;
}

Dialect guessDialect(const SourceFile& source) {
    const std::string extension = toLower(source.path.extension().native());
    bool cuda = extension == ".cu" || extension == ".cuh";
    // A header that includes no runtime still tends to name its own.
    cuda = cuda || (extension != ".hip" && contains(source.text, "CUDA") && !contains(toLower(source.text), "hip"));
    for (const Include& include : includesOf(source.text)) {
        if (!include.conditional &&
            (include.name.starts_with("hip/") || (include.name.starts_with("hip") && isVendorHeader(include.name))))
            return Dialect::Hip;
        cuda = cuda || (!include.conditional && include.name.starts_with("cuda") && isCudaHeader(include.name));
    }
    return cuda ? Dialect::Cuda : Dialect::Hip;
}

bool isPtx(const SourceFile& source) {
    return toLower(source.path.extension().native()) == ".ptx";
}

bool isPython(const Path& path) {
    return toLower(path.extension().native()) == ".py";
}

bool isTriton(const SourceFile& source) {
    return source.triton != nullptr || isPython(source.path);
}

std::string targetOfPtx(std::string_view text) {
    for (const std::string_view line : splitLines(text))
        if (const std::string_view words = trim(line); words.starts_with(".target"))
            return std::string(trim(words.substr(0, words.find_first_of(",/")).substr(std::strlen(".target"))));
    return {};
}

} // namespace heddle
