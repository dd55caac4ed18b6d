#pragma once

#include "engine/code/nvidia/ptx_syntax.h"
#include "engine/lower/module/lowering.h"
#include "engine/lower/nvidia/machine_accesses.h"
#include "engine/lower/nvidia/machine_program.h"

namespace heddle::ptx {

/// Something that the executor cannot run. It becomes a refusal where a thread reaches it.
class Unsupported : public Error {
public:
    using Error::Error;
};

/// The opcodes, variables, functions and special registers that a function names, itself or through those it calls.
std::set<std::string> namesReachedFrom(const Module& code, const Function& function);

bool mayWaitOnMemory(const Statement& statement);

/// Where each of a kernel's parameters starts.
std::vector<std::uint64_t> offsetsOfParameters(const Function& kernel);

/// What one translation of a function is for. A function has one for each kind of kernel that calls it.
struct Purpose {
    bool isChecking = false;
    /// The kernel whose shared variables all lie in one region. Empty where each has its own.
    std::string layoutOf;

    bool hasClusters = false;

    auto operator<=>(const Purpose&) const = default;
};

/// Makes the executor's program, and owns what its functions share.
class ProgramTranslator {
public:
    /// `machine` is null if the machine code is not known.
    ProgramTranslator(const Module& code, const std::vector<executor::Variable>& described, const KernelModule& origin,
                      const MachineAccesses* machine);

    executor::Program translate(const std::vector<std::string>& kernels, const LoweringOptions& options);

    const Module& code() const { return m_code; }

    const Target& target() const { return *m_origin.target; }

    const MachineAccesses* machineAccesses() const { return m_machine; }

    executor::Program& program() { return m_program; }

    StatementPlaces& places() { return m_places; }

    executor::Register constant(std::uint64_t value);
    /// In the variable's own space.
    std::uint64_t addressOf(const Variable& variable, const Purpose& purpose);
    std::uint64_t addressOf(const Function& function, const Purpose& purpose);
    /// Of the counter with which a grid synchronises.
    std::uint64_t addressOfGridBarrier();
    /// The header that the function is written in. Empty for the source itself.
    std::string fileOf(const Function& function) const;
    std::uint32_t siteOf(std::uint32_t location, const std::string& file);

private:
    void reside(const Residence& residence);
    std::string headerNamed(const std::string& file) const;
    executor::Variable describe(const Variable& variable) const;
    std::string initialBytesOf(const Variable& variable, const Purpose& purpose);
    /// Gives the kernel's shared variables their offsets, as ptxas does. Returns where the last static one ends.
    std::uint64_t layOutShared(const Function& kernel, const std::set<std::string>& names);

    const Module& m_code;
    const std::vector<executor::Variable>& m_described;
    const KernelModule& m_origin;
    const MachineAccesses* m_machine;
    executor::Program m_program;
    StatementPlaces m_places;
    std::map<std::uint64_t, executor::Register> m_constants;
    std::map<executor::Site, std::uint32_t> m_sites;
    std::map<const Variable*, std::uint64_t> m_addresses;
    std::map<std::pair<std::string, const Variable*>, std::uint64_t> m_sharedOffsets; ///< By kernel.
    std::vector<std::pair<const Function*, Purpose>> m_functions;                     ///< As the program numbers them.
    Variable m_gridBarrier{.name = "the grid's barrier", .elementBytes = 4, .count = 2};
};

} // namespace heddle::ptx
