#pragma once

#include "engine/analysis/machine.h"
#include "engine/kernel/guidance/advice.h"
#include "engine/studies/sparse/study.h"

namespace heddle::analysis {

enum class SourceKind : std::uint8_t { Kernels, Run, Plan, Trace, Matrix };
enum class Bound : std::uint8_t { Memory, Arithmetic, Latency };
enum class Category : std::uint8_t { Tuning, Hardware, Performance };
enum class Impact : std::uint8_t { High, Medium, Low, Unknown };
/// What in a source shows it.
enum class EvidenceKind : std::uint8_t { Suggestion, Timing, Events, Gaps, Arena, Fusion, Formats };

constexpr auto namesOf(SourceKind /*kind*/) {
    return std::to_array<std::string_view>({"kernels", "run", "plan", "trace", "matrix"});
}

constexpr auto namesOf(Bound /*bound*/) {
    return std::to_array<std::string_view>({"memory", "arithmetic", "latency"});
}

constexpr auto namesOf(Category /*category*/) {
    return std::to_array<std::string_view>({"tuning", "hardware", "performance"});
}

constexpr auto namesOf(Impact /*impact*/) {
    return std::to_array<std::string_view>({"high", "medium", "low", "unknown"});
}

constexpr auto namesOf(EvidenceKind /*kind*/) {
    return std::to_array<std::string_view>({"suggestion", "timing", "events", "gaps", "arena", "fusion", "formats"});
}

struct Source {
    std::string name;
    std::string path;
    SourceKind kind{};
    Message summary; ///< With its warnings.
};

struct Evidence {
    std::size_t source = 0;
    EvidenceKind kind{};
    std::string subject; ///< A kernel, a trace or a format.
    Message detail;      ///< The title of a suggestion.
};

struct Statistics {
    std::size_t count = 0;
    double total = 0;
    double least = 0;
    double median = 0;
    double p95 = 0;
    double most = 0;
    std::optional<double> deviation; ///< Of the sample. Unknown for one.
};

Statistics statisticsOf(const Timing& samples);

/// Something that was timed.
struct Operation {
    std::string name;
    Evidence evidence;
    std::string device; ///< Whose time it is.
    Timing samples;
    Statistics statistics;
    std::optional<double> share; ///< Of its source's time. Absent where operations are alternatives.
    std::optional<double> bandwidthShare;
    std::optional<double> arithmeticShare;
    std::optional<Bound> bound;
    Message reason; ///< For the bound, or for its being unknown.
    bool isBottleneck = false;
    bool isCommunication = false; ///< So it has no source to look into. This is not saved.
};

struct Recommendation {
    Category category{};
    Message title;
    Message action;
    Evidence evidence;
    Effort effort = Effort::Medium;
    std::optional<double> share; ///< Of the time, or the bytes, of what it is part of.
    std::optional<double> savedNs;
    std::optional<double> savedBytes;
    bool measured = false;
    Message basis;
    bool canTry = false;

    Impact impact() const;

    /// Whether it saves memory and not time. Shares of those two cannot be compared, so they are ranked apart.
    bool savesMemory() const { return savedBytes && !savedNs && evidence.kind != EvidenceKind::Fusion; }
};

constexpr std::size_t topCount = 5;

struct Analysis {
    std::vector<Source> sources;
    std::vector<Machine> machines;
    std::vector<Operation> operations;
    std::vector<sparse::Study> matrices;
    std::vector<Recommendation>
        recommendations; ///< Time before memory, then by share, by effort, and as the sources come.

    /// The largest share first.
    std::vector<const Operation*> bottlenecks() const;
    /// The places of the recommendations in one cell of the priority matrix.
    std::vector<std::size_t> priorities(Impact impact, Effort effort) const;
};

} // namespace heddle::analysis
