#include "engine/run/executor/group_ordering.h"

#include <algorithm>

namespace heddle::executor {

void GroupOrdering::begin(std::uint32_t group) {
    m_group = group;
    m_lastBarrier = m_history.tick();
    m_acquired = m_releasedToDevice = HappensBefore::nothing;
    m_channels.clear();
    std::ranges::fill(m_waves, WaveState());
}

void GroupOrdering::passBarrier() {
    m_lastBarrier = m_history.tick();
    if (!m_program.hasFences)
        return;
    for (WaveState& wave : m_waves) {
        m_acquired = m_history.join(m_acquired, wave.heard);
        m_releasedToDevice = m_history.join(m_releasedToDevice, wave.releasedToDevice);
        wave = {};
    }
}

void GroupOrdering::synchroniseLanes(std::uint16_t wave, LaneMask lanes) {
    WaveState& state = m_waves[wave];
    const Time now = m_history.tick();
    if (m_program.hasFences)
        state.ownLanes = m_history.add(state.ownLanes, {lanes, m_group, now, wave});
    if (lanes == lowBits(warpLanes)) {
        state.allLanesMet = now;
        return;
    }
    state.lanesMet.resize(warpLanes);
    std::array<Time, warpLanes> together{};
    forEachLane(lanes, [&](unsigned lane) {
        std::ranges::transform(together, state.lanesMet[lane], together.begin(), std::ranges::max);
        together[lane] = now;
    });
    forEachLane(lanes, [&](unsigned lane) { state.lanesMet[lane] = together; });
}

void GroupOrdering::acquire(std::uint16_t wave) {
    m_waves[wave].acquired = m_waves[wave].heard;
}

void GroupOrdering::release(std::uint16_t wave, LaneMask lanes, Scope scope) {
    if (scope == Scope::Wave)
        return;
    WaveState& state = m_waves[wave];
    Knowledge known = m_history.join(m_history.join(m_acquired, state.acquired), state.ownLanes);
    known = m_history.join(known, state.releasedToGroup);
    const Time now = m_history.tick();
    known = m_history.add(known, {~LaneMask{0}, m_group, m_lastBarrier, HappensBefore::allWaves});
    state.releasedToGroup = m_history.add(known, {lanes, m_group, now, wave});
    if (scope == Scope::Device)
        state.releasedToDevice = state.releasedToGroup;
}

void GroupOrdering::listen(std::uint16_t wave, std::uint64_t address) {
    for (const Channels* channels : {&m_channels, &m_deviceChannels})
        if (const auto told = channels->find(address); told != channels->end())
            m_waves[wave].heard = m_history.join(m_waves[wave].heard, told->second);
}

void GroupOrdering::announce(std::uint16_t wave, std::uint64_t address, bool isShared) {
    WaveState& state = m_waves[wave];
    const std::pair message(address, std::max(state.releasedToGroup, m_releasedToDevice));
    // A wave that polls with an atomic would otherwise add a node on each turn.
    if (message.second == HappensBefore::nothing || std::exchange(state.lastAnnounced, message) == message)
        return;
    if (state.releasedToGroup != HappensBefore::nothing &&
        (isShared || state.releasedToGroup != state.releasedToDevice))
        m_channels[address] = m_history.join(m_channels[address], state.releasedToGroup);
    if (!isShared)
        m_deviceChannels[address] =
            m_history.join(m_deviceChannels[address], m_history.join(state.releasedToDevice, m_releasedToDevice));
}

LaneMask GroupOrdering::unorderedByBarriers(const Moment& earlier, std::uint16_t wave, LaneMask lanes,
                                            bool skipsCaches) {
    const WaveState& state = m_waves[wave];
    Moment left = earlier;
    if (earlier.group == m_group && earlier.wave == wave) {
        left.lanes = 0;
        forEachLane(earlier.time < state.allLanesMet ? 0 : lanes, [&](unsigned lane) {
            forEachLane(earlier.lanes & ~(LaneMask{1} << lane), [&](unsigned other) {
                left.lanes |= LaneMask{state.lanesMet.empty() || state.lanesMet[lane][other] <= earlier.time} << other;
            });
        });
    }
    for (const Knowledge knowledge : {skipsCaches ? state.heard : state.acquired, m_acquired})
        if (left.lanes != 0 && knowledge != HappensBefore::nothing)
            left.lanes = m_history.unknownLanes(knowledge, left);
    return left.lanes;
}

} // namespace heddle::executor
