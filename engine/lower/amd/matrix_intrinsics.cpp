#include "engine/lower/amd/matrix_intrinsics.h"

#include "engine/lower/amd/emitter.h"
#include "engine/run/data/float8.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/Support/Regex.h>

namespace heddle::lower {
namespace {

unsigned bitsOfElement(std::string_view type) {
    unsigned bits = 0;
    llvm::StringRef(type).drop_until(llvm::isDigit).getAsInteger(10, bits);
    return bits;
}

Float8 float8Of(const Emitter& emitter, std::string_view type) {
    if (emitter.program().origin().target->lds == LdsDesign::Cdna3)
        return type == "fp8" ? Float8::E4m3Fnuz : Float8::E5m2Fnuz;
    return type == "fp8" ? Float8::E4m3 : Float8::E5m2;
}

/// An operand's elements, each as a float, a double or a 32-bit integer. Operands of small types come packed.
Registers elementsOf(Emitter& emitter, const llvm::Value* value, const std::string& type, bool isSigned = true) {
    const unsigned bits = bitsOfElement(type);
    std::vector<Leaf> parts;
    for (std::uint64_t at = 0; at < emitter.layout().getTypeSizeInBits(value->getType()); at += bits)
        parts.push_back({at, bits});
    Registers elements = emitter.repack(emitter.of(value), emitter.leaves(value->getType()), parts);
    for (Register& element : elements) {
        if (type == "f16")
            element = emitter.compute(Opcode::HalfToFloat, 32, {element});
        else if (type == "bf16")
            element = emitter.compute(Opcode::ShiftLeft, 32, {element, emitter.constant(16)});
        else if (type == "fp8" || type == "bf8")
            element = emitter.compute(op::convert(Opcode::FromFloat8, element, float8Of(emitter, type)));
        else if (type == "xf32")
            element = emitter.compute(Opcode::And, 32, {element, emitter.constant(0xFFFFE000)});
        else if (type.starts_with('i') && bits < 32 && isSigned)
            element = emitter.compute(op::signExtend(element, bits, 32));
    }
    return elements;
}

std::uint16_t placeOf(unsigned item, unsigned lane) {
    return static_cast<std::uint16_t>((item * maxLanes) + lane);
}

/// The lane that MFMA's BLGP control makes `lane` take its part of B from.
unsigned permutedLane(unsigned lane, std::uint64_t pattern) {
    switch (pattern) {
    case 0: return lane;
    case 1: return lane % 32;
    case 2: return (lane % 32) + 32;
    case 3: return (lane + 16) % 64;
    default: return (lane % 16) + (16 * static_cast<unsigned>(pattern % 4));
    }
}

/// The general layout of the CDNA manuals' chapter on matrix instructions.
executor::MatrixLayout mfmaLayout(const MatrixShape& shape, const llvm::CallBase& call) {
    const unsigned side = shape.side;
    const unsigned inLane = shape.depth * side * shape.blocks / 64;
    const unsigned sharing = 1U << constantArgument(call, 3);
    const auto chosenBlock = static_cast<unsigned>(constantArgument(call, 4));
    const bool doubles = shape.aType == "f64";
    if (sharing > shape.blocks || (doubles && constantArgument(call, 5) != 0))
        throw Unsupported(phrase("MFMA with these broadcast or negation controls"));
    const unsigned rowsTogether = doubles ? 1 : 4;
    const unsigned blocksAcross = std::max(1U, 64 * rowsTogether / (side * side));
    const unsigned rowsAcross = 64 / blocksAcross / side;
    const unsigned rowGroups = side / (rowsTogether * rowsAcross);
    executor::MatrixLayout layout{.side = side, .depth = shape.depth};
    for (unsigned block = 0; block < shape.blocks; ++block) {
        for (unsigned i = 0; i < side; ++i) {
            for (unsigned k = 0; k < shape.depth; ++k) {
                const auto laneIn = [&](unsigned source) {
                    return i + (side * (source + (shape.blocks * (k / inLane))));
                };
                layout.a.push_back(placeOf(k % inLane, laneIn((block / sharing * sharing) + (chosenBlock % sharing))));
                layout.b.push_back(placeOf(k % inLane, permutedLane(laneIn(block), constantArgument(call, 5))));
            }
            const unsigned item =
                (i % rowsTogether) +
                (rowsTogether * ((i / (rowsTogether * rowsAcross)) + (rowGroups * (block / blocksAcross))));
            const unsigned laneGroup = doubles && side == 4
                                           ? block + (4 * i)
                                           : (i / rowsTogether % rowsAcross) + (rowsAcross * (block % blocksAcross));
            for (unsigned j = 0; j < side; ++j)
                layout.result.push_back(placeOf(item, j + (side * laneGroup)));
        }
    }
    return layout;
}

/// RDNA 3 wants all of a row of A and B in each group of 16 lanes, and RDNA 4 spreads it over the groups. How it is
/// spread does not change a sum over k, so long as A and B are alike.
executor::MatrixLayout wmmaLayout(const MatrixShape& shape, unsigned inLane, unsigned waveSize, bool rdna3) {
    executor::MatrixLayout layout{.side = shape.side, .depth = shape.depth};
    const unsigned groups = waveSize / 16;
    for (unsigned i = 0; i < shape.side; ++i) {
        for (unsigned k = 0; k < shape.depth; ++k)
            layout.a.push_back(placeOf(k % inLane, i + (16 * (k / inLane))));
        for (unsigned j = 0; j < shape.side; ++j) {
            if (rdna3)
                layout.result.push_back(placeOf(i / groups, j + (16 * (i % groups))));
            else
                layout.result.push_back(groups == 2 ? placeOf(i % 8, j + (16 * (i / 8)))
                                                    : placeOf(i % 4, j + (32 * (i / 4 % 2)) + (16 * (i / 8))));
        }
    }
    layout.b = layout.a;
    return layout;
}

Registers multiply(Emitter& emitter, const MatrixShape& shape, const executor::MatrixLayout& layout,
                   std::array<Registers, 3> matrices, bool clamp) {
    const bool integers = shape.resultType == "i32";
    Registers elements;
    for (const Registers& matrix : matrices)
        std::ranges::copy(matrix, std::back_inserter(elements));
    Registers results =
        emitter.emit(op::multiplyMatrices(emitter.program().layoutIndex(layout), shape.resultType == "f64" ? 64 : 32,
                                          integers, std::move(elements)),
                     matrices[2].size());
    for (Register& result : results) {
        if (clamp)
            result = emitter.compute(
                Opcode::MaxSigned, 64,
                {emitter.compute(Opcode::MinSigned, 64, {result, emitter.constant(executor::lowBits(31))}),
                 emitter.constant(~executor::lowBits(31))});
        if (integers)
            result = emitter.compute(Opcode::Copy, 32, {result});
        else if (bitsOfElement(shape.resultType) == 16)
            result =
                emitter.compute(shape.resultType == "f16" ? Opcode::RoundToHalf : Opcode::RoundToBfloat, 32, {result});
    }
    return results;
}

Registers lowerWmma(Emitter& emitter, const llvm::CallBase& call, const MatrixShape& shape) {
    const KernelModule& origin = emitter.program().origin();
    const bool rdna3 = origin.target->lds == LdsDesign::Rdna3;
    // The integer forms say ahead of A and of B whether it is signed.
    const bool integers = shape.resultType == "i32";
    const auto input = [&](unsigned which, const std::string& type) {
        return elementsOf(emitter, call.getArgOperand(integers ? (2 * which) + 1 : which), type,
                          integers && constantArgument(call, 2 * which) != 0);
    };
    const Registers a = input(0, shape.aType);
    const llvm::Value* accumulator = call.getArgOperand(integers ? 4 : 2);
    const Registers all = elementsOf(emitter, accumulator, shape.resultType);
    // On RDNA 3 a 16-bit result takes one half of each register, and a flag says which.
    const bool halves = rdna3 && bitsOfElement(shape.resultType) == 16;
    const std::size_t first = halves ? constantArgument(call, 3) : 0;
    Registers c;
    for (std::size_t i = first; i < all.size(); i += halves ? 2 : 1)
        c.push_back(all[i]);
    // Where lanes have more room than the row needs, the first groups hold it.
    const auto inLane =
        std::min(static_cast<unsigned>(a.size()),
                 rdna3 ? shape.depth : std::max(shape.depth * 16 / origin.waveSize, 32 / bitsOfElement(shape.aType)));
    const Registers products = multiply(emitter, shape, wmmaLayout(shape, inLane, origin.waveSize, rdna3),
                                        {a, input(1, shape.bType), c}, integers && constantArgument(call, 5) != 0);
    Registers results = emitter.of(accumulator);
    for (std::size_t i = 0; i < products.size(); ++i)
        results.at(first + (halves ? 2 * i : i)) = products[i];
    return results;
}

/// Whether it sets FP16_OVFL, the bit of the MODE register with which conversions to 8-bit floats saturate.
bool turnsOnSaturation(const llvm::User* user) {
    constexpr std::uint64_t overflowBitOfMode = 1473;
    const auto* call = llvm::dyn_cast<llvm::CallBase>(user);
    const auto* value = call != nullptr ? llvm::dyn_cast<llvm::ConstantInt>(call->getArgOperand(1)) : nullptr;
    return value != nullptr && value->isOne() && constantArgument(*call, 0) == overflowBitOfMode;
}

/// Triton turns saturation on once in a kernel, ahead of all its conversions. An infinity is no overflow, and stays.
Register narrowedToFloat8(Emitter& emitter, const llvm::CallBase& call, Register value, Float8 type) {
    const llvm::Function* setter = call.getModule()->getFunction("llvm.amdgcn.s.setreg");
    if (setter == nullptr || llvm::none_of(setter->users(), turnsOnSaturation))
        return emitter.compute(op::convert(Opcode::ToFloat8, value, type));
    const Register magnitude = emitter.compute(Opcode::And, 32, {value, emitter.constant(executor::lowBits(31))});
    const auto bitsOfFloat = [&](float number) { return emitter.constant(std::bit_cast<std::uint32_t>(number)); };
    const Register largest = bitsOfFloat(decodeFloat8(type, static_cast<std::uint8_t>(formatOf(type).largest)));
    const Register clamped = emitter.compute(Opcode::Or, 32,
                                             {emitter.compute(Opcode::MinUnsigned, 32, {magnitude, largest}),
                                              emitter.compute(Opcode::Xor, 32, {value, magnitude})});
    const Register isFinite =
        emitter.compute(Opcode::LessUnsigned, 32, {magnitude, bitsOfFloat(std::numeric_limits<float>::infinity())});
    return emitter.compute(
        op::convert(Opcode::ToFloat8, emitter.compute(Opcode::Select, 32, {isFinite, clamped, value}), type));
}

std::optional<Registers> lowerSmallFloats(Emitter& emitter, const llvm::CallBase& call) {
    namespace id = llvm::Intrinsic;
    const auto argument = [&](unsigned index) { return emitter.scalar(call.getArgOperand(index)); };
    const auto widen = [&](std::string_view type, std::uint64_t byte) {
        return emitter.compute(
            op::convert(Opcode::FromFloat8,
                        emitter.compute(Opcode::ShiftRightLogical, 32, {argument(0), emitter.constant(8 * byte)}),
                        float8Of(emitter, type)));
    };
    const auto widenPair = [&](std::string_view type) {
        return Registers{widen(type, 2 * constantArgument(call, 1)), widen(type, (2 * constantArgument(call, 1)) + 1)};
    };
    const auto pack = [&](std::string_view type) {
        const std::vector<Leaf> word{{0, 32}};
        const std::vector<Leaf> bytes{{0, 8}, {8, 8}, {16, 8}, {24, 8}};
        Registers parts = emitter.repack({argument(2)}, word, bytes);
        for (unsigned i = 0; i < 2; ++i)
            parts[(2 * constantArgument(call, 3)) + i] =
                narrowedToFloat8(emitter, call, argument(i), float8Of(emitter, type));
        return emitter.repack(parts, bytes, word);
    };
    switch (call.getIntrinsicID()) {
    case id::amdgcn_s_setreg: return turnsOnSaturation(&call) ? std::optional(Registers()) : std::nullopt;
    case id::amdgcn_cvt_f32_fp8: return Registers{widen("fp8", constantArgument(call, 1))};
    case id::amdgcn_cvt_f32_bf8: return Registers{widen("bf8", constantArgument(call, 1))};
    case id::amdgcn_cvt_pk_f32_fp8: return widenPair("fp8");
    case id::amdgcn_cvt_pk_f32_bf8: return widenPair("bf8");
    case id::amdgcn_cvt_pk_fp8_f32: return pack("fp8");
    case id::amdgcn_cvt_pk_bf8_f32: return pack("bf8");
    case id::amdgcn_cvt_pkrtz:
        return Registers{emitter.compute(Opcode::TruncateToHalf, 32, {argument(0)}),
                         emitter.compute(Opcode::TruncateToHalf, 32, {argument(1)})};
    default: return std::nullopt;
    }
}

} // namespace

std::optional<MatrixShape> matrixShapeOf(const llvm::CallBase& call) {
    if (call.getIntrinsicID() == llvm::Intrinsic::not_intrinsic)
        return std::nullopt;
    static const llvm::Regex pattern(
        R"(^llvm\.amdgcn\.(mfma|wmma)\.([a-z]+[0-9]+)\.([0-9]+)x[0-9]+x([0-9]+)\.?([a-z]+[0-9]+)(\.([a-z]+8))?(\.1k|\.tied)?$)");
    llvm::SmallVector<llvm::StringRef> parts;
    const llvm::StringRef name = llvm::Intrinsic::getBaseName(call.getIntrinsicID());
    if (!name.contains("ma.") || !pattern.match(name, &parts))
        return std::nullopt;
    MatrixShape shape{.isWmma = parts[1] == "wmma",
                      .aType = parts[5].str(),
                      .bType = (parts[7].empty() ? parts[5] : parts[7]).str(),
                      .resultType = parts[2].str()};
    parts[3].getAsInteger(10, shape.side);
    parts[4].getAsInteger(10, shape.depth);
    if (const auto* result = llvm::dyn_cast<llvm::FixedVectorType>(call.getType()); !shape.isWmma)
        shape.blocks = (result == nullptr ? 1 : result->getNumElements()) * 64 / (shape.side * shape.side);
    return shape;
}

std::optional<Registers> lowerMatrixIntrinsic(Emitter& emitter, const llvm::CallBase& call) {
    const std::optional<MatrixShape> shape = matrixShapeOf(call);
    if (!shape)
        return lowerSmallFloats(emitter, call);
    if (shape->isWmma)
        return lowerWmma(emitter, call, *shape);
    if (emitter.program().origin().waveSize != 64)
        throw Unsupported(phrase("MFMA in a wave of 32 lanes"));
    return multiply(emitter, *shape, mfmaLayout(*shape, call),
                    {elementsOf(emitter, call.getArgOperand(0), shape->aType),
                     elementsOf(emitter, call.getArgOperand(1), shape->bType),
                     elementsOf(emitter, call.getArgOperand(2), shape->resultType)},
                    false);
}

} // namespace heddle::lower
