#pragma once

#include "engine/code/isa/wait.h"
#include "engine/code/report/metrics.h"
#include "engine/compile/names/names.h"
#include "engine/compile/source/compile_options.h"
#include "engine/compile/source/diagnostics.h"
#include "engine/compile/source/omissions.h"
#include "engine/compile/source/recipe.h"
#include "engine/compile/triton/triton_kernel.h"
#include "engine/target/occupancy.h"

#include <functional>
#include <memory>

namespace heddle {

struct ListedInstruction {
    std::uint32_t offset = 0;
    std::string text;
    std::uint32_t line = 0; ///< 0 if unknown.
    std::uint32_t loopDepth = 0;
    std::uint32_t label = 0;         ///< The n of `Ln` if branches lead here, else 0.
    std::uint32_t liveRegisters = 0; ///< Vector and accumulator. Known only if the listing has blocks.

    /// Its first word, not counting NVIDIA's predicate.
    std::string mnemonic() const;
};

/// A basic block, numbered by its place in the code.
struct CodeBlock {
    InstructionIndex first = 0;
    InstructionIndex end = 0; ///< One past the last.
    std::vector<std::uint32_t> successors;
    std::vector<std::uint32_t> loops; ///< The first blocks of the loops around it, innermost first.
};

/// The machine code of a kernel, or of a function that kernels call.
struct Listing {
    KernelName name;
    std::string codeDigest; ///< Leaves out addresses, which move when other code changes.
    std::vector<ListedInstruction> instructions;
    std::vector<Wait> waits;
    std::vector<CodeBlock> blocks; ///< None for PTX.
    std::string sourceFile;        ///< The file that its lines are of, if that is not the report's own source.
};

enum class BlockSizeBasis : std::uint8_t { Launch, RequiredByKernel, LargestAllowed };

constexpr auto namesOf(BlockSizeBasis /*basis*/) {
    return std::to_array<std::string_view>({"launch", "required_by_kernel", "largest_allowed"});
}

/// A kernel's occupancy, and what it was worked out from.
struct Residency {
    OccupancyInputs inputs;
    BlockSizeBasis basis = BlockSizeBasis::LargestAllowed;
    std::uint32_t maxBlockSize = 0;
    bool usesDynamicLds = false;
    std::optional<std::uint32_t> dynamicLdsBytes; ///< Known only from a launch.
    Occupancy occupancy;

    bool lacksDynamicLds() const { return usesDynamicLds && !dynamicLdsBytes; }
};

/// How Triton compiled a kernel.
struct TritonOrigin {
    std::string folder; ///< In a cache. Empty unless the kernel was opened from there.
    std::uint32_t warps = 0;
    std::uint32_t stages = 0;
    std::vector<IntermediateLine> ttgir; ///< A listing of a whole cache has none.
};

struct Entry {
    KernelName name; ///< Its `function` is empty if a Loom report gives none.
    Metrics metrics;
    bool dynamicStack = false;              ///< If so, the scratch size is only a lower bound.
    std::optional<Residency> residency;     ///< Only in Heddle's own reports.
    std::shared_ptr<const Listing> listing; ///< A binary's kernel has none until it is analysed.
    std::string bytesDigest;                ///< Of a binary's kernel, so that a change shows without that.
    std::shared_ptr<const TritonOrigin> triton;

    bool lacksDynamicLds() const { return residency && residency->lacksDynamicLds(); }

    /// Its metrics, with the LDS that a launch adds counted in.
    Metrics launchedMetrics() const;
};

/// The waits of one function, on one counter, for one reason.
struct WaitReason {
    std::string function;
    std::string counter;
    std::string reason;
    std::string isaCounter; ///< Empty in Loom's reports.
    WaitCounts counts;
};

/// How many machine operations one kind of source operation became.
struct Expansion {
    std::string function;
    std::string sourceOperation;
    std::string selection;
    std::string planKey;
    std::string descriptorKey;
    std::string descriptorTag;
    Figure selected;
    Figure emitted;
    Figure mostEmitted;
    Figure exactDynamic;
    Figure unknownDynamic;
    Figure dynamicSelected;
    Figure dynamicEmitted;
    std::uint32_t line = 0; ///< Of the one that became the most. 0 if unknown.
};

/// What must be equal for two reports to be comparable. Empty text is unknown.
struct ReportIdentity {
    std::string compiler; ///< A content digest.
    std::string compilerName;
    std::string target;
    std::optional<ProcessorMode> processorMode;
    std::string sourceDigest; ///< Of the source, the user's headers and the options.
};

/// What a report imported from Loom came as.
struct LoomOrigin {
    std::string json; ///< The whole file.
    /// The document's `backend`, `target_key` and `mode` as JSON text; empty where the key is missing.
    std::array<std::string, 3> comparabilityKeys;
    std::string failure; ///< The status's name if the compilation failed.
};

struct ReportSource {
    std::string name;
    std::string text;
    CompileOptions options;
    std::string revision;                       ///< Of git. Empty for the working tree.
    std::optional<Recipe> recipe;               ///< Absent in a report of release 0.1.
    std::map<std::string, std::string> headers; ///< The texts of those that kernels are written in, by their paths.
};

class BinaryCode;

/// What a report of a binary came from.
struct BinaryOrigin {
    std::string name;
    Message kind;
    std::string target;               ///< With its features.
    std::vector<std::string> targets; ///< All that the file has.
    std::shared_ptr<BinaryCode> code; ///< Null in a report that was saved.
};

struct CompileReport {
    ReportIdentity identity;
    std::optional<ReportSource> source;
    std::shared_ptr<const LoomOrigin> loom;
    std::optional<BinaryOrigin> binary;
    std::vector<Entry> entries;
    std::vector<std::shared_ptr<const Listing>> listings;
    std::optional<std::vector<WaitReason>> waitReasons; ///< Absent means not collected, which differs from none.
    std::optional<std::vector<Expansion>> expansions;
    std::vector<Diagnostic> diagnostics;
    std::vector<RefusedKernel> refusedKernels;

    std::vector<KernelName> kernelNames() const;
    /// The name of the report's source or binary, or else of its compiler.
    std::string subject() const;
    /// The names to show for kernels and called functions, by their whole ones.
    std::map<std::string, std::string> displayNames() const;
    /// Drops the other kernels and all called functions, with all that is of them.
    void keepKernels(const std::function<bool(const Entry&)>& wanted);
};

/// The part of a launch that occupancy depends on.
struct LaunchShape {
    std::string kernel; ///< Empty for every kernel.
    std::optional<std::uint32_t> blockSize;
    std::optional<std::uint32_t> dynamicLdsBytes;
};

/// Works out again the occupancy of the kernels that the launches name. The first launch of each counts.
void applyLaunches(CompileReport& report, const std::vector<LaunchShape>& launches);

/// Works out every kernel's occupancy again. An earlier release may have saved a report under other rules, and a
/// comparison must apply the same ones to both sides.
void refreshOccupancy(CompileReport& report);

/// Fills in the occupancy and its two metrics from `entry.residency`'s inputs.
void updateOccupancy(Entry& entry, const Target& target);

} // namespace heddle
