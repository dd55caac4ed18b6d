#pragma once

#include "engine/kernel/guidance/illustration.h"
#include "widgets/common/theme.h"

#include <QFrame>

class QPushButton;
class QToolButton;

namespace heddle::widgets {

class ToneLabel;

/// What can be done with a suggestion just now.
struct CardState {
    bool isSelected = false;
    bool canAct = false; ///< The advice is current, and no trial is under way.
    bool allowsBetter = true;
    QString activity; ///< Of its own trial, while that runs.
    std::vector<std::string> editedLines;
};

/// One suggestion: its gain, its reason in a sentence or two, a picture of the evidence, the edit, and its trial. The
/// rest of the text and the evidence as JSON are behind a disclosure.
class SuggestionCard : public QFrame {
    Q_OBJECT

public:
    SuggestionCard(const Suggestion& suggestion, const Illustration& illustration);

    void showState(const Suggestion& suggestion, const CardState& state);

    static QString gainOf(const FigureChange& change);
    /// Such as "Better, by the executor's counts (not timed)."
    static QString describe(const Trial& trial, bool allowsBetter);
    static Tone toneOf(TrialOutcome verdict, bool allowsBetter);

signals:
    void chosen();
    void tryWanted();
    void applyWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    static QWidget* pictureOf(const Illustration& illustration);
    void showEdit(const std::vector<std::string>& lines);
    void toggleDetails(const Json& evidence);

    bool m_isSelected = false;
    std::vector<std::string> m_editedLines;
    ToneLabel* m_gain;
    QWidget* m_edit;
    ToneLabel* m_trial;
    QPushButton* m_try;
    QPushButton* m_apply;
    QToolButton* m_disclosure;
    QWidget* m_details;
};

} // namespace heddle::widgets
