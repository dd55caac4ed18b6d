#include "engine/studies/sparse/cpu_product.h"

#include "engine/base/vector_unit.h"

#include <algorithm>
#include <ranges>

namespace heddle::sparse {
namespace {

/// Without std::complex's care for infinities, which is a call for each product.
struct Complex {
    double real;
    double imaginary;

    Complex operator*(const Complex& other) const {
        return {(real * other.real) - (imaginary * other.imaginary),
                (real * other.imaginary) + (imaginary * other.real)};
    }

    void operator+=(const Complex& other) {
        real += other.real;
        imaginary += other.imaginary;
    }
};

struct Part {
    const StoredMatrix& layout;
    const std::byte* vector;
    std::byte* result;
    std::size_t begin;
    std::size_t end;
};

/// Everything here is inlined, so that it is compiled once for each width of vector.
template <typename T> struct Kernels {
    /// Rows at a time, so that their sums stay in the first cache.
    static constexpr std::size_t chunk = 1024;

    const StoredMatrix& layout;
    const Index* starts;
    const Index* indices;
    const T* values;
    const T* x;
    T* y;

    [[gnu::always_inline]] void coo(std::size_t begin, std::size_t end) const {
        // Rows with no entry stay 0 from the start.
        while (begin < end) {
            const Index row = starts[begin];
            T sum{};
            for (; begin < end && starts[begin] == row; ++begin)
                sum += values[begin] * x[indices[begin]];
            y[row] = sum;
        }
    }

    [[gnu::always_inline]] void csr(std::size_t begin, std::size_t end) const {
        // Where x is larger than a core's caches, its elements are asked for well before they are needed.
        constexpr std::size_t ahead = 48;
        const std::size_t count = layout.indices.size();
        const std::size_t fetchedUpTo = layout.columns * sizeof(T) > (1U << 20) && count > ahead ? count - ahead : 0;
        for (std::size_t row = begin; row < end; ++row) {
            std::size_t at = starts[row];
            const std::size_t last = starts[row + 1];
            T sum{};
            if (last <= fetchedUpTo) {
                for (; at < last; ++at) {
                    __builtin_prefetch(x + indices[at + ahead]);
                    sum += values[at] * x[indices[at]];
                }
            } else if (last - at >= 8) {
                std::array<T, 4> sums{};
                for (; at + sums.size() <= last; at += sums.size())
                    for (std::size_t lane = 0; lane < sums.size(); ++lane)
                        sums[lane] += values[at + lane] * x[indices[at + lane]];
                for (const T& each : sums)
                    sum += each;
            }
            for (; at < last; ++at)
                sum += values[at] * x[indices[at]];
            y[row] = sum;
        }
    }

    [[gnu::always_inline]] void csc(std::size_t begin, std::size_t end) const {
        std::fill_n(y, layout.rows, T{});
        for (std::size_t column = begin; column < end; ++column) {
            const T factor = x[column];
            for (std::size_t at = starts[column]; at < starts[column + 1]; ++at)
                y[indices[at]] += values[at] * factor;
        }
    }

    template <bool Diagonal> [[gnu::always_inline]] void bySlots(std::size_t begin, std::size_t end) const {
        for (; begin < end; begin += chunk) {
            const auto count = static_cast<std::int64_t>(std::min(chunk, end - begin));
            std::array<T, chunk> sums;
            std::fill_n(sums.begin(), count, T{});
            for (std::size_t slot = 0; slot < layout.width; ++slot) {
                const std::size_t at = (slot * layout.rows) + begin;
                if constexpr (Diagonal) {
                    const std::int64_t column =
                        static_cast<std::int64_t>(begin) + static_cast<std::int32_t>(indices[slot]);
                    const std::int64_t last = std::min(count, layout.columns - column);
                    for (std::int64_t i = std::max<std::int64_t>(-column, 0); i < last; ++i)
                        sums[i] += values[at + i] * x[column + i];
                } else {
                    for (std::int64_t i = 0; i < count; ++i)
                        sums[i] += values[at + i] * x[indices[at + i]];
                }
            }
            std::copy_n(sums.begin(), count, y + begin);
        }
    }

    template <std::size_t Side> [[gnu::always_inline]] void bsr(std::size_t begin, std::size_t end) const {
        if constexpr (Side < largestBlock) {
            if (layout.width > Side) {
                bsr<Side + 1>(begin, end);
                return;
            }
        }
        for (std::size_t row = begin; row < end; ++row) {
            std::array<T, Side> sums{};
            for (std::size_t block = starts[row]; block < starts[row + 1]; ++block) {
#pragma GCC unroll 8
                for (std::size_t column = 0; column < Side; ++column) {
#pragma GCC unroll 8
                    for (std::size_t i = 0; i < Side; ++i)
                        sums[i] += values[(((block * Side) + column) * Side) + i] * x[(indices[block] * Side) + column];
                }
            }
            std::ranges::copy(sums, y + (row * Side));
        }
    }

    [[gnu::always_inline]] static void run(const Part& part) {
        const StoredMatrix& own = part.layout;
        const Kernels kernels{own,
                              own.starts.data(),
                              own.indices.data(),
                              reinterpret_cast<const T*>(own.values.data()),
                              reinterpret_cast<const T*>(part.vector),
                              reinterpret_cast<T*>(part.result)};
        switch (own.format) {
        case Format::Coo: kernels.coo(part.begin, part.end); break;
        case Format::Csr: kernels.csr(part.begin, part.end); break;
        case Format::Csc: kernels.csc(part.begin, part.end); break;
        case Format::Ell: kernels.bySlots<false>(part.begin, part.end); break;
        case Format::Dia: kernels.bySlots<true>(part.begin, part.end); break;
        case Format::Bsr: kernels.bsr<2>(part.begin, part.end); break;
        }
    }
};

[[gnu::always_inline]] inline void multiply(const Part& part) {
    switch (part.layout.scalar) {
    case Scalar::Float: Kernels<float>::run(part); break;
    case Scalar::Double: Kernels<double>::run(part); break;
    case Scalar::Complex: Kernels<Complex>::run(part); break;
    }
}

HEDDLE_256_BITS void multiplyWide(const Part& part) {
    multiply(part);
}

template <typename T> void addUp(std::vector<Values>& results, std::size_t member) {
    const std::size_t count = results[0].size() / sizeof(T);
    const std::size_t end = count * (member + 1) / results.size();
    auto* sums = reinterpret_cast<T*>(results[0].data());
    for (std::size_t other = 1; other < results.size(); ++other) {
        const auto* terms = reinterpret_cast<const T*>(results[other].data());
        for (std::size_t i = count * member / results.size(); i < end; ++i)
            sums[i] += terms[i];
    }
}

/// So that each member has as many entries and lines as the others.
Index boundOf(const StoredMatrix& layout, std::size_t member, std::size_t members) {
    const std::vector<Index>& starts = layout.starts;
    if (layout.format == Format::Ell || layout.format == Format::Dia)
        return static_cast<Index>(layout.rows * member / members);
    if (layout.format == Format::Coo) {
        const std::size_t at = starts.size() * member / members;
        return static_cast<Index>(at == starts.size() ? at
                                                      : std::ranges::lower_bound(starts, starts[at]) - starts.begin());
    }
    const std::size_t share = (starts.back() + starts.size() - 1) * member / members;
    return static_cast<Index>(
        std::ranges::partition_point(
            starts,
            [&](const Index& start) { return start + static_cast<std::size_t>(&start - starts.data()) < share; }) -
        starts.begin());
}

} // namespace

CpuProduct::CpuProduct(const StoredMatrix& layout, const Values& vector, Team& team)
    : m_layout(layout), m_vector(vector), m_team(team),
      m_results(layout.format == Format::Csc ? team.size() : 1,
                Values((std::size_t{layout.rows} + largestBlock) * sizeOf(layout.scalar))) {
    for (std::size_t member = 0; member <= team.size(); ++member)
        m_bounds.push_back(boundOf(layout, member, team.size()));
}

void CpuProduct::run() {
    m_team.run([this](std::size_t member) {
        const Part part{m_layout, m_vector.data(), m_results[member % m_results.size()].data(), m_bounds[member],
                        m_bounds[member + 1]};
        vectorBits() >= 256 ? multiplyWide(part) : multiply(part);
    });
    if (m_results.size() > 1)
        m_team.run([this](std::size_t member) {
            m_layout.scalar == Scalar::Float ? addUp<float>(m_results, member) : addUp<double>(m_results, member);
        });
}

} // namespace heddle::sparse
