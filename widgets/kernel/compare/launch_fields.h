#pragma once

#include "engine/code/report/report.h"

#include <QWidget>

class QSpinBox;

namespace heddle::widgets {

/// Asks for what a binary does not record of a kernel's launch.
class LaunchFields : public QWidget {
    Q_OBJECT

public:
    explicit LaunchFields(QWidget* parent = nullptr);

    void showFor(const Entry& entry, const Residency& residency);

signals:
    void edited(const heddle::LaunchShape& launch);

private:
    std::string m_kernel;
    QSpinBox* m_threads;
    QSpinBox* m_lds;
};

} // namespace heddle::widgets
