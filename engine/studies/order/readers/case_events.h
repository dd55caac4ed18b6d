#pragma once

#include "engine/studies/order/event_log.h"

#include <map>

namespace heddle::order {

/// Gathers an event log, and pairs the starts of its activities with their completions or aborts.
class CaseEvents {
public:
    struct Row {
        std::uint32_t trace = 0;
        std::string activity;
        std::optional<Nanoseconds> start;
        Nanoseconds end = 0;
        std::string transition;
        std::string instance;
    };

    /// Throws an Error if it ends before it starts.
    void add(const Row& row);
    /// `ids` are those of the traces that the rows refer to.
    EventLog finish(const std::vector<std::string>& ids);

private:
    struct Mark {
        std::uint32_t trace = 0;
        std::uint32_t name = 0;
        std::uint32_t instance = 0;
        Nanoseconds time = 0;
        bool completes = false; ///< Or aborts.
        EventId event = 0;
        bool aborts = false;

        auto operator<=>(const Mark&) const = default;
    };

    EventLog m_log;
    Names m_names;
    Names m_instances;
    std::vector<Mark> m_marks;
    std::map<std::string, std::size_t> m_otherTransitions;
};

} // namespace heddle::order
