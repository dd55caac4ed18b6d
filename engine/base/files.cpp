#include "engine/base/files.h"

#include "engine/base/error.h"
#include "engine/base/input_guard.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>

namespace heddle {
namespace {

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0)
            bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

} // namespace

std::string systemError() {
    return std::generic_category().message(errno);
}

void Descriptor::reset(int number) {
    if (isOpen())
        ::close(m_number);
    m_number = number;
}

std::string readFile(const Path& path, std::uint64_t limit) {
    noteInput(path);
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status{};
    if (!file.isOpen() || ::fstat(file.get(), &status) != 0)
        fail("{}: cannot open: {}", path.string(), systemError());
    if (S_ISDIR(status.st_mode))
        fail("{}: is a folder, not a file", path.string());
    const auto checkSize = [&](std::uint64_t size) {
        if (size > limit)
            fail("{}: is larger than the limit of {} MiB", path.string(), limit / MiB);
    };
    checkSize(static_cast<std::uint64_t>(status.st_size));

    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(status.st_size));
    std::array<char, 65536> chunk{};
    while (const auto count = ::read(file.get(), chunk.data(), chunk.size())) {
        if (count < 0 && errno != EINTR)
            fail("{}: cannot read: {}", path.string(), systemError());
        if (count > 0)
            bytes.append(chunk.data(), static_cast<std::size_t>(count));
        checkSize(bytes.size());
    }
    return bytes;
}

void writeFileAtomically(const Path& path, std::string_view bytes, Durability durability) {
    struct stat existing{};
    const bool exists = ::stat(path.c_str(), &existing) == 0;
    if (exists && !S_ISREG(existing.st_mode)) {
        // A pipe or device must be written to, never replaced.
        const Descriptor stream(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
        if (!stream.isOpen() || !writeAll(stream.get(), bytes))
            fail("{}: cannot write: {}", path.string(), systemError());
        return;
    }
    if (exists && ::access(path.c_str(), W_OK) != 0)
        fail("{}: cannot write: {}", path.string(), systemError());

    static std::atomic<unsigned> serial;
    std::error_code unresolved;
    const Path resolved = std::filesystem::weakly_canonical(path, unresolved);
    const Path target = unresolved ? path : resolved;
    const Path partial = target.parent_path() / fmt::format(".heddle-{}-{}.partial", ::getpid(), serial++);
    const Descriptor file(::open(partial.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666));
    if (file.isOpen() && exists)
        ::fchmod(file.get(), existing.st_mode & 07777);
    if (!file.isOpen() || !writeAll(file.get(), bytes) ||
        (durability == Durability::Flushed && ::fsync(file.get()) != 0) ||
        ::rename(partial.c_str(), target.c_str()) != 0) {
        const std::string cause = systemError();
        ::unlink(partial.c_str());
        fail("{}: cannot write: {}", path.string(), cause);
    }
}

bool pathExists(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

bool isOrdinaryFile(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

std::string fileStamp(const Path& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0)
        return {};
    return fmt::format("{}:{}:{}.{}:{}.{}", status.st_ino, status.st_size, status.st_mtim.tv_sec,
                       status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

std::int64_t changeTime(const Path& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0)
        return 0;
    return (status.st_ctim.tv_sec * std::int64_t{1'000'000'000}) + status.st_ctim.tv_nsec;
}

TemporaryFolder::TemporaryFolder(const Path& parent) {
    std::error_code ignored;
    std::filesystem::create_directories(parent, ignored);
    std::string pattern = (parent / "heddle-XXXXXX").string();
    if (::mkdtemp(pattern.data()) == nullptr)
        fail("{}: cannot create a folder here: {}", parent.string(), systemError());
    m_path = pattern;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    if (!m_kept)
        std::filesystem::remove_all(m_path, ignored);
}

} // namespace heddle
