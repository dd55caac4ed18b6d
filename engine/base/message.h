#pragma once

#include <fmt/core.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace heddle {

/// A phrase with no fields, for tables of constants. It converts to a Message.
class FixedPhrase {
public:
    constexpr FixedPhrase() = default;

    constexpr explicit FixedPhrase(std::string_view english) : m_english(english) {}

    constexpr std::string_view text() const { return m_english; }

private:
    std::string_view m_english;
};

/// Text for the user. It keeps the format and the arguments that it was made from, so the window can translate it by
/// looking the format up, while files and the command line get the English. Make one with phrase().
///
/// A Message that is made from a string is verbatim and is never translated. That is for names, and for what other
/// programs said. Of literals only the empty one converts by itself, so that no wording escapes translation.
class Message {
public:
    /// Gives the translation of a format, or the format itself. A translation numbers its fields: `{0}`, `{1}`.
    using Translator = std::function<std::string(const std::string&)>;

    Message() = default;

    // NOLINTBEGIN(google-explicit-constructor, modernize-avoid-c-arrays)
    Message(std::string verbatim) : m_text(std::move(verbatim)) {}

    Message(const char (& /*empty*/)[1]) {}

    Message(const FixedPhrase& fixed) : Message(fixed.text().empty() ? Message() : of(std::string(fixed.text()))) {}

    // NOLINTEND(google-explicit-constructor, modernize-avoid-c-arrays)

    /// Fills the fields of `format` in order. With an empty format, the arguments follow each other.
    static Message of(std::string format, std::vector<Message> arguments = {});

    /// In English.
    const std::string& text() const { return m_text; }

    std::string translated(const Translator& translate) const;

    bool empty() const { return m_text.empty(); }

    bool isVerbatim() const { return m_parts == nullptr; }

    /// These two are for a message that is not verbatim.
    const std::string& format() const { return m_parts->format; }

    const std::vector<Message>& arguments() const { return m_parts->arguments; }

    Message& operator+=(const Message& next);

    friend Message operator+(Message first, const Message& next) { return first += next; }

    /// These are for punctuation.
    friend Message operator+(Message first, const char* next) { return first += std::string(next); }

    friend Message operator+(const char* first, const Message& next) { return Message(std::string(first)) + next; }

    friend Message operator+(Message first, char next) { return first += std::string(1, next); }

    friend bool operator==(const Message& a, const Message& b) { return a.m_text == b.m_text; }

    friend auto operator<=>(const Message& a, const Message& b) { return a.m_text <=> b.m_text; }

    template <typename Archive> void serialize(Archive& archive) {
        bool verbatim = isVerbatim(); // NOLINT(misc-const-correctness): loading sets it.
        Parts parts = verbatim ? Parts() : *m_parts;
        archive(m_text, verbatim, parts.format, parts.arguments);
        if (Archive::is_loading::value && !verbatim)
            m_parts = std::make_shared<const Parts>(std::move(parts));
    }

private:
    struct Parts {
        std::string format;
        std::vector<Message> arguments;
    };

    std::string m_text;
    std::shared_ptr<const Parts> m_parts;
};

using Messages = std::vector<Message>;

Message joinMessages(const Messages& parts, const Message& separator);

/// For a separator with no words, such as a comma. It is a template so that a list in braces still means strings.
template <std::same_as<Messages> Parts> Message join(const Parts& parts, const char* separator) {
    return joinMessages(parts, std::string(separator));
}

std::vector<std::string> textsOf(const Messages& messages);

/// A message of several lines is a compiler's, so its first line is verbatim.
Message firstLineOf(const Message& message);

namespace detail {

template <typename Value>
constexpr bool isMessage = std::is_same_v<Value, Message> || std::is_same_v<Value, FixedPhrase>;

/// The type that fmt checks a field against.
template <typename Value> using FieldType = std::conditional_t<isMessage<Value>, std::string_view, const Value&>;

/// The fields of a format in order, each with its braces, such as `{:.1f}`.
std::vector<std::string_view> fieldsOf(std::string_view format);

} // namespace detail

template <typename... Args> using PhraseFormat = fmt::format_string<detail::FieldType<Args>...>;

/// Like fmt::format, but the result can be translated, and so can arguments that are Messages. The format must be a
/// literal whose fields have no numbers. translations/update collects it.
template <typename... Args> Message phrase(PhraseFormat<Args...> format, const Args&... args) {
    const fmt::string_view pattern = format;
    const std::vector<std::string_view> fields = detail::fieldsOf({pattern.data(), pattern.size()});
    Messages arguments;
    [[maybe_unused]] const auto add = [&]<typename Value>(const Value& value) {
        if constexpr (detail::isMessage<Value>)
            arguments.emplace_back(value);
        else
            arguments.emplace_back(fmt::format(fmt::runtime(fields.at(arguments.size())), value));
    };
    (add(args), ...);
    return Message::of({pattern.data(), pattern.size()}, std::move(arguments));
}

} // namespace heddle
