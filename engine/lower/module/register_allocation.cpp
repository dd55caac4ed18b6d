#include "engine/lower/module/register_allocation.h"

#include <limits>

namespace heddle::lower {
namespace {

using executor::Opcode;
using executor::Operation;
using executor::Register;

constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

/// Whether the operation leaves the inactive lanes of its results alone.
bool writesActiveLanesOnly(Opcode code) {
    return code == Opcode::Assign || code == Opcode::Load || code == Opcode::Atomic || code == Opcode::Call;
}

class Allocator {
public:
    explicit Allocator(executor::Function& function) : m_function(function), m_values(function.registerCount) {}

    void run() {
        findLifetimes();
        m_function.registerCount = 0;
        for (Value& value : m_values)
            if (value.outlivesBlock)
                value.assigned = m_function.registerCount++;
        for (Register& parameter : m_function.parameters)
            parameter = m_values[parameter].assigned;
        for (executor::Block& block : m_function.blocks)
            block = rewrite(block);
    }

private:
    struct Value {
        std::uint32_t block = none;
        std::uint32_t lastUse = 0;
        bool outlivesBlock = false;
        Register assigned = none;
    };

    void findLifetimes() {
        for (const Register parameter : m_function.parameters)
            m_values[parameter].outlivesBlock = true;
        for (std::uint32_t block = 0; block < m_function.blocks.size(); ++block) {
            for (std::uint32_t position = 0; position < m_function.blocks[block].size(); ++position) {
                const Operation& operation = m_function.blocks[block][position];
                for (const Register operand : operation.operands) {
                    if (executor::isConstant(operand))
                        continue;
                    Value& value = m_values[operand];
                    value.outlivesBlock = value.outlivesBlock || value.block != block;
                    value.lastUse = position;
                }
                for (const Register result : operation.results) {
                    Value& value = m_values[result];
                    value.outlivesBlock = value.outlivesBlock || operation.code == Opcode::Assign;
                    value.block = block;
                    value.lastUse = position;
                }
            }
        }
    }

    Register takeTemporary() {
        if (m_free.empty())
            return m_function.registerCount++;
        const Register temporary = m_free.back();
        m_free.pop_back();
        return temporary;
    }

    executor::Block rewrite(const executor::Block& block) {
        executor::Block rewritten;
        for (std::uint32_t position = 0; position < block.size(); ++position) {
            Operation operation = block[position];
            executor::Block assignments;
            for (Register& operand : operation.operands)
                if (!executor::isConstant(operand))
                    operand = m_values[operand].assigned;
            for (Register& result : operation.results) {
                Value& value = m_values[result];
                if (!value.outlivesBlock)
                    value.assigned = takeTemporary();
                result = value.assigned;
                if (value.outlivesBlock && !writesActiveLanesOnly(operation.code)) {
                    result = takeTemporary();
                    assignments.push_back({.code = Opcode::Assign,
                                           .operands = {result},
                                           .results = {value.assigned},
                                           .site = operation.site});
                }
            }
            rewritten.push_back(std::move(operation));
            for (Operation& assignment : assignments) {
                m_free.push_back(assignment.operands[0]);
                rewritten.push_back(std::move(assignment));
            }
            // Released only now, so that no result shares a register with an operand.
            release(block[position].operands, position);
            release(block[position].results, position);
        }
        return rewritten;
    }

    void release(const std::vector<Register>& registers, std::uint32_t position) {
        for (const Register index : registers) {
            if (executor::isConstant(index))
                continue;
            if (Value& value = m_values[index]; !value.outlivesBlock && value.lastUse == position) {
                m_free.push_back(value.assigned);
                value.lastUse = none;
            }
        }
    }

    executor::Function& m_function;
    std::vector<Value> m_values;
    std::vector<Register> m_free;
};

} // namespace

void allocateRegisters(executor::Function& function) {
    Allocator(function).run();
}

} // namespace heddle::lower
