#include "engine/run/model/loop_skipper.h"

#include "engine/run/job/ptx_operations.h"

namespace heddle::model {
namespace {

using executor::Opcode;

/// The stages of a pipeline and the parities of its barriers are as they were after so many turns.
constexpr std::uint64_t turnsOfAllPhases = 24;

bool comparesIntegers(const executor::Operation& operation) {
    return operation.code >= Opcode::Equal && operation.code <= Opcode::LessEqualSigned && operation.bits > 1;
}

bool passesConditions(const executor::Operation& operation) {
    using enum Opcode;
    return (operation.code >= Equal && operation.code <= Select) || operation.code == And || operation.code == Or ||
           operation.code == Xor || operation.code == Assign;
}

std::int64_t gapBetween(const executor::Operation& test, std::uint64_t a, std::uint64_t b) {
    const unsigned spare = 64U - test.bits;
    const auto signedOf = [&](std::uint64_t value) {
        return static_cast<std::uint64_t>(static_cast<std::int64_t>(value << spare) >> spare);
    };
    if (test.code == Opcode::LessUnsigned || test.code == Opcode::LessEqualUnsigned)
        return static_cast<std::int64_t>(a - b);
    return static_cast<std::int64_t>(test.code <= Opcode::NotEqual ? signedOf(a - b) : signedOf(a) - signedOf(b));
}

std::int64_t wrappingDifference(std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) - static_cast<std::uint64_t>(b));
}

std::uint64_t magnitudeOf(std::int64_t value) {
    return value < 0 ? 0 - static_cast<std::uint64_t>(value) : static_cast<std::uint64_t>(value);
}

} // namespace

LoopSkipper::LoopSkipper(const executor::PreparedFunction& kernel, std::uint32_t waves)
    : m_kernel(kernel), m_stepsOfLoop(std::clamp(16000U / waves, 500U, 2000U)), m_waves(waves) {
    for (const executor::Block& block : kernel.function->blocks)
        for (const executor::Operation& operation : block)
            m_hasPhases =
                m_hasPhases || (operation.code == Opcode::Synchronise &&
                                static_cast<executor::SyncAction>(operation.detail) == executor::SyncAction::TestPhase);
}

void LoopSkipper::reset() {
    std::ranges::fill(m_waves, WaveState());
}

void LoopSkipper::addTests(Shape& shape, std::size_t head, std::size_t block, std::size_t step,
                           executor::Register value) const {
    while (!executor::isConstant(value) && (step > 0 || block > head)) {
        step = step > 0 ? step - 1 : m_kernel.blocks[--block].size() - 1;
        const executor::Step& earlier = m_kernel.blocks[block][step];
        const executor::Operation& operation = *earlier.operation;
        if (std::ranges::count(operation.results, value) == 0)
            continue;
        if (comparesIntegers(operation))
            shape.tests.push_back(&earlier);
        else if (!passesConditions(operation) || shape.tests.size() > maxLanes)
            shape.dependsOnData = true;
        else
            for (const executor::Register operand : operation.operands)
                addTests(shape, head, block, step, operand);
        return;
    }
}

LoopSkipper::Shape& LoopSkipper::shapeOf(std::size_t head, std::size_t latch) {
    const auto [place, isNew] = m_shapes.try_emplace(head);
    const auto isOutside = [&](std::uint64_t block) { return block < head || block > latch; };
    // A way out may lead through a block that only hands values on.
    const auto leaves = [&](std::uint64_t block) {
        const executor::Operation& last = m_kernel.function->blocks[block].back();
        return isOutside(block) || (last.code == Opcode::Jump && isOutside(last.extra.front()));
    };
    for (std::size_t block = head; isNew && block <= latch; ++block) {
        const executor::Operation& last = m_kernel.function->blocks[block].back();
        if (last.code == Opcode::Branch && std::ranges::any_of(last.extra, leaves))
            addTests(place->second, head, block, m_kernel.blocks[block].size() - 1, last.operands.front());
    }
    return place->second;
}

void LoopSkipper::watch(Loop& loop, const executor::Wave& wave, std::size_t events) const {
    loop.lastWatched = loop.turns + loop.watchedTurns;
    loop.firstEvent = static_cast<std::uint32_t>(events);
    loop.lanes = wave.active();
    loop.gaps.clear();
}

/// The turns ahead of those warm the caches. All waves choose alike, so that they pass as many barriers.
void LoopSkipper::chooseTurnsToWatch(Loop& loop, std::uint64_t steps) const {
    constexpr std::uint32_t fewestWatched = 3;
    std::uint32_t& first = loop.shape->firstWatched;
    // The first turn had ended before the loop was known to be one.
    const std::uint64_t stepsOfTurn = (steps - loop.stepsAtStart) / std::max<std::uint64_t>(loop.turns - 1, 1);
    if (first == 0 && loop.turns >= 2 && std::has_single_bit(loop.turns) &&
        (m_hasPhases ? loop.turns == 8 : 2 * stepsOfTurn * std::max<std::uint64_t>(loop.turns, 2) >= m_stepsOfLoop))
        first = static_cast<std::uint32_t>(loop.turns);
    if (loop.turns == first)
        loop.watchedTurns = std::max(first, fewestWatched);
}

bool LoopSkipper::enterBlock(executor::Wave& wave, std::uint64_t steps, bool mayGuess,
                             std::vector<TraceEvent>& events) {
    WaveState& state = m_waves[wave.index()];
    const std::size_t block = wave.block();
    const std::optional<std::size_t> from = std::exchange(state.block, block);
    while (!state.loops.empty() && (block > state.loops.back().latch || block < state.loops.back().head))
        state.loops.pop_back();
    if (!from || block > *from)
        return false;
    if (state.loops.empty() || state.loops.back().head != block)
        state.loops.push_back({block, *from, &shapeOf(block, *from), steps});
    Loop& loop = state.loops.back();
    ++loop.turns;
    if (loop.shape->tests.empty())
        return false;
    bool hasGuessed = false;
    if (loop.lastWatched == 0)
        chooseTurnsToWatch(loop, steps);
    else if (loop.turns == loop.lastWatched)
        hasGuessed = skip(loop, wave, mayGuess, events);
    if (loop.watchedTurns > 0 && loop.turns >= loop.lastWatched)
        watch(loop, wave, events.size());
    if (const std::uint64_t left = loop.lastWatched - loop.turns; left == 1 || left == 2)
        loop.registers.at(2 - left).assign(wave.registers().begin(), wave.registers().end());
    return hasGuessed;
}

void LoopSkipper::seeComparison(const executor::Wave& wave, const executor::Step& step) {
    for (Loop& loop : m_waves[wave.index()].loops) {
        const std::uint64_t left = loop.lastWatched - loop.turns;
        if (loop.lastWatched == 0 || (left > 3 && loop.expectedGaps.empty()) ||
            std::ranges::count(loop.shape->tests, &step) == 0)
            continue;
        Lanes gaps{};
        for (unsigned lane = 0; lane < wave.laneCount(); ++lane)
            gaps[lane] =
                gapBetween(*step.operation, wave.read(step.operands[0])[lane], wave.read(step.operands[1])[lane]);
        if (const auto expected = loop.expectedGaps.extract(&step);
            expected && expected.mapped() != gaps[firstLane(loop.lanes)])
            throw SkipFailed();
        if (left <= 3)
            loop.gaps[&step].at(3 - left) = gaps;
    }
}

bool LoopSkipper::skip(Loop& loop, executor::Wave& wave, bool mayGuess, std::vector<TraceEvent>& events) const {
    std::uint64_t horizon = UINT64_MAX;
    bool isGuess = loop.shape->dependsOnData;
    const executor::Step* nearest = nullptr;
    for (const auto& [test, gaps] : loop.gaps) {
        forEachLane(wave.active(), [&](unsigned lane) {
            const std::int64_t change = wrappingDifference(gaps[2][lane], gaps[1][lane]);
            if (change != wrappingDifference(gaps[1][lane], gaps[0][lane]))
                isGuess = true;
            else if (change != 0 && (gaps[2][lane] == 0 || (change < 0) != (gaps[2][lane] < 0)) &&
                     magnitudeOf(gaps[2][lane]) / magnitudeOf(change) < horizon)
                std::tie(horizon, nearest) = std::pair(magnitudeOf(gaps[2][lane]) / magnitudeOf(change), test);
        });
    }
    if (nearest == nullptr || horizon < 2 || (isGuess && !mayGuess) || wave.active() != loop.lanes)
        return false;
    const std::uint64_t turns = m_hasPhases ? (horizon - 1) / turnsOfAllPhases * turnsOfAllPhases : horizon - 1;
    const std::span<std::uint64_t> registers = wave.registers();
    for (std::size_t i = 0; i < registers.size(); ++i)
        if (const std::uint64_t change = registers[i] - loop.registers[1][i];
            change == loop.registers[1][i] - loop.registers[0][i])
            registers[i] += turns * change;
    const unsigned lane = firstLane(loop.lanes);
    const std::array<Lanes, 3>& gaps = loop.gaps[nearest];
    loop.expectedGaps[nearest] = static_cast<std::int64_t>(
        static_cast<std::uint64_t>(gaps[2][lane]) +
        ((turns + 1) * static_cast<std::uint64_t>(wrappingDifference(gaps[2][lane], gaps[1][lane]))));
    const float repeats = static_cast<float>(turns) / static_cast<float>(loop.watchedTurns);
    for (TraceEvent& event : std::span(events).subspan(loop.firstEvent))
        event.weight *= 1 + repeats;
    events.push_back({TraceEvent::Kind::Skip, loop.firstEvent, 1, repeats});
    return isGuess;
}

} // namespace heddle::model
