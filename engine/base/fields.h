#pragma once

#include "engine/base/enum_names.h"
#include "engine/base/json.h"

#include <filesystem>
#include <map>
#include <mutex>
#include <span>

namespace heddle {

class Fields;

/// Stands for the `listFields(Fields&, Value&)` of a value's own type.
struct OwnFields {
    template <typename Value> void operator()(Fields& fields, Value& value) const { listFields(fields, value); }
};

/// One JSON object as it is written, read or described by a schema. A format is a function that lists the fields of a
/// value once, by calls of this class, and that one list serves all three.
///
/// A field's C++ type decides its JSON type. Optionals and pointers may be null, ranges are arrays, and maps are
/// objects. For a struct, `list` is the function that lists its fields. For a schema, the function is given a default
/// value, so it must not follow pointers outside a getter.
class Fields {
public:
    using Lister = std::function<void(Fields&)>;

    // For toJson, fromJson and schemaOf below.
    static Json writeRoot(const Lister& list, const std::filesystem::path& folder, bool printsRows = false);
    static void readRoot(const JsonCursor& json, const Lister& list, const std::filesystem::path& folder);
    static Json describeRoot(const Lister& list);

    /// The head of a file: its `kind` and `schema_version`. Reading refuses a newer version.
    void document(std::string_view kind, std::uint64_t version);

    /// A field that reading requires, unless its type may be null.
    template <typename Value, typename List = OwnFields>
    void add(std::string_view key, Value& value, const List& list = {}) {
        if (m_mode == Mode::Write)
            put(key, write(value, list));
        else if (m_mode == Mode::Read)
            read(source()[key], value, list);
        else if (m_mode == Mode::Describe)
            describe(key, schema<Value>(list), !isNullable<Value>);
    }

    /// A field that must not be null, of a value that is held by a pointer.
    template <typename Value> void addShared(std::string_view key, std::shared_ptr<const Value>& value) {
        if (m_mode == Mode::Read)
            source()[key].requireObject();
        add(key, value);
    }

    /// A field that files of earlier releases lack. The value then keeps its default.
    template <typename Value, typename List = OwnFields>
    void addNew(std::string_view key, Value& value, const List& list = {}) {
        if (m_mode == Mode::Describe)
            describe(key, schema<Value>(list), false);
        else if (m_mode != Mode::Read || source()[key].hasValue())
            add(key, value, list);
    }

    /// A field that is null where the value is empty or 0, which means unknown.
    template <typename Value, typename List = OwnFields>
    void addOrNull(std::string_view key, Value& value, const List& list = {}) {
        if (m_mode == Mode::Describe)
            describe(key, withNull(schema<Value>(list)), false);
        else if (m_mode == Mode::Write && isEmpty(value))
            put(key, nullptr);
        else
            addNew(key, value, list);
    }

    /// A field that is left out where the value is empty or 0, for rows of which there may be millions.
    template <typename Value> void addIfSet(std::string_view key, Value& value) {
        if (m_mode != Mode::Write || !isEmpty(value))
            addNew(key, value);
    }

    /// A field that follows from others, so it is written and never read. `get` is a value, or a getter that returns
    /// it.
    template <typename Get, typename List = OwnFields>
    void derive(std::string_view key, const Get& get, const List& list = {}) {
        if constexpr (!std::invocable<Get>)
            derive(key, [&]() -> const Get& { return get; }, list);
        else if (m_mode == Mode::Write)
            put(key, write(get(), list));
        else if (m_mode == Mode::Describe)
            describe(key, schema<std::remove_cvref_t<decltype(get())>>(list), false);
    }

    /// A field whose form in the file is not that of any member: `get` returns that form, and `set` takes it.
    template <typename Get, typename Set, typename List = OwnFields>
    void convert(std::string_view key, const Get& get, const Set& set, const List& list = {}) {
        auto value = m_mode == Mode::Write ? get() : decltype(get())();
        add(key, value, list);
        if (m_mode == Mode::Read)
            set(std::move(value));
    }

    /// One member of all rows as an array, which is far smaller than an object for each row. Where the least value is
    /// -1, it stands for the largest of a 32-bit member. The first column that is read sets the number of rows.
    template <typename Row, typename Value>
    void addColumn(std::string_view key, std::vector<Row>& rows, Value Row::* member, std::int64_t least,
                   std::int64_t most) {
        const auto get = [&] {
            std::vector<std::int64_t> column;
            column.reserve(rows.size());
            for (const Row& row : rows)
                column.push_back(
                    sizeof(Value) == 4 && row.*member == UINT32_MAX ? -1 : static_cast<std::int64_t>(row.*member));
            return column;
        };
        convert(key, get, [&](const std::vector<std::int64_t>& column) {
            rows.resize(rows.empty() ? column.size() : rows.size());
            checkColumn(key, column, rows.size(), least, most);
            for (std::size_t i = 0; i < rows.size(); ++i)
                rows[i].*member = static_cast<Value>(column[i]);
        });
    }

    /// An object that holds more fields of the same value. With `isPresent`, it may be null.
    void group(std::string_view key, const Lister& list, std::optional<bool> isPresent = {});

    /// Whether to list fields that only some objects have, of which `key` is one. From here on, a schema requires none.
    bool hasOptional(std::string_view key, bool isPresent) {
        m_requiresMore = false;
        return isReading() ? source()[key].hasValue() : isPresent || !isWriting();
    }

    bool isReading() const { return m_mode == Mode::Read; }

    bool isWriting() const { return m_mode == Mode::Write; }

    /// The folder of the file, where its relative paths start.
    const std::filesystem::path& folder() const { return m_file.folder; }

    /// The object that is being read.
    const JsonCursor& source() const { return *m_source; }

private:
    /// A document inside another has a schema of its own, so its fields are skipped.
    enum class Mode : std::uint8_t { Write, Read, Describe, Skip };

    /// What all objects of one file share.
    struct File {
        std::filesystem::path folder;
        std::map<std::string, Message> messages; ///< By their English.
        std::mutex ofMessages;
        bool printsRows = false;
    };

    template <typename Value>
    static constexpr bool isNullable = requires(Value value) {
        *value;
        static_cast<bool>(value);
    };
    template <typename Value>
    static constexpr bool isText = std::is_same_v<Value, std::string> || std::is_same_v<Value, std::string_view> ||
                                   std::is_same_v<Value, std::filesystem::path> || detail::isMessage<Value>;
    template <typename Value> static constexpr bool isMap = requires { typename Value::mapped_type; };
    template <typename Value> using Pointee = std::remove_cvref_t<decltype(*std::declval<Value>())>;
    /// Whether `List` takes the value as a whole, and not its elements.
    template <typename Value, typename List>
    static constexpr bool isListed = !std::is_same_v<List, OwnFields> && std::invocable<List, Fields&, Value&>;

    template <typename Value> static bool isEmpty(const Value& value) {
        if constexpr (requires { value.empty(); })
            return value.empty();
        else
            return value == Value();
    }

    Fields(Mode mode, File& file, const JsonCursor* source = nullptr) : m_mode(mode), m_file(file), m_source(source) {}

    void put(std::string_view key, Json value) { m_members.emplace_back(key, std::move(value)); }

    void describe(std::string_view key, Json schema, bool isRequired);
    void checkColumn(std::string_view key, const std::vector<std::int64_t>& column, std::size_t rows,
                     std::int64_t least, std::int64_t most) const;
    Json takeMembers();
    Json writeObject(const Lister& list) const;
    void readObject(const JsonCursor& json, const Lister& list) const;
    Json describeObject(const Lister& list, bool isRoot = false) const;
    Json writeMessage(const Message& message) const;
    Message readMessage(const JsonCursor& json) const;
    /// JSON has no NaN or infinity, so those are the strings `nan`, `inf` and `-inf`.
    static Json writeNumber(long double value);
    static long double readNumber(const JsonCursor& json);
    static std::size_t readName(const JsonCursor& json, std::span<const std::string_view> names);
    static Json withNull(Json schema);

    template <typename Value, typename List> Json write(const Value& value, const List& list) const {
        // Writing changes nothing, and only shares the list of fields with reading.
        const auto object = [&](auto& whole) { return writeObject([&](Fields& inner) { list(inner, whole); }); };
        // NOLINTNEXTLINE(bugprone-branch-clone): a given list wins over the type, so the order matters.
        if constexpr (isListed<Value, List>) {
            return object(const_cast<Value&>(value));
        } else if constexpr (detail::isMessage<Value>) {
            return writeMessage(value);
        } else if constexpr (std::is_same_v<Value, long double>) {
            return writeNumber(value);
        } else if constexpr (isText<Value> || std::is_arithmetic_v<Value> || std::is_same_v<Value, Json>) {
            return value;
        } else if constexpr (NamedEnum<Value>) {
            return nameOf(value);
        } else if constexpr (isNullable<Value>) {
            return value ? write(*value, list) : Json();
        } else if constexpr (isMap<Value>) {
            return writeObject([&](Fields& inner) {
                for (const auto& [key, member] : value)
                    inner.put(key, write(member, list));
            });
        } else if constexpr (std::ranges::range<Value>) {
            return writeItems(value, list);
        } else {
            return object(const_cast<Value&>(value));
        }
    }

    template <typename Range, typename List> Json writeItems(const Range& items, const List& list) const {
        using Item = std::ranges::range_value_t<Range>;
        constexpr std::size_t fewestPrinted = 4096;
        Fields array(Mode::Write, m_file);
        array.m_depth = m_depth + 1;
        if constexpr (std::is_same_v<Range, std::vector<Item>> && isListed<Item, List>)
            if (m_file.printsRows && items.size() >= fewestPrinted)
                return printedRows(items.size(), m_depth, [&](std::size_t i) { return array.write(items[i], list); });
        return jsonArray(items, [&](const auto& item) { return array.write(item, list); });
    }

    template <typename Value> void readScalar(const JsonCursor& json, Value& value) const {
        if constexpr (std::is_same_v<Value, Json>)
            value = json.json();
        else if constexpr (std::is_same_v<Value, Message>)
            value = readMessage(json);
        else if constexpr (isText<Value>)
            value = json.text();
        else if constexpr (NamedEnum<Value>)
            value = static_cast<Value>(readName(json, namesOf(value)));
        else if constexpr (std::is_same_v<Value, bool>)
            value = json.flag();
        else if constexpr (std::is_floating_point_v<Value>)
            value = std::is_same_v<Value, double> ? json.real() : static_cast<Value>(readNumber(json));
        else if constexpr (std::is_signed_v<Value>)
            value = static_cast<Value>(json.integer());
        else
            value = sizeof(Value) == 4 ? json.count32() : static_cast<Value>(json.count());
    }

    template <typename Value, typename List> void read(const JsonCursor& json, Value& value, const List& list) const {
        if constexpr (isListed<Value, List>) {
            readObject(json, [&](Fields& inner) { list(inner, value); });
        } else if constexpr (isText<Value> || NamedEnum<Value> || std::is_arithmetic_v<Value> ||
                             std::is_same_v<Value, Json>) {
            readScalar(json, value);
        } else if constexpr (isNullable<Value>) {
            if (!json.hasValue())
                return;
            Pointee<Value> inner{};
            read(json, inner, list);
            if constexpr (requires { value.emplace(); })
                value = std::move(inner);
            else
                value = std::make_shared<Pointee<Value>>(std::move(inner));
        } else if constexpr (isMap<Value>) {
            for (const auto& member : json.requireObject().json().items())
                read(json[member.key()], value[member.key()], list);
        } else if constexpr (std::ranges::range<Value>) {
            readItems(json, value, list);
        } else {
            readObject(json, [&](Fields& inner) { list(inner, value); });
        }
    }

    template <typename Range, typename List>
    void readItems(const JsonCursor& json, Range& range, const List& list) const {
        const std::size_t count = json.itemCount();
        if constexpr (requires { range.resize(count); })
            range.resize(count);
        else if (count != range.size())
            json.reject(phrase("must have {} items", range.size()));
        for (std::size_t i = 0; i < count; ++i) {
            // A trace has millions of these, and a cursor for each would cost more than all else.
            if constexpr (std::is_same_v<Range, std::vector<std::int64_t>>)
                if (json.json()[i].is_number_integer()) {
                    range[i] = json.json()[i].template get<std::int64_t>();
                    continue;
                }
            if constexpr (isNullable<typename Range::value_type>)
                json.item(i).requireObject();
            read(json.item(i), range[i], list);
        }
    }

    template <typename Value, typename List> Json schema(const List& list) const {
        const auto object = [&](auto blank) { return describeObject([&](Fields& inner) { list(inner, blank); }); };
        if constexpr (isListed<Value, List>)
            return object(Value()); // NOLINT(bugprone-branch-clone): as in write().
        else if constexpr (std::is_same_v<Value, Json>)
            return Json::object();
        else if constexpr (isText<Value> || NamedEnum<Value>)
            return {{"type", "string"}};
        else if constexpr (std::is_same_v<Value, long double>)
            return {{"type", Json::array({"number", "string"})}};
        else if constexpr (std::is_arithmetic_v<Value>)
            return {{"type", std::is_same_v<Value, bool> ? "boolean" : "number"}};
        else if constexpr (isNullable<Value>)
            return withNull(schema<Pointee<Value>>(list));
        else if constexpr (isMap<Value>)
            return {{"type", "object"}, {"additionalProperties", schema<typename Value::mapped_type>(list)}};
        else if constexpr (std::ranges::range<Value>)
            return {{"type", "array"}, {"items", schema<std::ranges::range_value_t<Value>>(list)}};
        else
            return object(Value());
    }

    Mode m_mode;
    File& m_file;
    const JsonCursor* m_source;
    std::size_t m_depth = 0; ///< In the file, of what it writes.
    bool m_isRoot = false;
    bool m_requiresMore = true;
    std::string m_kind;
    std::vector<std::pair<std::string, Json>> m_members;
    std::vector<std::string> m_required;
};

/// The value as a JSON object. If it holds Messages, the added field `messages` has their formats and arguments.
template <typename Value> Json toJson(const Value& value, const std::filesystem::path& folder = {}) {
    return Fields::writeRoot([&](Fields& fields) { listFields(fields, const_cast<Value&>(value)); }, folder);
}

/// The same for printing alone, in far less time and memory where there are very many rows. Several threads list the
/// fields of those at once.
template <typename Value> Json toPrintedJson(const Value& value) {
    return Fields::writeRoot([&](Fields& fields) { listFields(fields, const_cast<Value&>(value)); }, {}, true);
}

/// Throws an Error with the JSON pointer of the first field that is missing or wrong.
template <typename Value> Value fromJson(const JsonCursor& json, const std::filesystem::path& folder = {}) {
    Value value{};
    Fields::readRoot(json, [&](Fields& fields) { listFields(fields, value); }, folder);
    return value;
}

template <typename Value> Json schemaOf() {
    Value blank{};
    return Fields::describeRoot([&](Fields& fields) { listFields(fields, blank); });
}

/// For a derived field that is null where the value is empty or 0.
template <typename Value> std::optional<Value> unlessEmpty(Value value) {
    return value == Value() ? std::nullopt : std::optional(std::move(value));
}

template <typename Value> std::optional<Value> onlyIf(bool isKnown, Value value) {
    return isKnown ? std::optional(std::move(value)) : std::nullopt;
}

/// The entries of a map, to write as an array of objects.
template <typename Key, typename Value> std::vector<std::pair<Key, Value>> pairsOf(const std::map<Key, Value>& map) {
    return {map.begin(), map.end()};
}

} // namespace heddle
