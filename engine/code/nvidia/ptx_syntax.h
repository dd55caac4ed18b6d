#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// PTX is the text that NVIDIA's compilers give to their assembler. This is its syntax, with no meaning attached.
namespace heddle::ptx {

struct Operand {
    enum class Kind : std::uint8_t {
        Name,     ///< Of a variable, a label, a function or a special register. `value` is added to it.
        Register, ///< One that is declared. It has `bits`.
        Integer,
        Real,    ///< `value` is a float or a double, by `bits`.
        Address, ///< In brackets. It is the sum of its first part and `value`.
        List,    ///< In braces or parentheses.
        Pair,    ///< Two results, as in `p|q`.
    };

    Kind kind = Kind::Integer;
    std::string name; ///< One that an inner scope declares has a suffix, so that it is unique in its function.
    std::uint64_t value = 0;
    unsigned bits = 0;
    bool isNegated = false;
    std::vector<Operand> parts;
};

struct SourcePlace {
    std::string file;
    std::uint32_t line = 0;
};

/// An instruction, or a label if it has no opcode.
struct Statement {
    std::string label;
    std::string opcode;
    std::vector<std::string> modifiers; ///< Without their dots.
    std::vector<Operand> operands;
    std::optional<Operand> guard;
    std::uint32_t line = 0;     ///< In the PTX.
    std::uint32_t location = 0; ///< Among the module's.

    /// Such as `ld.global.f32`.
    std::string mnemonic() const;
};

enum class StateSpace : std::uint8_t { Global, Constant, Shared, Local, Parameter, Register };

struct Variable {
    std::string name;
    StateSpace space = StateSpace::Global;
    std::string type; ///< Such as `u64`.
    std::uint32_t elementBytes = 0;
    std::uint32_t alignment = 0;
    std::uint64_t count = 1; ///< 0 if it is declared with no size.
    bool isExternal = false;
    bool isPointer = false; ///< A kernel's parameter that is marked `.ptr`.
    std::vector<Operand> initialiser;

    std::uint64_t bytes() const { return count * elementBytes; }
};

struct Function {
    std::string name;
    bool isKernel = false;
    std::uint32_t line = 0;
    std::vector<Variable> results;
    std::vector<Variable> parameters;
    std::vector<Variable> variables;
    std::vector<Statement> body;
    std::map<std::string, std::vector<std::uint64_t>> directives; ///< Such as `maxntid`, with their numbers.
    std::map<std::string, std::vector<Operand>> branchTargets;    ///< By the label of each table.
};

struct Module {
    std::string target;
    std::vector<Variable> variables;
    std::vector<Function> functions; ///< Those that have a body.
    /// For each place in the source, those that its code was inlined through, the innermost first. The first is empty.
    std::vector<std::vector<SourcePlace>> locations{1};

    const Function* findFunction(std::string_view name) const;
};

/// Throws an Error that names the line.
Module parse(std::string_view text);

} // namespace heddle::ptx
