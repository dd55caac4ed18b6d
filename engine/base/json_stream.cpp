#include "engine/base/json_stream.h"

#include "engine/base/json.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace heddle {
namespace {

constexpr std::size_t unfinished = std::string_view::npos;
constexpr std::size_t longestValue = 64 * MiB;

void checkLength(std::size_t length) {
    if (length > longestValue)
        fail("one value is longer than the limit of {} MiB, or a quote or bracket is never closed", longestValue / MiB);
}

bool isBetweenValues(char character) {
    return static_cast<unsigned char>(character) <= ' ' || character == ',' || character == ':';
}

#ifdef __SSE2__
__m128i bytesAt(std::string_view text, std::size_t at) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i*>(&text[at]));
}

/// A bit for each of the bytes that is `wanted`.
unsigned placesOf(__m128i among, char wanted) {
    return static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpeq_epi8(among, _mm_set1_epi8(wanted))));
}
#endif

/// Indented files are largely spaces, which are passed many at a time.
std::size_t lengthBetweenValues(std::string_view text) {
    std::size_t at = 0;
#ifdef __SSE2__
    if (text.size() >= sizeof(__m128i)) {
        const __m128i bytes = bytesAt(text, 0);
        at =
            std::countr_one(placesOf(bytes, ' ') | placesOf(bytes, '\n') | placesOf(bytes, ',') | placesOf(bytes, ':'));
    }
#endif
    while (at < text.size() && isBetweenValues(text[at]))
        ++at;
    return at;
}

std::size_t lengthOfString(std::string_view text) {
#ifdef __SSE2__
    // Most strings are short, and have no escapes.
    if (text.size() > sizeof(__m128i)) {
        const __m128i bytes = bytesAt(text, 1);
        if (const unsigned quotes = placesOf(bytes, '"'); quotes != 0 && placesOf(bytes, '\\') == 0)
            return std::countr_zero(quotes) + 2;
    }
#endif
    for (std::size_t quote = text.find('"', 1); quote != unfinished; quote = text.find('"', quote + 1))
        if ((quote - 1 - text.find_last_not_of('\\', quote - 1)) % 2 == 0)
            return quote + 1;
    return unfinished;
}

/// The next place from `at` on that may hold a bracket or a backslash. `inString` follows the quotes on the way.
std::size_t skipPlain(std::string_view text, std::size_t at, bool& inString) {
#ifdef __SSE2__
    for (; at + sizeof(__m128i) <= text.size(); at += sizeof(__m128i)) {
        const __m128i bytes = bytesAt(text, at);
        // Square brackets differ from curly ones in one bit, as a backslash does from a bar.
        const __m128i folded = _mm_or_si128(bytes, _mm_set1_epi8(0x20));
        const unsigned special = placesOf(folded, '{') | placesOf(folded, '}') | placesOf(folded, '|');
        const unsigned ahead = (special - 1) & ~special;
        inString = inString != (__builtin_parity(placesOf(bytes, '"') & ahead) != 0);
        if (special != 0)
            return at + std::countr_zero(special);
    }
#endif
    return at;
}

std::size_t lengthOfContainer(std::string_view text) {
    std::size_t depth = 0;
    bool inString = false;
    for (std::size_t at = 0; at < text.size(); at = skipPlain(text, at + 1, inString)) {
        const char character = text[at];
        if (character == '"')
            inString = !inString;
        else if (inString)
            at += character == '\\' ? 1 : 0;
        else if (character == '{' || character == '[')
            ++depth;
        else if ((character == '}' || character == ']') && --depth == 0)
            return at + 1;
    }
    return unfinished;
}

std::size_t lengthOfValue(std::string_view text) {
    if (text.front() == '"')
        return lengthOfString(text);
    if (text.front() == '{' || text.front() == '[')
        return lengthOfContainer(text);
    for (std::size_t at = 1; at < text.size(); ++at)
        if (isBetweenValues(text[at]) || text[at] == '}' || text[at] == ']')
            return at;
    return unfinished;
}

} // namespace

bool JsonStream::refill() {
    m_buffer.erase(0, std::exchange(m_at, 0));
    checkLength(m_buffer.size());
    // At least doubling, so that a long value is not scanned again for every piece.
    const std::size_t before = m_buffer.size();
    while (m_bytes.appendTo(m_buffer) && m_buffer.size() < 2 * before) {
    }
    return m_buffer.size() > before;
}

char JsonStream::peek() {
    do {
        for (; m_at < m_buffer.size(); ++m_at)
            if (!isBetweenValues(m_buffer[m_at]))
                return m_buffer[m_at];
    } while (refill());
    throw JsonCutShort();
}

std::string_view JsonStream::value() {
    peek();
    do {
        const std::string_view rest = std::string_view(m_buffer).substr(m_at);
        if (const std::size_t length = lengthOfValue(rest); length != unfinished) {
            checkLength(length);
            m_at += length;
            return rest.substr(0, length);
        }
    } while (refill());
    throw JsonCutShort();
}

void JsonStream::within(char open, const std::function<void()>& each) {
    if (peek() != open) {
        skip();
        return;
    }
    if (++m_depth > maxJsonDepth)
        fail("JSON is nested more than {} levels deep", maxJsonDepth);
    for (++m_at; peek() != '}' && peek() != ']';)
        each();
    ++m_at;
    --m_depth;
}

void JsonStream::skip() {
    if (const char first = peek(); first == '{' || first == '[')
        within(first, [this] { skip(); });
    else
        value();
}

void JsonStream::members(const std::function<void(const std::string&)>& each) {
    within('{', [&] { each(std::string(unquoted(value()))); });
}

void JsonStream::items(const std::function<void()>& each) {
    within('[', each);
}

bool JsonMembers::next() {
    for (std::string_view* part : {&key, &value}) {
        m_rest.remove_prefix(lengthBetweenValues(m_rest));
        if (m_rest.empty() || m_rest.front() == '}')
            return false;
        *part = m_rest.substr(0, lengthOfValue(m_rest));
        m_rest.remove_prefix(part->size());
    }
    key = unquoted(key);
    return true;
}

std::string_view jsonMember(std::string_view object, std::string_view key) {
    for (JsonMembers members(object); members.next();)
        if (members.key == key)
            return members.value;
    return {};
}

std::string_view unquoted(std::string_view value) {
    return value.size() > 1 && value.front() == '"' ? value.substr(1, value.size() - 2) : value;
}

std::string jsonText(std::string_view value) {
    if (value.find('\\') == std::string_view::npos)
        return std::string(unquoted(value));
    std::string strict;
    for (const char character : value)
        strict +=
            character >= 0 && character < ' ' ? fmt::format("\\u{:04x}", int{character}) : std::string(1, character);
    const Json parsed = Json::parse(strict, nullptr, false);
    return parsed.is_string() ? parsed.get<std::string>() : std::string(unquoted(value));
}

} // namespace heddle
