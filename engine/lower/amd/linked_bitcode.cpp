#include "engine/lower/amd/linked_bitcode.h"

#include "engine/base/strings.h"
#include "engine/compile/bitcode.h"

#include <llvm/IR/DiagnosticHandler.h>
#include <llvm/Linker/Linker.h>

namespace heddle {

bool refersToOtherFiles(const std::string& bitcode) {
    constexpr unsigned sharedSpace = 3;
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> module = parseBitcode(bitcode, context);
    return llvm::any_of(module->global_values(), [](const llvm::GlobalValue& value) {
        return value.isDeclaration() && !value.use_empty() && value.getAddressSpace() != sharedSpace &&
               isIdentifier(value.getName()) && !value.getName().starts_with("__");
    });
}

bool definesKernel(const std::string& bitcode, const std::string& symbol) {
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> module = parseBitcode(bitcode, context);
    const llvm::Function* function = module->getFunction(symbol);
    return function != nullptr && !function->isDeclaration();
}

std::string linkBitcode(const std::vector<std::string>& parts,
                        const std::function<std::string(const std::string&, std::size_t)>& rename) {
    llvm::LLVMContext context;
    // By itself, LLVM ends the process at an error.
    context.setDiagnosticHandlerCallBack([](const llvm::DiagnosticInfo*, void*) {});
    const std::unique_ptr<llvm::Module> whole = parseBitcode(parts.front(), context);
    for (std::size_t i = 1; i < parts.size(); ++i) {
        std::unique_ptr<llvm::Module> part = parseBitcode(parts[i], context);
        for (llvm::GlobalValue& value : part->global_values()) {
            const llvm::GlobalValue* earlier = whole->getNamedValue(value.getName());
            if (earlier != nullptr && !earlier->isDeclaration() && !value.isDeclaration() && !value.isWeakForLinker() &&
                !value.hasAppendingLinkage())
                value.setName(rename(value.getName().str(), i));
        }
        if (llvm::Linker::linkModules(*whole, std::move(part)))
            fail("the device code of the program's files cannot be linked");
    }
    return writeBitcode(*whole);
}

} // namespace heddle
