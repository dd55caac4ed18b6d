#pragma once

#include "engine/compile/source/compile_options.h"
#include "engine/compile/toolchain/toolchain.h"

namespace heddle {

/// The AMD target whose IR the executor runs in place of NVIDIA's. It also has 32 lanes.
constexpr std::string_view standInTargetName = "gfx1100";

struct FrontEndSetup {
    bool cudaHeaders = false;            ///< Heddle's own CUDA headers take the place of HIP's.
    const Target* standsInFor = nullptr; ///< The NVIDIA target whose compiler this one is to imitate.
};

/// The `clang -cc1` command for these options, with no action, input, output or user folders. Running the front end
/// directly is what allows a precompiled header, which the driver does not offer for device code.
std::vector<std::string> frontEndCommand(const Toolchain& toolchain, const CompileOptions& options,
                                         const FrontEndSetup& setup, const std::stop_token& stop);

/// The flags for clang's driver that compile the host's side of the same source.
std::vector<std::string> hostSideFlags(const Toolchain& toolchain, const CompileOptions& options,
                                       const FrontEndSetup& setup);

} // namespace heddle
