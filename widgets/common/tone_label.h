#pragma once

#include "widgets/common/theme.h"

#include <QLabel>

namespace heddle::widgets {

/// Plain text that wraps, in the ink of a tone whatever the theme. It is hidden while it has no text.
class ToneLabel : public QLabel {
public:
    explicit ToneLabel(const QString& text = {}, Tone tone = Tone::Plain, const QFont& font = scaledFont(1));

    void say(const QString& text, Tone tone);

    void say(const QString& text) { say(text, m_tone); }

protected:
    void changeEvent(QEvent* event) override;

private:
    void applyInk();

    Tone m_tone;
};

/// The title of a part of a page.
ToneLabel* headingLabel(const QString& text = {});

} // namespace heddle::widgets
