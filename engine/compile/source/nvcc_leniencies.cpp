#include "engine/compile/source/nvcc_leniencies.h"

#include "engine/base/strings.h"
#include "engine/compile/source/source_tokens.h"

#include <algorithm>
#include <span>

namespace heddle {
namespace {

std::string withDoubledPercents(std::string_view literal) {
    std::string doubled;
    for (std::size_t at = 0; at < literal.size(); ++at) {
        doubled += literal[at];
        if (literal[at] != '%')
            continue;
        const std::string_view rest = literal.substr(at + 1);
        const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, isIdentifierCharacter));
        if (rest.starts_with('%') || name.starts_with("lanemask_") || name.starts_with("cluster") ||
            isAmong(name, "laneid warpid nwarpid smid nsmid tid ntid ctaid nctaid gridid clock clock64 globaltimer "
                          "dynamic_smem_size"))
            doubled += '%';
        at += rest.starts_with('%') ? 1 : 0;
    }
    return doubled;
}

/// `words` run from `__shared__` to the name of a single variable.
bool declaresSharedObject(std::span<const std::string> words) {
    const auto type = words.first(words.size() - 1);
    const bool isPlain =
        std::ranges::none_of(words, [](const std::string& word) { return isAmong(word, "( [ = * &"); });
    return isPlain && isIdentifier(words.back()) && type.back() != "," &&
           std::ranges::any_of(type,
                               [](const std::string& word) { return isAmong(word, "barrier pipeline_shared_state"); });
}

void rewriteStatement(std::span<std::string> words) {
    if (words.front() != "__shared__") {
        for (std::string& word : words)
            if (word.starts_with('"'))
                word = withDoubledPercents(word);
    } else if (words.size() > 2 && declaresSharedObject(words)) {
        words.front() = "typedef";
        words.back() = fmt::format(
            "{0}_type; __shared__ __attribute__((aligned(alignof({0}_type)))) char {0}_bytes[sizeof({0}_type)]; "
            "auto& {0} = *reinterpret_cast<{0}_type*>({0}_bytes)",
            words.back());
    }
}

} // namespace

std::string asClangAcceptsIt(std::string_view text) {
    const std::vector<TextSpan> tokens = tokenise(text);
    std::vector<std::string> words;
    words.reserve(tokens.size());
    for (const TextSpan& token : tokens)
        words.emplace_back(text.substr(token.offset, token.length));
    for (auto start = words.begin(); start != words.end();) {
        const bool isWanted = isAmong(*start, "asm __asm__ __asm __shared__");
        const auto end = isWanted ? std::find(start, words.end(), ";") : start + 1;
        if (isWanted)
            rewriteStatement({start, end});
        start = end;
    }
    std::string rewritten;
    std::size_t done = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        rewritten.append(text.substr(done, tokens[i].offset - done)) += words[i];
        done = tokens[i].end();
    }
    return rewritten.append(text.substr(done));
}

} // namespace heddle
