#pragma once

#include "engine/io/files.h"
#include "engine/target/target.h"

#include <vector>

namespace heddle {

struct CompileOptions {
    std::string target{defaultTargetName};
    std::vector<std::string> defines; ///< `NAME` or `NAME=VALUE`.
    std::vector<std::string> includeFolders;
    std::string optimisation = "3"; ///< 0, 1, 2, 3, s or z.
    std::optional<std::uint32_t> waveSize;
    ProcessorMode processorMode = ProcessorMode::Default;
    std::vector<std::string> instantiations; ///< Template kernels to instantiate, such as `gemm<64>`.

    /// Adds `kernel` to the instantiations if it names a template's instance.
    void instantiate(const std::string& kernel);

    bool operator==(const CompileOptions&) const = default;
};

/// Throws an Error for options that the target cannot take, or that would reach the compiler as anything but a value.
void validate(const CompileOptions& options);

/// Text to compile. It need not be what is on disk: the path only names it and anchors its quoted includes.
struct SourceFile {
    Path path;
    std::string text;

    std::string name() const { return path.filename().string(); }
};

constexpr std::uint64_t maxSourceBytes = 32 * MiB;

} // namespace heddle
