#pragma once

#include "engine/lower/nvidia/program_translator.h"
#include "engine/run/job/ptx_operations.h"

#include <unordered_map>

namespace heddle::ptx {

using executor::Opcode;
using executor::Register;
using executor::Registers;
using executor::Space;
namespace op = executor::op;

/// The type that an instruction names. A packed one such as `f16x2` has two elements.
struct Type {
    unsigned bits = 32; ///< Of one element.
    bool isSigned = false;
    std::optional<NumberFormat> format; ///< Absent unless it is floating point.
    unsigned count = 1;

    unsigned width() const { return bits * count; }

    /// As the profile's counts of arithmetic have it.
    std::string name() const;
};

constexpr Type predicate{1};
constexpr Type word{32};
constexpr Type doubleWord{64};

/// A value in memory that an instruction names: a Space, and a register with the address in it.
struct Place {
    Space space = Space::Flat;
    Register address = 0;
};

/// Emits the operations of one function, and gives the instruction in hand to the code that knows its meaning.
///
/// Every modifier of an instruction must be taken, or the instruction is refused. So none is ever ignored by mistake.
class Translator {
public:
    Translator(ProgramTranslator& program, const Function& source, Purpose purpose);

    ProgramTranslator& program() const { return m_program; }

    const Function& source() const { return m_source; }

    const Purpose& purpose() const { return m_purpose; }

    // The instruction in hand.
    void begin(const Statement& statement);
    void requireAllTaken() const;

    const Statement& statement() const { return *m_statement; }

    const std::string& opcode() const { return m_statement->opcode; }

    std::size_t operandCount() const { return m_statement->operands.size(); }

    const Operand& operand(std::size_t index) const;
    /// The parts of a list, or else the operand alone.
    std::span<const Operand> partsOf(std::size_t index) const;
    std::uint64_t immediate(std::size_t index) const;
    [[noreturn]] void refuse() const;

    bool take(std::string_view modifier);
    /// The first that is among these, which spaces separate. Empty if none is.
    std::string_view takeAny(std::string_view modifiers);
    /// The first that begins so.
    std::string_view takeStarting(std::string_view start);
    /// The place of the first among these. It is refused if there is none.
    std::size_t takeIndex(std::string_view modifiers);
    std::optional<Type> findType() const;
    Type takeType();

    // Values.
    Register constant(std::uint64_t value) { return m_program.constant(value); }

    Register read(const Operand& operand, const Type& type);

    Register read(std::size_t index, const Type& type) { return read(operand(index), type); }

    Registers readAll(std::size_t index, const Type& type);
    void write(const Operand& target, Register value, const Type& type);

    void write(Register value, const Type& type) { write(operand(0), value, type); }

    void writeAll(std::size_t index, const Registers& values, const Type& type);
    /// To the first operand, which may be a pair that also takes the second value, a predicate.
    void writePair(Register value, const Type& type, Register second);
    /// The flag of `add.cc` and its kin.
    static const Operand& carry();

    Place placeOf(const Operand& address, Space space);
    Register flatOf(const Place& place);
    /// The state space that the instruction names. It is Flat if it names none.
    Space takeSpace();

    // Operations.
    Register emit(executor::Operation operation);
    Registers emit(executor::Operation operation, std::size_t results);

    Register compute(Opcode code, unsigned bits, Registers operands) {
        return emit(op::plain(code, std::move(operands), bits));
    }

    Register select(Register condition, Register ifSet, Register otherwise) {
        return compute(Opcode::Select, 64, {condition, ifSet, otherwise});
    }

    /// To another width, by the sign of `from`.
    Register resize(Register value, const Type& from, unsigned bits);
    Register field(Register value, unsigned index, unsigned bits);
    Register pack(const Registers& fields, unsigned bits);

    // Blocks.
    std::size_t newBlock();
    /// Ends the block in hand with `last`, and goes on with `next`.
    void endBlock(executor::Operation last, std::size_t next);
    /// Begins a block, ahead of an operation that all lanes must reach together.
    void reconverge();
    /// Has the search check that the lanes of `mask` are all here.
    void meet(Register mask, bool ordersMemory);
    /// A register that keeps a value from one block to another.
    Register keep(Register value);

    // The profile.
    /// With a `source`, it is a copy to LDS from there.
    void probe(const Place& place, ProbedAccess access, std::optional<Register> source = {});
    /// Ties the instruction in hand to its machine code. The first of a basic block also counts that block.
    void place(StepOrigin origin);
    void count(const std::string& type, std::uint64_t operations, bool isMatrix = false);

    /// Gives storage to the function's own variables. It comes first.
    void declareVariables();
    /// The flat address of a `.param` variable.
    Register addressOfParameter(const std::string& name);
    executor::Function finish();

private:
    Register readName(const Operand& operand);
    Register readSpecial(const std::string& name);
    Register readOfCluster(const std::string& name);
    Register homeOf(const std::string& name);
    Register loadImplicit(std::uint64_t offset, std::uint64_t bytes);
    const Variable* findVariable(const std::string& name) const;

    ProgramTranslator& m_program;
    const Function& m_source;
    Purpose m_purpose;
    std::string m_file;
    executor::Function m_function;
    std::size_t m_block = 0;
    std::optional<std::uint32_t> m_probedBlock;
    std::map<std::uint32_t, std::uint32_t> m_probesOfBasicBlocks;
    std::uint32_t m_site = 0;
    bool m_mayHaveSpun;
    const Statement* m_statement = nullptr;
    std::vector<std::string_view> m_untaken;
    std::unordered_map<std::string, Register> m_homes; ///< Where a register of the PTX lives between blocks.
    std::map<std::string, Register> m_values;          ///< What the block in hand has written to them.
    std::map<std::string, Register> m_addresses;       ///< Of parameters and local variables.
};

/// Each gives false for an instruction that is not of its family.
bool translateInteger(Translator& code);
bool translateFloat(Translator& code);
bool translateConversion(Translator& code);
bool translateMemory(Translator& code);
bool translateSynchronisation(Translator& code);
bool translateMatrix(Translator& code);
bool translateVideo(Translator& code);
bool translateTexture(Translator& code);
bool translateTensorMap(Translator& code);

/// What follows the comparison of `set` and `setp`: a further predicate, and the results. `outcomes` has one for each
/// element.
void finishComparison(Translator& code, Registers outcomes, const std::optional<Type>& result);
/// Rounds denormal numbers to zero.
Register flushed(Translator& code, Register value, NumberFormat format);
/// Applies `sat` and `relu`, where the instruction has them.
std::function<Register(Register)> takeClamps(Translator& code, NumberFormat format);

using Rule = std::pair<std::string_view, void (*)(Translator&)>;

/// Runs the first rule that lists the instruction's opcode.
bool applyRule(Translator& code, std::initializer_list<Rule> rules);

} // namespace heddle::ptx
