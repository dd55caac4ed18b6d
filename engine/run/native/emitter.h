#pragma once

#include "engine/run/native/arithmetic.h"
#include "engine/run/native/context.h"

namespace heddle::executor::native {

using Scalars = llvm::SmallVector<llvm::Value*, 4>;

/// A register's contents in the code that is being emitted.
struct Contents {
    Shape shape;
    Scalars bases;   ///< One for each run, as wide as `widthFor` says.
    Scalars indices; ///< For a Scaled shape, one of 32 bits for each run.
    llvm::Value* lanes = nullptr;
};

/// Emits the pieces that all kinds of operation need, into one kernel's function.
class Emitter {
public:
    Emitter(llvm::Function& function, const NativeRequest& request, KernelCode& code);

    Builder& builder() { return m_builder; }

    const NativeRequest& request() const { return m_request; }

    unsigned laneCount() const { return m_request.program.waveSize; }

    unsigned lanesInRun(const Shape& shape) const { return std::min(shape.run, laneCount()); }

    unsigned runCount(const Shape& shape) const { return laneCount() / lanesInRun(shape); }

    llvm::BasicBlock* newBlock();
    /// Goes on in a new block if `condition` holds, as it nearly always does.
    void expect(llvm::Value* condition, llvm::BasicBlock* otherwise);

    llvm::BasicBlock* exitBlock() const { return m_exit; }

    // The members of the Context, by their offsets. A fixed one does not change while a wave runs.
    llvm::Value* context() const { return m_function.getArg(0); }

    llvm::Value* member(std::size_t offset);
    llvm::Value* loadFixed(llvm::Type* type, llvm::Value* address);
    llvm::CallInst* callMember(std::size_t offset, llvm::Type* result, llvm::ArrayRef<llvm::Value*> arguments);

    /// The mask of the active lanes, as an integer with a bit for each lane.
    llvm::Value* active() const { return m_active; }

    llvm::Value* activeLanes();

    void setActive(llvm::Value* mask) { m_active = mask; }

    llvm::Type* vectorType(unsigned bits);

    template <typename Compute> llvm::Constant* constantLanes(unsigned bits, unsigned count, const Compute& compute) {
        llvm::SmallVector<llvm::Constant*, maxLanes> lanes;
        for (unsigned lane = 0; lane < count; ++lane)
            lanes.push_back(m_builder.getIntN(bits, compute(lane) & lowBits(bits)));
        return llvm::ConstantVector::get(lanes);
    }

    /// Contents of this shape, whose values are zero unless the shape knows better.
    Contents blank(const Shape& shape);
    /// The places of the values that are not known from the shape.
    static llvm::SmallVector<llvm::Value**, 8> unknownsOf(Contents& contents);
    Contents ofLanes(const Shape& shape, llvm::Value* lanes);
    Contents ofBases(const Shape& shape, const Scalars& bases);
    llvm::Value* lanesOf(const Contents& contents);
    /// The same values in a shape that the analysis has found to hold them.
    Contents reshaped(const Contents& contents, const Shape& shape);

    /// The exchange always has room for two vectors.
    llvm::Value* exchangeAt(std::uint32_t offset);

    /// Names the operation that the next hand-overs are of.
    void setPlace(std::uint32_t block, std::uint32_t step) { m_place = {block, step}; }

    /// Puts the operands in the exchange, and gives the number of the new hand-over.
    std::uint32_t prepareHandOver(const Operation& operation, const std::vector<Contents>& operands,
                                  const std::vector<Shape>& results);
    std::vector<Contents> resultsOf(std::uint32_t handOver);
    /// Has the interpreter run the operation.
    std::vector<Contents> handOver(const Operation& operation, const std::vector<Contents>& operands,
                                   const std::vector<Shape>& results, bool opensWindow = false);

private:
    llvm::Value* spread(const Scalars& scalars, unsigned bits);

    llvm::Function& m_function;
    const NativeRequest& m_request;
    KernelCode& m_code;
    Builder m_builder;
    llvm::BasicBlock* m_exit = nullptr;
    llvm::BasicBlock* m_failure = nullptr;
    llvm::Value* m_active = nullptr;
    NativePlace m_place;
};

/// A load or a store. `operands` has the address first.
std::vector<Contents> emitAccess(Emitter& emitter, const Operation& operation, const std::vector<Contents>& operands,
                                 const std::vector<Shape>& results);

} // namespace heddle::executor::native
