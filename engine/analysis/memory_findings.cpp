// What plans and matrices add to an analysis.

#include "engine/analysis/findings.h"
#include "engine/base/strings.h"
#include "engine/base/writeup.h"
#include "engine/launch/bundled_kernels.h"
#include "engine/studies/plan/fusion_summary.h"
#include "engine/studies/plan/memory_total.h"

namespace heddle::analysis {
namespace {

using sparse::Format;
using sparse::Product;

double medianOf(const Product& product) {
    return product.time ? product.time->median() : 0;
}

void addShares(Operation& operation, const sparse::Study& study, Format format, const Machine& machine) {
    if (!machine.roof)
        return;
    const double seconds = operation.samples.median() * 1e-9;
    operation.bandwidthShare = study.bytesMoved(format) / seconds / machine.roof->bytesPerSecond;
    if (const std::optional<double> peak =
            machine.peak(study.structure.header.scalar == sparse::Scalar::Float ? "f32" : "f64"))
        operation.arithmeticShare = study.operations() / seconds / *peak;
    judgeBound(operation);
    if (study.bytesMoved(format) < static_cast<double>(std::ranges::max(machine.cacheBytes).value_or(0))) {
        operation.bound.reset();
        operation.reason = phrase("the matrix fits in the cache, so memory bandwidth is not the limit");
    }
}

void adviseForSpeed(Analysis& analysis, std::size_t source, const sparse::Study& study) {
    const std::vector<sparse::Choice> choices = study.choices();
    for (const sparse::Choice& each : choices) {
        const Product& best = *each.best;
        const Evidence evidence{source, EvidenceKind::Formats, std::string(nameOf(best.format))};
        const Message where = describeDevice(best.device);
        if (each.productsToRepay)
            analysis.recommendations.push_back(
                {Category::Tuning,
                 phrase("Multiply {} as {} on {}", study.structure.header.name, study.structure[best.format].label(),
                        where),
                 phrase("A product takes {} in this format, and {} with CSR. Converting takes {}, which pays off after "
                        "{} products.",
                        timeField(medianOf(best)).text, timeField(medianOf(*each.usual)).text,
                        timeField(best.conversionNs).text, *each.productsToRepay),
                 evidence,
                 Effort::Low,
                 each.savedNs / medianOf(*each.usual),
                 each.savedNs,
                 {},
                 true,
                 phrase("The saving is per product. The results of both formats were checked against those of the "
                        "Eigen library.")});
        if (const double onCpu = medianOf(*choices.front().best);
            choices.front().best->device == "cpu" && medianOf(best) < onCpu / 2)
            analysis.recommendations.push_back(
                {Category::Hardware,
                 phrase("Multiply {} on {}", study.structure.header.name, where),
                 phrase("{} takes {} on this device, and the fastest format on the CPU takes {}. The matrix and the "
                        "vectors must stay on the device.",
                        best.kernel, timeField(medianOf(best)).text, timeField(onCpu).text),
                 evidence,
                 Effort::High,
                 1 - (medianOf(best) / onCpu),
                 onCpu - medianOf(best),
                 {},
                 true,
                 phrase("The saving is per product, and does not count copies to or from the device.")});
    }
}

} // namespace

Message addMatrix(Analysis& analysis, std::size_t source, const sparse::Study& study, Goal goal) {
    analysis.matrices.push_back(study);
    const std::vector<sparse::Choice> choices = study.choices();
    for (const Product& each : study.products) {
        if (!each.time)
            continue;
        Operation& operation = analysis.operations.emplace_back(
            Operation{.name = each.kernel.empty() ? fmt::format("{} product", nameOf(each.format)) : each.kernel,
                      .evidence = {source, EvidenceKind::Formats, std::string(nameOf(each.format))},
                      .device = each.device,
                      .samples = *each.time,
                      .isBottleneck = std::ranges::count(choices, &each, &sparse::Choice::best) > 0});
        for (const Machine& machine : analysis.machines)
            if (each.device == (machine.kind == "cpu" ? machine.kind : machine.name))
                addShares(operation, study, each.format, machine);
    }
    const sparse::Header& header = study.structure.header;
    const sparse::FormatSize& smallest = study.smallest();
    const double usual = study.structure[Format::Csr].bytes();
    if (goal == Goal::Speed)
        adviseForSpeed(analysis, source, study);
    else if (smallest.bytes() < usual)
        analysis.recommendations.push_back(
            {Category::Tuning,
             phrase("Store {} as {}", header.name, study.structure[smallest.format].label()),
             phrase("The matrix takes {} in this format, and {} as CSR.", bytesField(smallest.bytes()).text,
                    bytesField(usual).text),
             {source, EvidenceKind::Formats, std::string(nameOf(smallest.format))},
             Effort::Low,
             1 - (smallest.bytes() / usual),
             {},
             usual - smallest.bytes(),
             true,
             phrase("Counted from the matrix's own structure.")});
    Message summary = phrase("{} × {}, {}, with {} non-zeros. Smallest as {}.", header.rows, header.columns,
                             header.field, study.structure.nnz, study.structure[smallest.format].label());
    for (const sparse::Choice& each : choices) {
        summary += phrase(" Fastest on {} as {}.", describeDevice(each.best->device), study.labelOf(*each.best));
        if (!each.ties.empty())
            summary += " " + study.describeTie(each);
    }
    return summary;
}

Message addPlan(Analysis& analysis, std::size_t source, const plan::Plan& plan) {
    constexpr std::size_t mostFusions = 3;
    if (!plan.runs)
        return join(plan.notes, " ");
    if (!plan.arenaBytes || !plan.unsharedBytes)
        return plan.unboundSymbols.empty()
                   ? phrase("The size of the arena is unknown, because the size of a buffer is unknown.")
                   : phrase("The size of the arena is unknown until the symbol {} is bound to a value.",
                            plan.unboundSymbols.front());
    const auto whole = static_cast<double>(*plan.unsharedBytes);
    const auto arena = static_cast<double>(*plan.arenaBytes);
    const auto ordinary = static_cast<double>(plan::ordinaryAllocatorBytes(plan).value_or(0));
    const std::optional<plan::MemoryTotal> total = plan::memoryOf(plan);
    const double everything = (total ? static_cast<double>(total->sum()) : arena) + ordinary - arena;
    if (ordinary - arena > leastShare * everything)
        analysis.recommendations.push_back({Category::Performance,
                                            phrase("Place the buffers of {} in one arena", plan.graph->name),
                                            phrase("An ordinary allocator needs {} for these buffers. In one arena, at "
                                                   "the offsets that the plan gives, they take {}.",
                                                   bytesField(ordinary).text, bytesField(arena).text),
                                            {source, EvidenceKind::Arena},
                                            Effort::Medium,
                                            (ordinary - arena) / everything,
                                            {},
                                            ordinary - arena,
                                            false,
                                            phrase("The saving is a share of all the memory needed, compared with a "
                                                   "simulated allocator that reuses freed buffers.")});
    std::vector<const plan::MissedFusion*> missed = summariseFusion(plan).value_or(plan::FusionSummary()).missed;
    missed.resize(std::min(missed.size(), mostFusions));
    for (const plan::MissedFusion* each : missed)
        if (const auto traffic = static_cast<double>(plan.valueOf(each->traffic).value_or(0)); traffic > 0 && whole > 0)
            analysis.recommendations.push_back(
                {Category::Performance,
                 phrase("Fuse {} at {}", each->pattern, plan.graph->nodes.at(each->nodes.front()).name),
                 each->hint,
                 {source, EvidenceKind::Fusion, each->pattern},
                 Effort::High,
                 std::min(traffic / (2 * whole), 1.0),
                 {},
                 traffic,
                 false,
                 phrase("The saving is in bytes of memory traffic, as a share of the traffic of writing and reading "
                        "each buffer once.")});
    Messages sentences{phrase("Buffers: {}, in an arena of {}.", plan.buffers.size(), bytesField(arena).text)};
    if (const Message memory = plan::memorySentence(plan, total); !memory.empty())
        sentences.push_back(memory);
    if (plan.fit == plan::Fit::DoesNotFit)
        sentences.emplace_back(phrase("The arena does not fit in the given capacity."));
    for (const auto* notes : {&plan.notes, &plan.graph->notes})
        sentences.insert(sentences.end(), notes->begin(), notes->end());
    return join(sentences, " ");
}

} // namespace heddle::analysis
