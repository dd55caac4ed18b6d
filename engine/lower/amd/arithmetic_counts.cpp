#include "engine/lower/amd/arithmetic_counts.h"

#include "engine/lower/amd/matrix_intrinsics.h"

#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>

namespace heddle::lower {
namespace {

std::string typeNameOf(const llvm::Type* type) {
    type = type->getScalarType();
    if (type->isBFloatTy())
        return "bf16";
    return (type->isFloatingPointTy() ? "f" : "i") + std::to_string(type->getScalarSizeInBits());
}

ArithmeticCount forEachElement(const llvm::Type* type, std::uint64_t operations) {
    const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(type);
    return {.type = typeNameOf(type), .operations = operations * (vector == nullptr ? 1 : vector->getNumElements())};
}

} // namespace

std::optional<ArithmeticCount> arithmeticOf(const llvm::Instruction& instruction, std::uint32_t waveSize) {
    namespace id = llvm::Intrinsic;
    if (instruction.isBinaryOp() && instruction.getType()->getScalarSizeInBits() > 1)
        return forEachElement(instruction.getType(), 1);
    const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    if (call == nullptr)
        return std::nullopt;
    if (const auto shape = matrixShapeOf(*call)) {
        const std::string type = shape->aType.starts_with("iu") ? "i" + shape->aType.substr(2) : shape->aType;
        return ArithmeticCount{.type = type,
                               .matrix = true,
                               .operations = std::uint64_t{2} * shape->blocks * shape->side * shape->side *
                                             shape->depth / waveSize};
    }
    switch (call->getIntrinsicID()) {
    case id::fma:
    case id::fmuladd: return forEachElement(call->getType(), 2);
    case id::amdgcn_fdot2: return ArithmeticCount{.type = "f16", .operations = 4};
    case id::amdgcn_sdot4:
    case id::amdgcn_udot4: return ArithmeticCount{.type = "i8", .operations = 8};
    case id::vector_reduce_fadd:
    case id::vector_reduce_fmul: return forEachElement(call->getArgOperand(1)->getType(), 1);
    case id::minnum:
    case id::maxnum:
    case id::minimum:
    case id::maximum:
    case id::smin:
    case id::smax:
    case id::umin:
    case id::umax:
    case id::sqrt:
    case id::exp:
    case id::exp2:
    case id::exp10:
    case id::log:
    case id::log2:
    case id::log10:
    case id::sin:
    case id::cos:
    case id::pow:
    case id::amdgcn_sqrt:
    case id::amdgcn_rcp:
    case id::amdgcn_rsq:
    case id::amdgcn_exp2:
    case id::amdgcn_log:
    case id::amdgcn_sin:
    case id::amdgcn_cos: return forEachElement(call->getType(), 1);
    default: return std::nullopt;
    }
}

} // namespace heddle::lower
