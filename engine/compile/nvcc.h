#pragma once

#include "engine/compile/compiler.h"

namespace heddle {

/// A source that clang has accepted, with what that compile found out.
struct NvccInput {
    std::string text;
    std::vector<std::pair<std::string, Path>> folders; ///< Each with the preprocessor's flag for it, in order.
    std::vector<Path> userHeaders;
};

/// The PTX that nvcc makes. Throws an Error with nvcc's first complaint.
std::string compileWithNvcc(const Toolchain::Nvcc& nvcc, const CompileRequest& request, const NvccInput& input,
                            const std::stop_token& stop);

/// The start of a command that runs nvcc in a folder, with the options that are no text of the user's.
std::vector<std::string> nvccCommandIn(const Path& folder, const Toolchain::Nvcc& nvcc, const CompileOptions& options);
/// One word of a file of options for the host's compiler.
std::string nvccOptionLine(std::string_view word);

/// Whether a compiler of this name, as a report gives it, is nvcc.
inline bool isNvcc(std::string_view compilerName) {
    return compilerName.starts_with("nvcc ");
}

} // namespace heddle
