#include "engine/studies/order/order_pictures.h"

#include "engine/base/markup.h"
#include "engine/base/svg.h"
#include "engine/compile/names/traced_names.h"

#include <fmt/format.h>

#include <cmath>

namespace heddle::order {
namespace {

constexpr int labelWidth = 110;
constexpr int plotWidth = 1000;
constexpr double wholeWidth = labelWidth + plotWidth + 50;
constexpr std::size_t mostLanes = 64;

struct EdgeStyle {
    std::string_view name;
    std::string_view colour;
    double width;
};

constexpr std::array<EdgeStyle, 5> edgeStyles{{{"only observed", Svg::grey, 1},
                                               {"stream order", Svg::blue, 1},
                                               {"event wait", Svg::green, 2},
                                               {"critical path", Svg::amber, 2.5},
                                               {"cycle", Svg::red, 2.5}}};

std::string_view colourOf(bool flagged, bool critical) {
    const std::string_view usual = critical ? Svg::amber : Svg::blue;
    return flagged ? Svg::red : usual;
}

std::string titleOf(const EventLog& log, EventId event, std::size_t length) {
    return readableName(log.names[log.events[event].name], length);
}

std::string detailOf(const Fold& box) {
    const std::size_t count = box.events.size();
    const std::array<std::string, 4> kinds{"", fmt::format("chain of {}, ", count),
                                           fmt::format("{} × {}, ", box.turns, count / box.turns),
                                           fmt::format("group of {}, ", count)};
    return (box.isBackward ? "backward, " : "") + kinds.at(static_cast<std::size_t>(box.kind)) +
           timeText(box.end - box.start);
}

/// Gives the height that it took.
double drawTimeline(Svg& svg, const Timeline& timeline, const Window& window) {
    const std::size_t lanes = std::min(timeline.laneCount(), mostLanes);
    svg.text({8, 16},
             shortened(timeline.log().name) + ": " + shortened(timeline.trace().id) +
                 (lanes < timeline.laneCount() ? fmt::format(" (the first {} of {} lanes)", lanes, timeline.laneCount())
                                               : ""));
    const double bottom = 110 + (22 * static_cast<double>(lanes));
    for (const auto& [time, label] : ticksOf(window, timeline.whole(1).from, 110)) {
        svg.line({labelWidth + window.placeOf(time), 42}, {labelWidth + window.placeOf(time), bottom}, "#ddd");
        svg.text({labelWidth + window.placeOf(time), 38}, label, Svg::Anchor::Middle, Svg::grey);
    }
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const double top = 46 + (22 * static_cast<double>(lane));
        svg.text({8, top + 13}, shortened(timeline.nameOfLane(lane), 14));
        for (const Bar& bar : timeline.barsOf(lane, window)) {
            const int width = bar.right - bar.left;
            svg.box({labelWidth + 0.0 + bar.left, top}, {width - (width > 3 ? 1.0 : 0.0), 18},
                    colourOf(timeline.isFlagged(bar.event), timeline.isCritical(bar.event)), 0.4 + (0.6 * bar.busy));
            if (width > 50)
                svg.text({labelWidth + 3.0 + bar.left, top + 13}, titleOf(timeline.log(), bar.event, (width / 8) - 2),
                         Svg::Anchor::Start, "#fff");
        }
    }
    const std::vector<Level> levels = timeline.levelsOf(window);
    const double peak = std::max(std::ranges::max(levels, {}, &Level::peak).peak, 1U);
    svg.text({8, bottom - 20}, fmt::format("at once, to {}", peak));
    for (int pixel = 0; pixel < plotWidth; ++pixel)
        if (const double height = 54 * levels[pixel].mean / peak; height > 0.05)
            svg.box({labelWidth + 0.0 + pixel, bottom - height}, {1, height}, Svg::grey);
    return bottom + 10;
}

} // namespace

std::string svgOf(const Timeline& timeline) {
    Svg svg;
    const double height = drawTimeline(svg, timeline, timeline.whole(plotWidth));
    return svg.finish({wholeWidth, height});
}

std::string svgOf(const Timeline& timeline, Window window, const FoldedGraph& graph) {
    window.pixels = plotWidth;
    Svg svg;
    const double top = drawTimeline(svg, timeline, window) + 20;
    constexpr double laneHeight = 54;
    const Window scale = graph.whole(plotWidth);
    const auto placeOf = [&](Nanoseconds time, std::uint32_t box) {
        return Svg::Point{labelWidth + scale.placeOf(time), top + 50 + (laneHeight * graph.boxes[box].lane)};
    };
    for (std::size_t i = 0; i < edgeStyles.size(); ++i) {
        const double x = labelWidth + (160 * static_cast<double>(i));
        svg.line({x, top}, {x + 28, top}, edgeStyles.at(i).colour, edgeStyles.at(i).width, i == 0);
        svg.text({x + 34, top + 4}, edgeStyles.at(i).name);
    }
    for (std::size_t lane = 0; lane < graph.lanes.size(); ++lane)
        svg.text({8, top + 54 + (laneHeight * static_cast<double>(lane))}, shortened(graph.lanes[lane], 14));
    for (std::uint32_t i = 0; i < graph.boxes.size(); ++i) {
        const Fold& box = graph.boxes[i];
        const auto [x, y] = placeOf(box.start, i);
        const double width = std::max(placeOf(box.end, i).x - x - 1, 2.0);
        svg.box({x, y - 19}, {width, 38}, colourOf(box.flagged, box.critical), 0.3);
        if (const auto letters = static_cast<std::size_t>(width / 8); letters > 5) {
            svg.text({x + 3, y - 3}, titleOf(timeline.log(), box, letters - 2));
            svg.text({x + 3, y + 13}, shortened(detailOf(box), letters), Svg::Anchor::Start, "#444");
        }
    }
    for (const auto& [ends, edge] : graph.edges) {
        const EdgeStyle& style = edgeStyles.at(static_cast<std::size_t>(edge.kind));
        const Svg::Point from = placeOf(edge.leaves, ends.first);
        const Svg::Point to = placeOf(edge.arrives, ends.second);
        if (const double border = std::copysign(19, to.y - from.y); from.y != to.y)
            svg.arrow({from.x, from.y + border}, {to.x, to.y - border}, style.colour, style.width,
                      edge.kind == EdgeKind::Observed);
        else
            svg.line(from, to, style.colour, style.width, edge.kind == EdgeKind::Observed);
    }
    return svg.finish({wholeWidth, top + 30 + (laneHeight * static_cast<double>(graph.lanes.size()))});
}

std::string dotOf(const Timeline& timeline, const FoldedGraph& graph) {
    std::string text = fmt::format("digraph {} {{\n  node [shape=box];\n", dotString(timeline.trace().id));
    for (std::size_t i = 0; i < graph.boxes.size(); ++i) {
        const Fold& box = graph.boxes[i];
        text += fmt::format("  n{} [label={} + \"\\n\" + {}, color=\"{}\"];\n", i,
                            dotString(titleOf(timeline.log(), box, 70)), dotString(detailOf(box)),
                            colourOf(box.flagged, box.critical));
    }
    for (const auto& [ends, edge] : graph.edges) {
        const EdgeKind kind = edge.kind;
        const EdgeStyle& style = edgeStyles.at(static_cast<std::size_t>(kind));
        text += fmt::format("  n{} -> n{} [tooltip=\"{}\", color=\"{}\", penwidth={}{}];\n", ends.first, ends.second,
                            style.name, style.colour, style.width, kind == EdgeKind::Observed ? ", style=dashed" : "");
    }
    return text + "}\n";
}

} // namespace heddle::order
