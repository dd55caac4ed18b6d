#pragma once

#include <QBoxLayout>
#include <QWidget>

#include <vector>

class QDialog;
class QDialogButtonBox;

namespace heddle::widgets {

/// A widget or a nested layout in a box, with its share of the spare room. With neither, it is empty space.
struct Part {
    Part(QWidget* content, int stretch = 0, Qt::Alignment place = {})
        : widget(content), share(stretch), alignment(place) {}

    Part(QLayout* content, int stretch = 0) : layout(content), share(stretch) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int share;
    Qt::Alignment alignment;
};

inline Part spacer(int share = 0) {
    return {static_cast<QLayout*>(nullptr), share};
}

/// The pixels around a box and between its parts. A negative number leaves the choice to the style.
struct Gaps {
    int margin = -1;
    int spacing = -1;
};

constexpr Gaps pageMargin{.margin = 6};
constexpr Gaps noMargin{.margin = 0};
constexpr Gaps noGaps{.margin = 0, .spacing = 0};

/// Lays `parts` out under or beside each other. With no `owner`, the layout is for use as a part of another.
QBoxLayout* vbox(const std::vector<Part>& parts, QWidget* owner = nullptr, Gaps gaps = {});
QBoxLayout* hbox(const std::vector<Part>& parts, QWidget* owner = nullptr, Gaps gaps = {});

/// Takes all widgets out of a layout that holds nothing else. They are deleted later, since one may be the caller.
void empty(QLayout& layout);

/// A splitter of widgets, each with its share of the room.
QWidget* split(Qt::Orientation orientation, const std::vector<std::pair<QWidget*, int>>& parts);

/// A new widget of others under or beside each other, of which `stretched` takes the spare room.
QWidget* column(const std::vector<QWidget*>& parts, const QWidget* stretched);
QWidget* row(const std::vector<QWidget*>& parts, const QWidget* stretched);

/// New buttons that accept and reject `dialog`.
QDialogButtonBox* okOrCancel(QDialog* dialog);

} // namespace heddle::widgets
