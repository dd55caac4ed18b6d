#include "engine/run/executor/device_memory.h"

#include <cstring>

namespace heddle::executor {
namespace {

template <typename Value> void put(std::string& bytes, std::size_t at, std::uint64_t value) {
    const auto narrowed = static_cast<Value>(value);
    std::memcpy(&bytes.at(at + sizeof narrowed - 1) - (sizeof narrowed - 1), &narrowed, sizeof narrowed);
}

std::uint64_t dimensionsOf(const JobLaunch& launch) {
    std::size_t dimensions = 3;
    while (dimensions > 1 && launch.grid[dimensions - 1] == 1 && launch.block[dimensions - 1] == 1)
        --dimensions;
    return dimensions;
}

std::string implicitArgumentsOf(const JobLaunch& launch) {

    constexpr std::size_t dimensionsAt = 64;

    std::string bytes(256, '\0');
    for (std::size_t i = 0; i < 3; ++i) {
        put<std::uint32_t>(bytes, blockCountsAt + (4 * i), launch.grid[i]);
        put<std::uint16_t>(bytes, blockSizesAt + (2 * i), launch.block[i]);
    }
    put<std::uint16_t>(bytes, dimensionsAt, dimensionsOf(launch));
    put<std::uint32_t>(bytes, dynamicLdsAt, launch.dynamicSharedBytes);
    return bytes;
}

std::string dispatchPacketOf(const JobLaunch& launch) {
    constexpr std::size_t dimensionsAt = 2;
    constexpr std::size_t sizesAt = 4;
    constexpr std::size_t threadCountsAt = 12;
    std::string bytes(64, '\0');
    put<std::uint16_t>(bytes, dimensionsAt, dimensionsOf(launch));
    for (std::size_t i = 0; i < 3; ++i) {
        put<std::uint16_t>(bytes, sizesAt + (2 * i), launch.block[i]);
        put<std::uint32_t>(bytes, threadCountsAt + (4 * i), std::uint64_t{launch.grid[i]} * launch.block[i]);
    }
    return bytes;
}

} // namespace

DeviceMemory::DeviceMemory(const Chain& chain, const std::vector<char*>& storage)
    : m_variableCount(chain.program.globals.size()), m_regions(firstVariableRegion) {
    m_regions[zeroRegion] = {.name = "what lies outside a buffer",
                             .data = m_nowhere.data(),
                             .size = sizeof(std::uint64_t),
                             .writable = false};
    m_regions[discardRegion] = {
        .name = m_regions[zeroRegion].name, .data = &m_nowhere[sizeof(std::uint64_t)], .size = sizeof(std::uint64_t)};
    for (const Variable& variable : chain.program.globals) {
        Buffer buffer{variable.name, variable.type, variable.initialBytes};
        buffer.bytes.resize(variable.size);
        for (const BufferRecipe& value : chain.variables)
            if (value.name == variable.symbol)
                makeBuffer(value).bytes.copy(buffer.bytes.data(), buffer.bytes.size());
        add(std::move(buffer), variable.writable);
    }
    for (std::size_t i = 0; i < chain.buffers.size(); ++i) {
        const BufferRecipe& recipe = chain.buffers[i];
        add(storage.empty() ? makeBuffer(recipe) : Buffer{recipe.name, recipe.type}, true);
        if (!storage.empty()) {
            m_regions.back().data = storage.at(i);
            m_regions.back().size = recipe.byteCount();
        }
    }
}

void DeviceMemory::add(Buffer buffer, bool writable) {
    Allocation& allocation = m_allocations.emplace_back();
    Buffer& stored = allocation.buffer = std::move(buffer);
    m_regions.push_back({.name = stored.name,
                         .data = stored.bytes.data(),
                         .size = stored.bytes.size(),
                         .writable = writable,
                         .written = &allocation.written,
                         .type = stored.type});
}

void DeviceMemory::prepareLaunch(const JobLaunch& launch) {
    m_arguments = launch.arguments;
    for (const PointerArgument& pointer : launch.pointers)
        put<std::uint64_t>(m_arguments, pointer.at,
                           regionStart(Space::Global, firstVariableRegion + m_variableCount + pointer.buffer) +
                               pointer.byteOffset);
    m_implicitArguments = implicitArgumentsOf(launch);
    m_dispatchPacket = dispatchPacketOf(launch);
    const auto constant = [](std::string_view name, std::string& bytes) {
        return Region{.name = name, .data = bytes.data(), .size = bytes.size(), .writable = false};
    };
    m_regions[argumentRegion] = constant("the kernel's arguments", m_arguments);
    m_regions[implicitArgumentRegion] = constant("the launch's implicit arguments", m_implicitArguments);
    m_regions[dispatchPacketRegion] = constant("the dispatch packet", m_dispatchPacket);
}

std::vector<FinalBuffer> DeviceMemory::release() {
    std::vector<FinalBuffer> buffers;
    for (std::size_t i = m_variableCount; i < m_allocations.size(); ++i)
        buffers.push_back({std::move(m_allocations[i].buffer), m_allocations[i].written, false});
    for (std::size_t i = 0; i < m_variableCount; ++i)
        if (m_allocations[i].written)
            buffers.push_back({std::move(m_allocations[i].buffer), true, true});
    return buffers;
}

} // namespace heddle::executor
