#include "engine/kernel/version/cost_changes.h"

#include "engine/base/sorting.h"
#include "engine/launch/certainty.h"
#include "engine/run/profile/profile_changes.h"

namespace heddle {
namespace {

/// A smaller change may be no more than the difference between two samples of workgroups.
constexpr double smallestRatio = 1.05;

/// All launches as one. Nothing unless each has a profile.
std::optional<MemoryProfile> wholeProfileOf(const RunResult* run) {
    if (run == nullptr || run->launches.empty())
        return std::nullopt;
    MemoryProfile whole;
    for (const LaunchResult& launch : run->launches) {
        if (!launch.memory)
            return std::nullopt;
        whole.waveSize = launch.memory->waveSize;
        std::ranges::copy(launch.memory->accesses, std::back_inserter(whole.accesses));
        std::ranges::copy(launch.memory->arithmetic, std::back_inserter(whole.arithmetic));
    }
    return whole;
}

/// One version's work in one space of memory.
struct SpaceWork {
    SpaceWork(const MemoryProfile& profile, MemorySpace space, const Target* target)
        : certainty(certaintyOf(profile, space, target)),
          floatOperations(static_cast<double>(profile.floatOperations())) {
        for (const AccessProfile& access : profile.accesses) {
            if (access.space != space)
                continue;
            const std::uint64_t wasted =
                space == MemorySpace::Shared ? access.counts.extraPasses() : access.counts.extraSectors();
            const auto work = static_cast<double>(costOf(access.counts, space));
            counts += access.counts;
            cost += work;
            waste += access.counts.passes + access.counts.sectors > 0 ? static_cast<double>(wasted) : 0;
            wasteByArray[access.array] += static_cast<double>(wasted);
            costByLine[access.instruction.line] += work;
        }
    }

    Certainty certainty;
    double floatOperations;
    AccessCounts counts;
    double cost = 0;
    double waste = 0;
    std::map<std::string, double> wasteByArray;
    std::map<std::uint32_t, double> costByLine;
};

template <typename Key> Key largestIn(const std::map<Key, double>& amounts) {
    const auto largest = std::ranges::max_element(amounts, {}, [](const auto& each) { return each.second; });
    return largest == amounts.end() ? Key() : largest->first;
}

/// Empty unless the change is large enough to speak of.
Message amountOf(const Message& name, double before, double after) {
    if (before == after || std::max(before, after) < smallestRatio * std::min(before, after))
        return {};
    if (before == 0)
        return phrase("{} {} where there were none", formatCount(static_cast<std::uint64_t>(after)), name);
    if (after == 0)
        return phrase("0 {} where there were {}", name, formatCount(static_cast<std::uint64_t>(before)));
    const double ratio = std::max(after / before, before / after);
    const double percent = 100 * std::abs(after - before) / before;
    const std::string times = ratio < 9.95 ? fmt::format("{:.2g}", ratio) : fmt::format("{:.0f}", ratio);
    if (after < before)
        return ratio < 1.5 ? phrase("{:.0f}% fewer {}", percent, name) : phrase("{}× fewer {}", times, name);
    return ratio < 1.5 ? phrase("{:.0f}% more {}", percent, name) : phrase("{}× more {}", times, name);
}

/// Names the conflict or the scattering, where that is most of the change.
Message causeOf(MemorySpace space, const SpaceWork& before, const SpaceWork& after) {
    const double change = after.cost - before.cost;
    if ((after.waste - before.waste) / change < 0.5)
        return {};
    std::map<std::string, double> shifts = (change > 0 ? after : before).wasteByArray;
    for (const auto& [array, waste] : (change > 0 ? before : after).wasteByArray)
        shifts[array] -= waste;
    const std::string array = largestIn(shifts);
    const auto isClean = [&](const SpaceWork& work) {
        const auto found = work.wasteByArray.find(array);
        return found == work.wasteByArray.end() || found->second == 0;
    };
    if (space == MemorySpace::Global)
        return change < 0 ? phrase("the accesses to {} coalesce better", array)
                          : phrase("the accesses to {} coalesce worse", array);
    if (change < 0)
        return isClean(after) ? phrase("the bank conflict in {} is gone", array)
                              : phrase("{} has fewer bank conflicts", array);
    return isClean(before) ? phrase("{} has a new bank conflict", array) : phrase("{} has more bank conflicts", array);
}

Message describeWaste(MemorySpace space, const SpaceWork& work) {
    if (work.waste == 0 || work.waste < work.cost / 20)
        return {};
    const std::string array = largestIn(work.wasteByArray);
    return space == MemorySpace::Shared
               ? phrase("Bank conflicts make up {:.0f}% of these passes, most in {}.", 100 * work.waste / work.cost,
                        array)
               : phrase("Only {:.0f}% of the bytes in these sectors are used, and {} wastes the most.",
                        sectorUsePercent(work.counts).value_or(0), array);
}

/// Where the arithmetic is the same, a change that is not of waste is one of reuse.
Message describeReuse(MemorySpace space, const SpaceWork& before, const SpaceWork& after) {
    if (before.cost == 0 || after.cost == 0 || before.floatOperations == 0 ||
        std::abs((after.floatOperations / before.floatOperations) - 1) > 0.25)
        return {};
    const double now = after.floatOperations / after.cost;
    const double then = before.floatOperations / before.cost;
    const Message figures =
        space == MemorySpace::Shared
            ? phrase("each pass feeds {:.3g} floating-point operations, where it fed {:.3g}", now, then)
            : phrase("each sector feeds {:.3g} floating-point operations, where it fed {:.3g}", now, then);
    return now > then ? phrase("The same arithmetic reuses more of what it loads: {}.", figures)
                      : phrase("The same arithmetic reuses less of what it loads: {}.", figures);
}

void addSentence(Message& text, const Message& sentence) {
    text += text.empty() || sentence.empty() ? sentence : " " + sentence;
}

CostChange changeIn(MemorySpace space, const Message& name, const std::optional<SpaceWork>& before,
                    const SpaceWork& after) {
    const Certainty certainty = before ? std::max(before->certainty, after.certainty) : after.certainty;
    const Message other = space == MemorySpace::Global ? phrase("sectors") : name;
    CostChange change{.name = name,
                      .unit = space == MemorySpace::Shared ? phrase("passes") : other,
                      .after = costOf(after.counts, space),
                      .isApproximate = certainty != Certainty::Exact,
                      .line = largestIn(after.costByLine)};
    if (before) {
        change.before = costOf(before->counts, space);
        change.amount = amountOf(name, before->cost, after.cost);
        change.trend = change.hasChanged() ? Trend::Changed : Trend::Same;
    }
    if (certainty == Certainty::Guess) {
        change.amount = change.hasChanged() ? phrase("{}, by a guess", change.amount) : "";
        change.explanation = phrase("This count is partly a guess, so Heddle does not judge it as better or worse.");
        return change;
    }
    if (before && change.hasChanged()) {
        change.trend = after.cost < before->cost ? Trend::Better : Trend::Worse;
        if (space != MemorySpace::Scratch) {
            change.cause = causeOf(space, *before, after);
            change.explanation = change.cause.empty() ? describeReuse(space, *before, after)
                                                      : phrase("This is because {}.", change.cause);
        }
    }
    addSentence(change.explanation, describeWaste(space, after));
    return change;
}

std::uint64_t integerOperationsOf(const MemoryProfile& profile) {
    std::uint64_t sum = 0;
    for (const ArithmeticCount& count : profile.arithmetic)
        sum += count.isFloating() ? 0 : count.operations;
    return sum;
}

/// Operations differ too much in price for their number to be better or worse.
CostChange changeOfArithmetic(const Message& name, Figure before, std::uint64_t after) {
    CostChange change{.name = name, .unit = name, .before = before, .after = after, .isArithmetic = true};
    if (before) {
        change.amount = amountOf(name, static_cast<double>(*before), static_cast<double>(after));
        change.trend = change.hasChanged() ? Trend::Changed : Trend::Same;
    }
    return change;
}

} // namespace

std::vector<CostChange> costChangesOf(const RunResult& run) {
    const std::optional<MemoryProfile> after = wholeProfileOf(&run);
    const std::optional<MemoryProfile> before = wholeProfileOf(run.against.get());
    if (!after)
        return {};
    std::vector<CostChange> changes;
    for (const auto& [space, name] : {std::pair(MemorySpace::Global, FixedPhrase("global sectors")),
                                      {MemorySpace::Shared, FixedPhrase("LDS passes")},
                                      {MemorySpace::Scratch, FixedPhrase("scratch requests")}}) {
        std::optional<SpaceWork> earlier;
        if (before)
            earlier.emplace(*before, space, findTarget(run.against->origin.target));
        changes.push_back(changeIn(space, name, earlier, SpaceWork(*after, space, findTarget(run.origin.target))));
    }
    stableSort(changes, std::greater(), [](const CostChange& each) {
        return each.hasChanged() ? deltaOf(each.before, each.after).value_or(Delta()).magnitude : 0;
    });
    changes.push_back(changeOfArithmetic(phrase("floating-point operations"),
                                         before ? Figure(before->floatOperations()) : std::nullopt,
                                         after->floatOperations()));
    changes.push_back(changeOfArithmetic(phrase("integer operations"),
                                         before ? Figure(integerOperationsOf(*before)) : std::nullopt,
                                         integerOperationsOf(*after)));
    std::erase_if(changes, [](const CostChange& each) { return each.after == 0 && each.before.value_or(0) == 0; });
    return changes;
}

} // namespace heddle
