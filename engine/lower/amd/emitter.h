#pragma once

#include "engine/lower/amd/program_builder.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/IR/Instructions.h>

namespace heddle::lower {

using executor::Opcode;
using executor::Register;
using executor::Registers;
namespace op = executor::op;

/// Appends operations to a block, with a new register for each result, and keeps the registers of each IR value.
/// Moving elements about therefore costs nothing: the new value lists the same registers.
class Emitter {
public:
    explicit Emitter(ProgramBuilder& program) : m_program(program) {}

    ProgramBuilder& program() const { return m_program; }

    const llvm::DataLayout& layout() const { return m_program.layout(); }

    std::vector<Leaf> leaves(llvm::Type* type) const { return leavesOf(type, layout()); }

    /// The width of the type, or of each element of a vector.
    unsigned scalarBits(llvm::Type* type) const {
        return static_cast<unsigned>(layout().getTypeSizeInBits(type->getScalarType()));
    }

    std::uint32_t registerCount() const { return m_registerCount; }

    void appendTo(executor::Block& block) { m_block = &block; }

    void setSite(std::uint32_t site) { m_site = site; }

    void setInstruction(const llvm::Instruction& instruction, const executor::MemoryTraits& traits) {
        m_instruction = &instruction;
        m_traits = traits;
    }

    /// Counts the memory instructions that the profile ties to the present instruction's access of this kind.
    void probe(AccessKind kind, Register address, executor::Space space);

    Registers fresh(std::size_t count);

    Register constant(std::uint64_t value) { return m_program.constant(value); }

    void bind(const llvm::Value& value, Registers registers) { m_values[&value] = std::move(registers); }

    Registers of(const llvm::Value* value);

    Register scalar(const llvm::Value* value) { return of(value).at(0); }

    Registers emit(executor::Operation operation, std::size_t resultCount);

    /// Emits an operation that has one result.
    Register compute(executor::Operation operation) { return emit(std::move(operation), 1).front(); }

    Register compute(Opcode code, unsigned bits, Registers operands) {
        return compute(op::plain(code, std::move(operands), bits));
    }

    /// `each(registers)` for every element, where `registers` has that element of each value. Scalars count for all.
    template <typename Each> Registers elementwise(const std::vector<const llvm::Value*>& values, const Each& each) {
        std::vector<Registers> sources;
        std::size_t count = 1;
        for (const llvm::Value* value : values) {
            if (scalarBits(value->getType()) > 64)
                throw Unsupported(phrase("this operation on values of more than 64 bits"));
            count = std::max(count, sources.emplace_back(of(value)).size());
        }
        Registers results;
        for (std::size_t i = 0; i < count; ++i) {
            Registers operands;
            for (const Registers& source : sources)
                operands.push_back(source.at(source.size() == 1 ? 0 : i));
            results.push_back(each(operands));
        }
        return results;
    }

    /// The same bits divided differently. Bits past the end of `from` are zero.
    Registers repack(const Registers& source, const std::vector<Leaf>& from, const std::vector<Leaf>& to);

    /// Half and bfloat are computed in a wider type and rounded once, which gives the correctly rounded result.
    static unsigned workingBits(const llvm::Type* type);
    Register widen(Register value, const llvm::Type* type, unsigned toBits);
    Register narrow(Register value, unsigned fromBits, const llvm::Type* type);
    Register computeFloat(Opcode code, const llvm::Type* type, Registers operands);

    Register negate(Register value, unsigned bits) {
        return compute(Opcode::Xor, bits, {value, constant(std::uint64_t{1} << (bits - 1))});
    }

    /// For integers of up to 128 bits, each given as its leaves.
    Registers computeInteger(Opcode code, unsigned bits, const Registers& a, const Registers& b);
    Register compare(llvm::CmpInst::Predicate predicate, llvm::Type* type, Registers a, Registers b);

    Registers load(Register address, executor::Space space, llvm::Type* type);
    void store(Register address, executor::Space space, const llvm::Value* value);

private:
    executor::Operation access(Opcode code, Register address, executor::Space space, llvm::Type* type) const;

    ProgramBuilder& m_program;
    executor::Block* m_block = nullptr;
    std::uint32_t m_site = 0;
    const llvm::Instruction* m_instruction = nullptr;
    executor::MemoryTraits m_traits; ///< Of that instruction.
    std::uint32_t m_registerCount = 0;
    llvm::DenseMap<const llvm::Value*, Registers> m_values;
};

/// Any instruction but a phi or a terminator. Returns the registers of its value.
Registers lowerInstruction(Emitter& emitter, const llvm::Instruction& instruction);
Registers lowerCall(Emitter& emitter, const llvm::CallBase& call);
/// Nothing if the intrinsic is not of that family.
std::optional<Registers> lowerMathIntrinsic(Emitter& emitter, const llvm::CallBase& call);
std::optional<Registers> lowerWaveIntrinsic(Emitter& emitter, const llvm::CallBase& call);

std::optional<Registers> lowerMatrixIntrinsic(Emitter& emitter, const llvm::CallBase& call);
std::optional<Registers> lowerBufferIntrinsic(Emitter& emitter, const llvm::CallBase& call);

Register laneIndex(Emitter& emitter);
/// Returns the old value. `values` hold a vector's elements packed.
Register emitAtomic(Emitter& emitter, executor::AtomicKind kind, Register address, executor::Space space,
                    llvm::Type* type, const Registers& values);

inline std::uint64_t constantArgument(const llvm::CallBase& call, unsigned index) {
    const auto* value = llvm::dyn_cast<llvm::ConstantInt>(call.getArgOperand(index));
    if (value == nullptr)
        throw Unsupported(call.getCalledFunction()->getName().str() +
                          phrase(" with a control argument that is not a constant"));
    return value->getZExtValue();
}

} // namespace heddle::lower
