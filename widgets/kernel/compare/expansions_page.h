#pragma once

#include "engine/kernel/version/side_by_side.h"
#include "widgets/common/table.h"

class QLabel;

namespace heddle::widgets {

/// How many machine instructions each kind of operation became, against the baseline.
class ExpansionsPage : public QWidget {
    Q_OBJECT

public:
    explicit ExpansionsPage(QWidget* parent = nullptr);

    void showView(std::shared_ptr<const SideBySide> view);

signals:
    void lineChosen(std::uint32_t line);

private:
    std::shared_ptr<const SideBySide> m_view;
    QLabel* m_summary;
    Table* m_table;
};

} // namespace heddle::widgets
