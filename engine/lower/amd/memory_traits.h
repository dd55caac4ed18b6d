#pragma once

#include "engine/run/job/program.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <set>

namespace heddle::lower {

/// Works out what the accesses and fences of one function promise, and what they are used for.
class MemoryTraitsFinder {
public:
    MemoryTraitsFinder(const llvm::Function& function, bool isChecking, bool faultsOnMisalignment);

    const llvm::LoopInfo& loops() const { return m_loops; }

    executor::MemoryTraits of(const llvm::Instruction& instruction) const;

private:
    /// A block, whether it is a store, the base of its address, and the offset from that.
    using Place = std::tuple<const llvm::BasicBlock*, bool, const llvm::Value*, std::int64_t>;

    static Place placeOf(const llvm::Instruction& access);
    std::uint64_t alignmentOf(const llvm::Instruction& access) const;
    bool endsItsLoop(const llvm::Instruction& load) const;
    bool preparesAtomic(const llvm::Instruction& load) const;

    bool m_isChecking;
    bool m_faultsOnMisalignment;
    llvm::DominatorTree m_dominators;
    llvm::LoopInfo m_loops;
    std::set<Place> m_places;
    std::multimap<const llvm::Value*, const llvm::Instruction*> m_atomics; ///< By address.
};

/// False for a fence that only belongs to a barrier or to `__syncwarp`, which order memory by themselves.
bool ordersByItself(const llvm::FenceInst& fence);

/// Whether any thread of the module reads something that it could be waiting for.
bool canWaitOnMemory(const llvm::Module& module);

} // namespace heddle::lower
