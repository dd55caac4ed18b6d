#pragma once

#include "engine/dispatch/bundled_kernels.h"
#include "engine/order/orders.h"
#include "engine/order/readers/readers.h"

namespace heddle {

struct EventChoices {
    order::TableOptions table;
    std::string split;   ///< `step`, or how the names of some annotations start. Empty for a trace for each device.
    KernelRunner device; ///< Null for the CPU.
};

/// Of a trace, a log, a run result or saved orders.
std::shared_ptr<const order::Orders> openOrders(const Path& path, const EventChoices& choices,
                                                const Progress& progress = {}, const std::stop_token& stop = {});

} // namespace heddle
