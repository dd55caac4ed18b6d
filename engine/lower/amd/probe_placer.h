#pragma once

#include "engine/lower/amd/tagged_code.h"
#include "engine/run/job/program.h"
#include "engine/run/profile/probe_table.h"

#include <functional>
#include <set>

namespace heddle::lower {

struct IrAccess;
struct Placement;

/// Decides what is counted in each function as it is lowered: its memory instructions, its blocks and its waits.
class ProbePlacer {
public:
    using Locate = std::function<executor::Site(const llvm::Instruction&)>;

    /// `realCode` is the code object of the user's toolchain, if that is not the one whose back end is asked here.
    ProbePlacer(const llvm::Module& module, const std::string& bitcode, const KernelModule& origin,
                const std::vector<std::string>& kernelSymbols, std::string_view realCode, const std::stop_token& stop);

    void addFunction(const llvm::Function& function, const Locate& locate);

    std::uint32_t blockIndex(const llvm::BasicBlock& block) const { return m_blocks.at(&block); }

    /// The probed accesses that take their address from this instruction's access of this kind.
    std::vector<std::uint32_t> probesOf(const llvm::Instruction& instruction, AccessKind kind) const;

    ProbeTable takeTable() { return std::move(m_table); }

private:
    void addArithmetic(const llvm::BasicBlock& block, const Locate& locate);
    std::vector<Placement> placeForAmd(const llvm::Function& function, const std::vector<IrAccess>& accesses,
                                       const Locate& locate);

    const KernelModule& m_origin;
    ProbeTable m_table;
    std::map<std::string, TaggedFunction> m_tagged;
    Message m_backEndFailure;
    /// By function, the mnemonics of which the real code has another number.
    std::map<std::string, std::set<std::string>> m_differing;
    std::map<const llvm::BasicBlock*, std::uint32_t> m_blocks;
    std::map<std::pair<const llvm::Instruction*, AccessKind>, std::vector<std::uint32_t>> m_probes;
};

} // namespace heddle::lower
