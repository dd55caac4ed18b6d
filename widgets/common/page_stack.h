#pragma once

#include <QKeySequence>
#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QStackedWidget;

namespace heddle::widgets {

/// Pages under a row of buttons, which wraps where tabs would be cut off.
class PageStack : public QWidget {
    Q_OBJECT

public:
    struct Page {
        QWidget* widget = nullptr;
        QString title;
        QKeySequence key;
    };

    /// The parts of a page have lesser buttons than the page itself.
    enum class Rank : std::uint8_t { Pages, Parts };

    explicit PageStack(QWidget* parent = nullptr, Rank rank = Rank::Pages);

    void addPages(const std::vector<Page>& pages);
    /// At the right of the buttons.
    void addBeside(QWidget* control);

    const std::vector<Page>& pages() const { return m_pages; }

    QWidget* currentPage() const;
    void turnTo(QWidget* page);
    std::size_t currentIndex() const;
    /// Turns to that page, if there is one.
    void turnTo(std::size_t index);
    /// Gives the keyboard to the first control of the page in front.
    void focusPage();

    /// A page that does not apply has no button, unless it is in front.
    void setApplies(QWidget* page, bool applies);

    bool applies(QWidget* page) const { return !m_inapplicable.contains(page); }

    /// Turns to the first page that applies, unless the one in front does.
    void leaveInapplicable();

signals:
    void turned();

private:
    void showButtons();

    Rank m_rank;
    std::vector<Page> m_pages;
    QSet<const QWidget*> m_inapplicable;
    QButtonGroup* m_buttons;
    QLayout* m_buttonRow;
    QBoxLayout* m_heading;
    QStackedWidget* m_stack;
};

} // namespace heddle::widgets
