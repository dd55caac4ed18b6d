#pragma once

#include "engine/report/side_by_side.h"
#include "widgets/common/table.h"

namespace heddle::widgets {

/// Every kernel of the file in one table, with those that were added or removed.
class KernelsPage : public Table {
    Q_OBJECT

public:
    explicit KernelsPage(QWidget* parent = nullptr);

    void showView(std::shared_ptr<const SideBySide> view);

signals:
    void kernelChosen(const std::string& name);

private:
    std::shared_ptr<const SideBySide> m_view;
};

} // namespace heddle::widgets
