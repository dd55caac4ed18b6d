#include "engine/base/markup.h"

#include "engine/base/strings.h"
#include "engine/base/text_file.h"

#include <algorithm>

namespace heddle {
namespace {

std::string oneLine(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
    return decodeText(line).value_or(DecodedText()).text;
}

template <typename Escape> std::string escaped(std::string_view text, std::string_view special, const Escape& escape) {
    std::string result;
    for (const char character : oneLine(text))
        result += special.find(character) == std::string_view::npos ? std::string(1, character) : escape(character);
    return result;
}

std::string entityOf(char character) {
    return "&#" + std::to_string(character) + ';';
}

} // namespace

std::string shortened(std::string_view text, std::size_t length) {
    while (length < text.size() && (text[length] & 0xC0) == 0x80)
        ++length;
    return oneLine(text.substr(0, length)) + (text.size() > length ? "…" : "");
}

std::string escapeXml(std::string_view text) {
    return escaped(text, "<>&\"'", entityOf);
}

std::string dotString(std::string_view text) {
    return '"' +
           escaped(text, "\"\\&", [](char each) { return each == '&' ? entityOf(each) : std::string{'\\', each}; }) +
           '"';
}

std::string csvField(std::string_view text) {
    const std::string field = escaped(text, "\"", [](char) { return std::string("\"\""); });
    const bool formula = !trim(field).empty() && contains("=+-@", trim(field).substr(0, 1));
    return (formula ? "\"'" : "\"") + field + '"';
}

std::string markdownText(std::string_view text) {
    // An invisible joiner keeps a pull request from making a mention or a link of it.
    return escaped(text, "\\`*_[]<>|#~&$!@", [](char each) {
        if (contains("<>&", {&each, 1}))
            return entityOf(each);
        return each == '@' ? std::string("@&#8288;") : std::string{'\\', each};
    });
}

} // namespace heddle
