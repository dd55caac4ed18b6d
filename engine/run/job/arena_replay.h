#pragma once

#include "engine/base/enum_names.h"
#include "engine/base/message.h"
#include <cstdint>
#include <string>
#include <vector>

namespace heddle {

/// Where a chain's buffers lie in one allocation.
struct ArenaLayout {
    struct Place {
        std::uint64_t offset = 0;
        bool isShared = false; ///< It holds nothing before its first write, or after its last read.
        bool isInput = false;

        template <typename Archive> void serialize(Archive& archive) { archive(offset, isShared, isInput); }
    };

    std::uint64_t bytes = 0;
    std::vector<Place> places; ///< For each buffer.

    template <typename Archive> void serialize(Archive& archive) { archive(bytes, places); }
};

struct ReplayEvent {
    enum class Kind : std::uint8_t { Recording, CacheHit, Submission, Rebinding, Upload };

    Kind kind{};
    Message what;
};

constexpr auto namesOf(ReplayEvent::Kind /*kind*/) {
    return std::to_array<std::string_view>({"recording", "cache_hit", "submission", "rebinding", "upload"});
}

/// What happened when a chain ran from its arena.
struct ReplayRecord {
    std::string device;
    std::string deviceIdentity;
    bool asGraph = false;            ///< Whether a GPU's driver recorded it.
    std::uint64_t separateBytes = 0; ///< What the run with nothing shared allocated.
    std::uint64_t arenaBytes = 0;
    std::vector<ReplayEvent> events;
    Message problem; ///< Empty if every submission's outputs equal those of the run with nothing shared.

    std::uint64_t savedBytes() const {
        return problem.empty() && separateBytes > arenaBytes ? separateBytes - arenaBytes : 0;
    }
};

} // namespace heddle
