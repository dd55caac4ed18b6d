#pragma once

#include "engine/base/files.h"
#include "engine/base/message.h"
#include "engine/code/binary/fat_binary.h"
#include "engine/compile/triton/triton_cache.h"

#include <optional>
#include <vector>

namespace heddle {

constexpr std::uint64_t maxBinaryBytes = 4096 * MiB;

/// Whether these first bytes are those of an ELF file, an archive, an offload bundle or a fat binary.
bool looksLikeBinary(std::string_view bytes);

/// A file with AMD's code objects or NVIDIA's cubins in it. They are found and counted here, and not yet read.
class BinaryFile {
public:
    /// Throws an Error if it is damaged, or has no device code.
    BinaryFile(std::string name, std::string bytes);
    /// A whole cache of Triton's, which must have a kernel.
    BinaryFile(std::string name, TritonCache cache);
    BinaryFile(const BinaryFile&) = delete;
    BinaryFile& operator=(const BinaryFile&) = delete;

    const std::string& name() const { return m_name; }

    /// Such as "a shared library".
    const Message& kind() const { return m_kind; }

    /// With their features, as in `gfx90a:xnack-`, in the order of the file.
    const std::vector<std::string>& targets() const { return m_targets; }

    /// The one of targets() that the runtime would load on the GPU `wanted`, with or without features. If that is
    /// empty, the likeliest.
    std::string chooseTarget(std::string_view wanted) const;

    /// A library has one for each of its sources.
    std::vector<std::string> codeObjects(const std::string& target) const;

    /// It is empty for any other kind.
    const TritonCache& tritonCache() const { return m_tritonCache; }

private:
    struct Image {
        std::string target;
        std::string_view holder; ///< Part of the file: the code object itself, or a compressed bundle.
        bool compressed = false;
        std::uint64_t offset = 0; ///< Within what the holder expands to.
        std::uint64_t size = 0;
        std::optional<FatBinaryEntry> entry; ///< Of a fat binary. It takes the place of the holder.
    };

    class Scanner;

    std::string m_name;
    std::string m_bytes;
    Message m_kind;
    std::vector<Image> m_images;
    std::vector<std::string> m_targets;
    TritonCache m_tritonCache;
};

/// `gfx90a`, of `gfx90a:xnack-`; and `sm_90`, of `sm_90a`.
std::string processorOf(std::string_view target);

} // namespace heddle
