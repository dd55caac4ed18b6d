#include "engine/lower/amd/emitter.h"

#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>

namespace heddle::lower {
namespace {

namespace id = llvm::Intrinsic;
using OpcodeTable = std::map<id::ID, Opcode>;

/// Functions from values of one floating type to the same.
const OpcodeTable& floatFunctions() {
    static const OpcodeTable table{{id::fma, Opcode::FusedMultiplyAdd},
                                   {id::fmuladd, Opcode::FusedMultiplyAdd},
                                   {id::minnum, Opcode::MinNumber},
                                   {id::maxnum, Opcode::MaxNumber},
                                   {id::minimumnum, Opcode::MinNumber},
                                   {id::maximumnum, Opcode::MaxNumber},
                                   {id::minimum, Opcode::Minimum},
                                   {id::maximum, Opcode::Maximum},
                                   {id::amdgcn_fmed3, Opcode::Median},
                                   {id::sqrt, Opcode::SquareRoot},
                                   {id::amdgcn_sqrt, Opcode::SquareRoot},
                                   {id::amdgcn_rcp, Opcode::Reciprocal},
                                   {id::amdgcn_rsq, Opcode::ReciprocalRoot},
                                   {id::amdgcn_fdiv_fast, Opcode::FloatDivide},
                                   {id::floor, Opcode::Floor},
                                   {id::ceil, Opcode::Ceiling},
                                   {id::trunc, Opcode::Truncate},
                                   {id::rint, Opcode::RoundToEven},
                                   {id::nearbyint, Opcode::RoundToEven},
                                   {id::roundeven, Opcode::RoundToEven},
                                   {id::round, Opcode::RoundAway},
                                   {id::amdgcn_fract, Opcode::Fraction},
                                   {id::exp, Opcode::Exp},
                                   {id::exp2, Opcode::Exp2},
                                   {id::amdgcn_exp2, Opcode::Exp2},
                                   {id::exp10, Opcode::Exp10},
                                   {id::log, Opcode::Log},
                                   {id::log2, Opcode::Log2},
                                   {id::amdgcn_log, Opcode::Log2},
                                   {id::log10, Opcode::Log10},
                                   {id::sin, Opcode::Sine},
                                   {id::cos, Opcode::Cosine},
                                   {id::tan, Opcode::Tangent},
                                   {id::amdgcn_sin, Opcode::SineOfTurns},
                                   {id::amdgcn_cos, Opcode::CosineOfTurns},
                                   {id::pow, Opcode::Power},
                                   {id::amdgcn_frexp_mant, Opcode::Mantissa}};
    return table;
}

/// Functions from integers to the same type. Trailing flags, such as "zero is poison", are ignored by their handlers.
const OpcodeTable& integerFunctions() {
    static const OpcodeTable table{{id::umin, Opcode::MinUnsigned},
                                   {id::umax, Opcode::MaxUnsigned},
                                   {id::smin, Opcode::MinSigned},
                                   {id::smax, Opcode::MaxSigned},
                                   {id::abs, Opcode::Absolute},
                                   {id::ctpop, Opcode::CountOnes},
                                   {id::ctlz, Opcode::CountLeadingZeros},
                                   {id::cttz, Opcode::CountTrailingZeros},
                                   {id::bswap, Opcode::SwapBytes},
                                   {id::bitreverse, Opcode::ReverseBits},
                                   {id::fshl, Opcode::FunnelShiftLeft},
                                   {id::fshr, Opcode::FunnelShiftRight},
                                   {id::amdgcn_ubfe, Opcode::ExtractUnsigned},
                                   {id::amdgcn_sbfe, Opcode::ExtractSigned},
                                   {id::amdgcn_perm, Opcode::PermuteBytes}};
    return table;
}

const OpcodeTable& reductions() {
    static const OpcodeTable table{{id::vector_reduce_add, Opcode::Add},
                                   {id::vector_reduce_mul, Opcode::Multiply},
                                   {id::vector_reduce_and, Opcode::And},
                                   {id::vector_reduce_or, Opcode::Or},
                                   {id::vector_reduce_xor, Opcode::Xor},
                                   {id::vector_reduce_umin, Opcode::MinUnsigned},
                                   {id::vector_reduce_umax, Opcode::MaxUnsigned},
                                   {id::vector_reduce_smin, Opcode::MinSigned},
                                   {id::vector_reduce_smax, Opcode::MaxSigned},
                                   {id::vector_reduce_fadd, Opcode::FloatAdd},
                                   {id::vector_reduce_fmul, Opcode::FloatMultiply},
                                   {id::vector_reduce_fmin, Opcode::MinNumber},
                                   {id::vector_reduce_fmax, Opcode::MaxNumber},
                                   {id::vector_reduce_fminimum, Opcode::Minimum},
                                   {id::vector_reduce_fmaximum, Opcode::Maximum}};
    return table;
}

class MathLowering {
public:
    MathLowering(Emitter& emitter, const llvm::CallBase& call)
        : m_emitter(emitter), m_call(call), m_type(call.getArgOperand(0)->getType()),
          m_bits(emitter.scalarBits(m_type)) {}

    std::optional<Registers> lower() {
        const id::ID intrinsic = m_call.getIntrinsicID();
        if (const auto found = floatFunctions().find(intrinsic); found != floatFunctions().end())
            return each(
                [&](const Registers& operands) { return m_emitter.computeFloat(found->second, m_type, operands); });
        if (const auto found = integerFunctions().find(intrinsic); found != integerFunctions().end()) {
            if (m_bits > 64 && found->second <= executor::lastWideOpcode)
                return m_emitter.computeInteger(found->second, m_bits, argument(0), argument(1));
            return each([&](const Registers& operands) { return m_emitter.compute(found->second, m_bits, operands); });
        }
        if (const auto found = reductions().find(intrinsic); found != reductions().end())
            return Registers{reduce(found->second)};
        if (const auto* checked = llvm::dyn_cast<llvm::BinaryOpIntrinsic>(&m_call))
            return checkedArithmetic(*checked);
        if (auto results = floatParts())
            return results;
        return packedIntegers();
    }

private:
    Registers argument(unsigned index) { return m_emitter.of(m_call.getArgOperand(index)); }

    template <typename Each> Registers each(const Each& compute) {
        return m_emitter.elementwise({m_call.arg_begin(), m_call.arg_end()}, compute);
    }

    unsigned working() const { return Emitter::workingBits(m_type); }

    Register widened(Register value) { return m_emitter.widen(value, m_type, working()); }

    Register reduce(Opcode code) {
        Registers terms = argument(0);
        if (m_call.arg_size() == 2)
            std::ranges::copy(argument(1), std::back_inserter(terms));
        Register result = terms.front();
        for (std::size_t i = 1; i < terms.size(); ++i)
            result = m_type->isFPOrFPVectorTy() ? m_emitter.computeFloat(code, m_type, {result, terms[i]})
                                                : m_emitter.compute(code, m_bits, {result, terms[i]});
        return result;
    }

    Registers checkedArithmetic(const llvm::BinaryOpIntrinsic& checked) {
        Opcode plain = checked.getBinaryOp() == llvm::Instruction::Add ? Opcode::Add : Opcode::Subtract;
        if (checked.getBinaryOp() == llvm::Instruction::Mul)
            plain = Opcode::Multiply;
        const auto apply = [&](Opcode code) {
            return each([&](const Registers& operands) {
                return m_emitter.compute(op::around(code, plain, m_bits, operands));
            });
        };
        if (llvm::isa<llvm::SaturatingInst>(checked))
            return apply(checked.isSigned() ? Opcode::SaturateSigned : Opcode::SaturateUnsigned);
        Registers results = each([&](const Registers& operands) { return m_emitter.compute(plain, m_bits, operands); });
        std::ranges::copy(apply(checked.isSigned() ? Opcode::OverflowsSigned : Opcode::OverflowsUnsigned),
                          std::back_inserter(results));
        return results;
    }

    Register magnitude(Register value) {
        return m_emitter.compute(Opcode::And, m_bits, {value, m_emitter.constant(executor::lowBits(m_bits - 1))});
    }

    Registers toInteger(Opcode code, llvm::Type* result, std::optional<Opcode> rounding = std::nullopt) {
        return each([&](const Registers& operands) {
            const Register value = rounding ? m_emitter.computeFloat(*rounding, m_type, operands) : operands[0];
            return m_emitter.compute(op::convert(code, widened(value), working(), m_emitter.scalarBits(result)));
        });
    }

    /// Intrinsics that take a floating value apart, or mix it with an integer.
    std::optional<Registers> floatParts() {
        const auto withInteger = [&](const auto& compute) {
            return each([&](const Registers& operands) {
                const Register integer = m_emitter.compute(
                    op::signExtend(operands[1], m_emitter.scalarBits(m_call.getArgOperand(1)->getType()), 32));
                return m_emitter.narrow(compute(widened(operands[0]), integer), working(), m_type);
            });
        };
        switch (m_call.getIntrinsicID()) {
        case id::fabs: return each([&](const Registers& operands) { return magnitude(operands[0]); });
        case id::copysign:
            return each([&](const Registers& operands) {
                const Register sign = m_emitter.compute(Opcode::Xor, m_bits, {operands[1], magnitude(operands[1])});
                return m_emitter.compute(Opcode::Or, m_bits, {magnitude(operands[0]), sign});
            });
        case id::is_fpclass:
        case id::amdgcn_class:
            return each([&](const Registers& operands) {
                return m_emitter.compute(op::floatClass(operands[0], operands[1], m_bits,
                                                        static_cast<unsigned>(m_type->getFPMantissaWidth() - 1)));
            });
        case id::ldexp:
            return withInteger([&](Register x, Register n) {
                return m_emitter.compute(Opcode::ScaleByPowerOfTwo, working(), {x, n});
            });
        case id::amdgcn_trig_preop:
            return withInteger(
                [&](Register x, Register n) { return m_emitter.compute(Opcode::TwoOverPiSegment, working(), {x, n}); });
        case id::powi:
            return withInteger([&](Register x, Register n) {
                return m_emitter.compute(Opcode::Power, working(),
                                         {x, m_emitter.compute(op::convert(Opcode::SignedToFloat, n, working(), 32))});
            });
        case id::amdgcn_frexp_exp: return toInteger(Opcode::Exponent, m_call.getType());
        case id::frexp: {
            Registers results = each(
                [&](const Registers& operands) { return m_emitter.computeFloat(Opcode::Mantissa, m_type, operands); });
            std::ranges::copy(toInteger(Opcode::Exponent, m_call.getType()->getStructElementType(1)),
                              std::back_inserter(results));
            return results;
        }
        case id::fptosi_sat: return toInteger(Opcode::FloatToSigned, m_call.getType());
        case id::fptoui_sat: return toInteger(Opcode::FloatToUnsigned, m_call.getType());
        case id::lrint:
        case id::llrint: return toInteger(Opcode::FloatToSigned, m_call.getType(), Opcode::RoundToEven);
        case id::lround:
        case id::llround: return toInteger(Opcode::FloatToSigned, m_call.getType(), Opcode::RoundAway);
        case id::amdgcn_fdot2: {
            if (constantArgument(m_call, 3) != 0)
                return std::nullopt;
            Register sum = argument(2)[0];
            for (std::size_t i = 0; i < 2; ++i)
                sum = m_emitter.compute(Opcode::FusedMultiplyAdd, 32,
                                        {widened(argument(0)[i]), widened(argument(1)[i]), sum});
            return Registers{sum};
        }
        default: return std::nullopt;
        }
    }

    Register field(Register value, unsigned at, unsigned width, bool isSigned) {
        return m_emitter.compute(isSigned ? Opcode::ExtractSigned : Opcode::ExtractUnsigned, 64,
                                 {value, m_emitter.constant(at), m_emitter.constant(width)});
    }

    Registers dotProduct(unsigned width, bool isSigned) {
        const auto packed = [&](unsigned index) {
            return m_emitter.repack(argument(index), m_emitter.leaves(m_type), {{0, 32}}).front();
        };
        Register sum = field(argument(2)[0], 0, 32, isSigned);
        for (unsigned at = 0; at < 32; at += width)
            sum = m_emitter.compute(Opcode::Add, 64,
                                    {sum, m_emitter.compute(Opcode::Multiply, 64,
                                                            {field(packed(0), at, width, isSigned),
                                                             field(packed(1), at, width, isSigned)})});
        if (constantArgument(m_call, 3) != 0) {
            sum = m_emitter.compute(Opcode::MinSigned, 64,
                                    {sum, m_emitter.constant(executor::lowBits(isSigned ? 31 : 32))});
            sum = m_emitter.compute(Opcode::MaxSigned, 64,
                                    {sum, m_emitter.constant(isSigned ? ~executor::lowBits(31) : 0)});
        }
        return {m_emitter.compute(Opcode::Copy, 32, {sum})};
    }

    Registers multiply24(bool isSigned, unsigned fromBit) {
        const Register product = m_emitter.compute(
            Opcode::Multiply, 64, {field(argument(0)[0], 0, 24, isSigned), field(argument(1)[0], 0, 24, isSigned)});
        return m_emitter.repack({product}, {{0, 64}}, {{fromBit, m_emitter.scalarBits(m_call.getType())}});
    }

    Registers threeWayCompare(Opcode less) {
        return each([&](const Registers& operands) {
            return m_emitter.compute(Opcode::Subtract, m_emitter.scalarBits(m_call.getType()),
                                     {m_emitter.compute(less, m_bits, {operands[1], operands[0]}),
                                      m_emitter.compute(less, m_bits, operands)});
        });
    }

    std::optional<Registers> packedIntegers() {
        switch (m_call.getIntrinsicID()) {
        case id::scmp: return threeWayCompare(Opcode::LessSigned);
        case id::ucmp: return threeWayCompare(Opcode::LessUnsigned);
        case id::amdgcn_mul_i24: return multiply24(true, 0);
        case id::amdgcn_mul_u24: return multiply24(false, 0);
        case id::amdgcn_mulhi_i24: return multiply24(true, 32);
        case id::amdgcn_mulhi_u24: return multiply24(false, 32);
        case id::amdgcn_sdot2: return dotProduct(16, true);
        case id::amdgcn_udot2: return dotProduct(16, false);
        case id::amdgcn_sdot4: return dotProduct(8, true);
        case id::amdgcn_udot4: return dotProduct(8, false);
        case id::amdgcn_sdot8: return dotProduct(4, true);
        case id::amdgcn_udot8: return dotProduct(4, false);
        case id::amdgcn_alignbyte:
            return each([&](const Registers& operands) {
                return m_emitter.compute(
                    Opcode::FunnelShiftRight, 32,
                    {operands[0], operands[1],
                     m_emitter.compute(Opcode::ShiftLeft, 32, {operands[2], m_emitter.constant(3)})});
            });
        default: return std::nullopt;
        }
    }

    Emitter& m_emitter;
    const llvm::CallBase& m_call;
    llvm::Type* m_type;
    unsigned m_bits;
};

} // namespace

std::optional<Registers> lowerMathIntrinsic(Emitter& emitter, const llvm::CallBase& call) {
    if (call.arg_empty() || !call.getArgOperand(0)->getType()->isSized())
        return std::nullopt;
    return MathLowering(emitter, call).lower();
}

} // namespace heddle::lower
