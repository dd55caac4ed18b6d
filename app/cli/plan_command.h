#pragma once

#include "app/cli/arguments.h"
#include "engine/session/opened_file.h"

namespace heddle::commands {

/// `heddle diff`, where a side is a graph, a plan or a comparison of plans.
ExitStatus diffPlans(const DiffArguments& arguments, const OpenedFile& before, const std::optional<OpenedFile>& after);

/// The plan of a file whose topic is Plan. A comparison gives its second plan.
std::shared_ptr<const plan::Plan> planOfFile(const OpenedFile& file, const PlanningArguments& arguments);

} // namespace heddle::commands
