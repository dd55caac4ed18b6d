#pragma once

#include <string>
#include <vector>

namespace heddle::analysis {

struct ChartBar {
    std::string label;
    double value = 0; ///< A negative one is drawn in green, as a saving.
    std::string text;
};

/// Adds it as SVG, unless there are no bars. Only the first few are drawn.
void addBarChart(std::vector<std::string>& pictures, std::vector<ChartBar> bars);

} // namespace heddle::analysis
