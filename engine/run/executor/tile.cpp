#include "engine/run/executor/tile.h"

#include "engine/base/vector_unit.h"
#include "engine/run/data/float16.h"
#include "engine/run/job/operation.h"

#include <cmath>
#include <cstring>

namespace heddle::executor {
namespace {

constexpr std::size_t stripWidth = Tile::columnsAtOnce;
/// Neighbouring elements of a row.
using Strip [[gnu::vector_size(stripWidth * sizeof(double)), gnu::aligned(sizeof(double))]] = double;

const Strip& stripAt(const std::vector<double>& elements, std::size_t index) {
    return *reinterpret_cast<const Strip*>(&elements[index]);
}

Strip& stripAt(std::vector<double>& elements, std::size_t index) {
    return *reinterpret_cast<Strip*>(&elements[index]);
}

/// The terms from `first` up to `end` of every sum.
struct Terms {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// Gives the values of `cut` the exact sums of the terms that remain after the cut.
[[gnu::always_inline]] inline void addCutTerms(const Tile& a, const Tile& b, const Tile& sums, Terms terms,
                                               double units, std::vector<double>& cut) {
    for (std::size_t row = 0; row < sums.rows; ++row) {
        for (std::size_t column = 0; column < sums.columns; column += stripWidth) {
            const std::size_t at = (row * sums.columns) + column;
            Strip largest = stripAt(sums.powers, at);
            for (std::size_t k = terms.first; k < terms.end; ++k) {
                const Strip power = a.powers[(row * a.columns) + k] * stripAt(b.powers, (k * b.columns) + column);
                largest = power > largest ? power : largest;
            }
            largest = largest == 0 ? Strip{} + 1 : largest;
            const Strip scale = units / largest;
            Strip total = __builtin_elementwise_trunc(stripAt(sums.values, at) * scale) + 0.0;
            for (std::size_t k = terms.first; k < terms.end; ++k)
                total += __builtin_elementwise_trunc(a.values[(row * a.columns) + k] *
                                                     stripAt(b.values, (k * b.columns) + column) * scale);
            stripAt(cut, at) = total * (largest * (1 / units));
        }
    }
}

/// Whether the CPU's conversion to a float gives what the tensor core does.
[[gnu::always_inline]] inline bool isOrdinary(double sum) {
    return sum == 0 || (std::abs(sum) >= 0x1p-126 && std::abs(sum) < INFINITY);
}

/// Returns whether all sums were ordinary.
[[gnu::always_inline]] inline bool encodeSums(const std::vector<double>& cut, Tile& sums, unsigned fractionBits) {
    // Eight-bit products keep no more bits in their sum than in its terms.
    const std::uint64_t kept = ~lowBits(52 - std::min(fractionBits, 23U));
    const double* values = cut.data();
    std::uint64_t* codes = sums.codes.data();
    const std::size_t count = sums.codes.size();
    std::uint64_t others = 0;
    for (std::size_t i = 0; i < count; ++i) {
        others |= isOrdinary(values[i]) ? 0 : 1;
        codes[i] = std::bit_cast<std::uint32_t>(
            static_cast<float>(std::bit_cast<double>(std::bit_cast<std::uint64_t>(values[i]) & kept)));
    }
    if (sums.format == NumberFormat::Half)
        for (std::size_t i = 0; i < count; ++i)
            codes[i] = toHalf(values[i]);
    return others == 0;
}

void mendOtherSums(const Tile& a, const Tile& b, Tile& sums, Terms terms, const std::vector<double>& cut) {
    for (std::size_t at = 0; at < cut.size(); ++at) {
        if (!std::isfinite(cut[at])) {
            double plain = sums.values[at];
            for (std::size_t k = terms.first; k < terms.end; ++k)
                plain +=
                    a.values[(at / sums.columns * a.columns) + k] * b.values[(k * b.columns) + (at % sums.columns)];
            sums.codes[at] = encodeNumber(sums.format, plain, Rounding::Nearest);
        } else if (!isOrdinary(cut[at]) && sums.format != NumberFormat::Half) {
            sums.codes[at] = encodeNumber(sums.format, cut[at], Rounding::Zero);
        }
    }
}

template <typename Decode> [[gnu::always_inline]] inline void decodeEach(Tile& tile, const Decode& decode) {
    const std::uint64_t* codes = tile.codes.data();
    double* values = tile.values.data();
    for (std::size_t i = 0, count = tile.codes.size(); i < count; ++i)
        values[i] = decode(codes[i]);
}

} // namespace

void Tile::reset(unsigned rowCount, unsigned columnCount, NumberFormat numbers) {
    rows = rowCount;
    columns = columnCount;
    format = numbers;
    codes.resize(rows * columns);
    values.resize(codes.size());
    powers.resize(codes.size());
}

void Tile::decode() {
    onWidestVectors([&]() __attribute__((always_inline)) {
        if (format == NumberFormat::Half)
            decodeEach(*this, [](std::uint64_t code) { return fromHalf(static_cast<std::uint16_t>(code)); });
        else if (format == NumberFormat::Bfloat)
            decodeEach(*this, [](std::uint64_t code) { return fromBfloat(static_cast<std::uint16_t>(code)); });
        else if (format == NumberFormat::Float)
            decodeEach(*this,
                       [](std::uint64_t code) { return std::bit_cast<float>(static_cast<std::uint32_t>(code)); });
        else
            decodeEach(*this, [&](std::uint64_t code) { return decodeNumber(format, code); });
        if (isInteger(format))
            return;
        constexpr std::uint64_t exponentBits = std::uint64_t{0x7FF} << 52;
        const auto least = std::bit_cast<double>(static_cast<std::uint64_t>(leastExponentOf(format) + 1023) << 52);
        const double* from = values.data();
        double* to = powers.data();
        for (std::size_t i = 0, count = values.size(); i < count; ++i) {
            const auto power = std::bit_cast<double>(std::bit_cast<std::uint64_t>(from[i]) & exponentBits);
            to[i] = from[i] == 0 ? 0 : std::max(power, least);
        }
    });
}

void addProduct(const Tile& a, const Tile& b, Tile& sums) {
    onWidestVectors([&]() __attribute__((always_inline)) {
        for (std::size_t row = 0; row < sums.rows; ++row) {
            for (std::size_t column = 0; column < sums.columns; column += stripWidth) {
                Strip sum = stripAt(sums.values, (row * sums.columns) + column);
                for (std::size_t k = 0; k < a.columns; ++k)
                    sum = __builtin_elementwise_fma(a.values[(row * a.columns) + k] - Strip{},
                                                    stripAt(b.values, (k * b.columns) + column), sum);
                stripAt(sums.values, (row * sums.columns) + column) = sum;
            }
        }
    });
}

void addProductInSteps(const Tile& a, const Tile& b, Tile& sums, unsigned termsAtOnce, unsigned fractionBits) {
    std::vector<double>& cut = sums.unrounded;
    cut.resize(sums.values.size());
    for (std::size_t first = 0; first < a.columns; first += termsAtOnce) {
        if (first > 0)
            sums.decode();
        const Terms terms{first, std::min(first + termsAtOnce, a.columns)};
        bool areOrdinary = true;
        onWidestVectors([&]() __attribute__((always_inline)) {
            addCutTerms(a, b, sums, terms, static_cast<double>(std::uint64_t{1} << fractionBits), cut);
            areOrdinary = encodeSums(cut, sums, fractionBits);
        });
        if (!areOrdinary)
            mendOtherSums(a, b, sums, terms, cut);
    }
}

} // namespace heddle::executor
