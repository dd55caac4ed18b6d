#include "widgets/common/tone_label.h"

#include <QEvent>

namespace heddle::widgets {

ToneLabel::ToneLabel(const QString& text, Tone tone, const QFont& font) : m_tone(tone) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long name must not make its page wider than the window.
    setMinimumWidth(1);
    setFont(font);
    setText(text);
    applyInk();
    if (text.isEmpty())
        hide();
}

void ToneLabel::say(const QString& text, Tone tone) {
    m_tone = tone;
    setText(text);
    applyInk();
    setVisible(!text.isEmpty());
}

void ToneLabel::changeEvent(QEvent* event) {
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        applyInk();
}

void ToneLabel::applyInk() {
    if (palette().color(foregroundRole()) == inkOf(m_tone))
        return;
    QPalette colours;
    colours.setColor(QPalette::WindowText, inkOf(m_tone));
    colours.setColor(QPalette::Text, inkOf(m_tone));
    setPalette(colours);
}

ToneLabel* headingLabel(const QString& text) {
    return new ToneLabel(text, Tone::Plain, scaledFont(1.2, true));
}

} // namespace heddle::widgets
