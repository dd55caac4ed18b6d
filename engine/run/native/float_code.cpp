#include "engine/run/native/arithmetic.h"

#include <cmath>

namespace heddle::executor::native {
namespace {

class FloatCode {
public:
    FloatCode(Builder& builder, const Operation& operation, const std::vector<Term>& operands)
        : m_builder(builder), m_operation(operation), m_operands(operands), m_bits(operation.bits == 64 ? 64 : 32) {}

    llvm::Value* emit() { return bitsOf(compute()); }

private:
    llvm::Type* floatsOf(unsigned bits) const {
        return m_operands.at(0).value->getType()->getWithNewType(bits == 64 ? m_builder.getDoubleTy()
                                                                            : m_builder.getFloatTy());
    }

    llvm::Value* floatsIn(llvm::Value* value, unsigned bits) const {
        return m_builder.CreateBitCast(resized(m_builder, value, bits), floatsOf(bits));
    }

    llvm::Value* bitsOf(llvm::Value* value) const {
        const llvm::Type* type = value->getType();
        return m_builder.CreateBitCast(value, type->getWithNewType(m_builder.getIntNTy(type->getScalarSizeInBits())));
    }

    llvm::Value* at(std::size_t index) const { return floatsIn(m_operands.at(index).value, m_bits); }

    llvm::Value* call(llvm::Intrinsic::ID function, llvm::Value* value) const {
        return m_builder.CreateUnaryIntrinsic(function, value);
    }

    llvm::Value* reciprocalOf(llvm::Value* value) const {
        return m_builder.CreateFDiv(llvm::ConstantFP::get(value->getType(), 1), value);
    }

    llvm::Value* compute() const {
        using enum Opcode;
        namespace intrinsic = llvm::Intrinsic;
        Builder& b = m_builder;
        const Term& first = m_operands.at(0);
        const auto otherBits = static_cast<unsigned>(m_operation.immediate);
        switch (m_operation.code) {
        case FloatClass: return classify();
        case HalfToFloat: return fromHalf();
        case FloatToDouble: return b.CreateFPExt(floatsIn(first.value, 32), floatsOf(64));
        case DoubleToFloat: return b.CreateFPTrunc(floatsIn(first.value, 64), floatsOf(32));
        case FloatAdd: return b.CreateFAdd(at(0), at(1));
        case FloatSubtract: return b.CreateFSub(at(0), at(1));
        case FloatMultiply: return b.CreateFMul(at(0), at(1));
        case FloatDivide: return b.CreateFDiv(at(0), at(1));
        case FusedMultiplyAdd: return b.CreateFMA(at(0), at(1), at(2));
        case FloatCompare: return b.CreateFCmp(static_cast<llvm::CmpInst::Predicate>(otherBits), at(0), at(1));
        case MinNumber:
        case MaxNumber: return extreme(m_operation.code == MinNumber);
        case Minimum:
        case Maximum:
            return b.CreateSelect(b.CreateFCmpUNO(at(0), at(1)), b.CreateFAdd(at(0), at(1)),
                                  extreme(m_operation.code == Minimum));
        case SquareRoot: return call(intrinsic::sqrt, at(0));
        case Reciprocal: return reciprocalOf(at(0));
        case ReciprocalRoot:
            return b.CreateFPTrunc(reciprocalOf(call(intrinsic::sqrt, b.CreateFPExt(at(0), floatsOf(64)))),
                                   floatsOf(m_bits));
        case Floor: return call(intrinsic::floor, at(0));
        case Ceiling: return call(intrinsic::ceil, at(0));
        case Truncate: return call(intrinsic::trunc, at(0));
        case RoundToEven: return call(intrinsic::nearbyint, at(0));
        case RoundAway: return call(intrinsic::round, at(0));
        case FloatToSigned:
        case FloatToUnsigned: return toInteger(otherBits, m_operation.code == FloatToSigned);
        case SignedToFloat:
            return b.CreateSIToFP(
                signedTerm(b, first, otherBits, otherBits <= 32 && first.ones <= lowBits(otherBits) ? 32 : 64),
                floatsOf(m_bits));
        case UnsignedToFloat:
            return b.CreateUIToFP(resized(b, first.value, std::max(32U, widthFor(first.ones))), floatsOf(m_bits));
        default: return toSmallFloat(m_operation.code == RoundToHalf);
        }
    }

    llvm::Value* classify() const {
        const auto* classes = llvm::cast<llvm::Constant>(m_operands.at(1).value);
        return m_builder.createIsFPClass(at(0), classes->getUniqueInteger().getZExtValue() & llvm::fcAllFlags);
    }

    /// The processor's conversion would make a signalling NaN quiet.
    llvm::Value* fromHalf() const {
        Builder& b = m_builder;
        llvm::Value* half = resized(b, m_operands.at(0).value, 16);
        llvm::Value* wide =
            b.CreateFPExt(b.CreateBitCast(half, half->getType()->getWithNewType(b.getHalfTy())), floatsOf(32));
        llvm::Value* nan = b.CreateOr(b.CreateShl(b.CreateSExt(half, bitsOf(wide)->getType()), 13), 0x7F800000);
        return b.CreateSelect(b.CreateFCmpUNO(wide, wide), nan, bitsOf(wide));
    }

    llvm::Value* extreme(bool smaller) const {
        Builder& b = m_builder;
        llvm::Value* x = at(0);
        llvm::Value* y = at(1);
        llvm::Value* ofEqual = smaller ? b.CreateOr(bitsOf(x), bitsOf(y)) : b.CreateAnd(bitsOf(x), bitsOf(y));
        llvm::Value* takesSecond =
            b.CreateOr(b.CreateFCmpUNO(x, x), smaller ? b.CreateFCmpOLT(y, x) : b.CreateFCmpOGT(y, x));
        return b.CreateSelect(b.CreateFCmpOEQ(x, y), floatsIn(ofEqual, m_bits), b.CreateSelect(takesSecond, y, x));
    }

    llvm::Value* toInteger(unsigned bits, bool isSigned) const {
        Builder& b = m_builder;
        llvm::Value* value = at(0);
        llvm::Type* type = value->getType()->getWithNewType(b.getIntNTy(bits <= 32 ? 32 : 64));
        const unsigned digits = isSigned ? bits - 1 : bits;
        const double limit = std::ldexp(1.0, static_cast<int>(std::max(digits, 1U)));
        const auto bound = [&](double number) { return llvm::ConstantFP::get(value->getType(), number); };
        llvm::Value* result = isSigned ? b.CreateFPToSI(value, type) : b.CreateFPToUI(value, type);
        llvm::Value* isOrdinary = isSigned ? b.CreateFCmpORD(value, value) : b.CreateFCmpOGT(value, bound(0));
        result = b.CreateSelect(isOrdinary, result, constantLike(result, 0));
        if (isSigned)
            result =
                b.CreateSelect(b.CreateFCmpOLE(value, bound(-limit)), constantLike(result, ~lowBits(digits)), result);
        result = b.CreateSelect(b.CreateFCmpOGE(value, bound(limit)), constantLike(result, lowBits(digits)), result);
        return b.CreateAnd(result, constantLike(result, lowBits(bits)));
    }

    /// An inexact result gets an odd last bit, so that rounding it again gives what rounding the double would.
    llvm::Value* toOddFloat(llvm::Value* value) const {
        Builder& b = m_builder;
        llvm::Value* nearest = b.CreateFPTrunc(value, floatsOf(32));
        llvm::Value* back = b.CreateFPExt(nearest, floatsOf(64));
        llvm::Value* isBeyond = b.CreateFCmpOGT(call(llvm::Intrinsic::fabs, back), call(llvm::Intrinsic::fabs, value));
        return floatsIn(b.CreateOr(b.CreateSub(bitsOf(nearest), resized(b, isBeyond, 32)),
                                   resized(b, b.CreateFCmpONE(back, value), 32)),
                        32);
    }

    llvm::Value* toSmallFloat(bool isHalf) const {
        Builder& b = m_builder;
        llvm::Value* value = m_bits == 64 ? toOddFloat(at(0)) : at(0);
        llvm::Value* bits = bitsOf(value);
        llvm::Value* high = b.CreateLShr(bits, 16);
        llvm::Value* rounded =
            isHalf ? resized(b, bitsOf(b.CreateFPTrunc(value, value->getType()->getWithNewType(b.getHalfTy()))), 32)
                   : b.CreateLShr(b.CreateAdd(b.CreateAdd(bits, constantLike(bits, 0x7FFF)), b.CreateAnd(high, 1)), 16);
        return b.CreateSelect(b.CreateFCmpUNO(value, value),
                              b.CreateOr(b.CreateAnd(high, 0x8000), isHalf ? 0x7E00 : 0x7FC0), rounded);
    }

    Builder& m_builder;
    const Operation& m_operation;
    const std::vector<Term>& m_operands;
    unsigned m_bits;
};

} // namespace

llvm::Value* emitFloatArithmetic(Builder& builder, const Operation& operation, const std::vector<Term>& operands) {
    return FloatCode(builder, operation, operands).emit();
}

} // namespace heddle::executor::native
