#pragma once

#include "app/commands/arguments.h"
#include "engine/open/opened_file.h"

namespace heddle::commands {

/// Whether it is a graph, a plan or a comparison of plans.
bool isAboutPlans(const OpenedFile& file);

/// `heddle diff`, where a side is one of those.
ExitStatus diffPlans(const DiffArguments& arguments, const OpenedFile& before, const std::optional<OpenedFile>& after);

} // namespace heddle::commands
