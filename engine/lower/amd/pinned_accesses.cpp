#include "engine/lower/amd/pinned_accesses.h"

#include "engine/lower/amd/checking_build.h"
#include "engine/lower/amd/debug_types.h"

#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/Analysis/Utils/Local.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/PassInstrumentation.h>
#include <llvm/Transforms/Scalar/SROA.h>

namespace heddle::lower {
namespace {

constexpr llvm::StringLiteral pinPrefix = "__heddle_pin.";
constexpr llvm::StringLiteral volatileMark = "heddle.volatile";
constexpr std::uint64_t longestSplitCopy = 256;

/// The operands that are addresses. Atomic operations count too, since one whose result is unused can be weakened.
llvm::SmallVector<llvm::Use*, 2> addressesOf(llvm::Instruction& access) {
    if (llvm::isa<llvm::MemTransferInst>(access))
        return {&access.getOperandUse(0), &access.getOperandUse(1)};
    if (llvm::isa<llvm::LoadInst, llvm::AtomicRMWInst, llvm::AtomicCmpXchgInst, llvm::MemSetInst>(access))
        return {&access.getOperandUse(0)};
    if (llvm::isa<llvm::StoreInst>(access))
        return {&access.getOperandUse(1)};
    return {};
}

void setVolatile(llvm::Instruction& access, bool isVolatile) {
    if (auto* block = llvm::dyn_cast<llvm::MemIntrinsic>(&access))
        block->setVolatile(llvm::ConstantInt::getBool(access.getContext(), isVolatile));
    else if (auto* load = llvm::dyn_cast<llvm::LoadInst>(&access))
        load->setVolatile(isVolatile);
    else if (auto* store = llvm::dyn_cast<llvm::StoreInst>(&access))
        store->setVolatile(isVolatile);
    else if (auto* update = llvm::dyn_cast<llvm::AtomicRMWInst>(&access))
        update->setVolatile(isVolatile);
    else
        llvm::cast<llvm::AtomicCmpXchgInst>(access).setVolatile(isVolatile);
}

void rememberIfVolatile(llvm::Instruction& access) {
    if (access.isVolatile())
        access.setMetadata(volatileMark, llvm::MDNode::get(access.getContext(), {}));
}

llvm::Value* lengthOf(llvm::Instruction& access) {
    if (const auto* block = llvm::dyn_cast<llvm::MemIntrinsic>(&access))
        return block->getLength();
    llvm::Type* type =
        llvm::isa<llvm::AtomicCmpXchgInst>(access) ? access.getOperand(1)->getType() : access.getAccessType();
    return llvm::ConstantInt::get(llvm::Type::getInt64Ty(access.getContext()),
                                  access.getDataLayout().getTypeStoreSize(type));
}

llvm::CallInst* asPin(llvm::Value* address) {
    auto* call = llvm::dyn_cast<llvm::CallInst>(address);
    return call != nullptr && call->getCalledFunction() != nullptr &&
                   call->getCalledFunction()->getName().starts_with(pinPrefix)
               ? call
               : nullptr;
}

void unpin(llvm::Use& address) {
    llvm::CallInst* pin = asPin(address);
    address.set(pin->getArgOperand(0));
    pin->eraseFromParent();
}

std::optional<std::uint64_t> sizeOfLocal(const llvm::Value& base, const llvm::DataLayout& layout) {
    if (const auto* local = llvm::dyn_cast<llvm::AllocaInst>(&base))
        if (const auto size = local->getAllocationSize(layout))
            return size->getFixedValue();
    if (const auto* argument = llvm::dyn_cast<llvm::Argument>(&base);
        argument != nullptr && argument->hasByRefAttr() &&
        argument->getParent()->getCallingConv() == llvm::CallingConv::AMDGPU_KERNEL)
        return layout.getTypeAllocSize(argument->getParamByRefType());
    return std::nullopt;
}

/// An address as a base and the steps from it.
struct Derivation {
    llvm::Value* base = nullptr;
    llvm::SmallVector<llvm::GEPOperator*, 4> steps;

    explicit Derivation(llvm::Value* address) : base(address) {
        while (llvm::isa<llvm::GEPOperator, llvm::AddrSpaceCastOperator>(base)) {
            if (auto* step = llvm::dyn_cast<llvm::GEPOperator>(base))
                steps.push_back(step);
            base = llvm::cast<llvm::User>(base)->getOperand(0);
        }
    }
};

/// Whether the bytes lie in a local variable whichever way the branches go, as for the reference that `std::max` gives.
bool isSurelyLocal(llvm::Value* address, std::int64_t offset, std::uint64_t bytes, const llvm::DataLayout& layout,
                   int depth = 3) {
    const Derivation derivation(address);
    for (const llvm::GEPOperator* step : derivation.steps) {
        llvm::APInt distance(layout.getIndexTypeSizeInBits(step->getType()), 0);
        if (!step->accumulateConstantOffset(layout, distance))
            return false;
        offset += distance.getSExtValue();
    }
    if (const auto size = sizeOfLocal(*derivation.base, layout))
        return offset >= 0 && static_cast<std::uint64_t>(offset) + bytes <= *size;
    return depth > 0 && llvm::isa<llvm::PHINode, llvm::SelectInst>(derivation.base) &&
           llvm::all_of(llvm::cast<llvm::User>(derivation.base)->operands(), [&](llvm::Value* choice) {
               return !choice->getType()->isPointerTy() || isSurelyLocal(choice, offset, bytes, layout, depth - 1);
           });
}

bool needsNoCheck(llvm::Value* address, llvm::Instruction& access) {
    const auto* length = llvm::dyn_cast<llvm::ConstantInt>(lengthOf(access));
    return length != nullptr && isSurelyLocal(address, 0, length->getZExtValue(), access.getDataLayout());
}

bool isPinnedLocal(const llvm::Use* address) {
    auto& access = *llvm::cast<llvm::Instruction>(address->getUser());
    const llvm::CallInst* pin = asPin(*address);
    return pin != nullptr && (sizeOfLocal(*Derivation(pin->getArgOperand(0)).base, access.getDataLayout()) ||
                              needsNoCheck(pin->getArgOperand(0), access));
}

void releaseLocal(llvm::Use& address) {
    auto& access = *llvm::cast<llvm::Instruction>(address.getUser());
    unpin(address);
    if (needsNoCheck(address, access))
        return;
    const llvm::DataLayout& layout = access.getDataLayout();
    const Derivation derivation(address);
    llvm::IRBuilder<> builder(&access);
    llvm::Value* offset = builder.getInt64(0);
    for (llvm::GEPOperator* step : derivation.steps)
        offset = builder.CreateAdd(
            offset, builder.CreateSExt(llvm::emitGEPOffset(&builder, layout, step, true), builder.getInt64Ty()));
    const auto* local = llvm::dyn_cast<llvm::AllocaInst>(derivation.base);
    const bool writes = !llvm::isa<llvm::LoadInst>(access) && &address == addressesOf(access).front();
    callCheck(builder, std::string(check_hook::local) + (local == nullptr ? "" : variableNameOf(*local)),
              {offset, builder.CreateZExt(lengthOf(access), builder.getInt64Ty()),
               builder.getInt64(sizeOfLocal(*derivation.base, layout).value_or(0)), builder.getInt64(writes ? 1 : 0)});
}

bool releaseLocals(llvm::Function& function) {
    bool releasedAny = false;
    for (llvm::Instruction& access : llvm::instructions(function)) {
        const auto addresses = addressesOf(access);
        if (addresses.empty() || !llvm::all_of(addresses, isPinnedLocal))
            continue;
        for (llvm::Use* address : addresses)
            releaseLocal(*address);
        setVolatile(access, wasVolatileInSource(access));
        releasedAny = true;
    }
    return releasedAny;
}

/// A volatile copy would keep a local variable in memory, so only its other side stays volatile, as one wide access.
void splitCopy(llvm::MemTransferInst& copy, std::uint64_t bytes, bool toLocal) {
    llvm::IRBuilder<> builder(&copy);
    const unsigned wordBytes = bytes % 4 == 0 ? 4 : 1;
    llvm::Type* word = builder.getIntNTy(8 * wordBytes);
    auto* whole = llvm::FixedVectorType::get(word, static_cast<unsigned>(bytes / wordBytes));
    llvm::Instruction* wide =
        toLocal ? builder.CreateAlignedLoad(whole, copy.getRawSource(), llvm::Align(), true) : nullptr;
    llvm::Value* gathered = llvm::PoisonValue::get(whole);
    for (unsigned i = 0; i < whole->getNumElements(); ++i) {
        llvm::Value* place = builder.CreateConstGEP1_32(word, toLocal ? copy.getRawDest() : copy.getRawSource(), i);
        if (toLocal)
            builder.CreateAlignedStore(builder.CreateExtractElement(wide, i), place, llvm::Align());
        else
            gathered = builder.CreateInsertElement(gathered, builder.CreateAlignedLoad(word, place, llvm::Align()), i);
    }
    if (!toLocal)
        wide = builder.CreateAlignedStore(gathered, copy.getRawDest(), llvm::Align(), true);
    wide->setMetadata(volatileMark, copy.getMetadata(volatileMark));
    copy.eraseFromParent();
}

void release(llvm::Instruction& access) {
    std::optional<bool> toLocal;
    for (llvm::Use* address : addressesOf(access)) {
        if (isPinnedLocal(address)) {
            toLocal = address->getOperandNo() == 0;
            releaseLocal(*address);
        } else if (asPin(*address) != nullptr) {
            unpin(*address);
        }
    }
    if (auto* copy = llvm::dyn_cast<llvm::MemTransferInst>(&access); copy != nullptr && toLocal)
        if (const auto* length = llvm::dyn_cast<llvm::ConstantInt>(copy->getLength());
            length != nullptr && !length->isZero() && length->getZExtValue() <= longestSplitCopy)
            splitCopy(*copy, length->getZExtValue(), *toLocal);
}

} // namespace

void pinAccesses(llvm::Function& function) {
    for (llvm::Instruction& access : llvm::instructions(function)) {
        // An address outside its object must still be the address that the source computes.
        if (auto* step = llvm::dyn_cast<llvm::GetElementPtrInst>(&access))
            step->setNoWrapFlags(llvm::GEPNoWrapFlags::none());
        const auto addresses = addressesOf(access);
        if (!addresses.empty())
            rememberIfVolatile(access);
        if (llvm::all_of(addresses, [&](const llvm::Use* address) { return needsNoCheck(*address, access); }))
            continue;
        setVolatile(access, true);
        llvm::IRBuilder<> builder(&access);
        for (llvm::Use* address : addresses) {
            llvm::Type* type = address->get()->getType();
            const std::string name = pinPrefix.str() + std::to_string(type->getPointerAddressSpace());
            address->set(builder.CreateCall(function.getParent()->getOrInsertFunction(name, type, type), {*address}));
        }
    }
}

void promoteLocals(llvm::Function& function) {
    llvm::FunctionAnalysisManager analyses;
    analyses.registerPass([] { return llvm::PassInstrumentationAnalysis(); });
    analyses.registerPass([] { return llvm::DominatorTreeAnalysis(); });
    analyses.registerPass([] { return llvm::TargetIRAnalysis(); });
    analyses.registerPass([] { return llvm::AssumptionAnalysis(); });
    releaseLocals(function);
    for (bool goesOn = true; goesOn; goesOn = releaseLocals(function))
        llvm::SROAPass(llvm::SROAOptions::PreserveCFG).run(function, analyses);
}

void releaseAllAccesses(llvm::Module& module) {
    for (llvm::Function& function : module)
        for (llvm::Instruction& access : llvm::make_early_inc_range(llvm::instructions(function)))
            release(access);
}

void markAllAccesses(llvm::Module& module) {
    for (llvm::Function& function : module)
        for (llvm::Instruction& access : llvm::instructions(function))
            if (!addressesOf(access).empty()) {
                rememberIfVolatile(access);
                setVolatile(access, true);
            }
}

bool wasVolatileInSource(const llvm::Instruction& access) {
    return access.hasMetadata(volatileMark);
}

void callCheck(llvm::IRBuilder<>& builder, std::string_view name, llvm::ArrayRef<llvm::Value*> arguments) {
    const llvm::SmallVector<llvm::Type*> types(arguments.size(), builder.getInt64Ty());
    llvm::CallInst* call = builder.CreateCall(builder.GetInsertBlock()->getModule()->getOrInsertFunction(
                                                  name, llvm::FunctionType::get(builder.getVoidTy(), types, false)),
                                              arguments);
    call->setDoesNotThrow();
    call->setOnlyAccessesInaccessibleMemory();
}

} // namespace heddle::lower
