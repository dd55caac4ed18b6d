#pragma once

#include "widgets/common/icons.h"

#include <QScrollArea>

namespace heddle::widgets {

class Table;

struct Example {
    QString name;
    QString title;
    QString description;
    Icon icon = Icon::Kernel;
};

/// What the window shows with nothing open: the bundled examples and recent files.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    explicit WelcomePage(const std::vector<Example>& examples, QWidget* parent = nullptr);

    void showRecentFiles(const QStringList& paths);

signals:
    void exampleChosen(const QString& name);
    void fileChosen(const QString& path);
    void openRequested();
    void newRequested();

private:
    Table* m_recent;
    QStringList m_recentPaths;
};

} // namespace heddle::widgets
