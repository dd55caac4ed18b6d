#pragma once

#include "engine/base/files.h"
#include "engine/session/unsaved_work.h"

#include <QLockFile>

#include <memory>
#include <vector>

namespace heddle::window {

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
        Messages damaged; ///< Each names a copy, which stays on disk, and what is wrong with it.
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
