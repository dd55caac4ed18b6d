#pragma once

#include "app/window/common/device_list.h"
#include "app/window/kernel/document.h"

#include <QToolBar>

class QComboBox;

namespace heddle::window {

/// The choice of target, device and kernels for the document in front.
class WorkbenchBar : public QToolBar {
    Q_OBJECT

public:
    explicit WorkbenchBar(DeviceList& devices, QWidget* parent = nullptr);

    /// Adds a button that takes room only while `action` is enabled.
    void addWhileEnabled(QAction& action);
    void showFor(Document* document);
    /// Puts away what is about kernels.
    void showForStudy(bool canRun);
    /// Changes the document's target to the one that the chosen device runs.
    /// True if it had to change.
    bool fitTargetToDevice();

signals:
    void devicesRequested();
    void launchWanted();

private:
    QComboBox* addChoice(const QString& label, const char* name, const QString& help);
    void chooseKernel(int index);
    void askForCalledFunction();
    void askForTemplate(bool inBaseline);
    void showLaunch();
    void showDevices();
    void chooseDevice(int index);

    DeviceList& m_devices;
    QPointer<Document> m_document;
    QComboBox* m_target;
    QComboBox* m_device;
    QComboBox* m_kernel;
    QComboBox* m_counterpart;
    QAction* m_launch;
    std::vector<std::string> m_kernelNames; ///< Of the first items of m_kernel.
};

} // namespace heddle::window
