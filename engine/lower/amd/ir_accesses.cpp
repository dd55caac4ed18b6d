#include "engine/lower/amd/ir_accesses.h"

#include "engine/lower/amd/buffer_intrinsics.h"
#include "engine/lower/amd/leaves.h"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/GetElementPtrTypeIterator.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PatternMatch.h>
#include <llvm/Support/AMDGPUAddrSpace.h>

namespace heddle::lower {
namespace {

using llvm::dyn_cast;

std::int64_t product(std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) * static_cast<std::uint64_t>(b));
}

void increase(std::int64_t& sum, std::int64_t amount) {
    sum = static_cast<std::int64_t>(static_cast<std::uint64_t>(sum) + static_cast<std::uint64_t>(amount));
}

/// Adds `scale` times an integer to an address. Indices are taken not to overflow.
void addIndex(IrAccess& access, const llvm::Value* value, std::int64_t scale, int depth = 0) {
    using namespace llvm::PatternMatch;
    constexpr int deepest = 10;
    const llvm::Value* a = nullptr;
    const llvm::Value* b = nullptr;
    const llvm::APInt* known = nullptr;
    const bool deeper = depth++ < deepest && value->getType()->getScalarSizeInBits() <= 64;
    if (deeper && match(value, m_APInt(known))) {
        increase(access.offset, product(scale, known->getSExtValue()));
    } else if (deeper && match(value, m_AddLike(m_Value(a), m_Value(b)))) {
        addIndex(access, a, scale, depth);
        addIndex(access, b, scale, depth);
    } else if (deeper && match(value, m_Sub(m_Value(a), m_Value(b)))) {
        addIndex(access, a, scale, depth);
        addIndex(access, b, product(scale, -1), depth);
    } else if (deeper && match(value, m_Mul(m_Value(a), m_APInt(known)))) {
        addIndex(access, a, product(scale, known->getSExtValue()), depth);
    } else if (deeper && match(value, m_Shl(m_Value(a), m_APInt(known))) && known->ult(32)) {
        addIndex(access, a, product(scale, std::int64_t{1} << known->getZExtValue()), depth);
    } else if (deeper && (match(value, m_ZExtOrSExt(m_Value(a))) || match(value, m_Trunc(m_Value(a)))) &&
               a->getType()->getScalarSizeInBits() >= 32 && value->getType()->getScalarSizeInBits() >= 32) {
        addIndex(access, a, scale, depth);
    } else {
        increase(access.family.terms[value], scale);
    }
}

void setAddress(IrAccess& access, const llvm::Value* pointer) {
    const llvm::DataLayout& layout = access.instruction->getDataLayout();
    while (true) {
        if (const auto* cast = dyn_cast<llvm::AddrSpaceCastOperator>(pointer)) {
            pointer = cast->getPointerOperand();
            continue;
        }
        const auto* address = dyn_cast<llvm::GEPOperator>(pointer);
        if (address == nullptr)
            break;
        for (auto step = llvm::gep_type_begin(address); step != llvm::gep_type_end(address); ++step) {
            if (llvm::StructType* record = step.getStructTypeOrNull())
                increase(access.offset,
                         static_cast<std::int64_t>(layout.getStructLayout(record)->getElementOffset(
                             static_cast<unsigned>(llvm::cast<llvm::ConstantInt>(step.getOperand())->getZExtValue()))));
            else
                addIndex(access, step.getOperand(), static_cast<std::int64_t>(step.getSequentialElementStride(layout)));
        }
        pointer = address->getPointerOperand();
    }
    access.family.base = pointer;
    std::erase_if(access.family.terms, [](const auto& term) { return term.second == 0; });
    // No array is so large, and sums of offsets then need no check for overflow.
    access.offset %= std::int64_t{1} << 48;
}

std::bitset<longestAccess> bytesFrom(std::size_t first, std::size_t count) {
    return (~std::bitset<longestAccess>() >> (longestAccess - count)) << first;
}

/// Back ends load only those elements of a vector that are used.
std::bitset<longestAccess> usedBytes(const llvm::Instruction& load, std::uint32_t bytes) {
    const auto* vector = dyn_cast<llvm::FixedVectorType>(load.getType());
    if (vector == nullptr || load.isVolatile() || load.use_empty())
        return bytesFrom(0, bytes);
    const std::size_t count = vector->getNumElements();
    std::bitset<longestAccess> used;
    for (const llvm::Use& use : load.uses()) {
        const auto* shuffle = dyn_cast<llvm::ShuffleVectorInst>(use.getUser());
        const auto* index = llvm::isa<llvm::ExtractElementInst>(use.getUser())
                                ? dyn_cast<llvm::ConstantInt>(use.getUser()->getOperand(1))
                                : nullptr;
        if (shuffle == nullptr && index == nullptr)
            return bytesFrom(0, bytes);
        const auto add = [&](std::size_t element) {
            used |= element < count ? bytesFrom(element * bytes / count, bytes / count) : 0;
        };
        if (index != nullptr)
            add(index->getZExtValue());
        else
            for (const int source : shuffle->getShuffleMask())
                add(static_cast<std::size_t>(source) - (use.getOperandNo() * count));
    }
    return used;
}

class Collector {
public:
    std::vector<IrAccess> accesses;

    void visit(const llvm::Instruction& instruction) {
        const auto sizeOf = [&](const llvm::Value* value) {
            return instruction.getDataLayout().getTypeStoreSize(value->getType());
        };
        if (const auto* load = dyn_cast<llvm::LoadInst>(&instruction)) {
            add(instruction, AccessKind::Load, load->getPointerOperand(), sizeOf(load), load->getAlign());
        } else if (const auto* store = dyn_cast<llvm::StoreInst>(&instruction)) {
            add(instruction, AccessKind::Store, store->getPointerOperand(), sizeOf(store->getValueOperand()),
                store->getAlign());
        } else if (llvm::isa<llvm::AtomicRMWInst, llvm::AtomicCmpXchgInst>(instruction)) {
            add(instruction, AccessKind::Atomic, instruction.getOperand(0), sizeOf(instruction.getOperand(1)),
                llvm::Align(sizeOf(instruction.getOperand(1))));
        } else if (const auto* fill = dyn_cast<llvm::MemIntrinsic>(&instruction)) {
            const auto* length = dyn_cast<llvm::ConstantInt>(fill->getLength());
            const std::uint64_t bytes = length == nullptr ? 0 : length->getZExtValue();
            if (const auto* copy = dyn_cast<llvm::MemTransferInst>(fill))
                add(instruction, AccessKind::Load, copy->getRawSource(), bytes, copy->getSourceAlign().valueOrOne());
            add(instruction, AccessKind::Store, fill->getRawDest(), bytes, fill->getDestAlign().valueOrOne());
        } else if (const auto* call = dyn_cast<llvm::CallBase>(&instruction)) {
            if (const std::optional<BufferCall> buffer = bufferCallOf(*call))
                addBuffer(*call, *buffer);
        }
    }

private:
    IrAccess& begin(const llvm::Instruction& instruction, AccessKind kind, std::uint64_t bytes,
                    std::uint64_t alignment) {
        const auto followed = static_cast<std::uint32_t>(bytes > longestAccess ? 0 : bytes);
        return accesses.emplace_back(
            IrAccess{.instruction = &instruction,
                     .kind = kind,
                     .alone = kind == AccessKind::Atomic,
                     .bytes = followed,
                     .alignment = static_cast<std::uint32_t>(std::min<std::uint64_t>(alignment, 16)),
                     .used = kind == AccessKind::Load ? usedBytes(instruction, followed) : bytesFrom(0, followed)});
    }

    void add(const llvm::Instruction& instruction, AccessKind kind, const llvm::Value* pointer, std::uint64_t bytes,
             llvm::Align alignment) {
        const unsigned addressSpace = pointer->getType()->getPointerAddressSpace();
        if (addressSpace >= llvm::AMDGPUAS::PRIVATE_ADDRESS || addressSpace == llvm::AMDGPUAS::REGION_ADDRESS)
            return;
        IrAccess& access = begin(instruction, kind, bytes, alignment.value());
        access.space = spaceOf(pointer->getType());
        access.constant = addressSpace == llvm::AMDGPUAS::CONSTANT_ADDRESS;
        setAddress(access, pointer);
    }

    void addBuffer(const llvm::CallBase& call, const BufferCall& buffer) {
        IrAccess& access = begin(call, buffer.kind, buffer.bytes, std::min(buffer.bytes, 4U));
        access.throughBuffer = buffer.resource != nullptr;
        access.alone = access.alone || buffer.lds != nullptr;
        access.family.base = buffer.resource;
        for (const llvm::Value* part : {buffer.offset, buffer.scalarOffset})
            if (part != nullptr)
                addIndex(access, part, 1);
        if (buffer.index != nullptr)
            access.family.terms[buffer.index] = -1;
        if (buffer.lds != nullptr) {
            IrAccess& written = begin(call, AccessKind::Store, std::max(buffer.bytes, 4U), 4);
            written.space = executor::Space::Shared;
            written.alone = true;
        }
    }
};

bool isUsedIn(const llvm::Value& value, const llvm::Function& function) {
    return llvm::any_of(value.users(), [&](const llvm::User* user) {
        const auto* instruction = dyn_cast<llvm::Instruction>(user);
        return instruction != nullptr ? instruction->getFunction() == &function
                                      : llvm::isa<llvm::ConstantExpr>(user) && isUsedIn(*user, function);
    });
}

void markRepeatedLoads(const llvm::Function& function, std::vector<IrAccess>& accesses) {
    const llvm::DominatorTree dominators(const_cast<llvm::Function&>(function));
    std::map<std::tuple<AddressFamily, std::int64_t, std::uint32_t>, std::vector<IrAccess*>> alike;
    for (IrAccess& access : accesses) {
        const auto* parameter = llvm::dyn_cast_if_present<llvm::Argument>(access.family.base);
        access.unchanging = llvm::isa<llvm::LoadInst>(access.instruction) && !access.instruction->isVolatile() &&
                            !access.instruction->isAtomic() && parameter != nullptr && parameter->hasNoAliasAttr() &&
                            parameter->onlyReadsMemory();
        if (access.unchanging)
            alike[{access.family, access.offset, access.bytes}].push_back(&access);
    }
    for (const auto& group : alike)
        for (IrAccess* access : group.second)
            access->repeated = llvm::any_of(group.second, [&](const IrAccess* other) {
                return dominators.dominates(other->instruction, access->instruction);
            });
}

} // namespace

std::vector<IrAccess> accessesOf(const llvm::Function& function) {
    Collector collector;
    for (const llvm::Instruction& instruction : llvm::instructions(function))
        collector.visit(instruction);
    markRepeatedLoads(function, collector.accesses);
    return std::move(collector.accesses);
}

std::vector<const llvm::GlobalVariable*> sharedArraysOf(const llvm::Function& function) {
    std::vector<const llvm::GlobalVariable*> arrays;
    for (const llvm::GlobalVariable& array : function.getParent()->globals())
        if (array.getAddressSpace() == llvm::AMDGPUAS::LOCAL_ADDRESS && !array.isDeclaration() &&
            isUsedIn(array, function))
            arrays.push_back(&array);
    return arrays;
}

void placeAsEstimate(const IrAccess& access, const Message& doubt, std::vector<Placement>& placements) {
    const std::string name(nameOf(access.kind));
    if (access.bytes == 0) {
        placements.push_back(
            {.anchor = &access,
             .bytes = access.alignment,
             .mnemonic = name,
             .doubt = phrase("the access is a loop that copies or fills memory, and only its first step is counted")});
        return;
    }
    const std::uint32_t widest = access.alone ? access.bytes : access.alignment;
    for (std::uint32_t at = 0; at < access.bytes; at += widest)
        placements.push_back({&access, {at}, std::min(widest, access.bytes - at), name, Basis::Estimate, doubt});
}

} // namespace heddle::lower
