#pragma once

// Triton keeps each kernel that it compiles in a folder of its cache: metadata in `NAME.json`, and beside that a file
// for each stage of the compile. Reading these runs nothing.

#include "engine/base/message.h"
#include "engine/compile/source/compile_options.h"
#include "engine/compile/triton/triton_kernel.h"

namespace heddle {

/// The folder of the kernel that `path` is, or is a file of. Nothing if it is neither.
std::optional<Path> tritonFolderOf(const Path& path);

/// Throws an Error that names the file which is missing or damaged, or the Triton that Heddle cannot read.
TritonKernel readTritonKernel(const Path& folder);

/// The kernel of a folder with the Python text that it was compiled from. The text is empty if that file is gone, or no
/// longer has the kernel at its line.
SourceFile sourceOfTritonFolder(const Path& folder);

struct TritonCache {
    std::vector<TritonKernel> kernels; ///< By name, and then the oldest first.
    Messages failures;                 ///< One for each folder that cannot be read.
};

/// All the kernels under a folder, such as the cache of Triton or of torch.compile.
TritonCache readTritonCache(const Path& root);

} // namespace heddle
