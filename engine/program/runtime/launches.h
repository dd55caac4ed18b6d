#pragma once

#include "engine/program/runtime/code.h"

namespace heddle::device {

/// A launch that the GPU would accept, with a copy of its arguments.
struct ReadyLaunch {
    Kernel* kernel = nullptr;
    LoadedKernel* loaded = nullptr;
    JobLaunch job;
    Extent cluster{1, 1, 1};
    bool isCooperative = false;
    bool isOnlyTimed = false; ///< A script wants its time, so it is computed only if that is quick.
    std::string script;       ///< As a capture has it.
};

/// Refuses what the GPU would refuse.
ReadyLaunch prepareLaunch(const Launch& launch);

/// Returns the nanoseconds that the stream's clock counts for it. A fault in the kernel is reported, and later calls
/// fail.
double carryOut(const ReadyLaunch& launch);

/// The time of a launch that is not carried out, and that the journal does not learn of.
std::optional<double> predictAlone(const ReadyLaunch& launch);

/// Ends the process, if the user's rule for that is met.
void stopIfAllSeen();

/// Calls `visit(at, address, allocation)` for each aligned word that points into a live allocation.
template <typename Visit> void forEachPointer(const Memory& memory, std::string_view bytes, const Visit& visit) {
    constexpr Address leastAddress = Address{1} << 32;
    for (std::size_t at = 0; at + sizeof(Address) <= bytes.size(); at += sizeof(Address)) {
        Address address = 0;
        bytes.copy(reinterpret_cast<char*>(&address), sizeof address, at);
        if (Allocation* target = address < leastAddress ? nullptr : memory.find(address);
            target != nullptr && !target->isFreed)
            visit(at, address, *target);
    }
}

} // namespace heddle::device
