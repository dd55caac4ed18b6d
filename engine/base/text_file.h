#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace heddle {

enum class Encoding : std::uint8_t { Utf8, Utf8WithMark, Utf16Little, Utf16Big, Latin1, Latin1WithMark };

/// Text as UTF-8 with no byte order mark, and how to write it back the way it came.
struct DecodedText {
    std::string text;
    Encoding encoding = Encoding::Utf8;
};

/// Nothing if the bytes are not text.
std::optional<DecodedText> decodeText(std::string_view bytes);

/// Every character that was decoded gets its bytes back. A new one that Latin-1 lacks is written as UTF-8.
std::string encodeText(std::string_view text, Encoding encoding);

/// Whether encodeText has to mix UTF-8 into a file that has another encoding.
bool mixesEncodings(std::string_view text, Encoding encoding);

} // namespace heddle
