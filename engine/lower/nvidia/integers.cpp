// PTX's instructions on integers, bits and predicates.

#include "engine/base/strings.h"
#include "engine/lower/nvidia/translator.h"

namespace heddle::ptx {
namespace {

using executor::Formula;

Register applyFormula(Translator& code, Formula formula, const Type& type, Registers operands, std::uint64_t mode = 0) {
    return code.emit(
        op::formula(formula, type.bits,
                    {.mode = static_cast<std::uint8_t>(mode), .isSigned = static_cast<std::uint16_t>(type.isSigned)},
                    std::move(operands)));
}

void moveValue(Translator& code) {
    const Type type = code.takeType();
    const auto targets = static_cast<unsigned>(code.partsOf(0).size());
    const auto sources = static_cast<unsigned>(code.partsOf(1).size());
    if (targets == 0 || sources == 0 || type.width() < std::max(targets, sources))
        code.refuse();
    const Register value =
        code.pack(code.readAll(1, sources == 1 ? type : Type{type.width() / sources}), type.width() / sources);
    Registers parts{value};
    for (unsigned i = 0; targets > 1 && i < targets; ++i) {
        parts.resize(targets);
        parts[i] = code.field(value, i, type.width() / targets);
    }
    code.writeAll(0, parts, {type.width() / targets});
}

/// Adds or subtracts, with a carry in, out, or both.
Register addWithCarry(Translator& code, const Type& type, Register a, Register b, bool subtracts) {
    const Opcode step = subtracts ? Opcode::Subtract : Opcode::Add;
    const bool takesCarry = code.opcode().ends_with('c');
    const Register partial = code.compute(step, type.bits, {a, b});
    const Register flag = takesCarry ? code.read(Translator::carry(), predicate) : code.constant(0);
    const Register result = takesCarry ? code.compute(step, type.bits, {partial, flag}) : partial;
    if (code.take("cc")) {
        const Register first =
            code.compute(Opcode::LessUnsigned, type.bits, subtracts ? Registers{a, b} : Registers{partial, a});
        const Register second = code.compute(Opcode::LessUnsigned, type.bits,
                                             subtracts ? Registers{partial, flag} : Registers{result, partial});
        code.write(Translator::carry(), code.compute(Opcode::Or, 1, {first, second}), predicate);
    }
    return result;
}

void addIntegers(Translator& code) {
    const Type type = code.takeType();
    const bool subtracts = code.opcode().starts_with("sub");
    const Register a = code.read(1, type);
    const Register b = code.read(2, type);
    code.count(type.name(), type.count);
    if (code.take("sat"))
        code.write(code.emit(op::around(Opcode::SaturateSigned, subtracts ? Opcode::Subtract : Opcode::Add, type.bits,
                                        {a, b})),
                   type);
    else if (type.count == 2)
        code.write(code.pack({code.compute(Opcode::Add, 16, {a, b}),
                              code.compute(Opcode::Add, 16, {code.field(a, 1, 16), code.field(b, 1, 16)})},
                             16),
                   word);
    else
        code.write(addWithCarry(code, type, a, b, subtracts), type);
}

void multiplyIntegers(Translator& code) {
    const Type type = code.takeType();
    const bool isOf24Bits = code.opcode().ends_with("24");
    const std::string_view part = code.takeAny("lo hi wide");
    const Type factor{isOf24Bits ? 24 : type.bits, type.isSigned};
    const Type result{part == "wide" ? 2 * type.bits : type.bits, type.isSigned};
    if (part.empty() || result.bits > 64)
        code.refuse();
    const Registers factors{code.read(1, factor), code.read(2, factor)};
    Register product = 0;
    if (part == "lo" && !isOf24Bits) {
        product = code.compute(Opcode::Multiply, type.bits, factors);
    } else if (type.bits == 64) {
        product = applyFormula(code, Formula::MultiplyHigh, type, factors);
    } else {
        product = code.compute(Opcode::Multiply, 64,
                               {code.resize(factors[0], factor, 64), code.resize(factors[1], factor, 64)});
        if (part == "hi")
            product =
                code.compute(Opcode::ShiftRightLogical, 64, {product, code.constant(isOf24Bits ? 16 : type.bits)});
        product = code.resize(product, doubleWord, result.bits);
    }
    const bool adds = code.opcode().starts_with("mad");
    code.count(type.name(), adds ? 2 : 1);
    if (adds && code.take("sat"))
        product =
            code.emit(op::around(Opcode::SaturateSigned, Opcode::Add, result.bits, {product, code.read(3, result)}));
    else if (adds)
        product = addWithCarry(code, result, product, code.read(3, result), false);
    code.write(product, result);
}

void combineIntegers(Translator& code) {
    using enum Opcode;
    static const std::map<std::string, std::pair<Opcode, Opcode>> opcodes{{"div", {DivideUnsigned, DivideSigned}},
                                                                          {"rem", {RemainderUnsigned, RemainderSigned}},
                                                                          {"min", {MinUnsigned, MinSigned}},
                                                                          {"max", {MaxUnsigned, MaxSigned}},
                                                                          {"and", {And, And}},
                                                                          {"or", {Or, Or}},
                                                                          {"xor", {Xor, Xor}}};
    const Type type = code.takeType();
    const auto [ofUnsigned, ofSigned] = opcodes.at(code.opcode());
    const bool rectifies = code.take("relu");
    const Registers whole{code.read(1, type), code.read(2, type)};
    Registers results;
    for (unsigned i = 0; i < type.count; ++i) {
        const Register value = code.compute(
            type.isSigned ? ofSigned : ofUnsigned, type.bits,
            type.count == 1 ? whole
                            : Registers{code.field(whole[0], i, type.bits), code.field(whole[1], i, type.bits)});
        results.push_back(rectifies ? code.compute(MaxSigned, type.bits, {value, code.constant(0)}) : value);
    }
    if (type.bits > 1)
        code.count(type.name(), type.count);
    code.write(code.pack(results, type.bits), {type.width()});
}

void mapInteger(Translator& code) {
    const Type type = code.takeType();
    const std::string& opcode = code.opcode();
    const Register a = code.read(1, type);
    static const std::map<std::string, Opcode> plain{{"abs", Opcode::Absolute},
                                                     {"popc", Opcode::CountOnes},
                                                     {"clz", Opcode::CountLeadingZeros},
                                                     {"brev", Opcode::ReverseBits}};
    if (opcode == "neg")
        code.write(code.compute(Opcode::Subtract, type.bits, {code.constant(0), a}), type);
    else if (opcode == "not")
        code.write(code.compute(Opcode::Xor, type.bits, {a, code.constant(executor::lowBits(type.bits))}), type);
    else if (opcode == "cnot")
        code.write(code.compute(Opcode::Equal, type.bits, {a, code.constant(0)}), type);
    else
        code.write(code.compute(plain.at(opcode), type.bits, {a}), type);
}

/// A distance beyond the width shifts everything out.
void shiftInteger(Translator& code) {
    const Type type = code.takeType();
    const Register a = code.read(1, type);
    const Register distance = code.read(2, word);
    const Opcode right = type.isSigned ? Opcode::ShiftRightArithmetic : Opcode::ShiftRightLogical;
    const Opcode shift = code.opcode() == "shl" ? Opcode::ShiftLeft : right;
    code.count(type.name(), 1);
    if (code.operand(2).kind == Operand::Kind::Integer && code.operand(2).value < type.bits)
        code.write(code.compute(shift, type.bits, {a, distance}), type);
    else if (shift == Opcode::ShiftRightArithmetic)
        code.write(code.compute(shift, type.bits,
                                {a, code.compute(Opcode::MinUnsigned, 32, {distance, code.constant(type.bits - 1)})}),
                   type);
    else
        code.write(code.select(code.compute(Opcode::LessUnsigned, 32, {distance, code.constant(type.bits)}),
                               code.compute(shift, type.bits, {a, distance}), code.constant(0)),
                   type);
}

/// A count of bits from 0 to 32, by the instruction's `clamp` or `wrap`.
Register limitedCount(Translator& code, std::size_t index, bool clamps) {
    return code.compute(clamps ? Opcode::MinUnsigned : Opcode::And, 32,
                        {code.read(index, word), code.constant(clamps ? 32 : 31)});
}

void funnelShift(Translator& code) {
    code.takeType();
    const Register both = code.pack({code.read(1, word), code.read(2, word)}, 32);
    const Register distance = limitedCount(code, 3, code.takeIndex("wrap clamp") == 1);
    const bool isLeft = code.takeIndex("r l") == 1;
    code.write(code.field(code.compute(isLeft ? Opcode::ShiftLeft : Opcode::ShiftRightLogical, 64, {both, distance}),
                          isLeft ? 1 : 0, 32),
               word);
}

void maskBits(Translator& code) {
    const Type type = code.takeType();
    const bool clamps = code.takeIndex("wrap clamp") == 1;
    const Register length = limitedCount(code, 2, clamps);
    code.write(code.opcode() == "szext"
                   ? applyFormula(code, Formula::ExtractField, type, {code.read(1, type), code.constant(0), length})
                   : applyFormula(code, Formula::InsertField, type,
                                  {code.constant(executor::lowBits(32)), code.constant(0),
                                   limitedCount(code, 1, clamps), length}),
               type);
}

void findHighestBit(Translator& code) {
    const Type type = code.takeType();
    Register a = code.read(1, type);
    if (type.isSigned)
        a = code.compute(Opcode::Xor, type.bits,
                         {a, code.compute(Opcode::ShiftRightArithmetic, type.bits, {a, code.constant(type.bits - 1)})});
    const Register zeros = code.compute(Opcode::CountLeadingZeros, type.bits, {a});
    const Register found =
        code.take("shiftamt") ? zeros : code.compute(Opcode::Subtract, 32, {code.constant(type.bits - 1), zeros});
    code.write(code.select(code.compute(Opcode::Equal, type.bits, {a, code.constant(0)}),
                           code.constant(executor::lowBits(32)), found),
               word);
}

void workOnBits(Translator& code) {
    const Type type = code.takeType();
    const std::string& opcode = code.opcode();
    Registers operands{code.read(1, type), code.read(2, opcode == "bfe" ? word : type), code.read(3, word)};
    if (opcode == "bfi")
        operands.push_back(code.read(4, word));
    static const std::map<std::string, Formula> formulas{{"bfe", Formula::ExtractField},
                                                         {"bfi", Formula::InsertField},
                                                         {"fns", Formula::FindNth},
                                                         {"prmt", Formula::SelectBytes},
                                                         {"lop3", Formula::Logic}};
    const std::vector<std::string_view> modes = split(" f4e b4e rc8 ecl ecr rc16", ' ');
    const auto mode =
        static_cast<std::uint64_t>(std::ranges::find(modes, code.takeAny("f4e b4e rc8 ecl ecr rc16")) - modes.begin());
    code.write(applyFormula(code, formulas.at(opcode), type, operands, opcode == "lop3" ? code.immediate(4) : mode),
               type);
}

void dotOfIntegers(Translator& code) {
    const Type first = code.takeType();
    const Type second = code.takeType();
    const auto mode = static_cast<std::uint8_t>(code.opcode() == "dp4a" ? 0 : 1 + code.takeIndex("lo hi"));
    code.count(mode == 0 ? "i8" : "i16", mode == 0 ? 8 : 4);
    code.write(code.emit(op::formula(Formula::Dot, 32,
                                     {.mode = mode,
                                      .isSigned = static_cast<std::uint16_t>(first.isSigned),
                                      .secondIsSigned = static_cast<std::uint16_t>(second.isSigned)},
                                     {code.read(1, word), code.read(2, word), code.read(3, word)})),
               word);
}

void sumOfDifference(Translator& code) {
    const Type type = code.takeType();
    const Registers both{code.read(1, type), code.read(2, type)};
    const Register difference =
        code.compute(Opcode::Subtract, type.bits,
                     {code.compute(type.isSigned ? Opcode::MaxSigned : Opcode::MaxUnsigned, type.bits, both),
                      code.compute(type.isSigned ? Opcode::MinSigned : Opcode::MinUnsigned, type.bits, both)});
    code.write(code.compute(Opcode::Add, type.bits, {difference, code.read(3, type)}), type);
}

void compareIntegers(Translator& code) {
    const std::optional<Type> result = code.opcode() == "set" ? std::optional(code.takeType()) : std::nullopt;
    const Type type = code.takeType();
    const std::size_t relation = code.takeIndex("eq ne lt le gt ge lo ls hi hs");
    Registers both{code.read(1, type), code.read(2, type)};
    Opcode test = relation == 0 ? Opcode::Equal : Opcode::NotEqual;
    if (relation >= 2) {
        const bool isStrict = relation % 2 == 0;
        const auto [less, lessOrEqual] = type.isSigned && relation < 6
                                             ? std::pair(Opcode::LessSigned, Opcode::LessEqualSigned)
                                             : std::pair(Opcode::LessUnsigned, Opcode::LessEqualUnsigned);
        test = isStrict ? less : lessOrEqual;
        if (relation % 4 < 2)
            std::swap(both[0], both[1]);
    }
    finishComparison(code, {code.compute(test, type.bits, both)}, result);
}

void selectValue(Translator& code) {
    const Type type = code.takeType();
    Register condition = 0;
    if (code.opcode() == "selp") {
        condition = code.read(3, predicate);
    } else if (const Type sign = code.takeType(); sign.format) {
        constexpr unsigned equalOrGreater = 3;
        const Register value = code.read(3, sign);
        condition = code.emit(op::compareFloats(code.take("ftz") ? flushed(code, value, *sign.format) : value,
                                                code.constant(0), 32, equalOrGreater));
    } else {
        condition = code.compute(Opcode::LessEqualSigned, 32, {code.constant(0), code.read(3, sign)});
    }
    code.write(code.select(condition, code.read(1, type), code.read(2, type)), type);
}

} // namespace

void finishComparison(Translator& code, Registers outcomes, const std::optional<Type>& result) {
    if (!result && outcomes.size() == 1 && code.operand(0).kind == Operand::Kind::Pair)
        outcomes.push_back(code.compute(Opcode::Xor, 1, {outcomes[0], code.constant(1)}));
    if (code.operandCount() > 3) {
        const Opcode join = std::array{Opcode::And, Opcode::Or, Opcode::Xor}.at(code.takeIndex("and or xor"));
        for (Register& outcome : outcomes)
            outcome = code.compute(join, 1, {outcome, code.read(3, predicate)});
    }
    if (!result) {
        code.writePair(outcomes.front(), predicate, outcomes.back());
        return;
    }
    const auto bits = static_cast<unsigned>(result->width() / outcomes.size());
    for (Register& outcome : outcomes)
        outcome = code.select(outcome,
                              code.constant(result->format ? encodeNumber(*result->format, 1, Rounding::Nearest)
                                                           : executor::lowBits(bits)),
                              code.constant(0));
    code.write(code.pack(outcomes, bits), {result->width()});
}

bool translateInteger(Translator& code) {
    return applyRule(code, {{"mov", moveValue},
                            {"add sub addc subc", addIntegers},
                            {"mul mad madc mul24 mad24", multiplyIntegers},
                            {"div rem min max and or xor", combineIntegers},
                            {"abs neg not cnot popc clz brev", mapInteger},
                            {"shl shr", shiftInteger},
                            {"shf", funnelShift},
                            {"szext bmsk", maskBits},
                            {"bfind", findHighestBit},
                            {"bfe bfi fns prmt lop3", workOnBits},
                            {"dp4a dp2a", dotOfIntegers},
                            {"sad", sumOfDifference},
                            {"set setp", compareIntegers},
                            {"selp slct", selectValue}});
}

} // namespace heddle::ptx
