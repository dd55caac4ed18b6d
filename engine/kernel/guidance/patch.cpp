#include "engine/kernel/guidance/patch.h"

#include "engine/base/sha256.h"
#include "engine/base/strings.h"
#include "engine/base/text_file.h"
#include "engine/code/report/alignment.h"
#include <zlib.h>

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

bool hasControlCharacters(std::string_view diff) {
    for (std::size_t at = 0; at < diff.size(); ++at)
        if (const auto byte = static_cast<unsigned char>(diff[at]);
            (byte < ' ' && byte != '\t' && byte != '\n' && diff.substr(at, 2) != "\r\n") || byte == 0x7F)
            return true;
    return false;
}

/// Lines of git's base 85, each led by a letter that says how many bytes it holds.
std::string gitBase85(std::string_view bytes) {
    constexpr std::string_view digits =
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
    constexpr std::size_t bytesInLine = 52;
    std::string lines;
    for (std::size_t start = 0; start < bytes.size(); start += bytesInLine) {
        const std::string_view line = bytes.substr(start, bytesInLine);
        lines += digits[9 + line.size()];
        for (std::size_t at = 0; at < line.size(); at += 4) {
            std::uint32_t word = 0;
            for (std::size_t i = at; i < at + 4; ++i)
                word = (word << 8) | (i < line.size() ? static_cast<unsigned char>(line[i]) : 0);
            for (std::uint32_t weight = 85 * 85 * 85 * 85; weight > 0; weight /= 85)
                lines += digits[word / weight % 85];
        }
        lines += '\n';
    }
    return lines;
}

/// Unlike a plain diff, one in git's own form names its file from the top of the repository.
std::string nameInRepository(const std::string& name) {
    const Path here = std::filesystem::current_path();
    for (Path folder = here; folder.has_relative_path(); folder = folder.parent_path())
        if (pathExists(folder / ".git"))
            return (here / name).lexically_relative(folder);
    return name;
}

std::string binaryPatchOf(const std::string& name, std::string_view before, std::string_view after) {
    uLongf size = ::compressBound(after.size());
    std::string packed(size, '\0');
    ::compress(reinterpret_cast<Bytef*>(packed.data()), &size,
               reinterpret_cast<const Bytef*>(std::to_address(after.begin())), after.size());
    packed.resize(size);
    return fmt::format("diff --git a/{0} b/{0}\nindex {1}..{2}\nGIT binary patch\nliteral {3}\n{4}\n",
                       nameInRepository(name), gitBlobId(before), gitBlobId(after), after.size(), gitBase85(packed));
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

FilePatch patchOfFile(const Path& file, std::string_view before, std::string_view after) {
    const std::string near = std::filesystem::proximate(file);
    const std::string name = near.starts_with("..") ? file.filename().string() : near;
    const std::string diff = patchOf(name, before, after);
    const bool showable = !hasControlCharacters(diff);
    if (showable && decodeText(diff).value_or(DecodedText()).text == diff)
        return {diff};
    const auto textOf = [](std::string_view bytes) { return decodeText(bytes).value_or(DecodedText()).text; };
    const std::string readable = patchOf(name, textOf(before), textOf(after));
    std::string portable;
    for (const std::string_view line : splitLines(readable))
        portable += fmt::format("# {}\n", line);
    return {portable + binaryPatchOf(name, before, after), showable ? diff : ""};
}

} // namespace heddle
