#pragma once

#include "widgets/kernel/compare/diff_table.h"

class QToolButton;

namespace heddle::widgets {

/// Both versions' source above their machine code. The two scroll together, and a line has the colour of its
/// instructions.
class SideBySidePage : public QWidget {
    Q_OBJECT

public:
    explicit SideBySidePage(QWidget* parent = nullptr);

    void showView(const std::shared_ptr<const SideBySide>& view);
    /// Selects the rows that come from a line of the current source.
    void selectLine(std::uint32_t line);
    /// Opens the source and the machine code, or folds the machine code away.
    void showMachineCode(bool shown) const;

    bool showsMachineCode() const;

    /// It is checked while the page has the whole window, which is for the window to give.
    QAction& wholeWindow() const { return *m_wholeWindow; }

signals:
    void lineChosen(std::uint32_t line);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// A table under a heading that folds it away.
    struct Half {
        DiffTable* table;
        QToolButton* fold;
        QLabel* summary;
        QWidget* steppers;
    };

    Half makeHalf(DiffTable::Subject subject, const QString& title);
    void link(const Half& leader, const Half& follower);
    void goToKernel();

    QAction* m_wholeWindow;
    Half m_source;
    Half m_isa;
    std::string m_kernel;
    std::uint32_t m_firstLine = 0; ///< Of a kernel that has yet to be scrolled to.
};

} // namespace heddle::widgets
