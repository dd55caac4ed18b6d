// NVIDIA's tensor cores: moving the fragments of matrices, and multiplying them.

#include "engine/run/data/float16.h"
#include "engine/run/executor/access.h"
#include "engine/run/executor/race_detector.h"
#include "engine/run/job/ptx_operations.h"

#include <cmath>

namespace heddle::executor {
namespace {

constexpr unsigned lanesOfWarp = 32;
constexpr unsigned bytesOfRow = 16;

void requireWholeWarp(const Wave& wave) {
    if (const LaneMask absent = ~wave.active() & lowBits(lanesOfWarp); absent != 0)
        wave.raise(fault_kind::wrongMask, firstLane(wave.active()),
                   phrase("all 32 lanes of a warp must run a matrix instruction together, and lane {} does not",
                          firstLane(absent)));
}

/// Lanes 8 i to 8 i + 7 give the addresses of the rows of matrix i.
template <Direction Way> void moveFragments(Wave& wave, const Step& step) {
    requireWholeWarp(wave);
    const Operation& operation = *step.operation;
    const std::size_t count = Way == Direction::Read ? operation.results.size() : operation.operands.size() - 1;
    std::array<std::uint64_t, maxLanes> addresses{};
    std::copy_n(wave.read(step.operands[0]), 8 * count, addresses.begin());
    requireAlignment(wave, addresses.data(), Space::Flat, bytesOfRow);
    Access access(wave, Space::Flat, Way, bytesOfRow);
    std::array<char*, lanesOfWarp> rows{};
    for (unsigned lane = 0; lane < 8 * count; ++lane) {
        rows.at(lane) = access.resolve(addresses.at(lane), lane);
        if (RaceDetector* races = wave.group().races)
            races->noteAccess(wave, step, LaneMask{1} << lane, addresses.at(lane), bytesOfRow, Way == Direction::Write);
    }
    for (std::size_t matrix = 0; matrix < count; ++matrix) {
        for (std::size_t lane = 0; lane < lanesOfWarp; ++lane) {
            std::array<std::uint16_t, 2> pair{};
            if constexpr (Way == Direction::Write)
                pair = std::bit_cast<decltype(pair)>(
                    static_cast<std::uint32_t>(wave.read(operation.operands[matrix + 1])[lane]));
            for (std::size_t half = 0; half < 2; ++half) {
                const std::size_t column = (2 * (lane % 4)) + half;
                char* element = operation.immediate != 0 ? rows[(8 * matrix) + column] + (2 * (lane / 4))
                                                         : rows[(8 * matrix) + (lane / 4)] + (2 * column);
                Way == Direction::Read ? std::memcpy(&pair[half], element, 2) : std::memcpy(element, &pair[half], 2);
            }
            if constexpr (Way == Direction::Read)
                wave.write(operation.results[matrix])[lane] = std::bit_cast<std::uint32_t>(pair);
        }
    }
}

/// A matrix by rows, with the exponent that the hardware sees in each element.
struct Elements {
    static constexpr int ofZero = -10000;

    Elements(unsigned rowCount, unsigned columnCount, NumberFormat numbers)
        : rows(rowCount), columns(columnCount), format(numbers),
          least(isInteger(numbers) ? 0 : leastExponentOf(numbers)), values(std::size_t{rowCount} * columnCount),
          exponents(values.size()) {}

    void set(std::size_t index, std::uint64_t bits) {
        const double value = values[index] = decodeNumber(format, bits);
        const int exponent = static_cast<int>((std::bit_cast<std::uint64_t>(value) >> 52) & 0x7FF) - 1023;
        exponents[index] = value == 0 ? ofZero : std::max(exponent, least);
    }

    unsigned rows;
    unsigned columns;
    NumberFormat format;
    int least;
    std::vector<double> values;
    std::vector<int> exponents;
};

/// Calls `visit` with each element's index by rows, and with its register, lane and first bit.
template <typename Visit>
void forEachElement(Matrix matrix, const Elements& shape, NumberFormat format, const Visit& visit) {
    const unsigned inRegister = std::max(32 / bitsOf(format), 1U);
    for (unsigned element = 0; element < shape.rows * shape.columns / lanesOfWarp; ++element) {
        const unsigned run = runLengthOf(matrix, format);
        const auto [row, column] = placeInFragment(matrix, shape.rows, shape.columns, run, 0, element);
        for (unsigned lane = 0; lane < lanesOfWarp; ++lane)
            visit(((row + (lane / 4)) * shape.columns) + column + (lane % 4 * run), element / inRegister, lane,
                  element % inRegister * bitsOf(format));
    }
}

/// Where a descriptor of `wgmma` puts byte `along` of a row. A transposed matrix has k as its rows.
std::uint64_t offsetByDescriptor(std::uint64_t descriptor, std::uint64_t row, std::uint64_t along, bool isTransposed) {
    const auto field = [&](unsigned from) { return ((descriptor >> from) & 0x3FFF) << 4; };
    const std::uint64_t width = std::array{16U, 128U, 64U, 32U}.at(descriptor >> 62);
    const bool swapsStrides = isTransposed && width == bytesOfRow;
    const std::uint64_t offset = field(0) + (row % 8 * width) + (row / 8 * field(swapsStrides ? 16 : 32)) +
                                 (along % width) + (along / width * field(swapsStrides ? 32 : 16));
    return offset ^ ((((offset >> 7) - ((descriptor >> 49) & 7)) << 4) & (width - bytesOfRow));
}

void readByDescriptor(const Wave& wave, const Step& step, std::uint64_t descriptor, unsigned firstRow,
                      bool isTransposed, Elements& matrix) {
    const unsigned size = std::max(bitsOf(matrix.format) / 8, 1U);
    const unsigned together = bytesOfRow / size;
    Access access(wave, Space::Flat, Direction::Read, bytesOfRow);
    for (unsigned row = 0; row < matrix.rows; row += isTransposed ? together : 1) {
        for (unsigned k = 0; k < matrix.columns; k += isTransposed ? 1 : together) {
            const std::uint64_t offset =
                isTransposed ? offsetByDescriptor(descriptor, k, std::uint64_t{firstRow + row} * size, true)
                             : offsetByDescriptor(descriptor, firstRow + row, std::uint64_t{k} * size, false);
            const std::uint64_t address =
                castAddress(regionStart(Space::Shared, dynamicSharedRegion) + offset, Space::Shared, Space::Flat);
            const char* bytes = access.resolve(address, 0);
            if (RaceDetector* races = wave.group().races)
                races->noteAccess(wave, step, wave.active(), address, bytesOfRow, false);
            for (std::size_t i = 0; i < together && (!isTransposed || row + i < matrix.rows); ++i) {
                std::uint64_t bits = 0;
                std::memcpy(&bits, bytes + (i * size), size);
                matrix.set((row * matrix.columns) + k + (isTransposed ? i * matrix.columns : i), bits);
            }
        }
    }
}

double powerOfTwo(int exponent) {
    return std::bit_cast<double>(static_cast<std::uint64_t>(exponent + 1023) << 52);
}

/// One step of a tensor core, which cuts each term off below the largest and rounds only once.
std::uint64_t addProducts(const Elements& a, std::size_t inA, const Elements& b, std::size_t inB, std::size_t count,
                          const Elements& sums, std::size_t inSums, const FragmentMethod& method) {
    int largest = sums.exponents[inSums];
    double plain = sums.values[inSums];
    for (std::size_t i = 0; i < count; ++i) {
        largest = std::max(largest, a.exponents[inA + i] + b.exponents[inB + i]);
        plain += a.values[inA + i] * b.values[inB + i];
    }
    if (!std::isfinite(plain) || largest < Elements::ofZero / 2)
        return encodeNumber(sums.format, plain + 0.0, Rounding::Nearest);
    const double scale = powerOfTwo(method.fractionBits - largest);
    auto units = static_cast<std::int64_t>(sums.values[inSums] * scale);
    for (std::size_t i = 0; i < count; ++i)
        units += static_cast<std::int64_t>(a.values[inA + i] * b.values[inB + i] * scale);
    const double sum = static_cast<double>(units) / scale;
    if (sums.format == NumberFormat::Half)
        return toHalf(sum);
    // Eight-bit products keep no more bits in their sum than in its terms.
    const std::uint64_t cut =
        std::bit_cast<std::uint64_t>(sum) & ~lowBits(52 - std::min<unsigned>(method.fractionBits, 23));
    return std::abs(sum) < 0x1p-126 ? encodeNumber(sums.format, sum, Rounding::Zero)
                                    : std::bit_cast<std::uint32_t>(static_cast<float>(std::bit_cast<double>(cut)));
}

std::uint64_t elementOfProduct(const Elements& a, const Elements& b, Elements& sums, std::size_t index,
                               const FragmentMethod& method) {
    const std::size_t inA = index / sums.columns * a.columns;
    const std::size_t inB = index % sums.columns * b.columns;
    if (isInteger(sums.format) || sums.format == NumberFormat::Double) {
        double sum = sums.values[index];
        for (std::size_t k = 0; k < a.columns; ++k)
            sum = std::fma(a.values[inA + k], b.values[inB + k], sum);
        if (sums.format == NumberFormat::Double)
            return std::bit_cast<std::uint64_t>(sum);
        return static_cast<std::uint32_t>(
            static_cast<std::int64_t>(method.saturates != 0 ? std::clamp(sum, -0x1p31, 0x1p31 - 1) : sum));
    }
    std::uint64_t bits = 0;
    for (std::size_t k = 0; k < a.columns; k += method.termsAtOnce) {
        bits = addProducts(a, inA + k, b, inB + k, std::min<std::size_t>(method.termsAtOnce, a.columns - k), sums,
                           index, method);
        sums.set(index, bits);
    }
    return bits;
}

void multiplyFragments(Wave& wave, const Step& step) {
    requireWholeWarp(wave);
    const Operation& operation = *step.operation;
    const auto shape = std::bit_cast<FragmentShape>(operation.immediate);
    const auto method = std::bit_cast<FragmentMethod>(operation.extra[0]);
    const Register* next = operation.operands.data();
    const auto take = [&](Matrix which, Elements matrix, FragmentMethod::Home home) {
        if (home != FragmentMethod::Home::Registers) {
            // Each of the four warps of a group works out its own rows.
            readByDescriptor(wave, step, wave.read(*next++)[0], which == Matrix::A ? shape.m * (wave.index() % 4U) : 0,
                             home == FragmentMethod::Home::SharedTransposed, matrix);
            return matrix;
        }
        forEachElement(which, matrix, matrix.format,
                       [&](std::size_t index, unsigned place, unsigned lane, unsigned bit) {
                           matrix.set(index, wave.read(next[place])[lane] >> bit);
                       });
        next += registersOfFragment(matrix.rows, matrix.columns, matrix.format);
        return matrix;
    };
    Elements sums = take(Matrix::Accumulator, {shape.m, shape.n, shape.c}, FragmentMethod::Home::Registers);
    Elements a = take(Matrix::A, {shape.m, shape.k, shape.a}, method.a);
    const Elements b = take(Matrix::B, {shape.n, shape.k, shape.b}, method.b);
    if (method.negates != 0)
        std::ranges::transform(a.values, a.values.begin(), std::negate());
    sums.format = shape.d;
    forEachElement(Matrix::Accumulator, sums, shape.d,
                   [&](std::size_t index, unsigned place, unsigned lane, unsigned bit) {
                       std::uint64_t& result = wave.write(operation.results[place])[lane];
                       result = (bit == 0 ? 0 : result) | (elementOfProduct(a, b, sums, index, method) << bit);
                   });
    // So that a sample's size follows from the time that this takes.
    wave.group().steps += std::uint64_t{shape.m} * shape.n * shape.k / lanesOfWarp;
}

} // namespace

Handler fragmentHandler(const Operation& operation) {
    switch (operation.code) {
    case Opcode::LoadFragments: return moveFragments<Direction::Read>;
    case Opcode::StoreFragments: return moveFragments<Direction::Write>;
    case Opcode::MultiplyFragments: return multiplyFragments;
    default: return nullptr;
    }
}

} // namespace heddle::executor
