#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace heddle {

constexpr std::string_view fatBinaryMark = "\x50\xED\x55\xBA";

/// One of the cubins or PTX texts in which NVIDIA's fat binary holds a source's code.
struct FatBinaryEntry {
    enum class Compression : std::uint8_t { None, Lz4, Zstd };

    bool isCubin = false;
    std::string target; ///< Such as `sm_90`.
    std::string_view data;
    Compression compression = Compression::None;
    std::uint64_t expandedSize = 0;

    std::string expand() const;
};

/// The entries of fat binaries that lie end to end, as a linker leaves them. They refer to `bytes`.
std::vector<FatBinaryEntry> readFatBinaries(std::string_view bytes);

} // namespace heddle
