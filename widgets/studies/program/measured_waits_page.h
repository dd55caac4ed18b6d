#pragma once

#include "engine/studies/stalls/measured_waits.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace heddle::widgets {

class Table;

/// The stalls that a profiler measured in a kernel: by reason, by instruction, and the loads behind the chosen one.
class MeasuredWaitsPage : public QWidget {
    Q_OBJECT

public:
    explicit MeasuredWaitsPage(QWidget* parent = nullptr);

    void showWaits(std::shared_ptr<const stalls::MeasuredWaits> measured);

private:
    const stalls::MeasuredKernel& kernel() const;
    QString unitTitle() const;
    void showKernel();
    void showReasons();
    void showOperations(int wait);

    std::shared_ptr<const stalls::MeasuredWaits> m_measured;
    QComboBox* m_kernel;
    QLabel* m_headline;
    Table* m_reasons;
    Table* m_waits;
    Table* m_operations;
};

} // namespace heddle::widgets
