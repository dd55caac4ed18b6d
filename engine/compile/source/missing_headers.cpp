#include "engine/compile/source/missing_headers.h"

#include "engine/base/strings.h"
#include "engine/compile/source/preamble.h"
#include "engine/compile/source/source_tokens.h"
#include "engine/compile/source/vendor_libraries.h"

#include <algorithm>

namespace heddle {

namespace {

using NamedTexts = std::vector<std::pair<std::string, std::string>>;

NamedTexts textsOf(const SourceFile& source, const std::set<Path>& headers) {
    NamedTexts texts{{source.name(), source.text}};
    for (const Path& header : headers)
        texts.emplace_back(header, source.headerText(header));
    return texts;
}

/// `openings` are the characters that the name may follow.
std::vector<Diagnostic> includesAmong(const NamedTexts& texts, const std::set<std::string>& missing,
                                      std::string_view openings) {
    std::vector<Diagnostic> errors;
    for (const auto& [file, text] : texts) {
        std::uint32_t number = 0;
        for (const std::string_view line : splitLines(text)) {
            ++number;
            const std::string name = includedBy(line);
            const std::size_t opening = line.find_first_of("<\"");
            if (missing.contains(name) && !isVendorHeader(name) && contains(openings, line.substr(opening, 1)))
                errors.push_back({.file = file,
                                  .line = number,
                                  .column = static_cast<std::uint32_t>(opening + 1),
                                  .message = fmt::format("'{}' file not found", name),
                                  .sourceLine = file == texts.front().first ? number : 0});
        }
    }
    return errors;
}

/// The first macro that an `#if` tests, other than the compiler's own and the file's include guard. Empty if none.
std::string_view firstSettingIn(std::string_view text) {
    const std::vector<TextSpan> tokens = tokenise(text);
    for (const TextSpan& token : tokens) {
        const std::string_view directive = text.substr(token.offset + 1, token.length - 1);
        const std::string_view name = trim(directive);
        const bool isGuard = &token == tokens.data() && name.starts_with("ifndef");
        if (text[token.offset] != '#' || isGuard || (!name.starts_with("if") && !name.starts_with("elif")))
            continue;
        const std::vector<TextSpan> words = tokenise(directive);
        for (std::size_t i = 1; i < words.size(); ++i)
            if (const std::string_view word = directive.substr(words[i].offset, words[i].length);
                isIdentifier(word) && !word.starts_with('_') && !isAmong(word, "defined WIN32 WIN64 true false"))
                return word;
    }
    return {};
}

} // namespace

std::vector<Diagnostic> errorsOfMissingHeaders(const SourceFile& source, const std::set<Path>& headers,
                                               const std::set<std::string>& missing) {
    return missing.empty() ? std::vector<Diagnostic>() : includesAmong(textsOf(source, headers), missing, "<\"");
}

std::vector<Diagnostic> errorsOfMissingSettings(const SourceFile& source, const std::set<Path>& headers,
                                                const std::set<std::string>& missing) {
    if (std::ranges::all_of(missing, isVendorHeader))
        return {};
    const NamedTexts texts = textsOf(source, headers);
    std::vector<Diagnostic> errors = includesAmong(texts, missing, "\"");
    for (const auto& [file, text] : texts) {
        if (const std::string_view setting = firstSettingIn(text); !setting.empty() && !errors.empty()) {
            errors.push_back({.severity = Diagnostic::Severity::Note,
                              .file = file,
                              .message = phrase("a missing header cannot be replaced by an empty one here, because it "
                                                "may define {}, which an #if tests; give its folder with -I",
                                                setting)});
            return errors;
        }
    }
    return {};
}

} // namespace heddle
