#include "engine/run/native/arithmetic.h"

#include <algorithm>

namespace heddle::executor::native {
namespace {

bool isDivision(Opcode code) {
    return code >= Opcode::DivideUnsigned && code <= Opcode::RemainderSigned;
}

class IntegerCode {
public:
    IntegerCode(Builder& builder, const Operation& operation, const std::vector<Term>& operands)
        : m_builder(builder), m_operation(operation), m_operands(operands), m_bits(operation.bits),
          m_width(workingWidth()) {}

    llvm::Value* emit() {
        llvm::Value* result = compute();
        if (result->getType()->getScalarSizeInBits() <= m_bits)
            return result;
        return m_builder.CreateAnd(result, constantLike(result, lowBits(m_bits)));
    }

private:
    /// The interpreter computes in 64 bits. Fewer give the same result if the operands fit, or their high bits are
    /// idle.
    unsigned workingWidth() const {
        using enum Opcode;
        const Opcode code = m_operation.code;
        const bool isLogic = code == And || code == Or || code == Xor || code == Copy || code == Select;
        if (isLogic && m_bits == 1)
            return 1;
        const bool needsLowBitsOnly =
            isLogic || code <= Multiply || code == ShiftLeft || code == AddScaled || code == SignExtend;
        const bool fit =
            std::ranges::all_of(m_operands, [&](const Term& each) { return each.ones <= lowBits(m_bits); });
        return m_bits <= 32 && code != CastAddress && (needsLowBitsOnly || fit) ? 32 : 64;
    }

    llvm::Value* at(std::size_t index) const { return resized(m_builder, m_operands.at(index).value, m_width); }

    llvm::Value* signedAt(std::size_t index) const {
        return signedTerm(m_builder, m_operands.at(index), m_bits, m_width);
    }

    llvm::Value* number(std::uint64_t value) const { return constantLike(at(0), value); }

    llvm::Value* distance() const { return m_builder.CreateAnd(at(1), number(std::bit_ceil(m_bits) - 1)); }

    llvm::Value* call(llvm::Intrinsic::ID function, llvm::Value* a, llvm::Value* b) const {
        return m_builder.CreateBinaryIntrinsic(function, a, b);
    }

    llvm::Value* compute() {
        using enum Opcode;
        namespace intrinsic = llvm::Intrinsic;
        Builder& b = m_builder;
        const auto immediate = static_cast<unsigned>(m_operation.immediate);
        switch (m_operation.code) {
        case Add: return b.CreateAdd(at(0), at(1));
        case Subtract: return b.CreateSub(at(0), at(1));
        case Multiply: return b.CreateMul(at(0), at(1));
        case ShiftLeft: return b.CreateShl(at(0), distance());
        case ShiftRightLogical: return b.CreateLShr(at(0), distance());
        case ShiftRightArithmetic: return b.CreateAShr(signedAt(0), distance());
        case And: return b.CreateAnd(at(0), at(1));
        case Or: return b.CreateOr(at(0), at(1));
        case Xor: return exclusiveOr();
        case MinUnsigned: return call(intrinsic::umin, at(0), at(1));
        case MaxUnsigned: return call(intrinsic::umax, at(0), at(1));
        case MinSigned: return call(intrinsic::smin, signedAt(0), signedAt(1));
        case MaxSigned: return call(intrinsic::smax, signedAt(0), signedAt(1));
        case Equal: return b.CreateICmpEQ(at(0), at(1));
        case NotEqual: return b.CreateICmpNE(at(0), at(1));
        case LessUnsigned: return b.CreateICmpULT(at(0), at(1));
        case LessEqualUnsigned: return b.CreateICmpULE(at(0), at(1));
        case LessSigned: return b.CreateICmpSLT(signedAt(0), signedAt(1));
        case LessEqualSigned: return b.CreateICmpSLE(signedAt(0), signedAt(1));
        case Copy: return at(0);
        case Select: return b.CreateSelect(resized(b, m_operands.at(0).value, 1), at(1), at(2));
        case SignExtend: return signedTerm(b, m_operands.at(0), immediate, m_width);
        case AddScaled:
            return b.CreateAdd(at(0), b.CreateMul(signedTerm(b, m_operands.at(1), m_operation.detail, m_width),
                                                  number(m_operation.immediate)));
        case Absolute: return call(intrinsic::abs, signedAt(0), b.getFalse());
        case CountOnes: return b.CreateUnaryIntrinsic(intrinsic::ctpop, at(0));
        case CountLeadingZeros:
            return b.CreateSub(call(intrinsic::ctlz, at(0), b.getFalse()), number(m_width - m_bits));
        case CountTrailingZeros:
            return call(intrinsic::umin, call(intrinsic::cttz, at(0), b.getFalse()), number(m_bits));
        case FunnelShiftLeft: return b.CreateIntrinsic(intrinsic::fshl, {at(0)->getType()}, {at(0), at(1), at(2)});
        case FunnelShiftRight: return b.CreateIntrinsic(intrinsic::fshr, {at(0)->getType()}, {at(0), at(1), at(2)});
        case CastAddress: return castAddress(m_operation.space(), m_operation.sourceSpace());
        case FlushDenormal:
            return b.CreateSelect(b.CreateIsNotNull(b.CreateAnd(at(0), number(m_operation.immediate))), at(0),
                                  b.CreateAnd(at(0), number(~lowBits(m_bits - 1))));
        default: return divide();
        }
    }

    /// LLVM would take flipping the top bit for a negation, and fold that into arithmetic that gives a NaN another
    /// sign.
    llvm::Value* exclusiveOr() const {
        Builder& b = m_builder;
        llvm::Constant* topBit = constantLike(at(0), std::uint64_t{1} << (m_width - 1));
        if (m_width == 1 || (at(0) != topBit && at(1) != topBit))
            return b.CreateXor(at(0), at(1));
        llvm::Type* floats = topBit->getType()->getWithNewType(m_width == 64 ? b.getDoubleTy() : b.getFloatTy());
        const auto fenced = [&](llvm::Value* value) {
            return b.CreateBitCast(b.CreateArithmeticFence(b.CreateBitCast(value, floats), floats), topBit->getType());
        };
        return fenced(b.CreateXor(fenced(at(at(0) == topBit ? 1 : 0)), topBit));
    }

    llvm::Value* castAddress(Space from, Space to) const {
        llvm::Value* moved = at(0);
        if (nullOf(to) != 0)
            moved = m_builder.CreateAnd(moved, number(lowBits(32)));
        else if (nullOf(from) != 0)
            moved = m_builder.CreateOr(moved, number(apertureOf(from) << 32));
        return m_builder.CreateSelect(m_builder.CreateICmpEQ(at(0), number(nullOf(from))), number(nullOf(to)), moved);
    }

    /// Vectors have no division of integers, but that of doubles is exact for 32 bits.
    llvm::Value* quotientOf(llvm::Value* dividend, llvm::Value* divisor, bool isSigned) const {
        Builder& b = m_builder;
        if (!dividend->getType()->isVectorTy() || llvm::isa<llvm::Constant>(divisor) || m_width == 64)
            return isSigned ? b.CreateSDiv(dividend, divisor) : b.CreateUDiv(dividend, divisor);
        llvm::Type* doubles = dividend->getType()->getWithNewType(b.getDoubleTy());
        const auto toDouble = isSigned ? llvm::Instruction::SIToFP : llvm::Instruction::UIToFP;
        return b.CreateCast(
            isSigned ? llvm::Instruction::FPToSI : llvm::Instruction::FPToUI,
            b.CreateFDiv(b.CreateCast(toDouble, dividend, doubles), b.CreateCast(toDouble, divisor, doubles)),
            dividend->getType());
    }

    llvm::Value* divide() const {
        Builder& b = m_builder;
        const Opcode code = m_operation.code;
        const bool isSigned = code == Opcode::DivideSigned || code == Opcode::RemainderSigned;
        llvm::Value* dividend = isSigned ? signedAt(0) : at(0);
        llvm::Value* divisor = isSigned ? signedAt(1) : at(1);
        llvm::Value* byZero = b.CreateIsNull(divisor);
        llvm::Value* negates = isSigned ? b.CreateICmpEQ(divisor, number(~std::uint64_t{0})) : constantLike(byZero, 0);
        llvm::Value* quotient = b.CreateSelect(
            negates, b.CreateNeg(dividend),
            quotientOf(dividend, b.CreateSelect(b.CreateOr(byZero, negates), number(1), divisor), isSigned));
        if (code == Opcode::DivideUnsigned || code == Opcode::DivideSigned)
            return b.CreateSelect(byZero, number(~std::uint64_t{0}), quotient);
        return b.CreateSub(dividend, b.CreateMul(quotient, divisor));
    }

    Builder& m_builder;
    const Operation& m_operation;
    const std::vector<Term>& m_operands;
    unsigned m_bits;
    unsigned m_width;
};

} // namespace

llvm::Value* resized(Builder& builder, llvm::Value* value, unsigned bits) {
    return builder.CreateZExtOrTrunc(value, value->getType()->getWithNewBitWidth(bits));
}

llvm::Value* signedTerm(Builder& builder, const Term& term, unsigned bits, unsigned width) {
    if (bits >= width)
        return resized(builder, term.value, width);
    if (term.ones <= lowBits(bits))
        return builder.CreateSExt(resized(builder, term.value, bits), term.value->getType()->getWithNewBitWidth(width));
    llvm::Value* value = resized(builder, term.value, width);
    llvm::Value* sign = constantLike(value, std::uint64_t{1} << (bits - 1));
    return builder.CreateSub(builder.CreateXor(value, sign), sign);
}

bool hasNativeForm(const Operation& operation, const std::vector<Shape>& operands, bool onVectors) {
    using enum Opcode;
    const Opcode code = operation.code;
    const auto isWithin = [&](Opcode first, Opcode last) { return code >= first && code <= last; };
    const bool fit =
        std::ranges::all_of(operands, [&](const Shape& each) { return each.laneOnes() <= lowBits(operation.bits); });
    if (isDivision(code))
        return !onVectors || (operation.bits <= 32 && fit);
    if (code == FunnelShiftLeft || code == FunnelShiftRight)
        return (operation.bits == 32 || operation.bits == 64) && fit;
    if (code == FloatClass)
        return operands[1].isUniform() && operands[1].constant && fit &&
               ((operation.bits == 32 && operation.immediate == 23) ||
                (operation.bits == 64 && operation.immediate == 52));
    return code <= CountTrailingZeros || isWithin(CastAddress, FloatDivide) || isWithin(FusedMultiplyAdd, Maximum) ||
           isWithin(SquareRoot, RoundAway) || code >= FloatToSigned;
}

llvm::Value* emitArithmetic(Builder& builder, const Operation& operation, const std::vector<Term>& operands) {
    if (operation.code >= Opcode::HalfToFloat || operation.code == Opcode::FloatClass)
        return emitFloatArithmetic(builder, operation, operands);
    return IntegerCode(builder, operation, operands).emit();
}

} // namespace heddle::executor::native
