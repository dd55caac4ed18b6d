#pragma once

#include "engine/run/gpu/device.h"

namespace heddle::gpu {

/// A chain's code and buffers on a device.
class LoadedChain {
public:
    /// Where a buffer is paired with one of `first`'s of the same contents, it is that very memory, so that neither
    /// version gains from where its buffers lie.
    LoadedChain(Device& device, const Chain& chain, const LoadedChain* first = nullptr, const BufferPairs& pairs = {});

    /// Fills every buffer anew, runs each launch once, and reads the buffers back. After a fault there are none.
    ChainOutcome runFresh();
    /// Whether the launches from `first` up to `end`, if run again, may read what they changed the last time. It is
    /// known once the chain has run.
    bool feedsItself(std::size_t first, std::size_t end) const;

    /// Puts back what the run changed, or with `all`, everything.
    void restore(bool all);

    std::size_t launchCount() const { return m_launches.size(); }

    void enqueue(std::size_t launch) const { m_device.launch(m_launches.at(launch)); }

    void enqueueAll() const;
    /// Enqueues the chain with these addresses in place of its own buffers.
    void enqueueAllOn(const std::vector<DeviceAddress>& buffers) const;

private:
    struct Allocation {
        Buffer initial;
        DeviceAddress address = 0;
        bool isVariable = false;
        std::string holder; ///< As stored pointers name it.
        bool changed = false;
    };

    void addVariables(const Chain& chain, Handle module);

    Device& m_device;
    const Chain& m_chain;
    std::vector<Allocation> m_allocations;
    std::vector<DeviceAddress> m_addresses; ///< Of the buffers.
    std::vector<BoundLaunch> m_launches;
};

} // namespace heddle::gpu
