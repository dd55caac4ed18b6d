#include "widgets/common/page_stack.h"

#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QPainter>
#include <QStackedWidget>

namespace heddle::widgets {
namespace {

/// Underlined when its page is in front.
class PageButton : public QAbstractButton {
public:
    explicit PageButton(const QString& title) {
        setText(title);
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
    }

    QSize sizeHint() const override {
        const int line = fontMetrics().height();
        return {fontMetrics().horizontalAdvance(text()) + line, line + 8};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (isChecked() || underMouse() || hasFocus())
            painter.fillRect(rect(), washOf(isChecked() ? Tone::Accent : Tone::Plain));
        if (isChecked())
            painter.fillRect(0, height() - 2, width(), 2, inkOf(Tone::Accent));
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

PageStack::PageStack(QWidget* parent)
    : QWidget(parent), m_buttons(new QButtonGroup(this)), m_rows(new QVBoxLayout), m_stack(new QStackedWidget) {
    m_rows->setContentsMargins(6, 0, 6, 0);
    auto* rule = new QFrame;
    rule->setFrameStyle(static_cast<int>(QFrame::HLine) | static_cast<int>(QFrame::Sunken));
    vbox({m_rows, rule, {m_stack, 1}}, this, noGaps);
    connect(m_buttons, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (!checked)
            return;
        m_stack->setCurrentIndex(index);
        emit turned();
    });
}

void PageStack::addRow(const std::vector<Page>& pages) {
    auto* row = new QHBoxLayout;
    m_rows->addLayout(row);
    for (const Page& page : pages) {
        auto* button = new PageButton(page.title);
        button->setToolTip(page.key.toString(QKeySequence::NativeText));
        row->addWidget(button);
        m_buttons->addButton(button, m_stack->addWidget(page.widget));
        button->setChecked(m_pages.empty());
        m_pages.push_back(page);
    }
    row->addStretch();
}

void PageStack::addBeside(QWidget* control) {
    m_rows->itemAt(m_rows->count() - 1)->layout()->addWidget(control);
    m_rows->itemAt(m_rows->count() - 1)->layout()->setSpacing(4);
}

QWidget* PageStack::currentPage() const {
    return m_stack->currentWidget();
}

void PageStack::turnTo(QWidget* page) {
    m_buttons->button(m_stack->indexOf(page))->setChecked(true);
}

std::size_t PageStack::currentIndex() const {
    return m_stack->currentIndex();
}

void PageStack::turnTo(std::size_t index) {
    if (index < m_pages.size())
        turnTo(m_pages[index].widget);
}

void PageStack::focusPage() {
    QWidget* target = m_buttons->checkedButton();
    for (QWidget* each : currentPage()->findChildren<QWidget*>())
        if (target == m_buttons->checkedButton() && each->isVisible() && each->isEnabled() &&
            (each->focusPolicy() & Qt::TabFocus) != 0)
            target = each;
    target->setFocus(Qt::TabFocusReason);
}

void PageStack::setTitle(QWidget* page, const QString& title) {
    m_buttons->button(m_stack->indexOf(page))->setText(title);
}

} // namespace heddle::widgets
