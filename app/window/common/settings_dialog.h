#pragma once

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace heddle::window {

/// The user's own choices, which no file can make.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(const QString& toolchain, const QString& python, QWidget* parent);

    QString toolchain() const;
    QString python() const;
    /// Stores the language and the colours.
    void accept() override;

signals:
    void devicesWanted();

private:
    QComboBox* m_toolchain;
    QLineEdit* m_python;
    QComboBox* m_language;
    QComboBox* m_theme;
};

} // namespace heddle::window
