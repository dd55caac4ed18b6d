#pragma once

#include "engine/base/files.h"
#include "engine/target/target.h"

#include <map>
#include <memory>
#include <vector>

namespace heddle {

constexpr std::string_view defaultOptimisation = "3";

struct TritonKernel;

/// Which Triton kernel of a Python file to compile, and for what arguments. Its compile-time constants, and options
/// such as `num_warps`, are among the `defines`.
struct TritonSignature {
    std::string kernel;
    std::vector<std::pair<std::string, std::string>> types; ///< By parameter, such as `*fp16:16`.
    std::string compiled; ///< A folder with a saved compile, which needs no Python. It may be empty.

    bool operator==(const TritonSignature&) const = default;
};

struct CompileOptions {
    std::string target{defaultTargetName};
    std::vector<std::string> defines; ///< `NAME` or `NAME=VALUE`.
    std::vector<std::string> includeFolders;
    std::string optimisation; ///< 0, 1, 2, 3, s or z. Empty for the project's, or else the default.
    std::optional<std::uint32_t> waveSize;
    ProcessorMode processorMode = ProcessorMode::Default;
    std::vector<std::string> instantiations; ///< Template kernels to instantiate, such as `gemm<64>`.

    // Only a project gives these.
    std::vector<std::string> forcedIncludes;
    std::vector<std::string> flags; ///< For the driver, and each one of those that isHarmlessFlag allows.

    std::string
        features;    ///< Of an AMD target, as in `:sramecc+:xnack-`. Of an NVIDIA one, the `a` of `sm_90a` or an `f`.
    std::string gpu; ///< A product of the target. Empty for its default one.
    bool fastMath = false;
    std::string
        calibration; ///< The text of a file from `heddle calibrate`. It takes the product's place in predictions.
    TritonSignature triton;

    /// The target as a back end names it.
    std::string processor() const { return features.starts_with(':') ? target : target + features; }

    /// Takes a target with any features, or a product.
    void setTarget(std::string_view text);

    /// Adds `kernel` to the instantiations if it names a template's instance.
    void instantiate(const std::string& kernel);

    bool operator==(const CompileOptions&) const = default;
};

bool isMacroDefinition(std::string_view define);
std::string_view macroNameOf(std::string_view define);
/// Adds a definition, in place of any other of that macro.
void setMacro(std::vector<std::string>& defines, const std::string& define);

/// Throws an Error for options that the target cannot take, or that would reach the compiler as anything but a value.
void validate(const CompileOptions& options);

/// A copy of a repository's headers as they were in one revision.
struct Snapshot {
    std::string revision; ///< As the user named it.
    Path root;
    Path copy;
};

/// Text to compile. It need not be what is on disk: the path only names it and anchors its quoted includes.
struct SourceFile {
    Path path;
    std::string text;
    std::optional<Snapshot> snapshot;
    std::map<Path, std::string> editedHeaders;  ///< Bytes that take the place of those on disk.
    std::shared_ptr<const TritonKernel> triton; ///< For a folder of Triton's cache, the kernel that this text gave.

    std::string name() const { return path.filename().string(); }

    std::string headerText(const Path& header) const;

    /// Where to look for the headers of `folder`: in the snapshot, and then, for those that git does not track, there.
    std::vector<Path> foldersFor(const Path& folder) const;
};

constexpr std::uint64_t maxSourceBytes = 32 * MiB;

} // namespace heddle
