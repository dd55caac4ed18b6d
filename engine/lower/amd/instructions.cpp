#include "engine/lower/amd/emitter.h"

#include "engine/lower/amd/debug_types.h"
#include "engine/lower/amd/memory_traits.h"

#include <llvm/IR/GetElementPtrTypeIterator.h>

namespace heddle::lower {
namespace {

using llvm::cast;
using llvm::dyn_cast;

Registers slice(const Registers& registers, std::size_t first, std::size_t count) {
    const auto begin = registers.begin() + static_cast<std::ptrdiff_t>(first);
    return {begin, begin + static_cast<std::ptrdiff_t>(count)};
}

Opcode binaryOpcode(const llvm::Instruction& instruction) {
    static const std::map<unsigned, Opcode> opcodes{{llvm::Instruction::Add, Opcode::Add},
                                                    {llvm::Instruction::Sub, Opcode::Subtract},
                                                    {llvm::Instruction::Mul, Opcode::Multiply},
                                                    {llvm::Instruction::UDiv, Opcode::DivideUnsigned},
                                                    {llvm::Instruction::SDiv, Opcode::DivideSigned},
                                                    {llvm::Instruction::URem, Opcode::RemainderUnsigned},
                                                    {llvm::Instruction::SRem, Opcode::RemainderSigned},
                                                    {llvm::Instruction::Shl, Opcode::ShiftLeft},
                                                    {llvm::Instruction::LShr, Opcode::ShiftRightLogical},
                                                    {llvm::Instruction::AShr, Opcode::ShiftRightArithmetic},
                                                    {llvm::Instruction::And, Opcode::And},
                                                    {llvm::Instruction::Or, Opcode::Or},
                                                    {llvm::Instruction::Xor, Opcode::Xor},
                                                    {llvm::Instruction::FAdd, Opcode::FloatAdd},
                                                    {llvm::Instruction::FSub, Opcode::FloatSubtract},
                                                    {llvm::Instruction::FMul, Opcode::FloatMultiply},
                                                    {llvm::Instruction::FDiv, Opcode::FloatDivide},
                                                    {llvm::Instruction::FRem, Opcode::FloatRemainder}};
    return opcodes.at(instruction.getOpcode());
}

/// The operand of an addition or subtraction that the back end would fuse with it into one rounding, if there is one.
std::optional<unsigned> fusedOperand(const llvm::Instruction& sum) {
    if ((sum.getOpcode() != llvm::Instruction::FAdd && sum.getOpcode() != llvm::Instruction::FSub) ||
        !sum.hasAllowContract() || sum.getType()->getScalarType()->isBFloatTy() || sum.getFunction()->hasOptNone())
        return std::nullopt;
    for (unsigned i = 0; i < 2; ++i) {
        const auto* product = dyn_cast<llvm::Instruction>(sum.getOperand(i));
        if (product != nullptr && product->getOpcode() == llvm::Instruction::FMul && product->hasAllowContract() &&
            product->hasOneUse() && product->getParent() == sum.getParent())
            return i;
    }
    return std::nullopt;
}

bool isFusedAway(const llvm::Instruction& product) {
    if (!product.hasOneUse())
        return false;
    const auto& user = *cast<llvm::Instruction>(product.user_back());
    const auto fused = fusedOperand(user);
    return fused && user.getOperand(*fused) == &product;
}

Registers lowerFused(Emitter& emitter, const llvm::Instruction& sum, unsigned productAt) {
    const auto& product = *cast<llvm::Instruction>(sum.getOperand(productAt));
    return emitter.elementwise({product.getOperand(0), product.getOperand(1), sum.getOperand(1 - productAt)},
                               [&](Registers operands) {
                                   if (sum.getOpcode() == llvm::Instruction::FSub) {
                                       Register& subtracted = operands[productAt == 0 ? 2 : 0];
                                       subtracted = emitter.negate(subtracted, emitter.scalarBits(sum.getType()));
                                   }
                                   return emitter.computeFloat(Opcode::FusedMultiplyAdd, sum.getType(), operands);
                               });
}

Registers lowerBinary(Emitter& emitter, const llvm::Instruction& instruction) {
    const Opcode code = binaryOpcode(instruction);
    llvm::Type* type = instruction.getType();
    const llvm::Value* a = instruction.getOperand(0);
    const llvm::Value* b = instruction.getOperand(1);
    if (type->isIntegerTy())
        return emitter.computeInteger(code, emitter.scalarBits(type), emitter.of(a), emitter.of(b));
    if (isFusedAway(instruction))
        return {};
    if (const auto productAt = fusedOperand(instruction))
        return lowerFused(emitter, instruction, *productAt);
    return emitter.elementwise({a, b}, [&](const Registers& operands) {
        return type->isFPOrFPVectorTy() ? emitter.computeFloat(code, type, operands)
                                        : emitter.compute(code, emitter.scalarBits(type), operands);
    });
}

Registers lowerCompare(Emitter& emitter, const llvm::CmpInst& comparison) {
    const llvm::Value* a = comparison.getOperand(0);
    const llvm::Value* b = comparison.getOperand(1);
    if (!a->getType()->isVectorTy())
        return {emitter.compare(comparison.getPredicate(), a->getType(), emitter.of(a), emitter.of(b))};
    return emitter.elementwise({a, b}, [&](const Registers& pair) {
        return emitter.compare(comparison.getPredicate(), a->getType(), {pair[0]}, {pair[1]});
    });
}

Register castScalar(Emitter& emitter, const llvm::CastInst& conversion, Register value) {
    llvm::Type* from = conversion.getSrcTy()->getScalarType();
    llvm::Type* to = conversion.getDestTy()->getScalarType();
    const unsigned fromBits = emitter.scalarBits(from);
    const unsigned toBits = emitter.scalarBits(to);
    const unsigned opcode = conversion.getOpcode();
    switch (opcode) {
    case llvm::Instruction::SExt: return emitter.compute(op::signExtend(value, fromBits, toBits));
    case llvm::Instruction::FPExt: return emitter.widen(value, from, toBits);
    case llvm::Instruction::FPTrunc: return emitter.narrow(value, fromBits, to);
    case llvm::Instruction::FPToSI:
    case llvm::Instruction::FPToUI:
        return emitter.compute(
            op::convert(opcode == llvm::Instruction::FPToSI ? Opcode::FloatToSigned : Opcode::FloatToUnsigned,
                        emitter.widen(value, from, Emitter::workingBits(from)), Emitter::workingBits(from), toBits));
    case llvm::Instruction::SIToFP:
    case llvm::Instruction::UIToFP: {
        const unsigned floatBits = to->isFloatTy() ? 32 : 64;
        return emitter.narrow(emitter.compute(op::convert(opcode == llvm::Instruction::SIToFP ? Opcode::SignedToFloat
                                                                                              : Opcode::UnsignedToFloat,
                                                          value, floatBits, fromBits)),
                              floatBits, to);
    }
    case llvm::Instruction::AddrSpaceCast:
        return emitter.compute(op::castAddress(value, spaceOf(from), spaceOf(to), toBits));
    default: return toBits < fromBits ? emitter.compute(Opcode::Copy, toBits, {value}) : value;
    }
}

Registers lowerCast(Emitter& emitter, const llvm::CastInst& conversion) {
    const llvm::Value* source = conversion.getOperand(0);
    const unsigned fromBits = emitter.scalarBits(conversion.getSrcTy());
    const unsigned toBits = emitter.scalarBits(conversion.getDestTy());
    const bool wideInteger = std::max(fromBits, toBits) > 64 && conversion.getSrcTy()->isIntegerTy() &&
                             conversion.getDestTy()->isIntegerTy();
    if (conversion.getOpcode() == llvm::Instruction::BitCast || wideInteger) {
        Registers result = emitter.repack(emitter.of(source), emitter.leaves(conversion.getSrcTy()),
                                          emitter.leaves(conversion.getDestTy()));
        if (conversion.getOpcode() != llvm::Instruction::SExt)
            return result;
        const Registers distance{emitter.constant(toBits - fromBits), emitter.constant(0)};
        return emitter.computeInteger(Opcode::ShiftRightArithmetic, toBits,
                                      emitter.computeInteger(Opcode::ShiftLeft, toBits, result, distance), distance);
    }
    if (toBits > 64)
        throw Unsupported(phrase("this conversion to more than 64 bits"));
    return emitter.elementwise({source},
                               [&](const Registers& value) { return castScalar(emitter, conversion, value[0]); });
}

Registers lowerAddress(Emitter& emitter, const llvm::GetElementPtrInst& address) {
    const unsigned bits = emitter.scalarBits(address.getType());
    return emitter.elementwise({address.value_op_begin(), address.value_op_end()}, [&](const Registers& operands) {
        Register result = operands[0];
        std::uint64_t offset = 0;
        std::size_t position = 1;
        for (auto step = llvm::gep_type_begin(address); step != llvm::gep_type_end(address); ++step, ++position) {
            const llvm::Value* index = step.getOperand();
            if (llvm::StructType* record = step.getStructTypeOrNull()) {
                const auto field =
                    static_cast<unsigned>(cast<llvm::Constant>(index)->getUniqueInteger().getZExtValue());
                offset += emitter.layout().getStructLayout(record)->getElementOffset(field);
                continue;
            }
            const std::uint64_t stride = step.getSequentialElementStride(emitter.layout());
            if (const auto* known = dyn_cast<llvm::ConstantInt>(index))
                offset += static_cast<std::uint64_t>(known->getSExtValue()) * stride;
            else
                result = emitter.compute(
                    op::addScaled(bits, result, operands[position], emitter.scalarBits(index->getType()), stride));
        }
        return offset == 0
                   ? result
                   : emitter.compute(Opcode::Add, bits, {result, emitter.constant(offset & executor::lowBits(bits))});
    });
}

Registers lowerSelect(Emitter& emitter, const llvm::SelectInst& select) {
    const Registers conditions = emitter.of(select.getCondition());
    const Registers chosen = emitter.of(select.getTrueValue());
    Registers results = emitter.of(select.getFalseValue());
    for (std::size_t i = 0; i < results.size(); ++i)
        results[i] = emitter.compute(Opcode::Select, 64,
                                     {conditions[i * conditions.size() / results.size()], chosen[i], results[i]});
    return results;
}

/// Extracts an element of a vector, or replaces one if `inserted` is given. A variable index becomes a chain of
/// selects.
Registers lowerElement(Emitter& emitter, const llvm::Value* vector, const llvm::Value* index,
                       const llvm::Value* inserted) {
    Registers all = emitter.of(vector);
    const std::size_t count = cast<llvm::FixedVectorType>(vector->getType())->getNumElements();
    const std::size_t width = all.size() / count;
    const auto* known = dyn_cast<llvm::ConstantInt>(index);
    Registers element = inserted != nullptr ? emitter.of(inserted) : slice(all, 0, width);
    for (std::size_t i = 0; i < count; ++i) {
        if (known != nullptr && known->getLimitedValue() != i)
            continue;
        const Register matches =
            known != nullptr ? 0 : emitter.compute(Opcode::Equal, 64, {emitter.scalar(index), emitter.constant(i)});
        for (std::size_t part = 0; part < width; ++part) {
            Register& target = inserted != nullptr ? all[(i * width) + part] : element[part];
            const Register source = inserted != nullptr ? element[part] : all[(i * width) + part];
            target = known != nullptr ? source : emitter.compute(Opcode::Select, 64, {matches, source, target});
        }
    }
    return inserted != nullptr ? all : element;
}

Registers lowerShuffle(Emitter& emitter, const llvm::ShuffleVectorInst& shuffle) {
    Registers both = emitter.of(shuffle.getOperand(0));
    std::ranges::copy(emitter.of(shuffle.getOperand(1)), std::back_inserter(both));
    const std::size_t width = emitter.leaves(shuffle.getType()->getElementType()).size();
    Registers results;
    for (const int source : shuffle.getShuffleMask())
        std::ranges::copy(slice(both, static_cast<std::size_t>(std::max(source, 0)) * width, width),
                          std::back_inserter(results));
    return results;
}

std::size_t firstLeafOf(const Emitter& emitter, llvm::Type* aggregate, llvm::ArrayRef<unsigned> path) {
    std::size_t first = 0;
    for (const unsigned index : path) {
        for (unsigned earlier = 0; earlier < index; ++earlier)
            first += emitter.leaves(llvm::ExtractValueInst::getIndexedType(aggregate, earlier)).size();
        aggregate = llvm::ExtractValueInst::getIndexedType(aggregate, index);
    }
    return first;
}

Registers lowerInsertValue(Emitter& emitter, const llvm::InsertValueInst& insert) {
    Registers all = emitter.of(insert.getAggregateOperand());
    std::ranges::copy(emitter.of(insert.getInsertedValueOperand()),
                      all.begin() +
                          static_cast<std::ptrdiff_t>(firstLeafOf(emitter, insert.getType(), insert.getIndices())));
    return all;
}

Registers lowerAtomic(Emitter& emitter, const llvm::AtomicRMWInst& atomic) {
    using executor::AtomicKind;
    using Rmw = llvm::AtomicRMWInst;
    static const std::map<Rmw::BinOp, AtomicKind> kinds{{Rmw::Xchg, AtomicKind::Exchange},
                                                        {Rmw::Add, AtomicKind::Add},
                                                        {Rmw::Sub, AtomicKind::Subtract},
                                                        {Rmw::And, AtomicKind::And},
                                                        {Rmw::Nand, AtomicKind::Nand},
                                                        {Rmw::Or, AtomicKind::Or},
                                                        {Rmw::Xor, AtomicKind::Xor},
                                                        {Rmw::Max, AtomicKind::MaxSigned},
                                                        {Rmw::Min, AtomicKind::MinSigned},
                                                        {Rmw::UMax, AtomicKind::MaxUnsigned},
                                                        {Rmw::UMin, AtomicKind::MinUnsigned},
                                                        {Rmw::UIncWrap, AtomicKind::IncrementWrapping},
                                                        {Rmw::UDecWrap, AtomicKind::DecrementWrapping},
                                                        {Rmw::USubCond, AtomicKind::SubtractIfPossible},
                                                        {Rmw::USubSat, AtomicKind::SubtractSaturating},
                                                        {Rmw::FAdd, AtomicKind::FloatAdd},
                                                        {Rmw::FSub, AtomicKind::FloatSubtract},
                                                        {Rmw::FMax, AtomicKind::FloatMax},
                                                        {Rmw::FMin, AtomicKind::FloatMin}};
    if (!kinds.contains(atomic.getOperation()))
        throw Unsupported(phrase("the atomic operation ") + Rmw::getOperationName(atomic.getOperation()).str());
    const std::vector<Leaf> parts = emitter.leaves(atomic.getType());
    const std::vector<Leaf> whole{{0, 64}};
    const Register old =
        emitAtomic(emitter, kinds.at(atomic.getOperation()), emitter.scalar(atomic.getPointerOperand()),
                   spaceOf(atomic.getPointerOperand()->getType()), atomic.getType(),
                   emitter.repack(emitter.of(atomic.getValOperand()), parts, whole));
    return parts.size() == 1 ? Registers{old} : emitter.repack({old}, whole, parts);
}

Registers lowerCompareExchange(Emitter& emitter, const llvm::AtomicCmpXchgInst& atomic) {
    const Register expected = emitter.scalar(atomic.getCompareOperand());
    const Register old =
        emitAtomic(emitter, executor::AtomicKind::CompareExchange, emitter.scalar(atomic.getPointerOperand()),
                   spaceOf(atomic.getPointerOperand()->getType()), atomic.getCompareOperand()->getType(),
                   {expected, emitter.scalar(atomic.getNewValOperand())});
    return {old, emitter.compute(Opcode::Equal, 64, {old, expected})};
}

Registers lowerAllocation(Emitter& emitter, const llvm::AllocaInst& allocation) {
    const auto size = allocation.getAllocationSize(emitter.layout());
    if (!size || !allocation.isStaticAlloca())
        throw Unsupported(phrase("a local array whose size is not a constant"));
    return emitter.emit(op::allocate(size->getFixedValue(), emitter.program().nameIndex(variableNameOf(allocation))),
                        1);
}

} // namespace

Register emitAtomic(Emitter& emitter, executor::AtomicKind kind, Register address, executor::Space space,
                    llvm::Type* type, const Registers& values) {
    using executor::AtomicFormat;
    const std::uint64_t bits = emitter.layout().getTypeSizeInBits(type);
    if (bits > 64)
        throw Unsupported(phrase("atomic operations on more than 64 bits"));
    static const std::map<llvm::Type::TypeID, AtomicFormat> formats{{llvm::Type::HalfTyID, AtomicFormat::Half},
                                                                    {llvm::Type::BFloatTyID, AtomicFormat::Bfloat},
                                                                    {llvm::Type::FloatTyID, AtomicFormat::Float},
                                                                    {llvm::Type::DoubleTyID, AtomicFormat::Double}};
    const auto format = formats.find(type->getScalarType()->getTypeID());
    if (type->isVectorTy() && emitter.scalarBits(type) != 16)
        throw Unsupported(phrase("atomic operations on this kind of vector"));
    emitter.probe(AccessKind::Atomic, address, space);
    Registers operands{address};
    std::ranges::copy(values, std::back_inserter(operands));
    return emitter.compute(op::atomic(kind, format == formats.end() ? AtomicFormat::Integer : format->second,
                                      static_cast<unsigned>(bits), space, std::move(operands)));
}

Registers lowerInstruction(Emitter& emitter, const llvm::Instruction& instruction) {
    if (instruction.isBinaryOp())
        return lowerBinary(emitter, instruction);
    if (instruction.isCast())
        return lowerCast(emitter, cast<llvm::CastInst>(instruction));
    const auto operand = [&](unsigned index) { return instruction.getOperand(index); };
    switch (instruction.getOpcode()) {
    case llvm::Instruction::FNeg:
        return emitter.elementwise({operand(0)}, [&](const Registers& value) {
            return emitter.negate(value[0], emitter.scalarBits(instruction.getType()));
        });
    case llvm::Instruction::ICmp:
    case llvm::Instruction::FCmp: return lowerCompare(emitter, cast<llvm::CmpInst>(instruction));
    case llvm::Instruction::Select: return lowerSelect(emitter, cast<llvm::SelectInst>(instruction));
    case llvm::Instruction::Freeze: return emitter.of(operand(0));
    case llvm::Instruction::GetElementPtr: return lowerAddress(emitter, cast<llvm::GetElementPtrInst>(instruction));
    case llvm::Instruction::ExtractElement: return lowerElement(emitter, operand(0), operand(1), nullptr);
    case llvm::Instruction::InsertElement: return lowerElement(emitter, operand(0), operand(2), operand(1));
    case llvm::Instruction::ShuffleVector: return lowerShuffle(emitter, cast<llvm::ShuffleVectorInst>(instruction));
    case llvm::Instruction::ExtractValue:
        return slice(
            emitter.of(operand(0)),
            firstLeafOf(emitter, operand(0)->getType(), cast<llvm::ExtractValueInst>(instruction).getIndices()),
            emitter.leaves(instruction.getType()).size());
    case llvm::Instruction::InsertValue: return lowerInsertValue(emitter, cast<llvm::InsertValueInst>(instruction));
    case llvm::Instruction::Load:
        return emitter.load(emitter.scalar(operand(0)), spaceOf(operand(0)->getType()), instruction.getType());
    case llvm::Instruction::Store:
        emitter.store(emitter.scalar(operand(1)), spaceOf(operand(1)->getType()), operand(0));
        return {};
    case llvm::Instruction::AtomicRMW: return lowerAtomic(emitter, cast<llvm::AtomicRMWInst>(instruction));
    case llvm::Instruction::AtomicCmpXchg:
        return lowerCompareExchange(emitter, cast<llvm::AtomicCmpXchgInst>(instruction));
    case llvm::Instruction::Alloca: return lowerAllocation(emitter, cast<llvm::AllocaInst>(instruction));
    case llvm::Instruction::Fence:
        return ordersByItself(cast<llvm::FenceInst>(instruction)) ? emitter.emit(op::plain(Opcode::Fence), 0)
                                                                  : Registers();
    case llvm::Instruction::Call: return lowerCall(emitter, cast<llvm::CallBase>(instruction));
    default: throw Unsupported(phrase("the IR instruction '{}'", instruction.getOpcodeName()));
    }
}

} // namespace heddle::lower
