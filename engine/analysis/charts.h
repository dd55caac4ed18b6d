#pragma once

#include <string>
#include <vector>

namespace heddle::analysis {

struct ChartBar {
    std::string label;
    double value = 0; ///< A negative one is drawn in green, as a saving.
    std::string text;
};

/// As SVG. Only the first few are drawn.
std::string barChart(std::vector<ChartBar> bars);

} // namespace heddle::analysis
