#pragma once

#include "engine/studies/order/replay.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace heddle::widgets {

class Table;

/// A list of changes to kernels and operators, and how long the recording would take with them.
class WhatIfPanel : public QWidget {
    Q_OBJECT

public:
    explicit WhatIfPanel(QWidget* parent = nullptr);

    /// The names that the next change may be made to.
    void offer(const std::vector<std::string>& names);
    void showChanges(std::vector<order::Supposition> changes);
    void showAnswer(const QString& sentence);

    const std::vector<order::Supposition>& changes() const { return m_changes; }

signals:
    void changed();

private:
    void addChange();

    std::vector<order::Supposition> m_changes;
    QComboBox* m_subject;
    QDoubleSpinBox* m_factor;
    QCheckBox* m_noWait;
    QLabel* m_answer;
    Table* m_list;
};

} // namespace heddle::widgets
