#pragma once

#include "engine/kernel/version/side_by_side.h"
#include "widgets/common/table.h"

class QLabel;
class QLineEdit;

namespace heddle::widgets {

/// Every kernel of the file in one table, with those that were added or removed.
class KernelsPage : public QWidget {
    Q_OBJECT

public:
    explicit KernelsPage(QWidget* parent = nullptr);

    void showView(std::shared_ptr<const SideBySide> view);

signals:
    void kernelChosen(const std::string& name);

private:
    void showRows();
    static Cell cellOf(const EntryChange& change, int column);

    std::shared_ptr<const SideBySide> m_view;
    std::vector<const EntryChange*> m_shown;
    QLineEdit* m_filter;
    QLabel* m_count;
    Table* m_table;
};

} // namespace heddle::widgets
