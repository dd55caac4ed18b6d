#include "widgets/common/layouts.h"

#include "engine/base/mapped.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QSplitter>

namespace heddle::widgets {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, const std::vector<Part>& parts, QWidget* owner, Gaps gaps) {
    auto* layout = new QBoxLayout(direction, owner);
    layout->setContentsMargins(gaps.margin, gaps.margin, gaps.margin, gaps.margin);
    layout->setSpacing(gaps.spacing);
    for (const Part& part : parts) {
        if (part.widget != nullptr)
            layout->addWidget(part.widget, part.share, part.alignment);
        else if (part.layout != nullptr)
            layout->addLayout(part.layout, part.share);
        else
            layout->addStretch(part.share);
    }
    return layout;
}

std::vector<Part> partsOf(const std::vector<QWidget*>& widgets, const QWidget* stretched) {
    return mapped<Part>(widgets, [&](QWidget* each) { return Part(each, each == stretched ? 1 : 0); });
}

} // namespace

QBoxLayout* vbox(const std::vector<Part>& parts, QWidget* owner, Gaps gaps) {
    return box(QBoxLayout::TopToBottom, parts, owner, gaps);
}

QBoxLayout* hbox(const std::vector<Part>& parts, QWidget* owner, Gaps gaps) {
    return box(QBoxLayout::LeftToRight, parts, owner, gaps);
}

void empty(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        item->widget()->hide();
        item->widget()->setObjectName({});
        item->widget()->deleteLater();
    }
}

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
    return vbox(partsOf(parts, stretched), new QWidget, {.margin = 4})->parentWidget();
}

QWidget* row(const std::vector<QWidget*>& parts, const QWidget* stretched) {
    return hbox(partsOf(parts, stretched), new QWidget, noMargin)->parentWidget();
}

QDialogButtonBox* okOrCancel(QDialog* dialog) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

} // namespace heddle::widgets
