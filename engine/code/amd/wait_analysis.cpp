#include "engine/code/amd/wait_analysis.h"

#include "engine/base/strings.h"
#include "engine/code/amd/mnemonics.h"
#include "engine/code/amd/pending_operations.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

namespace heddle {
namespace {

/// How far past a wait its cause is looked for. The compiler only waits early ahead of a loop.
constexpr std::size_t searchLimit = 2048;

std::string_view loomCounter(IsaCounter counter, Role operation) {
    switch (counter) {
    case IsaCounter::Vm:
        return operation == Role::VectorStore || operation == Role::FlatStore ? "vmem_store" : "vmem_load";
    case IsaCounter::Load:
    case IsaCounter::Sample:
    case IsaCounter::Bvh: return "vmem_load";
    case IsaCounter::Vs:
    case IsaCounter::Store: return "vmem_store";
    case IsaCounter::Lgkm:
        if (operation == Role::Other)
            break;
        return operation == Role::ScalarMemory || operation == Role::Message ? "smem" : "lds";
    case IsaCounter::Ds: return "lds";
    case IsaCounter::Km: return "smem";
    case IsaCounter::Exp: break;
    }
    return "unknown";
}

bool accessesMemory(Role role) {
    return role == Role::VectorLoad || role == Role::VectorStore || role == Role::FlatLoad || role == Role::FlatStore ||
           role == Role::Lds || role == Role::ScalarMemory;
}

struct Cause {
    std::string_view reason = wait_reason::unknown;
    std::optional<InstructionIndex> consumer;
    const RetiredOperation* producer = nullptr;
};

/// Finds the instruction for whose sake a wait completes a set of operations.
class CauseFinder {
public:
    CauseFinder(const std::vector<Instruction>& code, const ControlFlow& flow, std::vector<RetiredOperation> awaited,
                bool fullDrain)
        : m_code(code), m_flow(flow), m_awaited(std::move(awaited)), m_fullDrain(fullDrain) {}

    Cause after(InstructionIndex wait) const {
        std::optional<InstructionIndex> firstAccess;
        std::deque<InstructionIndex> starts{wait};
        std::unordered_set<InstructionIndex> seen;
        for (std::size_t steps = 0; !starts.empty() && steps < searchLimit; starts.pop_front()) {
            const BasicBlock& block = m_flow.blockOf(starts.front());
            for (InstructionIndex i = starts.front(); i < block.end && steps < searchLimit; ++i, ++steps) {
                if (const auto cause = examine(i, firstAccess))
                    return *cause;
            }
            for (const BlockIndex successor : block.successors)
                if (const InstructionIndex first = m_flow.blocks()[successor].first; seen.insert(first).second)
                    starts.push_back(first);
        }
        return firstAccess ? Cause{wait_reason::memoryOrder, firstAccess} : Cause{};
    }

private:
    /// The cause, if the instruction settles it. A memory access only does where no use of a result follows it.
    std::optional<Cause> examine(InstructionIndex index, std::optional<InstructionIndex>& firstAccess) const {
        const Cause cause = causeAt(index);
        if (cause.consumer)
            return firstAccess && cause.producer == nullptr ? Cause{wait_reason::memoryOrder, firstAccess} : cause;
        const Role role = m_code[index].role;
        if (firstAccess || (!accessesMemory(role) && role != Role::CacheControl))
            return std::nullopt;
        firstAccess = index;
        // With no register to wait for, or with a fence's cache operation next, this is about order.
        if (role == Role::CacheControl || !producesResults())
            return Cause{wait_reason::memoryOrder, index};
        return std::nullopt;
    }

    bool producesResults() const {
        return std::ranges::any_of(
            m_awaited, [&](const RetiredOperation& each) { return !m_code[each.instruction].writes.empty(); });
    }

    /// The newest awaited operation whose result lies in `registers`.
    const RetiredOperation* producerOf(const std::vector<RegisterUnit>& registers) const {
        const RetiredOperation* newest = nullptr;
        for (const RetiredOperation& operation : m_awaited)
            if (overlap(m_code[operation.instruction].writes, registers) &&
                (newest == nullptr || operation.distance < newest->distance))
                newest = &operation;
        return newest;
    }

    std::string_view reasonForUse(const RetiredOperation& producer, InstructionIndex consumer) const {
        if (!m_flow.sharesLoop(consumer, producer.instruction))
            return m_fullDrain ? wait_reason::loopEntryFull : wait_reason::loopEntryPartial;
        if (producer.fromEarlierIteration && m_flow.loopDepth(consumer) > 0)
            return m_fullDrain ? wait_reason::loopCarriedFull : wait_reason::loopCarriedPartial;
        return wait_reason::resultUsed;
    }

    Cause causeAt(InstructionIndex index) const {
        const Instruction& instruction = m_code[index];
        if (const RetiredOperation* producer = producerOf(instruction.reads))
            return {reasonForUse(*producer, index), index, producer};
        if (const RetiredOperation* producer = producerOf(instruction.writes))
            return {wait_reason::registerReused, index, producer};
        if (instruction.role == Role::Barrier)
            return {wait_reason::barrier, index};
        if (instruction.flow == Flow::EndProgram)
            return {wait_reason::programExit, index};
        if (instruction.flow == Flow::Call || instruction.flow == Flow::Return)
            return {producesResults() ? wait_reason::resultUsed : wait_reason::memoryOrder, index};
        return {};
    }

    const std::vector<Instruction>& m_code;
    const ControlFlow& m_flow;
    std::vector<RetiredOperation> m_awaited;
    bool m_fullDrain;
};

CounterDrain explain(const std::vector<Instruction>& code, const ControlFlow& flow, InstructionIndex index,
                     const CounterWait& wait, const PendingOperations& state) {
    CounterDrain drain{.isaCounter = std::string(nameOf(wait.counter)),
                       .allowed = wait.allowed,
                       .outstanding = static_cast<std::uint32_t>(state.on(wait.counter).size())};
    for (const PendingOperation& operation : state.on(wait.counter))
        if (const Role role = code[operation.instruction].role; role == Role::VectorLoad || role == Role::FlatLoad)
            ++drain.outstandingLoads;
    std::vector<RetiredOperation> awaited = state.retiredBy(wait);
    for (const RetiredOperation& operation : awaited)
        drain.operations.push_back({operation.instruction, operation.distance});
    const CauseFinder finder(code, flow, std::move(awaited), drain.isFull());
    // The waits that open a called function are for its caller's operations, which cannot be seen from here.
    const bool opensFunction = std::all_of(code.begin(), code.begin() + index,
                                           [](const Instruction& each) { return each.role == Role::Wait; });
    const Cause cause = opensFunction ? Cause{} : finder.after(index);

    if (cause.producer != nullptr)
        drain.chiefOperation = cause.producer->instruction;
    else if (!drain.operations.empty())
        drain.chiefOperation = std::ranges::min(drain.operations, {}, &AwaitedOperation::distance).instruction;
    drain.counter = loomCounter(wait.counter, drain.chiefOperation ? code[*drain.chiefOperation].role : Role::Other);
    drain.reason = code[index].writtenByAuthor ? wait_reason::explicitPacket : cause.reason;
    drain.neededBy = cause.consumer;
    return drain;
}

/// A wait with no line of its own takes that of what needs it, else that of the code just before it.
std::uint32_t lineOf(const std::vector<Instruction>& code, const Wait& wait) {
    if (code[wait.instruction].line != 0)
        return code[wait.instruction].line;
    for (const CounterDrain& drain : wait.drains)
        if (drain.neededBy && code[*drain.neededBy].line != 0)
            return code[*drain.neededBy].line;
    for (InstructionIndex back = 1; back <= wait.instruction && back < searchLimit; ++back)
        if (code[wait.instruction - back].line != 0)
            return code[wait.instruction - back].line;
    return 0;
}

/// For each line of `source`, counted from 1, whether it spells a wait.
std::vector<bool> findLinesThatWait(std::string_view source) {
    std::vector<bool> waits{false};
    std::vector<std::string_view> macros;
    std::string_view openMacro;
    for (const std::string_view whole : splitLines(source)) {
        const std::string_view line = trim(whole.substr(0, whole.find("//")));
        if (line.starts_with("#define")) {
            const std::string_view rest = trim(line.substr(std::string_view("#define").size()));
            openMacro = {rest.begin(), std::ranges::find_if_not(rest, isIdentifierCharacter)};
        }
        waits.push_back(contains(line, "s_waitcnt") || contains(line, "\"s_wait_") ||
                        contains(line, "amdgcn_s_wait_") ||
                        std::ranges::any_of(macros, [&](std::string_view macro) { return containsWord(line, macro); }));
        if (waits.back() && !openMacro.empty())
            macros.push_back(openMacro);
        if (!line.ends_with('\\'))
            openMacro = {};
    }
    return waits;
}

} // namespace

bool overlap(const std::vector<RegisterUnit>& first, const std::vector<RegisterUnit>& second) {
    return std::ranges::any_of(first, [&](RegisterUnit unit) { return std::ranges::binary_search(second, unit); });
}

std::vector<Wait> findWaits(const std::vector<Instruction>& code, const ControlFlow& flow, CounterScheme scheme) {
    std::vector<Wait> waits;
    forEachPendingState(code, flow, scheme, [&](InstructionIndex index, const PendingOperations& state) {
        if (code[index].role != Role::Wait)
            return;
        Wait& wait = waits.emplace_back(Wait{.instruction = index, .loopDepth = flow.loopDepth(index)});
        for (const CounterWait& counter : code[index].waits)
            wait.drains.push_back(explain(code, flow, index, counter, state));
        wait.line = lineOf(code, wait);
    });
    return waits;
}

std::vector<Wait> AmdWaitModel::waitsOf(std::vector<Instruction>& code, const ControlFlow& flow,
                                        std::string_view source) const {
    // Hardly any source spells a wait, and a search for the word is far quicker than reading every line.
    const std::vector<bool> spelled = contains(source, "s_wait") ? findLinesThatWait(source) : std::vector<bool>();
    for (Instruction& instruction : code)
        instruction.writtenByAuthor =
            instruction.role == Role::Wait && instruction.line < spelled.size() && spelled[instruction.line];
    return findWaits(code, flow, m_scheme);
}

} // namespace heddle
