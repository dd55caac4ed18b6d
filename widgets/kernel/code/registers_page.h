#pragma once

#include "engine/kernel/version/side_by_side.h"
#include "widgets/common/table.h"

class QCustomPlot;
class QLabel;
class QToolButton;

namespace heddle::widgets {

/// Live vector registers over the code: plotted for the whole kernel, and as a bar beside each instruction.
class RegistersPage : public QWidget {
    Q_OBJECT

public:
    explicit RegistersPage(QWidget* parent = nullptr);

    void showView(std::shared_ptr<const SideBySide> view);
    void chooseInstruction(int index);

signals:
    void lineChosen(std::uint32_t line);

private:
    QString summary() const;
    void plot();
    void markInPlot(int index);

    std::shared_ptr<const SideBySide> m_view;
    QLabel* m_summary;
    QToolButton* m_toPeak;
    QCustomPlot* m_plot;
    Table* m_table;
};

} // namespace heddle::widgets
