// Rules that rest on what the time model says bounds a kernel.

#include "engine/base/strings.h"
#include "engine/kernel/guidance/rules.h"
#include "engine/target/performance.h"

namespace heddle {
namespace {

/// As many floats as the widest load has.
constexpr std::uint32_t elementsOfThread = 4;

void examineFunctions(const Examination& kernel, const Prediction& prediction) {
    const Lines lines = linesOfSlowFunctions(kernel.body());
    if (lines.empty() || std::max({prediction.shareOf(Limiter::Issue), prediction.shareOf(Limiter::Vector),
                                   prediction.shareOf(Limiter::Transcendental)}) < 0.5)
        return;
    kernel.suggest(
        {.kind = SuggestionKind::FastIntrinsics,
         .title = phrase("Use fast intrinsics"),
         .action = phrase(
             "The kernel is limited by arithmetic, and the maths functions at {} are the precise versions. Intrinsics "
             "such as __expf take only a few instructions each, but lose accuracy for large arguments.",
             describeLines(lines)),
         .gain = {phrase("instructions")},
         .effort = Effort::Low,
         .remedy = remedy::FastIntrinsics()},
        lines, {kernel.launchPointer("prediction/resources")});
}

void examineReadOnlyLoads(const Examination& kernel, const Prediction& prediction) {
    if (kernel.target == nullptr || kernel.target->vendor != Vendor::Nvidia || kernel.facts == nullptr ||
        kernel.facts->orderedLoads == 0 || prediction.bound != Limiter::MemoryLatency)
        return;
    std::vector<std::string> parameters;
    for (const std::size_t index : kernel.facts->aliasingParameters)
        if (const Parameter& parameter = kernel.signature->parameters.at(index);
            parameter.pointsToConst && parameter.element)
            parameters.push_back(parameter.name);
    if (!parameters.empty())
        kernel.suggest(
            {.kind = SuggestionKind::ReadOnlyLoads,
             .title = phrase("Read {} with __ldg", join(parameters, ", ")),
             .action = phrase("The loads at {} wait for stores that might change the data they read. __ldg promises "
                              "that nothing writes that memory during the launch, so the loads can start sooner.",
                              describeLines(kernel.facts->orderedLoadLines)),
             .gain = {phrase("loads in flight")},
             .effort = Effort::Low,
             .remedy = remedy::ReadOnlyLoads{parameters}},
            kernel.facts->orderedLoadLines, {kernel.launchPointer("prediction/waits")});
}

void examineElementsOfThread(const Examination& kernel, const Prediction& prediction) {
    const LaunchResult& launch = *kernel.launch;
    const bool isBoundByItsShape = prediction.bound == Limiter::Dispatch ||
                                   prediction.bound == Limiter::MemoryLatency || prediction.bound == Limiter::Dram;
    if (kernel.chain == nullptr || !isBoundByItsShape || prediction.rounds < elementsOfThread ||
        launch.grid[0] != volumeOf(launch.grid) || launch.block[0] != volumeOf(launch.block) ||
        launch.grid[0] % elementsOfThread != 0 || !isForOneElement(kernel.body().text))
        return;
    const std::vector<PointerArgument>& all = kernel.chain->launches.at(kernel.launchIndex()).pointers;
    std::vector<std::string> pointers;
    for (const PointerArgument& pointer : all)
        if (pointer.byteOffset == 0 && isIdentifier(pointer.parameter) &&
            std::ranges::count(all, pointer.buffer, &PointerArgument::buffer) == 1)
            pointers.push_back(pointer.parameter);
    const Message cause =
        phrase("Each thread handles only one element, so few bytes are in flight for each workgroup that is started. ");
    for (const bool isVector : {true, false})
        kernel.suggest(
            {.kind = isVector ? SuggestionKind::VectorLoads : SuggestionKind::SeveralElements,
             .title = isVector ? phrase("Load and store vectors") : phrase("Give each thread several elements"),
             .action =
                 cause +
                 (isVector ? phrase("Give each thread {} neighbouring elements, so that their accesses merge into "
                                    "vectors. The buffers must not overlap, and must start at multiples of 16 bytes.",
                                    elementsOfThread)
                           : phrase("Give each thread {} elements, a block's width apart, and load them together. The "
                                    "buffers must not overlap.",
                                    elementsOfThread)),
             .gain = {phrase("workgroups"), launch.grid[0], launch.grid[0] / elementsOfThread},
             .effort = Effort::Low,
             .remedy = remedy::SeveralElements{elementsOfThread, isVector, pointers}},
            {kernel.body().line}, {kernel.launchPointer("prediction/bound")});
}

void examineGrid(const Examination& kernel, const Prediction& prediction) {
    // More threads of a kernel that does not tell them apart would race.
    if (prediction.bound != Limiter::SmallGrid || kernel.advice.run->isOfGuess ||
        (kernel.facts != nullptr && !kernel.facts->tellsThreadsApart))
        return;
    const std::uint64_t groups = volumeOf(kernel.launch->grid);
    const Chain* chain = kernel.chain;
    const std::uint64_t units = chain != nullptr && chain->prediction ? performanceOf(chain->prediction->gpu).units : 0;
    // A launch of a few workgroups that ends in microseconds is most likely a test of a kernel, and not its use.
    constexpr double shortestNanoseconds = 20'000;
    if (groups < units && prediction.nanoseconds >= shortestNanoseconds)
        kernel.suggest(
            {.kind = SuggestionKind::SmallGrid,
             .title = phrase("Launch more workgroups"),
             .action = phrase("The grid has a workgroup count of {}, but {} has {} compute units, so some of them stay "
                              "idle. Share the work out more finely, or run this kernel beside others.",
                              groups, prediction.gpu, units),
             .gain = {phrase("compute units at work"), groups, units, true},
             .effort = Effort::Medium},
            {}, {kernel.launchPointer("prediction/rounds")});
}

void examineAtomics(const Examination& kernel, const Prediction& prediction) {
    if (prediction.bound != Limiter::Atomics || kernel.profile() == nullptr)
        return;
    Lines lines;
    for (const AccessProfile& access : kernel.profile()->accesses)
        if (access.instruction.kind == AccessKind::Atomic && access.space == MemorySpace::Global)
            lines.insert(access.instruction.line);
    kernel.suggest(
        {.kind = SuggestionKind::ContendedAtomics,
         .title = phrase("Issue fewer atomics"),
         .action = phrase("The atomics at {} queue up in the L2 cache. Combine the values of a wave with "
                          "shuffles, or those of a workgroup in LDS, and then issue one atomic for each address.",
                          describeLines(lines)),
         .gain = {phrase("atomics")},
         .effort = Effort::Medium},
        lines, {kernel.launchPointer("prediction/bound")});
}

} // namespace

void examineTime(const Examination& kernel) {
    if (const Prediction* prediction = kernel.prediction()) {
        examineFunctions(kernel, *prediction);
        examineReadOnlyLoads(kernel, *prediction);
        examineElementsOfThread(kernel, *prediction);
        examineGrid(kernel, *prediction);
        examineAtomics(kernel, *prediction);
    }
}

} // namespace heddle
