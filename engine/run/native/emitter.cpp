#include "engine/run/native/emitter.h"

#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/MDBuilder.h>

namespace heddle::executor::native {

Emitter::Emitter(llvm::Function& function, const NativeRequest& request, KernelCode& code)
    : m_function(function), m_request(request), m_code(code), m_builder(function.getContext()) {
    llvm::BasicBlock* entry = newBlock();
    m_exit = newBlock();
    m_failure = newBlock();
    m_builder.SetInsertPoint(m_failure);
    m_builder.CreateStore(m_builder.getInt8(static_cast<std::uint8_t>(NativePause::Cause::Failed)),
                          member(offsetof(Context, cause)));
    m_builder.CreateBr(m_exit);
    m_builder.SetInsertPoint(entry);
}

llvm::BasicBlock* Emitter::newBlock() {
    return llvm::BasicBlock::Create(m_function.getContext(), "", &m_function);
}

void Emitter::expect(llvm::Value* condition, llvm::BasicBlock* otherwise) {
    llvm::BasicBlock* next = newBlock();
    m_builder.CreateCondBr(condition, next, otherwise,
                           llvm::MDBuilder(m_function.getContext()).createLikelyBranchWeights());
    m_builder.SetInsertPoint(next);
}

llvm::Value* Emitter::member(std::size_t offset) {
    return m_builder.CreateConstInBoundsGEP1_64(m_builder.getInt8Ty(), context(), offset);
}

llvm::Value* Emitter::loadFixed(llvm::Type* type, llvm::Value* address) {
    llvm::LoadInst* load = m_builder.CreateAlignedLoad(type, address, llvm::Align(4));
    load->setMetadata(llvm::LLVMContext::MD_invariant_load, llvm::MDNode::get(m_function.getContext(), {}));
    return load;
}

llvm::CallInst* Emitter::callMember(std::size_t offset, llvm::Type* result, llvm::ArrayRef<llvm::Value*> arguments) {
    llvm::SmallVector<llvm::Type*> types;
    for (const llvm::Value* argument : arguments)
        types.push_back(argument->getType());
    return m_builder.CreateCall(llvm::FunctionType::get(result, types, false),
                                m_builder.CreateLoad(m_builder.getPtrTy(), member(offset)), arguments);
}

llvm::Value* Emitter::activeLanes() {
    return m_builder.CreateBitCast(m_active, vectorType(1));
}

llvm::Type* Emitter::vectorType(unsigned bits) {
    return llvm::FixedVectorType::get(m_builder.getIntNTy(bits), laneCount());
}

Contents Emitter::blank(const Shape& shape) {
    Contents contents{shape};
    if (shape.kind == Shape::Kind::Varying)
        contents.lanes = llvm::Constant::getNullValue(vectorType(widthFor(shape.ones)));
    if (shape.hasBases())
        contents.bases.assign(runCount(shape), m_builder.getIntN(widthFor(shape.ones), shape.constant.value_or(0)));
    if (shape.kind == Shape::Kind::Scaled)
        contents.indices.assign(runCount(shape), m_builder.getInt32(0));
    return contents;
}

llvm::SmallVector<llvm::Value**, 8> Emitter::unknownsOf(Contents& contents) {
    llvm::SmallVector<llvm::Value**, 8> places;
    if (contents.lanes != nullptr)
        places.push_back(&contents.lanes);
    if (!contents.shape.constant)
        llvm::append_range(places, llvm::make_pointer_range(contents.bases));
    if (contents.shape.hasIndex)
        llvm::append_range(places, llvm::make_pointer_range(contents.indices));
    return places;
}

Contents Emitter::ofLanes(const Shape& shape, llvm::Value* lanes) {
    return {.shape = shape, .lanes = resized(m_builder, lanes, widthFor(shape.ones))};
}

Contents Emitter::ofBases(const Shape& shape, const Scalars& bases) {
    Contents contents = blank(shape);
    for (std::size_t run = 0; run < contents.bases.size() && !shape.constant; ++run)
        contents.bases[run] = resized(m_builder, bases[run], widthFor(shape.ones));
    return contents;
}

llvm::Value* Emitter::spread(const Scalars& scalars, unsigned bits) {
    Scalars runs;
    for (llvm::Value* scalar : scalars)
        runs.push_back(m_builder.CreateVectorSplat(laneCount() / scalars.size(), resized(m_builder, scalar, bits)));
    return runs.size() == 1 ? runs[0] : llvm::concatenateVectors(m_builder, runs);
}

llvm::Value* Emitter::lanesOf(const Contents& contents) {
    const Shape& shape = contents.shape;
    if (shape.kind == Shape::Kind::Varying)
        return contents.lanes;
    if (shape.kind == Shape::Kind::Even)
        return spread(contents.bases, widthFor(shape.ones));
    llvm::Value* offsets = constantLanes(32, laneCount(), [&](unsigned lane) { return shape.offsetOf(lane); });
    if (shape.kind == Shape::Kind::Offset)
        return m_builder.CreateAdd(spread(contents.bases, 32), offsets);
    llvm::Value* sums = m_builder.CreateIntCast(m_builder.CreateAdd(spread(contents.indices, 32), offsets),
                                                vectorType(64), shape.isSigned);
    return m_builder.CreateAdd(spread(contents.bases, 64), m_builder.CreateMul(sums, constantLike(sums, shape.scale)));
}

Contents Emitter::reshaped(const Contents& contents, const Shape& shape) {
    using Kind = Shape::Kind;
    const Shape& from = contents.shape;
    if (from.kind == Kind::Unset)
        return blank(shape);
    if (shape.kind == Kind::Varying)
        return ofLanes(shape, lanesOf(contents));
    Builder& b = m_builder;
    Scalars bases;
    Scalars indices;
    for (unsigned first = 0; first < laneCount(); first += lanesInRun(shape)) {
        const unsigned run = first / lanesInRun(from);
        llvm::Value* base = contents.bases[run];
        llvm::Value* moved = b.getInt32(from.offsetOf(first) - shape.offsetOf(first));
        if (from.kind == Kind::Scaled && shape.kind == Kind::Scaled) {
            indices.push_back(b.CreateAdd(contents.indices[run], moved));
        } else if (from.kind == Kind::Scaled) {
            llvm::Value* sum = b.CreateIntCast(b.CreateAdd(contents.indices[run], b.getInt32(from.offsetOf(first))),
                                               b.getInt64Ty(), from.isSigned);
            base = b.CreateSub(b.CreateAdd(resized(b, base, 64), b.CreateMul(sum, b.getInt64(from.scale))),
                               b.getInt64(shape.offsetOf(first)));
        } else if (from.kind == Kind::Offset || shape.kind != Kind::Even) {
            base = b.CreateAdd(resized(b, base, 32), moved);
            if (shape.hasIndex)
                indices.push_back(std::exchange(base, b.getInt64(0)));
        }
        bases.push_back(base);
    }
    Contents result = ofBases(shape, bases);
    if (!indices.empty())
        result.indices = indices;
    return result;
}

llvm::Value* Emitter::exchangeAt(std::uint32_t offset) {
    return m_builder.CreateConstInBoundsGEP1_32(
        m_builder.getInt8Ty(), m_builder.CreateLoad(m_builder.getPtrTy(), member(offsetof(Context, exchange))), offset);
}

std::uint32_t Emitter::prepareHandOver(const Operation& operation, const std::vector<Contents>& operands,
                                       const std::vector<Shape>& results) {
    HandOver& step = m_code.handOvers.emplace_back(HandOver{m_place.block, m_place.step});
    std::uint32_t end = 0;
    const auto place = [&](std::vector<Slot>& slots, Register index, const Shape& shape) {
        slots.push_back({index, shape, end});
        m_code.exchangeBytes = std::max(m_code.exchangeBytes, end + static_cast<std::uint32_t>(vectorAlignment));
        return std::exchange(end, end + vectorAlignment);
    };
    for (std::size_t i = 0; i < operands.size(); ++i) {
        if (isConstant(operation.operands[i]))
            continue;
        const Contents& operand = operands[i];
        llvm::Value* to = exchangeAt(place(step.operands, operation.operands[i], operand.shape));
        if (operand.lanes != nullptr)
            m_builder.CreateAlignedStore(resized(m_builder, operand.lanes, std::max(widthFor(operand.shape.ones), 32U)),
                                         to, llvm::Align(vectorAlignment));
        unsigned word = 0;
        for (llvm::Value* scalar : llvm::concat<llvm::Value* const>(operand.bases, operand.indices))
            m_builder.CreateStore(resized(m_builder, scalar, 64),
                                  m_builder.CreateConstInBoundsGEP1_32(m_builder.getInt64Ty(), to, word++));
    }
    end = 0;
    for (std::size_t i = 0; i < results.size(); ++i)
        place(step.results, operation.results[i], results[i]);
    return static_cast<std::uint32_t>(m_code.handOvers.size() - 1);
}

std::vector<Contents> Emitter::resultsOf(std::uint32_t handOver) {
    std::vector<Contents> results;
    for (const Slot& slot : m_code.handOvers[handOver].results) {
        llvm::Value* from = exchangeAt(slot.at);
        if (!slot.shape.hasBases()) {
            llvm::Type* type = vectorType(std::max(widthFor(slot.shape.ones), 32U));
            results.push_back(
                ofLanes(slot.shape, m_builder.CreateAlignedLoad(type, from, llvm::Align(vectorAlignment))));
            continue;
        }
        Scalars bases;
        for (unsigned run = 0; run < runCount(slot.shape); ++run)
            bases.push_back(m_builder.CreateLoad(
                m_builder.getInt64Ty(), m_builder.CreateConstInBoundsGEP1_32(m_builder.getInt64Ty(), from, run)));
        results.push_back(ofBases(slot.shape, bases));
    }
    return results;
}

std::vector<Contents> Emitter::handOver(const Operation& operation, const std::vector<Contents>& operands,
                                        const std::vector<Shape>& results, bool opensWindow) {
    const std::uint32_t index = prepareHandOver(operation, operands, results);
    m_code.handOvers[index].opensWindow = opensWindow;
    llvm::Value* succeeded = callMember(offsetof(Context, runStep), m_builder.getInt8Ty(),
                                        {context(), m_builder.getInt32(index), resized(m_builder, m_active, 64)});
    expect(m_builder.CreateIsNotNull(succeeded), m_failure);
    return resultsOf(index);
}

} // namespace heddle::executor::native
