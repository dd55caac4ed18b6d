#include "engine/lower/amd/emitter.h"

#include <numeric>

namespace heddle::lower {

Registers Emitter::fresh(std::size_t count) {
    Registers registers(count);
    std::iota(registers.begin(), registers.end(), m_registerCount);
    m_registerCount += static_cast<std::uint32_t>(count);
    return registers;
}

Registers Emitter::of(const llvm::Value* value) {
    if (const auto found = m_values.find(value); found != m_values.end())
        return found->second;
    const auto* known = llvm::dyn_cast<llvm::Constant>(value);
    if (known == nullptr)
        throw Unsupported(phrase("a metadata or token operand"));
    Registers registers;
    for (const std::uint64_t word : m_program.evaluate(*known))
        registers.push_back(constant(word));
    bind(*value, registers);
    return registers;
}

Registers Emitter::emit(executor::Operation operation, std::size_t resultCount) {
    if (resultCount > 0)
        operation.results = fresh(resultCount);
    operation.site = m_site;
    if (operation.code >= Opcode::Load && operation.code <= Opcode::Fence) {
        operation.memory = m_traits;
        operation.memory.isAtomic = m_traits.isAtomic || operation.code == Opcode::Atomic;
        if (m_traits.isSearched && (m_traits.acquires || m_traits.releases))
            m_program.noteFence();
    }
    return m_block->emplace_back(std::move(operation)).results;
}

Registers Emitter::repack(const Registers& source, const std::vector<Leaf>& from, const std::vector<Leaf>& to) {
    Registers results;
    for (const Leaf& target : to) {
        std::optional<Register> gathered;
        for (std::size_t i = 0; i < from.size(); ++i) {
            const Leaf& part = from[i];
            if (part.bitOffset + part.bits <= target.bitOffset || part.bitOffset >= target.bitOffset + target.bits)
                continue;
            Register piece = source.at(i);
            if (part.bitOffset < target.bitOffset)
                piece = compute(Opcode::ShiftRightLogical, 64, {piece, constant(target.bitOffset - part.bitOffset)});
            else if (part.bitOffset > target.bitOffset)
                piece = compute(Opcode::ShiftLeft, 64, {piece, constant(part.bitOffset - target.bitOffset)});
            if (part.bitOffset + part.bits > target.bitOffset + target.bits)
                piece = compute(Opcode::Copy, target.bits, {piece});
            gathered = gathered ? compute(Opcode::Or, target.bits, {*gathered, piece}) : piece;
        }
        results.push_back(gathered.value_or(constant(0)));
    }
    return results;
}

unsigned Emitter::workingBits(const llvm::Type* type) {
    return type->getScalarType()->isDoubleTy() ? 64 : 32;
}

Register Emitter::widen(Register value, const llvm::Type* type, unsigned toBits) {
    type = type->getScalarType();
    if (type->isHalfTy())
        value = compute(Opcode::HalfToFloat, 32, {value});
    else if (type->isBFloatTy())
        value = compute(Opcode::ShiftLeft, 32, {value, constant(16)});
    return toBits > workingBits(type) ? compute(Opcode::FloatToDouble, 64, {value}) : value;
}

Register Emitter::narrow(Register value, unsigned fromBits, const llvm::Type* type) {
    type = type->getScalarType();
    if (type->is16bitFPTy())
        return compute(type->isHalfTy() ? Opcode::RoundToHalf : Opcode::RoundToBfloat, fromBits, {value});
    return fromBits > workingBits(type) ? compute(Opcode::DoubleToFloat, 32, {value}) : value;
}

Register Emitter::computeFloat(Opcode code, const llvm::Type* type, Registers operands) {
    const unsigned bits =
        code == Opcode::FusedMultiplyAdd && type->getScalarType()->isHalfTy() ? 64 : workingBits(type);
    for (Register& operand : operands)
        operand = widen(operand, type, bits);
    return narrow(compute(code, bits, std::move(operands)), bits, type);
}

Registers Emitter::computeInteger(Opcode code, unsigned bits, const Registers& a, const Registers& b) {
    if (bits <= 64)
        return {compute(code, bits, {a.at(0), b.at(0)})};
    if (a.size() != 2)
        throw Unsupported(phrase("arithmetic on integers of more than 128 bits"));
    return emit(op::around(Opcode::Wide, code, bits, {a[0], a[1], b.at(0), b.at(1)}), 2);
}

Register Emitter::compare(llvm::CmpInst::Predicate predicate, llvm::Type* type, Registers a, Registers b) {
    using llvm::CmpInst;
    if (CmpInst::isFPPredicate(predicate)) {
        const unsigned bits = workingBits(type);
        const Register widenedA = widen(a.at(0), type, bits);
        return compute(op::compareFloats(widenedA, widen(b.at(0), type, bits), bits, predicate));
    }
    if (llvm::ICmpInst::isGT(predicate) || llvm::ICmpInst::isGE(predicate)) {
        predicate = CmpInst::getSwappedPredicate(predicate);
        std::swap(a, b);
    }
    static const std::map<CmpInst::Predicate, Opcode> opcodes{
        {CmpInst::ICMP_EQ, Opcode::Equal},         {CmpInst::ICMP_NE, Opcode::NotEqual},
        {CmpInst::ICMP_ULT, Opcode::LessUnsigned}, {CmpInst::ICMP_ULE, Opcode::LessEqualUnsigned},
        {CmpInst::ICMP_SLT, Opcode::LessSigned},   {CmpInst::ICMP_SLE, Opcode::LessEqualSigned}};
    if (!opcodes.contains(predicate))
        throw Unsupported(phrase("this kind of comparison"));
    return computeInteger(opcodes.at(predicate), scalarBits(type), a, b).front();
}

executor::Operation Emitter::access(Opcode code, Register address, executor::Space space, llvm::Type* type) const {
    std::vector<executor::AccessPart> parts;
    for (const Leaf& leaf : leaves(type)) {
        if (leaf.bitOffset % 8 != 0)
            throw Unsupported(phrase("a vector of single bits in memory"));
        parts.push_back({leaf.bitOffset / 8, (leaf.bits + 7) / 8});
    }
    return op::access(code, space, {address}, layout().getTypeStoreSize(type), parts);
}

Registers Emitter::load(Register address, executor::Space space, llvm::Type* type) {
    probe(AccessKind::Load, address, space);
    const std::vector<Leaf> parts = leaves(type);
    Registers values = emit(access(Opcode::Load, address, space, type), parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i)
        if (parts[i].bits % 8 != 0)
            values[i] = compute(Opcode::Copy, parts[i].bits, {values[i]});
    return values;
}

void Emitter::store(Register address, executor::Space space, const llvm::Value* value) {
    probe(AccessKind::Store, address, space);
    executor::Operation operation = access(Opcode::Store, address, space, value->getType());
    std::ranges::copy(of(value), std::back_inserter(operation.operands));
    emit(std::move(operation), 0);
}

void Emitter::probe(AccessKind kind, Register address, executor::Space space) {
    if (m_program.placer() == nullptr || m_instruction == nullptr)
        return;
    for (const std::uint32_t access : m_program.placer()->probesOf(*m_instruction, kind))
        emit(op::probeAccess(access, space, address), 0);
}

} // namespace heddle::lower
