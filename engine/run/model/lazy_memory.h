#pragma once

#include "engine/run/executor/memory.h"

#include <functional>
#include <memory>

namespace heddle::model {

/// Global memory for a trace. It is filled only where it is touched, and what is written to it is thrown away.
class LazyMemory {
public:
    /// Gives the bytes from an offset on.
    using Source = std::function<void(std::uint64_t offset, std::span<char> part)>;

    /// `like` gives the name, the size and whether it is writable.
    void add(std::uint64_t region, const executor::Region& like, Source source);
    /// Returns how many pieces had to be filled.
    std::uint64_t touch(std::uint64_t address, std::uint64_t bytes);

    std::vector<executor::Region>& regions() { return m_regions; }

private:
    struct Storage {
        std::shared_ptr<char> pages; ///< The contents, and then a byte for each piece of them that is filled.
        Source source;
    };

    std::vector<executor::Region> m_regions{executor::firstVariableRegion};
    std::vector<Storage> m_storage;
};

} // namespace heddle::model
