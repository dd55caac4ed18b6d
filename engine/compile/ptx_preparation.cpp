#include "engine/compile/ptx_preparation.h"

#include "engine/compile/bitcode.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace heddle {

namespace {

void widenAlignedCopies(llvm::Module& module) {
    constexpr std::uint64_t width = 16;
    constexpr std::uint64_t longest = 128;
    for (llvm::Function& function : module) {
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
}

/// clang drops `cluster_dims` for NVIDIA, so Heddle's headers make an annotation of it.
void applyClusterSizes(llvm::Module& module) {
    llvm::GlobalVariable* annotations = module.getNamedGlobal("llvm.global.annotations");
    if (annotations == nullptr || !annotations->hasInitializer())
        return;
    for (const llvm::Value* entry : annotations->getInitializer()->operands()) {
        const auto field = [&](unsigned index) {
            return llvm::cast<llvm::User>(entry)->getOperand(index)->stripPointerCasts();
        };
        auto* kernel = llvm::dyn_cast<llvm::Function>(field(0));
        const auto* arguments = llvm::dyn_cast<llvm::GlobalVariable>(field(4));
        llvm::StringRef name;
        if (kernel == nullptr || arguments == nullptr || !llvm::getConstantStringInfo(field(1), name) ||
            name != "heddle_cluster")
            continue;
        std::string sizes;
        for (const llvm::Value* argument : arguments->getInitializer()->operands())
            if (const auto* size = llvm::dyn_cast<llvm::ConstantInt>(argument))
                sizes += (sizes.empty() ? "" : ",") + std::to_string(size->getZExtValue());
        kernel->addFnAttr("nvvm.cluster_dim", sizes);
    }
    annotations->eraseFromParent();
}

} // namespace

std::string preparedForPtx(const std::string& bitcode) {
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> module = parseBitcode(bitcode, context);
    widenAlignedCopies(*module);
    applyClusterSizes(*module);
    return writeBitcode(*module);
}

std::string withLinesOnly(const std::string& bitcode) {
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> module = parseBitcode(bitcode, context);
    llvm::stripNonLineTableDebugInfo(*module);
    return writeBitcode(*module);
}

} // namespace heddle
