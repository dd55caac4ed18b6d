#pragma once

#include "engine/kernel/guidance/advice.h"
#include "engine/kernel/guidance/body_edits.h"
#include "engine/launch/experiment/experiment.h"
#include "engine/lower/module/kernel_facts.h"

namespace heddle {

/// All that is known of one kernel, and where the rules put what they find. What is null is unknown.
struct Examination {
    Advice& advice;
    const CompileReport& report;
    const Entry& entry;
    const Target* target = nullptr;
    const KernelSignature* signature = nullptr;
    const KernelFacts* facts = nullptr;
    const Experiment* experiment = nullptr;
    const LaunchResult* launch = nullptr; ///< Its first in the run.
    const Chain* chain = nullptr;
    bool boundsCountBlocks = false; ///< The second launch bound is of blocks, as in CUDA, and not of waves.

    std::string sourceText; ///< Of the file that the kernel is written in. Empty if unknown.

    /// The header that the kernel is written in. Empty for the source itself.
    std::string sourceFile() const;

    const MemoryProfile* profile() const { return launch != nullptr && launch->memory ? &*launch->memory : nullptr; }

    const Prediction* prediction() const {
        return launch != nullptr && launch->prediction ? &*launch->prediction : nullptr;
    }

    /// Empty if it is unknown.
    KernelBody body() const { return signature != nullptr ? bodyFrom(sourceText, signature->line) : KernelBody(); }

    std::size_t launchIndex() const { return static_cast<std::size_t>(launch - advice.run->launches.data()); }

    /// JSON pointers to a field of its entry, of its launch, and to one of its instructions.
    std::string entryPointer(std::string_view field) const;
    std::string launchPointer(std::string_view field) const;
    std::string instructionPointer(InstructionIndex index) const;

    /// Adds the kernel's name, and a place for the value at each of the pointers.
    void suggest(Suggestion suggestion, const Lines& lines, const std::vector<std::string>& pointers) const;
    void withhold(SuggestionKind kind, Message reason) const;
};

/// Such as "line 4" or "lines 4, 7 and 9".
Message describeLines(const Lines& lines);

void examineResources(const Examination& kernel);
void examineMemory(const Examination& kernel);
void examineDivisionOfWork(const Examination& kernel);
void examineCode(const Examination& kernel);
void examineTime(const Examination& kernel);
/// For a Triton kernel, in place of all those.
void examineTriton(const Examination& kernel);

/// Figures that a rule aims at, which a trial measures again.
Figure idleLanes(std::uint64_t threads, std::uint32_t waveSize);
Figure fullDrainsOfLoads(const Listing& listing);
/// The most that any loop has at a wait for the loads on those lines.
Figure loadsInFlight(const Listing& listing, Lines loads);

} // namespace heddle
