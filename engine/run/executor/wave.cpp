#include "engine/run/executor/wave.h"

#include "engine/base/strings.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace heddle::executor {
namespace {

constexpr std::size_t maxCallDepth = 512;
constexpr int loopsPerTimeSlice = 1024;

} // namespace

Wave::Wave(GroupState& group, std::uint32_t firstThread)
    : m_group(group), m_firstThread(firstThread), m_laneCount(group.prepared.program.waveSize),
      m_threads(lowBits(std::min(m_laneCount, static_cast<unsigned>(volumeOf(group.launch.block)) - firstThread))),
      m_constants(group.prepared.constantLanes.data()) {
    const Extent& block = group.launch.block;
    for (unsigned lane = 0; lane < m_laneCount; ++lane) {
        const std::uint32_t thread = firstThread + lane;
        m_threadIndices[0][lane] = thread % block[0];
        m_threadIndices[1][lane] = thread / block[0] % block[1];
        m_threadIndices[2][lane] = thread / block[0] / block[1];
    }
}

void Wave::start(const PreparedFunction& kernel) {
    m_depth = 0;
    m_privateRegions.resize(1);
    m_state = State::Running;
    // What an earlier workgroup polled must not change how this one's waves take turns.
    if (std::exchange(m_polls, 0) != 0)
        m_recentPolls = {};
    m_repeatedPolls = m_pollingSlices = 0;
    enter(kernel, m_threads);
    m_runsNatively = false;
}

void Wave::runAs(const NativeKernel& code) {
    if (!m_native)
        m_native = code.bind(*this, runStepFor);
    m_native->start();
    m_runsNatively = true;
}

void Wave::run() {
    constexpr std::uint32_t slicesOfPatience = 8;
    const std::uint32_t pollsBefore = m_polls;
    m_seemsToWait = m_hasYielded = false;
    for (m_budget = loopsPerTimeSlice; m_budget > 0 && m_state == State::Running && !m_seemsToWait && !m_hasYielded;) {
        if (m_runsNatively && m_depth == 1)
            runNatively();
        else
            interpret();
    }
    // A wave that goes round many flags never reads the same thing twice in a row.
    m_seemsToWait = m_seemsToWait || (m_polls != pollsBefore && ++m_pollingSlices % slicesOfPatience == 0);
    if ((m_seemsToWait || m_hasYielded) && m_state == State::Running && letOtherLanesRun()) {
        m_seemsToWait = false;
        m_repeatedPolls = 0;
    }
}

/// Runs to the next control operation, and carries that out.
void Wave::interpret() {
    const Step* const first = m_step;
    if (Observer* observer = m_group.observer) [[unlikely]]
        for (observer->see(*this, *m_step); m_step->handler != nullptr; observer->see(*this, *++m_step))
            m_step->handler(*this, *m_step);
    for (const Step* step = m_step; step->handler != nullptr; m_step = ++step)
        step->handler(*this, *step);
    m_group.steps += static_cast<std::uint64_t>(m_step - first) + 1;
    control(*m_step);
}

void Wave::runNatively() {
    using enum NativePause::Cause;
    const NativePause pause = m_native->resume(m_budget);
    m_group.steps += pause.steps;
    if (pause.cause == Failed)
        std::rethrow_exception(m_failure);
    frame().live = pause.live;
    if (pause.cause == Finished) {
        m_state = State::Finished;
        return;
    }
    moveTo(pause.place);
    if (pause.cause == Control)
        control(*m_step);
}

void Wave::moveTo(const NativePlace& place) {
    frame().block = place.block;
    m_step = &frame().function->blocks[place.block][place.step];
    m_active = place.active;
}

StepOutcome Wave::runStepFor(Wave& wave, const NativePlace& place) {
    try {
        wave.moveTo(place);
        wave.m_step->handler(wave, *wave.m_step);
        return wave.m_seemsToWait || wave.m_hasYielded ? StepOutcome::EndTurn : StepOutcome::GoOn;
    } catch (...) {
        wave.m_failure = std::current_exception();
        return StepOutcome::Failed;
    }
}

/// Takes the blocks that lanes wait at in turn. One that needs all lanes must go on waiting for them.
bool Wave::letOtherLanesRun() {
    Frame& current = frame();
    const PreparedFunction& function = *current.function;
    if (m_group.prepared.program.lanesRunInStep || m_active == current.live ||
        m_step != function.blocks[current.block].data())
        return false;
    for (std::size_t turn = 1; turn <= function.blocks.size(); ++turn) {
        const std::size_t guest = (current.lastGuest + turn) % function.blocks.size();
        if (current.waiting[guest] == 0 || function.needsCompany[guest])
            continue;
        current.waiting[current.block] |= m_active;
        runFirstWaitingFrom(current.lastGuest = guest);
        current.runsGuest = true;
        return true;
    }
    return false;
}

void Wave::notePoll(std::uint64_t signature) {
    constexpr std::uint32_t repeatsOfPatience = 4;
    m_repeatedPolls = std::ranges::count(m_recentPolls, signature) > 0 ? m_repeatedPolls + 1 : 0;
    m_recentPolls.at(m_polls++ % m_recentPolls.size()) = signature;
    m_seemsToWait = m_seemsToWait || m_repeatedPolls >= repeatsOfPatience;
}

void Wave::leaveBarrier() {
    m_state = State::Running;
    ++m_step;
}

void Wave::control(const Step& step) {
    const Operation& operation = *step.operation;
    switch (operation.code) {
    case Opcode::Jump: jump(operation.extra[0]); break;
    case Opcode::Branch: branch(step); break;
    case Opcode::Switch: switchOn(step); break;
    case Opcode::Barrier: m_state = State::AtBarrier; break;
    case Opcode::Return: returnLanes(operation); break;
    case Opcode::Call:
        frame().call = &step;
        frame().activeAtCall = frame().stillToCall = m_active;
        callNext();
        break;
    case Opcode::Trap: trap();
    case Opcode::Unreachable:
        raise(fault_kind::trap, firstLane(m_active),
              phrase("reached code that the compiler took to be unreachable, which points to undefined behaviour"));
    default:
        raise(fault_kind::unsupported, firstLane(m_active),
              phrase("the CPU executor cannot run ") + m_group.prepared.program.refusals.at(operation.tableIndex()));
    }
}

void Wave::trap() {
    const unsigned lane = firstLane(m_active);
    const std::string text(trim(m_messages.at(lane).lastErrorText));
    if (contains(text, "assertion"))
        raise(fault_kind::assertion, lane, text.substr(std::min(text.find("Device-side"), text.find("assertion"))));
    raise(fault_kind::trap, lane, phrase("the kernel aborted"));
}

void Wave::jump(std::size_t target) {
    Frame& current = frame();
    if (m_active == current.live) {
        m_budget -= target <= current.block ? 1 : 0;
        current.block = target;
        m_step = current.function->blocks[target].data();
        return;
    }
    current.waiting[target] |= m_active;
    runFirstWaitingFrom(std::min(target, current.block + 1));
}

void Wave::branch(const Step& step) {
    const std::uint64_t* condition = read(step.operands[0]);
    LaneMask taken = 0;
    for (unsigned lane = 0; lane < m_laneCount; ++lane)
        taken |= (condition[lane] & 1) << lane;
    taken &= m_active;
    const std::vector<std::uint64_t>& targets = step.operation->extra;
    if (taken == 0 || taken == m_active) {
        jump(targets[taken == 0 ? 1 : 0]);
        return;
    }
    frame().waiting[targets[0]] |= taken;
    frame().waiting[targets[1]] |= m_active & ~taken;
    runFirstWaitingFrom(std::min({targets[0], targets[1], std::uint64_t{frame().block + 1}}));
}

void Wave::switchOn(const Step& step) {
    const std::uint64_t* values = read(step.operands[0]);
    const std::vector<std::uint64_t>& table = step.operation->extra;
    std::size_t earliest = frame().block + 1;
    forEachLane(m_active, [&](unsigned lane) {
        std::size_t target = table[0];
        for (std::size_t i = 1; i < table.size(); i += 2)
            if (table[i] == values[lane])
                target = table[i + 1];
        frame().waiting[target] |= LaneMask{1} << lane;
        earliest = std::min(earliest, target);
    });
    runFirstWaitingFrom(earliest);
}

void Wave::runFirstWaitingFrom(std::size_t block) {
    Frame& current = frame();
    if (std::exchange(current.runsGuest, false))
        block = 0;
    while (current.waiting[block] == 0)
        ++block;
    m_active = std::exchange(current.waiting[block], 0);
    m_budget -= block <= current.block ? 1 : 0;
    current.block = block;
    m_step = current.function->blocks[block].data();
}

void Wave::enter(const PreparedFunction& function, LaneMask lanes) {
    if (m_depth == m_frames.size())
        m_frames.emplace_back();
    Frame& entered = m_frames[m_depth++];
    entered.function = &function;
    entered.registers.resize(
        std::max(entered.registers.size(), std::size_t{function.function->registerCount} * m_laneCount));
    entered.waiting.assign(function.blocks.size(), 0);
    entered.live = m_active = lanes;
    entered.block = 0;
    entered.runsGuest = false;
    entered.firstPrivateRegion = m_privateRegions.size();
    m_frameRegisters = entered.registers.data();
    m_step = function.blocks.front().data();
}

void Wave::callNext() {
    const std::vector<Register>& operands = m_step->operation->operands;
    const std::uint64_t* addresses = read(operands[0]);
    const unsigned leader = firstLane(frame().stillToCall);
    const std::uint64_t index = addresses[leader] - firstFunctionAddress;
    const auto& functions = m_group.prepared.functions;
    if (index >= functions.size() || functions[index].function->parameters.size() != operands.size() - 1)
        raise(fault_kind::outOfBounds, leader, phrase("called through a pointer that is not a function of this type"));
    if (m_depth == maxCallDepth)
        raise(fault_kind::stackOverflow, leader, phrase("calls are nested more than {} deep", maxCallDepth));

    LaneMask lanes = 0;
    forEachLane(frame().stillToCall,
                [&](unsigned lane) { lanes |= LaneMask{addresses[lane] == addresses[leader]} << lane; });
    frame().stillToCall &= ~lanes;
    std::vector<const std::uint64_t*> arguments;
    for (std::size_t i = 1; i < operands.size(); ++i)
        arguments.push_back(read(operands[i]));
    --m_budget;
    enter(functions[index], lanes);
    for (std::size_t i = 0; i < arguments.size(); ++i)
        std::copy_n(arguments[i], m_laneCount, write(functions[index].function->parameters[i]));
}

void Wave::returnLanes(const Operation& operation) {
    if (m_depth > 1) {
        Frame& caller = m_frames[m_depth - 2];
        const std::vector<Register>& results = caller.call->operation->results;
        for (std::size_t i = 0; i < std::min(results.size(), operation.operands.size()); ++i)
            forEachLane(m_active, [&](unsigned lane) {
                caller.registers[(results[i] * m_laneCount) + lane] = read(operation.operands[i])[lane];
            });
    }
    frame().live &= ~m_active;
    if (frame().live != 0) {
        runFirstWaitingFrom(frame().block + 1);
        return;
    }
    m_privateRegions.resize(frame().firstPrivateRegion);
    if (m_depth == 1) {
        m_state = State::Finished;
        return;
    }
    --m_depth;
    m_frameRegisters = frame().registers.data();
    m_active = frame().activeAtCall;
    m_step = frame().call;
    if (frame().stillToCall != 0)
        callNext();
    else
        ++m_step;
}

const std::vector<Region>& Wave::regions(Space space) const {
    if (space == Space::Shared)
        return m_group.sharedRegions;
    return space == Space::Private ? m_privateRegions : m_group.globalRegions;
}

std::uint64_t Wave::allocate(std::uint64_t bytes, std::string_view name) {
    const std::size_t region = m_privateRegions.size();
    if (region >= regionLimit(Space::Private) || bytes >= regionStart(Space::Private, 0))
        raise(fault_kind::stackOverflow, firstLane(m_active),
              phrase("the thread's local variables are too many or too large"));
    m_privateStorage.resize(std::max(m_privateStorage.size(), region + 1));
    const std::uint64_t stride = (bytes + 7) / 8 * 8;
    m_privateStorage[region].assign(stride * m_laneCount, uninitialisedByte);
    m_privateRegions.push_back(
        {.name = name, .data = m_privateStorage[region].data(), .size = bytes, .laneStride = stride});
    return regionStart(Space::Private, region);
}

Site Wave::site() const {
    return {line(), m_group.prepared.program.sites.at(m_step->operation->site).header};
}

std::uint32_t Wave::line() const {
    const auto lineOf = [&](const Step& step) {
        const Site& site = m_group.prepared.program.sites.at(step.operation->site);
        return site.file == m_group.launch.sourceFile ? site.line : 0;
    };
    std::uint32_t found = lineOf(*m_step);
    for (std::size_t depth = m_depth - 1; depth > 0 && found == 0; --depth)
        found = lineOf(*m_frames[depth - 1].call);
    return found;
}

Fault Wave::describeFault(std::string_view kind, unsigned lane, Message message) const {
    const Site place = site();
    return {.kind = std::string(kind),
            .message = std::move(message),
            .kernel = m_group.launch.name,
            .line = place.line,
            .header = place.header,
            .block = m_group.blockIndex,
            .thread = coordinatesOf(m_firstThread + lane, m_group.launch.block),
            .file = m_group.launch.sourceFile};
}

void Wave::raise(std::string_view kind, unsigned lane, Message message) const {
    throw FaultRaised(describeFault(kind, lane, std::move(message)));
}

} // namespace heddle::executor
