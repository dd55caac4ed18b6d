#include "engine/base/error.h"
#include "engine/base/markup.h"
#include "engine/run/data/npy.h"
#include "engine/studies/sparse/readers.h"

#include <zip.h>

#include <memory>

namespace heddle::sparse {
namespace {

class Archive {
public:
    Archive(const Path& path, std::stop_token stop)
        : m_zip(::zip_open(path.c_str(), ZIP_RDONLY, nullptr), &::zip_discard), m_stop(std::move(stop)) {
        if (!m_zip)
            fail("it is a damaged or incomplete zip archive");
    }

    bool has(const std::string& name) const { return ::zip_name_locate(m_zip.get(), (name + ".npy").c_str(), 0) >= 0; }

    /// It grows with what is really there, whatever size the archive claims.
    NpyArray read(const std::string& name) const {
        const std::unique_ptr<zip_file_t, decltype(&::zip_fclose)> file(
            ::zip_fopen(m_zip.get(), (name + ".npy").c_str(), 0), &::zip_fclose);
        if (!file)
            fail("it has no array '{}' that can be read; a matrix is written by scipy.sparse.save_npz", name);
        zip_stat_t declared{};
        ::zip_stat(m_zip.get(), (name + ".npy").c_str(), 0, &declared);
        std::string bytes;
        std::string piece(MiB, '\0');
        for (zip_int64_t count = 1; count > 0; throwIfStopped(m_stop)) {
            count = ::zip_fread(file.get(), piece.data(), piece.size());
            if (count < 0)
                fail("the array '{}' is damaged: {}", name, ::zip_file_strerror(file.get()));
            bytes.append(piece, 0, count);
            if (std::max(bytes.size(), declared.size) > maxBufferBytes)
                fail("the array '{}' is larger than the limit of {} GiB", name, maxBufferBytes >> 30);
        }
        return withPlace(phrase("the array '{}'", name), [&] { return parseNpyArray(bytes); });
    }

    /// Whole numbers from `least` up to but not including `end`.
    std::vector<std::int32_t> indices(const std::string& name, std::int64_t least, std::int64_t end) const {
        const Buffer buffer = read(name).buffer;
        if (isFloating(buffer.type))
            fail("the array '{}' must hold integers", name);
        std::vector<std::int32_t> values(buffer.count());
        for (std::size_t i = 0; i < values.size(); ++i) {
            const Number value = buffer.at(i);
            if (value < static_cast<Number>(least) || value >= static_cast<Number>(end))
                fail("{}[{}] is {}, which is out of range: it must be from {} to {}", name, i,
                     formatElement(buffer.type, value), least, end - 1);
            values[i] = static_cast<std::int32_t>(value);
        }
        return values;
    }

private:
    std::unique_ptr<zip_t, decltype(&::zip_discard)> m_zip;
    std::stop_token m_stop;
};

class NpzReader {
public:
    explicit NpzReader(const Archive& archive)
        : m_archive(archive), m_format(archive.read("format").buffer.bytes), m_data(archive.read("data")) {
        std::erase(m_format, '\0');
        const std::vector<std::int32_t> shape = archive.indices("shape", 0, largestCount + 1);
        if (shape.size() != 2)
            fail("it has {} dimensions, and a matrix has 2", shape.size());
        const ElementType type = m_data.buffer.type;
        const Scalar real = type == ElementType::F32 ? Scalar::Float : Scalar::Double;
        const auto bytes = static_cast<std::uint32_t>(sizeOf(type) * (m_data.isComplex ? 2 : 1));
        m_matrix.header = {"",
                           m_data.isComplex ? fmt::format("complex{}", 8 * bytes) : std::string(nameOf(type)),
                           "general",
                           static_cast<Index>(shape[0]),
                           static_cast<Index>(shape[1]),
                           bytes,
                           m_data.isComplex ? Scalar::Complex : real};
        m_count = m_data.buffer.count() / m_matrix.parts();
    }

    Matrix read() {
        if (m_format == "coo")
            readCoordinates();
        else if (m_format == "dia" && m_data.shape.size() == 2)
            readDiagonals();
        else if (m_format == "bsr" && m_data.shape.size() == 3)
            readCompressed(m_data.shape[1], m_data.shape[2]);
        else if (m_format == "csr" || m_format == "csc")
            readCompressed(1, 1);
        else
            fail("its format '{}' is none of coo, csr, csc, bsr and dia, or its data has the wrong shape",
                 shortened(m_format));
        return std::move(m_matrix);
    }

private:
    void add(std::uint64_t row, std::uint64_t column, std::uint64_t element) {
        const std::uint64_t at = element * m_matrix.parts();
        m_matrix.add(static_cast<Index>(row), static_cast<Index>(column), static_cast<double>(m_data.buffer.at(at)),
                     m_data.isComplex ? static_cast<double>(m_data.buffer.at(at + 1)) : 0);
    }

    void readCoordinates() {
        const Header& header = m_matrix.header;
        const bool together = m_archive.has("coords");
        std::vector<std::int32_t> all =
            together ? m_archive.indices("coords", 0, largestCount) : m_archive.indices("row", 0, header.rows);
        if (!together && all.size() == m_count)
            std::ranges::copy(m_archive.indices("col", 0, header.columns), std::back_inserter(all));
        if (all.size() != 2 * m_count)
            fail("the number of its coordinates does not match its {} values", m_count);
        for (std::size_t i = 0; i < m_count; ++i) {
            if (static_cast<Index>(all[i]) >= header.rows || static_cast<Index>(all[m_count + i]) >= header.columns)
                fail("coords[:, {}] is out of range", i);
            add(all[i], all[m_count + i], i);
        }
    }

    void readDiagonals() {
        const std::vector<std::int32_t> offsets = m_archive.indices("offsets", -INT32_MAX, INT32_MAX);
        if (offsets.size() != m_data.shape[0])
            fail("it has {} offsets for {} diagonals", offsets.size(), m_data.shape[0]);
        for (std::size_t diagonal = 0; diagonal < offsets.size(); ++diagonal)
            for (std::int64_t column = 0;
                 column < std::min<std::int64_t>(static_cast<std::int64_t>(m_data.shape[1]), m_matrix.header.columns);
                 ++column)
                if (const std::int64_t row = column - offsets[diagonal]; row >= 0 && row < m_matrix.header.rows)
                    add(row, column, (diagonal * m_data.shape[1]) + column);
    }

    void readCompressed(std::uint64_t height, std::uint64_t width) {
        const bool byColumn = m_format == "csc";
        const Index outer = byColumn ? m_matrix.header.columns : m_matrix.header.rows;
        const Index inner = byColumn ? m_matrix.header.rows : m_matrix.header.columns;
        if (height == 0 || width == 0 || height > largestCount || width > largestCount)
            fail("its blocks are {} × {}, which is not a valid block size", height, width);
        const std::vector<std::int32_t> indices =
            m_archive.indices("indices", 0, static_cast<std::int64_t>(inner / width));
        const std::vector<std::int32_t> starts = m_archive.indices("indptr", 0, std::ssize(indices) + 1);
        if (starts.size() != (outer / height) + 1 || !std::ranges::is_sorted(starts) ||
            indices.size() != m_count / (height * width))
            fail("its indptr must be sorted and have {} elements, and its indices must match its data in number",
                 (outer / height) + 1);
        for (std::size_t line = 0; line + 1 < starts.size(); ++line) {
            for (std::uint64_t at = starts[line] * height * width; at < starts[line + 1] * height * width; ++at) {
                const std::uint64_t major = (line * height) + (at / width % height);
                const std::uint64_t minor = (indices[at / (height * width)] * width) + (at % width);
                add(byColumn ? minor : major, byColumn ? major : minor, at);
            }
        }
    }

    const Archive& m_archive;
    std::string m_format;
    NpyArray m_data;
    std::uint64_t m_count = 0;
    Matrix m_matrix;
};

} // namespace

Matrix readNpz(const Path& path, const std::stop_token& stop) {
    const Archive archive(path, stop);
    return NpzReader(archive).read();
}

} // namespace heddle::sparse
