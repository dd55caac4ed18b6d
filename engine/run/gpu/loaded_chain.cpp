#include "engine/run/gpu/loaded_chain.h"

#include "engine/base/error.h"
#include "engine/run/job/stored_pointers.h"

#include <algorithm>
#include <cstring>
#include <set>
#include <span>
#include <utility>

namespace heddle::gpu {
namespace {

void pointAt(JobLaunch& launch, const std::vector<DeviceAddress>& buffers) {
    for (const PointerArgument& pointer : launch.pointers) {
        const DeviceAddress address = buffers.at(pointer.buffer) + pointer.byteOffset;
        launch.arguments.replace(pointer.at, sizeof address, reinterpret_cast<const char*>(&address), sizeof address);
    }
}

} // namespace

LoadedChain::LoadedChain(Device& device, const Chain& chain, const LoadedChain* first, const BufferPairs& pairs)
    : m_device(device), m_chain(chain) {
    Handle module = device.load(chain.code, chain.origin.target);
    const auto sharedWith = [&](const BufferRecipe& recipe) -> std::optional<DeviceAddress> {
        for (std::size_t i = 0; first != nullptr && i < first->m_chain.buffers.size(); ++i) {
            BufferRecipe other = first->m_chain.buffers[i];
            const auto pair = pairs.find(std::exchange(other.name, recipe.name));
            if (pair != pairs.end() && pair->second == recipe.name && other == recipe)
                return first->m_allocations[i].address;
        }
        return std::nullopt;
    };
    // All is allocated before anything is filled, so that a job that is too large is refused at once.
    for (const BufferRecipe& recipe : chain.buffers) {
        const std::optional<DeviceAddress> shared = sharedWith(recipe);
        m_allocations.push_back(
            {.address = shared ? *shared : device.allocate(recipe.byteCount(), phrase("the buffer ") + recipe.name)});
    }
    std::ranges::transform(m_allocations, std::back_inserter(m_addresses), &Allocation::address);
    for (std::size_t i = 0; i < chain.buffers.size(); ++i) {
        m_allocations[i].initial = makeBuffer(chain.buffers[i]);
        m_allocations[i].holder = chain.buffers[i].name;
    }
    addVariables(chain, module);
    for (Allocation& each : m_allocations)
        placePointers(chain, each.holder, each.isVariable, each.initial.bytes, m_addresses);
    for (JobLaunch launch : chain.launches) {
        pointAt(launch, m_addresses);
        const std::string symbol = chain.code.symbolOf(launch.symbol);
        m_launches.push_back(device.bind(module, symbol, std::move(launch)));
    }
}

void LoadedChain::addVariables(const Chain& chain, Handle module) {
    for (const executor::Variable& variable : chain.program.globals) {
        const auto value = std::ranges::find(chain.variables, variable.symbol, &BufferRecipe::name);
        const bool given = value != chain.variables.end();
        const auto address =
            given || variable.writable ? m_device.findVariable(module, variable.symbol, variable.size) : std::nullopt;
        if (!address && given)
            fail("the code for {} has no variable {} that can be set", chain.origin.target, variable.name);
        if (!address)
            continue;
        Buffer initial{variable.name, variable.type, std::string(variable.size, '\0')};
        m_device.download(initial.bytes, *address);
        if (given)
            makeBuffer(*value).bytes.copy(initial.bytes.data(), initial.bytes.size());
        m_allocations.push_back({std::move(initial), *address, true, variable.symbol});
    }
}

void LoadedChain::restore(bool all) {
    for (const Allocation& allocation : m_allocations)
        if (all || allocation.changed)
            m_device.upload(allocation.address, allocation.initial.bytes);
}

void LoadedChain::enqueueAll() const {
    for (const BoundLaunch& launch : m_launches)
        m_device.launch(launch);
}

void LoadedChain::enqueueAllOn(const std::vector<DeviceAddress>& buffers) const {
    for (BoundLaunch bound : m_launches) {
        pointAt(bound.launch, buffers);
        m_device.launch(bound);
    }
}

ChainOutcome LoadedChain::runFresh() {
    ChainOutcome outcome;
    restore(true);
    try {
        for (const BoundLaunch& launch : m_launches) {
            outcome.launches.emplace_back();
            m_device.launch(launch);
            m_device.wait();
        }
    } catch (const KernelFailed& failure) {
        outcome.faults.push_back(failure.fault);
        return outcome;
    }
    outcome.completed = true;
    for (Allocation& allocation : m_allocations) {
        Buffer contents = allocation.initial;
        m_device.download(contents.bytes, allocation.address);
        allocation.changed = contents.bytes != allocation.initial.bytes;
        clearPointers(m_chain, allocation.holder, allocation.isVariable, contents.bytes, m_addresses);
        outcome.buffers.push_back({std::move(contents), allocation.changed, allocation.isVariable});
    }
    return outcome;
}

bool LoadedChain::feedsItself(std::size_t first, std::size_t end) const {
    std::set<std::uint32_t> read;
    for (const JobLaunch& launch : std::span(m_chain.launches).subspan(first, end - first)) {
        for (const PointerArgument& pointer : launch.pointers)
            if (pointer.use.reads)
                read.insert(pointer.buffer);
        for (const PointerArgument& pointer : launch.pointers)
            if (pointer.use.writes && read.contains(pointer.buffer) && m_allocations[pointer.buffer].changed)
                return true;
    }
    return std::ranges::any_of(m_allocations, [](const Allocation& each) { return each.isVariable && each.changed; });
}

} // namespace heddle::gpu
