#pragma once

#include "engine/base/files.h"

#include <QLockFile>

#include <memory>
#include <vector>

namespace heddle::window {

struct UnsavedWork {
    Path path; ///< Empty for a source that was never saved.
    std::string text;
    std::string experiment; ///< As TOML, if that was edited too.
    Path experimentPath;
    bool conflicts = false; ///< Another program has changed the file since these edits began.
};

/// A copy of one document's unsaved edits. It goes when this object does, so only a crash leaves one behind.
class RecoveryFile {
public:
    RecoveryFile();
    ~RecoveryFile();
    RecoveryFile(const RecoveryFile&) = delete;
    RecoveryFile& operator=(const RecoveryFile&) = delete;

    /// Throws an Error.
    void store(const UnsavedWork& work);
    void clear();

    struct Orphan {
        std::shared_ptr<RecoveryFile> file;
        UnsavedWork work;
        std::int64_t storedAt = 0; ///< As changeTime gives it.
    };

    struct Orphans {
        std::vector<Orphan> whole;
        std::vector<std::string> damaged; ///< Each names a copy, which stays on disk, and what is wrong with it.
    };

    /// Takes over the copies whose windows are no longer running. Each stays on disk until it has been stored again.
    static Orphans adoptOrphans();

private:
    explicit RecoveryFile(Path path);

    Path m_path;
    QLockFile m_lock;
    bool m_owned = false;
};

} // namespace heddle::window
