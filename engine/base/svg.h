#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace heddle {

/// A picture on white, for files and pages that must stand alone.
class Svg {
public:
    enum class Anchor : std::uint8_t { Start, Middle, End };

    struct Point {
        double x = 0;
        double y = 0;
    };

    static constexpr std::string_view blue = "#1a5fb4";
    static constexpr std::string_view amber = "#d98e04";
    static constexpr std::string_view red = "#c02626";
    static constexpr std::string_view green = "#17753a";
    static constexpr std::string_view grey = "#77767b";

    void box(Point corner, Point size, std::string_view colour, double opacity = 1);
    void line(Point from, Point to, std::string_view colour, double width = 1, bool dashed = false);
    void arrow(Point from, Point to, std::string_view colour, double width, bool dashed);
    void text(Point place, std::string_view words, Anchor anchor = Anchor::Start, std::string_view colour = "#000");

    std::string finish(Point size) const;

private:
    std::string m_body;
};

} // namespace heddle
