#include "engine/base/message.h"

#include "engine/base/mapped.h"
#include "engine/base/strings.h"

#include <algorithm>

namespace heddle {
namespace {

/// The format with each field replaced by what `fill` gives for it, and with doubled braces made single.
std::string filled(std::string_view format, const std::function<std::string(std::string_view field)>& fill) {
    std::string text;
    for (std::size_t at = 0; at < format.size(); ++at) {
        const bool isDoubled = format.substr(at, 2) == "{{" || format.substr(at, 2) == "}}";
        const std::size_t end = format[at] == '{' && !isDoubled ? format.find('}', at) : std::string_view::npos;
        if (end == std::string_view::npos) {
            text += format[at];
            at += isDoubled ? 1 : 0;
        } else {
            text += fill(format.substr(at, end + 1 - at));
            at = end;
        }
    }
    return text;
}

} // namespace

std::vector<std::string_view> detail::fieldsOf(std::string_view format) {
    std::vector<std::string_view> fields;
    filled(format, [&](std::string_view field) { return std::string(fields.emplace_back(field)); });
    return fields;
}

Message Message::of(std::string format, Messages arguments) {
    Message message;
    std::size_t next = 0;
    message.m_text =
        filled(format, [&](std::string_view) { return next < arguments.size() ? arguments[next++].text() : ""; });
    while (format.empty() && next < arguments.size())
        message.m_text += arguments[next++].text();
    message.m_parts = std::make_shared<const Parts>(Parts{std::move(format), std::move(arguments)});
    return message;
}

std::string Message::translated(const Translator& translate) const {
    if (isVerbatim())
        return m_text;
    const auto texts =
        mapped<std::string>(arguments(), [&](const Message& argument) { return argument.translated(translate); });
    if (format().empty())
        return join(texts, "");
    const std::string translation = translate(format());
    std::size_t next = 0;
    return filled(translation, [&](std::string_view field) {
        // Only a translator's numbers count. A saved format that repeated a field at each level would grow without end.
        const auto number =
            translation == format() ? std::nullopt : parseNumber<std::size_t>(field.substr(1, field.size() - 2));
        const std::size_t index = number.value_or(next++);
        return index < texts.size() ? texts[index] : "";
    });
}

Message& Message::operator+=(const Message& next) {
    if (empty() || next.empty())
        return *this = empty() ? next : *this;
    Messages parts = !isVerbatim() && format().empty() ? arguments() : Messages{*this};
    parts.push_back(next);
    return *this = of("", std::move(parts));
}

Message joinMessages(const Messages& parts, const Message& separator) {
    Messages all;
    for (const Message& part : parts) {
        if (!all.empty())
            all.push_back(separator);
        all.push_back(part);
    }
    return all.size() == 1 ? all.front() : Message::of("", std::move(all));
}

Message firstLineOf(const Message& message) {
    const std::size_t end = message.text().find('\n');
    return end == std::string::npos ? message : message.text().substr(0, end);
}

std::vector<std::string> textsOf(const Messages& messages) {
    return mapped<std::string>(messages, &Message::text);
}

} // namespace heddle
