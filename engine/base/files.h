#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace heddle {

using Path = std::filesystem::path;

constexpr std::uint64_t MiB = std::uint64_t{1} << 20;

/// The bytes of a file or pipe. One that is longer than `limit` is refused.
std::string readFile(const Path& path, std::uint64_t limit = 512 * MiB);

enum class Durability : std::uint8_t { Flushed, Disposable };

/// Replaces the file whole or not at all. Symbolic links are followed and permissions are kept.
void writeFileAtomically(const Path& path, std::string_view bytes, Durability durability = Durability::Flushed);

/// Whether there is a file, a folder or anything else. Symbolic links are followed, and a failure means no.
bool pathExists(const Path& path);

/// Whether there is a file, and not a folder, a pipe or a device. A failure means no.
bool isOrdinaryFile(const Path& path);

/// Changes whenever the file is written or replaced. Empty if there is no such file.
std::string fileStamp(const Path& path);

/// When the file was last written or replaced, in nanoseconds since 1970; 0 if there is no such file.
std::int64_t changeTime(const Path& path);

/// A new private folder, removed with everything in it on destruction.
class TemporaryFolder {
public:
    explicit TemporaryFolder(const Path& parent = std::filesystem::temp_directory_path());
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const Path& path() const { return m_path; }

    void keep() { m_kept = true; }

private:
    Path m_path;
    bool m_kept = false;
};

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : m_number(number) {}

    ~Descriptor() { reset(); }

    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int get() const { return m_number; }

    bool isOpen() const { return m_number >= 0; }

    void reset(int number = -1);

private:
    int m_number;
};

/// The text for the current `errno`.
std::string systemError();

} // namespace heddle
