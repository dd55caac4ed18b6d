#include "app/window/kernel/disk_file.h"

#include "engine/session/opened_file.h"
#include "widgets/common/text.h"
#include <QGuiApplication>

namespace heddle::window {
namespace {

/// Brings `stamp` up to date, and says whether that changed it.
bool restamp(const Path& file, std::string& stamp) {
    const std::string earlier = std::exchange(stamp, fileStamp(file));
    return earlier != stamp;
}

} // namespace

DiskFile::DiskFile(Path path, std::string text, Encoding encoding, QObject* parent)
    : QObject(parent), m_path(std::move(path)), m_text(std::move(text)), m_encoding(encoding),
      m_stamp(!pathExists(m_path) ? "" : "not compared yet") {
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
    // The watcher misses a folder further up that is moved, and all changes on a network drive.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_settle, qOverload<>(&QTimer::start));
    watch();
}

void DiskFile::save(const Path& path, const std::string& text) {
    if (std::error_code reportedByWriting; path == m_path)
        std::filesystem::create_directories(path.parent_path(), reportedByWriting);
    writeFileAtomically(path, encodeText(text, m_encoding));
    m_path = path;
    m_text = text;
    m_unreadable = false;
    m_stamp = fileStamp(path);
    watch();
}

void DiskFile::watchHeaders(const std::vector<Path>& headers) {
    m_headerStamps.clear();
    for (const Path& header : headers)
        m_headerStamps[header] = fileStamp(header);
    watch();
}

/// A file that is replaced or deleted drops out of the watcher, so the nearest folder that exists is watched too.
void DiskFile::watch() {
    QStringList wanted;
    const auto add = [&](const Path& file) {
        Path folder = file.parent_path();
        while (folder.has_relative_path() && !pathExists(folder))
            folder = folder.parent_path();
        for (const Path& path : {file, folder})
            if (pathExists(path))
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
    const bool wasMissing = isMissing();
    if (!restamp(m_path, m_stamp))
        return;
    try {
        OpenedSource source = readSource(m_path);
        m_unreadable = false;
        // Text that mixes encodings reads back as other text, and is still the same bytes.
        const bool sameBytes = encodeText(source.file.text, source.encoding) == encodeText(m_text, m_encoding);
        m_encoding = sameBytes ? m_encoding : source.encoding;
        if (!sameBytes && source.file.text != m_text)
            emit changedOutside(std::exchange(m_text, std::move(source.file.text)));
    } catch (const Error&) {
        m_unreadable = !isMissing();
    }
    if (wasMissing != isMissing())
        emit presenceChanged();
}

} // namespace heddle::window
