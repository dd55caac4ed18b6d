#include "widgets/kernel/source/find_bar.h"

#include "widgets/common/layouts.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <Qsci/qsciscintilla.h>

namespace heddle::widgets {

FindBar::FindBar(QsciScintilla& editor, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_wanted(new QLineEdit), m_replacement(new QLineEdit),
      m_matchCase(new QCheckBox(tr("Match case"))), m_outcome(new QLabel), m_replaceRow(new QWidget) {
    const auto button = [this](const QString& text, auto action) {
        auto* made = new QToolButton;
        made->setText(text);
        connect(made, &QToolButton::clicked, this, action);
        return made;
    };
    m_wanted->setObjectName("findText");
    m_wanted->setPlaceholderText(tr("Find"));
    m_wanted->setAccessibleName(m_wanted->placeholderText());
    m_replacement->setObjectName("replaceText");
    m_replacement->setPlaceholderText(tr("Replace with"));
    m_replacement->setAccessibleName(m_replacement->placeholderText());

    QBoxLayout* findRow = hbox({{m_wanted, 1},
                                m_outcome,
                                button(tr("Previous"), &FindBar::findPrevious),
                                button(tr("Next"), &FindBar::findNext),
                                m_matchCase,
                                button(tr("Close"), &QWidget::hide)});
    hbox({{m_replacement, 1},
          button(tr("Replace"), &FindBar::replaceOne),
          button(tr("Replace all"), &FindBar::replaceEvery)},
         m_replaceRow, noMargin);
    vbox({findRow, m_replaceRow}, this, {.margin = 4});

    connect(m_wanted, &QLineEdit::textEdited, this, [this] { find(true, false); });
    connect(m_wanted, &QLineEdit::returnPressed, this, &FindBar::findNext);
    connect(m_replacement, &QLineEdit::returnPressed, this, &FindBar::replaceOne);
    hide();
}

void FindBar::open(bool withReplace) {
    if (m_editor.hasSelectedText() && !m_editor.selectedText().contains(u'\n'))
        m_wanted->setText(m_editor.selectedText());
    m_replaceRow->setVisible(withReplace && !m_editor.isReadOnly());
    m_outcome->clear();
    show();
    m_wanted->selectAll();
    m_wanted->setFocus();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) {
        QWidget::keyPressEvent(event);
        return;
    }
    hide();
    m_editor.setFocus();
}

void FindBar::find(bool forwards, bool pastSelection) {
    const long from = m_editor.SendScintilla(forwards && pastSelection ? QsciScintilla::SCI_GETSELECTIONEND
                                                                       : QsciScintilla::SCI_GETSELECTIONSTART);
    int row = 0;
    int index = 0;
    m_editor.lineIndexFromPosition(static_cast<int>(from), &row, &index);
    const bool found =
        m_editor.findFirst(m_wanted->text(), false, m_matchCase->isChecked(), false, true, forwards, row, index);
    m_outcome->setText(found || m_wanted->text().isEmpty() ? QString() : tr("Not found"));
}

void FindBar::replaceOne() {
    if (m_editor.hasSelectedText() &&
        m_editor.selectedText().compare(m_wanted->text(),
                                        m_matchCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive) == 0)
        m_editor.replaceSelectedText(m_replacement->text());
    findNext();
}

void FindBar::replaceEvery() {
    int count = 0;
    m_editor.beginUndoAction();
    for (bool found = m_editor.findFirst(m_wanted->text(), false, m_matchCase->isChecked(), false, false, true, 0, 0);
         found; found = m_editor.findNext()) {
        m_editor.replace(m_replacement->text());
        ++count;
    }
    m_editor.endUndoAction();
    m_outcome->setText(tr("Replaced: %1").arg(count));
}

} // namespace heddle::widgets
