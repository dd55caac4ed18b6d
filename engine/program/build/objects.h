#pragma once

#include "engine/program/build/tools.h"

namespace heddle::program {

/// One source of a build, with the choices made for it.
struct SourceJob {
    Path source;
    std::string language;           ///< As a BuildCommand::Input has it.
    std::optional<Dialect> dialect; ///< Absent if it needs neither runtime.
    bool hasDeviceCode = false;
    bool namesRuntime = false;
    CompileOptions options;
    Path output;
    Path scratch; ///< Its own.
};

// Each makes what the command asks for of one source, and returns the headers that it read.
std::vector<Path> buildWithNvcc(const BuildContext& context, const SourceJob& job, const Toolchain::Nvcc& nvcc);
std::vector<Path> buildWithClang(const BuildContext& context, const SourceJob& job);

/// The flags with which clang compiles host code against HIP's headers, or against Heddle's own for CUDA.
std::vector<std::string> hostFlagsOfRuntime(Dialect dialect, const CompileOptions& options,
                                            const std::stop_token& stop);

} // namespace heddle::program
