#include "engine/run/native/operations.h"

#include <llvm/IR/MDBuilder.h>

namespace heddle::executor::native {
namespace {

Contents emitOnBases(Emitter& emitter, const Operation& operation, const Method& method,
                     std::vector<Contents> operands) {
    const Shape& shape = method.results[0];
    for (std::size_t i = 0; i < operands.size(); ++i)
        operands[i] = emitter.reshaped(operands[i], method.operands[i]);
    Scalars bases;
    for (unsigned run = 0; run < emitter.runCount(shape) && !shape.constant; ++run) {
        std::vector<Term> terms;
        terms.reserve(operands.size());
        for (const Contents& operand : operands)
            terms.push_back({operand.bases[run], operand.shape.ones});
        bases.push_back(emitArithmetic(emitter.builder(), operation, terms));
    }
    Contents result = emitter.ofBases(shape, bases);
    for (const Contents& operand : operands)
        if (operand.shape.hasIndex)
            result.indices = operand.indices;
    return result;
}

Contents emitOnLanes(Emitter& emitter, const Operation& operation, const Shape& shape,
                     const std::vector<Contents>& operands) {
    std::vector<Term> terms;
    terms.reserve(operands.size());
    for (const Contents& operand : operands)
        terms.push_back({emitter.lanesOf(operand), operand.shape.laneOnes()});
    return emitter.ofLanes(shape, emitArithmetic(emitter.builder(), operation, terms));
}

/// An inactive lane gives 0.
std::vector<Contents> emitPermutation(Emitter& emitter, const Method& method, const Contents& source) {
    Builder& builder = emitter.builder();
    llvm::Value* lanes = emitter.lanesOf(source);
    const llvm::SmallVector<int, maxLanes> choices(method.sources->begin(),
                                                   method.sources->begin() + emitter.laneCount());
    std::vector<Contents> results{emitter.ofLanes(
        method.results[0], builder.CreateShuffleVector(
                               builder.CreateSelect(emitter.activeLanes(), lanes, constantLike(lanes, 0)), choices))};
    if (method.results.size() > 1)
        results.push_back(emitter.blank(method.results[1]));
    return results;
}

Contents emitThreadIndex(Emitter& emitter, std::size_t axis, const Shape& shape) {
    Builder& builder = emitter.builder();
    llvm::Value* indices = emitter.loadFixed(builder.getPtrTy(),
                                             emitter.member(offsetof(Context, threadIndices) + (axis * sizeof(void*))));
    if (!shape.hasBases())
        return emitter.ofLanes(shape, emitter.loadFixed(emitter.vectorType(64), indices));
    Scalars bases;
    // The mask tells the compiler their range.
    for (unsigned first = 0; first < emitter.laneCount(); first += emitter.lanesInRun(shape))
        bases.push_back(builder.CreateAnd(
            emitter.loadFixed(builder.getInt32Ty(), builder.CreateConstGEP1_32(builder.getInt64Ty(), indices, first)),
            shape.ones));
    return emitter.ofBases(shape, bases);
}

std::vector<Contents> emitSpecial(Emitter& emitter, const Operation& operation, const Method& method,
                                  const std::vector<Contents>& operands) {
    Builder& builder = emitter.builder();
    llvm::Value* scalar = nullptr;
    switch (operation.code) {
    case Opcode::ThreadIndex: return {emitThreadIndex(emitter, operation.immediate, method.results[0])};
    case Opcode::BlockIndex:
        scalar = emitter.loadFixed(builder.getInt32Ty(), emitter.member(offsetof(Context, blockIndex) +
                                                                        (operation.immediate * sizeof(std::uint32_t))));
        break;
    case Opcode::Ballot: scalar = builder.CreateAnd(emitVote(emitter, operands[0]), method.results[0].ones); break;
    case Opcode::ReadFirstLane:
        scalar = builder.CreateExtractElement(
            emitter.lanesOf(operands[0]),
            builder.CreateBinaryIntrinsic(llvm::Intrinsic::cttz, emitter.active(), builder.getTrue()));
        break;
    default: builder.CreateFence(llvm::AtomicOrdering::AcquireRelease); return {};
    }
    return {emitter.ofBases(method.results[0], {scalar})};
}

} // namespace

std::vector<Contents> emitOperation(Emitter& emitter, const Operation& operation, const Method& method,
                                    std::vector<Contents> operands) {
    using enum Method::Kind;
    std::vector<Contents> known;
    switch (method.kind) {
    case Pass: return {operands[0]};
    case OnBases: return {emitOnBases(emitter, operation, method, std::move(operands))};
    case OnLanes: return {emitOnLanes(emitter, operation, method.results[0], operands)};
    case Access:
        operands[0] = emitter.reshaped(operands[0], method.operands[0]);
        return emitAccess(emitter, operation, operands, method.results);
    case Permutation:
        return emitPermutation(emitter, method, operands[operation.code == Opcode::PermuteBackward ? 1 : 0]);
    case Special: return emitSpecial(emitter, operation, method, operands);
    case HandOver: return emitter.handOver(operation, operands, method.results);
    case Skip:
        for (const Shape& shape : method.results)
            known.push_back(emitter.blank(shape));
    }
    return known;
}

llvm::Value* emitVote(Emitter& emitter, const Contents& condition) {
    Builder& builder = emitter.builder();
    return builder.CreateAnd(
        builder.CreateBitCast(resized(builder, emitter.lanesOf(condition), 1), emitter.active()->getType()),
        emitter.active());
}

} // namespace heddle::executor::native
