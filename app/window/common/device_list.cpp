#include "app/window/common/device_list.h"

#include "widgets/common/engine_text.h"
#include "widgets/common/text.h"

#include <QSettings>
#include <span>

namespace heddle::window {
namespace {

using widgets::toQt;

constexpr int settingsFormat = 1;

std::vector<NamedDevice> loadRemote() {
    QSettings settings;
    std::vector<NamedDevice> devices;
    for (int i = 0, count = settings.beginReadArray("devices"); i < count; ++i) {
        settings.setArrayIndex(i);
        const auto text = [&](const char* key) { return settings.value(key).toString().toStdString(); };
        devices.push_back({toQt(text("name")), {text("launcher"), text("runner")}, text("device"), text("target")});
    }
    settings.endArray();
    return devices;
}

} // namespace

std::string targetNameOf(const Device& device) {
    try {
        return device.gpu ? std::string(targetOf(*device.gpu).name) : "";
    } catch (const Error&) {
        return {};
    }
}

DeviceList::DeviceList(EngineThread& engine, QObject* parent)
    : QObject(parent), m_local{{.name = tr("CPU")}}, m_remote(loadRemote()) {
    engine.submit(
        this, RequestKind::FindDevices, [](const std::stop_token& stop) { return findDevices({}, stop); },
        [this](const Outcome<std::vector<Device>>& outcome) {
            for (const Device& found : outcome.value.value_or(std::vector<Device>())) {
                NamedDevice& device = found.name == "cpu"
                                          ? m_local.front()
                                          : m_local.emplace_back(NamedDevice{
                                                toQt(found.name).toUpper(), {}, found.name, targetNameOf(found)});
                device.description = widgets::engineText(found.description);
                device.problem = widgets::engineText(found.problem);
            }
            emit changed();
        });
}

std::vector<NamedDevice> DeviceList::all() const {
    std::vector<NamedDevice> devices = m_local;
    for (const NamedDevice& device : m_remote)
        devices.emplace_back(device).description =
            tr("%1 through %2").arg(toQt(device.device), toQt(device.launcher.prefix));
    return devices;
}

void DeviceList::setRemote(std::vector<NamedDevice> devices) {
    m_remote = std::move(devices);
    QSettings settings;
    settings.remove("devices");
    settings.setValue("devices/format", settingsFormat);
    settings.beginWriteArray("devices");
    for (std::size_t i = 0; i < m_remote.size(); ++i) {
        NamedDevice& device = m_remote[i];
        // Devices are chosen by name.
        const QString wanted = device.name.isEmpty() ? toQt(device.launcher.prefix) : device.name;
        device.name = wanted;
        const auto isTaken = [&] {
            return std::ranges::count(m_local, device.name, &NamedDevice::name) +
                       std::ranges::count(std::span(m_remote).first(i), device.name, &NamedDevice::name) >
                   0;
        };
        for (int number = 2; isTaken(); ++number)
            device.name = tr("%1 (%2)").arg(wanted).arg(number);
        settings.setArrayIndex(static_cast<int>(i));
        settings.setValue("name", device.name);
        settings.setValue("launcher", toQt(device.launcher.prefix));
        settings.setValue("runner", toQt(device.launcher.runner));
        settings.setValue("device", toQt(device.device));
        settings.setValue("target", toQt(device.target));
    }
    settings.endArray();
    emit changed();
}

NamedDevice DeviceList::chosen() const {
    const std::vector<NamedDevice> devices = all();
    const auto found = std::ranges::find(devices, m_chosen, &NamedDevice::name);
    return found == devices.end() ? devices.front() : *found;
}

void DeviceList::choose(const QString& name) {
    m_chosen = name;
    emit changed();
}

const Target* DeviceList::targetInPlaceOf(const std::string& target) const {
    const Target* wanted = findTarget(chosen().target);
    return wanted != nullptr && wanted->name != target ? wanted : nullptr;
}

RunOptions DeviceList::runOptions() const {
    const NamedDevice device = chosen();
    RunOptions options{m_settings, device.launcher};
    chooseDevice(options.settings, device.device);
    // Enough to look through, and over a network, little enough not to be waited for.
    options.settings = withBuffersToShow(options.settings);
    return options;
}

} // namespace heddle::window
