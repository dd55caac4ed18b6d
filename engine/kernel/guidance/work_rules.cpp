// Rules about how the work is divided among threads. They count bytes and lanes, which merging accesses does not
// change.

#include "engine/kernel/guidance/culprits.h"

namespace heddle {
namespace {

/// Caches hide a few repeats, as of a small stencil.
constexpr std::uint64_t fewestRepeats = 8;

bool isLoadFrom(MemorySpace space, const AccessProfile& access) {
    return access.space == space && access.instruction.kind == AccessKind::Load;
}

void examineRepeatedLoads(const Examination& kernel) {
    const MemoryProfile& profile = *kernel.profile();
    const std::uint64_t allBytes = profile.totals().allGlobal().usedBytes;
    for (const ArrayReuse& array : profile.reuse) {
        const std::uint64_t repeats = array.loadedBytes / array.distinctBytes;
        if (repeats < fewestRepeats)
            continue;
        Culprits loads;
        for (const AccessProfile& access : profile.accesses)
            if (isLoadFrom(MemorySpace::Global, access) && access.array == array.array)
                loads.add(kernel, access);
        const std::uint64_t bytes = loads.counts.usedBytes;
        if (bytes <= allBytes / 2)
            continue;
        loads.pointers.push_back(kernel.launchPointer(fmt::format("memory/reuse/{}", &array - profile.reuse.data())));
        kernel.suggest({.kind = SuggestionKind::RepeatedLoads,
                        .title = phrase("Keep a tile of {} in LDS", array.array),
                        .action = phrase("A workgroup loads each byte of {} about {} times, at {}. The repeated loads "
                                         "hit the cache, but each still costs a cache access. Load a tile into LDS "
                                         "once, wait at a barrier, and read the tile from there.",
                                         array.array, repeats, loads.place()),
                        .gain = {phrase("bytes loaded from {}", array.array), bytes, bytes / repeats, false, true},
                        .effort = Effort::High},
                       loads.lines, loads.pointers);
    }
}

/// A thread with one result of a matrix product does one operation for each word, and one with 4 × 4 does four.
void examineOutputsPerThread(const Examination& kernel) {
    constexpr double operationsOfATile = 4;
    const MemoryProfile& profile = *kernel.profile();
    Culprits loads;
    std::uint64_t loaded = 0;
    std::uint64_t stored = 0;
    for (const AccessProfile& access : profile.accesses) {
        const bool isLoad = isLoadFrom(MemorySpace::Shared, access);
        if (isLoad)
            loads.add(kernel, access);
        if (access.space == MemorySpace::Shared)
            (isLoad ? loaded : stored) += access.laneBytes();
    }
    // Matrix instructions take their operands by the wave, and so have other proportions.
    if (stored == 0 || loaded / stored < fewestRepeats ||
        std::ranges::any_of(profile.arithmetic, &ArithmeticCount::matrix))
        return;
    const double operationsPerWord =
        static_cast<double>(profile.floatOperations()) * bankBytes / static_cast<double>(loaded);
    // With far fewer, the words are looked up or searched, and no result shares them with another.
    if (operationsPerWord < 0.75 || operationsPerWord > 2.5)
        return;
    loads.pointers.push_back(kernel.launchPointer("memory/float_operations"));
    kernel.suggest(
        {.kind = SuggestionKind::RegisterTiling,
         .title = phrase("Compute more results in each thread"),
         .action = phrase("Each word in LDS is read about {} times, at {}, and a read feeds only {:.1f} "
                          "floating-point operations. Give each thread a small tile of results, such as 4 × 4, so "
                          "that a word in a register serves several of them.",
                          loaded / stored, loads.place(), operationsPerWord),
         .gain = {phrase("bytes read from LDS"), loaded,
                  static_cast<std::uint64_t>(static_cast<double>(loaded) * operationsPerWord / operationsOfATile),
                  false, true},
         .effort = Effort::High},
        loads.lines, loads.pointers);
}

/// One lane that acts for its wave, or the first few at the end of a reduction, leave no gaps to close.
bool hasGaps(const ExampleRequest& example) {
    return example.lanes.size() >= 8 &&
           example.lanes.back().lane - example.lanes.front().lane >= 2 * (example.lanes.size() - 1);
}

void examineScatteredLanes(const Examination& kernel) {
    const MemoryProfile& profile = *kernel.profile();
    Culprits scattered;
    for (const AccessProfile& access : profile.accesses)
        if (access.instruction.basis != Basis::Estimate && access.example && hasGaps(*access.example) &&
            access.counts.activeLanes <= access.counts.requests * profile.waveSize / 4)
            scattered.add(kernel, access);
    const AccessCounts& counts = scattered.counts;
    if (counts.requests <= profile.totals().all().requests / 2)
        return;
    kernel.suggest({.kind = SuggestionKind::ScatteredLanes,
                    .title = phrase("Give the work to neighbouring threads"),
                    .action = phrase("The accesses at {} run with {:.1f} of {} lanes active on average, with idle "
                                     "lanes between them. Give the work to the first threads of the block, so "
                                     "that whole waves skip it.",
                                     scattered.place(), activeLanesPerRequest(counts).value_or(0), profile.waveSize),
                    .gain = {phrase("memory requests"), counts.requests,
                             (counts.activeLanes + profile.waveSize - 1) / profile.waveSize, false, true}},
                   scattered.lines, scattered.pointers);
}

} // namespace

void examineDivisionOfWork(const Examination& kernel) {
    if (kernel.profile() == nullptr || kernel.profile()->waveSize == 0)
        return;
    examineRepeatedLoads(kernel);
    examineOutputsPerThread(kernel);
    examineScatteredLanes(kernel);
}

} // namespace heddle
