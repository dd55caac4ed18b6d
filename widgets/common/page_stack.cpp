#include "widgets/common/page_stack.h"

#include "widgets/common/flow_layout.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QPainter>
#include <QStackedWidget>

namespace heddle::widgets {
namespace {

/// A page's button is underlined when it is in front, and a part's is filled.
class PageButton : public QAbstractButton {
public:
    PageButton(const QString& title, PageStack::Rank rank) : m_isOfPart(rank == PageStack::Rank::Parts) {
        setText(title);
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setFont(scaledFont(m_isOfPart ? 1 : 1.1, !m_isOfPart));
    }

    QSize sizeHint() const override {
        const int line = fontMetrics().height();
        return {fontMetrics().horizontalAdvance(text()) + (m_isOfPart ? line : 3 * line / 2),
                line + (m_isOfPart ? 12 : 14)};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(inkOf(Tone::Accent)) : Qt::NoPen);
        painter.setBrush(washOf(isChecked() ? Tone::Accent : Tone::Muted));
        if ((isChecked() && m_isOfPart) || underMouse() || hasFocus())
            painter.drawRoundedRect(QRectF(rect()).adjusted(1, 3, -1, -3), 5, 5);
        if (isChecked() && !m_isOfPart)
            painter.fillRect(4, height() - 3, width() - 8, 3, inkOf(Tone::Accent));
        const Tone resting = m_isOfPart ? Tone::Plain : Tone::Muted;
        painter.setPen(inkOf(isChecked() ? Tone::Accent : resting));
        painter.drawText(rect(), Qt::AlignCenter, text());
    }

private:
    bool m_isOfPart;
};

} // namespace

PageStack::PageStack(QWidget* parent, Rank rank)
    : QWidget(parent), m_rank(rank), m_buttons(new QButtonGroup(this)), m_buttonRow(new FlowLayout),
      m_heading(hbox({{m_buttonRow, 1}}, nullptr, {.spacing = 4})), m_stack(new QStackedWidget) {
    m_heading->setContentsMargins(6, rank == Rank::Parts ? 3 : 0, 6, 0);
    QBoxLayout* column = vbox({m_heading, {m_stack, 1}}, this, noGaps);
    if (rank == Rank::Pages) {
        auto* rule = new QFrame;
        rule->setFrameStyle(static_cast<int>(QFrame::HLine) | static_cast<int>(QFrame::Sunken));
        column->insertWidget(1, rule);
    }
    connect(m_buttons, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (!checked)
            return;
        m_stack->setCurrentIndex(index);
        showButtons();
        emit turned();
    });
}

void PageStack::addPages(const std::vector<Page>& pages) {
    for (const Page& page : pages) {
        auto* button = new PageButton(page.title, m_rank);
        button->setToolTip(page.key.toString(QKeySequence::NativeText));
        m_buttonRow->addWidget(button);
        m_buttons->addButton(button, m_stack->addWidget(page.widget));
        button->setChecked(m_pages.empty());
        m_pages.push_back(page);
    }
}

void PageStack::addBeside(QWidget* control) {
    m_heading->addWidget(control);
}

void PageStack::setApplies(QWidget* page, bool applies) {
    if (applies)
        m_inapplicable.remove(page);
    else
        m_inapplicable.insert(page);
    showButtons();
}

void PageStack::showButtons() {
    for (int index = 0; index < m_stack->count(); ++index)
        m_buttons->button(index)->setVisible(index == m_stack->currentIndex() || applies(m_stack->widget(index)));
}

void PageStack::leaveInapplicable() {
    const auto first = std::ranges::find_if(m_pages, [this](const Page& page) { return applies(page.widget); });
    if (!applies(currentPage()) && first != m_pages.end())
        turnTo(first->widget);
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
    if (auto* parts = qobject_cast<PageStack*>(currentPage())) {
        parts->focusPage();
        return;
    }
    QWidget* target = m_buttons->checkedButton();
    for (QWidget* each : currentPage()->findChildren<QWidget*>())
        if (target == m_buttons->checkedButton() && each->isVisible() && each->isEnabled() &&
            (each->focusPolicy() & Qt::TabFocus) != 0)
            target = each;
    target->setFocus(Qt::TabFocusReason);
}

} // namespace heddle::widgets
