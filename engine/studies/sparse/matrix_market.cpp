#include "engine/base/error.h"
#include "engine/base/markup.h"
#include "engine/base/strings.h"
#include "engine/studies/sparse/readers.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace heddle::sparse {
namespace {

constexpr std::size_t longestLine = MiB;
constexpr std::size_t mostLinesBeforeBanner = 20;

/// The lines of a stream. All that matters in this format is ASCII, so UTF-16 is read by leaving its zeros out.
class Lines {
public:
    Lines(ByteStream& bytes, std::string start)
        : m_bytes(bytes), m_buffer(std::move(start)),
          m_isWide(m_buffer.starts_with("\xFF\xFE") || m_buffer.starts_with("\xFE\xFF")) {
        narrow();
        m_end = contains(m_buffer, "\n") || !contains(m_buffer, "\r") ? '\n' : '\r';
    }

    std::optional<std::string_view> next() {
        std::size_t end = m_buffer.find(m_end, m_at);
        while (end == std::string::npos) {
            m_buffer.erase(0, std::exchange(m_at, 0));
            if (m_buffer.size() > longestLine)
                fail("line {}: it is longer than the limit of 1 MiB", m_number + 1);
            const bool more = m_bytes.appendTo(m_buffer);
            narrow();
            if (!more && m_buffer.empty())
                return std::nullopt;
            if (!more)
                m_buffer += m_end;
            end = m_buffer.find(m_end);
        }
        ++m_number;
        const std::size_t start = std::exchange(m_at, end + 1);
        return std::string_view(m_buffer).substr(start, end - start);
    }

    std::size_t number() const { return m_number; }

private:
    void narrow() {
        if (m_isWide)
            std::erase(m_buffer, '\0');
    }

    ByteStream& m_bytes;
    std::string m_buffer;
    bool m_isWide;
    char m_end = '\n';
    std::size_t m_at = 0;
    std::size_t m_number = 0;
};

struct LineFields {
    std::array<std::string_view, 6> texts;
    std::size_t count = 0;
};

/// A comma parts fields only on a line that nothing else does; elsewhere it is a decimal mark.
LineFields fieldsOf(std::string_view line, bool atCommas = false) {
    static constexpr std::array<bool, 256> separators = [] {
        std::array<bool, 256> table{};
        // 0xC2 and 0xA0 are a no-break space.
        for (std::size_t byte = 0; byte < table.size(); ++byte)
            table[byte] = byte <= ' ' || byte == ';' || byte == '"' || byte == 0xC2 || byte == 0xA0;
        return table;
    }();
    const char comma = atCommas ? ',' : ' ';
    const auto parts = [&](char each) { return separators[static_cast<unsigned char>(each)] || each == comma; };
    LineFields fields;
    for (const auto* at = line.begin(); at != line.end() && fields.count < fields.texts.size();) {
        const auto* const start = std::find_if_not(at, line.end(), parts);
        at = std::find_if(start, line.end(), parts);
        if (at != start)
            fields.texts[fields.count++] = {start, at};
    }
    return fields;
}

std::optional<double> numberOf(std::string_view text) {
    if (const std::optional<double> plain = parseNumber<double>(text))
        return plain;
    // Fortran writes `+1.5D+00`, and a spreadsheet may write `1,5`.
    std::string spelt = toLower(text.substr(text.starts_with('+') ? 1 : 0));
    std::ranges::replace(spelt, 'd', 'e');
    std::ranges::replace(spelt, ',', '.');
    const std::optional<long double> wide = parseNumber<long double>(spelt);
    return wide ? std::optional(static_cast<double>(*wide)) : std::nullopt;
}

/// Takes blanks and then a number that a blank or the end follows.
template <typename Number> bool takePlain(const char*& at, const char* end, Number& number) {
    const auto isBlank = [](char each) { return each == ' ' || each == '\t' || each == '\r'; };
    const auto [stop, error] = std::from_chars(std::find_if_not(at, end, isBlank), end, number);
    at = std::find_if_not(stop, end, isBlank);
    return error == std::errc() && (at != stop || at == end);
}

class Reader {
public:
    Reader(ByteStream& bytes, std::string start) : m_lines(bytes, std::move(start)) {}

    /// `room` is the most entries that the file has room for.
    Matrix read(std::uint64_t room) {
        readBanner();
        const std::uint64_t promised = readSize();
        const std::size_t sizeLine = m_lines.number();
        m_matrix.reserve(std::min({room, promised, std::uint64_t{1} << 26}) * (m_mirrors ? 2 : 1));
        std::uint64_t count = 0;
        m_row = firstRowOf(0);
        while (const std::optional<std::string_view> line = m_lines.next()) {
            const bool isPlain = parsePlainEntry(*line);
            if (!isPlain && !splitFields(*line))
                continue;
            if (count++ == promised)
                reject(phrase("this is one entry more than the {} that line {} promises", promised, sizeLine));
            if (!isPlain)
                parseEntry();
            addEntry();
        }
        if (count < promised)
            reject(phrase("the file ends after {} entries, and line {} promises {}", count, sizeLine, promised));
        return std::move(m_matrix);
    }

private:
    [[noreturn]] void reject(const Message& cause) const { fail("line {}: {}", m_lines.number(), cause); }

    /// False for a comment or an empty line.
    bool splitFields(std::string_view line) {
        m_fields = fieldsOf(line, m_atCommas);
        return m_fields.count > 0 && m_fields.texts[0][0] != '%' && m_fields.texts[0] != "\x1A";
    }

    std::string oneOf(std::size_t field, std::string_view what, const std::vector<std::string>& choices) const {
        std::string word = toLower(m_fields.texts.at(field));
        if (std::ranges::count(choices, word) == 0)
            reject(
                phrase("the header's {} is '{}', and must be one of {}", what, shortened(word), join(choices, ", ")));
        return word;
    }

    void readBanner() {
        for (m_fields = {}; m_fields.count == 0;) {
            const std::optional<std::string_view> line = m_lines.next();
            if (!line || m_lines.number() > mostLinesBeforeBanner)
                fail("line 1: there is no header such as '%%MatrixMarket matrix coordinate real general'");
            if (const std::size_t at = toLower(*line).find("%matrixmarket"); at != std::string::npos)
                m_fields = fieldsOf(line->substr(at), true);
        }
        Header& header = m_matrix.header;
        oneOf(1, "object", {"matrix"});
        m_isArray = oneOf(2, "format", {"coordinate", "array"}) == "array";
        header.field = oneOf(3, "field", {"real", "double", "integer", "unsigned-integer", "complex", "pattern"});
        header.symmetry = oneOf(4, "symmetry", {"general", "symmetric", "skew-symmetric", "hermitian"});
        header.scalar = header.field == "complex" ? Scalar::Complex : Scalar::Double;
        header.valueBytes = sizeOf(header.scalar);
        m_valueFields = header.field == "pattern" ? 0 : m_matrix.parts();
        m_mirrors = header.symmetry != "general";
        m_isSkew = header.symmetry == "skew-symmetric";
        m_imaginarySign = m_isSkew || header.symmetry == "hermitian" ? -1 : 1;
        if (m_isArray && m_valueFields == 0)
            reject(phrase("the header cannot combine the format 'array' with the field 'pattern'"));
    }

    std::uint64_t countAt(std::size_t field, const Message& what) const {
        const std::string_view text = m_fields.texts[field];
        if (const auto plain = parseNumber<std::uint64_t>(text))
            return *plain;
        const double number = numberOf(text).value_or(-1);
        if (number < 0 || number > 1e19 || std::floor(number) != number)
            reject(phrase("the {} '{}' is not a whole number of 0 or more", what, shortened(text)));
        return static_cast<std::uint64_t>(number);
    }

    std::uint64_t readSize() {
        std::optional<std::string_view> line = m_lines.next();
        while (line && !splitFields(*line))
            line = m_lines.next();
        if (!line)
            reject(phrase("the file ends before the line with its size"));
        m_atCommas = contains(*line, ",");
        splitFields(*line);
        if (m_fields.count != (m_isArray ? 2 : 3))
            reject(m_isArray ? phrase("the size must be two numbers: rows and columns")
                             : phrase("the size must be three numbers: rows, columns and entries"));
        const std::uint64_t rows = countAt(0, phrase("number of rows"));
        const std::uint64_t columns = countAt(1, phrase("number of columns"));
        if (std::max(rows, columns) > largestCount)
            reject(phrase("{} × {} is more than the limit of {} rows or columns", rows, columns, largestCount));
        if (m_mirrors && rows != columns)
            reject(phrase("a {} matrix must be square, and this is {} × {}", m_matrix.header.symmetry, rows, columns));
        m_matrix.header.rows = static_cast<Index>(rows);
        m_matrix.header.columns = static_cast<Index>(columns);
        if (!m_isArray && countAt(2, phrase("number of entries")) > largestCount)
            reject(phrase("it has more than the limit of {} entries", largestCount));
        if (!m_isArray)
            return countAt(2, phrase("number of entries"));
        const std::uint64_t triangle = rows * (m_isSkew ? rows - 1 : rows + 1) / 2;
        return m_mirrors ? triangle : rows * columns;
    }

    Index firstRowOf(Index column) const { return m_mirrors ? column + static_cast<Index>(m_isSkew) : 0; }

    Index indexAt(std::size_t field, const Message& what, Index count) const {
        const std::uint64_t index = countAt(field, what);
        if (index == 0 || index > count)
            reject(phrase("the {} {} is out of range: it must be from 1 to {}", what, index, count));
        return static_cast<Index>(index - 1);
    }

    /// Nearly every line is right and plainly spelt, and this takes it in one pass. False leaves it to `parseEntry`.
    bool parsePlainEntry(std::string_view line) {
        const char* at = std::to_address(line.begin());
        const char* const end = at + line.size();
        if (!m_isArray) {
            if (!takePlain(at, end, m_row) || !takePlain(at, end, m_column))
                return false;
            // An index of 0 wraps around, and so is out of range.
            --m_row;
            --m_column;
            if (m_row >= m_matrix.header.rows || m_column >= m_matrix.header.columns)
                return false;
        }
        for (std::size_t part = 0; part < m_valueFields; ++part)
            if (!takePlain(at, end, m_value[part]))
                return false;
        return at == end;
    }

    void parseEntry() {
        const std::size_t first = m_isArray ? 0 : 2;
        if (m_fields.count != first + m_valueFields)
            reject(phrase("an entry of this matrix has {} numbers, and this line has {}{}", first + m_valueFields,
                          m_fields.count, m_fields.count == m_fields.texts.size() ? phrase(" or more") : ""));
        if (!m_isArray) {
            m_row = indexAt(0, phrase("row"), m_matrix.header.rows);
            m_column = indexAt(1, phrase("column"), m_matrix.header.columns);
        }
        for (std::size_t part = 0; part < m_valueFields; ++part) {
            const std::optional<double> number = numberOf(m_fields.texts[first + part]);
            if (!number)
                reject(phrase("the value '{}' is not a number", shortened(m_fields.texts[first + part])));
            m_value[part] = *number;
        }
    }

    void addEntry() {
        if (m_isSkew && m_row == m_column && m_value != std::array<double, 2>{})
            reject(phrase("a skew-symmetric matrix has only zeros on its diagonal"));
        m_matrix.add(m_row, m_column, m_value[0], m_value[1]);
        if (m_mirrors && m_row != m_column)
            m_matrix.add(m_column, m_row, m_isSkew ? -m_value[0] : m_value[0], m_imaginarySign * m_value[1]);
        if (m_isArray && ++m_row == m_matrix.header.rows)
            m_row = firstRowOf(++m_column);
    }

    Lines m_lines;
    LineFields m_fields;
    Matrix m_matrix;
    std::size_t m_valueFields = 1;
    double m_imaginarySign = 1;
    bool m_isArray = false;
    bool m_mirrors = false;
    bool m_isSkew = false;
    bool m_atCommas = false;
    Index m_row = 0;
    Index m_column = 0;
    std::array<double, 2> m_value{1, 0};
};

} // namespace

Matrix readMatrixMarket(ByteStream& bytes, std::string start) {
    Matrix matrix = Reader(bytes, std::move(start)).read(bytes.fileBytes() / 4);
    if (bytes.wasCutShort())
        fail("its compressed data is cut short");
    return matrix;
}

} // namespace heddle::sparse
