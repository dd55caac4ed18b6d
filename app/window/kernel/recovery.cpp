#include "app/window/kernel/recovery.h"

#include "app/window/common/data_folder.h"
#include "engine/base/json.h"
#include "widgets/common/text.h"

#include <QDir>
#include <QUuid>

namespace heddle::window {
namespace {

QDir recoveryFolder() {
    return {widgets::toQt((dataFolder() / "recovery").native())};
}

} // namespace

RecoveryFile::RecoveryFile()
    : RecoveryFile(recoveryFolder()
                       .filePath(QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".json"))
                       .toStdString()) {}

RecoveryFile::RecoveryFile(Path path) : m_path(std::move(path)), m_lock(widgets::toQt(m_path.native() + ".lock")) {
    // A lock is stale when its process is gone, however old it is.
    m_lock.setStaleLockTime(0);
}

RecoveryFile::~RecoveryFile() {
    clear();
}

void RecoveryFile::store(const UnsavedWork& work) {
    recoveryFolder().mkpath(QStringLiteral("."));
    if (!m_lock.isLocked())
        m_lock.tryLock();
    writeFileAtomically(m_path, dumpJson(toJson(work)), Durability::Disposable);
    m_owned = true;
}

void RecoveryFile::clear() {
    std::error_code ignored;
    if (std::exchange(m_owned, false))
        std::filesystem::remove(m_path, ignored);
}

RecoveryFile::Orphans RecoveryFile::adoptOrphans() {
    Orphans orphans;
    for (const QFileInfo& info : recoveryFolder().entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Time)) {
        const std::shared_ptr<RecoveryFile> file(new RecoveryFile(info.filePath().toStdString()));
        if (!file->m_lock.tryLock())
            continue;
        try {
            const Json json = parseJson(readFile(file->m_path));
            orphans.whole.push_back({file, fromJson<UnsavedWork>(JsonCursor(json)), changeTime(file->m_path)});
        } catch (const Error& error) {
            orphans.damaged.push_back(phrase("{}: {}", file->m_path.native(), error.message()));
        }
    }
    return orphans;
}

} // namespace heddle::window
