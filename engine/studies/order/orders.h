#pragma once

#include "engine/base/message.h"
#include "engine/studies/order/breakdown.h"
#include "engine/studies/order/dependencies.h"
#include "engine/studies/order/interval_order.h"
#include "engine/studies/order/origins.h"
#include "engine/studies/order/replay.h"

#include <memory>
#include <stop_token>

namespace heddle::order {

/// Of more activities than this, the matrix has the most frequent.
constexpr std::size_t mostActivitiesPaired = 256;

struct StreamFacts {
    DeclaredOrder declared;
    std::vector<IdleGap> gaps; ///< The longest, and those first.
    Nanoseconds idle = 0;      ///< In all its gaps.
};

/// Traces with the same names in the same order.
using Variant = std::vector<std::uint32_t>;

struct Activity {
    std::uint32_t name = 0;
    std::uint64_t count = 0;
    Nanoseconds total = 0;
    Nanoseconds longest = 0;
    EventId longestEvent = 0;
};

/// Pairs of events with two names: how many share a trace, and how many of those ran concurrently.
struct Concurrency {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    std::uint64_t concurrent = 0;
    std::uint64_t joint = 0;
};

/// All that is derived from a log.
struct Orders {
    EventLog log;
    std::vector<OrderFigures> figures;                       ///< For each trace.
    std::vector<std::shared_ptr<const StreamFacts>> streams; ///< For each trace. Null for a trace with no streams.
    std::vector<Variant> variants;                           ///< The most frequent first.
    std::vector<Activity> activities;                        ///< The most time first.
    std::vector<Work> kinds;                                 ///< For each of the log's names.
    std::vector<Concurrency> concurrency; ///< Those that ever ran concurrently, the most often first.
    std::uint64_t microseconds = 0;       ///< How long deriving took.
    std::string device = "cpu";           ///< Or `cpu_executor`, or the name of a GPU.
    Message fallbackReason;               ///< Why the device that was asked for was not used.

    Nanoseconds busy = 0; ///< Of all devices, or of all cases.

    // These are empty for a log with no streams.
    Breakdowns breakdowns;
    Groups groups;
    Collectives collectives;
    std::vector<PathLeg> pathThroughRanks; ///< Empty too unless devices share collectives.
    std::optional<WhatIf> whatIf;          ///< If it was asked for.

    const std::vector<Group>& groupedBy(Grouping grouping) const {
        return groups.at(static_cast<std::size_t>(grouping));
    }

    /// A step is not idle while an earlier step's kernel runs.
    Nanoseconds idleOf(std::size_t trace) const {
        return streams[trace] ? streams[trace]->idle : figures[trace].span - figures[trace].busy;
    }

    Nanoseconds idle() const;
    double averageWidth() const;
    std::size_t totalOrders() const;
    std::size_t tracesWithCycles() const;
    /// The durations of all events, added up.
    double eventTime() const;
    /// The one with most events.
    std::size_t longestTrace() const;
    /// The trace with this id, or the longest if `id` is empty. Throws an Error if no trace has it.
    std::size_t traceNamed(std::string_view id) const;

    bool hasCycle(std::size_t trace) const { return streams[trace] && !streams[trace]->declared.cycle.empty(); }
};

/// On all cores. The `figures` of the traces may be known already.
Orders derive(EventLog log, const std::stop_token& stop = {}, std::vector<OrderFigures> figures = {});

} // namespace heddle::order
