#include "app/window/common/devices_dialog.h"

#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"

#include <QtWidgets>

namespace heddle::window {

using widgets::toQt;

DevicesDialog::DevicesDialog(std::vector<NamedDevice> devices, EngineThread& engine, QWidget* parent)
    : QDialog(parent), m_engine(engine), m_devices(std::move(devices)), m_list(new QListWidget), m_name(new QLineEdit),
      m_launcher(new QLineEdit), m_runner(new QLineEdit), m_device(new QComboBox), m_target(new QComboBox),
      m_status(widgets::plainLabel()), m_form(buildForm()) {
    setWindowTitle(tr("Remote devices"));
    m_list->setAccessibleName(tr("Remote devices"));
    m_list->setMaximumWidth(26 * fontMetrics().averageCharWidth());
    for (const NamedDevice& device : m_devices)
        m_list->addItem(device.name);
    auto* buttons = widgets::okOrCancel(this);
    connect(buttons->addButton(tr("&Add"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            &DevicesDialog::add);
    connect(buttons->addButton(tr("Re&move"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            &DevicesDialog::remove);
    connect(m_list, &QListWidget::currentRowChanged, this, &DevicesDialog::showSelected);

    auto* layout = new QGridLayout(this);
    layout->addWidget(widgets::plainLabel(
                          tr("Heddle compiles on this machine, and uses the launcher command to start heddle-runner on "
                             "the other machine. Copy heddle-runner to that machine first. With ssh, log in by key.")),
                      0, 0, 1, 2);
    layout->addWidget(m_list, 1, 0);
    layout->addWidget(m_form, 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setRowStretch(1, 1);
    if (m_devices.empty())
        add();
    m_list->setCurrentRow(0);
}

DevicesDialog::~DevicesDialog() {
    m_engine.cancelAll(this);
}

QWidget* DevicesDialog::buildForm() {
    m_name->setObjectName("deviceName");
    m_launcher->setObjectName("launcher");
    m_launcher->setPlaceholderText(tr("ssh HOST, or srun --gpus=1"));
    m_launcher->setMinimumWidth(52 * fontMetrics().averageCharWidth());
    m_runner->setPlaceholderText(tr("The same path as here, or else on the PATH"));
    m_device->addItems({"cuda", "hip", "cpu"});
    m_device->setEditable(true);
    m_device->setToolTip(tr("cuda:1 or hip:1 is the second GPU."));
    m_target->addItem(tr("Same as the open file"));
    for (const Target& target : allTargets())
        m_target->addItem(toQt(target.name), toQt(target.name));
    m_status->setObjectName("deviceStatus");
    m_status->setAlignment(Qt::AlignTop);
    m_status->setMinimumHeight(5 * fontMetrics().height());
    auto* test = new QPushButton(tr("&Connect and find its GPU"));
    test->setObjectName("testDevice");
    test->setAutoDefault(false);

    auto* form = new QWidget;
    auto* layout = new QFormLayout(form);
    layout->setContentsMargins({});
    layout->addRow(tr("&Name"), m_name);
    layout->addRow(tr("&Launcher"), m_launcher);
    layout->addRow(tr("&Runner path"), m_runner);
    layout->addRow(tr("&Device"), m_device);
    layout->addRow(tr("&Target"), m_target);
    layout->addRow(QString(), test);
    layout->addRow(m_status);
    for (const QLineEdit* edit : {m_name, m_launcher, m_runner, m_device->lineEdit()})
        connect(edit, &QLineEdit::textEdited, this, &DevicesDialog::keepEdits);
    for (const QComboBox* box : {m_device, m_target})
        connect(box, &QComboBox::activated, this, &DevicesDialog::keepEdits);
    connect(test, &QPushButton::clicked, this, &DevicesDialog::test);
    return form;
}

std::vector<NamedDevice> DevicesDialog::devices() const {
    std::vector<NamedDevice> complete = m_devices;
    std::erase_if(complete, [](const NamedDevice& device) { return device.launcher.prefix.empty(); });
    return complete;
}

NamedDevice* DevicesDialog::selected() {
    const auto row = static_cast<std::size_t>(m_list->currentRow());
    return row < m_devices.size() ? &m_devices[row] : nullptr;
}

void DevicesDialog::add() {
    m_list->addItem(m_devices.emplace_back(NamedDevice{.name = tr("Remote GPU"), .device = "cuda"}).name);
    m_list->setCurrentRow(m_list->count() - 1);
    m_launcher->setFocus();
}

void DevicesDialog::remove() {
    const int row = m_list->currentRow();
    if (row < 0)
        return;
    delete m_list->takeItem(row);
    m_devices.erase(m_devices.begin() + row);
    showSelected();
}

void DevicesDialog::showSelected() {
    m_engine.cancelAll(this);
    const NamedDevice device = selected() != nullptr ? *selected() : NamedDevice();
    m_form->setEnabled(selected() != nullptr);
    m_name->setText(device.name);
    m_launcher->setText(toQt(device.launcher.prefix));
    m_runner->setText(toQt(device.launcher.runner));
    m_device->setCurrentText(toQt(device.device));
    m_target->setCurrentIndex(std::max(0, m_target->findData(toQt(device.target))));
    m_status->clear();
}

void DevicesDialog::keepEdits() {
    const auto textOf = [](const QString& text) { return text.trimmed().toStdString(); };
    if (NamedDevice* device = selected()) {
        *device = {m_name->text().trimmed(),
                   {textOf(m_launcher->text()), textOf(m_runner->text())},
                   textOf(m_device->currentText()),
                   textOf(m_target->currentData().toString())};
        m_list->currentItem()->setText(device->name);
    }
}

void DevicesDialog::test() {
    if (selected()->launcher.prefix.empty()) {
        m_status->setText(tr("Enter a launcher first: the command that reaches the other machine, such as ssh HOST."));
        return;
    }
    m_status->setText(tr("Connecting…"));
    m_engine.submit(
        this, RequestKind::FindDevices,
        [launcher = selected()->launcher](const std::stop_token& stop) { return findDevices(launcher, stop); },
        [this](const Outcome<std::vector<Device>>& outcome) {
            if (outcome.value)
                showFound(*outcome.value);
            else
                m_status->setText(outcome.error);
        });
}

/// The GPU that was named stays chosen if it is there. Otherwise the first is, or with none, the executor.
void DevicesDialog::showFound(const std::vector<Device>& found) {
    QStringList lines{tr("Connected.")};
    const Device* best = &found.front();
    for (const Device& device : found) {
        if (device.name != "cpu")
            lines << tr("%1: %2").arg(
                toQt(device.name), widgets::engineText(device.problem.empty() ? device.description : device.problem));
        if (device.gpu && (!best->gpu || device.name == selected()->device))
            best = &device;
    }
    m_device->setCurrentText(toQt(best->name));
    m_target->setCurrentIndex(std::max(0, m_target->findData(toQt(targetNameOf(*best)))));
    keepEdits();
    m_status->setText(lines.join(u'\n'));
}

} // namespace heddle::window
