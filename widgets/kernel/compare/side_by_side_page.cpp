#include "widgets/kernel/compare/side_by_side_page.h"

#include "widgets/common/layouts.h"
#include "widgets/common/text.h"

#include <QAction>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace heddle::widgets {

SideBySidePage::SideBySidePage(QWidget* parent)
    : QWidget(parent), m_wholeWindow(new QAction(iconOf(Icon::Expand), tr("Whole window"), this)),
      m_source(makeHalf(DiffTable::Subject::Source, tr("Source"))),
      m_isa(makeHalf(DiffTable::Subject::Isa, tr("Machine code"))) {
    m_wholeWindow->setObjectName("wholeWindow");
    m_wholeWindow->setCheckable(true);

    m_wholeWindow->setToolTip(tr("Give the source and the machine code the whole window (F11)"));
    auto* whole = new QToolButton;
    whole->setDefaultAction(m_wholeWindow);
    whole->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    whole->setAutoRaise(true);
    vbox({hbox({m_source.fold, {m_source.summary, 1}, m_source.steppers, whole}),
          {m_source.table, 2},
          hbox({m_isa.fold, {m_isa.summary, 1}, m_isa.steppers}),
          {m_isa.table, 3},
          spacer()},
         this, {.margin = 6, .spacing = 3});
    link(m_source, m_isa);
    link(m_isa, m_source);
}

SideBySidePage::Half SideBySidePage::makeHalf(DiffTable::Subject subject, const QString& title) {
    const Half half{new DiffTable(subject), new QToolButton, plainLabel(), new QWidget};
    half.fold->setText(title);
    half.fold->setFont(scaledFont(1, true));
    half.fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    half.fold->setAutoRaise(true);
    half.fold->setArrowType(Qt::DownArrow);
    connect(half.fold, &QToolButton::clicked, this, [half] {
        half.table->setVisible(half.table->isHidden());
        half.fold->setArrowType(half.table->isHidden() ? Qt::RightArrow : Qt::DownArrow);
    });
    QBoxLayout* steppers = hbox({}, half.steppers, noGaps);
    for (const int direction : {-1, 1}) {
        auto* button = new QToolButton;
        button->setText(direction < 0 ? tr("Previous change") : tr("Next change"));
        button->setToolTip(button->text());
        button->setIcon(iconOf(direction < 0 ? Icon::Up : Icon::Down));
        button->setAutoRaise(true);
        steppers->addWidget(button);
        connect(button, &QToolButton::clicked, this, [half, direction] { half.table->stepToChange(direction); });
    }
    return half;
}

void SideBySidePage::link(const Half& leader, const Half& follower) {
    connect(leader.table, &Table::rowChosen, this, [this, leader, follower](int row) {
        const DiffTable::Lines lines = leader.table->linesAt(row);
        follower.table->follow(lines, true);
        emit lineChosen(lines.after);
    });
    // Only the user's own scrolling leads. It is queued, since the bar has not yet moved when it reports.
    connect(
        leader.table->verticalScrollBar(), &QScrollBar::actionTriggered, this,
        [leader, follower] { follower.table->follow(leader.table->linesInView(), false); }, Qt::QueuedConnection);
}

void SideBySidePage::showView(const std::shared_ptr<const SideBySide>& view) {
    const LineBands bands(*view);
    for (const Half& half : {m_source, m_isa}) {
        half.table->showView(view, bands);
        half.summary->setText(half.table->summary());
        half.steppers->setVisible(half.table->hasChanges());
    }
    if (view->sourceRows.empty() != m_source.table->isHidden() &&
        (view->sourceRows.empty() || m_kernel != view->selected.name))
        m_source.fold->click();
    if (std::exchange(m_kernel, view->selected.name) != view->selected.name)
        m_firstLine = view->current.text.firstLine;
    if (isVisible())
        goToKernel();
}

void SideBySidePage::showEvent(QShowEvent* /*event*/) {
    goToKernel();
}

/// A table can scroll only once it has been laid out.
void SideBySidePage::goToKernel() {
    if (const std::uint32_t line = std::exchange(m_firstLine, 0); line != 0)
        QTimer::singleShot(0, this, [this, line] {
            for (int row = 0; row < m_source.table->model()->rowCount(); ++row)
                if (m_source.table->linesAt(row).after == line)
                    m_source.table->scrollTo(m_source.table->indexOf(row), QAbstractItemView::PositionAtTop);
        });
}

void SideBySidePage::selectLine(std::uint32_t line) {
    if (!isVisible())
        return;
    for (const Half& half : {m_source, m_isa})
        half.table->follow({.after = line}, true);
}

bool SideBySidePage::showsMachineCode() const {
    return !m_isa.table->isHidden();
}

void SideBySidePage::showMachineCode(bool shown) const {
    if (shown != showsMachineCode())
        m_isa.fold->click();
    if (!shown && m_source.table->isHidden())
        m_source.fold->click();
}

} // namespace heddle::widgets
