#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

namespace heddle::executor {

/// A copy of a buffer whose pieces are copied only when they are first needed. A small buffer is one piece.
class LazyCopy {
public:
    LazyCopy(const char* original, std::uint64_t size)
        : m_original(original), m_size(size), m_pieceBytes(size > largestWhole ? bytesOfPage : size + 1),
          m_bytes(static_cast<char*>(::operator new(size + 1))), m_isCopied((size / m_pieceBytes) + 1) {}

    char* data() const { return m_bytes.get(); }

    std::uint64_t copiedBytes() const { return m_copiedBytes; }

    /// Copies the pieces that hold these bytes, and gives the start and the end of those pieces.
    std::pair<std::uint64_t, std::uint64_t> fetch(std::uint64_t offset, std::uint64_t bytes) {
        const std::uint64_t start = offset - (offset % m_pieceBytes);
        std::uint64_t end = start;
        while (end < offset + bytes) {
            const std::uint64_t count = std::min(m_pieceBytes, m_size - end);
            if (!m_isCopied[end / m_pieceBytes]) {
                m_isCopied[end / m_pieceBytes] = true;
                std::copy_n(m_original + end, count, data() + end);
                m_copiedBytes += count;
            }
            end += count;
        }
        return {start, end};
    }

private:
    static constexpr std::uint64_t largestWhole = std::uint64_t{4} << 20;
    static constexpr std::uint64_t bytesOfPage = 4096;

    struct Free {
        void operator()(char* bytes) const { ::operator delete(bytes); }
    };

    const char* m_original;
    std::uint64_t m_size;
    std::uint64_t m_pieceBytes;
    std::unique_ptr<char, Free> m_bytes;
    std::vector<bool> m_isCopied;
    std::uint64_t m_copiedBytes = 0;
};

} // namespace heddle::executor
