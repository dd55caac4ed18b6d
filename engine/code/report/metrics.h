#pragma once

#include "engine/base/message.h"
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace heddle {

/// Absent means unknown, never zero.
using Figure = std::optional<std::uint64_t>;

/// The difference of two 64-bit counts, which needs 65 bits.
struct Delta {
    bool negative = false;
    std::uint64_t magnitude = 0;

    /// With its sign: `+2`, `-2` or `0`.
    std::string toString() const;
    bool operator==(const Delta&) const = default;
};

/// After minus before, where both are known.
std::optional<Delta> deltaOf(const Figure& before, const Figure& after);

inline std::optional<long double> numberOf(const std::optional<Delta>& delta) {
    return delta ? std::optional((delta->negative ? -1.0L : 1.0L) * delta->magnitude) : std::nullopt;
}

enum class Metric : std::uint8_t {
    VectorRegisters,
    AccumulatorRegisters,
    ScalarRegisters,
    LocalBytes,
    PrivateBytes,
    Spills,
    VectorSpills,
    ScalarSpills,
    OccupancyPercent,
    WavesPerSimd,
    CodeBytes,
    BankModeledPackets,
    BankUnmodeledPackets,
    BankConflictedPackets,
    BankExtraRounds,
};

enum class Preference : std::uint8_t {
    Lower,
    LowerForOccupancy, ///< Using more costs nothing until it costs waves.
    Higher,
    Neither
};

struct MetricInfo {
    Metric metric;
    std::string_view key; ///< In JSON.
    FixedPhrase label;
    Preference preference;
    bool comparedByLoom; ///< One of the eleven that a comparison of two Loom reports holds.

    /// A faster kernel often has more registers and fewer waves, so neither says whether it is faster.
    constexpr bool isTradeOff() const {
        return preference == Preference::LowerForOccupancy || preference == Preference::Higher;
    }
};

constexpr std::array<MetricInfo, 15> allMetrics{{
    {Metric::VectorRegisters, "vector_registers", FixedPhrase("vector registers"), Preference::LowerForOccupancy, true},
    {Metric::AccumulatorRegisters, "accumulator_registers", FixedPhrase("accumulator registers"),
     Preference::LowerForOccupancy, false},
    {Metric::ScalarRegisters, "scalar_registers", FixedPhrase("scalar registers"), Preference::LowerForOccupancy, true},
    {Metric::LocalBytes, "local_bytes", FixedPhrase("LDS bytes"), Preference::LowerForOccupancy, true},
    {Metric::PrivateBytes, "private_bytes", FixedPhrase("scratch bytes"), Preference::Lower, true},
    {Metric::Spills, "spills", FixedPhrase("spills"), Preference::Lower, true},
    {Metric::VectorSpills, "vector_spills", FixedPhrase("vector spills"), Preference::Lower, false},
    {Metric::ScalarSpills, "scalar_spills", FixedPhrase("scalar spills"), Preference::Lower, false},
    {Metric::OccupancyPercent, "occupancy_percent", FixedPhrase("occupancy %"), Preference::Higher, true},
    {Metric::WavesPerSimd, "waves_per_simd", FixedPhrase("waves per SIMD"), Preference::Higher, false},
    {Metric::CodeBytes, "code_bytes", FixedPhrase("code bytes"), Preference::Neither, true},
    {Metric::BankModeledPackets, "bank_modeled_packets", FixedPhrase("LDS instructions modelled"), Preference::Neither,
     true},
    {Metric::BankUnmodeledPackets, "bank_unmodeled_packets", FixedPhrase("LDS instructions not modelled"),
     Preference::Neither, true},
    {Metric::BankConflictedPackets, "bank_conflicted_packets", FixedPhrase("LDS instructions in conflict"),
     Preference::Lower, true},
    {Metric::BankExtraRounds, "bank_extra_rounds", FixedPhrase("extra LDS rounds"), Preference::Lower, true},
}};

constexpr const MetricInfo& infoOf(Metric metric) {
    return allMetrics.at(static_cast<std::size_t>(metric));
}

/// Loom's nine counts for a group of waits.
enum class WaitCount : std::uint8_t {
    Actions,
    ExplicitActions,
    PlannedActions,
    FullDrains,
    PartialWaits,
    Drained,
    MaxDrained,
    MaxOutstanding,
    MaxFullDrainOutstanding,
};

constexpr std::array<std::string_view, 9> waitCountKeys{
    "action_count",      "explicit_action_count",  "planned_action_count",
    "full_drain_count",  "partial_wait_count",     "drained_count",
    "max_drained_count", "max_outstanding_before", "max_full_drain_outstanding_before"};

/// A figure for each value of an enumeration.
template <typename Key, std::size_t Size> struct Figures {
    std::array<Figure, Size> values;

    Figure& operator[](Key key) { return values.at(static_cast<std::size_t>(key)); }

    const Figure& operator[](Key key) const { return values.at(static_cast<std::size_t>(key)); }

    bool operator==(const Figures&) const = default;
};

using Metrics = Figures<Metric, allMetrics.size()>;
using WaitCounts = Figures<WaitCount, waitCountKeys.size()>;

} // namespace heddle
