#pragma once

#include "engine/base/fields.h"
#include "engine/launch/bundled_kernels.h"
#include "engine/session/opened_file.h"
#include "engine/studies/order/orders.h"
#include "engine/studies/order/readers/readers.h"

namespace heddle {

struct EventChoices {
    order::TableOptions table;
    std::string split;   ///< `step`, or how the names of some annotations start. Empty for a trace for each device.
    KernelRunner device; ///< Null for the CPU.
};

/// Reads the partial orders of a trace, a log, a run result or a file of saved orders.
std::shared_ptr<const order::Orders> openOrders(const Path& path, const EventChoices& choices,
                                                const Progress& progress = {}, const std::stop_token& stop = {});

/// The same for the traces of several ranks, each of `paths` being a file or a folder.
std::shared_ptr<const order::Orders> openRanks(const std::vector<Path>& paths, const EventChoices& choices,
                                               const Progress& progress = {});

/// The same for a file that has been opened already.
std::shared_ptr<const order::Orders> ordersIn(const OpenedFile& file, const EventChoices& choices,
                                              const Progress& progress = {});

/// What a workspace keeps of an open trace.
struct TraceTab {
    EventChoices choices;
    std::shared_ptr<const order::Orders> baseline;
};

void listFields(Fields& fields, TraceTab& tab);

} // namespace heddle
