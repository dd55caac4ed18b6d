#pragma once

#include "engine/compile/source/compile_options.h"
#include "engine/compile/toolchain/toolchain.h"

namespace heddle {

struct FrontEndSetup {
    bool cudaHeaders = false;            ///< Heddle's own CUDA headers take the place of HIP's.
    const Target* standsInFor = nullptr; ///< The NVIDIA target whose compiler this one is to imitate.
};

/// The `clang -cc1` command for these options, with no action, input, output or user folders. Running the front end
/// directly is what allows a precompiled header, which the driver does not offer for device code.
std::vector<std::string> frontEndCommand(const Toolchain& toolchain, const CompileOptions& options,
                                         const FrontEndSetup& setup, const std::stop_token& stop);

} // namespace heddle
