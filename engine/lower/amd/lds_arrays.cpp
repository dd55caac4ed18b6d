#include "engine/lower/amd/lds_arrays.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Instructions.h>

namespace heddle::lower {
namespace {

constexpr unsigned sharedAddressSpace = 3;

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
