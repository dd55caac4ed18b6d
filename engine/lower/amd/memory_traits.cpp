#include "engine/lower/amd/memory_traits.h"

#include "engine/lower/amd/pinned_accesses.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>

namespace heddle::lower {
namespace {

constexpr std::uint64_t widestAccess = 16;

executor::Scope scopeOf(const llvm::Instruction& atomic) {
    const llvm::StringRef name =
        atomic.getContext()
            .getSyncScopeName(llvm::getAtomicSyncScopeID(&atomic).value_or(llvm::SyncScope::System))
            .value_or("");
    if (name.starts_with("wavefront") || name.starts_with("singlethread"))
        return executor::Scope::Wave;
    return name.starts_with("workgroup") ? executor::Scope::Workgroup : executor::Scope::Device;
}

llvm::AtomicOrdering orderingOf(const llvm::Instruction& instruction) {
    if (const auto* load = llvm::dyn_cast<llvm::LoadInst>(&instruction))
        return load->getOrdering();
    if (const auto* store = llvm::dyn_cast<llvm::StoreInst>(&instruction))
        return store->getOrdering();
    if (const auto* update = llvm::dyn_cast<llvm::AtomicRMWInst>(&instruction))
        return update->getOrdering();
    if (const auto* exchange = llvm::dyn_cast<llvm::AtomicCmpXchgInst>(&instruction))
        return exchange->getMergedOrdering();
    const auto* fence = llvm::dyn_cast<llvm::FenceInst>(&instruction);
    return fence != nullptr ? fence->getOrdering() : llvm::AtomicOrdering::NotAtomic;
}

/// Whether an instruction that is computed from `value` is `wanted`.
template <typename Wanted> bool feeds(const llvm::Instruction& value, const Wanted& wanted) {
    constexpr std::size_t mostFollowed = 256;
    llvm::SetVector<const llvm::User*> reached(value.user_begin(), value.user_end());
    for (std::size_t i = 0; i < std::min(reached.size(), mostFollowed); ++i) {
        const auto& user = *llvm::cast<llvm::Instruction>(reached[i]);
        if (wanted(user))
            return true;
        if (!user.mayReadOrWriteMemory() || llvm::isa<llvm::IntrinsicInst>(user))
            reached.insert_range(user.users());
    }
    return false;
}

bool isBarrier(const llvm::Instruction* instruction) {
    const auto* call = llvm::dyn_cast_or_null<llvm::IntrinsicInst>(instruction);
    return call != nullptr && call->getIntrinsicID() == llvm::Intrinsic::amdgcn_s_barrier;
}

} // namespace

MemoryTraitsFinder::MemoryTraitsFinder(const llvm::Function& function, bool isChecking, bool faultsOnMisalignment)
    : m_isChecking(isChecking), m_faultsOnMisalignment(faultsOnMisalignment && !isChecking),
      m_dominators(const_cast<llvm::Function&>(function)), m_loops(m_dominators) {
    for (const llvm::Instruction& instruction : llvm::instructions(function)) {
        if (llvm::isa<llvm::AtomicRMWInst, llvm::AtomicCmpXchgInst>(instruction))
            m_atomics.emplace(instruction.getOperand(0)->stripPointerCasts(), &instruction);
        else if (m_faultsOnMisalignment && llvm::isa<llvm::LoadInst, llvm::StoreInst>(instruction))
            m_places.insert(placeOf(instruction));
    }
}

executor::MemoryTraits MemoryTraitsFinder::of(const llvm::Instruction& instruction) const {
    const llvm::AtomicOrdering ordering = orderingOf(instruction);
    const bool isLoad = llvm::isa<llvm::LoadInst>(instruction);
    executor::MemoryTraits traits{
        .alignment = static_cast<std::uint8_t>(alignmentOf(instruction)),
        .scope = scopeOf(instruction),
        .isAtomic = instruction.isAtomic(),
        .isVolatile = m_isChecking ? wasVolatileInSource(instruction) : instruction.isVolatile(),
        .acquires = llvm::isAcquireOrStronger(ordering) && !llvm::isa<llvm::StoreInst>(instruction),
        .releases = llvm::isReleaseOrStronger(ordering) && !isLoad};
    const bool mayRepeat = m_loops.getLoopFor(instruction.getParent()) != nullptr ||
                           instruction.getFunction()->getCallingConv() != llvm::CallingConv::AMDGPU_KERNEL;
    traits.usesResult = !instruction.use_empty();
    traits.mayWait = (traits.isAtomic || traits.isVolatile) && mayRepeat && traits.usesResult;
    if (m_isChecking) {
        traits.isSearched = instruction.isVolatile() || traits.isAtomic || llvm::isa<llvm::IntrinsicInst>(instruction);
        traits.polls = isLoad && traits.isVolatile && !traits.isAtomic && endsItsLoop(instruction);
        traits.guesses = isLoad && !traits.isAtomic && !traits.polls && preparesAtomic(instruction);
    }
    return traits;
}

MemoryTraitsFinder::Place MemoryTraitsFinder::placeOf(const llvm::Instruction& access) {
    const llvm::Value* address = llvm::getLoadStorePointerOperand(&access);
    llvm::APInt offset(access.getDataLayout().getIndexTypeSizeInBits(address->getType()), 0);
    const llvm::Value* base = address->stripAndAccumulateConstantOffsets(access.getDataLayout(), offset, true);
    return {access.getParent(), llvm::isa<llvm::StoreInst>(access), base, offset.getSExtValue()};
}

/// The width of the instruction that the access becomes. The compiler joins it with those of the bytes that follow, as
/// far as the type's alignment promises.
std::uint64_t MemoryTraitsFinder::alignmentOf(const llvm::Instruction& access) const {
    if (const auto* block = llvm::dyn_cast<llvm::MemIntrinsic>(&access); block != nullptr && m_faultsOnMisalignment) {
        const auto* copy = llvm::dyn_cast<llvm::MemTransferInst>(block);
        const auto* length = llvm::dyn_cast<llvm::ConstantInt>(block->getLength());
        return std::min({widestAccess, block->getDestAlign().valueOrOne().value(),
                         copy != nullptr ? copy->getSourceAlign().valueOrOne().value() : widestAccess,
                         length != nullptr ? std::bit_floor(length->getZExtValue() | 1) : 1});
    }
    if (!llvm::isa<llvm::LoadInst, llvm::StoreInst>(access) || !(m_faultsOnMisalignment || access.isAtomic()))
        return 1;
    const std::uint64_t promised = std::min(widestAccess, llvm::getLoadStoreAlignment(&access).value());
    const std::uint64_t bytes = access.getDataLayout().getTypeStoreSize(llvm::getLoadStoreType(&access));
    std::uint64_t joined = bytes;
    for (Place next = placeOf(access); joined < promised && !access.isVolatile(); joined += bytes) {
        std::get<3>(next) += static_cast<std::int64_t>(bytes);
        if (!m_places.contains(next))
            break;
    }
    return std::min(promised, std::bit_floor(joined | 1));
}

bool MemoryTraitsFinder::endsItsLoop(const llvm::Instruction& load) const {
    const llvm::Loop* loop = m_loops.getLoopFor(load.getParent());
    const auto leavesLoop = [&](const llvm::Instruction& user) {
        return user.isTerminator() && loop->contains(&user) && loop->isLoopExiting(user.getParent());
    };
    if (loop != nullptr && feeds(load, leavesLoop))
        return true;
    // The optimiser puts a copy of a loop's first test ahead of it.
    return llvm::any_of(m_loops.getLoopsInPreorder(), [&](const llvm::Loop* later) {
        return later != loop && llvm::any_of(*later->getHeader(), [&](const llvm::Instruction& other) {
                   return llvm::isa<llvm::LoadInst>(other) && other.getOperand(0) == load.getOperand(0) &&
                          !later->contains(&load) && m_dominators.dominates(&load, &other) && endsItsLoop(other);
               });
    });
}

/// As the first read of a compare-and-swap loop does, or the test in `if (x > *best) atomicMax(best, x)`.
bool MemoryTraitsFinder::preparesAtomic(const llvm::Instruction& load) const {
    return llvm::any_of(
        llvm::make_range(m_atomics.equal_range(load.getOperand(0)->stripPointerCasts())), [&](const auto& entry) {
            return m_dominators.dominates(&load, entry.second) && feeds(load, [&](const llvm::Instruction& user) {
                       return user.isTerminator() ||
                              (&user == entry.second && llvm::isa<llvm::AtomicCmpXchgInst>(user));
                   });
        });
}

bool ordersByItself(const llvm::FenceInst& fence) {
    const executor::Scope scope = scopeOf(fence);
    return scope == executor::Scope::Device ||
           (scope == executor::Scope::Workgroup && !isBarrier(fence.getPrevNode()) && !isBarrier(fence.getNextNode()));
}

bool canWaitOnMemory(const llvm::Module& module) {
    return llvm::any_of(module, [](const llvm::Function& function) {
        return llvm::any_of(llvm::instructions(function), [](const llvm::Instruction& instruction) {
            return (instruction.isAtomic() || instruction.isVolatile()) && !instruction.use_empty();
        });
    });
}

} // namespace heddle::lower
