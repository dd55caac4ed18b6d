#pragma once

#include "engine/studies/order/event_log.h"

#include <map>

namespace heddle::order {

/// What a profiler says of a collective, on its kernel or on the operator that launched it.
struct CollectiveFacts {
    std::string name;
    std::string group;
    std::int64_t bytes = -1;
};

struct FrameFacts {
    Frame::Kind kind{};
    std::string_view name;
    std::string_view shapes;
    /// PyTorch gives an operator and the one that works out its gradient the same number. Negative if there is none.
    std::int64_t sequence = -1;
    bool isBackward = false;
    std::optional<CollectiveFacts> collective;
};

/// Gathers the frames of a host in any order, nests them, and finds the one around each call.
class HostFrames {
public:
    void add(const FrameFacts& facts, Nanoseconds start, Nanoseconds end, std::uint32_t thread);

    /// Gives a log, which has its launches, those frames that are long or lie around a launch. `processes` has the
    /// process of each thread. Returns the collectives that frames describe, by launch.
    std::map<std::uint32_t, CollectiveFacts> finish(EventLog& log, Names& names,
                                                    const std::vector<std::uint32_t>& processes);

private:
    struct Gathered {
        Frame frame; ///< Its name and shapes are among `m_texts`.
        std::int64_t sequence = -1;
        bool isBackward = false;
        std::uint32_t collective = none;
    };

    void nest();
    void tieBackward(const std::vector<std::uint32_t>& processes);
    std::uint32_t frameAround(const HostSpan& call) const;
    std::vector<bool> wantedFor(const EventLog& log) const;

    std::vector<Gathered> m_frames;
    std::vector<CollectiveFacts> m_collectives;
    Names m_texts;
};

} // namespace heddle::order
