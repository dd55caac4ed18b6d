#pragma once

#include "engine/run/executor/workgroup.h"

#include <atomic>
#include <deque>
#include <mutex>
#include <set>

namespace heddle::executor {

/// Hands out the workgroups of one launch, as many at a time as the GPU would hold. Threads may share it.
class Dispatcher {
public:
    /// Gives the next workgroup of a sample, which may be one that has started, or nothing at its end.
    using Sampler = std::function<std::optional<std::uint64_t>()>;

    /// With no `sampler`, all workgroups run, in order.
    Dispatcher(const JobLaunch& launch, Sampler sampler)
        : m_count(volumeOf(launch.grid)), m_capacity(launch.residentWorkgroups), m_sampler(std::move(sampler)) {}

    /// If one of a sample waits, it may be for one outside it, so the first that has not started is next.
    std::optional<std::uint64_t> admit(bool oneWaits);

    /// Once a sample has run, goes on to the workgroups of another that have not, or with none, to all the others.
    void goOnWith(Sampler next) { m_sampler = std::move(next); }

    bool isSampling() const { return m_sampler != nullptr; }

    /// With no sampler, takes the next few for one of `threads`. Gives the first and the end, which are equal once none
    /// is left.
    std::pair<std::uint64_t, std::uint64_t> takeBatch(std::uint64_t threads);

    /// Whether one of a batch is still to run.
    bool isDue(std::uint64_t index) const { return index < m_count && !m_sampled.contains(index); }

    void retire() { --m_resident; }

    /// None from this one on is admitted any more.
    void endAt(std::uint64_t index);

    /// Whether some must wait for room.
    bool isFull() const { return m_resident >= m_capacity && m_next < m_count; }

private:
    std::atomic<std::uint64_t> m_count;
    std::uint64_t m_capacity;
    Sampler m_sampler;

    std::atomic<std::uint64_t> m_resident = 0;
    std::atomic<std::uint64_t> m_next = 0; ///< All before it have started.
    std::mutex m_mutex;
    std::set<std::uint64_t> m_sampled;
};

/// Runs workgroups on one thread. Each runs to its end unless it waits for another. Then others are started beside it,
/// so that all that would be resident together on the GPU make progress.
///
/// `advance` gives whether the workgroup still waits, and `isNew` is set the first time.
void runResidents(Dispatcher& dispatcher, const std::function<std::unique_ptr<Workgroup>()>& make,
                  const std::function<bool(Workgroup& workgroup, bool isNew)>& advance);

/// The same for a kernel that never waits, whose workgroups need not be handed out one by one.
void runInBatches(Dispatcher& dispatcher, std::uint64_t threads, Workgroup& workgroup,
                  const std::function<bool(Workgroup& workgroup, bool isNew)>& advance);

} // namespace heddle::executor
