#pragma once

#include "app/window/document.h"

#include <QToolBar>

class QComboBox;

namespace heddle::window {

/// The choice of target, device and kernels for the document in front.
class WorkbenchBar : public QToolBar {
    Q_OBJECT

public:
    explicit WorkbenchBar(QWidget* parent = nullptr);

    void showFor(Document* document);

private:
    QComboBox* addChoice(const QString& label, const char* name, const QString& help);
    void chooseKernel(int index);

    QPointer<Document> m_document;
    QComboBox* m_target;
    QComboBox* m_device;
    QComboBox* m_kernel;
    QComboBox* m_counterpart;
};

} // namespace heddle::window
