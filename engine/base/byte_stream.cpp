#include "engine/base/byte_stream.h"

#include "engine/base/error.h"
#include "engine/base/input_guard.h"

#include <zlib.h>

namespace heddle {
namespace {

/// Small enough to stay in a core's cache while it is read.
constexpr unsigned pieceBytes = 256 * 1024;

} // namespace

ByteStream::ByteStream(const Path& path, Progress progress, std::stop_token stop)
    : m_file(::gzopen(path.c_str(), "rbe")), m_progress(std::move(progress)), m_stop(std::move(stop)) {
    noteInput(path);
    if (m_file == nullptr)
        fail("cannot open: {}", systemError());
    ::gzbuffer(m_file, pieceBytes / 4);
    std::error_code unknown;
    const std::uintmax_t bytes = std::filesystem::file_size(path, unknown);
    m_fileBytes = unknown ? 0 : bytes;
}

ByteStream::~ByteStream() {
    ::gzclose(m_file);
}

void ByteStream::confineTo(std::uint64_t offset, std::uint64_t length) {
    if (offset < m_given) {
        ::gzrewind(m_file);
        m_given = 0;
    }
    m_end = offset;
    for (std::string skipped; appendTo(skipped);)
        skipped.clear();
    m_end = m_given + length;
}

bool ByteStream::appendTo(std::string& buffer) {
    throwIfStopped(m_stop);
    const std::size_t before = buffer.size();
    const auto wanted = static_cast<unsigned>(std::min<std::uint64_t>(pieceBytes, m_end - m_given));
    buffer.resize(before + wanted);
    const int count = ::gzread(m_file, &buffer[before], wanted);
    buffer.resize(before + std::max(count, 0));
    int status = Z_OK;
    ::gzerror(m_file, &status);
    m_cutShort = m_cutShort || status == Z_BUF_ERROR;
    if (count < 0 && !m_cutShort)
        fail("cannot read: {}", status == Z_ERRNO ? systemError() : phrase("its compressed data is damaged"));
    m_given += buffer.size() - before;
    if (std::max(m_given, m_fileBytes) > limit)
        fail("it is larger than the limit of {} GiB", limit >> 30);
    if (const auto packed = ::gzoffset(m_file);
        m_given > 64 * MiB && packed > 0 && m_given / largestExpansion > static_cast<std::uint64_t>(packed))
        fail("it expands to more than the limit of {} times its size; if you trust the file, unpack it first",
             largestExpansion);
    if (m_progress && m_fileBytes > 0)
        m_progress(static_cast<double>(::gzoffset(m_file)) / static_cast<double>(m_fileBytes));
    return count > 0;
}

} // namespace heddle
