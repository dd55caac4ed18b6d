// What the main window keeps between starts: settings, layout and workspaces.

#include "app/window/common/data_folder.h"
#include "app/window/common/devices_dialog.h"
#include "app/window/common/settings_dialog.h"
#include "app/window/kernel/results_pane.h"
#include "app/window/main_window.h"
#include "engine/base/strings.h"
#include "widgets/kernel/source/options_dialog.h"

#include <QDir>
#include <QDockWidget>
#include <QFileDialog>
#include <QSettings>
#include <QSplitter>

namespace heddle::window {

Path MainWindow::lastWorkspace() {
    return dataFolder() / "last.heddle";
}

MainWindow::Arrangement MainWindow::layoutNow() const {
    const auto textOf = [](const QByteArray& bytes) { return bytes.toBase64().toStdString(); };
    return {{"geometry", textOf(saveGeometry())},
            {"docks", textOf(saveState())},
            {"splitter", textOf(m_usualSplit.isEmpty() ? m_splitter->saveState() : m_usualSplit)},
            {"rail", m_showsRail->isChecked() ? textOf(m_railSplitter->saveState()) : "hidden"},
            {"page", std::to_string(m_results->pages().sectionNumber())}};
}

void MainWindow::applyLayout(Arrangement layout) {
    const auto bytesOf = [&](const char* key) {
        return QByteArray::fromBase64(QByteArray::fromStdString(layout[key]));
    };
    restoreState(bytesOf("docks"));
    m_problemsDock->setVisible(m_gravestProblem.has_value());
    restoreGeometry(bytesOf("geometry"));
    m_usualSplit.clear();
    m_splitter->restoreState(bytesOf("splitter"));
    m_showsRail->setChecked(layout["rail"] != "hidden");
    m_railSplitter->restoreState(bytesOf("rail"));
    if (const std::optional<std::size_t> page = parseNumber<std::size_t>(layout["page"]))
        m_results->pages().turnToNumber(*page);
    showFront();
}

void MainWindow::restoreSettings() {
    Arrangement layout;
    for (const char* key : {"geometry", "docks", "splitter", "rail"})
        layout[key] = QSettings().value(QStringLiteral("layout/") + key).toString().toStdString();
    applyLayout(layout);
}

void MainWindow::storeSettings() {
    const Arrangement layout = layoutNow();
    for (const auto& [key, value] : layout)
        QSettings().setValue(QString::fromStdString("layout/" + key), QString::fromStdString(value));
    if (m_files->count() > 0 && QDir().mkpath(QString::fromStdString(lastWorkspace().parent_path())))
        m_saver->saveWorkspace(lastWorkspace(), layout);
}

void MainWindow::saveWorkspace() {
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Save workspace"), QString::fromStdString(m_files->frontPath().parent_path() / "workspace.heddle"));
    if (!path.isEmpty())
        m_saver->saveWorkspace(path.toStdString(), layoutNow());
}

void MainWindow::setToolchain(const QString& toolchain) {
    CompilerSettings settings = m_files->settings();
    if (std::exchange(settings.toolchain, toolchain.toStdString()) != toolchain.toStdString()) {
        QSettings().setValue("toolchain", toolchain);
        m_files->setSettings(settings);
    }
}

void MainWindow::editSettings() {
    SettingsDialog dialog(QString::fromStdString(m_files->settings().toolchain),
                          QString::fromStdString(m_files->settings().python), this);
    connect(&dialog, &SettingsDialog::devicesWanted, this, &MainWindow::editDevices);
    if (dialog.exec() != QDialog::Accepted)
        return;
    setToolchain(dialog.toolchain());
    CompilerSettings settings = m_files->settings();
    if (std::exchange(settings.python, dialog.python().toStdString()) != dialog.python().toStdString()) {
        QSettings().setValue("python", dialog.python());
        m_files->setSettings(settings);
    }
}

void MainWindow::editDevices() {
    DevicesDialog dialog(m_devices.remote(), m_engine, this);
    if (dialog.exec() == QDialog::Accepted)
        m_devices.setRemote(dialog.devices());
}

void MainWindow::editOptions(SourcePane& pane) {
    Experiment experiment = pane.document().experiment();
    widgets::OptionsDialog dialog(experiment.options, QString::fromStdString(m_files->settings().toolchain), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    experiment.options = dialog.options();
    pane.document().setExperiment(experiment);
    setToolchain(dialog.toolchain());
}

} // namespace heddle::window
