#pragma once

#include "app/window/kernel/source_pane.h"

#include <QListWidget>

namespace heddle::window {

/// The kept versions of the file in front, newest first. A click makes one the baseline.
class VersionList : public QListWidget {
    Q_OBJECT

public:
    explicit VersionList(QWidget* parent = nullptr);

    void showFor(SourcePane* pane);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    static std::optional<std::size_t> versionOf(const QListWidgetItem* item);
    void rename(std::size_t index);

    QPointer<SourcePane> m_pane;
};

} // namespace heddle::window
