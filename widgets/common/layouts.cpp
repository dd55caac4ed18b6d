#include "widgets/common/layouts.h"

#include <QBoxLayout>
#include <QSplitter>

namespace heddle::widgets {
namespace {

QWidget* box(QBoxLayout::Direction direction, int margin, const std::vector<QWidget*>& parts,
             const QWidget* stretched) {
    auto* whole = new QWidget;
    auto* layout = new QBoxLayout(direction, whole);
    layout->setContentsMargins(margin, margin, margin, margin);
    for (QWidget* part : parts)
        layout->addWidget(part, part == stretched ? 1 : 0);
    return whole;
}

} // namespace

QWidget* split(Qt::Orientation orientation, const std::vector<std::pair<QWidget*, int>>& parts) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [part, share] : parts) {
        splitter->addWidget(part);
        sizes << 1000 * share;
    }
    splitter->setSizes(sizes);
    return splitter;
}

QWidget* column(const std::vector<QWidget*>& parts, const QWidget* stretched) {
    return box(QBoxLayout::TopToBottom, 4, parts, stretched);
}

QWidget* row(const std::vector<QWidget*>& parts, const QWidget* stretched) {
    return box(QBoxLayout::LeftToRight, 0, parts, stretched);
}

} // namespace heddle::widgets
