#pragma once

#include "engine/code/nvidia/ptx_expansions.h"
#include "engine/code/nvidia/ptx_syntax.h"
#include "engine/lower/module/kernel_module.h"

namespace heddle::ptx {

/// What ptxas made of a module's loads, stores and atomics.
class MachineAccesses {
public:
    /// Nothing without ptxas and nvdisasm. Throws CompileError if ptxas refuses the PTX.
    static std::optional<MachineAccesses> trace(const KernelModule& module, const std::string& text,
                                                const std::stop_token& stop);

    using MnemonicsByLine = std::map<std::uint32_t, std::set<std::string>>;

    explicit MachineAccesses(MnemonicsByLine mnemonics) : m_mnemonics(std::move(mnemonics)) {}

    explicit MachineAccesses(PtxTrace trace) : m_mnemonics(trace.mnemonicsByLine()), m_trace(std::move(trace)) {}

    const PtxTrace* traced() const { return m_trace ? &*m_trace : nullptr; }

    /// The bytes that the machine code accesses for a load or a store of `bytes` in `function`. That is more where
    /// ptxas has joined its neighbours to it, and 0 for those neighbours. Nothing if the code does not tell.
    std::optional<std::uint32_t> bytesOf(const Function& function, const Statement& access, std::uint32_t bytes) const;

    /// Whether an atomic is one instruction, and no loop that compares and swaps.
    bool isNative(const Statement& atomic) const;

private:
    std::set<std::uint32_t> widthsOf(const Statement& access) const;

    MnemonicsByLine m_mnemonics;
    std::optional<PtxTrace> m_trace;
};

/// How far behind the address of `access` that of `other` lies, if both have the same base.
std::optional<std::int64_t> distanceBetween(const Statement& access, const Statement& other);

/// The accesses of the same opcode that stand near `access`, at another address less than `reach` bytes from its own.
std::vector<const Statement*> neighboursOf(const Function& function, const Statement& access, std::int64_t reach);

} // namespace heddle::ptx
