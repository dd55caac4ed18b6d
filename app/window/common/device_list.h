#pragma once

#include "app/window/common/engine_thread.h"
#include "engine/launch/devices.h"
#include "engine/launch/run.h"

#include <QObject>

namespace heddle::window {

/// A place to run kernels, as the window offers it.
struct NamedDevice {
    QString name;
    Launcher launcher;
    std::string device = "cpu"; ///< As `--device` takes it.
    std::string target;         ///< What its GPU runs. Empty for the executor, and where it is not known.
    QString description;
    QString problem; ///< Why it cannot be used.
};

/// The CPU executor, this machine's GPUs, and the remote devices that the user has named; and which of them is chosen.
/// The remote ones are kept in the user's settings, and are contacted only when the user runs on them or tests them.
class DeviceList : public QObject {
    Q_OBJECT

public:
    explicit DeviceList(EngineThread& engine, QObject* parent = nullptr);

    std::vector<NamedDevice> all() const;

    const std::vector<NamedDevice>& remote() const { return m_remote; }

    void setRemote(std::vector<NamedDevice> devices);

    NamedDevice chosen() const;
    void choose(const QString& name);
    /// The target to change to so that the chosen device can run. Null if `target` will do.
    const Target* targetInPlaceOf(const std::string& target) const;

    /// What the next run does. The user's switches go in `settings()`.
    RunOptions runOptions() const;

    RunSettings& settings() { return m_settings; }

signals:
    void changed();

private:
    std::vector<NamedDevice> m_local;
    std::vector<NamedDevice> m_remote;
    QString m_chosen;
    RunSettings m_settings{.predicts = true};
};

/// The target of a device's GPU. Empty if Heddle has none for it.
std::string targetNameOf(const Device& device);

} // namespace heddle::window
