#include "engine/compile/wide_copies.h"

#include "engine/compile/bitcode.h"

#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace heddle {

std::string widenAlignedCopies(const std::string& bitcode) {
    constexpr std::uint64_t width = 16;
    constexpr std::uint64_t longest = 128;
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> module = parseBitcode(bitcode, context);
    for (llvm::Function& function : *module) {
        for (llvm::Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(function))) {
            auto* copy = llvm::dyn_cast<llvm::MemCpyInst>(&instruction);
            const auto* length = copy == nullptr ? nullptr : llvm::dyn_cast<llvm::ConstantInt>(copy->getLength());
            if (length == nullptr || length->getZExtValue() > longest || length->getZExtValue() % width != 0 ||
                std::min(copy->getSourceAlign().valueOrOne(), copy->getDestAlign().valueOrOne()) < width)
                continue;
            llvm::IRBuilder<> builder(copy);
            for (std::uint64_t at = 0; at < length->getZExtValue(); at += width) {
                const auto part = [&](llvm::Value* start) {
                    return builder.CreateConstInBoundsGEP1_64(builder.getInt8Ty(), start, at);
                };
                llvm::Value* value =
                    builder.CreateAlignedLoad(llvm::FixedVectorType::get(builder.getInt32Ty(), 4),
                                              part(copy->getRawSource()), llvm::Align(width), copy->isVolatile());
                builder.CreateAlignedStore(value, part(copy->getRawDest()), llvm::Align(width), copy->isVolatile());
            }
            copy->eraseFromParent();
        }
    }
    return writeBitcode(*module);
}

std::string withLinesOnly(const std::string& bitcode) {
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> module = parseBitcode(bitcode, context);
    llvm::stripNonLineTableDebugInfo(*module);
    return writeBitcode(*module);
}

} // namespace heddle
