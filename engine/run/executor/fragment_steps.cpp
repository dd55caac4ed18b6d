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

/// A matrix as the instruction sees it, with k along the rows of both A and B. The tile of B is the transpose of that.
struct Elements {
    Elements(Matrix which, Tile& room, unsigned rowCount, unsigned columnCount, NumberFormat format)
        : matrix(which), tile(room), rows(rowCount), columns(columnCount), rowStep(which == Matrix::B ? 1 : columns),
          columnStep(which == Matrix::B ? rows : 1) {
        tile.reset(which == Matrix::B ? columns : rows, which == Matrix::B ? rows : columns, format);
    }

    std::uint64_t& at(std::size_t row, std::size_t column) const {
        return tile.codes[(row * rowStep) + (column * columnStep)];
    }

    /// Calls `visit` with each element, the lane of a register that holds it, and its first bit there.
    template <typename LanesOf, typename Visit> void forEach(const LanesOf& lanesOf, const Visit& visit) const {
        const unsigned bits = heddle::bitsOf(tile.format);
        const unsigned inRegister = std::max(32 / bits, 1U);
        const unsigned run = runLengthOf(matrix, tile.format);
        const std::size_t down = rowStep;
        const std::size_t across = run * columnStep;
        for (unsigned element = 0; element < rows * columns / lanesOfWarp; ++element) {
            const auto [row, column] = placeInFragment(matrix, rows, columns, run, 0, element);
            std::uint64_t* first = &at(row, column);
            auto* lanes = lanesOf(element / inRegister);
            const unsigned bit = element % inRegister * bits;
            for (unsigned lane = 0; lane < lanesOfWarp; ++lane)
                visit(first[(lane / 4 * down) + (lane % 4 * across)], lanes[lane], bit);
        }
    }

    Matrix matrix;
    Tile& tile;
    unsigned rows;
    unsigned columns;
    std::size_t rowStep;
    std::size_t columnStep;
};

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
                      bool isTransposed, const Elements& matrix) {
    const unsigned size = std::max(heddle::bitsOf(matrix.tile.format) / 8, 1U);
    const unsigned together = bytesOfRow / size;
    Access access(wave, Space::Flat, Direction::Read, bytesOfRow);
    for (unsigned row = 0; row < matrix.rows; row += isTransposed ? together : 1) {
        for (unsigned k = 0; k < matrix.columns; k += isTransposed ? 1 : together) {
            const std::uint64_t offset =
                isTransposed ? offsetByDescriptor(descriptor, k, std::uint64_t{firstRow + row} * size, true)
                             : offsetByDescriptor(descriptor, firstRow + row, std::uint64_t{k} * size, false);
            const std::uint64_t address =
                castAddress(regionStart(Space::Shared, dynamicSharedRegion) + offset, Space::Shared, Space::Flat);
            std::array<std::uint64_t, 2> words{};
            std::memcpy(words.data(), access.resolve(address, 0), bytesOfRow);
            if (RaceDetector* races = wave.group().races)
                races->noteAccess(wave, step, wave.active(), address, bytesOfRow, false);
            for (std::size_t i = 0; i < together && (!isTransposed || row + i < matrix.rows); ++i) {
                (isTransposed ? matrix.at(row + i, k) : matrix.at(row, k + i)) =
                    words[i * size / 8] >> (8 * (i * size % 8));
            }
        }
    }
}

/// Gives the codes of `sums` their results.
void addProductOf(const Tile& a, const Tile& b, Tile& sums, const FragmentMethod& method) {
    if (!isInteger(sums.format) && sums.format != NumberFormat::Double) {
        addProductInSteps(a, b, sums, method.termsAtOnce, method.fractionBits);
        return;
    }
    addProduct(a, b, sums);
    std::ranges::transform(sums.values, sums.codes.begin(), [&](double sum) -> std::uint64_t {
        if (sums.format == NumberFormat::Double)
            return std::bit_cast<std::uint64_t>(sum);
        return static_cast<std::uint32_t>(
            static_cast<std::int64_t>(method.saturates != 0 ? std::clamp(sum, -0x1p31, 0x1p31 - 1) : sum));
    });
}

void multiplyFragments(Wave& wave, const Step& step) {
    requireWholeWarp(wave);
    const Operation& operation = *step.operation;
    const auto shape = std::bit_cast<FragmentShape>(operation.immediate);
    const auto method = std::bit_cast<FragmentMethod>(operation.extra[0]);
    const Register* next = operation.operands.data();
    const auto take = [&](const Elements& elements, FragmentMethod::Home home) {
        if (home == FragmentMethod::Home::Registers) {
            elements.forEach([&](unsigned place) { return wave.read(next[place]); },
                             [](std::uint64_t& code, std::uint64_t lane, unsigned bit) { code = lane >> bit; });
            next += registersOfFragment(elements.rows, elements.columns, elements.tile.format);
        } else {
            // Each of the four warps of a group works out its own rows.
            readByDescriptor(wave, step, wave.read(*next++)[0],
                             elements.matrix == Matrix::A ? shape.m * (wave.index() % 4U) : 0,
                             home == FragmentMethod::Home::SharedTransposed, elements);
        }
        elements.tile.decode();
    };
    auto& [a, b, sums] = wave.group().tiles;
    const Elements accumulator(Matrix::Accumulator, sums, shape.m, shape.n, shape.c);
    take(accumulator, FragmentMethod::Home::Registers);
    take({Matrix::A, a, shape.m, shape.k, shape.a}, method.a);
    take({Matrix::B, b, shape.n, shape.k, shape.b}, method.b);
    if (method.negates != 0)
        std::ranges::transform(a.values, a.values.begin(), std::negate());
    sums.format = shape.d;
    addProductOf(a, b, sums, method);
    accumulator.forEach(
        [&](unsigned place) { return wave.write(operation.results[place]); },
        [](std::uint64_t code, std::uint64_t& lane, unsigned bit) { lane = (bit == 0 ? 0 : lane) | (code << bit); });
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
