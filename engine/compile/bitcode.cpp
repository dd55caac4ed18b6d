#include "engine/compile/bitcode.h"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/raw_ostream.h>

namespace heddle {

std::unique_ptr<llvm::Module> parseBitcode(const std::string& bitcode, llvm::LLVMContext& context) {
    // LLVM's default handler prints, and ends the process on an error.
    context.setDiagnosticHandlerCallBack([](const llvm::DiagnosticInfo*, void*) {});
    // Loaded function by function, because loading it whole aborts on a module that does not verify.
    auto module = llvm::getLazyBitcodeModule(llvm::MemoryBufferRef(bitcode, "kernels"), context);
    if (!module)
        throw UnreadableIr(llvm::toString(module.takeError()));
    for (llvm::Function& function : **module)
        if (llvm::Error error = function.materialize())
            throw UnreadableIr(llvm::toString(std::move(error)));
    if (llvm::Error error = (*module)->materializeMetadata())
        throw UnreadableIr(llvm::toString(std::move(error)));
    bool brokenDebugInfo = false;
    if (llvm::verifyModule(**module, nullptr, &brokenDebugInfo) || brokenDebugInfo)
        throw UnreadableIr(phrase("it is not valid IR for LLVM ") + LLVM_VERSION_STRING);
    if (llvm::Error error = (*module)->materializeAll())
        throw UnreadableIr(llvm::toString(std::move(error)));
    return std::move(*module);
}

std::string writeBitcode(llvm::Module& module) {
    std::string bitcode;
    llvm::raw_string_ostream stream(bitcode);
    // The order of a value's uses steers some of the back end's choices.
    llvm::WriteBitcodeToFile(module, stream, true);
    return bitcode;
}

} // namespace heddle
