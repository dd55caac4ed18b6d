#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heddle {

/// What an NVIDIA code object records about a kernel.
struct CubinKernel {
    std::string symbol;
    std::string_view code;
    std::optional<std::uint32_t> maxBlockSize;
    std::optional<std::uint32_t> requiredBlockSize;
    bool isKernel = false; ///< Otherwise it is a function that kernels call.
    std::optional<std::uint32_t> registers;
    std::optional<std::uint32_t> stackBytes;
    std::uint64_t sharedBytes = 0; ///< From sm_90 on, with the KiB that each block reserves.
};

/// The kernels, by symbol. They refer to `cubin`.
std::map<std::string, CubinKernel> readCubin(std::string_view cubin);

/// Such as `sm_90`.
std::string targetOfCubin(std::string_view cubin);

/// The version of the ptxas that made it. Empty if it does not say.
std::string compilerOfCubin(std::string_view cubin);

} // namespace heddle
