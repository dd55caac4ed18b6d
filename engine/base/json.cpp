#include "engine/base/json.h"
#include "engine/base/parallel.h"
#include "engine/base/rounding.h"

#include <algorithm>
#include <fmt/format.h>
#include <limits>
#include <ostream>

namespace heddle {
namespace {

/// Copying and printing recurse, and an ordered object finds keys by searching: both need a bound.
void checkShape(std::string_view text) {
    std::vector<std::size_t> members;
    bool inString = false;
    std::size_t line = 1;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char character = text[i];
        line += character == '\n' ? 1 : 0;
        if (inString) {
            i += character == '\\' ? 1 : 0;
            inString = character != '"';
        } else if (character == '"') {
            inString = true;
        } else if (character == '{' || character == '[') {
            members.push_back(0);
            if (members.size() > maxJsonDepth)
                fail("line {}: JSON is nested more than {} levels deep", line, maxJsonDepth);
        } else if ((character == '}' || character == ']') && !members.empty()) {
            members.pop_back();
        } else if (character == ':' && !members.empty() && ++members.back() > maxJsonMembers) {
            fail("line {}: a JSON object has more than {} members", line, maxJsonMembers);
        }
    }
}

/// The library sets up a serialiser for each value, which is most of the time for a long listing.
void writeText(std::string& out, const std::string& text) {
    if (!std::ranges::all_of(text,
                             [](char each) { return each >= ' ' && each <= '~' && each != '"' && each != '\\'; })) {
        out += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
        return;
    }
    out += '"';
    out += text;
    out += '"';
}

void writeScalar(std::string& out, const Json& value) {
    if (value.is_string())
        writeText(out, value.get_ref<const std::string&>());
    else if (value.is_number_unsigned())
        out += fmt::format_int(value.get<std::uint64_t>()).c_str();
    else if (value.is_number_integer())
        out += fmt::format_int(value.get<std::int64_t>()).c_str();
    else if (value.is_binary())
        out.append(reinterpret_cast<const char*>(value.get_binary().data()), value.get_binary().size());
    else if (value.is_boolean())
        out += value.get<bool>() ? "true" : "false";
    else
        out += value.is_null() ? "null" : value.dump();
}

/// A batch of printedRows is the only binary value with a subtype.
bool hasParts(const Json& value) {
    return value.is_structured() || (value.is_binary() && value.get_binary().has_subtype());
}

void breakLine(std::string& out, std::size_t depth) {
    out += '\n';
    out.append(2 * depth, ' ');
}

/// With a `stream`, what `out` has gathered moves on to that now and then.
void write(std::string& out, const Json& value, std::size_t depth, std::ostream* stream = nullptr) {
    constexpr std::size_t mostGathered = 65536;
    if (stream != nullptr && out.size() > mostGathered) {
        *stream << out;
        out.clear();
    }
    if (!value.is_structured()) {
        writeScalar(out, value);
        return;
    }
    constexpr std::size_t mostOnOneLine = 6;
    const bool oneLine = (value.size() <= mostOnOneLine && std::ranges::none_of(value, hasParts)) ||
                         (value.is_array() && std::ranges::all_of(value, &Json::is_number));
    out += value.is_object() ? '{' : '[';
    bool isFirst = true;
    const auto beginItem = [&] {
        if (!std::exchange(isFirst, false))
            out += oneLine ? ", " : ",";
        if (!oneLine)
            breakLine(out, depth + 1);
    };
    if (value.is_object()) {
        for (const auto& [key, member] : value.get_ref<const Json::object_t&>()) {
            beginItem();
            writeText(out, key);
            out += ": ";
            write(out, member, depth + 1, stream);
        }
    } else {
        for (const Json& item : value.get_ref<const Json::array_t&>()) {
            beginItem();
            write(out, item, depth + 1, stream);
        }
    }
    if (!oneLine)
        breakLine(out, depth);
    out += value.is_object() ? '}' : ']';
}

} // namespace

Json parseJson(std::string_view text) {
    checkShape(text);
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        std::string_view message = error.what();
        message.remove_prefix(message.find("] ") + 2);
        const bool cutShort = message.find("end of input") != std::string_view::npos ||
                              message.find("missing closing quote") != std::string_view::npos;
        fail("{}: {}", cutShort ? phrase("the JSON is cut short") : phrase("not valid JSON"), message.substr(0, 200));
    }
}

std::string dumpJson(const Json& value) {
    std::string text;
    write(text, value, 0);
    text += '\n';
    return text;
}

void printJson(std::ostream& stream, const Json& value) {
    std::string rest;
    write(rest, value, 0, &stream);
    stream << rest << '\n';
}

Json printedRows(std::size_t count, std::size_t depth, const std::function<Json(std::size_t index)>& row) {
    constexpr std::size_t rowsOfBatch = 256;
    Json::array_t batches(divideUp(count, rowsOfBatch));
    forEachIndex(batches.size(), coreCount(), [&](std::size_t batch) {
        std::string text;
        for (std::size_t i = batch * rowsOfBatch; i < std::min(count, (batch + 1) * rowsOfBatch); ++i) {
            if (!text.empty()) {
                text += ',';
                breakLine(text, depth + 1);
            }
            write(text, row(i), depth + 1);
        }
        batches[batch] = Json::binary({text.begin(), text.end()}, 0);
    });
    return batches;
}

Json wideInteger(bool negative, std::uint64_t magnitude) {
    if (!negative)
        return magnitude;
    if (magnitude <= std::numeric_limits<std::int64_t>::max())
        return -static_cast<std::int64_t>(magnitude);
    const std::string digits = fmt::format("-{}", magnitude);
    return Json::binary({digits.begin(), digits.end()});
}

JsonCursor JsonCursor::operator[](std::string_view key) const {
    const Json* member = nullptr;
    if (json().is_object())
        if (const auto found = m_value->find(key); found != m_value->end())
            member = &*found;
    return {member, (m_pointer + '/').append(key)};
}

const Json& JsonCursor::json() const {
    static const Json null;
    return isPresent() ? *m_value : null;
}

std::size_t JsonCursor::itemCount() const {
    if (!json().is_array())
        rejectType(phrase("an array"));
    return m_value->size();
}

JsonCursor JsonCursor::item(std::size_t index) const {
    return {&json().at(index), fmt::format("{}/{}", m_pointer, index)};
}

std::vector<JsonCursor> JsonCursor::items() const {
    std::vector<JsonCursor> items;
    items.reserve(itemCount());
    while (items.size() < itemCount())
        items.push_back(item(items.size()));
    return items;
}

std::int64_t JsonCursor::integer() const {
    if (!json().is_number_integer() || std::abs(real()) > 0x1p62)
        reject(phrase("must be a whole number between -2^62 and 2^62"));
    return m_value->get<std::int64_t>();
}

std::string JsonCursor::text() const {
    if (!json().is_string())
        rejectType(phrase("a string"));
    return m_value->get<std::string>();
}

bool JsonCursor::flag() const {
    if (!json().is_boolean())
        rejectType(phrase("true or false"));
    return m_value->get<bool>();
}

std::uint64_t JsonCursor::count() const {
    if (!json().is_number_unsigned() && (!json().is_number_integer() || m_value->get<std::int64_t>() < 0))
        rejectType(phrase("a whole number, not negative"));
    return m_value->get<std::uint64_t>();
}

std::uint32_t JsonCursor::count32() const {
    if (count() > std::numeric_limits<std::int32_t>::max())
        reject(phrase("is too large"));
    return static_cast<std::uint32_t>(count());
}

double JsonCursor::real() const {
    if (!json().is_number())
        rejectType(phrase("a number"));
    return m_value->get<double>();
}

const JsonCursor& JsonCursor::requireObject() const {
    if (!json().is_object())
        rejectType(phrase("an object"));
    return *this;
}

void JsonCursor::reject(const Message& cause) const {
    fail("{} {}", m_pointer.empty() ? phrase("the document") : m_pointer, cause);
}

void JsonCursor::rejectType(const Message& wanted) const {
    reject(isPresent() ? phrase("must be {}", wanted) : phrase("is missing"));
}

} // namespace heddle
