#pragma once

#include "app/commands/arguments.h"
#include "engine/open/opened_file.h"
#include "engine/order/readers/readers.h"

namespace heddle::commands {

/// Whether it is a trace, a log, or what was saved of those.
bool isAboutOrders(const OpenedFile& file);

/// `heddle diff`, where a side is one of those.
ExitStatus diffOrders(const DiffArguments& arguments, const OpenedFile& before, const std::optional<OpenedFile>& after);

order::TableOptions tableOptionsOf(const EventArguments& arguments);

} // namespace heddle::commands
