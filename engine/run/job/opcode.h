#pragma once

#include <cstdint>

namespace heddle::executor {

/// The executor's instructions. A register holds one scalar of up to 64 bits for each lane, zero-extended.
/// `a`, `b` and `c` below are the operands.
enum class Opcode : std::uint8_t {
    // Integer arithmetic on `bits` bits. These also work on two registers, through Wide.
    Add,
    Subtract,
    Multiply,
    DivideUnsigned,
    DivideSigned,
    RemainderUnsigned,
    RemainderSigned,
    ShiftLeft,
    ShiftRightLogical,
    ShiftRightArithmetic,
    And,
    Or,
    Xor,
    MinUnsigned,
    MaxUnsigned,
    MinSigned,
    MaxSigned,
    Equal,
    NotEqual,
    LessUnsigned,
    LessEqualUnsigned,
    LessSigned,
    LessEqualSigned,

    // Other work on integers and on bit patterns.
    Copy,
    Select,     ///< a ? b : c
    SignExtend, ///< From `immediate` bits.
    AddScaled,  ///< a + b * immediate, where b is signed and has `detail` bits.
    Absolute,
    CountOnes,
    CountLeadingZeros,
    CountTrailingZeros,
    SwapBytes,
    ReverseBits,
    FunnelShiftLeft,
    FunnelShiftRight,
    SaturateUnsigned, ///< The exact result of the opcode `detail`, clamped.
    SaturateSigned,
    OverflowsUnsigned, ///< Whether the exact result of the opcode `detail` does not fit.
    OverflowsSigned,
    ExtractUnsigned, ///< c bits of a, from bit b.
    ExtractSigned,
    PermuteBytes,
    CastAddress,   ///< From the space `detail` to the space `immediate`.
    FloatClass,    ///< Whether a, which has `immediate` fraction bits, is in one of the classes of the mask b.
    FlushDenormal, ///< `immediate` is the mask of the exponent.
    HalfToFloat,
    FloatToDouble,
    DoubleToFloat,

    // Floating point on 32 or 64 `bits`.
    FloatAdd,
    FloatSubtract,
    FloatMultiply,
    FloatDivide,
    FloatRemainder,
    FusedMultiplyAdd,
    FloatCompare, ///< `immediate` is LLVM's predicate: a bit each for equal, greater, less and unordered.
    MinNumber,
    MaxNumber,
    Minimum,
    Maximum,
    Median,
    SquareRoot,
    Reciprocal,
    ReciprocalRoot,
    Floor,
    Ceiling,
    Truncate,
    RoundToEven,
    RoundAway,
    Fraction,
    Exp,
    Exp2,
    Exp10,
    Log,
    Log2,
    Log10,
    Sine,
    Cosine,
    Tangent,
    SineOfTurns,
    CosineOfTurns,
    Power,
    ScaleByPowerOfTwo,
    Mantissa,
    Exponent,
    TwoOverPiSegment,
    FloatToSigned, ///< To `immediate` bits, saturating.
    FloatToUnsigned,
    SignedToFloat, ///< From `immediate` bits.
    UnsignedToFloat,
    RoundToHalf,
    RoundToBfloat,

    /// The opcode `detail` on 65 to 128 `bits`. Operands and results are pairs, low half first.
    Wide,
    /// Copies the active lanes only. Everything above computes all lanes, and only writes short-lived registers.
    Assign,

    // Memory, in the space `detail`. Operand a is the address.
    Load,       ///< `immediate` bytes. `extra` holds an offset and a size for each result.
    Store,      ///< The same for each further operand.
    Atomic,     ///< `immediate` is an AtomicKind, and `extra` holds an AtomicFormat.
    CopyMemory, ///< c bytes from b, which is in the space `immediate`.
    SetMemory,  ///< c bytes to b.
    Fence,
    Allocate, ///< `immediate` bytes of scratch until the function returns. `extra` holds the index of its name.

    // Across the lanes of a wave.
    ThreadIndex, ///< In the dimension `immediate`.
    BlockIndex,
    Clock,
    Ballot,
    CountLanesBelow, ///< b plus the bits of a for lower lanes, counting from lane `immediate`.
    ReadFirstLane,
    ReadLane,
    WriteLane,
    PermuteBackward,
    PermuteForward,
    Swizzle,
    MoveDpp,    ///< `extra` holds the control, the row mask, the bank mask and the bound control.
    PermuteRow, ///< Within rows of 16, or between them if `immediate` is 16. `extra` holds the two flags.
    SwapHalves,
    /// D = A B + C, on the elements of the three as operands. `immediate` is the index of their layout. They are 32-bit
    /// integers if `detail` is set, with an exact result, and else floating point of `bits` bits.
    MultiplyMatrices,

    FromFloat8, ///< `immediate` is the format.
    ToFloat8,
    TruncateToHalf,

    // For PTX. ptx_operations.h has their settings.
    Formula,
    AcrossLanes,
    Synchronise,
    LoadFragments, ///< `ldmatrix`, with a result for each matrix.
    StoreFragments,
    MultiplyFragments,
    Texture, ///< texture.h has its settings.

    // For the memory profile. `immediate` is an index into its plan.
    ProbeAccess, ///< Operand a is an address in the space `detail`. A copy to LDS has its source as b, and the next
                 ///< index for that.
    ProbeBlock,

    // Of the checking build.
    CheckLocal,   ///< That b bytes at the offset a lie in a variable of c bytes, whose name has the index `immediate`.
                  ///< `detail` is set for a write.
    CheckShift,   ///< That the distance a is less than `immediate` bits.
    CheckDivisor, ///< That a is not 0.
    CheckAlignment, ///< That the flat address a is a multiple of the immediate.
    MeetLanes,      ///< A `_sync` function with the mask a. `immediate` is set if it also orders memory.

    PrintBegin,
    PrintString,
    PrintValue,
    PrintBuffer, ///< CUDA's `vprintf` of the format a with the arguments at b. Where c is set, a is a failed assertion.

    // Control. `extra` holds the target blocks.
    Call, ///< Operand a is the function's address.
    Barrier,
    Jump,
    Branch,
    Switch, ///< `extra` is the default target, then a value and a target for each case.
    Return,
    Trap,
    Unreachable,
    Refuse, ///< `immediate` is the index of the name of what the executor cannot run.
};

constexpr Opcode lastWideOpcode = Opcode::LessEqualSigned;
constexpr Opcode firstFloatOpcode = Opcode::FloatAdd;
constexpr Opcode lastLanewiseOpcode = Opcode::RoundToBfloat;

enum class AtomicKind : std::uint8_t {
    Exchange,
    CompareExchange,
    Add,
    Subtract,
    And,
    Nand,
    Or,
    Xor,
    MaxSigned,
    MinSigned,
    MaxUnsigned,
    MinUnsigned,
    IncrementWrapping,
    DecrementWrapping,
    SubtractIfPossible,
    SubtractSaturating,
    FloatAdd,
    FloatSubtract,
    FloatMax,
    FloatMin,
};

/// A 16-bit format in a wider access is a packed vector.
enum class AtomicFormat : std::uint8_t { Integer, Half, Bfloat, Float, Double };

} // namespace heddle::executor
