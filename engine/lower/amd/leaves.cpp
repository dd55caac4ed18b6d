#include "engine/lower/amd/leaves.h"

#include <llvm/IR/DerivedTypes.h>
#include <llvm/Support/AMDGPUAddrSpace.h>

namespace heddle::lower {
namespace {

void collect(llvm::Type* type, std::uint64_t bitOffset, const llvm::DataLayout& layout, std::vector<Leaf>& leaves) {
    if (auto* record = llvm::dyn_cast<llvm::StructType>(type)) {
        for (unsigned i = 0; i < record->getNumElements(); ++i)
            collect(record->getElementType(i), bitOffset + layout.getStructLayout(record)->getElementOffsetInBits(i),
                    layout, leaves);
    } else if (const auto* array = llvm::dyn_cast<llvm::ArrayType>(type)) {
        for (std::uint64_t i = 0; i < array->getNumElements(); ++i)
            collect(array->getElementType(), bitOffset + (i * layout.getTypeAllocSizeInBits(array->getElementType())),
                    layout, leaves);
    } else if (const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(type)) {
        for (std::uint64_t i = 0; i < vector->getNumElements(); ++i)
            collect(vector->getElementType(), bitOffset + (i * layout.getTypeSizeInBits(vector->getElementType())),
                    layout, leaves);
    } else if (type->isSized()) {
        const std::uint64_t bits = layout.getTypeSizeInBits(type);
        for (std::uint64_t at = 0; at < bits; at += 64)
            leaves.push_back({bitOffset + at, static_cast<unsigned>(std::min<std::uint64_t>(64, bits - at))});
    }
}

} // namespace

std::vector<Leaf> leavesOf(llvm::Type* type, const llvm::DataLayout& layout) {
    std::vector<Leaf> leaves;
    collect(type, 0, layout, leaves);
    return leaves;
}

executor::Space spaceOf(const llvm::Type* pointer) {
    switch (pointer->getPointerAddressSpace()) {
    case llvm::AMDGPUAS::FLAT_ADDRESS: return executor::Space::Flat;
    case llvm::AMDGPUAS::GLOBAL_ADDRESS:
    case llvm::AMDGPUAS::CONSTANT_ADDRESS: return executor::Space::Global;
    case llvm::AMDGPUAS::LOCAL_ADDRESS: return executor::Space::Shared;
    case llvm::AMDGPUAS::PRIVATE_ADDRESS: return executor::Space::Private;
    default:
        throw Unsupported(phrase("pointers into address space ") + std::to_string(pointer->getPointerAddressSpace()));
    }
}

} // namespace heddle::lower
