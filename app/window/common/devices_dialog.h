#pragma once

#include "app/window/common/device_list.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace heddle::window {

/// Names remote devices, and asks each which GPUs it has.
class DevicesDialog : public QDialog {
    Q_OBJECT

public:
    DevicesDialog(std::vector<NamedDevice> devices, EngineThread& engine, QWidget* parent = nullptr);
    ~DevicesDialog() override;

    /// The devices that are reached through a launcher.
    std::vector<NamedDevice> devices() const;

private:
    QWidget* buildForm();
    NamedDevice* selected();
    void add();
    void remove();
    void showSelected();
    void keepEdits();
    void test();
    void showFound(const std::vector<Device>& found);

    EngineThread& m_engine;
    std::vector<NamedDevice> m_devices;
    QListWidget* m_list;
    QLineEdit* m_name;
    QLineEdit* m_launcher;
    QLineEdit* m_runner;
    QComboBox* m_device;
    QComboBox* m_target;
    QLabel* m_status;
    QWidget* m_form;
};

} // namespace heddle::window
