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

    /// `allowsBetter` is about the selected kernel.
    void showView(std::shared_ptr<const SideBySide> view, bool allowsBetter);

signals:
    void kernelChosen(const std::string& name);

private:
    void showRows();
    static Cell cellOf(const EntryChange& change, int column, bool allowsBetter);

    std::shared_ptr<const SideBySide> m_view;
    std::vector<const EntryChange*> m_shown;
    bool m_allowsBetter = true;
    QLineEdit* m_filter;
    QLabel* m_count;
    Table* m_table;
};

} // namespace heddle::widgets
