#pragma once

#include "engine/dispatch/kernel_module.h"
#include "engine/dispatch/lower/leaves.h"
#include "engine/dispatch/lower/profile_planner.h"

#include <llvm/IR/Module.h>

#include <map>
#include <set>
#include <unordered_map>

namespace heddle::lower {

/// Gathers what a program's functions share: constants, variables, names and source sites.
class ProgramBuilder {
public:
    /// `planner` is null for a program with no profile.
    ProgramBuilder(llvm::Module& module, const KernelModule& origin, ProfilePlanner* planner);

    /// `checking` is the kernels' checking build, or null.
    cpu::Program build(const std::vector<std::string>& kernelSymbols, const llvm::Module* checking);

    const llvm::DataLayout& layout() const { return m_module.getDataLayout(); }

    const KernelModule& origin() const { return m_origin; }

    /// Whether the function in hand is of the checking build, which has no profile.
    bool isChecking() const { return m_isChecking; }

    const ProfilePlanner* planner() const { return m_isChecking ? nullptr : m_planner; }

    void noteFence() { m_program.hasFences = true; }

    std::uint32_t layoutIndex(const cpu::MatrixLayout& layout);
    cpu::Register constant(std::uint64_t value);
    /// The value of each leaf. Functions and variables that it points to become part of the program.
    std::vector<std::uint64_t> evaluate(const llvm::Constant& value);
    std::uint32_t nameIndex(const std::string& name);
    /// Nothing for a location that has no line.
    std::optional<std::uint32_t> siteIndex(const llvm::DILocation* location);
    std::uint32_t entrySiteOf(const llvm::Function& function);

private:
    void addKernels(const llvm::Module& module, const std::vector<std::string>& kernelSymbols);
    std::uint32_t siteIndex(const cpu::Site& site);
    const std::string& headerOf(const llvm::DIFile* file);
    std::optional<std::uint64_t> counterpartOf(const llvm::GlobalVariable& variable) const;
    cpu::Site siteNear(const llvm::Instruction& instruction);
    std::uint64_t evaluateExpression(const llvm::ConstantExpr& expression);
    std::uint64_t addressOf(const llvm::GlobalValue& value);
    std::uint64_t addVariable(const llvm::GlobalVariable& variable);
    void writeInitialiser(const llvm::Constant& value, std::uint64_t offset, std::string& bytes);
    std::uint64_t sharedBytesUsedBy(const llvm::GlobalValue* kernel) const;

    llvm::Module& m_module;
    const KernelModule& m_origin;
    ProfilePlanner* m_planner;
    bool m_isChecking = false;
    cpu::Program m_program;
    std::vector<std::string> m_kernelFiles;
    std::string m_file; ///< The one that the lines of the function in hand are of.
    std::unordered_map<const llvm::DIFile*, std::string> m_headers;
    std::unordered_map<std::uint64_t, cpu::Register> m_constants;
    std::map<cpu::Site, std::uint32_t> m_sites;
    std::map<const llvm::GlobalValue*, std::uint64_t> m_addresses;
    std::vector<const llvm::Function*> m_functions;
    const llvm::GlobalValue* m_current = nullptr;
    std::map<const llvm::GlobalValue*, std::set<const llvm::GlobalValue*>> m_references;
};

} // namespace heddle::lower
