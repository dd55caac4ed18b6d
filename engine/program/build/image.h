#pragma once

#include "engine/compile/compiler.h"
#include "engine/program/protocol/code_service.h"

namespace heddle {

template <typename Archive> void serialize(Archive& archive, CompileOptions& options) {
    archive(options.target, options.defines, options.includeFolders, options.optimisation, options.waveSize,
            options.processorMode, options.forcedIncludes, options.flags, options.features, options.gpu,
            options.fastMath);
}

template <typename Archive> void serialize(Archive& archive, RefusedKernel& kernel) {
    archive(kernel.name, kernel.symbol, kernel.reason);
}

} // namespace heddle

namespace heddle::program {

/// How an image was made. nvcc's code has it in a variable whose name starts with `recordPrefix`.
struct BuildRecord {
    std::string source;
    CompileOptions options;

    template <typename Archive> void serialize(Archive& archive) { archive(source, options); }
};

constexpr std::string_view recordPrefix = "__heddle_build_";

/// What follows the header in one of Heddle's own images.
struct OwnImage {
    std::string version = HEDDLE_VERSION;
    BuildRecord record;
    std::string bitcode;
    std::string plainBitcode; ///< For the checking build. Empty where there is PTX.
    std::string ptx;
    std::vector<std::string> userHeaders;
    std::vector<RefusedKernel> refusedKernels;

    template <typename Archive> void serialize(Archive& archive) {
        archive(version, record, bitcode, plainBitcode, ptx, userHeaders, refusedKernels);
    }
};

} // namespace heddle::program
