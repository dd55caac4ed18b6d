#pragma once

#include "engine/base/fields.h"
#include "engine/code/report/comparison.h"
#include "engine/kernel/version/version.h"

namespace heddle {

/// The files that were open in a window, and how. It names the files and holds their baselines.
struct Workspace {
    struct Tab {
        Path path; ///< Empty for the Overview.
        std::size_t page = 0;
        std::string target;
        KernelPair kernels;
        std::uint32_t line = 0;
        std::optional<Version> baseline;
        Json study; ///< For a file that is not about kernels, a PlanTab or a TraceTab.
    };

    std::vector<Tab> tabs;
    std::size_t front = 0;
    std::map<std::string, std::string> layout; ///< What the window's toolkit saved, as text.
};

/// Paths are written relative to the file's folder, so that a project can move. A baseline whose headers or revision
/// could not be had again is kept as its report.
void listFields(Fields& fields, Workspace& workspace);

} // namespace heddle
