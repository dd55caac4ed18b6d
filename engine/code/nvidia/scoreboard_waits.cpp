#include "engine/code/nvidia/scoreboard_waits.h"

#include "engine/base/strings.h"

#include <array>

namespace heddle {
namespace {

/// An instruction that may still hold a scoreboard up.
struct Raiser {
    InstructionIndex instruction = 0;
    bool forResult = true;   ///< Otherwise it is only reading its operands.
    std::uint32_t newer = 0; ///< How many raised the scoreboard after it, as far as a partial wait can tell.

    auto operator<=>(const Raiser&) const = default;
};

struct Journey {
    std::uint32_t distance = 0; ///< In instructions, by the shortest path.
    bool crossedBackEdge = false;

    auto operator<=>(const Journey&) const = default;
};

using Raisers = std::map<Raiser, Journey>;

/// Operations of one kind finish in order, so ptxas may leave one without a scoreboard and wait for a later one
/// instead. These queues hold them until that comes.
enum class Unclaimed : std::uint8_t { Copies = scoreboardCount, GlobalLoads, SharedLoads };

using Scoreboards = std::array<Raisers, scoreboardCount + 3>;

/// `DEPBAR.LE SB0, 0x2, {3}` waits until two are left on scoreboard 0, and none on 3.
std::map<std::uint8_t, std::uint32_t> waitsAt(const Instruction& instruction, const ScoreboardUse& use) {
    std::map<std::uint8_t, std::uint32_t> allowed;
    const std::string_view text = instruction.text;
    if (const auto named = opcodeOfSass(text) == "DEPBAR" ? text.find(" SB") : std::string_view::npos;
        named != std::string_view::npos) {
        const std::vector<std::string_view> operands = split(text.substr(named + 3, text.find('{') - named - 3), ',');
        if (const auto board = operands.size() < 2 ? std::nullopt : parseNumber<std::uint8_t>(operands[0]);
            board && *board < scoreboardCount)
            allowed[*board] =
                static_cast<std::uint32_t>(std::min(63UL, std::strtoul(std::string(operands[1]).c_str(), nullptr, 16)));
    }
    const std::string_view listed =
        opcodeOfSass(text) == "DEPBAR" ? text.substr(std::min(text.find('{'), text.size())) : "";
    for (std::uint8_t board = 0; board < scoreboardCount; ++board)
        if (((use.awaited >> board) & 1) != 0 || contains(listed, std::to_string(board)))
            allowed[board] = 0;
    return allowed;
}

std::optional<Unclaimed> queueOf(const Instruction& instruction) {
    const std::string_view opcode = opcodeOfSass(instruction.text);
    if (isAmong(opcode, "LDGSTS LDGDEPBAR"))
        return Unclaimed::Copies;
    if (isAmong(opcode, "LDG LDL"))
        return Unclaimed::GlobalLoads;
    return isAmong(opcode, "LDS LDSM") ? std::optional(Unclaimed::SharedLoads) : std::nullopt;
}

std::string counterOf(Role role) {
    switch (role) {
    case Role::VectorLoad: return "vmem_load";
    case Role::VectorStore: return "vmem_store";
    case Role::Lds: return "lds";
    case Role::ScalarMemory: return "smem";
    default: return "other";
    }
}

bool keepNearest(Raisers& raisers, const Raiser& raiser, const Journey& journey) {
    const auto [place, isNew] = raisers.try_emplace(raiser, journey);
    return isNew || std::exchange(place->second, std::min(place->second, journey)) > journey;
}

class ScoreboardAnalysis {
public:
    ScoreboardAnalysis(const SassFunction& function, const ControlFlow& flow)
        : m_code(function.code), m_uses(function.scoreboards), m_flow(flow), m_atStart(flow.blocks().size()) {
        m_allowed.reserve(m_code.size());
        for (InstructionIndex i = 0; i < m_code.size(); ++i)
            for (const auto& [board, left] : m_allowed.emplace_back(waitsAt(m_code[i], m_uses[i])))
                m_mostAllowed.at(board) = std::max(m_mostAllowed.at(board), left);
    }

    std::vector<Wait> run() {
        for (bool changed = true; changed;) {
            changed = false;
            for (const BlockIndex block : m_flow.order()) {
                const Scoreboards atEnd = walk(block, nullptr);
                for (const BlockIndex later : m_flow.blocks()[block].successors)
                    changed = merge(m_atStart[later], atEnd, m_flow.isBackEdge(block, later)) || changed;
            }
        }
        std::vector<Wait> waits;
        for (BlockIndex block = 0; block < m_atStart.size(); ++block)
            walk(block, &waits);
        return waits;
    }

private:
    static bool merge(Scoreboards& into, const Scoreboards& from, bool isBackEdge) {
        bool changed = false;
        for (std::size_t board = 0; board < into.size(); ++board)
            for (const auto& [raiser, journey] : from.at(board))
                changed =
                    keepNearest(into.at(board), raiser, {journey.distance, journey.crossedBackEdge || isBackEdge}) ||
                    changed;
        return changed;
    }

    Scoreboards walk(BlockIndex block, std::vector<Wait>* waits) const {
        Scoreboards state = m_atStart[block];
        for (InstructionIndex i = m_flow.blocks()[block].first; i < m_flow.blocks()[block].end; ++i) {
            if (waits != nullptr)
                addWait(*waits, i, state);
            for (const auto& [board, left] : m_allowed[i])
                std::erase_if(state.at(board), [most = left](const auto& each) { return each.first.newer >= most; });
            issue(i, state);
            for (Raisers& raisers : state)
                for (auto& each : raisers)
                    ++each.second.distance;
        }
        return state;
    }

    void issue(InstructionIndex index, Scoreboards& state) const {
        const ScoreboardUse& use = m_uses[index];
        if (use.operands)
            state.at(*use.operands)[{index, false}] = {};
        const std::optional<Unclaimed> queue = queueOf(m_code[index]);
        Raisers none;
        Raisers& unclaimed = queue ? state.at(static_cast<std::size_t>(*queue)) : none;
        // LDGDEPBAR closes a group of copies, and stands for them.
        if (opcodeOfSass(m_code[index].text) != "LDGDEPBAR" || unclaimed.empty())
            unclaimed[{index}] = {};
        if (!use.result)
            return;
        Raisers raisers = std::exchange(unclaimed, {});
        for (const auto& [raiser, journey] : state.at(*use.result))
            keepNearest(
                raisers,
                {raiser.instruction, raiser.forResult, std::min(raiser.newer + 1, m_mostAllowed.at(*use.result))},
                journey);
        state.at(*use.result) = std::move(raisers);
    }

    void addWait(std::vector<Wait>& waits, InstructionIndex index, const Scoreboards& state) const {
        // DEPBAR itself issues at once, and holds up the instruction after it. That is where a profiler sees the stall.
        const bool holdsNext = opcodeOfSass(m_code[index].text) == "DEPBAR" && index + 1 < m_code.size();
        const InstructionIndex held = holdsNext ? index + 1 : index;
        for (const auto& [board, left] : m_allowed[index]) {
            CounterDrain drain{
                .isaCounter = fmt::format("SB{}", board), .allowed = left, .outstandingLoads = loadsInFlight(state)};
            if (!explain(drain, held, state.at(board)))
                continue;
            if (waits.empty() || waits.back().instruction != held)
                waits.push_back({.instruction = held, .line = m_code[index].line, .loopDepth = m_flow.loopDepth(held)});
            waits.back().drains.push_back(std::move(drain));
        }
    }

    std::uint32_t loadsInFlight(const Scoreboards& state) const {
        std::uint32_t count = 0;
        for (std::size_t board = 0; board < scoreboardCount; ++board)
            count += static_cast<std::uint32_t>(std::ranges::count_if(state.at(board), [&](const auto& each) {
                return each.first.forResult && m_code[each.first.instruction].role == Role::VectorLoad;
            }));
        return count;
    }

    bool reads(InstructionIndex reader, const Raiser& raiser) const {
        return raiser.forResult && std::ranges::any_of(m_code[raiser.instruction].writes, [&](RegisterUnit unit) {
                   return std::ranges::binary_search(m_code[reader].reads, unit);
               });
    }

    /// ptxas may put a wait on an instruction before the one that needs a load's result, such as a branch.
    std::optional<InstructionIndex> readerFrom(InstructionIndex index, const Raisers& awaited) const {
        constexpr std::size_t searched = 64;
        for (InstructionIndex i = index; i < std::min(m_code.size(), index + searched); ++i)
            if (std::ranges::any_of(awaited, [&](const auto& each) {
                    return m_code[each.first.instruction].role != Role::Other && reads(i, each.first);
                }))
                return i;
        return std::nullopt;
    }

    bool explain(CounterDrain& drain, InstructionIndex index, const Raisers& pending) const {
        Raisers awaited;
        std::map<InstructionIndex, std::uint32_t> distances;
        for (const auto& [raiser, journey] : pending) {
            if (raiser.newer < drain.allowed)
                continue;
            keepNearest(awaited, {raiser.instruction, raiser.forResult}, journey);
            std::uint32_t& distance = distances.try_emplace(raiser.instruction, journey.distance).first->second;
            distance = std::min(distance, journey.distance);
        }
        if (awaited.empty())
            return false;
        for (const auto& [instruction, distance] : distances)
            drain.operations.push_back({instruction, distance});
        drain.outstanding = static_cast<std::uint32_t>(distances.size()) + drain.allowed;
        const InstructionIndex reader = readerFrom(index, awaited).value_or(index);
        // A load from global memory takes far longer than anything that shares its scoreboard.
        const auto& [chief, journey] = *std::ranges::min_element(awaited, {}, [&](const auto& each) {
            return std::tuple(!each.first.forResult, m_code[each.first.instruction].role != Role::VectorLoad,
                              !reads(reader, each.first), each.second.distance);
        });
        const Role role = m_code[chief.instruction].role;
        drain.counter = counterOf(role == Role::VectorLoad && !chief.forResult ? Role::Other : role);
        drain.reason = reasonFor(chief, journey, reader, drain.isFull());
        drain.chiefOperation = chief.instruction;
        drain.neededBy = reader;
        return true;
    }

    std::string_view reasonFor(const Raiser& chief, const Journey& journey, InstructionIndex reader,
                               bool isFull) const {
        if (chief.forResult && queueOf(m_code[chief.instruction]) == Unclaimed::Copies)
            return wait_reason::explicitPacket;
        if (m_code[reader].role == Role::Barrier)
            return wait_reason::barrier;
        if (m_code[reader].flow == Flow::EndProgram)
            return wait_reason::programExit;
        if (!chief.forResult)
            return wait_reason::registerReused;
        if (!m_flow.sharesLoop(reader, chief.instruction))
            return isFull ? wait_reason::loopEntryFull : wait_reason::loopEntryPartial;
        if (journey.crossedBackEdge && m_flow.loopDepth(reader) > 0)
            return isFull ? wait_reason::loopCarriedFull : wait_reason::loopCarriedPartial;
        return wait_reason::resultUsed;
    }

    const std::vector<Instruction>& m_code;
    const std::vector<ScoreboardUse>& m_uses;
    const ControlFlow& m_flow;
    std::vector<Scoreboards> m_atStart;
    std::vector<std::map<std::uint8_t, std::uint32_t>> m_allowed; ///< For each instruction, by scoreboard.
    std::array<std::uint32_t, scoreboardCount> m_mostAllowed{};
};

} // namespace

std::vector<Wait> findScoreboardWaits(const SassFunction& function, const ControlFlow& flow) {
    return ScoreboardAnalysis(function, flow).run();
}

} // namespace heddle
