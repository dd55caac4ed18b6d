#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

namespace heddle::executor {

/// The state of one workgroup's named barriers and asynchronous copies.
struct GroupSync {
    struct NamedBarrier {
        std::uint32_t arrived = 0;
        std::uint32_t round = 0;
    };

    /// One lane's `cp.async`. It has read its source.
    struct PendingCopy {
        std::uint64_t address = 0;   ///< Flat.
        char* destination = nullptr; ///< Null once it has landed.
        std::array<char, 16> data{};
        std::uint32_t bytes = 0;
        std::uint32_t batch = 0; ///< How many its thread had committed before it.

        void land() {
            if (char* place = std::exchange(destination, nullptr))
                std::memcpy(place, data.data(), bytes);
        }
    };

    struct ThreadCopies {
        std::vector<PendingCopy> pending;
        std::uint32_t committed = 0;
    };

    /// A copy lands at its wait or at the next barrier, which is about when a GPU's does. A kernel that lacks a wait
    /// then mostly gives the same result as there, and the search reports it.
    void passBarrier() {
        countedVotes = std::exchange(votes, 0);
        for (ThreadCopies& thread : copies)
            for (PendingCopy& copy : thread.pending)
                copy.land();
    }

    std::array<NamedBarrier, 16> named{};
    std::vector<ThreadCopies> copies;           ///< By thread. Empty until there is one.
    std::vector<std::uint32_t> clusterArrivals; ///< By thread. Empty unless there is a cluster.
    std::uint32_t votes = 0;
    std::uint32_t countedVotes = 0;
    std::uint64_t arrivals = 0; ///< At any barrier but the whole workgroup's. While it grows, there is no deadlock.
};

} // namespace heddle::executor
