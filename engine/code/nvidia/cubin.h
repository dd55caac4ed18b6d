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
};

/// The kernels, by symbol. They refer to `cubin`.
std::map<std::string, CubinKernel> readCubin(std::string_view cubin);

} // namespace heddle
