#pragma once

#include "app/cli/arguments.h"
#include "engine/session/opened_file.h"

namespace heddle::commands {

/// `heddle diff`, where a side is a graph, a plan or a comparison of plans.
ExitStatus diffPlans(const DiffArguments& arguments, const OpenedFile& before, const std::optional<OpenedFile>& after);

/// Of a comparison, the later one.
std::shared_ptr<const plan::Plan> planOfFile(const OpenedFile& file, const PlanningArguments& arguments);

} // namespace heddle::commands
