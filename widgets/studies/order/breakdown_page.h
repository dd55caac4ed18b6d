#pragma once

#include "engine/studies/order/orders.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace heddle::widgets {

class StackedBars;
class Table;

/// Where the time of each device and step went, and which operators, modules or Python functions took it.
class BreakdownPage : public QWidget {
    Q_OBJECT

public:
    explicit BreakdownPage(QWidget* parent = nullptr);

    void showOrders(const std::shared_ptr<const order::Orders>& orders);

signals:
    void eventWanted(heddle::order::EventId event);

private:
    const std::vector<order::Group>& groups() const;
    void showSteps();
    void showGroups();

    std::shared_ptr<const order::Orders> m_orders;
    QLabel* m_headline;
    StackedBars* m_bars;
    Table* m_steps;
    QComboBox* m_grouping;
    QLabel* m_hint;
    Table* m_groups;
};

} // namespace heddle::widgets
