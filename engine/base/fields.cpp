#include "engine/base/fields.h"

#include <algorithm>
#include <cmath>

namespace heddle {
namespace {

Json partsOf(const Message& message) {
    if (message.isVerbatim())
        return message.text();
    return {{"format", message.format()}, {"arguments", jsonArray(message.arguments(), partsOf)}};
}

Message messageFrom(const JsonCursor& parts) {
    return parts.json().is_string() ? parts.text()
                                    : Message::of(parts["format"].text(), parts["arguments"].list(messageFrom));
}

} // namespace

void Fields::document(std::string_view kind, std::uint64_t version) {
    m_kind = kind;
    if (m_mode == Mode::Read) {
        if (const Json& found = source()["schema_version"].json();
            !found.is_number_integer() || found < 1 || found > version)
            fail("unknown schema: {} with schema_version {}; this Heddle reads up to version {}",
                 source()["kind"].text(), found.dump(), version);
    } else if (m_mode == Mode::Write) {
        put("kind", kind);
        put("schema_version", version);
    } else if (m_isRoot) {
        describe("kind", {{"const", kind}}, true);
        describe("schema_version", {{"const", version}}, true);
    } else {
        m_mode = Mode::Skip;
    }
}

void Fields::group(std::string_view key, const Lister& list, std::optional<bool> isPresent) {
    if (m_mode == Mode::Write)
        put(key, isPresent.value_or(true) ? writeObject(list) : Json());
    else if (m_mode == Mode::Describe)
        describe(key, isPresent ? withNull(describeObject(list)) : describeObject(list), !isPresent);
    else if (m_mode == Mode::Read && (!isPresent || source()[key].hasValue()))
        readObject(source()[key], list);
}

void Fields::describe(std::string_view key, Json schema, bool isRequired) {
    put(key, std::move(schema));
    if (isRequired && m_requiresMore)
        m_required.emplace_back(key);
}

void Fields::checkColumn(std::string_view key, const std::vector<std::int64_t>& column, std::size_t rows,
                         std::int64_t least, std::int64_t most) const {
    if (column.size() != rows)
        source()[key].reject(phrase("must be an array as long as the other columns of its table"));
    const auto wrong = std::ranges::find_if(column, [&](std::int64_t each) { return each < least || each > most; });
    if (wrong != column.end())
        source()[key].reject(phrase("has a value out of range at index {}", wrong - column.begin()));
}

/// An ordered object copies all its members whenever it grows, so it is filled in one go.
Json Fields::takeMembers() {
    Json::object_t object;
    object.reserve(m_members.size());
    for (auto& [key, value] : m_members)
        object.emplace_back(std::move(key), std::move(value));
    return object;
}

Json Fields::writeObject(const Lister& list) const {
    Fields fields(Mode::Write, m_file);
    fields.m_depth = m_depth + 1;
    fields.m_members.reserve(8);
    list(fields);
    return fields.takeMembers();
}

void Fields::readObject(const JsonCursor& json, const Lister& list) const {
    Fields fields(Mode::Read, m_file, &json.requireObject());
    list(fields);
}

Json Fields::describeObject(const Lister& list, bool isRoot) const {
    Fields fields(Mode::Describe, m_file);
    fields.m_isRoot = isRoot;
    list(fields);
    if (fields.m_mode == Mode::Skip)
        return {{"$ref", fields.m_kind.substr(fields.m_kind.find('.') + 1) + ".schema.json"}};
    Json schema = Json::object();
    if (isRoot) {
        fields.describe("messages", {{"type", "array"}}, false);
        schema = {{"$schema", "http://json-schema.org/draft-07/schema#"},
                  {"title", fields.m_kind},
                  {"description",
                   "Null means unknown. Later versions may add fields. docs/formats.md says what each holds."}};
    }
    schema.update({{"type", "object"}, {"required", fields.m_required}, {"properties", fields.takeMembers()}});
    return schema;
}

Json Fields::writeRoot(const Lister& list, const std::filesystem::path& folder, bool printsRows) {
    File file{.folder = folder, .printsRows = printsRows};
    return Fields(Mode::Write, file).writeObject([&](Fields& fields) {
        list(fields);
        if (!file.messages.empty())
            fields.put("messages", jsonArray(file.messages, [](const auto& each) { return partsOf(each.second); }));
    });
}

void Fields::readRoot(const JsonCursor& json, const Lister& list, const std::filesystem::path& folder) {
    File file{folder};
    if (json["messages"].hasValue())
        for (const Message& message : json["messages"].list(messageFrom))
            file.messages.emplace(message.text(), message);
    Fields(Mode::Read, file).readObject(json, list);
}

Json Fields::describeRoot(const Lister& list) {
    File file;
    return Fields(Mode::Describe, file).describeObject(list, true);
}

Json Fields::writeMessage(const Message& message) const {
    if (!message.isVerbatim() && !message.empty()) {
        const std::scoped_lock lock(m_file.ofMessages);
        m_file.messages.emplace(message.text(), message);
    }
    return message.text();
}

Message Fields::readMessage(const JsonCursor& json) const {
    const auto found = m_file.messages.find(json.text());
    return found != m_file.messages.end() ? found->second : json.text();
}

Json Fields::writeNumber(long double value) {
    if (!std::isfinite(static_cast<double>(value)))
        return std::isnan(value) ? "nan" : fmt::format("{}", static_cast<double>(value));
    if (value == std::trunc(value) && std::abs(value) < 0x1p64L)
        return wideInteger(value < 0, static_cast<std::uint64_t>(std::abs(value)));
    return static_cast<double>(value);
}

long double Fields::readNumber(const JsonCursor& json) {
    const Json& value = json.json();
    if (value == "nan" || value == "inf" || value == "-inf")
        return std::stold(json.text());
    if (value.is_number_unsigned())
        return value.get<std::uint64_t>();
    return value.is_number_integer() ? static_cast<long double>(value.get<std::int64_t>()) : json.real();
}

std::size_t Fields::readName(const JsonCursor& json, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, json.text());
    if (found == names.end())
        json.reject(phrase("is not a name that this version of Heddle knows"));
    return static_cast<std::size_t>(found - names.begin());
}

Json Fields::withNull(Json schema) {
    if (schema.contains("$ref"))
        return {{"anyOf", Json::array({schema, {{"type", "null"}}})}};
    if (schema.contains("type")) {
        Json& type = schema["type"];
        type = type.is_array() ? type : Json::array({type});
        if (type.back() != "null")
            type.push_back("null");
    }
    return schema;
}

} // namespace heddle
