#include "engine/compile/source/lane_assumptions.h"

#include "engine/base/strings.h"

#include <filesystem>
#include <regex>

namespace heddle {
namespace {

constexpr std::size_t longestLine = 300;

/// In lower case, with comments blanked.
std::string codeOf(std::string_view text) {
    std::string code = toLower(text);
    for (auto at = code.find('/'); at != std::string::npos && at + 1 < code.size(); at = code.find('/', at + 1)) {
        if (code[at + 1] != '/' && code[at + 1] != '*')
            continue;
        const bool block = code[at + 1] == '*';
        const std::size_t end = std::min(block ? code.find("*/", at + 2) : code.find_first_of("\r\n", at), code.size());
        std::replace_if(
            code.begin() + static_cast<std::ptrdiff_t>(at),
            code.begin() + static_cast<std::ptrdiff_t>(std::min(end + (block ? 2 : 0), code.size())),
            [](char each) { return each != '\n' && each != '\r'; }, ' ');
    }
    return code;
}

bool speaksOfLanes(std::string_view line) {
    return contains(line, "warp") || contains(line, "wave") || contains(line, "lane") || contains(line, "wid");
}

bool matches(std::string_view line, const std::regex& pattern) {
    return std::regex_search(line.begin(), line.end(), pattern);
}

/// Whether it defines a constant for the size of a warp, and as `size`.
bool definesSize(std::string_view line, std::string_view size) {
    if (!speaksOfLanes(line) || !contains(line, size))
        return false;
    static const std::regex pattern(
        R"(((warp|wave|wavefront)_?(size|width|sz)|(threads|lanes)_?per_?(warp|wave))\w*[ \t={(]+(32|64)u?\b)");
    return matches(line, pattern);
}

Message assumptionIn(std::string_view line, std::string_view following, bool hasBothSizes) {
    if (!hasBothSizes && definesSize(line, "32"))
        return phrase("the size of a warp is defined as 32");
    if (speaksOfLanes(line) &&
        (contains(line, "32") || contains(line, "31") || contains(line, "1f") || contains(line, ">>"))) {
        static const std::regex position(
            R"((lane\w*|warp\w*|\bwid|wave_?i\w*) *=[^=;,]*([%/] *32|& *(31|0x1f)|>> *5)u?\b)");
        if (matches(line, position))
            return phrase("a lane or warp index is computed by dividing by 32");
    }
    if (contains(line, "threadidx") && contains(line, "==")) {
        static const std::regex firstLane(R"(threadidx\.x *(% *32|& *(31|0x1f))u? *\)? *== *0)");
        if (matches(line, firstLane))
            return phrase("every 32nd thread is taken as the first lane of a warp");
    }
    if (contains(line, "__ballot") || contains(line, "__activemask")) {
        static const std::regex narrowed(
            R"((\b(unsigned|u?int|u?int32_t) +\w+ *= *|__(popc|ffs|clz) *\( *)__(ballot|activemask))");
        if (matches(line, narrowed))
            return phrase("the result of a vote is cut to 32 bits");
    }
    following.remove_prefix(std::min(following.find("__shfl"), following.size()));
    if (contains(line, "16") && !following.empty() && !contains(following.substr(0, following.find(';')), "32)")) {
        static const std::regex halving(R"(for *\([^;]*= *16u? *;[^;]*;[^;]*(>>|/))");
        if (matches(line, halving))
            return phrase("a reduction by shuffles starts from a distance of 16");
    }
    return {};
}

} // namespace

std::vector<Diagnostic> findLaneAssumptions(std::string_view text, const std::string& file) {
    const std::string code = codeOf(text);
    std::vector<std::string_view> lines = splitLines(code);
    for (std::string_view& line : lines)
        line = line.substr(0, longestLine);
    const bool hasBothSizes = std::ranges::any_of(lines, [](std::string_view line) { return definesSize(line, "64"); });
    std::vector<Diagnostic> warnings;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string_view following(lines[i].begin(), lines[std::min(i + 2, lines.size() - 1)].end());
        if (const Message found = assumptionIn(lines[i], following, hasBothSizes); !found.empty())
            warnings.push_back(
                {.severity = Diagnostic::Severity::Warning,
                 .file = file,
                 .line = static_cast<std::uint32_t>(i + 1),
                 .message = phrase("{}: {}, but a wave of this target has 64 lanes", assumes32Lanes, found)});
    }
    return warnings;
}

Message placesThatAssume32Lanes(const std::vector<Diagnostic>& diagnostics) {
    constexpr std::size_t mostNamed = 8;
    std::vector<std::string> places;
    for (const Diagnostic& each : diagnostics)
        if (each.message.text().starts_with(assumes32Lanes.text()))
            places.push_back(fmt::format("{}:{}", std::filesystem::path(each.file).filename().native(), each.line));
    const std::size_t all = places.size();
    places.resize(std::min(all, mostNamed));
    return join(places, ", ") + (all > mostNamed ? phrase(" and {} more", all - mostNamed) : "");
}

} // namespace heddle
