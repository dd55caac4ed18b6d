// Rules that rest on the memory profile: the layout of LDS arrays, and the coalescing of global accesses.

#include "engine/base/strings.h"
#include "engine/kernel/guidance/culprits.h"
#include "engine/launch/certainty.h"

namespace heddle {
namespace {

/// Waste that is less than one part in this many of the kernel's passes or sectors is not worth an edit.
constexpr std::uint64_t negligibleShare = 20;

/// The waves per SIMD with that much more LDS, or 0 if a block would not fit. Unknown where the occupancy is.
Figure wavesWith(const Examination& kernel, std::uint32_t addedBytes) {
    if (!kernel.entry.residency || kernel.target == nullptr)
        return std::nullopt;
    OccupancyInputs inputs = kernel.entry.residency->inputs;
    inputs.ldsBytes += addedBytes;
    return inputs.ldsBytes > kernel.target->ldsPerWorkgroup.value
               ? 0
               : computeOccupancy(*kernel.target, inputs).wavesPerSimd;
}

Message describeLayout(const Examination& kernel, const ArrayLayouts& array, const LdsLayout& layout) {
    const std::uint32_t size = array.unitBytes();
    const Message unit = array.elementBytes == 0 ? phrase("word i") : phrase("element i");
    if (layout.isSwizzle())
        return phrase("store {} at i ^ (i / {} % {}{}), which needs no more LDS but some arithmetic in every access",
                      unit, layout.rowBytes / size, layout.mask + 1,
                      layout.unitBytes > size ? fmt::format(" * {}", layout.unitBytes / size) : "");
    const Figure before = wavesWith(kernel, 0);
    const Figure after = wavesWith(kernel, layout.addedBytes);
    Message cost = phrase("an unknown amount of occupancy");
    if (before && after)
        cost = before == after ? phrase("no occupancy")
                               : phrase("occupancy, from {} to {} waves per SIMD", *before, *after);
    const std::uint32_t row = layout.rowBytes / size;
    const std::uint32_t pad = layout.padBytes / size;
    return phrase("{}, which costs {} bytes of LDS and {}",
                  array.rowBytes != 0 ? phrase("pad each row from {} to {}", row,
                                               array.elementBytes == 0 ? phrase("{} words", row + pad)
                                                                       : phrase("{} elements", row + pad))
                                      : phrase("store {} at i + i / {}{}, for a row pitch of {}", unit, row,
                                               pad > 1 ? fmt::format(" * {}", pad) : "", row + pad),
                  layout.addedBytes, cost);
}

/// Nothing where the layout is more than an edit to the array's declaration or to its last subscripts.
std::optional<Remedy> remedyFor(const ArrayLayouts& array, const LdsLayout& layout) {
    const std::uint32_t size = array.unitBytes();
    if (array.line == 0)
        return std::nullopt;
    if (!layout.isSwizzle())
        return array.rowBytes != 0 ? std::optional(remedy::PadRows{array.array, array.line, layout.padBytes / size})
                                   : std::nullopt;
    if (array.elementBytes == 0 || layout.unitBytes % size != 0 ||
        array.rowBytes % ((layout.mask + 1) * layout.unitBytes) != 0)
        return std::nullopt;
    return remedy::Swizzle{array.array,           array.line,
                           array.rowBytes / size, layout.rowBytes / size,
                           layout.mask + 1,       layout.unitBytes / size};
}

void suggestLayout(const Examination& kernel, const ArrayLayouts& array, Culprits culprits, bool paired) {
    std::vector<LdsLayout> layouts = array.alternatives;
    std::erase_if(layouts, [&](const LdsLayout& each) { return wavesWith(kernel, each.addedBytes) == 0U; });
    if (layouts.empty()) {
        kernel.withhold(
            SuggestionKind::LdsLayout,
            phrase("{} has bank conflicts at {}, but no pitch or swizzle that fits removes even half of them.",
                   array.array, culprits.place()));
        return;
    }
    std::ranges::sort(layouts, {}, [&](const LdsLayout& each) {
        return std::tuple(each.passes, wavesWith(kernel, each.addedBytes) < wavesWith(kernel, 0), each.isSwizzle());
    });
    const LdsLayout& best = layouts.front();
    const AccessCounts all = kernel.profile()->byArray().at({MemorySpace::Shared, array.array}).allShared();
    const auto left =
        static_cast<double>(best.passes - array.idealPasses) / static_cast<double>(array.passes - array.idealPasses);
    Suggestion suggestion{
        .kind = SuggestionKind::LdsLayout,
        .title = best.isSwizzle() ? phrase("Swizzle {}", array.array) : phrase("Pad {}", array.array),
        .action =
            phrase("Bank conflicts in {} at {} take {} passes where {} would do. To remove {}, {}.", array.array,
                   culprits.place(), culprits.counts.passes, culprits.counts.idealPasses,
                   left == 0 ? phrase("the conflicts from all accesses to the array")
                             : phrase("{:.0f}% of the conflicts (the best of the layouts tried)", 100 * (1 - left)),
                   describeLayout(kernel, array, best)),
        .gain = {phrase("LDS passes of {}", array.array), all.passes,
                 all.idealPasses + static_cast<std::uint64_t>(left * static_cast<double>(all.extraPasses())), false,
                 true}};
    for (const LdsLayout& layout : layouts) {
        if (layout.passes != best.passes)
            continue;
        if (&layout != &best)
            suggestion.action += phrase(" Or {}.", describeLayout(kernel, array, layout));
        if (suggestion.remedy)
            continue;
        suggestion.remedy = remedyFor(array, layout);
        if (suggestion.remedy && &layout != &best)
            suggestion.action += phrase(" Heddle can try the second of these layouts for you.");
    }
    suggestion.effort = suggestion.remedy ? Effort::Low : Effort::Medium;
    if (paired)
        suggestion.action += phrase(
            " The conflict is in an instruction with two addresses, and each address has the conflict by itself. The "
            "bank model was measured only for single addresses, so the number of passes for the pair is a guess.");
    culprits.lines.insert(array.line);
    culprits.pointers.push_back(
        kernel.launchPointer(fmt::format("memory/layouts/{}", &array - kernel.profile()->layouts.data())));
    kernel.suggest(std::move(suggestion), culprits.lines, culprits.pointers);
}

void examineLayout(const Examination& kernel, const std::string& name, std::uint64_t allPasses) {
    Culprits trusted;
    Culprits doubted;
    Message doubt;
    bool paired = false;
    for (const AccessProfile& access : kernel.profile()->accesses) {
        if (access.space != MemorySpace::Shared || access.array != name || access.counts.extraPasses() == 0)
            continue;
        const Certainty certainty = certaintyOf(access, kernel.target, kernel.profile()->waveSize);

        const bool estimated = access.instruction.basis == Basis::Estimate;
        if (certainty != Certainty::Guess) {
            trusted.add(kernel, access);
            paired = paired || certainty == Certainty::Approximate;
        } else {
            doubted.add(kernel, access);
            doubt = estimated ? phrase("the count is an estimate: ") + access.instruction.doubt
                              : phrase("the bank model of {} for {} is {}", kernel.report.identity.target,
                                       access.instruction.mnemonic,
                                       access.evidence == Provenance::Compiler ? phrase("only what a compiler assumes")
                                                                               : phrase("unknown"));
        }
    }
    const auto matters = [&](const Culprits& culprits) {
        return culprits.counts.extraPasses() * negligibleShare > allPasses;
    };
    const std::vector<ArrayLayouts>& replayed = kernel.profile()->layouts;
    const auto array = std::ranges::find(replayed, name, &ArrayLayouts::array);
    if (matters(trusted) && array != replayed.end())
        suggestLayout(kernel, *array, trusted, paired);
    else if (matters(trusted))
        kernel.withhold(SuggestionKind::LdsLayout,
                        phrase("{} has bank conflicts at {}, but Heddle could not search for a better layout: there "
                               "were too many addresses to replay, or the recorded workgroups had no conflicts.",
                               name, trusted.place()));
    else if (matters(doubted))
        kernel.withhold(SuggestionKind::LdsLayout,
                        phrase("{} may have bank conflicts at {}, but {}.", name, doubted.place(), doubt));
}

/// Whether each lane's index into that array, on one of those lines, is itself loaded from memory.
bool isGathered(const Examination& kernel, const std::string& array, const Lines& lines) {
    if (kernel.facts == nullptr)
        return false;
    std::set<std::string> parameters{array};
    if (kernel.chain != nullptr)
        for (const PointerArgument& pointer : kernel.chain->launches.at(kernel.launchIndex()).pointers)
            if (kernel.chain->buffers.at(pointer.buffer).name == array)
                parameters.insert(pointer.parameter);
    return std::ranges::any_of(kernel.facts->gathers, [&](const Gather& each) {
        return lines.contains(each.line) &&
               (!each.parameter || parameters.contains(kernel.signature->parameters.at(*each.parameter).name));
    });
}

void suggestCoalescing(const Examination& kernel, const std::string& array, const Culprits& culprits) {
    const AccessCounts& counts = culprits.counts;
    Suggestion suggestion{
        .kind = SuggestionKind::UncoalescedAccess,
        .title = phrase("Coalesce the accesses to {}", array),
        .action =
            phrase("Each access to {} at {} touches {} sectors of 32 bytes and uses {:.0f}% of their bytes. ", array,
                   culprits.place(), counts.sectors / counts.requests, sectorUsePercent(counts).value_or(0)),
        .gain = {phrase("global sectors"), counts.sectors, counts.sectors - counts.extraSectors(), false, true}};
    if (isGathered(kernel, array, culprits.lines)) {
        suggestion.title = phrase("Bring the gathered elements of {} closer together", array);
        suggestion.action +=
            phrase("This is a gather or a scatter: each lane takes its position from an index array, so the data "
                   "decides how well the access coalesces. Sort or renumber the indices so that neighbouring threads "
                   "get nearby positions, or let a whole wave work on one run of consecutive indices.");
        suggestion.gain.after.reset();
        suggestion.effort = Effort::High;
    } else {
        suggestion.action +=
            phrase("Let threads that are neighbours in x take neighbouring elements: swap the indices, make "
                   "each field an array of its own, or pass a tile through LDS.");
        const Extent& block = kernel.launch->block;
        const std::uint64_t waves = volumeOf(kernel.launch->grid) *
                                    ((volumeOf(block) + kernel.profile()->waveSize - 1) / kernel.profile()->waveSize);
        constexpr std::uint64_t shortestRow = 32;
        if (block[0] == block[1] && block[0] > 1 && canSwapAxes(kernel.body().text)) {
            suggestion.remedy = remedy::SwapAxes();
            suggestion.effort = Effort::Low;
        } else if (counts.requests >= shortestRow * waves) {
            suggestion.action += phrase(" Each thread walks a row of its own here. Give each row to a whole wave "
                                        "instead, and add its lanes' results up with shuffles.");
        }
    }
    kernel.suggest(std::move(suggestion), culprits.lines, culprits.pointers);
}

void examineCoalescing(const Examination& kernel, std::uint64_t allSectors) {
    // A few rows that each lane group reads the same word of, as in any matrix product, are no fault.
    constexpr std::uint64_t fewestExtraSectors = 4;
    std::map<std::string, std::array<Culprits, 2>> groups;
    for (const AccessProfile& access : kernel.profile()->accesses)
        if (const AccessCounts& counts = access.counts; access.space == MemorySpace::Global && counts.sectors > 0 &&
                                                        2 * counts.extraSectors() >= counts.sectors &&
                                                        counts.extraSectors() >= fewestExtraSectors * counts.requests)
            groups[access.array].at(access.instruction.basis == Basis::Estimate ? 1 : 0).add(kernel, access);
    for (const auto& [array, both] : groups) {
        const auto& [sure, doubted] = both;
        if (sure.counts.extraSectors() * negligibleShare > allSectors)
            suggestCoalescing(kernel, array, sure);
        else if (doubted.counts.extraSectors() * negligibleShare > allSectors)
            kernel.withhold(SuggestionKind::UncoalescedAccess,
                            phrase("The accesses to {} at {} may be uncoalesced, but their counts are estimates.",
                                   array, doubted.place()));
    }
}

} // namespace

void examineMemory(const Examination& kernel) {
    if (kernel.profile() == nullptr)
        return;
    const MemoryTotals totals = kernel.profile()->totals();
    for (const auto& [array, sums] : kernel.profile()->byArray())
        if (array.first == MemorySpace::Shared)
            examineLayout(kernel, array.second, totals.allShared().passes);
    examineCoalescing(kernel, totals.allGlobal().sectors);
}

} // namespace heddle
