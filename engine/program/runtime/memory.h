#pragma once

#include "engine/program/runtime/journal_writer.h"
#include "engine/run/executor/memory.h"

#include <deque>

namespace heddle::gpu {
class Device;
} // namespace heddle::gpu

namespace heddle::device {

using Address = std::uint64_t;

inline Address addressOf(const void* pointer) {
    return reinterpret_cast<std::uintptr_t>(pointer);
}

inline void* pointerTo(Address address) {
    return std::bit_cast<void*>(address);
}

struct Allocation {
    /// `Registered` is the program's own memory, which kernels reach at another address.
    enum class Kind : std::uint8_t { Device, Managed, Pinned, Registered, Variable, Texture };

    Kind kind = Kind::Device;
    Address address = 0; ///< As kernels have it.
    std::uint64_t bytes = 0;
    /// Beside a GPU, this is a copy that open() and commit() keep up, unless the host can touch the memory itself.
    char* data = nullptr;
    bool isHostVisible = false;
    std::uint64_t mappedBytes = 0;
    std::uint64_t serial = 0;
    std::string name = "device memory"; ///< That of the parameter that it was last passed as.
    std::optional<ElementType> type;
    bool isWritable = true;
    bool isFreed = false;
    Callers allocatedAt;
    Callers freedAt;

    std::atomic<bool> wasRead = false; ///< These two are of the launch in hand.
    std::atomic<bool> wasWritten = false;
    std::uint8_t* marks = nullptr;   ///< As a Region has them.
    std::uint64_t firstUnmarked = 0; ///< All marks ahead of it are set.
    std::optional<std::size_t> digest;
    std::optional<char> filledWith;

    std::size_t currentDigest();
    void noteChange();
};

/// Bytes that the host reads or writes for a program.
struct Span {
    Allocation* owner = nullptr; ///< Null for ordinary memory of the host.
    std::uint64_t offset = 0;
    std::span<char> bytes;

    /// The marks of a part. Empty if all counts as written.
    std::span<std::uint8_t> marks(std::uint64_t at, std::uint64_t count) const;
};

/// The allocations of the device. On the executor each is a region of its own. Those that the host may touch are mapped
/// at their region's own address, so that a pointer means the same on both sides.
class Memory {
public:
    /// `gpu` is null for the executor.
    Memory(JournalWriter& journal, gpu::Device* gpu);

    /// Returns the address that the program gets.
    Address allocate(Allocation::Kind kind, std::uint64_t bytes);
    /// Makes an allocation of memory that is the program's own.
    Allocation& adopt(char* start, std::uint64_t bytes);
    Allocation& addVariable(const executor::Variable& variable, Address address);
    /// Lets the host touch a variable. Returns its address there.
    void* share(Allocation& variable);
    void release(Address start, std::initializer_list<Allocation::Kind> kinds);
    void free(Allocation& allocation);
    void releaseAll();

    std::uint64_t nextRegion() const { return m_regions.size(); }

    void reserveRegions(std::uint64_t count) { m_regions.resize(m_regions.size() + count); }

    /// The one that holds the address, or ends at it. It may have been freed.
    Allocation* find(Address address) const;
    /// The same, or else the one that the address has strayed from.
    Allocation* findNear(Address address) const;
    Address onDevice(Address address) const;

    /// Reports a fault and refuses the call, if the bytes are freed or reach beyond their allocation.
    Span open(const void* start, std::uint64_t bytes, bool keepsContents = true) const;
    void commit(const Span& span);
    /// Brings an allocation's region up to date.
    void publish(Allocation& allocation);

    std::vector<executor::Region>& regions() { return m_regions; }

    std::vector<Allocation*> live() const;

    std::uint64_t usedBytes() const { return m_usedBytes; }

private:
    Allocation& add(Allocation::Kind kind, Address address, std::uint64_t bytes);
    std::uint64_t takeRegion(std::deque<std::uint64_t>& spare);
    Address allocateForHost(Allocation::Kind kind, std::uint64_t bytes);
    Address allocateFromPool(std::uint64_t bytes);
    void giveStorage(Allocation& allocation, bool hasMarks) const;

    JournalWriter& m_journal;
    gpu::Device* m_gpu;
    std::vector<executor::Region> m_regions;
    std::map<Address, std::shared_ptr<Allocation>> m_allocations; ///< By each address that the program knows one by.
    std::deque<std::uint64_t> m_spareForHost;                     ///< Regions, the longest unused first.
    std::deque<std::uint64_t> m_spareForDevice;
    Allocation* m_pool = nullptr; ///< Holds what the host may touch, once there are no more regions for that.
    std::set<Address> m_pooled;
    std::uint64_t m_usedBytes = 0;
    std::uint64_t m_lastSerial = 0;
};

} // namespace heddle::device
