#include "engine/lower/amd/cast_alignment.h"

#include "engine/lower/amd/checking_build.h"
#include "engine/lower/amd/pinned_accesses.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace heddle::lower {
namespace {

void checkCast(llvm::Instruction& access, llvm::Value* address, llvm::Align trusted, std::uint64_t wanted) {
    constexpr std::uint64_t widestInstruction = 16;
    // A member of a packed struct is rightly less aligned than its type.
    const auto* step = llvm::dyn_cast<llvm::GEPOperator>(address);
    const bool isMember = step != nullptr && step->getSourceElementType()->isStructTy() && step->getNumIndices() > 1;
    if (wanted <= trusted.value() || !std::has_single_bit(wanted) || isMember ||
        address->getType()->getPointerAddressSpace() != 0 ||
        !llvm::isa<llvm::GlobalVariable>(llvm::getUnderlyingObject(address, 0)))
        return;
    llvm::IRBuilder<> builder(&access);
    callCheck(
        builder, check_hook::alignment,
        {builder.CreatePtrToInt(address, builder.getInt64Ty()), builder.getInt64(std::min(wanted, widestInstruction))});
}

} // namespace

CastAlignment::CastAlignment(const llvm::Module& unoptimised) {
    llvm::DebugInfoFinder finder;
    finder.processModule(unoptimised);
    for (const llvm::DIType* type : finder.types())
        if (const auto* composite = llvm::dyn_cast<llvm::DICompositeType>(type))
            // HIP's vectors get their alignment from a member, so it is not recorded.
            m_structs[composite->getIdentifier()] = composite->getName().starts_with("HIP_vector_type<")
                                                        ? composite->getSizeInBits() / 8
                                                        : composite->getAlignInBytes();
}

std::uint64_t CastAlignment::alignmentOfCopied(const llvm::Instruction& copy) const {
    constexpr unsigned nameOperand = 2;
    const llvm::MDNode* tag = copy.getMetadata(llvm::LLVMContext::MD_tbaa);
    const auto* type = tag != nullptr ? llvm::dyn_cast<llvm::MDNode>(tag->getOperand(1)) : nullptr;
    const auto* name = type != nullptr && type->getNumOperands() > nameOperand
                           ? llvm::dyn_cast<llvm::MDString>(type->getOperand(nameOperand))
                           : nullptr;
    const auto found = name != nullptr ? m_structs.find(name->getString()) : m_structs.end();
    return found == m_structs.end() ? 0 : found->second;
}

void CastAlignment::addChecks(llvm::Function& function) const {
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
        if (auto* copy = llvm::dyn_cast<llvm::MemCpyInst>(&instruction)) {
            checkCast(*copy, copy->getRawSource(), copy->getSourceAlign().valueOrOne(), alignmentOfCopied(*copy));
            checkCast(*copy, copy->getRawDest(), copy->getDestAlign().valueOrOne(), alignmentOfCopied(*copy));
        } else if (llvm::Value* address = llvm::getLoadStorePointerOperand(&instruction)) {
            checkCast(instruction, address, llvm::getLoadStoreAlignment(&instruction),
                      function.getDataLayout().getTypeStoreSize(llvm::getLoadStoreType(&instruction)));
        }
    }
}

} // namespace heddle::lower
