#pragma once

#include "engine/base/files.h"
#include "engine/base/text_file.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace heddle::window {

/// A text file that is open: what it last held, how it is encoded, and when another program changes it or one of its
/// headers.
class DiskFile : public QObject {
    Q_OBJECT

public:
    DiskFile(Path path, std::string text, Encoding encoding, QObject* parent = nullptr);

    /// Empty until a new source is first saved.
    const Path& path() const { return m_path; }

    const std::string& text() const { return m_text; }

    Encoding encoding() const { return m_encoding; }

    /// Whether it has been deleted or moved, so that the editor has all that is left of it.
    bool isMissing() const { return !m_path.empty() && m_stamp.empty(); }

    /// Whether the file now holds something that is not text, or cannot be read.
    bool isUnreadable() const { return m_unreadable; }

    /// Looks at the disk at once, and emits the signals for what has changed there.
    void check();
    /// Throws an Error, and then leaves both the file and this object as they were.
    void save(const Path& path, const std::string& text);
    void watchHeaders(const std::vector<Path>& headers);

signals:
    /// text() is already the new text.
    void changedOutside(const std::string& previousText);
    void presenceChanged();
    void headerChanged();

private:
    void watch();

    Path m_path;
    std::string m_text;
    Encoding m_encoding;
    std::string m_stamp;
    bool m_unreadable = false;
    std::map<Path, std::string> m_headerStamps;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace heddle::window
