#pragma once

#include "widgets/common/theme.h"

#include <QFrame>

#include <functional>
#include <vector>

class QLabel;
class QHBoxLayout;

namespace heddle::widgets {

/// A message across a pane, with buttons for what can be done about it. It never takes the keyboard from the editor.
class Banner : public QFrame {
    Q_OBJECT

public:
    struct Choice {
        QString label;
        std::function<void()> action;
    };

    explicit Banner(QWidget* parent = nullptr);

    /// Any of the buttons also hides the banner. Empty text hides it at once.
    void say(Tone tone, const QString& text, const std::vector<Choice>& choices = {});
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Plain;
    QLabel* m_label;
    QHBoxLayout* m_buttons;
};

} // namespace heddle::widgets
