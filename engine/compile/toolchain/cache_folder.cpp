#include "engine/compile/toolchain/cache_folder.h"

#include "engine/base/child_process.h"
#include "engine/base/digest.h"
#include "engine/base/error.h"

#include <unistd.h>

#include <algorithm>

namespace heddle {
namespace {

namespace fs = std::filesystem;

struct FolderEntry {
    Path path;
    fs::file_time_type modified;
};

/// Newest first. Other processes add and remove entries meanwhile, so errors only shorten the list.
std::vector<FolderEntry> entriesOf(const Path& folder) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code gone;
        if (const auto modified = entry->last_write_time(gone); !gone)
            entries.push_back({entry->path(), modified});
    }
    std::ranges::sort(entries, std::greater{}, &FolderEntry::modified);
    return entries;
}

std::uint64_t bytesIn(const Path& path) {
    std::error_code notFile;
    std::uint64_t bytes = fs::file_size(path, notFile);
    if (!notFile)
        return bytes;
    bytes = 0;
    for (const FolderEntry& entry : entriesOf(path))
        bytes += bytesIn(entry.path);
    return bytes;
}

bool hasRoom(const Path& folder) {
    constexpr std::uint64_t leastRoom = 16 * MiB;
    std::error_code unknown;
    return fs::space(folder, unknown).available >= leastRoom;
}

Path preferredFolder() {
    if (const std::string chosen = environmentValue("HEDDLE_CACHE_DIR"); !chosen.empty())
        return fs::absolute(chosen);
    if (const Path caches = environmentValue("XDG_CACHE_HOME"); caches.is_absolute())
        return caches / "heddle";
    const Path home = environmentValue("HOME");
    return home.is_absolute() ? home / ".cache" / "heddle" : Path();
}

} // namespace

Path cacheFolder() {
    Path folder = preferredFolder();
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    if (fs::is_directory(folder, ignored) && ::access(folder.c_str(), W_OK) == 0 && hasRoom(folder))
        return folder;
    static const TemporaryFolder fallback;
    return fallback.path();
}

Path revisionsFolder() {
    return cacheFolder() / "revisions";
}

TemporaryFolder scratchFolder() {
    const Path parent = cacheFolder() / "scratch";
    std::error_code ignored;
    for (const FolderEntry& entry : entriesOf(parent))
        if (fs::file_time_type::clock::now() - entry.modified > std::chrono::hours(24))
            fs::remove_all(entry.path, ignored);
    return TemporaryFolder(parent);
}

std::string remembered(const std::vector<std::string>& key, const std::function<std::string()>& compute,
                       RememberedKind kind) {
    const Path folder = cacheFolder() / (kind == RememberedKind::Fact ? "facts" : "code");
    const std::string name = digestOf(key);
    if (pathExists(folder / name)) {
        // The file starts with a digest of the rest, which shows damage.
        const std::string stored = readFile(folder / name);
        std::string value = stored.substr(std::min(stored.size(), name.size()));
        if (stored.starts_with(digestOf({value})))
            return value;
    }
    std::string value = compute();
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    writeFileAtomically(folder / name, digestOf({value}) + value, Durability::Disposable);
    trimFolder(folder, (kind == RememberedKind::Fact ? 16 : 256) * MiB, 1024);
    return value;
}

void trimFolder(const Path& folder, std::uint64_t maxBytes, std::size_t maxEntries) {
    std::uint64_t bytes = 0;
    std::size_t count = 0;
    std::error_code ignored;
    for (const FolderEntry& entry : entriesOf(folder)) {
        bytes += bytesIn(entry.path);
        ++count;
        if (count > 1 && (bytes > maxBytes || count > maxEntries))
            fs::remove_all(entry.path, ignored);
    }
}

} // namespace heddle
