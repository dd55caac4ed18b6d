#pragma once

#include "engine/predict/prediction_report.h"

#include <QWidget>

class QBoxLayout;

namespace heddle::widgets {

class Table;

/// A kernel's predicted time on each of some GPUs, and why for the one that is chosen.
class PredictionsPage : public QWidget {
    Q_OBJECT

public:
    explicit PredictionsPage(QWidget* parent = nullptr);

    void showReport(const PredictionReport& report);

private:
    void showGpu(int row);

    std::vector<PredictionReport::OnGpu> m_gpus;
    Table* m_table;
    QBoxLayout* m_detail;
};

} // namespace heddle::widgets
