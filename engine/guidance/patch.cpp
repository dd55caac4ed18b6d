#include "engine/guidance/patch.h"

#include "engine/report/alignment.h"

namespace heddle {
namespace {

constexpr std::size_t contextLines = 3;

/// Each with its own ending, which a patch must repeat.
std::vector<std::string_view> wholeLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

std::string marked(char mark, std::string_view line) {
    return fmt::format("{}{}{}", mark, line, line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
}

} // namespace

std::string patchOf(std::string_view name, std::string_view before, std::string_view after) {
    const std::vector<std::string_view> old = wholeLines(before);
    const std::vector<std::string_view> fresh = wholeLines(after);
    const std::vector<AlignedRow> rows = alignLines(old, fresh);
    std::vector<bool> shown(rows.size() + 1);
    for (std::size_t i = 0; i < rows.size(); ++i)
        if (rows[i].kind != AlignedRow::Kind::Same)
            for (std::size_t near = i - std::min(i, contextLines); near < std::min(i + contextLines + 1, rows.size());
                 ++near)
                shown[near] = true;

    std::string patch;
    for (std::size_t i = 0, oldLine = 0, freshLine = 0; i < rows.size(); ++i, ++oldLine, ++freshLine) {
        const std::size_t oldStart = oldLine;
        const std::size_t freshStart = freshLine;
        std::string hunk;
        for (; shown[i]; ++i) {
            const bool same = rows[i].kind == AlignedRow::Kind::Same;
            if (rows[i].before)
                hunk += marked(same ? ' ' : '-', old[oldLine++]);
            if (rows[i].after && !same)
                hunk += marked('+', fresh[freshLine]);
            freshLine += rows[i].after ? 1 : 0;
        }
        if (!hunk.empty())
            patch += fmt::format("@@ -{},{} +{},{} @@\n{}", std::min(oldStart + 1, oldLine), oldLine - oldStart,
                                 std::min(freshStart + 1, freshLine), freshLine - freshStart, hunk);
    }
    return patch.empty() ? "" : fmt::format("--- a/{0}\n+++ b/{0}\n{1}", name, patch);
}

} // namespace heddle
