#include "widgets/common/flow_layout.h"

#include <QWidget>

namespace heddle::widgets {

QLayoutItem* FlowLayout::itemAt(int index) const {
    return index >= 0 && index < count() ? m_items[static_cast<std::size_t>(index)].get() : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index) {
    if (itemAt(index) == nullptr)
        return nullptr;
    QLayoutItem* item = m_items[static_cast<std::size_t>(index)].release();
    m_items.erase(m_items.begin() + index);
    return item;
}

std::vector<QRect> FlowLayout::placesIn(int width) const {
    std::vector<QRect> places;
    QPoint next;
    for (const auto& item : m_items) {
        const QSize size = item->sizeHint();
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, next.y() + size.height()};
        places.emplace_back(next, size);
        next.rx() += size.width();
    }
    return places;
}

QSize FlowLayout::sizeIn(int width) const {
    QRect all;
    for (const QRect& place : placesIn(width))
        all |= place;
    return all.size();
}

int FlowLayout::heightForWidth(int width) const {
    return sizeIn(width).height();
}

QSize FlowLayout::sizeHint() const {
    return sizeIn(QWIDGETSIZE_MAX);
}

QSize FlowLayout::minimumSize() const {
    return {sizeIn(0).width(), sizeHint().height()};
}

void FlowLayout::setGeometry(const QRect& place) {
    QLayout::setGeometry(place);
    const std::vector<QRect> places = placesIn(place.width());
    for (std::size_t i = 0; i < places.size(); ++i)
        m_items[i]->setGeometry(places[i].translated(place.topLeft()));
}

} // namespace heddle::widgets
