#pragma once

#include "engine/program/runtime/memory.h"

namespace heddle::device {

/// Remembers what the recent launches of one kernel read and wrote, so that one that repeats is not computed again.
class RepeatedLaunches {
public:
    struct Effect {
        std::string printed;
        std::uint64_t steps = 0;
    };

    /// `key` stands for the shape and the arguments. If an earlier launch had those and the same input, this leaves
    /// memory as that one did. Otherwise it notes the contents of the `reachable` allocations, for finish().
    std::optional<Effect> replay(const std::string& key, const std::vector<Allocation*>& reachable);
    /// After a launch that was computed. `touched` are the allocations that it read or wrote.
    void finish(const std::string& key, const std::vector<Allocation*>& touched, Effect effect);

private:
    struct Use {
        Address address = 0;
        std::uint64_t serial = 0;
        bool reads = false;
        std::size_t before = 0; ///< Digests.
        std::size_t after = 0;
        std::shared_ptr<const std::string> contents; ///< Afterwards. Null if they were not kept.
    };

    struct Record {
        std::string key;
        std::vector<Use> uses;
        Effect effect;
    };

    static bool applies(const Record& record, bool needsContents);

    std::deque<Record> m_records;            ///< The newest first.
    std::map<Address, std::size_t> m_before; ///< Of the launch in hand.
    std::set<Address> m_touchedLast;
    std::optional<std::uint64_t> m_lastSteps;
    bool m_keepsContents = false;
};

} // namespace heddle::device
