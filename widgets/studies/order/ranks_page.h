#pragma once

#include "engine/studies/order/orders.h"

#include <QWidget>

class QLabel;

namespace heddle::widgets {

class Table;

/// The collectives, which rank held the others up, and the critical path through the ranks.
class RanksPage : public QWidget {
    Q_OBJECT

public:
    explicit RanksPage(QWidget* parent = nullptr);

    void showOrders(const std::shared_ptr<const order::Orders>& orders);

signals:
    void eventWanted(heddle::order::EventId event);

private:
    void showCollectives();

    std::shared_ptr<const order::Orders> m_orders;
    QLabel* m_headline;
    Table* m_ranks;
    Table* m_path;
    QWidget* m_acrossRanks;
    Table* m_collectives;
};

} // namespace heddle::widgets
