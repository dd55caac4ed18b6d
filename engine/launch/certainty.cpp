#include "engine/launch/certainty.h"

#include "engine/base/strings.h"
#include "engine/run/profile/profile_changes.h"

namespace heddle {
namespace {

bool isValidated(Provenance evidence) {
    return evidence == Provenance::Documented || evidence == Provenance::Measured;
}

/// How an instruction with two addresses is served is not known. But lanes that collide at one of them do so however it
/// is, which follows from the rule for that width alone.
bool restsOnSingleRule(const AccessProfile& access, const Target& target, std::uint32_t waveSize) {
    const MemoryInstruction& instruction = access.instruction;
    const std::string& name = instruction.mnemonic;
    if (!access.example || (!contains(name, "read2") && !contains(name, "write2") && !contains(name, "2addr")))
        return false;
    const BankRule rule = bankRule(target, waveSize, instruction.kind, instruction.bytes, false);
    std::array<std::uint64_t, maxLanes> addresses{};
    LaneMask active = 0;
    for (const ExampleRequest::Lane& lane : access.example->lanes) {
        addresses.at(lane.lane) = lane.offset;
        active |= LaneMask{1} << lane.lane;
    }
    const BankCost cost = bankCost(rule, {addresses, active, instruction.bytes});
    return isValidated(rule.evidence) && !cost.beyondEvidence && cost.passes > cost.idealPasses;
}

} // namespace

Certainty certaintyOf(const AccessProfile& access, const Target* target, std::uint32_t waveSize) {
    if (access.instruction.basis == Basis::Estimate)
        return Certainty::Guess;
    if (access.space != MemorySpace::Shared || isValidated(access.evidence.value_or(Provenance::Unknown)))
        return Certainty::Exact;
    const bool isSure =
        access.counts.extraPasses() == 0 || (target != nullptr && restsOnSingleRule(access, *target, waveSize));
    return isSure ? Certainty::Approximate : Certainty::Guess;
}

Certainty certaintyOf(const MemoryProfile& profile, MemorySpace space, const Target* target) {
    std::array<std::uint64_t, 3> costs{};
    for (const AccessProfile& access : profile.accesses)
        if (access.space == space)
            costs.at(static_cast<std::size_t>(certaintyOf(access, target, profile.waveSize))) +=
                costOf(access.counts, space);
    const auto [exact, approximate, guessed] = costs;
    const std::uint64_t negligible = (exact + approximate + guessed) / 20;
    if (guessed > negligible)
        return Certainty::Guess;
    return guessed + approximate > negligible ? Certainty::Approximate : Certainty::Exact;
}

std::uint64_t costOf(const AccessCounts& counts, MemorySpace space) {
    return ArrayChange{.space = space}.costOf(counts);
}

} // namespace heddle
