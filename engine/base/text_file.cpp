#include "engine/base/text_file.h"

#include <iconv.h>

#include <algorithm>

namespace heddle {
namespace {

constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
constexpr std::string_view littleMark = "\xFF\xFE";
constexpr std::string_view bigMark = "\xFE\xFF";

std::optional<std::string> convert(std::string_view bytes, const char* from, const char* to) {
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return std::nullopt;
    std::string input(bytes);
    std::string output(2 * input.size(), '\0');
    char* in = input.data();
    char* out = output.data();
    std::size_t inLeft = input.size();
    std::size_t outLeft = output.size();
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    if (inLeft != 0)
        return std::nullopt;
    output.resize(output.size() - outLeft);
    return output;
}

bool isUtf8(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; }) ||
           convert(bytes, "UTF-8", "UTF-16LE").has_value();
}

/// In UTF-8, the upper half of Latin-1 is exactly the pairs of bytes that start with C2 or C3.
std::string narrowed(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool isPair = (text[at] == '\xC2' || text[at] == '\xC3') && at + 1 < text.size();
        bytes += isPair ? static_cast<char>((text[at] << 6) | (text[at + 1] & 0x3F)) : text[at];
        at += isPair ? 1 : 0;
    }
    return bytes;
}

bool hasBinaryBytes(std::string_view text) {
    return std::ranges::any_of(text, [](unsigned char byte) { return byte < '\b' || (byte > '\r' && byte < 0x1A); });
}

} // namespace

std::optional<DecodedText> decodeText(std::string_view bytes) {
    std::optional<std::string> text;
    Encoding encoding = Encoding::Utf8;
    if (bytes.starts_with(littleMark)) {
        encoding = Encoding::Utf16Little;
        text = convert(bytes.substr(2), "UTF-16LE", "UTF-8");
    } else if (bytes.starts_with(bigMark)) {
        encoding = Encoding::Utf16Big;
        text = convert(bytes.substr(2), "UTF-16BE", "UTF-8");
    } else {
        if (bytes.starts_with(utf8Mark)) {
            encoding = Encoding::Utf8WithMark;
            bytes.remove_prefix(utf8Mark.size());
        }
        if (isUtf8(bytes)) {
            text = bytes;
        } else {
            // Latin-1 gives every byte a character, so any 8-bit file is written back unchanged.
            encoding = encoding == Encoding::Utf8 ? Encoding::Latin1 : Encoding::Latin1WithMark;
            text = convert(bytes, "ISO-8859-1", "UTF-8");
        }
    }
    if (!text || hasBinaryBytes(*text))
        return std::nullopt;
    return DecodedText{std::move(*text), encoding};
}

std::string encodeText(std::string_view text, Encoding encoding) {
    const auto marked = [&](std::string_view mark, const char* name) {
        const auto bytes = convert(text, "UTF-8", name);
        return bytes ? std::string(mark) + *bytes : std::string(text);
    };
    switch (encoding) {
    case Encoding::Utf8WithMark: return std::string(utf8Mark).append(text);
    case Encoding::Utf16Little: return marked(littleMark, "UTF-16LE");
    case Encoding::Utf16Big: return marked(bigMark, "UTF-16BE");
    case Encoding::Latin1: return narrowed(text);
    case Encoding::Latin1WithMark: return std::string(utf8Mark) + narrowed(text);
    case Encoding::Utf8: break;
    }
    return std::string(text);
}

bool mixesEncodings(std::string_view text, Encoding encoding) {
    return encoding >= Encoding::Latin1 && !convert(text, "UTF-8", "ISO-8859-1");
}

} // namespace heddle
