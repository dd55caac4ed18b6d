#pragma once

#include <QLayout>

#include <memory>
#include <vector>

namespace heddle::widgets {

/// Lays its items out like words: in a row, and in further rows where that would be too wide.
class FlowLayout : public QLayout {
public:
    void addItem(QLayoutItem* item) override { m_items.emplace_back(item); }

    int count() const override { return static_cast<int>(m_items.size()); }

    QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;

    bool hasHeightForWidth() const override { return true; }

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSize() const override;
    void setGeometry(const QRect& place) override;

private:
    /// Where each item goes, from the origin.
    std::vector<QRect> placesIn(int width) const;
    QSize sizeIn(int width) const;

    std::vector<std::unique_ptr<QLayoutItem>> m_items;
};

} // namespace heddle::widgets
