// The rules for a Triton kernel. Triton chooses layouts, copies and instructions itself, so its author's choices are
// the constants, num_warps, num_stages, and how the offsets run.

#include "engine/base/strings.h"
#include "engine/kernel/guidance/culprits.h"
#include "engine/target/performance.h"

namespace heddle {
namespace {

class TritonExaminer {
public:
    explicit TritonExaminer(const Examination& kernel) : m_kernel(kernel), m_origin(*kernel.entry.triton) {}

    void examine() const {
        const std::optional<Residency>& residency = m_kernel.entry.residency;
        if (residency)
            examineSpills(*residency);
        if (m_kernel.profile() != nullptr) {
            examineOffsets();
            examineConflicts();
            examineWidths();
        }
        if (const Prediction* prediction = m_kernel.prediction()) {
            if (residency)
                examineStages(*prediction, *residency);
            examineTiles(*prediction);
        }
    }

private:
    /// The lines of Python that became TTGIR with any of these words.
    Lines linesWith(std::initializer_list<std::string_view> words) const {
        Lines lines;
        for (const IntermediateLine& each : m_origin.ttgir)
            if (std::ranges::any_of(words, [&](std::string_view word) { return contains(each.text, word); }))
                lines.insert(each.line);
        return lines;
    }

    Lines linesOfProducts() const { return linesWith({"tt.dot ", "warp_group_dot ", "tc_gen5_mma "}); }

    std::optional<std::uint64_t> valueOf(const std::string& name) const {
        const NamedText* found =
            m_kernel.experiment != nullptr ? findNamed(m_kernel.experiment->parameters, name) : nullptr;
        return found != nullptr ? parseNumber<std::uint64_t>(found->text) : std::nullopt;
    }

    /// The constants that the grid is worked out from, with their values, the smallest first.
    std::set<std::pair<std::uint64_t, std::string>> tileSides() const {
        std::set<std::pair<std::uint64_t, std::string>> sides;
        if (m_kernel.experiment == nullptr || m_kernel.experiment->launches.size() != 1)
            return sides;
        const Experiment& experiment = *m_kernel.experiment;
        for (const std::string& define : experiment.options.defines)
            if (const std::string name(macroNameOf(define));
                std::has_single_bit(valueOf(name).value_or(0)) &&
                contains(experiment.launches.front().grid, ", " + name + ')'))
                sides.emplace(valueOf(name).value_or(0), name);
        return sides;
    }

    void suggestValue(SuggestionKind kind, const std::string& name, std::uint64_t value, const Message& why,
                      const FigureChange& gain, const Lines& lines, const std::string& pointer) const {
        std::optional<Remedy> remedy;
        if (valueOf(name))
            remedy = remedy::SetParameter{{name, std::to_string(value)}};
        m_kernel.suggest({.kind = kind,
                          .title = phrase("Set {} to {}", name, value),
                          .action = why,
                          .gain = gain,
                          .effort = Effort::Low,
                          .remedy = remedy},
                         lines, {pointer});
    }

    void examineSpills(const Residency& residency) const {
        constexpr std::uint32_t mostThreads = 512;
        const Figure spills = m_kernel.entry.metrics[Metric::VectorSpills];
        if (spills.value_or(0) == 0)
            return;
        const bool mayAddWarps = 2 * residency.inputs.blockSize <= mostThreads;
        const Message cause =
            phrase("Each thread's part of the tiles does not fit in its registers, so {} registers spill.",
                   spills.value_or(0));
        const FigureChange gain{infoOf(Metric::Spills).label, spills, 0};
        const std::string pointer = m_kernel.entryPointer("vector_spills");
        const auto sides = tileSides();
        if (mayAddWarps)
            suggestValue(SuggestionKind::Spills, "num_warps", std::uint64_t{2} * m_origin.warps,
                         cause + phrase(" With twice as many warps, each thread holds half as much."), gain, {},
                         pointer);
        if (!sides.empty())
            suggestValue(SuggestionKind::Spills, sides.rbegin()->second, sides.rbegin()->first / 2,
                         cause + phrase(" A smaller tile leaves each thread less to hold."), gain, {}, pointer);
        else if (!mayAddWarps)
            m_kernel.suggest({.kind = SuggestionKind::Spills,
                              .title = phrase("Use smaller blocks"),
                              .action = cause + phrase(" A smaller tile leaves each thread less to hold."),
                              .gain = gain},
                             {}, {pointer});
    }

    /// The accesses that `isCulprit` picks among those whose counts are sure, by array.
    template <typename Test>
    std::map<std::string, Culprits> culpritsIn(MemorySpace space, const Test& isCulprit) const {
        std::map<std::string, Culprits> groups;
        for (const AccessProfile& access : m_kernel.profile()->accesses)
            if (access.space == space && access.instruction.basis != Basis::Estimate && isCulprit(access))
                groups[access.array].add(m_kernel, access);
        return groups;
    }

    void examineOffsets() const {
        const auto wastesSectors = [](const AccessProfile& each) {
            return 2 * each.counts.extraSectors() >= each.counts.sectors &&
                   each.counts.extraSectors() >= 4 * each.counts.requests;
        };
        for (const auto& [array, culprits] : culpritsIn(MemorySpace::Global, wastesSectors))
            if (const AccessCounts& counts = culprits.counts;
                10 * counts.extraSectors() > m_kernel.profile()->totals().allGlobal().sectors)
                m_kernel.suggest(
                    {.kind = SuggestionKind::UncoalescedAccess,
                     .title = phrase("Make the offsets into {} contiguous", array),
                     .action = phrase(
                         "At {}, the elements of a block lie far apart in memory, so most of each sector that is moved "
                         "goes unused. Give the block an axis with a stride of 1, or make that axis longer. If the "
                         "block has such an axis and Triton cannot see it, declare it with tl.max_contiguous.",
                         culprits.place()),
                     .gain = {phrase("global sectors"), counts.sectors, counts.sectors - counts.extraSectors()}},
                    culprits.lines, culprits.pointers);
    }

    void examineConflicts() const {
        const auto conflicts = [](const AccessProfile& each) {
            return 2 * each.counts.extraPasses() >= each.counts.passes;
        };
        for (const auto& [array, culprits] : culpritsIn(MemorySpace::Shared, conflicts))
            if (const AccessCounts& counts = culprits.counts;
                5 * counts.extraPasses() > m_kernel.profile()->totals().allShared().passes)
                m_kernel.suggest(
                    {.kind = SuggestionKind::LdsLayout,
                     .title = phrase("Change the shape of the block at {}", culprits.place()),
                     .action = phrase("Triton passes this block through LDS in a layout that has bank conflicts, which "
                                      "the TTGIR shows as a convert_layout or a local_load. Triton picks the layout "
                                      "from the block's shape and num_warps, so try another shape, another num_warps, "
                                      "or an operand that needs no transposing."),
                     .gain = {phrase("LDS passes"), counts.passes, counts.idealPasses}},
                    culprits.lines, culprits.pointers);
    }

    void examineWidths() const {
        constexpr std::uint32_t widest = 16;
        std::vector<std::string> odd;
        for (const Parameter& each :
             m_kernel.signature != nullptr ? m_kernel.signature->parameters : std::vector<Parameter>())
            if (each.multipleOf == 1 && each.element &&
                (each.kind == Parameter::Kind::Pointer || !isFloating(*each.element)))
                odd.push_back(each.name);
        Culprits narrow;
        std::map<std::uint32_t, std::uint32_t> bytesOfLine;
        for (const AccessProfile& access : m_kernel.profile()->accesses) {
            if (access.space != MemorySpace::Global || access.instruction.bytes > 4 ||
                access.instruction.kind == AccessKind::Atomic ||
                4 * access.counts.extraSectors() >= access.counts.sectors)
                continue;
            bytesOfLine[access.instruction.line] += access.instruction.bytes;
            if (bytesOfLine[access.instruction.line] >= widest)
                narrow.add(m_kernel, access);
        }
        if (!odd.empty() && !narrow.lines.empty())
            m_kernel.suggest(
                {.kind = SuggestionKind::VectorLoads,
                 .title = phrase("Let Triton use wide accesses"),
                 .action = phrase("At {}, each thread moves its elements one at a time. Triton merges these accesses "
                                  "only where the pointers, strides and bounds are multiples of 16, and these "
                                  "arguments are not: {}. Pad the rows, or use the mask only for the last block.",
                                  narrow.place(), join(odd, ", ")),
                 .gain = {phrase("instructions")}},
                narrow.lines, narrow.pointers);
    }

    void examineStages(const Prediction& prediction, const Residency& residency) const {
        constexpr std::uint32_t mostStages = 5;
        const Lines products = linesOfProducts();
        if (products.empty() || linesWith({"scf.for "}).empty() || m_origin.stages == 0)
            return;
        const std::vector<ResourceLimit>& limits = residency.occupancy.limits;
        const bool isShortOfLds = std::ranges::any_of(
            limits, [](const ResourceLimit& each) { return each.limiting && each.resource == Resource::Lds; });
        if (isShortOfLds && prediction.rounds > 1 && m_origin.stages > 1)
            suggestValue(SuggestionKind::TritonConstant, "num_stages", m_origin.stages - 1,
                         phrase("Each stage keeps a copy of the tiles in LDS, and that limits how many workgroups are "
                                "resident. With one stage fewer, another workgroup may fit."),
                         {infoOf(Metric::WavesPerSimd).label, m_kernel.entry.metrics[Metric::WavesPerSimd], {}, true},
                         products, m_kernel.entryPointer("occupancy"));
        if (m_origin.stages < mostStages &&
            (prediction.bound == Limiter::MemoryLatency || prediction.bound == Limiter::SmallGrid))
            suggestValue(SuggestionKind::TritonConstant, "num_stages", m_origin.stages + 1,
                         phrase("The loop waits for its tiles to load. With one more stage, Triton starts to load each "
                                "tile one iteration sooner."),
                         {phrase("loads in flight")}, products, m_kernel.launchPointer("prediction/waits"));
    }

    void examineTiles(const Prediction& prediction) const {
        constexpr std::uint64_t smallestSide = 16;
        const auto sides = tileSides();
        if (sides.empty() || m_kernel.chain == nullptr || !m_kernel.chain->prediction)
            return;
        const std::uint64_t groups = volumeOf(m_kernel.launch->grid);
        const std::uint64_t units = performanceOf(m_kernel.chain->prediction->gpu).units;
        const std::string pointer = m_kernel.launchPointer("prediction/rounds");
        const bool reusesTiles = !linesOfProducts().empty() && prediction.bound != Limiter::Matrix;
        if (const auto& [value, name] = *sides.rbegin(); 2 * groups <= units && value > smallestSide)
            suggestValue(SuggestionKind::TritonConstant, name, value / 2,
                         phrase("The grid has {} programs, but {} has {} compute units, so some of them stay idle. "
                                "Smaller tiles give work to more compute units.",
                                groups, prediction.gpu, units),
                         {phrase("compute units at work"), groups, 2 * groups, true}, {}, pointer);
        if (const auto& [value, name] = *sides.begin();
            groups >= 2 * units && (reusesTiles || prediction.bound == Limiter::Dispatch))
            suggestValue(SuggestionKind::TritonConstant, name, 2 * value,
                         reusesTiles
                             ? phrase("The matrix units wait for their operands. A larger tile does more products for "
                                      "each element that it loads.")
                             : phrase("Each program does so little that starting it takes most of the time."),
                         {phrase("instructions")}, linesOfProducts(), pointer);
    }

    const Examination& m_kernel;
    const TritonOrigin& m_origin;
};

} // namespace

void examineTriton(const Examination& kernel) {
    TritonExaminer(kernel).examine();
}

} // namespace heddle
