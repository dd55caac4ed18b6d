#include "engine/launch/captured_launch.h"

#include "engine/base/input_guard.h"
#include "engine/base/strings.h"
#include "engine/base/text_file.h"
#include "engine/compile/source/source_tokens.h"
#include "engine/launch/experiment/experiment_file.h"

#include <algorithm>
#include <set>

namespace heddle {
namespace {

constexpr std::string_view programLineStart = "# Program: ";
constexpr std::string_view flagsLineStart = "# Other files and flags: ";
constexpr std::string_view argumentsLineStart = "# Arguments: ";

bool fitsInTomlComment(std::string_view line) {
    const auto isControl = [](char each) { return static_cast<unsigned char>(each) < 0x20 || each == '\x7f'; };
    const std::optional<DecodedText> text = decodeText(line);
    return text && text->encoding == Encoding::Utf8 && std::ranges::none_of(line, isControl);
}

std::vector<std::string> wordsOfCommentLine(std::string_view comment, std::string_view start) {
    for (const std::string_view line : splitLines(comment))
        if (line.starts_with(start))
            return splitCommand(line.substr(start.size()));
    return {};
}

/// Leaves out from each `__global__` or `__device__` to the end of its declaration.
std::vector<std::string_view> hostTokensOf(std::string_view text) {
    std::vector<std::string_view> tokens;
    bool isOfDevice = false;
    int depth = 0;
    for (const TextSpan& span : tokenise(text)) {
        const std::string_view token = text.substr(span.offset, span.length);
        isOfDevice = isOfDevice || token == "__global__" || token == "__device__";
        if (!isOfDevice) {
            tokens.push_back(token);
            continue;
        }
        depth += static_cast<int>(token == "{") - static_cast<int>(token == "}");
        isOfDevice = depth > 0 || (token != "}" && token != ";");
    }
    return tokens;
}

} // namespace

Path findCaptureBeside(const Experiment& open, const std::vector<KernelName>& kernels, std::string_view wanted) {
    const std::vector<std::size_t> chosen = matchKernels(kernels, wanted);
    const auto hasChosen = [&](const std::vector<Launch>& launches) {
        return std::ranges::any_of(launches,
                                   [&](const Launch& each) { return matchKernels(kernels, each.kernel) == chosen; });
    };
    if (chosen.size() != 1 || hasChosen(open.launches) || hasChosen(open.alternatives))
        return {};
    std::set<Path> files;
    for (const auto& file : std::filesystem::directory_iterator(open.folder))
        if (file.path().extension() == ".toml" && isOrdinaryFile(file.path()))
            files.insert(file.path());
    for (const Path& file : files) {
        try {
            const Experiment other = parseExperiment(readFile(file, maxExperimentBytes), file);
            if (other.comment.starts_with(capturedMark) && hasChosen(other.launches) &&
                isSameFile(other.folder / other.source, open.folder / open.source))
                return file;
        } catch (const Error&) {
            continue; // The folder may hold any other TOML file.
        }
    }
    return {};
}

std::string joinCommand(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) {
        const bool needsQuotes = word.empty() || word.find_first_of(" \t'\"\\") != std::string::npos;
        const std::string_view quote = needsQuotes ? "\"" : "";
        text.append(text.empty() ? "" : " ").append(quote);
        for (const char each : word) {
            if (each == '"' || each == '\\')
                text += '\\';
            text += each;
        }
        text += quote;
    }
    return text;
}

std::string commentOfCapture(const ProgramOrigin& origin) {
    std::vector<std::string> lines{std::string(capturedMark)};
    const auto add = [&](std::string_view start, const std::vector<std::string>& words) {
        if (!origin.source.empty() && !words.empty())
            lines.push_back(std::string(start) + joinCommand(words));
    };
    add(programLineStart, {origin.source.native()});
    add(flagsLineStart, origin.flags);
    add(argumentsLineStart, origin.arguments);
    if (!std::ranges::all_of(lines, fitsInTomlComment))
        lines.resize(1);
    return join(lines, "\n") + '\n';
}

std::optional<ProgramOrigin> programOriginOf(const Experiment& experiment) {
    if (!experiment.comment.starts_with(capturedMark))
        return std::nullopt;
    try {
        const std::vector<std::string> named = wordsOfCommentLine(experiment.comment, programLineStart);
        if (named.size() != 1 || !isOrdinaryFile(experiment.folder / named.front()))
            return std::nullopt;
        return ProgramOrigin{(experiment.folder / named.front()).lexically_normal(),
                             wordsOfCommentLine(experiment.comment, flagsLineStart),
                             wordsOfCommentLine(experiment.comment, argumentsLineStart)};
    } catch (const Error&) {
        return std::nullopt; // A quote is not closed.
    }
}

bool mayBeOutdated(const Experiment& experiment, std::string_view before, std::string_view after) {
    return experiment.comment.starts_with(capturedMark) && contains(after, "__global__") &&
           hostTokensOf(before) != hostTokensOf(after);
}

} // namespace heddle
