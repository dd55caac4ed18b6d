// Rules about what the compiler made of the source: the order of its loads, and costly operations.

#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/kernel/guidance/rules.h"
#include "engine/launch/profile_views.h"

namespace heddle {
namespace {

constexpr std::uint32_t enoughLoadsInFlight = 4;
constexpr std::size_t mostInstructionsCited = 4;

bool isOfLoads(const CounterDrain& drain) {
    return drain.counter == "vmem_load";
}

bool awaitsLines(const Listing& listing, const CounterDrain& drain, const Lines& lines) {
    return isOfLoads(drain) && std::ranges::any_of(drain.operations, [&](const AwaitedOperation& each) {
               return lines.contains(listing.instructions.at(each.instruction).line);
           });
}

/// The first few instructions that `wanted` accepts. If there is no machine code, the kernel's entry.
std::vector<std::string> cite(const Examination& kernel, const std::function<bool(const ListedInstruction&)>& wanted) {
    std::vector<std::string> pointers;
    for (InstructionIndex i = 0; kernel.entry.listing && i < kernel.entry.listing->instructions.size(); ++i)
        if (pointers.size() < mostInstructionsCited && wanted(kernel.entry.listing->instructions[i]))
            pointers.push_back(kernel.instructionPointer(i));
    return pointers.empty() ? std::vector{kernel.entryPointer("function")} : pointers;
}

std::string waitPointer(const Examination& kernel, std::size_t ordinal) {
    for (auto listing = kernel.report.listings.begin(); *listing != kernel.entry.listing; ++listing)
        ordinal += (*listing)->waits.size();
    return fmt::format("/waits/{}", ordinal);
}

/// Null if that kind of operation is not among them.
const Expansion* citeExpansion(const Examination& kernel, const std::function<bool(std::string_view)>& wanted,
                               std::vector<std::string>& pointers) {
    const Expansion* worst = nullptr;
    for (std::size_t i = 0; kernel.report.expansions && i < kernel.report.expansions->size(); ++i) {
        const Expansion& row = (*kernel.report.expansions)[i];
        if (row.function == kernel.entry.name.function && wanted(row.sourceOperation)) {
            pointers.push_back(fmt::format("/expansions/{}", i));
            worst = worst == nullptr || row.mostEmitted > worst->mostEmitted ? &row : worst;
        }
    }
    return worst;
}

void examineLoop(const Examination& kernel, const Listing& listing, const LoadingLoop& loop) {
    // A longer turn has work of its own to hide the wait behind, in other waves.
    constexpr std::uint32_t mostInstructions = 100;
    const std::uint64_t inFlight = loadsInFlight(listing, loop.loads).value_or(enoughLoadsInFlight);
    if (inFlight >= enoughLoadsInFlight)
        return;
    const std::vector<Figure> executions = kernel.profile() != nullptr ? waitExecutions(*kernel.advice.run, listing)
                                                                       : std::vector<Figure>(listing.waits.size());
    for (std::size_t i = 0; i < listing.waits.size(); ++i) {
        const Wait& wait = listing.waits[i];
        if (wait.loopDepth == 0 || std::ranges::none_of(wait.drains, [&](const CounterDrain& each) {
                return each.isFull() && awaitsLines(listing, each, loop.loads);
            }))
            continue;
        const auto home =
            std::ranges::find_if(listing.blocks, [&](const CodeBlock& each) { return wait.instruction < each.end; });
        std::uint32_t length = 0;
        for (const CodeBlock& block : listing.blocks)
            length += block.loops == home->loops ? block.end - block.first : 0;
        const std::uint64_t waves = kernel.profile() == nullptr
                                        ? 0
                                        : kernel.profile()->workgroups *
                                              (((volumeOf(kernel.launch->block) - 1) / kernel.profile()->waveSize) + 1);
        if (length > mostInstructions ||
            (executions[i] ? executions[i] < enoughLoadsInFlight * waves : loop.stridesByGrid))
            continue;
        Lines lines = loop.loads;
        lines.insert(loop.line);
        Suggestion suggestion{
            .kind = SuggestionKind::DrainedLoop,
            .title = phrase("Overlap the loads of the loop at line {}", loop.line),
            .action = phrase("Every iteration of the loop at line {} waits until all its loads are back, with only {} "
                             "in flight, so each iteration pays the whole latency of memory. Unroll the loop by {}, so "
                             "that several iterations load together.",
                             loop.line, inFlight, enoughLoadsInFlight),
            .gain = {phrase("loads in flight"), inFlight, inFlight * enoughLoadsInFlight, true, true}};
        if (loop.isCountable) {
            suggestion.remedy = remedy::Unroll{{loop.line}, enoughLoadsInFlight};
            suggestion.effort = Effort::Low;
        } else {
            suggestion.action += phrase(" A pragma will not unroll this loop, because the compiler cannot count its "
                                        "iterations: write out the loads by hand, or load vectors.");
        }
        kernel.suggest(std::move(suggestion), lines, {waitPointer(kernel, i)});
        return;
    }
}

/// The name of a buffer that a launch passes for one of those parameters and for another, if either writes to it.
Message sharedBuffer(const Examination& kernel, const std::vector<std::string>& names) {
    for (const JobLaunch& launch : kernel.chain != nullptr ? kernel.chain->launches : std::vector<JobLaunch>())
        for (const PointerArgument& one : launch.pointers)
            for (const PointerArgument& other : launch.pointers)
                if (launch.symbol == kernel.signature->name.symbol && &one != &other && one.buffer == other.buffer &&
                    (one.use.writes || other.use.writes) && std::ranges::count(names, one.parameter) > 0)
                    return phrase("{} for both {} and {}", kernel.chain->buffers.at(one.buffer).name, one.parameter,
                                  other.parameter);
    return {};
}

void examineAliasing(const Examination& kernel, const KernelFacts& facts) {
    if (facts.orderedLoads == 0)
        return;
    const auto names = mapped<std::string>(facts.aliasingParameters, [&](const std::size_t parameter) {
        return kernel.signature->parameters.at(parameter).name;
    });
    const Message loads = facts.orderedLoads == 1
                              ? phrase("1 load at {}", describeLines(facts.orderedLoadLines))
                              : phrase("{} loads at {}", facts.orderedLoads, describeLines(facts.orderedLoadLines));
    if (const Message overlap = sharedBuffer(kernel, names); !overlap.empty()) {
        kernel.withhold(
            SuggestionKind::MissingRestrict,
            phrase("__restrict__ would let {} start earlier, but would be a false promise: the launch passes {}.",
                   loads, overlap));
        return;
    }
    kernel.suggest(
        {.kind = SuggestionKind::MissingRestrict,
         .title = phrase("Add __restrict__"),
         .action =
             phrase("{} must stay behind earlier stores, because {} may point to the same memory. If no caller lets "
                    "these pointers overlap, mark them __restrict__, so that the loads can be issued together.",
                    loads, joinMessages({names.begin(), names.end()}, phrase(" and "))),
         .gain = {phrase("loads held behind stores"), facts.orderedLoads, 0, false, true},
         .effort = Effort::Low,
         .remedy = remedy::Restrict{names}},
        facts.orderedLoadLines, cite(kernel, [&](const ListedInstruction& each) {
            return facts.orderedLoadLines.contains(each.line) &&
                   (contains(each.text, "_load") || each.text.starts_with("ld."));
        }));
}

void examineDoubles(const Examination& kernel, const KernelFacts& facts) {
    if (facts.strayDoubles == 0)
        return;
    std::vector<std::string> pointers;
    citeExpansion(kernel, [](std::string_view operation) { return operation.ends_with("f64"); }, pointers);
    kernel.suggest(
        {.kind = SuggestionKind::DoubleArithmetic,
         .title = phrase("Stay in float"),
         .action = phrase(
             "The kernel has no double data, yet does {} operations and conversions in double at {}. A literal such "
             "as 0.5 is a double: write 0.5f. The results may change in their last bits.",
             facts.strayDoubles, describeLines(facts.doubleLines)),
         .gain = {phrase("operations in double"), facts.strayDoubles, 0, false, true},
         .effort = Effort::Low,
         .remedy = remedy::FloatLiterals{{facts.doubleLines.begin(), facts.doubleLines.end()}}},
        facts.doubleLines,
        pointers.empty() ? cite(kernel, [](const ListedInstruction& each) { return contains(each.text, "f64"); })
                         : pointers);
}

void examineDivisions(const Examination& kernel, const KernelFacts& facts) {
    const std::vector<std::string_view> text = splitLines(kernel.sourceText);
    Lines lines;
    std::set<std::string_view> operations;
    bool inLoop = false;
    for (const Division& division : facts.divisions) {
        // The optimiser makes some of its own, to count the turns of a loop.
        if (division.line == 0 ||
            (division.line <= text.size() && text[division.line - 1].find_first_of("/%") == std::string_view::npos))
            continue;
        lines.insert(division.line);
        operations.insert(division.operation);
        inLoop = inLoop || division.inLoop;
    }
    if (lines.empty())
        return;
    std::vector<std::string> pointers;
    const Expansion* worst =
        citeExpansion(kernel, [&](std::string_view each) { return operations.contains(each); }, pointers);
    const Figure cost = worst != nullptr ? worst->mostEmitted : std::nullopt;
    kernel.suggest(
        {.kind = SuggestionKind::IntegerDivision,
         .title = phrase("Avoid dividing by a variable"),
         .action = phrase("A GPU has no instruction for integer division. Dividing by a variable at {}{} takes {} "
                          "instructions. Make the divisor a constant or a template argument, take rows and columns "
                          "from a two-dimensional grid, or use a shift if the divisor is a power of two.",
                          describeLines(lines), inLoop ? phrase(", in a loop,") : "",
                          cost ? phrase("up to {}", *cost) : phrase("dozens of")),
         .gain = {phrase("instructions of a division"), cost, std::nullopt, false, true}},
        lines, worst != nullptr ? pointers : cite(kernel, [&](const ListedInstruction& each) {
            return lines.contains(each.line);
        }));
}

void examineFlatAccesses(const Examination& kernel, const Listing& listing) {
    const auto isFlat = [](const ListedInstruction& each) { return each.text.starts_with("flat_"); };
    // Before gfx9 there are no others, and printf and assert use them for their own buffers.
    if (kernel.target == nullptr || std::ranges::any_of(listing.instructions, [](const ListedInstruction& each) {
            return each.text.starts_with("s_sendmsg sendmsg(MSG_INTERRUPT");
        }))
        return;
    Lines lines;
    std::uint64_t count = 0;
    for (const ListedInstruction& instruction : listing.instructions) {
        if (isFlat(instruction)) {
            ++count;
            lines.insert(instruction.line);
        }
    }
    if (count > 0)
        kernel.suggest(
            {.kind = SuggestionKind::FlatAccess,
             .title = phrase("Avoid flat accesses"),
             .action =
                 phrase("Flat accesses at {} ({} in all) may reach either LDS or global memory, so the code has to "
                        "wait for both. The compiler emits them for a pointer that is volatile, is read from memory, "
                        "or may point to either kind of memory. Use the array or the parameter directly instead.",
                        describeLines(lines), count),
             .gain = {phrase("flat accesses"), count, 0, false, true}},
            lines, cite(kernel, isFlat));
}

} // namespace

Figure fullDrainsOfLoads(const Listing& listing) {
    std::uint64_t count = 0;
    for (const Wait& wait : listing.waits)
        count += std::ranges::count_if(wait.drains,
                                       [](const CounterDrain& each) { return isOfLoads(each) && each.isFull(); });
    return count;
}

Figure loadsInFlight(const Listing& listing, Lines loads) {
    // A load that unrolling merges or moves loses its line.
    loads.insert(0);
    Figure most;
    for (const Wait& wait : listing.waits)
        for (const CounterDrain& drain : wait.drains)
            if (wait.loopDepth > 0 && awaitsLines(listing, drain, loads))
                most = std::max(most, Figure(drain.outstandingLoads));
    return most;
}

void examineCode(const Examination& kernel) {
    const Listing* listing = kernel.entry.listing.get();
    if (listing != nullptr)
        examineFlatAccesses(kernel, *listing);
    if (kernel.facts == nullptr)
        return;
    examineAliasing(kernel, *kernel.facts);
    examineDoubles(kernel, *kernel.facts);
    examineDivisions(kernel, *kernel.facts);
    // Inlining and unrolling leave several copies of one loop.
    Lines seen;
    for (const LoadingLoop& loop : kernel.facts->loadingLoops)
        if (listing != nullptr && loop.line != 0 && seen.insert(loop.line).second)
            examineLoop(kernel, *listing, loop);
}

} // namespace heddle
