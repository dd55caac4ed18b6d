#pragma once

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/target/target.h"

#include <optional>
#include <stop_token>
#include <vector>

namespace heddle {

struct Toolchain {
    enum class Kind : std::uint8_t {
        Rocm, ///< Brings its own HIP headers and device libraries.
        Llvm, ///< Uses the distribution's, with Heddle's compatibility headers.
        Cuda, ///< The distribution's clang, with a CUDA toolkit's headers, libdevice, ptxas and perhaps nvcc.
    };

    /// A toolkit's own compiler, which makes the PTX of machine code in clang's place.
    struct Nvcc {
        Path program;
        std::string version;
        std::string digest;
    };

    Kind kind = Kind::Llvm;
    Path root; ///< Holds `include/hip`.
    Path clang;
    Path linker; ///< For CUDA, ptxas.
    Path deviceLibraries;
    std::string version; ///< The first line of `clang --version`.
    std::string digest;  ///< Of the contents of the compiler, its libraries, the linker and the device libraries.
    std::vector<std::string> targets; ///< Those of Heddle's that it can compile for.
    Message problem;                  ///< Why it cannot be used. Empty if it can.

    std::optional<Nvcc> nvcc; ///< Absent if the toolkit has none, or the user chose `llvm`.

    bool knows(const Target& target) const;
};

constexpr auto namesOf(Toolchain::Kind /*kind*/) {
    return std::to_array<std::string_view>({"rocm", "llvm", "cuda"});
}

/// There is no CUDA toolkit. Work on the CPU executor can go on without one.
class MissingToolkit : public Error {
public:
    using Error::Error;
};

Toolchain distributionToolchain(const std::stop_token& stop = {});

/// Every toolchain found, usable or not, in order of preference: ROCm installations, the distribution's LLVM, and
/// CUDA toolkits.
std::vector<Toolchain> findToolchains(const std::stop_token& stop = {});

/// `choice` is empty for the first that knows the target, `rocm`, `llvm`, or the path of an installation or a clang.
Toolchain chooseToolchain(const Target& target, const std::string& choice, const std::stop_token& stop = {});

} // namespace heddle
