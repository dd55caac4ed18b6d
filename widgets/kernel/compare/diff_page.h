#pragma once

#include "engine/kernel/version/side_by_side.h"
#include "widgets/common/table.h"

class QLabel;

namespace heddle::widgets {

/// Two versions of the source or of the machine code, row against row.
class DiffPage : public QWidget {
    Q_OBJECT

public:
    enum class Subject : std::uint8_t { Source, Isa };

    explicit DiffPage(Subject subject, QWidget* parent = nullptr);

    void showView(std::shared_ptr<const SideBySide> view);
    /// Selects the rows that come from a line of the current source.
    void selectLine(std::uint32_t line);

    void stepToChange(int direction);

signals:
    void lineChosen(std::uint32_t line);

private:
    const std::vector<AlignedRow>& rows() const;
    bool hasBaseline() const;
    std::uint32_t lineOf(const AlignedRow& row, bool inBaseline) const;
    Cell cellAt(int row, int column) const;
    QString summary() const;

    Subject m_subject;
    std::shared_ptr<const SideBySide> m_view;
    QLabel* m_summary;
    QWidget* m_steppers;
    Table* m_table;
};

} // namespace heddle::widgets
