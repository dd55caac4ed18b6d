// Rules about what a kernel takes of a compute unit: registers, scratch, LDS and lanes.

#include "engine/base/strings.h"
#include "engine/code/code_shape.h"
#include "engine/code/instruction_class.h"
#include "engine/kernel/guidance/rules.h"

namespace heddle {
namespace {

constexpr std::uint32_t usualBlockSize = 256;

Message wordsFor(Resource resource) {
    const std::array<Message, 5> words{phrase("vector registers"), phrase("scalar registers"), std::string("LDS"),
                                       phrase("the number of workgroups that a compute unit can hold"),
                                       phrase("the registers that the compiler reserves")};
    return words.at(static_cast<std::size_t>(resource));
}

Lines peakLineOf(const Entry& entry) {
    const std::optional<RegisterPeak> peak = entry.listing ? peakOf(*entry.listing) : std::nullopt;
    return peak && peak->line != 0 ? Lines{peak->line} : Lines();
}

std::uint64_t vectorSpillsOf(const Entry& entry) {
    return entry.metrics[Metric::VectorSpills].value_or(0);
}

void examineSpills(const Examination& kernel) {
    const Entry& entry = kernel.entry;
    if (vectorSpillsOf(entry) == 0)
        return;
    const Lines peak = peakLineOf(entry);
    Suggestion suggestion{.kind = SuggestionKind::Spills,
                          .title = phrase("Stop the spills"),
                          .action = phrase("{} vector registers spill to memory. ", vectorSpillsOf(entry)),
                          .gain = {phrase("spills"), entry.metrics[Metric::Spills], 0, false, true},
                          .effort = Effort::High};
    const std::uint32_t allowed = entry.residency ? entry.residency->maxBlockSize : 0;
    const bool launched = entry.residency && entry.residency->inputs.blockSizeKnown;
    const std::uint32_t threads = launched ? entry.residency->inputs.blockSize : usualBlockSize;
    // Up to that size a block has a wave on each SIMD, and smaller bounds give it no more registers.
    if (kernel.target != nullptr && kernel.target->vendor == Vendor::Amd &&
        allowed > std::max(threads, usualBlockSize) && (launched || allowed == maxThreadsPerBlock)) {
        suggestion.title = phrase("Stop the spills with launch bounds");
        suggestion.action +=
            phrase("The compiler allows for {} threads a block, which leaves each thread too few registers. {} "
                   "__launch_bounds__({}) lets the compiler use more registers, at some cost in occupancy.",
                   allowed,
                   launched ? phrase("The launch has {} threads a block, so", threads)
                            : phrase("If no launch has more than {} threads a block,", threads),
                   threads);
        suggestion.effort = Effort::Low;
        suggestion.remedy = remedy::LaunchBounds{threads};
    } else {
        suggestion.action += phrase("Keep fewer values live{}: use a smaller tile or unroll less. If the launch bounds "
                                    "ask for a minimum number of waves, lower that number.",
                                    peak.empty() ? "" : phrase(" at ") + describeLines(peak));
    }
    kernel.suggest(std::move(suggestion), peak,
                   {kernel.entryPointer("spills"), kernel.entryPointer("private_bytes"),
                    kernel.entryPointer("peak_live_registers")});
}

/// The IR that the facts are from is AMD's, which keeps some arrays in registers that ptxas does not.
std::vector<IndexedArray> arraysInScratch(const Examination& kernel, std::uint64_t scratch) {
    std::vector<IndexedArray> arrays =
        kernel.facts != nullptr ? kernel.facts->indexedArrays : std::vector<IndexedArray>();
    // The back end keeps some such arrays in registers after all. One with no name is a library's.
    std::erase_if(arrays, [&](const IndexedArray& each) { return each.bytes > scratch || each.name.empty(); });
    if (!arrays.empty() || scratch == 0 || !kernel.entry.listing || kernel.target == nullptr ||
        kernel.target->vendor != Vendor::Nvidia)
        return arrays;
    Lines lines;
    for (const ListedInstruction& instruction : kernel.entry.listing->instructions)
        if (classify(instruction.text) == InstructionClass::Scratch && !contains(instruction.text, "[R1]") &&
            !contains(instruction.text, "[R1+") && instruction.line != 0)
            lines.insert(instruction.line);
    if (const std::string name = localArrayAt(kernel.sourceText, lines); !name.empty())
        arrays.push_back({name, scratch, lines});
    return arrays;
}

void examineScratchArrays(const Examination& kernel) {
    constexpr std::uint64_t mostStaticLds = std::uint64_t{48} * 1024;
    const std::uint64_t scratch = kernel.entry.metrics[Metric::PrivateBytes].value_or(0);
    for (const IndexedArray& array :
         arraysInScratch(kernel, scratch - std::min(scratch, 4 * vectorSpillsOf(kernel.entry)))) {
        const bool unrolls = !array.countedLoops.empty();
        Suggestion suggestion{
            .kind = SuggestionKind::ScratchArray,
            .title = phrase("Keep {} in registers", array.name),
            .action = phrase(
                "The array {} ({} bytes a thread) is in scratch memory, because its index at {} is not known "
                "when compiling. {}",
                array.name, array.bytes, describeLines(array.lines),
                unrolls
                    ? phrase("Fully unroll the loops over the array ({}), so that every index is a constant.",
                             describeLines(array.countedLoops))
                    : phrase(
                          "Index the array only by constants and the counters of unrolled loops, or move it to LDS.")),
            .gain = {phrase("scratch bytes"), scratch, scratch - array.bytes, false, true},
            .effort = unrolls ? Effort::Low : Effort::High};
        const std::uint64_t threads = kernel.launch != nullptr ? volumeOf(kernel.launch->block) : 0;
        if (unrolls) {
            suggestion.remedy = remedy::Unroll{{array.countedLoops.begin(), array.countedLoops.end()}};
        } else if (threads > 0 &&
                   (threads * array.bytes) + kernel.entry.metrics[Metric::LocalBytes].value_or(0) <= mostStaticLds) {
            suggestion.title = phrase("Move {} to LDS", array.name);
            suggestion.action += phrase(" In LDS the array takes {} bytes, for blocks of up to {} threads.",
                                        threads * array.bytes, threads);
            suggestion.remedy = remedy::LocalToLds{array.name, static_cast<std::uint32_t>(threads)};
            suggestion.effort = Effort::Low;
        }
        kernel.suggest(std::move(suggestion), array.lines, {kernel.entryPointer("private_bytes")});
    }
}

/// Empty if nothing stands in the way of advice.
Message doubtAbout(const Examination& kernel, const Residency& residency) {
    if (residency.lacksDynamicLds())
        return phrase(
            "The kernel's dynamic LDS is not known without a launch, so Heddle cannot tell what limits its occupancy.");
    for (const ResourceLimit& limit : residency.occupancy.limits) {
        if (limit.evidence == Provenance::Unknown)
            return phrase("The limit that {} put on occupancy is not known for this target.", wordsFor(limit.resource));
        if (limit.limiting && !limit.cut)
            return phrase("The kernel's occupancy is limited by {}, which cannot be cut.", wordsFor(limit.resource));
    }
    return vectorSpillsOf(kernel.entry) > 0 ? phrase("The kernel spills already, so cutting registers would cost more "
                                                     "time than the extra waves would save.")
                                            : "";
}

void examineResidency(const Examination& kernel) {
    if (!kernel.entry.residency)
        return;
    const Residency& residency = *kernel.entry.residency;
    const Occupancy& occupancy = residency.occupancy;
    if (occupancy.wavesPerSimd == occupancy.maxWavesPerSimd)
        return;
    if (Message doubt = doubtAbout(kernel, residency); !doubt.empty()) {
        kernel.withhold(SuggestionKind::Residency, std::move(doubt));
        return;
    }
    if (!occupancy.nextTier)
        return;
    Messages cuts;
    std::vector<std::string> pointers{kernel.entryPointer("waves_per_simd")};
    bool registers = false;
    for (std::size_t i = 0; i < occupancy.limits.size(); ++i) {
        if (const ResourceLimit& limit = occupancy.limits[i]; limit.cut && limit.used) {
            cuts.push_back(phrase("{} from {} to {}{}", wordsFor(limit.resource), *limit.used, *limit.used - *limit.cut,
                                  limit.resource == Resource::Lds ? phrase(" bytes") : ""));
            pointers.push_back(kernel.entryPointer(fmt::format("occupancy/limits/{}", i)));
            registers = registers || limit.resource == Resource::VectorRegisters;
        }
    }
    const OccupancyInputs& inputs = residency.inputs;
    Suggestion suggestion{
        .kind = SuggestionKind::Residency,
        .title = phrase("Reach {} waves per SIMD", *occupancy.nextTier),
        .action = phrase(
            "To go from {} to {} waves per SIMD{}, cut {}{}. More waves may not be faster, so measure the result.",
            occupancy.wavesPerSimd, *occupancy.nextTier,
            inputs.blockSizeKnown ? "" : phrase(" with an assumed {} threads a block", inputs.blockSize),
            joinMessages(cuts, phrase(" and ")), cuts.size() > 1 ? phrase(" together") : ""),
        .gain = {phrase("waves per SIMD"), occupancy.wavesPerSimd, occupancy.nextTier, true},
        .effort = Effort::High};
    // The edit keeps the threads that the author's own bounds give.
    const bool isBounded = kernel.signature != nullptr && kernel.signature->maxBlockSize < maxThreadsPerBlock;
    if (registers && cuts.size() == 1 && (isBounded || inputs.blockSizeKnown || !kernel.boundsCountBlocks)) {
        constexpr std::uint32_t simds = 4;
        const std::uint32_t threads = isBounded ? kernel.signature->maxBlockSize : inputs.blockSize;
        const std::uint32_t blocks = ((*occupancy.nextTier * simds * inputs.waveSize) + threads - 1) / threads;
        suggestion.remedy = remedy::LaunchBounds{threads, kernel.boundsCountBlocks ? blocks : *occupancy.nextTier};
        suggestion.action +=
            phrase(" Launch bounds can ask the compiler for this occupancy, but the kernel may then spill.");
        suggestion.effort = Effort::Medium;
    }
    kernel.suggest(std::move(suggestion), registers ? peakLineOf(kernel.entry) : Lines(), pointers);
}

/// The parameter that is a side of the block and that the grid follows, with a value that fills whole waves.
std::optional<NamedText> betterSide(const Experiment& experiment, const Launch& launch, const LaunchResult& ran,
                                    std::uint32_t waveSize, std::uint32_t mostThreads) {
    const std::vector<std::string_view> sides = splitOutsideBrackets(launch.block, ',');
    for (const std::string_view side : sides) {
        if (findNamed(experiment.parameters, side) == nullptr || !dependsOn(launch.grid, side, experiment.parameters))
            continue;
        const auto now =
            static_cast<std::uint32_t>(Evaluator(experiment.parameters).evaluateCount(side, 1, maxThreadsPerBlock));
        for (std::uint32_t distance = 1; distance < waveSize; ++distance) {
            for (const std::uint32_t value : {now + distance, now - std::min(distance, now - 1)}) {
                std::uint64_t threads = 1;
                for (std::size_t i = 0; i < sides.size(); ++i)
                    threads *= sides[i] == side ? value : ran.block.at(i);
                if (threads % waveSize == 0 && threads <= mostThreads)
                    return NamedText{std::string(side), std::to_string(value)};
            }
        }
    }
    return std::nullopt;
}

void examineBlockSize(const Examination& kernel) {
    const std::optional<Residency>& residency = kernel.entry.residency;
    const bool fromReport = residency && residency->inputs.blockSizeKnown;
    if (!fromReport && kernel.profile() == nullptr)
        return;
    const std::uint64_t threads = fromReport ? residency->inputs.blockSize : volumeOf(kernel.launch->block);
    const std::uint32_t lanes = fromReport ? residency->inputs.waveSize : kernel.profile()->waveSize;
    const std::uint64_t idle = idleLanes(threads, lanes).value_or(0);
    if (idle == 0)
        return;
    if (kernel.facts != nullptr && !kernel.facts->tellsThreadsApart) {
        kernel.withhold(
            SuggestionKind::PartialWave,
            phrase("The block leaves lanes idle, but the kernel never reads its thread index, so more threads would "
                   "all do the same work and race with each other. Divide the work among threads first."));
        return;
    }
    Suggestion suggestion{
        .kind = SuggestionKind::PartialWave,
        .title = phrase("Fill the block's last wave"),
        .action = phrase(
            "A block of {} threads leaves {} of the {} lanes of its last wave idle. Use a multiple of {}, such as {}.",
            threads, idle, lanes, lanes, threads + idle),
        .gain = {phrase("idle lanes in a block"), idle, 0},
        .effort = Effort::Medium};
    const auto side = kernel.launch != nullptr && kernel.experiment != nullptr && kernel.signature != nullptr
                          ? betterSide(*kernel.experiment, kernel.experiment->launches.at(kernel.launchIndex()),
                                       *kernel.launch, lanes, kernel.signature->maxBlockSize)
                          : std::nullopt;
    if (side) {
        suggestion.action += phrase(" The grid follows from {}, so set {} = {}.", side->name, side->name, side->text);
        suggestion.remedy = remedy::SetParameter{*side};
        suggestion.effort = Effort::Low;
    } else {
        suggestion.action += phrase(
            " The grid must change with the block size, so Heddle can try this only if one parameter sets both.");
    }
    kernel.suggest(std::move(suggestion), {},
                   {fromReport ? kernel.entryPointer("occupancy/block_size") : kernel.launchPointer("block")});
}

} // namespace

Figure idleLanes(std::uint64_t threads, std::uint32_t waveSize) {
    return waveSize == 0 ? std::nullopt : Figure((waveSize - (threads % waveSize)) % waveSize);
}

void examineResources(const Examination& kernel) {
    examineSpills(kernel);
    examineScratchArrays(kernel);
    examineBlockSize(kernel);
    examineResidency(kernel);
}

} // namespace heddle
