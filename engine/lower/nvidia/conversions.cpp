// PTX's `cvt`.

#include "engine/lower/nvidia/translator.h"

namespace heddle::ptx {
namespace {

using executor::Formula;

Register clampedInteger(Translator& code, Register value, const Type& from, const Type& to) {
    const std::uint64_t highest = executor::lowBits(to.isSigned ? to.bits - 1 : to.bits);
    value = code.resize(value, from, 64);
    if (from.isSigned)
        value = code.compute(Opcode::MaxSigned, 64, {value, code.constant(to.isSigned ? ~highest : 0)});
    value = code.compute(from.isSigned && to.isSigned ? Opcode::MinSigned : Opcode::MinUnsigned, 64,
                         {value, code.constant(highest)});
    return code.resize(value, doubleWord, to.bits);
}

void packIntegers(Translator& code) {
    code.take("sat");
    const Type to = code.takeType();
    const Type from = code.takeType();
    Registers fields{clampedInteger(code, code.read(2, from), from, to),
                     clampedInteger(code, code.read(1, from), from, to)};
    if (code.operandCount() > 3)
        fields.push_back(code.read(3, code.takeType()));
    code.write(code.resize(code.pack(fields, to.bits), doubleWord, 32), word);
}

class Conversion {
public:
    explicit Conversion(Translator& code)
        : m_code(code), m_to(code.takeType()), m_from(code.takeType()), m_flushes(code.take("ftz")),
          m_staysFinite(code.take("satfinite")) {
        const std::string_view rounding = code.takeAny("rn rz rm rp rna rni rzi rmi rpi");
        m_isToWhole = rounding.ends_with('i');
        if (!rounding.empty())
            m_rounding =
                rounding == "rna" ? Rounding::Away : static_cast<Rounding>(std::string_view("nzmp").find(rounding[1]));
    }

    void translate() {
        if (!m_to.format) {
            m_code.write(toInteger(source(0)), m_to);
            return;
        }
        const NumberFormat format = *m_to.format;
        const auto clamp = takeClamps(m_code, format);
        Registers results;
        for (unsigned element = 0; element < m_to.count; ++element)
            results.push_back(clamp(flush(toFloat(source(element), format), m_to)));
        m_code.write(m_code.pack(results, m_to.bits), m_to);
    }

private:
    Register flush(Register value, const Type& type) {
        return m_flushes && type.format == NumberFormat::Float ? flushed(m_code, value, NumberFormat::Float) : value;
    }

    /// Of two sources, the first gives the upper element.
    Register source(unsigned element) {
        return flush(m_from.count == 2 ? m_code.field(m_code.read(1, m_from), element, m_from.bits)
                                       : m_code.read(m_to.count - element, m_from),
                     m_from);
    }

    Register byFormula(Formula formula, unsigned bits, bool isSigned, Register value) {
        return m_code.emit(
            op::formula(formula, bits,
                        {m_to.format.value_or(NumberFormat::Float), m_from.format.value_or(NumberFormat::Float),
                         m_rounding, static_cast<std::uint8_t>(m_staysFinite), static_cast<std::uint16_t>(isSigned)},
                        {value}));
    }

    Register toWhole(Register value) {
        return m_code.compute(
            std::array{Opcode::RoundToEven, Opcode::Truncate, Opcode::Floor, Opcode::Ceiling, Opcode::RoundAway}.at(
                static_cast<std::size_t>(m_rounding)),
            m_from.bits, {value});
    }

    Register toInteger(Register value) {
        const bool saturates = m_code.take("sat");
        if (!m_from.format)
            return saturates ? clampedInteger(m_code, value, m_from, m_to) : m_code.resize(value, m_from, m_to.bits);
        if (m_from.format != NumberFormat::Float || m_to.bits > 32)
            return byFormula(Formula::ToInteger, m_to.bits, m_to.isSigned, value);
        return m_code.emit(op::convert(m_to.isSigned ? Opcode::FloatToSigned : Opcode::FloatToUnsigned,
                                       m_rounding == Rounding::Zero ? value : toWhole(value), 32, m_to.bits));
    }

    Register toFloat(Register value, NumberFormat to) {
        using enum NumberFormat;
        const bool isPlain = m_rounding == Rounding::Nearest && !m_staysFinite;
        if (!m_from.format && isPlain && (to == Float || to == Double))
            return m_code.emit(op::convert(m_from.isSigned ? Opcode::SignedToFloat : Opcode::UnsignedToFloat, value,
                                           m_to.bits, m_from.bits));
        if (!m_from.format)
            return byFormula(Formula::FromInteger, m_from.bits, m_from.isSigned, value);
        if (m_isToWhole)
            return to == Float || to == Double ? toWhole(value)
                                               : byFormula(Formula::RoundToInteger, m_to.bits, false, value);
        static const std::map<std::pair<NumberFormat, NumberFormat>, std::pair<Opcode, unsigned>> fast{
            {{Half, Float}, {Opcode::HalfToFloat, 32}},     {{Float, Double}, {Opcode::FloatToDouble, 64}},
            {{Double, Float}, {Opcode::DoubleToFloat, 32}}, {{Float, Half}, {Opcode::RoundToHalf, 32}},
            {{Float, Bfloat}, {Opcode::RoundToBfloat, 32}}, {{Float, Float}, {Opcode::Copy, 32}}};
        const auto found = fast.find({*m_from.format, to});
        return isPlain && found != fast.end() ? m_code.compute(found->second.first, found->second.second, {value})
                                              : byFormula(Formula::Convert, m_to.bits, false, value);
    }

    Translator& m_code;
    Type m_to;
    Type m_from;
    bool m_flushes;
    bool m_staysFinite;
    bool m_isToWhole = false;
    Rounding m_rounding = Rounding::Nearest;
};

} // namespace

bool translateConversion(Translator& code) {
    if (code.opcode() != "cvt")
        return false;
    code.take("pack") ? packIntegers(code) : Conversion(code).translate();
    return true;
}

} // namespace heddle::ptx
