#pragma once

#include "engine/run/data/float8.h"
#include "engine/run/job/address.h"
#include "engine/run/job/opcode.h"

#include <vector>

namespace heddle::executor {

/// A register of the function's frame, or with `constantFlag` set, an entry of the program's constants.
using Register = std::uint32_t;

using Registers = std::vector<Register>;
constexpr Register constantFlag = 0x80000000;

constexpr bool isConstant(Register index) {
    return (index & constantFlag) != 0;
}

constexpr std::uint64_t lowBits(unsigned count) {
    return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

/// The threads for which an atomic operation is atomic, or a fence orders memory.
enum class Scope : std::uint8_t { Wave, Workgroup, Device };

/// What a memory operation or a fence promises and is used for, beyond moving bytes.
struct MemoryTraits {
    std::uint8_t alignment = 1; ///< An address that is no multiple of this is a fault.
    Scope scope = Scope::Device;
    bool isAtomic = false;
    bool isVolatile = false;
    bool acquires = false;
    bool releases = false;
    bool mayWait = false;    ///< It reads what another wave may be about to change.
    bool polls = false;      ///< A volatile load on which the end of its loop depends.
    bool guesses = false;    ///< A plain load that only prepares an atomic operation on the same place.
    bool usesResult = false; ///< The program looks at the value that it reads.
    bool isSearched = false; ///< It is one of the source's own accesses in the checking build.

    template <typename Archive> void serialize(Archive& archive) {
        archive(alignment, scope, isAtomic, isVolatile, acquires, releases, mayWait, polls, guesses, usesResult,
                isSearched);
    }
};

/// The bytes of a load or a store that one register holds.
struct AccessPart {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
};

struct SwitchCase {
    std::uint64_t value = 0;
    std::uint64_t target = 0;
};

/// One instruction of the executor. Some opcodes take settings beside their operands. Those are packed into `detail`,
/// `immediate` and `extra`, so make an operation with a function of `op`, and read its settings by their names here.
struct Operation {
    Opcode code = Opcode::Copy;
    std::uint8_t bits = 0; ///< The width that it computes in.
    std::uint8_t detail = 0;
    std::uint64_t immediate = 0;
    Registers operands;
    std::vector<std::uint64_t> extra;
    Registers results;
    std::uint32_t site = 0;
    MemoryTraits memory;

    Space space() const { return static_cast<Space>(detail); }

    Space sourceSpace() const { return static_cast<Space>(immediate); }

    std::uint64_t bytes() const { return immediate; }

    std::size_t partCount() const { return extra.size() / 2; }

    AccessPart part(std::size_t index) const { return {extra[2 * index], extra[(2 * index) + 1]}; }

    AtomicKind atomicKind() const { return static_cast<AtomicKind>(immediate); }

    AtomicFormat atomicFormat() const { return static_cast<AtomicFormat>(extra[0]); }

    Float8 float8Format() const { return static_cast<Float8>(immediate); }

    Opcode innerOpcode() const { return static_cast<Opcode>(detail); }

    /// Its place in the program's names, refusals, matrix layouts, probed accesses or probed blocks.
    std::uint64_t tableIndex() const { return code == Opcode::Allocate ? extra[0] : immediate; }

    template <typename Archive> void serialize(Archive& archive) {
        archive(code, bits, detail, immediate, operands, results, extra, site, memory);
    }
};

/// The constructors of operations. opcode.h says what each computes.
namespace op {

/// For any opcode that takes no settings.
inline Operation plain(Opcode code, Registers operands = {}, unsigned bits = 0) {
    return {code, static_cast<std::uint8_t>(bits), 0, 0, std::move(operands)};
}

template <typename Detail = unsigned, typename Immediate>
Operation packed(Operation operation, Immediate immediate, Detail detail = {}, std::vector<std::uint64_t> extra = {}) {
    operation.immediate = static_cast<std::uint64_t>(immediate);
    operation.detail = static_cast<std::uint8_t>(detail);
    operation.extra = std::move(extra);
    return operation;
}

inline Operation signExtend(Register value, unsigned fromBits, unsigned toBits) {
    return packed(plain(Opcode::SignExtend, {value}, toBits), fromBits);
}

inline Operation addScaled(unsigned bits, Register base, Register index, unsigned indexBits, std::uint64_t scale) {
    return packed(plain(Opcode::AddScaled, {base, index}, bits), scale, indexBits);
}

/// For the opcodes that build on another: those that saturate, those that detect overflow, and Wide.
inline Operation around(Opcode outer, Opcode inner, unsigned bits, Registers operands) {
    return packed(plain(outer, std::move(operands), bits), 0, inner);
}

inline Operation castAddress(Register address, Space from, Space to, unsigned toBits) {
    return packed(plain(Opcode::CastAddress, {address}, toBits), to, from);
}

inline Operation floatClass(Register value, Register classes, unsigned bits, unsigned fractionBits) {
    return packed(plain(Opcode::FloatClass, {value, classes}, bits), fractionBits);
}

/// `outcomes` has a bit each for equal, greater, less and unordered, as LLVM's predicates have.
inline Operation compareFloats(Register a, Register b, unsigned bits, unsigned outcomes) {
    return packed(plain(Opcode::FloatCompare, {a, b}, bits), outcomes);
}

/// For the four conversions between floating point and integers.
inline Operation convert(Opcode code, Register value, unsigned floatBits, unsigned integerBits) {
    return packed(plain(code, {value}, floatBits), integerBits);
}

/// For FromFloat8 and ToFloat8.
inline Operation convert(Opcode code, Register value, Float8 format) {
    return packed(plain(code, {value}, 32), format);
}

inline Operation assign(Register target, Register source) {
    return {.code = Opcode::Assign, .operands = {source}, .results = {target}};
}

/// For Load and Store. The operands are the address and, for a store, a value for each part.
inline Operation access(Opcode code, Space space, Registers operands, std::uint64_t bytes,
                        const std::vector<AccessPart>& parts) {
    Operation operation = packed(plain(code, std::move(operands)), bytes, space);
    for (const AccessPart& part : parts)
        operation.extra.insert(operation.extra.end(), {part.offset, part.size});
    return operation;
}

/// The operands are the address, and one value or, to compare and exchange, two.
inline Operation atomic(AtomicKind kind, AtomicFormat format, unsigned bits, Space space, Registers operands) {
    return packed(plain(Opcode::Atomic, std::move(operands), bits), kind, space, {static_cast<std::uint64_t>(format)});
}

inline Operation copyMemory(Space space, Register address, Space sourceSpace, Register source, Register bytes) {
    return packed(plain(Opcode::CopyMemory, {address, source, bytes}), sourceSpace, space);
}

inline Operation setMemory(Space space, Register address, Register value, Register bytes) {
    return packed(plain(Opcode::SetMemory, {address, value, bytes}), 0, space);
}

inline Operation allocate(std::uint64_t bytes, std::uint32_t nameIndex) {
    return packed(plain(Opcode::Allocate), bytes, 0U, {nameIndex});
}

/// For ThreadIndex and BlockIndex.
inline Operation position(Opcode code, unsigned axis) {
    return packed(plain(code, {}, 32), axis);
}

inline Operation countLanesBelow(unsigned firstLane, Registers maskAndBase = {}) {
    return packed(plain(Opcode::CountLanesBelow, std::move(maskAndBase), 32), firstLane);
}

/// For PermuteBackward and PermuteForward, which stay within runs of `reach` lanes.
inline Operation permute(Opcode code, unsigned reach, Registers addressAndValue = {}) {
    return packed(plain(code, std::move(addressAndValue)), reach);
}

inline Operation swizzle(std::uint16_t pattern) {
    return packed(plain(Opcode::Swizzle), pattern);
}

inline Operation moveDpp(std::uint64_t control, std::uint64_t rowMask, std::uint64_t bankMask, bool zeroesOutside) {
    return packed(plain(Opcode::MoveDpp), 0, 0U, {control, rowMask, bankMask, zeroesOutside ? 1U : 0U});
}

inline Operation permuteRow(bool betweenRows, bool readsInactive, bool zeroesInactive) {
    return packed(plain(Opcode::PermuteRow), betweenRows ? 16 : 0, 0U,
                  {readsInactive ? 1U : 0U, zeroesInactive ? 1U : 0U});
}

inline Operation multiplyMatrices(std::uint32_t layoutIndex, unsigned bits, bool ofIntegers, Registers elements) {
    return packed(plain(Opcode::MultiplyMatrices, std::move(elements), bits), layoutIndex, ofIntegers);
}

inline Operation probeAccess(std::uint32_t accessIndex, Space space, Register address) {
    return packed(plain(Opcode::ProbeAccess, {address}), accessIndex, space);
}

inline Operation probeBlock(std::uint32_t blockIndex) {
    return packed(plain(Opcode::ProbeBlock), blockIndex);
}

inline Operation checkLocal(Register offset, Register bytes, Register size, std::uint32_t nameIndex, bool writes) {
    return packed(plain(Opcode::CheckLocal, {offset, bytes, size}), nameIndex, writes);
}

inline Operation checkShift(Register distance, std::uint64_t valueBits) {
    return packed(plain(Opcode::CheckShift, {distance}), valueBits);
}

inline Operation checkAlignment(Register address, std::uint64_t bytes) {
    return packed(plain(Opcode::CheckAlignment, {address}), bytes);
}

inline Operation meetLanes(Register mask, bool ordersMemory) {
    return packed(plain(Opcode::MeetLanes, {mask}), ordersMemory);
}

inline Operation jump(std::uint64_t target) {
    return packed(plain(Opcode::Jump), 0, 0U, {target});
}

inline Operation branch(Register condition, std::uint64_t ifSet, std::uint64_t otherwise) {
    return packed(plain(Opcode::Branch, {condition}), 0, 0U, {ifSet, otherwise});
}

inline Operation switchOn(Register value, std::uint64_t otherwise, const std::vector<SwitchCase>& cases) {
    Operation operation = packed(plain(Opcode::Switch, {value}), 0, 0U, {otherwise});
    for (const SwitchCase& each : cases)
        operation.extra.insert(operation.extra.end(), {each.value, each.target});
    return operation;
}

inline Operation refuse(std::uint32_t refusalIndex) {
    return packed(plain(Opcode::Refuse), refusalIndex);
}

} // namespace op
} // namespace heddle::executor
