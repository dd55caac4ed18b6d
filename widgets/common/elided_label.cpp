#include "widgets/common/elided_label.h"

#include "widgets/common/text.h"

#include <QEvent>
#include <QPainter>

namespace heddle::widgets {

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(contentsRect(), Qt::AlignVCenter,
                            fontMetrics().elidedText(text(), Qt::ElideMiddle, contentsRect().width()));
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip)
        setToolTip(plainTooltip(text()));
    return QLabel::event(event);
}

} // namespace heddle::widgets
