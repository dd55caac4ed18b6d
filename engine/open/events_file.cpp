#include "engine/open/events_file.h"

#include "engine/open/opened_file.h"
#include "engine/order/device_orders.h"

namespace heddle {

std::shared_ptr<const order::Orders> openOrders(const Path& path, const EventChoices& choices, const Progress& progress,
                                                const std::stop_token& stop) {
    std::optional<order::EventLog> read = order::readEvents(path, choices.table, progress, stop);
    order::EventLog log;
    if (read) {
        log = std::move(*read);
    } else {
        const OpenedFile file = openFile(path);
        const auto* saved = std::get_if<std::shared_ptr<const order::Orders>>(&file);
        const auto* run = std::get_if<RunResult>(&file);
        if (saved != nullptr && choices.split.empty() && !choices.device)
            return *saved;
        if (saved == nullptr && run == nullptr)
            fail("{}: is {}, which has no events", path.native(), describeKind(file));
        log = saved != nullptr ? (*saved)->log : withPlace(path.native(), [&] { return order::eventsOfRun(*run); });
    }
    if (!choices.split.empty())
        withPlace(path.native(),
                  [&] { order::splitByAnnotation(log, choices.split == "step" ? "ProfilerStep" : choices.split); });
    return std::make_shared<const order::Orders>(choices.device ? order::deriveOn(choices.device, std::move(log), stop)
                                                                : order::derive(std::move(log), stop));
}

} // namespace heddle
