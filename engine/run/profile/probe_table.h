#pragma once

#include "engine/run/profile/machine_code.h"
#include "engine/run/profile/profile.h"

namespace heddle {

/// A memory instruction of the final code. A Probe operation gives it an address each time that it would run.
struct ProbedAccess {
    MemoryInstruction instruction;
    std::vector<std::int64_t> offsets; ///< From the probe's address. Two for an instruction with two addresses.
    BankRule rule;
    bool constant = false; ///< It reads a `__constant__` variable or the like.
    bool reduced = false;  ///< An atomic that becomes a reduction and one lane's atomic, if all aim at one address.
    std::string file;      ///< The header that its line is of. Empty for the source itself.

    LaneMask lanes = ~LaneMask{0}; ///< Those whose addresses it uses.
    bool bypassesCache = false;    ///< Of an asynchronous copy.

    template <typename Archive> void serialize(Archive& archive) {
        archive(instruction, offsets, rule, constant, reduced, file, lanes, bypassesCache);
    }
};

/// Something of the kernel or function `symbol` that happens as often as a block of the IR runs.
template <typename What> struct PerBlock {
    What what;
    std::string symbol;
    std::optional<std::uint32_t> block; ///< Absent if no block was found for it.

    template <typename Archive> void serialize(Archive& archive) { archive(what, symbol, block); }
};

/// An instruction that the back end added, such as a spill. The IR has no addresses for it.
struct AddedAccess {
    MemoryInstruction instruction;
    MemorySpace space = MemorySpace::Scratch;

    template <typename Archive> void serialize(Archive& archive) { archive(instruction, space); }
};

/// What the counters of a program mean.
struct ProbeTable {
    std::vector<ProbedAccess> accesses;
    std::uint32_t blockCount = 0;
    std::vector<PerBlock<ArithmeticCount>> arithmetic; ///< For each active lane.
    std::vector<PerBlock<AddedAccess>> addedAccesses;
    std::optional<std::vector<PerBlock<WaitProfile>>> waits;
    MachineCode machine;

    template <typename Archive> void serialize(Archive& archive) {
        archive(accesses, blockCount, arithmetic, addedAccesses, waits, machine);
    }
};

} // namespace heddle
