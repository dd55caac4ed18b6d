#include "engine/base/svg.h"

#include "engine/base/markup.h"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace heddle {

void Svg::box(Point corner, Point size, std::string_view colour, double opacity) {
    m_body +=
        fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}" fill-opacity="{:.2f}"/>)"
                    "\n",
                    corner.x, corner.y, size.x, size.y, colour, opacity);
}

void Svg::line(Point from, Point to, std::string_view colour, double width, bool dashed) {
    m_body += fmt::format(R"(<line x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}" stroke="{}" stroke-width="{}"{}/>)"
                          "\n",
                          from.x, from.y, to.x, to.y, colour, width, dashed ? R"( stroke-dasharray="4,3")" : "");
}

void Svg::arrow(Point from, Point to, std::string_view colour, double width, bool dashed) {
    line(from, to, colour, width, dashed);
    const double back = std::atan2(from.y - to.y, from.x - to.x);
    for (const double turn : {-0.45, 0.45})
        line(to, {to.x + (8 * std::cos(back + turn)), to.y + (8 * std::sin(back + turn))}, colour, width);
}

void Svg::text(Point place, std::string_view words, Anchor anchor, std::string_view colour) {
    constexpr std::array anchors{"start", "middle", "end"};
    m_body += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="{}">{}</text>)"
                          "\n",
                          place.x, place.y, anchors.at(static_cast<std::size_t>(anchor)), colour, escapeXml(words));
}

std::string Svg::finish(Point size) const {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" font-family="sans-serif" font-size="12"><rect width="{0:.0f}" height="{1:.0f}" fill="#fff"/>)"
        "\n{2}</svg>\n",
        size.x, size.y, m_body);
}

} // namespace heddle
