#include "engine/session/events_file.h"

#include "engine/studies/order/device_orders.h"
#include "engine/studies/order/order_format.h"

namespace heddle {
namespace {

using SharedOrders = std::shared_ptr<const order::Orders>;

SharedOrders deriveAsChosen(order::EventLog log, const Path& path, const EventChoices& choices,
                            const std::stop_token& stop) {
    if (!choices.split.empty())
        withPlace(path.native(),
                  [&] { order::splitByAnnotation(log, choices.split == "step" ? order::stepPrefix : choices.split); });
    return std::make_shared<const order::Orders>(choices.device ? order::deriveOn(choices.device, std::move(log), stop)
                                                                : order::derive(std::move(log), stop));
}

SharedOrders ordersOfSaved(const OpenedFile& file, const EventChoices& choices, const std::stop_token& stop) {
    const Path& path = file.path;
    if (file.orders)
        return choices.split.empty() && !choices.device ? file.orders
                                                        : deriveAsChosen(file.orders->log, path, choices, stop);
    if (!file.run)
        fail("{}: is {}, which has no events", path.native(), file.description);
    return deriveAsChosen(withPlace(path.native(), [&] { return order::eventsOfRun(*file.run); }), path, choices, stop);
}

} // namespace

SharedOrders openOrders(const Path& path, const EventChoices& choices, const Progress& progress,
                        const std::stop_token& stop) {
    std::optional<order::EventLog> log = order::readEvents(path, choices.table, progress, stop);
    return log ? deriveAsChosen(std::move(*log), path, choices, stop) : ordersOfSaved(openFile(path), choices, stop);
}

SharedOrders openRanks(const std::vector<Path>& paths, const EventChoices& choices, const Progress& progress) {
    return deriveAsChosen(order::readRanks(paths, choices.table, progress), paths.front(), choices, {});
}

SharedOrders ordersIn(const OpenedFile& file, const EventChoices& choices, const Progress& progress) {
    const bool isUnread = file.topic == Topic::Trace && !file.orders && !file.orderComparison;
    return isUnread ? openOrders(file.path, choices, progress) : ordersOfSaved(file, choices, {});
}

void listFields(Fields& fields, TraceTab& tab) {
    order::TableOptions& table = tab.choices.table;
    fields.addNew("split", tab.choices.split);
    fields.addNew("columns", table.columns);
    fields.add("day_first", table.dayFirst);
    fields.convert(
        "time_unit", [&] { return table.unit; },
        [&](std::optional<int> unit) { table.unit = unit ? std::optional(std::clamp(*unit, 0, 9)) : unit; });
    fields.add("baseline", tab.baseline);
}

} // namespace heddle
