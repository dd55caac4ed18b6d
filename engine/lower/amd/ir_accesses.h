#pragma once

#include "engine/run/job/address.h"
#include "engine/run/profile/probe_table.h"

#include <llvm/IR/Function.h>

#include <bitset>
#include <map>

namespace heddle::lower {

/// An address less its constant part: a base, plus values that are each multiplied by a constant.
struct AddressFamily {
    const llvm::Value* base = nullptr;
    std::map<const llvm::Value*, std::int64_t> terms;

    auto operator<=>(const AddressFamily&) const = default;
};

/// A longer copy or fill becomes a loop, and is not followed.
constexpr std::size_t longestAccess = 256;

/// A read or write of memory as the IR has it. A copy is two.
struct IrAccess {
    const llvm::Instruction* instruction = nullptr;
    AccessKind kind = AccessKind::Load;
    executor::Space space = executor::Space::Global;
    bool constant = false;
    bool throughBuffer = false;
    bool alone = false;      ///< It is never merged or split: an atomic, or half of a load straight into LDS.
    bool unchanging = false; ///< It reads through a `const __restrict__` parameter.
    bool repeated = false; ///< Besides, the same was read on every path to it. Back ends drop it, even past a barrier.
    std::uint32_t bytes = 0; ///< 0 for a copy or fill that is not followed.
    std::uint32_t alignment = 1;
    std::bitset<longestAccess> used; ///< The bytes that are written, or whose value is used.
    AddressFamily family;
    std::int64_t offset = 0;
};

/// A function's memory accesses in program order, without those of local variables.
std::vector<IrAccess> accessesOf(const llvm::Function& function);

/// The static LDS arrays that a function names, in the order of their declarations.
std::vector<const llvm::GlobalVariable*> sharedArraysOf(const llvm::Function& function);

/// An instruction of the final code, with its offsets counted from the address of one of the accesses that it makes.
struct Placement {
    const IrAccess* anchor = nullptr;
    std::vector<std::int64_t> offsets{0};
    std::uint32_t bytes = 0;
    std::string mnemonic;
    Basis basis = Basis::Estimate;
    Message doubt;
    bool paired = false; ///< The instruction has two addresses. If they are in two arrays, each has a placement.
};

/// The access as the IR has it, in pieces as wide as its alignment allows.
void placeAsEstimate(const IrAccess& access, const Message& doubt, std::vector<Placement>& placements);

} // namespace heddle::lower
