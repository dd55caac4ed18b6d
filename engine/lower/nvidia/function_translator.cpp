// The control flow of one function: labels, guards, branches and calls.

#include "engine/lower/nvidia/function_translator.h"

#include "engine/base/strings.h"
#include "engine/lower/nvidia/translator.h"

namespace heddle::ptx {
namespace {

class FunctionTranslator {
public:
    FunctionTranslator(ProgramTranslator& program, const Function& source, const Purpose& purpose)
        : m_code(program, source, purpose), m_source(source), m_origins(basicBlocksOf(source)) {}

    executor::Function run() {
        m_code.declareVariables();
        findTargets();
        for (const Statement& statement : m_source.body) {
            if (const auto target = m_blocks.find(statement.label); target != m_blocks.end())
                m_code.endBlock(op::jump(target->second), target->second);
            else if (!statement.opcode.empty())
                translateGuarded(statement);
        }
        end(op::plain(Opcode::Return), false);
        return m_code.finish();
    }

private:
    /// Other labels only mark places for a debugger.
    void findTargets() {
        std::set<std::string> wanted;
        for (const Statement& statement : m_source.body)
            if (statement.opcode == "bra" && !statement.operands.empty())
                wanted.insert(statement.operands.front().name);
        for (const auto& [label, targets] : m_source.branchTargets)
            for (const Operand& target : targets)
                wanted.insert(target.name);
        for (const Statement& statement : m_source.body)
            if (!statement.label.empty() && wanted.contains(statement.label) &&
                !m_blocks.try_emplace(statement.label, m_code.newBlock()).second)
                fail("line {}: the label {} is defined twice", statement.line, statement.label);
    }

    std::size_t blockOf(const Operand& label) const {
        const auto found = m_blocks.find(label.name);
        if (found == m_blocks.end())
            fail("line {}: there is no label {}", m_code.statement().line, label.name);
        return found->second;
    }

    void end(executor::Operation last, bool goesOn = true) {
        m_code.endBlock(std::move(last), goesOn ? m_code.newBlock() : 0);
    }

    void endWithRefusal(const Message& what) {
        Messages& refusals = m_code.program().program().refusals;
        refusals.push_back(what);
        end(op::refuse(static_cast<std::uint32_t>(refusals.size() - 1)));
    }

    void translateGuarded(const Statement& statement) {
        m_code.begin(statement);
        m_code.place(m_origins.at(static_cast<std::size_t>(&statement - m_source.body.data())));
        std::optional<std::size_t> behind;
        try {
            if (statement.guard) {
                const Register condition = m_code.read(*statement.guard, predicate);
                const std::size_t next = m_code.newBlock();
                if (statement.opcode == "bra") {
                    m_code.endBlock(op::branch(condition, blockOf(m_code.operand(0)), next), next);
                    return;
                }
                m_code.endBlock(op::branch(condition, next, behind.emplace(m_code.newBlock())), next);
            }
            translate();
        } catch (const Unsupported& refusal) {
            endWithRefusal(refusal.message());
        }
        if (behind)
            m_code.endBlock(op::jump(*behind), *behind);
    }

    void translate() {
        const std::string& opcode = m_code.opcode();
        if (isAmong(opcode, "bra brx call ret exit trap brkpt")) {
            m_code.take("uni");
            control();
        } else if (!translateMatrix(m_code) && !translateSynchronisation(m_code) && !translateMemory(m_code) &&
                   !translateConversion(m_code) && !translateFloat(m_code) && !translateInteger(m_code) &&
                   !translateVideo(m_code) && !translateTexture(m_code) && !translateTensorMap(m_code)) {
            m_code.refuse();
        }
        m_code.requireAllTaken();
    }

    void control() {
        const std::string& opcode = m_code.opcode();
        if (opcode == "bra") {
            end(op::jump(blockOf(m_code.operand(0))));
        } else if (opcode == "brx") {
            branchByIndex();
        } else if (opcode == "call") {
            call();
        } else if (opcode == "exit" && !m_source.isKernel) {
            throw Unsupported(phrase("an exit from a function that is not inlined"));
        } else {
            end(op::plain(opcode == "ret" || opcode == "exit" ? Opcode::Return : Opcode::Trap));
        }
    }

    void branchByIndex() {
        m_code.take("idx");
        const auto table = m_source.branchTargets.find(m_code.operand(1).name);
        if (table == m_source.branchTargets.end() || table->second.empty())
            fail("line {}: there is no label {}", m_code.statement().line, m_code.operand(1).name);
        std::vector<executor::SwitchCase> cases;
        cases.reserve(table->second.size());
        for (const Operand& target : table->second)
            cases.push_back({cases.size(), blockOf(target)});
        end(op::switchOn(m_code.read(0, word), cases.front().target, cases));
    }

    /// The callee gets the addresses of the caller's `.param` variables, those for its results first.
    void call() {
        const bool hasResults = m_code.operand(0).kind == Operand::Kind::List;
        const Operand& callee = m_code.operand(hasResults ? 1 : 0);
        Registers addresses;
        for (const Operand& list : m_code.statement().operands)
            for (const Operand& variable : list.parts)
                addresses.push_back(m_code.addressOfParameter(variable.name));
        const auto pointerAt = [&](std::size_t index) {
            return m_code.emit(op::access(Opcode::Load, Space::Flat, {addresses[index]}, 8, {{0, 8}}));
        };
        if (callee.name == "vprintf" && addresses.size() == 3) {
            const Register count =
                m_code.emit(op::plain(Opcode::PrintBuffer, {pointerAt(1), pointerAt(2), m_code.constant(0)}));
            m_code.emit(op::access(Opcode::Store, Space::Flat, {addresses[0], count}, 4, {{0, 4}}), 0);
        } else if (callee.name == "__assertfail" && !addresses.empty()) {
            m_code.emit(op::plain(Opcode::PrintBuffer, {pointerAt(0), m_code.constant(0), m_code.constant(1)}));
        } else if (isAmong(callee.name, "malloc free")) {
            throw Unsupported(phrase("device-side {}", callee.name));
        } else {
            addresses.insert(addresses.begin(), m_code.read(callee, doubleWord));
            m_code.emit(op::plain(Opcode::Call, addresses), 0);
        }
    }

    Translator m_code;
    const Function& m_source;
    std::vector<StepOrigin> m_origins;
    std::map<std::string, std::size_t> m_blocks; ///< By label.
};

} // namespace

executor::Function translateFunction(ProgramTranslator& program, const Function& source, const Purpose& purpose) {
    return FunctionTranslator(program, source, purpose).run();
}

} // namespace heddle::ptx
