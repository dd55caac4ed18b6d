#include "engine/program/runtime/memory.h"

#include "engine/base/rounding.h"
#include "engine/program/runtime/runtime.h"
#include "engine/run/gpu/device.h"

#include <sys/mman.h>

#include <cstring>

namespace heddle::device {
namespace {

using executor::Space;
using Kind = Allocation::Kind;

/// The host's addresses end with these regions. The executable and the heap lie about 341, and the rest above 496.
constexpr std::uint64_t regionsOfHost = 512;
/// A buffer descriptor of AMD's has room for no more.
constexpr std::uint64_t regionsOfDescriptors = 1024;
/// A freed region waits for as many others before it is used again, so that a use of it can be told.
constexpr std::size_t quarantine = 128;
constexpr std::uint64_t largestAllocation = executor::regionStart(Space::Global, 0) / 2;

std::uint64_t regionAt(Address address) {
    return executor::regionOf(Space::Global, address);
}

/// Pages are zero, and cost nothing until they are touched.
char* mapPages(std::uint64_t bytes, Address at = 0) {
    void* pages = ::mmap(pointerTo(at), bytes, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (at == 0 ? 0 : MAP_FIXED_NOREPLACE), -1, 0);
    if (pages == MAP_FAILED)
        refuse(OutOfMemory);
    return static_cast<char*>(pages);
}

} // namespace

std::size_t Allocation::currentDigest() {
    if (!digest || isHostVisible)
        digest = std::hash<std::string_view>()({data, bytes});
    return *digest;
}

void Allocation::noteChange() {
    digest.reset();
    filledWith.reset();
    const std::uint64_t count = divideUp(bytes, executor::bytesOfMark);
    while (marks != nullptr && firstUnmarked < count && marks[firstUnmarked] != 0)
        ++firstUnmarked;
    if (firstUnmarked == count)
        marks = nullptr;
}

std::span<std::uint8_t> Span::marks(std::uint64_t at, std::uint64_t count) const {
    return owner == nullptr || owner->marks == nullptr || count == 0
               ? std::span<std::uint8_t>()
               : executor::marksOf(owner->marks, offset + at, count);
}

Memory::Memory(JournalWriter& journal, gpu::Device* gpu)
    : m_journal(journal), m_gpu(gpu), m_regions(regionsOfDescriptors) {
    for (std::uint64_t region = 16; region < 496; ++region)
        if (region < 336 || region > 350)
            m_spareForHost.push_back(region);
    // In a program that is built with AddressSanitizer, its shadow memory fills the lower regions.
    std::ranges::rotate(m_spareForHost, std::ranges::find(m_spareForHost, 65U));
    for (std::uint64_t region = regionsOfHost; region < regionsOfDescriptors; ++region)
        m_spareForDevice.push_back(region);
}

Allocation& Memory::add(Kind kind, Address address, std::uint64_t bytes) {
    Allocation& allocation = *(m_allocations[address] = std::make_shared<Allocation>());
    allocation.kind = kind;
    allocation.address = address;
    allocation.bytes = bytes;
    allocation.serial = ++m_lastSerial;
    if (kind != Kind::Variable)
        allocation.allocatedAt = callersNow();
    m_usedBytes += kind == Kind::Device ? bytes : 0;
    return allocation;
}

std::uint64_t Memory::takeRegion(std::deque<std::uint64_t>& spare) {
    if (&spare == &m_spareForDevice && spare.size() < quarantine) {
        reserveRegions(1);
        return m_regions.size() - 1;
    }
    const std::uint64_t region = spare.front();
    spare.pop_front();
    return region;
}

void Memory::giveStorage(Allocation& allocation, bool hasMarks) const {
    const bool marks = hasMarks && m_gpu == nullptr;
    allocation.mappedBytes = allocation.bytes + (marks ? allocation.bytes / executor::bytesOfMark : 0) + 1;
    allocation.data = mapPages(allocation.mappedBytes);
    allocation.marks = marks ? reinterpret_cast<std::uint8_t*>(allocation.data + allocation.bytes) : nullptr;
}

void Memory::publish(Allocation& allocation) {
    if (m_gpu == nullptr)
        m_regions.at(regionAt(allocation.address)) = {.name = allocation.name,
                                                      .data = allocation.data,
                                                      .size = allocation.isFreed ? 0 : allocation.bytes,
                                                      .writable = allocation.isWritable,
                                                      .written = &allocation.wasWritten,
                                                      .type = allocation.type.value_or(ElementType::U8),
                                                      .read = &allocation.wasRead,
                                                      .marks = allocation.marks,
                                                      .isFreed = allocation.isFreed};
}

Address Memory::allocateFromPool(std::uint64_t bytes) {
    constexpr std::uint64_t alignment = 256;
    if (m_pool == nullptr) {
        m_pool = m_allocations[allocateForHost(Kind::Managed, largestAllocation)].get();
        m_pool->bytes = 0;
        m_journal.note(
            phrase("The program has hundreds of managed or pinned allocations. The later ones lie side by side, so "
                   "Heddle cannot detect an overrun from one into the next, or a use after free, in those."));
    }
    const std::uint64_t start = roundUp(m_pool->bytes, alignment);
    require(start + bytes <= largestAllocation, OutOfMemory);
    m_pool->bytes = start + bytes;
    publish(*m_pool);
    return *m_pooled.insert(m_pool->address + start).first;
}

Address Memory::allocateForHost(Kind kind, std::uint64_t bytes) {
    const Address address = m_gpu != nullptr ? m_gpu->allocateForHost(bytes, kind == Kind::Managed)
                                             : executor::regionStart(Space::Global, takeRegion(m_spareForHost));
    require(address != 0, OutOfMemory);
    char* data = m_gpu != nullptr ? static_cast<char*>(pointerTo(address)) : mapPages(bytes, address);
    Allocation& allocation = add(kind, address, bytes);
    allocation.data = data;
    allocation.mappedBytes = m_gpu != nullptr ? 0 : bytes;
    allocation.isHostVisible = true;
    allocation.name = kind == Kind::Managed ? "managed memory" : "pinned memory";
    publish(allocation);
    return address;
}

Address Memory::allocate(Kind kind, std::uint64_t bytes) {
    require(bytes <= largestAllocation && (kind != Kind::Device || bytes <= properties().freeMemory), OutOfMemory);
    if (kind == Kind::Managed || kind == Kind::Pinned)
        return m_spareForHost.size() > 1 ? allocateForHost(kind, bytes) : allocateFromPool(bytes);
    const Address address = m_gpu != nullptr ? m_gpu->tryToAllocate(bytes)
                                             : executor::regionStart(Space::Global, takeRegion(m_spareForDevice));
    require(address != 0, OutOfMemory);
    Allocation& allocation = add(kind, address, bytes);
    giveStorage(allocation, kind == Kind::Device);
    publish(allocation);
    return address;
}

Allocation& Memory::adopt(char* start, std::uint64_t bytes) {
    const Address address = m_gpu != nullptr ? m_gpu->registerHost(start, bytes)
                                             : executor::regionStart(Space::Global, takeRegion(m_spareForDevice));
    require(address != 0);
    Allocation& allocation = add(Kind::Registered, address, bytes);
    allocation.data = start;
    allocation.name = "registered memory";
    share(allocation);
    publish(allocation);
    return allocation;
}

Allocation& Memory::addVariable(const executor::Variable& variable, Address address) {
    Allocation& allocation = add(Kind::Variable, address, variable.size);
    allocation.name = variable.name;
    allocation.type = variable.type == ElementType::U8 ? std::nullopt : std::optional(variable.type);
    allocation.isWritable = variable.writable;
    giveStorage(allocation, false);
    variable.initialBytes.copy(allocation.data, variable.size);
    publish(allocation);
    return allocation;
}

void* Memory::share(Allocation& variable) {
    if (m_gpu != nullptr && variable.kind == Kind::Variable)
        variable.data = static_cast<char*>(pointerTo(variable.address));
    variable.isHostVisible = true;
    m_allocations[addressOf(variable.data)] = m_allocations[variable.address];
    return variable.data;
}

void Memory::free(Allocation& allocation) {
    if (m_gpu != nullptr)
        m_gpu->release(allocation.kind == Kind::Registered ? addressOf(allocation.data) : allocation.address,
                       allocation.kind == Kind::Pinned, allocation.kind == Kind::Registered);
    else
        (regionAt(allocation.address) < regionsOfHost ? m_spareForHost : m_spareForDevice)
            .push_back(regionAt(allocation.address));
    if (allocation.mappedBytes > 0)
        ::munmap(allocation.data, allocation.mappedBytes);
    const Address onHost = addressOf(std::exchange(allocation.data, nullptr));
    m_usedBytes -= allocation.kind == Kind::Device ? allocation.bytes : 0;
    allocation.marks = nullptr;
    allocation.isFreed = true;
    allocation.freedAt = allocation.allocatedAt.empty() ? Callers() : callersNow();
    publish(allocation);
    // A GPU gives out the same addresses again, and the host its own.
    const Address address = allocation.address;
    if (allocation.kind == Kind::Registered)
        m_allocations.erase(onHost);
    if (m_gpu != nullptr)
        m_allocations.erase(address);
}

void Memory::release(Address start, std::initializer_list<Kind> kinds) {
    if (m_pooled.erase(start) > 0)
        return;
    const auto found = m_allocations.find(start);
    if (found == m_allocations.end() || found->second.get() == m_pool ||
        std::ranges::count(kinds, found->second->kind) == 0)
        throw Refusal(*kinds.begin() == Kind::Registered ? NotRegistered : InvalidValue,
                      phrase("the pointer is not the start of an allocation of the kind that this call expects"));
    Allocation& allocation = *found->second;
    if (allocation.isFreed)
        runtime().refuseWithFault(fault_kind::useAfterFree, phrase("frees '{}' a second time", allocation.name),
                                  &allocation);
    free(allocation);
}

void Memory::releaseAll() {
    for (Allocation* allocation : live())
        if (allocation->kind != Kind::Variable && allocation != m_pool)
            free(*allocation);
}

std::vector<Allocation*> Memory::live() const {
    std::vector<Allocation*> all;
    for (const auto& [address, allocation] : m_allocations)
        if (address == allocation->address && !allocation->isFreed)
            all.push_back(allocation.get());
    return all;
}

Allocation* Memory::find(Address address) const {
    const auto next = m_allocations.upper_bound(address);
    if (next == m_allocations.begin())
        return nullptr;
    const auto& [start, allocation] = *std::prev(next);
    // What follows memory of the host's own is the host's too.
    return address - start < allocation->bytes + (start == allocation->address ? 1 : 0) ? allocation.get() : nullptr;
}

Allocation* Memory::findNear(Address address) const {
    if (Allocation* holder = find(address); holder != nullptr || m_gpu != nullptr)
        return holder;
    const auto inRegion = m_allocations.find(executor::regionStart(Space::Global, regionAt(address)));
    return inRegion == m_allocations.end() ? nullptr : inRegion->second.get();
}

Address Memory::onDevice(Address address) const {
    const Allocation* holder = find(address);
    const Address onHost = holder != nullptr && holder->isHostVisible ? addressOf(holder->data) : 0;
    return onHost != 0 && address - onHost < holder->bytes ? holder->address + (address - onHost) : address;
}

Span Memory::open(const void* start, std::uint64_t bytes, bool keepsContents) const {
    const Address address = onDevice(addressOf(start));
    Allocation* owner = findNear(address);
    const std::uint64_t offset = owner == nullptr ? 0 : address - owner->address;
    const bool fits = owner != nullptr && offset <= owner->bytes && bytes <= owner->bytes - offset;
    if (owner == nullptr || (!fits && owner->kind == Kind::Registered)) {
        require(start != nullptr && regionAt(addressOf(start)) < regionsOfHost);
        return {.bytes = {static_cast<char*>(const_cast<void*>(start)), bytes}};
    }
    if (owner->isFreed)
        runtime().refuseWithFault(fault_kind::useAfterFree, phrase("uses '{}', which has been freed", owner->name),
                                  owner);
    // Reads of what the refused call should have written would only repeat this fault.
    owner->marks = fits || keepsContents ? owner->marks : nullptr;
    if (!fits)
        runtime().refuseWithFault(fault_kind::outOfBounds,
                                  phrase("uses {} bytes from byte {} of '{}', which has {} bytes", bytes,
                                         static_cast<std::int64_t>(offset), owner->name, owner->bytes),
                                  owner);
    const Span span{owner, offset, {owner->data + offset, bytes}};
    if (m_gpu != nullptr && keepsContents && !owner->isHostVisible)
        m_gpu->download(span.bytes, address);
    return span;
}

void Memory::commit(const Span& span) {
    if (span.owner == nullptr)
        return;
    if (m_gpu != nullptr && !span.owner->isHostVisible)
        m_gpu->upload(span.owner->address + span.offset, {span.bytes.data(), span.bytes.size()});
    span.owner->noteChange();
    publish(*span.owner);
}

void* allocate(Home home, Size bytes) {
    const Kind kind =
        std::array{Kind::Pinned, Kind::Device, Kind::Managed, Kind::Pinned}.at(static_cast<std::size_t>(home));
    return bytes == 0 ? nullptr : pointerTo(runtime().memory().allocate(kind, bytes));
}

void release(void* start, bool isOfHost) {
    if (start == nullptr)
        return;
    // HIP takes any of its allocations in either call.
    if (runtime().api() == Api::Hip)
        runtime().memory().release(addressOf(start), {Kind::Device, Kind::Managed, Kind::Pinned});
    else if (isOfHost)
        runtime().memory().release(addressOf(start), {Kind::Pinned});
    else
        runtime().memory().release(addressOf(start), {Kind::Device, Kind::Managed});
}

void registerHost(void* start, Size bytes) {
    require(start != nullptr && bytes > 0);
    if (const Allocation* holder = runtime().memory().find(addressOf(start)); holder != nullptr && !holder->isFreed)
        refuse(holder->kind == Kind::Registered ? AlreadyRegistered : InvalidValue);
    runtime().memory().adopt(static_cast<char*>(start), bytes);
}

void unregisterHost(void* start) {
    runtime().memory().release(addressOf(start), {Kind::Registered});
}

Block blockOf(const void* address) {
    const Memory& memory = runtime().memory();
    const Allocation* holder = memory.find(addressOf(address));
    if (holder == nullptr || holder->isFreed)
        return {};
    const bool isPinned = holder->kind == Kind::Pinned || holder->kind == Kind::Registered;
    const Home unpinned = holder->isHostVisible ? Home::Managed : Home::Device;
    return {isPinned ? Home::Pinned : unpinned, holder->isHostVisible ? holder->data : pointerTo(holder->address),
            holder->bytes, pointerTo(memory.onDevice(addressOf(address)))};
}

Size pitchFor(Size width) {
    const Size alignment = runtime().api() == Api::Hip ? 256 : 512;
    return roundUp(width, alignment);
}

} // namespace heddle::device
