#pragma once

// What the native code sees at run time.

#include "engine/run/executor/native_code.h"
#include "engine/run/native/shape.h"

namespace heddle::executor::native {

/// A region that the interpreter has let the wave read or write once, so that only its bounds remain to be checked.
struct Window {
    std::uint64_t start = 0;
    std::uint64_t size = 0;
    char* data = nullptr;
    std::uint8_t* marks = nullptr;
};

constexpr std::uint64_t windowsOfKind = 32;

/// Each space but scratch has windows to read and windows to write, among which a region's number chooses.
constexpr std::uint64_t firstWindowOf(Space space, bool writes) {
    return ((2 * static_cast<std::uint64_t>(space)) + (writes ? 1 : 0)) * windowsOfKind;
}

/// One wave's. The code reaches the members by their offsets.
struct Context {
    std::uint64_t steps = 0;
    LaneMask threads = 0;
    LaneMask active = 0; ///< This and the next three are set at a pause.
    LaneMask live = 0;
    std::uint32_t handOver = 0;
    NativePause::Cause cause{};
    int budget = 0;
    Extent blockIndex{};
    std::array<const std::uint64_t*, 3> threadIndices{};
    const char* arguments = nullptr;
    char* const* arrays = nullptr; ///< Of LDS, by region.
    char* exchange = nullptr;      ///< Where values pass to and from the interpreter.
    void* coroutine = nullptr;
    /// Returns whether the step succeeded.
    bool (*runStep)(Context* context, std::uint32_t handOver, LaneMask active) = nullptr;
    void* (*allocate)(Context* context, std::uint64_t bytes) = nullptr;
    /// Notes that each of these lanes has written `bytes` at `offset` plus its place.
    void (*mark)(std::uint8_t* marks, std::uint64_t offset, const std::uint32_t* places, LaneMask lanes,
                 std::uint64_t bytes) = nullptr;
    /// For words of 1, 2, 4 and 8 bytes, which each lane has at a place of its own. Words under 4 bytes lie in 4 in
    /// `values`. A gather reads for all lanes up to the last of `lanes`, and a scatter writes for those alone, in
    /// order.
    std::array<void (*)(const char* memory, const std::uint32_t* places, char* values, LaneMask lanes), 4> gather{};
    std::array<void (*)(char* memory, const std::uint32_t* places, const char* values, LaneMask lanes), 4> scatter{};
    std::array<Window, firstWindowOf(Space::Private, false)> windows{};
};

/// A register in the exchange. Lanes lie there in 32 or 64 bits. Bases, and after them indices, have 64 each.
struct Slot {
    Register index = 0;
    Shape shape;
    std::uint32_t at = 0;
};

/// A place where the interpreter takes over.
struct HandOver {
    std::uint32_t block = 0;
    std::uint32_t step = 0;
    std::vector<Slot> operands;
    std::vector<Slot> results;
    bool opensWindow = false;
};

/// The alignment of the exchange and of a coroutine's frame, which is that of the widest vector.
constexpr std::size_t vectorAlignment = maxLanes * sizeof(std::uint64_t);

/// A compiled kernel.
struct KernelCode {
    /// Runs a kernel that never pauses. For another it only sets `coroutine`.
    void (*enter)(Context* context) = nullptr;
    void (*resume)(void* coroutine) = nullptr;
    std::vector<HandOver> handOvers;
    std::uint32_t exchangeBytes = 0;
};

std::unique_ptr<NativeKernel> makeKernel(const Function& function, KernelCode code);

} // namespace heddle::executor::native
