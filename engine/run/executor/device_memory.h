#pragma once

#include "engine/run/executor/memory.h"
#include "engine/run/job/chain.h"

#include <deque>

namespace heddle::executor {

/// What the regions ahead of the variables hold.
class LaunchMemory {
public:
    /// Gives the kernel's arguments, and the launch's sizes where code object version 5 puts them.
    void prepare(const JobLaunch& launch, std::string arguments, std::vector<Region>& regions);

private:
    alignas(std::uint64_t) std::array<char, 2 * sizeof(std::uint64_t)> m_nowhere{};
    std::string m_arguments;
    std::string m_implicitArguments;
    std::string m_dispatchPacket;
};

/// The global memory of a chain: its variables, its buffers, and the arguments of the present launch.
class DeviceMemory {
public:
    /// If `storage` is given, it holds the buffers and this object allocates none.
    DeviceMemory(const Chain& chain, const std::vector<char*>& storage);

    void prepareLaunch(const JobLaunch& launch);

    const std::vector<Region>& regions() const { return m_regions; }

    /// The buffers, then the variables that were written.
    std::vector<FinalBuffer> release();

private:
    struct Allocation {
        Buffer buffer;
        std::atomic<bool> written = false;
    };

    void add(Buffer buffer, bool writable);

    const Chain& m_chain;
    std::deque<Allocation> m_allocations;
    std::size_t m_variableCount = 0;
    std::vector<std::uint64_t> m_addresses; ///< Of the buffers.
    std::vector<Region> m_regions;
    LaunchMemory m_launch;
};

} // namespace heddle::executor
