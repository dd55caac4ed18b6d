#include "engine/target/vendor_words.h"

#include "engine/base/strings.h"

#include <algorithm>

namespace heddle {
namespace {

char capital(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

/// A term in another script stands between no spaces, so only a Latin one needs a boundary.
bool startsWithTerm(std::string_view text, std::string_view term) {
    return text.size() >= term.size() && (text[0] == term[0] || text[0] == capital(term[0])) &&
           text.substr(1).starts_with(term.substr(1)) &&
           (text.size() == term.size() || !isIdentifierCharacter(term.back()) ||
            !isIdentifierCharacter(text[term.size()]));
}

} // namespace

std::string inTerms(std::string_view text, std::string_view terms, bool isTitle) {
    const std::vector<std::string_view> pairs = split(terms, ';');
    std::string result;
    for (std::string_view rest = text; !rest.empty();) {
        const bool isInWord = !result.empty() && isIdentifierCharacter(result.back()) && isIdentifierCharacter(rest[0]);
        const auto pair = isInWord ? pairs.end() : std::ranges::find_if(pairs, [&](std::string_view each) {
            return contains(each, "=") && startsWithTerm(rest, each.substr(0, each.find('=')));
        });
        if (pair == pairs.end()) {
            result += rest[0];
            rest.remove_prefix(1);
            continue;
        }
        const std::size_t length = pair->find('=');
        const bool opens = result.empty() ? isTitle || text.ends_with('.') : result.ends_with(". ");
        std::string theirs(pair->substr(length + 1));
        if (rest[0] != pair->front() || (opens && rest[0] == capital(rest[0])))
            theirs[0] = capital(theirs[0]);
        result += theirs;
        rest.remove_prefix(length);
    }
    return result;
}

} // namespace heddle
