#include "engine/run/model/lazy_memory.h"

#include "engine/base/error.h"

#include <sys/mman.h>

namespace heddle::model {
namespace {

constexpr std::uint64_t filledPieceBytes = 128;

} // namespace

void LazyMemory::add(std::uint64_t region, const executor::Region& like, Source source) {
    const std::uint64_t bytes = like.size + (like.size / filledPieceBytes) + 1;
    void* pages = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (pages == MAP_FAILED)
        fail("there is not enough memory for {}", like.name);
    ::madvise(pages, bytes, MADV_NOHUGEPAGE);
    m_regions.resize(std::max<std::size_t>(m_regions.size(), region + 1));
    m_storage.resize(m_regions.size());
    m_storage[region] = {{static_cast<char*>(pages), [bytes](char* start) { ::munmap(start, bytes); }},
                         std::move(source)};
    // The marks are never used. They only make the executor tell its observer of each access.
    m_regions[region] = {.name = like.name,
                         .data = static_cast<char*>(pages),
                         .size = like.size,
                         .writable = like.writable,
                         .type = like.type,
                         .marks = static_cast<std::uint8_t*>(pages)};
}

std::uint64_t LazyMemory::touch(std::uint64_t address, std::uint64_t bytes) {
    const std::uint64_t number = executor::regionOf(executor::Space::Global, address);
    const executor::Region& region = m_regions[number];
    const std::uint64_t offset = address - executor::regionStart(executor::Space::Global, number);
    std::uint64_t filled = 0;
    for (std::uint64_t at = offset / filledPieceBytes * filledPieceBytes; at < std::min(offset + bytes, region.size);
         at += filledPieceBytes) {
        if (std::exchange(region.data[region.size + (at / filledPieceBytes)], 1) != 0)
            continue;
        m_storage[number].source(at, {region.data + at, std::min(filledPieceBytes, region.size - at)});
        ++filled;
    }
    return filled;
}

} // namespace heddle::model
