#pragma once

#include <QLabel>

namespace heddle::widgets {

/// One line of plain text that loses its middle where it does not fit, as a template's name may not.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
};

} // namespace heddle::widgets
