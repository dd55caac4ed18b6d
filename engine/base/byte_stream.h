#pragma once

#include "engine/base/files.h"
#include "engine/base/progress.h"

#include <functional>
#include <stop_token>

struct gzFile_s; // NOLINT(readability-identifier-naming): it is zlib's.

namespace heddle {

/// The bytes of a file, piece by piece, and expanded if it is gzipped.
class ByteStream {
public:
    /// The most that it gives.
    static constexpr std::uint64_t limit = std::uint64_t{64} << 30;
    /// Real traces expand about 25 times, and gzip can do 1,000.
    static constexpr std::uint64_t largestExpansion = 500;

    explicit ByteStream(const Path& path, Progress progress = {}, std::stop_token stop = {});
    ~ByteStream();
    ByteStream(const ByteStream&) = delete;
    ByteStream& operator=(const ByteStream&) = delete;

    /// Adds the next piece to `buffer`. False at the end.
    bool appendTo(std::string& buffer);

    /// From now on the stream gives only that part of the expanded bytes, such as one member of an archive.
    void confineTo(std::uint64_t offset, std::uint64_t length);

    /// The size of the file on disk, or 0 for a pipe.
    std::uint64_t fileBytes() const { return m_fileBytes; }

    /// Whether the compressed data ended before it should.
    bool wasCutShort() const { return m_cutShort; }

private:
    gzFile_s* m_file;
    std::uint64_t m_fileBytes = 0;
    std::uint64_t m_given = 0;
    std::uint64_t m_end = UINT64_MAX;
    bool m_cutShort = false;
    Progress m_progress;
    std::stop_token m_stop;
};

} // namespace heddle
