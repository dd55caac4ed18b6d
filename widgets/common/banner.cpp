#include "widgets/common/banner.h"

#include "widgets/common/layouts.h"
#include "widgets/common/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace heddle::widgets {

Banner::Banner(QWidget* parent) : QFrame(parent), m_label(plainLabel()), m_buttons(new QHBoxLayout) {

    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 5, 8, 5);
    layout->addWidget(m_label, 1);
    layout->addLayout(m_buttons);
    hide();
}

void Banner::say(Tone tone, const QString& text, const std::vector<Choice>& choices) {
    constexpr qsizetype longestText = 600;
    m_label->setText(text.size() > longestText ? text.left(longestText) + u'…' : text);
    m_tone = tone;
    update();
    empty(*m_buttons);
    for (const Choice& choice : choices) {
        auto* button = new QPushButton(choice.label);
        m_buttons->addWidget(button);
        button->show();
        connect(button, &QPushButton::clicked, this, [this, action = choice.action] {
            hide();
            if (action)
                action();
        });
    }
    setVisible(!text.isEmpty());
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), washOf(m_tone));
}

QString Banner::text() const {
    return isHidden() ? QString() : m_label->text();
}

} // namespace heddle::widgets
