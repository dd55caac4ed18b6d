// What serves the calls of the BLAS and random-number libraries, on the host. Sums are worked out in double precision.

#include "engine/program/runtime/runtime.h"
#include "engine/run/data/buffer.h"

#include <Eigen/Core>

#include <cstring>
#include <numbers>

namespace heddle::device {
namespace {

ElementType elementOfType(int type) {
    using enum ElementType;
    for (const auto& [number, element] : {std::pair(0, F32),
                                          {1, F64},
                                          {2, F16},
                                          {3, I8},
                                          {8, U8},
                                          {10, I32},
                                          {12, U32},
                                          {14, Bf16},
                                          {24, I64},
                                          {26, U64}})
        if (type == number)
            return element;
    lack("that type of number");
}

/// A matrix in device memory. Its steps may be negative, as those of a vector in BLAS.
class StoredMatrix {
public:
    explicit StoredMatrix(const Matrix& matrix)
        : m_matrix(matrix), m_type(elementOfType(matrix.type)), m_size(sizeOf(m_type)) {
        require(matrix.rows >= 0 && matrix.columns >= 0);
        if (matrix.rows > 0 && matrix.columns > 0)
            m_span = runtime().memory().open(matrix.start,
                                             m_size * (((matrix.rows - 1) * std::abs(matrix.rowStep)) +
                                                       ((matrix.columns - 1) * std::abs(matrix.columnStep)) + 1));
    }

    Eigen::MatrixXd load() const {
        Eigen::MatrixXd values(m_matrix.rows, m_matrix.columns);
        for (long column = 0; column < m_matrix.columns; ++column)
            for (long row = 0; row < m_matrix.rows; ++row)
                values(row, column) = static_cast<double>(loadElement(m_type, &m_span.bytes[offsetOf(row, column)]));
        return values;
    }

    template <typename Value> void store(const Value& valueAt) {
        for (long column = 0; column < m_matrix.columns; ++column) {
            for (long row = 0; row < m_matrix.rows; ++row) {
                storeElement(m_type, &m_span.bytes[offsetOf(row, column)], valueAt(row, column));
                std::ranges::fill(m_span.marks(offsetOf(row, column), m_size), 1);
            }
        }
        runtime().memory().commit(m_span);
    }

private:
    std::uint64_t offsetOf(long row, long column) const {
        const auto along = [](long index, long count, long step) {
            return (step < 0 ? index + 1 - count : index) * step;
        };
        return m_size *
               (along(row, m_matrix.rows, m_matrix.rowStep) + along(column, m_matrix.columns, m_matrix.columnStep));
    }

    Matrix m_matrix;
    ElementType m_type;
    std::uint64_t m_size;
    Span m_span;
};

double finished(Calculation::Finish finish, double sum) {
    switch (finish) {
    case Calculation::Rectified: return std::max(sum, 0.0);
    case Calculation::Gelu:
        return sum / 2 * (1 + std::tanh(std::sqrt(2 / std::numbers::pi) * (sum + (0.044715 * sum * sum * sum))));
    case Calculation::Root: return std::sqrt(sum);
    case Calculation::Plain: break;
    }
    return sum;
}

void multiply(const Calculation& calculation) {
    const bool hasFactor = calculation.b.start != nullptr;
    const auto fits = [&](const Matrix& each) {
        return each.rows == calculation.result.rows && each.columns == calculation.result.columns;
    };
    require(hasFactor ? calculation.a.columns == calculation.b.rows &&
                            fits({.rows = calculation.a.rows, .columns = calculation.b.columns})
                      : calculation.alpha == 0 || fits(calculation.a));
    Eigen::MatrixXd sums = Eigen::MatrixXd::Zero(calculation.result.rows, calculation.result.columns);
    if (calculation.alpha != 0 && hasFactor)
        sums.noalias() = StoredMatrix(calculation.a).load() * StoredMatrix(calculation.b).load();
    else if (calculation.alpha != 0)
        sums = StoredMatrix(calculation.a).load();
    sums *= calculation.alpha;
    for (const auto& [weight, term] :
         {std::pair(calculation.beta, calculation.c), {calculation.bias.start != nullptr ? 1 : 0, calculation.bias}}) {
        require(weight == 0 || fits(term));
        if (weight != 0)
            sums += weight * StoredMatrix(term).load();
    }
    if (calculation.unfinished.start != nullptr)
        StoredMatrix(calculation.unfinished).store([&](long row, long column) { return sums(row, column); });
    StoredMatrix(calculation.result).store([&](long row, long column) {
        return finished(calculation.finish, sums(row, column));
    });
}

void serveOnHost(void* stream, const Message& note, const std::function<void()>& work) {
    runtime().journal().note(note);
    Streams& streams = runtime().streams();
    streams.submit(streams.streamAt(stream),
                   {Task(Task::CallsHost, nullptr), fmt::format("{} (on the host)", runtime().callName()), [work] {
                        work();
                        return program::fixedNanoseconds;
                    }});
}

} // namespace

void compute(void* stream, const Calculation& calculation) {
    serveOnHost(stream,
                phrase("{} was computed on the host, in double precision. It ran no kernel, and the last bits of its "
                       "results may differ from the real library's.",
                       runtime().callName()),
                [calculation] { multiply(calculation); });
}

Size sizeOfType(int type) {
    return sizeOf(elementOfType(type));
}

double readNumber(const void* address, int type) {
    return StoredMatrix({address, type, 1}).load()(0, 0);
}

const void* readPointer(const void* address) {
    const void* pointer = nullptr;
    std::memcpy(static_cast<void*>(&pointer), runtime().memory().open(address, sizeof pointer).bytes.data(),
                sizeof pointer);
    return pointer;
}

void generate(void* stream, const Matrix& result, Distribution distribution, double mean, double deviation,
              unsigned long long seed, unsigned long long position) {
    const auto valueAt = [=](long index, long /*column*/) -> Number {
        const std::uint64_t bits = scramble(scramble(seed) + ((position + index) * 0x9E3779B97F4A7C15));
        // The libraries leave out 0 and include 1.
        const auto unit = [](std::uint64_t from) { return std::ldexp(static_cast<double>((from >> 11) + 1), -53); };
        if (distribution == Distribution::Bits)
            return bits >> (64 - (8 * sizeOfType(result.type)));
        if (distribution == Distribution::Uniform)
            return unit(bits);
        const double normal = mean + (deviation * std::sqrt(-2 * std::log(unit(bits))) *
                                      std::cos(2 * std::numbers::pi * unit(scramble(bits))));
        return distribution == Distribution::Normal ? normal : std::exp(normal);
    };
    serveOnHost(stream,
                phrase("{} was computed on the host. Its random numbers have the same distribution as the real "
                       "library's, but not the same sequence.",
                       runtime().callName()),
                [=] { StoredMatrix(result).store(valueAt); });
}

void spread(void* stream, const Matrix& result, unsigned long long position) {
    std::vector<std::uint64_t> primes;
    for (std::uint64_t number = 2; std::ssize(primes) < result.columns; ++number)
        if (std::ranges::none_of(primes, [&](std::uint64_t prime) { return number % prime == 0; }))
            primes.push_back(number);
    // A coordinate of Halton's is the point's number in a prime base, mirrored at the point.
    const auto valueAt = [=](long point, long dimension) -> Number {
        const std::uint64_t base = primes[dimension];
        double value = 0;
        double weight = 1;
        for (std::uint64_t rest = position + point + 1; rest > 0; rest /= base) {
            weight /= static_cast<double>(base);
            value += weight * static_cast<double>(rest % base);
        }
        return value;
    };
    serveOnHost(stream,
                phrase("{} was computed on the host, with a Halton sequence instead of a Sobol sequence.",
                       runtime().callName()),
                [=] { StoredMatrix(result).store(valueAt); });
}

} // namespace heddle::device
