#include "engine/program/runtime/copies.h"

#include "engine/program/runtime/runtime.h"

#include <cstring>

namespace heddle::device {
namespace {

std::uint64_t offsetOfRow(const Place& place, const Copy& copy, std::uint64_t row) {
    return ((row / copy.height * place.rows) + (row % copy.height)) * place.pitch;
}

bool isOnDevice(const void* address) {
    const Home home = blockOf(address).home;
    return home == Home::Device || home == Home::Managed;
}

/// CUDA refuses ordinary memory of the host where the direction names the device. HIP goes by the pointers alone.
void checkDirection(const Copy& copy, const Span& to, const Span& from) {
    constexpr int hostToDevice = 1;
    constexpr int deviceToHost = 2;
    constexpr int deviceToDevice = 3;
    const bool needsTo = copy.direction == hostToDevice || copy.direction == deviceToDevice;
    const bool needsFrom = copy.direction == deviceToHost || copy.direction == deviceToDevice;
    if (runtime().api() != Api::Hip && ((needsTo && to.owner == nullptr) || (needsFrom && from.owner == nullptr)))
        throw Refusal(
            InvalidValue,
            phrase(
                "the direction of the copy requires device memory, but the pointer is to ordinary memory of the host"));
}

void reportUnwritten(const Allocation& source, std::uint64_t unwritten, std::uint64_t all) {
    if (unwritten == all)
        runtime().journal().report(
            {.kind = std::string(fault_kind::uninitialisedGlobal),
             .message = phrase("{} reads '{}', and nothing has written it", runtime().callName(), source.name),
             .located = false},
            source.allocatedAt);
    else
        runtime().journal().note(
            phrase("{} reads parts of '{}' that nothing has written.", runtime().callName(), source.name),
            callersNow());
}

} // namespace

void carryOut(const Copy& copy) {
    require(copy.direction >= 0 && copy.direction <= 4, InvalidDirection);
    const std::uint64_t rows = copy.height * copy.depth;
    if (copy.width == 0 || rows == 0)
        return;
    require(rows == 1 || (copy.width <= copy.to.pitch && copy.width <= copy.from.pitch), InvalidPitch);
    Memory& memory = runtime().memory();
    const Span from = memory.open(copy.from.start, offsetOfRow(copy.from, copy, rows - 1) + copy.width);
    const Span to = memory.open(copy.to.start, offsetOfRow(copy.to, copy, rows - 1) + copy.width, rows > 1);
    checkDirection(copy, to, from);
    const bool leavesDevice = to.owner == nullptr || to.owner->isHostVisible;
    std::uint64_t unwritten = 0;
    std::uint64_t all = 0;
    for (std::uint64_t row = 0; row < rows; ++row) {
        const std::uint64_t source = offsetOfRow(copy.from, copy, row);
        const std::uint64_t target = offsetOfRow(copy.to, copy, row);
        std::memmove(&to.bytes[target], &from.bytes[source], copy.width);
        const std::span<std::uint8_t> read = from.marks(source, copy.width);
        const std::span<std::uint8_t> written = to.marks(target, copy.width);
        if (read.size() == written.size())
            std::ranges::transform(read, written, written.begin(), std::bit_or());
        else
            std::ranges::fill(written, 1);
        unwritten += leavesDevice ? std::ranges::count(read, 0) : 0;
        all += read.size();
    }
    memory.commit(to);
    if (unwritten > 0)
        reportUnwritten(*from.owner, unwritten, all);
}

void carryOut(const Fill& fill) {
    const std::uint64_t width = fill.width * fill.elementBytes;
    if (width == 0 || fill.height == 0)
        return;
    require(fill.elementBytes <= sizeof fill.value && (fill.height == 1 || width <= fill.pitch));
    Memory& memory = runtime().memory();
    const Span to = memory.open(fill.to, ((fill.height - 1) * fill.pitch) + width, fill.height > 1);
    if (to.owner == nullptr)
        throw Refusal(InvalidValue, phrase("the pointer is to ordinary memory of the host"));
    const auto byte = static_cast<char>(fill.value);
    const bool isWhole = fill.elementBytes == 1 && width == to.owner->bytes && !to.owner->isHostVisible;
    // Benchmarks clear a large buffer before every launch, to flush the cache.
    if (isWhole && to.owner->filledWith == byte)
        return;
    for (std::uint64_t row = 0; row < fill.height; ++row) {
        char* start = &to.bytes[row * fill.pitch];
        if (fill.elementBytes == 1)
            std::memset(start, byte, width);
        else
            for (std::uint64_t at = 0; at < width; at += fill.elementBytes)
                std::memcpy(start + at, &fill.value, fill.elementBytes);
        std::ranges::fill(to.marks(row * fill.pitch, width), 1);
    }
    memory.commit(to);
    if (isWhole && runtime().gpu() == nullptr)
        to.owner->filledWith = byte;
}

std::string nameOfCopy(const Copy& copy) {
    return fmt::format("Memcpy {}to{}", isOnDevice(copy.from.start) ? 'D' : 'H', isOnDevice(copy.to.start) ? 'D' : 'H');
}

} // namespace heddle::device
