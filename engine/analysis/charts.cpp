#include "engine/analysis/charts.h"

#include "engine/base/markup.h"
#include "engine/base/svg.h"

#include <algorithm>
#include <cmath>

namespace heddle::analysis {

void addBarChart(std::vector<std::string>& pictures, std::vector<ChartBar> bars) {
    if (bars.empty())
        return;
    constexpr std::size_t mostBars = 12;
    bars.resize(std::min(bars.size(), mostBars));
    double largest = 1e-300;
    for (const ChartBar& bar : bars)
        largest = std::max(largest, std::abs(bar.value));
    Svg svg;
    double top = 2;
    for (const ChartBar& bar : bars) {
        const double length = 380 * std::abs(bar.value) / largest;
        svg.text({332, top + 13}, shortened(bar.label, 44), Svg::Anchor::End);
        svg.box({340, top}, {length, 17}, bar.value < 0 ? Svg::green : Svg::blue);
        svg.text({346 + length, top + 13}, bar.text);
        top += 21;
    }
    pictures.push_back(svg.finish({860, top}));
}

} // namespace heddle::analysis
