#pragma once

#include "app/cli/arguments.h"
#include "engine/session/opened_file.h"
#include "engine/studies/order/orders.h"

namespace heddle::commands {

/// `heddle diff`, where a side is a trace, a log, or what was saved of those.
ExitStatus diffOrders(const DiffArguments& arguments, const OpenedFile& before, const std::optional<OpenedFile>& after);

std::shared_ptr<const order::Orders> ordersOfFile(const OpenedFile& file, const EventArguments& arguments);

} // namespace heddle::commands
