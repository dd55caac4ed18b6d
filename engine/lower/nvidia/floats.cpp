// PTX's arithmetic on floating point. An approximate instruction gives the correctly rounded result.

#include "engine/base/strings.h"
#include "engine/lower/nvidia/translator.h"

namespace heddle::ptx {
namespace {

using executor::Formula;

/// One instruction, with what all its forms share: packed pairs, the flushing of denormal numbers, and clamps.
class FloatInstruction {
public:
    explicit FloatInstruction(Translator& code)
        : m_code(code), m_type(code.takeType()), m_format(m_type.format.value_or(NumberFormat::Float)),
          m_flushes(code.take("ftz")) {
        if (m_format > NumberFormat::Double || !m_type.format)
            code.refuse();
    }

    const Type& type() const { return m_type; }

    bool flushes() const { return m_flushes; }

    Register number(double value) { return m_code.constant(encodeNumber(m_format, value, Rounding::Nearest)); }

    Register signBit() { return m_code.constant(std::uint64_t{1} << (m_type.bits - 1)); }

    Register magnitudeOf(Register value) { return m_code.compute(Opcode::Copy, m_type.bits - 1, {value}); }

    Register asFloat(Register value) {
        if (m_format == NumberFormat::Bfloat)
            return m_code.compute(Opcode::ShiftLeft, 32, {value, m_code.constant(16)});
        return m_format == NumberFormat::Half ? m_code.compute(Opcode::HalfToFloat, 32, {value}) : value;
    }

    /// `fast` is the same for floats and doubles that are rounded to the nearest.
    Register apply(Formula formula, std::optional<Opcode> fast, Registers operands, Rounding rounding = {},
                   bool mode = false) {
        if (fast && m_type.bits >= 32 && rounding == Rounding::Nearest)
            return m_code.compute(*fast, m_type.bits, std::move(operands));
        return m_code.emit(op::formula(formula, m_type.bits,
                                       {m_format, m_format, rounding, static_cast<std::uint8_t>(mode)},
                                       std::move(operands)));
    }

    /// The results of `work` on the first `count` sources, for each element.
    Registers map(std::size_t count, const std::function<Register(Registers)>& work) {
        Registers results;
        for (unsigned element = 0; element < m_type.count; ++element) {
            Registers sources;
            for (std::size_t i = 1; i <= count; ++i) {
                const Register whole = m_code.read(i, m_type);
                sources.push_back(flush(m_type.count == 1 ? whole : m_code.field(whole, element, m_type.bits)));
            }
            results.push_back(work(std::move(sources)));
        }
        return results;
    }

    void give(std::size_t count, const std::function<Register(Registers)>& work) {
        const auto clamp = takeClamps(m_code, m_format);
        m_code.write(m_code.pack(map(count, [&](Registers sources) { return clamp(flush(work(std::move(sources)))); }),
                                 m_type.bits),
                     m_type);
    }

private:
    Register flush(Register value) { return m_flushes ? flushed(m_code, value, m_format) : value; }

    Translator& m_code;
    Type m_type;
    NumberFormat m_format;
    bool m_flushes;
};

Rounding takeDirection(Translator& code) {
    code.take("approx full");
    const std::string_view name = code.takeAny("rn rz rm rp");
    return name.empty() ? Rounding::Nearest : static_cast<Rounding>(std::string_view("nzmp").find(name[1]));
}

void roundedArithmetic(Translator& code) {
    FloatInstruction instruction(code);
    const Rounding rounding = takeDirection(code);
    const std::string& opcode = code.opcode();
    const Type& type = instruction.type();
    static const std::map<std::string, std::tuple<Formula, Opcode, std::size_t>> forms{
        {"add", {Formula::Add, Opcode::FloatAdd, 2}},
        {"sub", {Formula::Add, Opcode::FloatAdd, 2}},
        {"mul", {Formula::Multiply, Opcode::FloatMultiply, 2}},
        {"fma", {Formula::FusedMultiplyAdd, Opcode::FusedMultiplyAdd, 3}},
        {"mad", {Formula::FusedMultiplyAdd, Opcode::FusedMultiplyAdd, 3}},
        {"div", {Formula::Divide, Opcode::FloatDivide, 2}},
        {"rcp", {Formula::Divide, Opcode::FloatDivide, 1}},
        {"sqrt", {Formula::SquareRoot, Opcode::SquareRoot, 1}}};
    const auto& [formula, fast, count] = forms.at(opcode);
    if (type.bits < 32 && (formula >= Formula::Divide || rounding != Rounding::Nearest))
        code.refuse();
    code.count(type.name(), type.count * (count == 3 ? 2UL : 1UL));
    instruction.give(count, [&](Registers sources) {
        if (opcode == "sub")
            sources[1] = code.compute(Opcode::Xor, type.bits, {sources[1], instruction.signBit()});
        if (opcode == "rcp")
            sources.insert(sources.begin(), instruction.number(1));
        const Register result = instruction.apply(formula, fast, sources, rounding);
        if (!instruction.flushes() || (formula != Formula::Multiply && formula != Formula::FusedMultiplyAdd))
            return result;
        return instruction.apply(Formula::FlushProduct, std::nullopt,
                                 {result, sources[0], sources[1], sources.size() > 2 ? sources[2] : code.constant(0)},
                                 rounding);
    });
}

void approximateFunction(Translator& code) {
    FloatInstruction instruction(code);
    code.take("approx");
    const std::string& opcode = code.opcode();
    const Type& type = instruction.type();
    static const std::map<std::string, Opcode> plain{
        {"rsqrt", Opcode::ReciprocalRoot}, {"sin", Opcode::Sine}, {"cos", Opcode::Cosine}, {"lg2", Opcode::Log2}};
    if (type.bits < 32 && plain.contains(opcode))
        code.refuse();
    code.count(type.name(), type.count);
    instruction.give(1, [&](const Registers& sources) {
        if (plain.contains(opcode))
            return code.compute(plain.at(opcode), type.bits, sources);
        return opcode == "ex2" ? instruction.apply(Formula::Exp2, Opcode::Exp2, sources)
                               : instruction.apply(Formula::Tanh, std::nullopt, sources);
    });
}

void extremeOfFloats(Translator& code) {
    FloatInstruction instruction(code);
    const bool isMinimum = code.opcode() == "min";
    const bool keepsNan = code.take("NaN");
    const bool joinsSigns = code.take("xorsign") && code.take("abs");
    const unsigned bits = instruction.type().bits;
    const Opcode fast = std::array{Opcode::MaxNumber, Opcode::MinNumber, Opcode::Maximum, Opcode::Minimum}.at(
        (keepsNan ? 2 : 0) + (isMinimum ? 1 : 0));
    if (code.operandCount() > 3)
        code.refuse();
    code.count(instruction.type().name(), instruction.type().count);
    instruction.give(2, [&](const Registers& sources) {
        const auto extreme = [&](Registers both) {
            return instruction.apply(isMinimum ? Formula::Minimum : Formula::Maximum, fast, std::move(both), {},
                                     keepsNan);
        };
        if (!joinsSigns)
            return extreme(sources);
        const Register sign =
            code.compute(Opcode::And, bits, {code.compute(Opcode::Xor, bits, sources), instruction.signBit()});
        return code.compute(
            Opcode::Or, bits,
            {sign, extreme({instruction.magnitudeOf(sources[0]), instruction.magnitudeOf(sources[1])})});
    });
}

void changeSign(Translator& code) {
    FloatInstruction instruction(code);
    const unsigned bits = instruction.type().bits;
    instruction.give(code.opcode() == "copysign" ? 2 : 1, [&](const Registers& sources) {
        if (code.opcode() == "neg")
            return code.compute(Opcode::Xor, bits, {sources[0], instruction.signBit()});
        const Register magnitude = instruction.magnitudeOf(sources.back());
        return sources.size() == 1
                   ? magnitude
                   : code.compute(Opcode::Or, bits,
                                  {magnitude, code.compute(Opcode::And, bits, {sources[0], instruction.signBit()})});
    });
}

void compareFloats(Translator& code) {
    const std::optional<Type> result = code.opcode() == "set" ? std::optional(code.takeType()) : std::nullopt;
    FloatInstruction instruction(code);
    // In the order of the executor's masks of outcomes, from 1.
    const auto outcomes =
        static_cast<unsigned>(1 + code.takeIndex("eq gt ge lt le ne num nan equ gtu geu ltu leu neu"));
    finishComparison(code,
                     instruction.map(2,
                                     [&](const Registers& sources) {
                                         return code.emit(op::compareFloats(
                                             instruction.asFloat(sources[0]), instruction.asFloat(sources[1]),
                                             std::max(instruction.type().bits, 32U), outcomes));
                                     }),
                     result);
}

void testFloat(Translator& code) {
    const Type type = code.takeType();
    // The classes are LLVM's. PTX counts zeros as normal.
    const unsigned classes = std::array{0x1F8U, 0x204U, 0x3FCU, 0x3U, 0x168U, 0x90U}.at(
        code.takeIndex("finite infinite number notanumber normal subnormal"));
    if (type.bits < 32)
        code.refuse();
    code.write(
        code.emit(op::floatClass(code.read(1, type), code.constant(classes), type.bits, type.bits == 32 ? 23 : 52)),
        predicate);
}

} // namespace

Register flushed(Translator& code, Register value, NumberFormat format) {
    return code.emit(op::flushDenormal(value, bitsOf(format), encodeNumber(format, HUGE_VALL, Rounding::Nearest)));
}

std::function<Register(Register)> takeClamps(Translator& code, NumberFormat format) {
    const std::string_view clamp = code.takeAny("sat relu");
    return [&code, format, clamp](Register value) {
        return clamp.empty() ? value
                             : code.emit(op::formula(clamp == "sat" ? Formula::Saturate : Formula::Rectify,
                                                     bitsOf(format), {format, format}, {value}));
    };
}

bool translateFloat(Translator& code) {
    return code.findType().value_or(word).format &&
           applyRule(code, {{"add sub mul fma mad div rcp sqrt", roundedArithmetic},
                            {"rsqrt sin cos lg2 ex2 tanh", approximateFunction},
                            {"min max", extremeOfFloats},
                            {"abs neg copysign", changeSign},
                            {"set setp", compareFloats},
                            {"testp", testFloat}});
}

} // namespace heddle::ptx
