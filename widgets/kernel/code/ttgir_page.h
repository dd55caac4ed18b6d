#pragma once

#include "engine/kernel/version/side_by_side.h"
#include "widgets/common/table.h"

class QLabel;

namespace heddle::widgets {

/// A Triton kernel's TTGIR beside its machine code. Rows that come from one line of Python have one colour.
class TtgirPage : public QWidget {
    Q_OBJECT

public:
    explicit TtgirPage(QWidget* parent = nullptr);

    static bool appliesTo(const SideBySide& view);

    void showView(const std::shared_ptr<const SideBySide>& view);
    /// Selects the first row of each table that comes from this line of the source.
    void selectLine(std::uint32_t line);

signals:
    void lineChosen(std::uint32_t line);

private:
    /// A table, and the line of the source that each of its rows comes from.
    struct Half {
        Table* table;
        std::vector<std::uint32_t> lines;

        void selectLine(std::uint32_t line) const;
    };

    void link(const Half& leader, const Half& follower);

    QLabel* m_summary;
    Half m_ttgir;
    Half m_machineCode;
};

} // namespace heddle::widgets
