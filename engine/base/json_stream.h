#pragma once

#include "engine/base/byte_stream.h"

#include <optional>

namespace heddle {

/// Thrown where a JSON stream ends in the middle of a value.
struct JsonCutShort : std::exception {};

/// Walks a JSON document of any length, holding one value at a time. Profilers write what strict parsers refuse, so it
/// takes control characters in strings and stray commas, and checks only the values that are looked at.
class JsonStream {
public:
    /// `start` is what has been read of `bytes` already.
    JsonStream(ByteStream& bytes, std::string start) : m_bytes(bytes), m_buffer(std::move(start)) {}

    /// The first character of what comes next.
    char peek();
    /// The text of the next value, which holds until the next call.
    std::string_view value();
    void skip();
    /// `each` must take or skip one value. Anything but an object, or an array, is skipped.
    void members(const std::function<void(const std::string& key)>& each);
    void items(const std::function<void()>& each);

private:
    bool refill();
    void within(char open, const std::function<void()>& each);

    ByteStream& m_bytes;
    std::string m_buffer;
    std::size_t m_at = 0;
    int m_depth = 0;
};

/// The members of an object whose whole text is at hand.
class JsonMembers {
public:
    explicit JsonMembers(std::string_view object) : m_rest(object.starts_with('{') ? object.substr(1) : "") {}

    bool next();

    std::string_view key; ///< Without its quotes.
    std::string_view value;

private:
    std::string_view m_rest;
};

/// The text of a member. Empty if there is none.
std::string_view jsonMember(std::string_view object, std::string_view key);
/// A string without its quotes, or any other value as it is.
std::string_view unquoted(std::string_view value);
/// The text of a JSON string, with its escapes resolved.
std::string jsonText(std::string_view value);

} // namespace heddle
