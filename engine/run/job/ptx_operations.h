#pragma once

// The settings of the opcodes that exist for PTX. They follow NVIDIA's PTX ISA document.

#include "engine/run/data/number_format.h"
#include "engine/run/job/operation.h"

#include <bit>

namespace heddle::executor {

/// What Opcode::Formula works out for each lane. Common cases have faster opcodes of their own.
enum class Formula : std::uint8_t {
    MultiplyHigh,
    ExtractField, ///< `bfe`
    InsertField,  ///< `bfi`
    FindNth,      ///< `fns`
    SelectBytes,  ///< `prmt`. `mode` counts its modes in the document's order, from 1.
    Logic,        ///< `lop3`, whose table is `mode`.
    Dot,          ///< `dp4a` if `mode` is 0. 1 and 2 are the low and the high `dp2a`.
    // On floating point.
    Add,
    Multiply,
    FusedMultiplyAdd,
    Divide,
    SquareRoot,
    Minimum, ///< With a `mode` of 1, a NaN wins.
    Maximum,
    Exp2,
    Tanh,
    RoundToInteger,
    Convert,     ///< From `source`. With a `mode` of 1, the result stays finite.
    FromInteger, ///< Of `bits` bits.
    ToInteger,
    Saturate, ///< To the range from 0 to 1.
    Rectify,
    /// Takes a product or a fused multiply-add, and then what that was made of. A result is flushed to zero if it would
    /// be below the least normal number had the exponent no limit.
    FlushProduct,
};

struct FormulaSettings {
    NumberFormat format = NumberFormat::Float;
    NumberFormat source = NumberFormat::Float;
    Rounding rounding = Rounding::Nearest;
    std::uint8_t mode = 0;
    std::uint16_t isSigned = 0;
    std::uint16_t secondIsSigned = 0;
};

/// What Opcode::AcrossLanes does. The last operand is always the mask of the lanes that take part.
enum class LaneFunction : std::uint8_t {
    ShuffleUp, ///< A shuffle takes a value, a lane and bounds. It gives a value, and whether the lane was in bounds.
    ShuffleDown,
    ShuffleButterfly,
    ShuffleIndex,
    Match,     ///< The lanes that have the same value.
    Reduce,    ///< By the integer opcode `immediate`.
    Transpose, ///< Of an 8 x 8 matrix of 16-bit elements.
};

/// What Opcode::Synchronise does. An mbarrier's address is flat, and comes first. Each has one result.
enum class SyncAction : std::uint8_t {
    ArriveAtNamed, ///< Takes the barrier's number and its count of threads, and gives a token.
    TestNamed,     ///< Takes the number and that token, and gives whether all have arrived.
    CastVote,      ///< Ahead of a barrier of the whole workgroup.
    CountVotes,    ///< Behind that barrier.
    Initialise,    ///< Takes a count.
    Arrive,        ///< Takes the arrivals, the bytes to expect, and the arrivals to drop for good. Gives the phase.
    TestPhase,     ///< Gives whether the phase of that parity is over.
    Copy,          ///< `cp.async`: takes two flat addresses and the bytes to read. `immediate` bytes are written.
    CommitCopies,
    AwaitCopies, ///< All but the last `immediate` groups; or all that were issued, if that is `allCopies`.
    CopyInBulk,  ///< Takes two flat addresses, the bytes, and an mbarrier or 0. Above the bytes is a mask of ranks, or
                 ///< 0.
    ClusterExtent, ///< On the axis `immediate`.
    MapToRank,     ///< Takes an address in LDS and a workgroup's rank in the cluster, and gives that place in its LDS.
    RankOfAddress,
    ArriveAtCluster,
    TestCluster, ///< Gives whether all of the cluster's threads have arrived as often as these.
    /// Takes a flat address in LDS, that of a tensor map, an mbarrier or 0, a mask of ranks or 0, and the coordinates.
    /// It stores to the tensor if `immediate` is set.
    CopyTensor,
};

constexpr std::uint64_t allCopies = ~std::uint64_t{0};

/// D = A B + C for one warp, where A has m rows and k columns. `placeInFragment` has the layout of each.
struct FragmentShape {
    std::uint16_t n = 0;
    std::uint8_t m = 0;
    std::uint8_t k = 0;
    NumberFormat a{};
    NumberFormat b{};
    NumberFormat c{};
    NumberFormat d{};
};

/// A tensor core adds up to `termsAtOnce` products in one step. It aligns them with the largest, and keeps
/// `fractionBits` of each.
struct FragmentMethod {
    /// A matrix that is not in registers is one operand, which is a descriptor of `wgmma`.
    enum class Home : std::uint8_t { Registers, Shared, SharedTransposed };

    std::uint8_t termsAtOnce = 0;
    std::uint8_t fractionBits = 0;
    std::uint16_t saturates = 0;
    std::uint16_t negates = 0;
    Home a = Home::Registers;
    Home b = Home::Registers;
};

enum class Matrix : std::uint8_t { A, B, Accumulator };

/// How many neighbouring elements of a row a lane holds together: those of one register, or two of an accumulator.
constexpr unsigned runLengthOf(Matrix matrix, NumberFormat format) {
    return matrix == Matrix::Accumulator ? 2 : std::max(32 / bitsOf(format), 1U);
}

/// The row and the column of a lane's element. B is taken as its transpose, so that k runs along the rows of A and B.
constexpr std::pair<unsigned, unsigned> placeInFragment(Matrix matrix, unsigned rows, unsigned columns, unsigned run,
                                                        unsigned lane, unsigned element) {
    const unsigned tile = element / run;
    const unsigned across = columns / (4 * run);
    const unsigned tileRow = matrix == Matrix::B ? tile / across : tile % (rows / 8);
    const unsigned tileColumn = matrix == Matrix::B ? tile % across : tile / (rows / 8);
    return {(8 * tileRow) + (lane / 4), (((4 * tileColumn) + (lane % 4)) * run) + (element % run)};
}

constexpr unsigned registersOfFragment(unsigned rows, unsigned columns, NumberFormat format) {
    return rows * columns / 32 / std::max(32 / bitsOf(format), 1U);
}

namespace op {

inline Operation formula(Formula which, unsigned bits, const FormulaSettings& settings, Registers operands) {
    return packed(plain(Opcode::Formula, std::move(operands), bits), std::bit_cast<std::uint64_t>(settings), which);
}

inline Operation flushDenormal(Register value, unsigned bits, std::uint64_t exponentMask) {
    return packed(plain(Opcode::FlushDenormal, {value}, bits), exponentMask);
}

inline Operation acrossLanes(LaneFunction function, Registers operands, Opcode reduction = {}) {
    return packed(plain(Opcode::AcrossLanes, std::move(operands)), reduction, function);
}

inline Operation synchronise(SyncAction action, Registers operands, std::uint64_t setting = 0) {
    return packed(plain(Opcode::Synchronise, std::move(operands)), setting, action);
}

/// For LoadFragments and StoreFragments. The operands are a flat address and, for a store, a register for each matrix.
inline Operation moveFragments(Opcode code, Registers operands, bool transposes) {
    return packed(plain(code, std::move(operands)), transposes);
}

/// The operands are C, then A, then B.
inline Operation multiplyFragments(const FragmentShape& shape, const FragmentMethod& method, Registers operands) {
    return packed(plain(Opcode::MultiplyFragments, std::move(operands)), std::bit_cast<std::uint64_t>(shape), 0U,
                  {std::bit_cast<std::uint64_t>(method)});
}

} // namespace op
} // namespace heddle::executor
