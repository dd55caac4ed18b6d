#pragma once

#include "engine/base/json.h"
#include "engine/code/report/report.h"
#include "engine/kernel/guidance/remedy.h"
#include "engine/run/job/run_result.h"

namespace heddle {

/// In the order in which suggestions are listed, where no gain is predicted. Two have Loom's names.
enum class SuggestionKind : std::uint8_t {
    Spills,
    ScratchArray,
    UncoalescedAccess,
    LdsLayout,
    RepeatedLoads,
    RegisterTiling,
    ScatteredLanes,
    DoubleArithmetic,
    MissingRestrict,
    DrainedLoop,
    PartialWave,
    IntegerDivision,
    FlatAccess,
    Residency,
    FastIntrinsics,
    ReadOnlyLoads,
    VectorLoads,
    SeveralElements,
    SmallGrid,
    ContendedAtomics,
    TritonConstant,
};

enum class Effort : std::uint8_t { Low, Medium, High };
enum class TrialOutcome : std::uint8_t { Better, Worse, Mixed, Same, Wrong, Failed };
enum class TrialBasis : std::uint8_t { Timing, Executor, Report };

constexpr auto namesOf(SuggestionKind /*kind*/) {
    return std::to_array<std::string_view>(
        {"heddle.spills",           "heddle.scratch_array",    "heddle.uncoalesced_access", "amdgpu.lds_bank_service",
         "heddle.repeated_loads",   "heddle.register_tiling",  "heddle.scattered_lanes",    "heddle.double_arithmetic",
         "heddle.missing_restrict", "heddle.drained_loop",     "heddle.partial_wave",       "heddle.integer_division",
         "heddle.flat_access",      "amdgpu.residency_cliff",  "heddle.fast_intrinsics",    "heddle.read_only_loads",
         "heddle.vector_loads",     "heddle.several_elements", "heddle.small_grid",         "heddle.contended_atomics",
         "heddle.triton_constant"});
}

constexpr auto namesOf(Effort /*effort*/) {
    return std::to_array<std::string_view>({"low", "medium", "high"});
}

constexpr auto namesOf(TrialOutcome /*verdict*/) {
    return std::to_array<std::string_view>({"better", "worse", "mixed", "same", "wrong", "failed"});
}

constexpr auto namesOf(TrialBasis /*basis*/) {
    return std::to_array<std::string_view>({"timing", "executor", "report"});
}

/// A figure before a change and after it.
struct FigureChange {
    Message name;
    Figure before;
    Figure after;
    bool higherIsBetter = false;
    bool estimated = false;

    /// Such as `LDS passes: 32 → 1`.
    Message toString() const;
    /// The change as a share of the larger figure. It is taken to be a half if it is unknown or none.
    double removedShare() const;
};

/// What came of making a suggestion's edit on a copy.
struct Trial {
    TrialOutcome verdict = TrialOutcome::Failed;
    std::optional<TrialBasis> basis; ///< Absent if it failed.
    bool outputsChecked = false;
    Messages reasons;
    std::vector<FigureChange> figures; ///< The one aimed at comes first.
    std::optional<SpeedComparison> speed;
    std::optional<std::array<double, 2>> predictedNs; ///< Before and after, where the verdict rests on them.
    std::string patch;
    std::string exactPatch; ///< For a terminal, where the file is not UTF-8. It is not saved.
};

struct Suggestion {
    SuggestionKind kind{};
    std::string function;
    std::string kernel; ///< Its short name.
    Message title;
    Message action;
    Json evidence = Json::object(); ///< From pointers into the report or the run result, to what is there.
    std::string file;               ///< The file that the lines are in, if that is not the report's own source.
    std::vector<std::uint32_t> lines;
    FigureChange gain; ///< What is expected. It is no time.
    Effort effort = Effort::Medium;
    std::optional<Remedy> remedy; ///< It is not saved.
    std::optional<Trial> trial;
    /// The share of the kernel's predicted time that it would save. It is the most, unless the edit was compiled.
    std::optional<double> predictedGain;
    bool isGainOfEdit = false;
    bool isOfGuess = false; ///< Heddle guessed the launch that the gain is predicted for.
    Message whyDropped;     ///< If this is set, the suggestion is not shown.

    bool isShown() const { return whyDropped.empty(); }

    /// Such as "saves up to 12% of the predicted time". Empty if that is unknown.
    Message describeGain() const;

    bool canApply() const { return remedy && trial && trial->verdict < TrialOutcome::Wrong; }
};

/// Something that a rule saw or could not see, and why it gives no suggestion.
struct Withheld {
    SuggestionKind kind{};
    std::string function; ///< Empty if it holds for all.
    Message reason;
};

struct Advice {
    bool residencyAvailable = false;
    bool bankServiceAvailable = false;
    std::vector<Suggestion> suggestions;
    std::vector<Withheld> withheld;
    std::optional<Trial> allEdits; ///< Of all that gain, made together.
    std::shared_ptr<const CompileReport> report;
    std::shared_ptr<const RunResult> run; ///< Null with no launch.
};

} // namespace heddle
