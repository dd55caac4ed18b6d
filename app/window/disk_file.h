#pragma once

#include "engine/io/files.h"
#include "engine/io/text_file.h"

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

    /// Throws an Error, and then leaves both the file and this object as they were.
    void save(const Path& path, const std::string& text);
    void watchHeaders(const std::vector<Path>& headers);

signals:
    /// text() is already the new text.
    void changedOutside(const std::string& previousText);
    void headerChanged();

private:
    void watch();
    void check();

    Path m_path;
    std::string m_text;
    Encoding m_encoding;
    std::string m_stamp;
    std::map<Path, std::string> m_headerStamps;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace heddle::window
