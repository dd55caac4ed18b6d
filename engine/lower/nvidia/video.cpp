// PTX's "video" instructions, which work on the two halves or the four bytes of a register.

#include "engine/base/strings.h"
#include "engine/lower/nvidia/translator.h"

namespace heddle::ptx {
namespace {

/// Elements have at most 16 bits, so their difference cannot overflow.
Register isBelow(Translator& code, Register a, Register b) {
    return code.compute(Opcode::ShiftRightLogical, 32, {code.compute(Opcode::Subtract, 32, {a, b}), code.constant(31)});
}

Register compareElements(Translator& code, std::string_view relation, Register a, Register b) {
    const Register below = isAmong(relation, "lt le ne") ? isBelow(code, a, b) : code.constant(0);
    const Register above = isAmong(relation, "gt ge ne") ? isBelow(code, b, a) : code.constant(0);
    const Register equal = isAmong(relation, "eq le ge") ? code.compute(Opcode::Equal, 32, {a, b}) : code.constant(0);
    return code.compute(Opcode::Or, 32, {code.compute(Opcode::Or, 32, {below, above}), equal});
}

Register combineElements(Translator& code, std::string_view name, Register a, Register b) {
    const auto of = [&](Opcode opcode) { return code.compute(opcode, 32, {a, b}); };
    if (name == "vmin" || name == "vmax")
        return of(name == "vmin" ? Opcode::MinSigned : Opcode::MaxSigned);
    if (name == "vabsdiff")
        return code.compute(Opcode::Subtract, 32, {of(Opcode::MaxSigned), of(Opcode::MinSigned)});
    if (name != "vavrg")
        return of(name == "vadd" ? Opcode::Add : Opcode::Subtract);
    // An average is rounded away from zero.
    const Register sum = of(Opcode::Add);
    const Register rounded =
        code.compute(Opcode::Add, 32, {sum, isBelow(code, code.constant(executor::lowBits(32)), sum)});
    return code.resize(code.compute(Opcode::ShiftRightLogical, 32, {rounded, code.constant(1)}), {31, true}, 32);
}

Register saturated(Translator& code, Register value, const Type& type) {
    const std::uint64_t most = executor::lowBits(type.bits - (type.isSigned ? 1 : 0));
    const std::uint64_t least = type.isSigned ? ~most & executor::lowBits(32) : 0;
    return code.compute(Opcode::MinSigned, 32,
                        {code.compute(Opcode::MaxSigned, 32, {value, code.constant(least)}), code.constant(most)});
}

void workOnElements(Translator& code) {
    const std::string_view name = std::string_view(code.opcode()).substr(0, code.opcode().size() - 1);
    const unsigned bits = code.opcode().ends_with('4') ? 8 : 16;
    const Type result{bits, name != "vset" && code.takeType().isSigned};
    const Type first{bits, code.takeType().isSigned};
    const Type second{bits, code.takeType().isSigned};
    const std::string_view relation = name == "vset" ? code.takeAny("eq ne lt le gt ge") : "";
    const bool saturates = code.take("sat");
    // A destination with a selector, such as `d.b10`, is not a register's name.
    if (code.operand(0).kind != Operand::Kind::Register)
        code.refuse();
    Registers elements;
    Register sum = code.read(3, word);
    for (unsigned i = 0; i < 32 / bits; ++i) {
        const Register a = code.resize(code.field(code.read(1, word), i, bits), first, 32);
        const Register b = code.resize(code.field(code.read(2, word), i, bits), second, 32);
        const Register exact =
            name == "vset" ? compareElements(code, relation, a, b) : combineElements(code, name, a, b);
        const Register element = saturates ? saturated(code, exact, result) : exact;
        sum = code.compute(Opcode::Add, 32, {sum, element});
        elements.push_back(code.field(element, 0, bits));
    }
    code.write(code.take("add") ? sum : code.pack(elements, bits), word);
}

} // namespace

bool translateVideo(Translator& code) {
    return applyRule(code,
                     {{"vadd2 vsub2 vavrg2 vabsdiff2 vmin2 vmax2 vset2 vadd4 vsub4 vavrg4 vabsdiff4 vmin4 vmax4 vset4",
                       workOnElements}});
}

} // namespace heddle::ptx
