#include "engine/run/executor/lane_meetings.h"

#include <fmt/format.h>

#include <algorithm>

namespace heddle::executor {

void LaneMeetings::meet(const Wave& wave, const Step& step, Findings& findings,
                        const std::function<void(LaneMask)>& synchronise) {
    constexpr std::size_t mostDebts = 64;
    checkDebts(wave, findings);
    const std::uint64_t* masks = wave.read(step.operands[0]);
    for (LaneMask left = wave.active(); left != 0;) {
        const LaneMask mask = masks[firstLane(left)] & lowBits(wave.laneCount());
        LaneMask callers = 0;
        forEachLane(left, [&](unsigned lane) {
            callers |= LaneMask{(masks[lane] & lowBits(wave.laneCount())) == mask} << lane;
        });
        left &= ~callers;
        const LaneMask absent = mask & wave.unfinished() & ~callers;
        if (const LaneMask strangers = callers & ~mask; strangers != 0) {
            findings.add(wave.describeFault(fault_kind::wrongMask, firstLane(strangers),
                                            phrase("lane {} calls a _sync function whose mask, {:#x}, leaves that lane "
                                                   "out, so the result is undefined",
                                                   firstLane(strangers), mask)));
        } else if (absent != 0 && pay(wave, mask, callers, findings)) {
            callers = mask & wave.threads();
        } else if (absent != 0 && m_debts.size() < mostDebts) {
            m_debts.push_back(
                {mask, callers, absent,
                 wave.describeFault(fault_kind::wrongMask, firstLane(callers),
                                    phrase("the mask of a _sync function, {:#x}, names lane {}, which goes on without "
                                           "calling the function with that mask, so the result is undefined",
                                           mask, firstLane(absent)))});
        }
        // Lanes that have returned take nothing from the others, so they may as well count.
        synchronise(callers == wave.unfinished() ? lowBits(wave.laneCount()) : callers);
    }
    checkDebts(wave, findings);
}

bool LaneMeetings::pay(const Wave& wave, LaneMask mask, LaneMask callers, Findings& findings) {
    const auto debt = std::ranges::find_if(
        m_debts, [&](const Debt& each) { return each.mask == mask && (callers & ~each.owing) == 0; });
    if (debt == m_debts.end() || wave.group().prepared.program.lanesRunInStep)
        return false;
    findings.addNote(phrase("Lanes meet from different branches at lines {} and {}. The executor runs one branch "
                            "after the other, so values that they pass each other there can differ from the GPU's.",
                            debt->fault.line, wave.line()));
    debt->owing &= ~callers;
    debt->arrived |= callers;
    if (debt->owing == 0)
        m_debts.erase(debt);
    return true;
}

void LaneMeetings::checkDebts(const Wave& wave, Findings& findings) {
    std::erase_if(m_debts, [&](const Debt& debt) {
        const bool haveJoined = (wave.active() & debt.arrived) != 0 && (wave.active() & debt.owing) != 0;
        if (haveJoined)
            findings.add(debt.fault);
        return haveJoined;
    });
}

} // namespace heddle::executor
