#include "engine/code/binary/fat_binary.h"

#include "engine/base/error.h"
#include "engine/base/files.h"

#include <cstring>
#include <lz4.h>
#include <zstd.h>

namespace heddle {
namespace {

struct FatHeader {
    std::uint32_t mark;
    std::uint16_t version;
    std::uint16_t headerBytes;
    std::uint64_t entriesBytes;
};

struct FatEntryHeader {
    std::uint16_t kind;
    std::uint16_t version;
    std::uint32_t headerBytes;
    std::uint64_t paddedBytes;
    std::uint32_t compressedBytes;
    std::uint32_t optionsAt;
    std::uint32_t codeVersion;
    std::uint32_t architecture;
    std::uint64_t name;
    std::uint64_t flags;
    std::uint64_t unused;
    std::uint64_t expandedBytes;
};

[[noreturn]] void failAtByte(std::uint64_t at) {
    fail("has a fat binary that is damaged or cut short, at its byte {}", at);
}

std::string_view partOfFatBinary(std::string_view bytes, std::uint64_t at, std::uint64_t size) {
    if (at > bytes.size() || size > bytes.size() - at)
        failAtByte(at);
    return bytes.substr(at, size);
}

template <typename Header> Header headerAt(std::string_view bytes, std::uint64_t at) {
    Header header{};
    std::memcpy(&header, std::to_address(partOfFatBinary(bytes, at, sizeof header).begin()), sizeof header);
    if (header.headerBytes < sizeof header)
        failAtByte(at);
    return header;
}

FatBinaryEntry entryWith(const FatEntryHeader& header, std::string_view data) {
    constexpr std::uint16_t cubinKind = 2;
    constexpr std::uint64_t lz4Flag = 0x2000;
    constexpr std::uint64_t zstdFlag = 0x8000;
    FatBinaryEntry entry{.isCubin = header.kind == cubinKind,
                         .target = fmt::format("sm_{}", header.architecture),
                         .data = data,
                         .expandedSize = data.size()};
    if ((header.flags & (lz4Flag | zstdFlag)) != 0) {
        entry.compression =
            (header.flags & zstdFlag) != 0 ? FatBinaryEntry::Compression::Zstd : FatBinaryEntry::Compression::Lz4;
        entry.data = data.substr(0, header.compressedBytes);
        entry.expandedSize = header.expandedBytes;
    }
    return entry;
}

} // namespace

std::string FatBinaryEntry::expand() const {
    if (compression == Compression::None)
        return std::string(data);
    constexpr std::uint64_t mostBytes = 1024 * MiB;
    const std::uint64_t largestRatio = compression == Compression::Lz4 ? 256 : 32768;
    if (expandedSize > mostBytes || data.size() > mostBytes || expandedSize / largestRatio > data.size())
        fail("has compressed code for {} that is damaged, or larger than the limit of {} MiB", target, mostBytes / MiB);
    std::string bytes(expandedSize, '\0');
    const char* const start = std::to_address(data.begin());
    const std::size_t size =
        compression == Compression::Zstd
            ? ::ZSTD_decompress(bytes.data(), bytes.size(), start, data.size())
            : static_cast<std::size_t>(::LZ4_decompress_safe(start, bytes.data(), static_cast<int>(data.size()),
                                                             static_cast<int>(bytes.size())));
    if (size != bytes.size())
        fail("has compressed code for {} that is damaged, or larger than the limit of {} MiB", target, mostBytes / MiB);
    return bytes;
}

std::vector<FatBinaryEntry> readFatBinaries(std::string_view bytes) {
    std::vector<FatBinaryEntry> entries;
    for (auto at = bytes.find_first_not_of('\0'); at != std::string_view::npos;
         at = bytes.find_first_not_of('\0', at)) {
        if (!bytes.substr(at).starts_with(fatBinaryMark))
            failAtByte(at);
        const auto header = headerAt<FatHeader>(bytes, at);
        at += header.headerBytes;
        const std::string_view upToEnd = bytes.substr(0, at + partOfFatBinary(bytes, at, header.entriesBytes).size());
        while (at < upToEnd.size()) {
            const auto entry = headerAt<FatEntryHeader>(upToEnd, at);
            at += entry.headerBytes;
            entries.push_back(entryWith(entry, partOfFatBinary(upToEnd, at, entry.paddedBytes)));
            at += entry.paddedBytes;
        }
    }
    return entries;
}

} // namespace heddle
