#pragma once

#include "engine/base/message.h"
#include "engine/target/banks.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace heddle {

enum class MemorySpace : std::uint8_t { Shared, Global, Constant, Scratch };

/// How an access is known to be one instruction of the final code, of that width.
enum class Basis : std::uint8_t {
    Isa,      ///< It was found in the machine code.
    Model,    ///< It follows from the rules by which nvcc and ptxas merge accesses.
    Estimate, ///< Neither. No advice rests on it.
};

constexpr auto namesOf(MemorySpace /*space*/) {
    return std::to_array<std::string_view>({"shared", "global", "constant", "scratch"});
}

constexpr auto namesOf(AccessKind /*kind*/) {
    return std::to_array<std::string_view>({"load", "store", "atomic"});
}

constexpr auto namesOf(Basis /*basis*/) {
    return std::to_array<std::string_view>({"isa", "model", "estimate"});
}

struct AccessCounts {
    std::uint64_t requests = 0; ///< One for each time that a wave runs the instruction.
    std::uint64_t activeLanes = 0;
    std::uint64_t passes = 0;
    std::uint64_t idealPasses = 0;
    std::uint64_t sectors = 0;
    std::uint64_t usedBytes = 0;

    AccessCounts& operator+=(const AccessCounts& other);

    std::uint64_t extraPasses() const { return passes - idealPasses; }

    /// Those beyond the fewest that could hold the bytes used, with at least one for each request.
    std::uint64_t extraSectors() const;
    bool operator==(const AccessCounts&) const = default;
};

/// The costliest request of an access, to draw. Of an instruction with two addresses, it is one of the two.
struct ExampleRequest {
    struct Lane {
        std::uint32_t lane = 0;
        std::uint64_t offset = 0; ///< In bytes from the start of the array.
        std::uint32_t group = 0;  ///< Lanes of one group are served together.
    };

    std::vector<Lane> lanes; ///< The active ones.
    std::uint32_t banks = 0; ///< 0 unless it is of LDS.
    std::uint32_t cost = 0;  ///< Passes or sectors.
};

/// What is known of a memory instruction before it runs.
struct MemoryInstruction {
    std::uint32_t line = 0; ///< 0 if unknown.
    std::string header;     ///< `file:line`, if it was inlined from another file.
    std::string mnemonic;
    AccessKind kind = AccessKind::Load;
    std::uint32_t bytes = 0; ///< For each lane and address.
    Basis basis = Basis::Estimate;
    Message doubt; ///< Why it is an estimate.

    template <typename Archive> void serialize(Archive& archive) {
        archive(line, header, mnemonic, kind, bytes, basis, doubt);
    }
};

inline MemoryInstruction withDoubt(MemoryInstruction instruction, Message doubt) {
    instruction.basis = Basis::Estimate;
    instruction.doubt = std::move(doubt);
    return instruction;
}

/// One memory instruction's use of one array.
struct AccessProfile {
    MemoryInstruction instruction;
    MemorySpace space = MemorySpace::Global;
    std::string array;
    std::optional<Provenance> evidence; ///< For the bank model, so only for LDS.
    bool addressesKnown = true;         ///< If not, only the requests and lanes are counted.
    AccessCounts counts;
    std::optional<ExampleRequest> example;
    std::uint32_t addresses = 1; ///< For each lane. Some LDS instructions have two.

    /// What all lanes moved, whether or not they share addresses.
    std::uint64_t laneBytes() const { return counts.activeLanes * addresses * instruction.bytes; }
};

/// A fused multiply-add counts as two.
struct ArithmeticCount {
    std::uint32_t line = 0;
    std::string type; ///< `f32`, `i32` and so on.
    bool matrix = false;
    std::uint64_t operations = 0;

    bool isFloating() const { return !type.starts_with('i'); }

    template <typename Archive> void serialize(Archive& archive) { archive(line, type, matrix, operations); }
};

/// A wait instruction, on one of the counters that it names.
struct WaitProfile {
    std::string function;
    std::uint32_t ordinal = 0; ///< Among the function's wait instructions, from 0.
    std::uint32_t line = 0;
    std::string instruction;
    std::string counter;
    std::string reason;
    std::optional<std::uint64_t> executions; ///< By waves, and approximate.

    template <typename Archive> void serialize(Archive& archive) {
        archive(function, ordinal, line, instruction, counter, reason);
    }
};

/// The sums over some accesses.
struct MemoryTotals {
    std::array<AccessCounts, 3> shared; ///< By AccessKind.
    std::array<AccessCounts, 3> global;
    AccessCounts other;
    bool estimated = false;
    std::optional<Provenance> evidence; ///< The weakest among the LDS accesses.

    void add(const AccessProfile& access);
    AccessCounts allShared() const;
    AccessCounts allGlobal() const;
    AccessCounts all() const;
};

/// Another way to lay out an LDS array: a pitch, or a swizzle that moves pieces within each row by exclusive or.
struct LdsLayout {
    std::uint32_t rowBytes = 0;
    std::uint32_t padBytes = 0;  ///< After each row.
    std::uint32_t unitBytes = 0; ///< Piece p of row r goes to place p ^ (r & mask).
    std::uint32_t mask = 0;
    std::uint32_t addedBytes = 0;
    std::uint64_t passes = 0;

    bool isSwizzle() const { return mask != 0; }
};

/// An LDS array with conflicts, and what the requests of two workgroups would cost under other layouts.
struct ArrayLayouts {
    std::string array;
    std::uint32_t line = 0; ///< Of its declaration.
    std::uint32_t bytes = 0;
    std::uint32_t elementBytes = 0;
    std::uint32_t rowBytes = 0; ///< 0 unless it is declared with rows.
    std::uint64_t passes = 0;
    std::uint64_t idealPasses = 0;
    std::vector<LdsLayout> alternatives; ///< The best of each kind, if it at least halves the extra passes.

    /// What a layout may not part. Dynamic LDS has no type.
    std::uint32_t unitBytes() const { return elementBytes != 0 ? elementBytes : bankBytes; }
};

/// The loads of two workgroups from a global array. What lanes of one request share counts once.
struct ArrayReuse {
    std::string array;
    std::uint64_t loadedBytes = 0;
    std::uint64_t distinctBytes = 0; ///< Within each workgroup. It is never 0.
};

/// What one launch did with memory. Where workgroups were sampled, every count is scaled to the whole grid.
struct MemoryProfile {
    std::uint32_t waveSize = 0;
    std::uint64_t workgroups = 0;
    std::uint64_t profiledWorkgroups = 0;
    std::vector<AccessProfile> accesses; ///< By line.
    std::vector<ArithmeticCount> arithmetic;
    std::optional<std::vector<WaitProfile>> waits; ///< The most frequent first. Absent if not collected.
    std::vector<ArrayLayouts> layouts;
    std::vector<ArrayReuse> reuse;

    bool sampled() const { return profiledWorkgroups < workgroups; }

    MemoryTotals totals() const;
    std::map<std::uint32_t, MemoryTotals> byLine() const;
    std::map<std::pair<MemorySpace, std::string>, MemoryTotals> byArray() const;
    /// Matrix instructions count under names such as `f16 matrix`.
    std::map<std::string, std::uint64_t> operationsByType() const;
    std::uint64_t floatOperations() const;
    /// Floating-point operations for each byte of the global sectors touched. Unknown if none was.
    std::optional<double> intensity() const;
};

/// The share of the bytes of the sectors that was used, in percent.
std::optional<double> sectorUsePercent(const AccessCounts& counts);
/// The mean for a request.
std::optional<double> activeLanesPerRequest(const AccessCounts& counts);

} // namespace heddle
