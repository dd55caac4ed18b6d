#include "engine/session/events_file.h"

#include "engine/studies/order/device_orders.h"

namespace heddle {
namespace {

using SharedOrders = std::shared_ptr<const order::Orders>;

SharedOrders deriveAsChosen(order::EventLog log, const Path& path, const EventChoices& choices,
                            const std::stop_token& stop) {
    if (!choices.split.empty())
        withPlace(path.native(),
                  [&] { order::splitByAnnotation(log, choices.split == "step" ? "ProfilerStep" : choices.split); });
    return std::make_shared<const order::Orders>(choices.device ? order::deriveOn(choices.device, std::move(log), stop)
                                                                : order::derive(std::move(log), stop));
}

SharedOrders ordersOfSaved(const OpenedFile& file, const Path& path, const EventChoices& choices,
                           const std::stop_token& stop) {
    if (const auto* saved = std::get_if<SharedOrders>(&file))
        return choices.split.empty() && !choices.device ? *saved : deriveAsChosen((*saved)->log, path, choices, stop);
    const auto* run = std::get_if<RunResult>(&file);
    if (run == nullptr)
        fail("{}: is {}, which has no events", path.native(), describeKind(file));
    return deriveAsChosen(withPlace(path.native(), [&] { return order::eventsOfRun(*run); }), path, choices, stop);
}

} // namespace

SharedOrders openOrders(const Path& path, const EventChoices& choices, const Progress& progress,
                        const std::stop_token& stop) {
    std::optional<order::EventLog> log = order::readEvents(path, choices.table, progress, stop);
    return log ? deriveAsChosen(std::move(*log), path, choices, stop)
               : ordersOfSaved(openFile(path), path, choices, stop);
}

SharedOrders ordersIn(const OpenedFile& file, const Path& path, const EventChoices& choices, const Progress& progress) {
    return std::holds_alternative<OpenedEvents>(file) ? openOrders(path, choices, progress)
                                                      : ordersOfSaved(file, path, choices, {});
}

} // namespace heddle
