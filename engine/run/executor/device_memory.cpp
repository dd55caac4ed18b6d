#include "engine/run/executor/device_memory.h"
#include "engine/base/parallel.h"
#include "engine/run/job/stored_pointers.h"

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

void LaunchMemory::prepare(const JobLaunch& launch, std::string arguments, std::vector<Region>& regions) {
    m_arguments = std::move(arguments);
    m_implicitArguments = implicitArgumentsOf(launch);
    m_dispatchPacket = dispatchPacketOf(launch);
    const auto constant = [](std::string_view name, std::span<char> bytes) {
        return Region{.name = name, .data = bytes.data(), .size = bytes.size(), .writable = false};
    };
    regions[argumentRegion] = constant("the kernel's arguments", m_arguments);
    regions[implicitArgumentRegion] = constant("the launch's implicit arguments", m_implicitArguments);
    regions[dispatchPacketRegion] = constant("the dispatch packet", m_dispatchPacket);
    regions[zeroRegion] = constant("what lies outside a buffer", std::span(m_nowhere).first(sizeof(std::uint64_t)));
    regions[discardRegion] = {
        .name = regions[zeroRegion].name, .data = &m_nowhere[sizeof(std::uint64_t)], .size = sizeof(std::uint64_t)};
}

DeviceMemory::DeviceMemory(const Chain& chain, const std::vector<char*>& storage)
    : m_chain(chain), m_variableCount(chain.program.globals.size()), m_regions(firstVariableRegion) {
    for (std::size_t i = 0; i < chain.buffers.size(); ++i)
        m_addresses.push_back(regionStart(Space::Global, firstVariableRegion + m_variableCount + i));
    for (const Variable& variable : chain.program.globals) {
        Buffer buffer{variable.name, variable.type, variable.initialBytes};
        buffer.bytes.resize(variable.size);
        for (const BufferRecipe& value : chain.variables)
            if (value.name == variable.symbol)
                makeBuffer(value).bytes.copy(buffer.bytes.data(), buffer.bytes.size());
        placePointers(chain, variable.symbol, true, buffer.bytes, m_addresses);
        add(std::move(buffer), variable.writable);
    }
    std::vector<Buffer> buffers(chain.buffers.size());
    forEachIndex(buffers.size(), coreCount(), [&](std::size_t i) {
        const BufferRecipe& recipe = chain.buffers[i];
        buffers[i] = storage.empty() ? makeBuffer(recipe) : Buffer{recipe.name, recipe.type};
    });
    for (std::size_t i = 0; i < chain.buffers.size(); ++i) {
        const BufferRecipe& recipe = chain.buffers[i];
        add(std::move(buffers[i]), true);
        placePointers(chain, recipe.name, false, m_allocations.back().buffer.bytes, m_addresses);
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
    std::string arguments = launch.arguments;
    for (const PointerArgument& pointer : launch.pointers)
        put<std::uint64_t>(arguments, pointer.at, m_addresses.at(pointer.buffer) + pointer.byteOffset);
    m_launch.prepare(launch, std::move(arguments), m_regions);
}

std::vector<FinalBuffer> DeviceMemory::release() {
    for (std::size_t i = 0; i < m_allocations.size(); ++i) {
        Buffer& buffer = m_allocations[i].buffer;
        const bool isVariable = i < m_variableCount;
        clearPointers(m_chain, isVariable ? m_chain.program.globals[i].symbol : buffer.name, isVariable, buffer.bytes,
                      m_addresses);
    }
    std::vector<FinalBuffer> buffers;
    for (std::size_t i = m_variableCount; i < m_allocations.size(); ++i)
        buffers.push_back({std::move(m_allocations[i].buffer), m_allocations[i].written, false});
    for (std::size_t i = 0; i < m_variableCount; ++i)
        if (m_allocations[i].written)
            buffers.push_back({std::move(m_allocations[i].buffer), true, true});
    return buffers;
}

} // namespace heddle::executor
