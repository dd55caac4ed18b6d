#include "app/window/disk_file.h"

#include "engine/open/opened_file.h"
#include "widgets/common/text.h"

namespace heddle::window {
namespace {

/// Brings `stamp` up to date, and says whether that changed it.
bool restamp(const Path& file, std::string& stamp) {
    const std::string earlier = std::exchange(stamp, fileStamp(file));
    return earlier != stamp;
}

} // namespace

DiskFile::DiskFile(Path path, std::string text, Encoding encoding, QObject* parent)
    : QObject(parent), m_path(std::move(path)), m_text(std::move(text)), m_encoding(encoding) {
    // Editors save in several steps; the file is read once they have had time to finish.
    constexpr int settleMilliseconds = 80;
    m_settle.setSingleShot(true);
    m_settle.setInterval(settleMilliseconds);
    connect(&m_settle, &QTimer::timeout, this, &DiskFile::check);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, this, [this] {
            if (!m_settle.isActive())
                m_settle.start();
        });
    watch();
}

void DiskFile::save(const Path& path, const std::string& text) {
    writeFileAtomically(path, encodeText(text, m_encoding));
    m_path = path;
    m_text = text;
    m_stamp = fileStamp(path);
    watch();
}

void DiskFile::watchHeaders(const std::vector<Path>& headers) {
    m_headerStamps.clear();
    for (const Path& header : headers)
        m_headerStamps[header] = fileStamp(header);
    watch();
}

/// A file that is replaced by renaming drops out of the watcher, so its folder is watched too.
void DiskFile::watch() {
    QStringList wanted;
    const auto add = [&](const Path& file) {
        for (const Path& path : {file, file.parent_path()})
            if (!fileStamp(path).empty())
                wanted << widgets::toQt(path.native());
    };
    add(m_path);
    for (const auto& header : m_headerStamps)
        add(header.first);
    wanted.removeDuplicates();
    for (const QString& watched : m_watcher.files() + m_watcher.directories())
        if (wanted.removeAll(watched) == 0)
            m_watcher.removePath(watched);
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted);
}

void DiskFile::check() {
    watch();
    bool anyHeader = false;
    for (auto& [header, stamp] : m_headerStamps)
        anyHeader = restamp(header, stamp) || anyHeader;
    if (anyHeader)
        emit headerChanged();
    if (!restamp(m_path, m_stamp))
        return;
    OpenedSource source;
    try {
        source = readSource(m_path);
    } catch (const Error&) {
        return; // Deleted or half written. What the editor has is all that is left of it.
    }
    m_encoding = source.encoding;
    if (source.file.text != m_text)
        emit changedOutside(std::exchange(m_text, std::move(source.file.text)));
}

} // namespace heddle::window
