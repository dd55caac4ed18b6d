#include "engine/dispatch/lower/lds_arrays.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Operator.h>

namespace heddle::lower {
namespace {

constexpr unsigned sharedAddressSpace = 3;

using Records = llvm::SmallVector<llvm::DIGlobalVariableExpression*, 1>;

/// Gathers the loads through `pointer`. False if anything else is done with it.
bool isOnlyRead(const llvm::Value& pointer, std::vector<const llvm::LoadInst*>& loads) {
    return llvm::all_of(pointer.users(), [&](const llvm::User* user) {
        if (const auto* load = llvm::dyn_cast<llvm::LoadInst>(user))
            return loads.emplace_back(load)->isSimple();
        return llvm::isa<llvm::GEPOperator, llvm::AddrSpaceCastOperator>(user) && isOnlyRead(*user, loads);
    });
}

std::vector<std::string> kernelsThatReach(const llvm::Function& function) {
    llvm::SetVector<const llvm::Function*> callers;
    callers.insert(&function);
    std::vector<std::string> kernels;
    for (std::size_t i = 0; i < callers.size(); ++i) {
        if (callers[i]->getCallingConv() == llvm::CallingConv::AMDGPU_KERNEL)
            kernels.push_back(callers[i]->getName().str());
        for (const llvm::User* user : callers[i]->users())
            if (const auto* call = llvm::dyn_cast<llvm::CallBase>(user))
                callers.insert(call->getFunction());
    }
    return kernels;
}

} // namespace

bool lostSharedArray(const llvm::Module& optimised) {
    llvm::SmallPtrSet<const llvm::DIGlobalVariable*, 16> kept;
    for (const llvm::GlobalVariable& variable : optimised.globals()) {
        Records records;
        variable.getDebugInfo(records);
        for (const llvm::DIGlobalVariableExpression* record : records)
            kept.insert(record->getVariable());
    }
    for (const llvm::DICompileUnit* unit : optimised.debug_compile_units())
        for (const llvm::DIGlobalVariableExpression* record : unit->getGlobalVariables())
            if (!kept.contains(record->getVariable()) &&
                llvm::is_contained(record->getExpression()->getElements(), llvm::dwarf::DW_OP_xderef))
                return true;
    return false;
}

std::multimap<std::string, UnwrittenArray> findUnwrittenArrays(const llvm::Module& plain) {
    std::multimap<std::string, UnwrittenArray> found;
    for (const llvm::GlobalVariable& variable : plain.globals()) {
        Records records;
        variable.getDebugInfo(records);
        std::vector<const llvm::LoadInst*> loads;
        if (variable.getAddressSpace() != sharedAddressSpace || variable.isDeclaration() || records.empty() ||
            !isOnlyRead(variable, loads) || loads.empty())
            continue;
        const auto lineOf = [](const llvm::LoadInst* load) {
            return load->getDebugLoc() ? load->getDebugLoc().getLine() : 0;
        };
        const llvm::LoadInst* first = *std::ranges::min_element(loads, {}, lineOf);
        const llvm::DIGlobalVariable& declared = *records.front()->getVariable();
        for (const std::string& kernel : kernelsThatReach(*first->getFunction()))
            found.emplace(kernel, UnwrittenArray{declared.getName().str(), declared.getLine(), lineOf(first)});
    }
    return found;
}

std::set<std::string> usersOfDynamicLds(const llvm::Module& module) {
    llvm::SetVector<const llvm::User*> users;
    for (const llvm::GlobalVariable& variable : module.globals())
        if (variable.getAddressSpace() == sharedAddressSpace && variable.isDeclaration())
            users.insert(&variable);
    llvm::SetVector<const llvm::Function*> functions;
    for (std::size_t i = 0; i < users.size(); ++i) {
        if (const auto* instruction = llvm::dyn_cast<llvm::Instruction>(users[i]))
            functions.insert(instruction->getFunction());
        else
            users.insert_range(users[i]->users());
    }
    std::set<std::string> kernels;
    for (const llvm::Function* function : functions)
        std::ranges::move(kernelsThatReach(*function), std::inserter(kernels, kernels.end()));
    return kernels;
}

} // namespace heddle::lower
