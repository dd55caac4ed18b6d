#include "app/window/common/settings_dialog.h"

#include "app/window/common/appearance.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace heddle::window {

SettingsDialog::SettingsDialog(const QString& toolchain, const QString& python, QWidget* parent)
    : QDialog(parent), m_toolchain(new QComboBox), m_python(new QLineEdit(python)), m_language(new QComboBox),
      m_theme(new QComboBox) {
    setWindowTitle(tr("Settings"));
    m_toolchain->setEditable(true);
    m_toolchain->addItems({QString(), QStringLiteral("llvm"), QStringLiteral("rocm")});
    m_toolchain->setCurrentText(toolchain);
    m_toolchain->lineEdit()->setPlaceholderText(tr("Chosen for each target"));
    m_toolchain->setToolTip(tr("Enter rocm, llvm, or the path to a ROCm installation, a CUDA toolkit or clang"));
    m_toolchain->setMinimumContentsLength(36);
    m_python->setPlaceholderText(tr("The Python on the PATH"));
    m_python->setToolTip(
        tr("The Python interpreter that has Triton and PyTorch installed. Only Triton kernels need Python."));
    m_language->setObjectName(languageSetting);
    m_theme->setObjectName(themeSetting);
    for (const auto& [name, value] : {std::pair(tr("Follow the system"), ""),
                                      {QStringLiteral("English"), "en_US"},
                                      {QStringLiteral("Deutsch"), "de_DE"},
                                      {QStringLiteral("简体中文"), "zh_CN"}})
        m_language->addItem(name, QString(value));
    for (const auto& [name, value] :
         {std::pair(tr("Follow the system"), ""), {tr("Light"), "light"}, {tr("Dark"), "dark"}})
        m_theme->addItem(name, QString(value));
    for (QComboBox* box : {m_language, m_theme})
        box->setCurrentIndex(std::max(box->findData(QSettings().value(box->objectName()).toString()), 0));
    auto* devices = new QPushButton(tr("Remote &devices…"));
    devices->setAutoDefault(false);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Toolchain"), m_toolchain);
    form->addRow(tr("&Python"), m_python);
    form->addRow(QString(), devices);
    form->addRow(tr("&Language"), m_language);
    form->addRow(tr("&Colours"), m_theme);
    form->addRow(widgets::plainLabel(tr("The language changes at the next start. The translations are model-made.")));
    form->addRow(widgets::okOrCancel(this));
    connect(devices, &QPushButton::clicked, this, &SettingsDialog::devicesWanted);
}

QString SettingsDialog::toolchain() const {
    return m_toolchain->currentText().trimmed();
}

QString SettingsDialog::python() const {
    return m_python->text().trimmed();
}

void SettingsDialog::accept() {
    for (const QComboBox* box : {m_language, m_theme})
        QSettings().setValue(box->objectName(), box->currentData());
    applyTheme();
    QDialog::accept();
}

} // namespace heddle::window
