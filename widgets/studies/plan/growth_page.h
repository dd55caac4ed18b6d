#pragma once

#include "engine/studies/plan/growth.h"

#include <QWidget>

class QComboBox;
class QCustomPlot;
class QLabel;
class QPushButton;

namespace heddle::widgets {

/// Memory against one symbol, and the largest value of it that fits the budget.
class GrowthPage : public QWidget {
    Q_OBJECT

public:
    explicit GrowthPage(const std::vector<std::string>& symbols, QWidget* parent = nullptr);

    std::string symbol() const;
    void setSymbol(const QString& symbol);
    void showGrowth(const plan::Growth& growth);

signals:
    void symbolChosen();
    void valueWanted(std::int64_t value);

private:
    QComboBox* m_symbol;
    QLabel* m_verdict;
    QPushButton* m_take;
    QCustomPlot* m_plot;
    std::int64_t m_largest = 0;
};

} // namespace heddle::widgets
