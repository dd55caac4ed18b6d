#pragma once

#include "engine/lower/amd/leaves.h"
#include "engine/lower/amd/probe_placer.h"
#include "engine/lower/module/lowering.h"

#include <llvm/IR/Module.h>

#include <map>
#include <set>
#include <unordered_map>

namespace heddle::lower {

/// Gathers what a program's functions share: constants, variables, names and source sites.
class ProgramBuilder {
public:
    /// `placer` is null for a program with no profile.
    ProgramBuilder(llvm::Module& module, const KernelModule& origin, ProbePlacer* placer);

    /// It comes ahead of build().
    void reside(const Residence& residence);
    /// `checking` is the kernels' checking build, or null.
    executor::Program build(const std::vector<std::string>& kernelSymbols, const llvm::Module* checking);

    const llvm::DataLayout& layout() const { return m_module.getDataLayout(); }

    const KernelModule& origin() const { return m_origin; }

    /// Whether the function in hand is of the checking build, which has no profile.
    bool isChecking() const { return m_isChecking; }

    const ProbePlacer* placer() const { return m_isChecking ? nullptr : m_placer; }

    void noteFence() { m_program.hasFences = true; }

    std::uint32_t layoutIndex(const executor::MatrixLayout& layout);
    executor::Register constant(std::uint64_t value);
    /// The value of each leaf. Functions and variables that it points to become part of the program.
    std::vector<std::uint64_t> evaluate(const llvm::Constant& value);
    std::uint32_t nameIndex(const std::string& name);

    std::uint32_t refusalIndex(const Message& subject) {
        m_program.refusals.push_back(subject);
        return static_cast<std::uint32_t>(m_program.refusals.size() - 1);
    }

    /// Nothing for a location that has no line.
    std::optional<std::uint32_t> siteIndex(const llvm::DILocation* location);
    std::uint32_t entrySiteOf(const llvm::Function& function);

private:
    void addKernels(const llvm::Module& module, const std::vector<std::string>& kernelSymbols);
    std::uint32_t siteIndex(const executor::Site& site);
    const std::string& headerOf(const llvm::DIFile* file);
    std::optional<std::uint64_t> counterpartOf(const llvm::GlobalVariable& variable) const;
    executor::Site siteNear(const llvm::Instruction& instruction);
    std::uint64_t evaluateExpression(const llvm::ConstantExpr& expression);
    std::uint64_t addressOf(const llvm::GlobalValue& value);
    std::uint64_t addVariable(const llvm::GlobalVariable& variable);
    void writeInitialiser(const llvm::Constant& value, std::uint64_t offset, std::string& bytes);
    std::uint64_t sharedBytesUsedBy(const llvm::GlobalValue* kernel) const;

    llvm::Module& m_module;
    const KernelModule& m_origin;
    ProbePlacer* m_placer;
    bool m_isChecking = false;
    executor::Program m_program;
    std::vector<std::string> m_kernelFiles;
    std::string m_file; ///< The one that the lines of the function in hand are of.
    std::unordered_map<const llvm::DIFile*, std::string> m_headers;
    std::unordered_map<std::uint64_t, executor::Register> m_constants;
    std::map<executor::Site, std::uint32_t> m_sites;
    std::map<const llvm::GlobalValue*, std::uint64_t> m_addresses;
    std::vector<const llvm::Function*> m_functions;
    const llvm::GlobalValue* m_current = nullptr;
    std::map<const llvm::GlobalValue*, std::set<const llvm::GlobalValue*>> m_references;
};

} // namespace heddle::lower
