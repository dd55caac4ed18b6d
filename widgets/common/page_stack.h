#pragma once

#include <QKeySequence>
#include <QWidget>

class QButtonGroup;
class QStackedWidget;
class QVBoxLayout;

namespace heddle::widgets {

/// Pages under rows of buttons. Tabs would not fit in one row, and Qt has no second.
class PageStack : public QWidget {
    Q_OBJECT

public:
    struct Page {
        QWidget* widget = nullptr;
        QString title;
        QKeySequence key;
    };

    explicit PageStack(QWidget* parent = nullptr);

    void addRow(const std::vector<Page>& pages);
    /// At the right of the last row.
    void addBeside(QWidget* control);

    const std::vector<Page>& pages() const { return m_pages; }

    QWidget* currentPage() const;
    void turnTo(QWidget* page);
    std::size_t currentIndex() const;
    /// Turns to that page, if there is one.
    void turnTo(std::size_t index);
    /// Gives the keyboard to the first control of the page in front.
    void focusPage();
    void setTitle(QWidget* page, const QString& title);

signals:
    void turned();

private:
    std::vector<Page> m_pages;
    QButtonGroup* m_buttons;
    QVBoxLayout* m_rows;
    QStackedWidget* m_stack;
};

} // namespace heddle::widgets
