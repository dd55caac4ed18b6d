#pragma once

#include "engine/base/files.h"

#include <functional>
#include <vector>

namespace heddle {

/// `HEDDLE_CACHE_DIR`, else `heddle` in the user's cache folder. Where that cannot be written or is full, a temporary
/// folder that lasts as long as the process. Everything in it may be deleted or damaged at any time.
Path cacheFolder();

/// Within it, the headers of git revisions.
Path revisionsFolder();

/// A folder for one job's files. Those left by killed processes are removed later.
TemporaryFolder scratchFolder();

/// Each kind has a folder and a limit of its own, so that large results do not push out the small.
enum class RememberedKind : std::uint8_t { Fact, Code };

/// The result of `compute`, kept on disk under `key`, which must cover all that the result depends on.
std::string remembered(const std::vector<std::string>& key, const std::function<std::string()>& compute,
                       RememberedKind kind = RememberedKind::Fact);

/// Removes the least recently modified entries of `folder` until the rest fit both limits. The newest always stays.
void trimFolder(const Path& folder, std::uint64_t maxBytes, std::size_t maxEntries);

} // namespace heddle
