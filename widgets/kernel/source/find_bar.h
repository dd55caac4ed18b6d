#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QsciScintilla;

namespace heddle::widgets {

/// Find and replace, under an editor.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(QsciScintilla& editor, QWidget* parent = nullptr);

    /// Shows the bar, with the editor's selection as the text to find.
    void open(bool withReplace);

    void findNext() { find(true, true); }

    void findPrevious() { find(false, true); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void find(bool forwards, bool pastSelection);
    void replaceOne();
    void replaceEvery();

    QsciScintilla& m_editor;
    QLineEdit* m_wanted;
    QLineEdit* m_replacement;
    QCheckBox* m_matchCase;
    QLabel* m_outcome;
    QWidget* m_replaceRow;
};

} // namespace heddle::widgets
