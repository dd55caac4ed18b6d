#pragma once

#include <cstdint>

namespace heddle::executor {

enum class Space : std::uint8_t { Flat, Global, Shared, Private };

/// Every buffer, LDS array and local variable is a region of its own, numbered in the pointer's high bits. The region
/// starts in the middle of the rest, so an access before or past it still names it and can be checked exactly.
/// A global address must fit the 48 bits of a buffer descriptor.
constexpr unsigned offsetBits(Space space) {
    if (space == Space::Shared)
        return 24;
    return space == Space::Private ? 20 : 38;
}

constexpr std::uint64_t regionStart(Space space, std::uint64_t region) {
    return (region << offsetBits(space)) | (std::uint64_t{1} << (offsetBits(space) - 1));
}

constexpr std::uint64_t regionOf(Space space, std::uint64_t address) {
    return address >> offsetBits(space);
}

/// How many regions a 32-bit space has room for. The last number is left to the null pointer.
constexpr std::uint64_t regionLimit(Space space) {
    return (std::uint64_t{1} << (32 - offsetBits(space))) - 1;
}

/// The high half of a flat pointer into LDS or scratch.
constexpr std::uint64_t apertureOf(Space space) {
    return space == Space::Shared ? 0x7FFF0010 : 0x7FFF0020;
}

constexpr Space spaceOfFlat(std::uint64_t address) {
    if (address >> 32 == apertureOf(Space::Shared))
        return Space::Shared;
    return address >> 32 == apertureOf(Space::Private) ? Space::Private : Space::Global;
}

/// The address within its own space, of a pointer that may be flat.
constexpr std::uint64_t withoutAperture(Space space, std::uint64_t address) {
    return space == Space::Global ? address : address & 0xFFFFFFFF;
}

/// Like regionOf, for a pointer that may be flat.
constexpr std::uint64_t regionNumber(Space space, std::uint64_t address) {
    return regionOf(space, withoutAperture(space, address));
}

/// A function's address is this plus its index.
constexpr std::uint64_t firstFunctionAddress = std::uint64_t{0x7FFF0030} << 32;

constexpr std::uint64_t nullOf(Space space) {
    return space == Space::Shared || space == Space::Private ? 0xFFFFFFFF : 0;
}

constexpr std::uint64_t castAddress(std::uint64_t address, Space from, Space to) {
    if (address == nullOf(from))
        return nullOf(to);
    if (nullOf(to) != 0)
        return address & 0xFFFFFFFF;
    return nullOf(from) != 0 ? (apertureOf(from) << 32) | address : address;
}

/// Global regions that every launch has. The program's variables follow, then the job's buffers.
constexpr std::uint64_t argumentRegion = 1;
constexpr std::uint64_t implicitArgumentRegion = 2;
constexpr std::uint64_t dispatchPacketRegion = 3;
constexpr std::uint64_t zeroRegion = 4;    ///< What a buffer load that is out of range reads.
constexpr std::uint64_t discardRegion = 5; ///< Where such a store goes.
constexpr std::uint64_t firstVariableRegion = 6;

/// Places among the implicit arguments.
constexpr std::uint64_t blockCountsAt = 0;
constexpr std::uint64_t blockSizesAt = 12;
constexpr std::uint64_t dynamicLdsAt = 120;

/// All `extern __shared__` arrays are this one region. The static arrays follow.
constexpr std::uint64_t dynamicSharedRegion = 1;
constexpr std::uint64_t firstStaticSharedRegion = 2;

} // namespace heddle::executor
