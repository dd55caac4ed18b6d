#pragma once

#include "engine/base/error.h"

#include <nlohmann/json.hpp>

#include <functional>
#include <optional>

namespace heddle {

using Json = nlohmann::ordered_json;

constexpr int maxJsonDepth = 128;
constexpr std::size_t maxJsonMembers = 4096;

/// Parses `text`. Errors name the line and column.
Json parseJson(std::string_view text);

/// Indented text in which small rows and lists of numbers take one line each.
std::string dumpJson(const Json& value);

/// The same, without ever holding all the text.
void printJson(std::ostream& stream, const Json& value);

/// A large array that will lie `depth` levels down, printed a batch of rows at a time on all cores. `row` gives
/// an object. Only dumpJson and printJson can write the result.
Json printedRows(std::size_t count, std::size_t depth, const std::function<Json(std::size_t index)>& row);

/// An integer that may need 65 bits. Only dumpJson can write one that does.
Json wideInteger(bool negative, std::uint64_t magnitude);

template <typename Range, typename Convert> Json jsonArray(const Range& items, const Convert& convert) {
    Json array = Json::array();
    if constexpr (requires { items.size(); })
        array.get_ref<Json::array_t&>().reserve(items.size());
    for (const auto& item : items)
        array.push_back(convert(item));
    return array;
}

/// A place in a document. Reading a value of the wrong type is an Error that gives its JSON pointer.
class JsonCursor {
public:
    explicit JsonCursor(const Json& root) : m_value(&root) {}

    /// The member `key`. Absent if this is no object or lacks it.
    JsonCursor operator[](std::string_view key) const;

    bool isPresent() const { return m_value != nullptr; }

    /// Present and not null.
    bool hasValue() const { return isPresent() && !m_value->is_null(); }

    /// Null where absent.
    const Json& json() const;

    std::size_t itemCount() const;
    JsonCursor item(std::size_t index) const;
    std::vector<JsonCursor> items() const;
    std::string text() const;
    bool flag() const;
    std::uint64_t count() const;
    std::uint32_t count32() const;
    /// Within 2^62 of 0, so that a sum of two does not overflow.
    std::int64_t integer() const;
    double real() const;
    const JsonCursor& requireObject() const;

    std::optional<std::string> optionalText() const { return hasValue() ? std::optional(text()) : std::nullopt; }

    std::optional<std::uint64_t> optionalCount() const { return hasValue() ? std::optional(count()) : std::nullopt; }

    std::optional<std::uint32_t> optionalCount32() const {
        return hasValue() ? std::optional(count32()) : std::nullopt;
    }

    std::vector<std::string> texts() const { return list(&JsonCursor::text); }

    template <typename Read> auto list(const Read& read) const -> std::vector<std::invoke_result_t<Read, JsonCursor>> {
        std::vector<std::invoke_result_t<Read, JsonCursor>> values;
        for (const JsonCursor& item : items())
            values.push_back(std::invoke(read, item));
        return values;
    }

    [[noreturn]] void reject(const Message& cause) const;

private:
    JsonCursor(const Json* value, std::string pointer) : m_value(value), m_pointer(std::move(pointer)) {}

    [[noreturn]] void rejectType(const Message& wanted) const;

    const Json* m_value;
    std::string m_pointer;
};

} // namespace heddle
