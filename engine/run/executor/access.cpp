#include "engine/run/executor/access.h"

#include "engine/run/executor/race_detector.h"

#include <fmt/core.h>

namespace heddle::executor {

Message describePosition(const Region& region, Space space, std::int64_t offset) {
    Message name = fmt::format("'{}'", region.name);
    if (space == Space::Shared)
        name = phrase("the LDS array ") + name;
    else if (space == Space::Private)
        name = region.name.empty() ? phrase("a local variable") : phrase("the local variable ") + name;
    const auto elementSize = static_cast<std::int64_t>(sizeOf(region.type));
    if (elementSize == 1 || offset % elementSize != 0)
        return phrase("byte {} of {}, which has {} bytes", offset, name, region.size);
    if (region.size == sizeOf(region.type))
        return phrase("element {} of {}, which has 1 element", offset / elementSize, name);
    return phrase("element {} of {}, which has {} elements", offset / elementSize, name,
                  region.size / sizeOf(region.type));
}

Access::Window Access::locate(const Wave& wave, Space space, Direction direction, std::uint64_t bytes,
                              std::uint64_t address, unsigned lane) {
    const bool isFlat = space == Space::Flat;
    space = isFlat ? spaceOfFlat(address) : space;
    const std::uint64_t aperture = isFlat && space != Space::Global ? apertureOf(space) << 32 : 0;
    const auto refuse = [&](std::string_view kind, const Message& where, std::optional<OverrunPlace> overrun = {}) {
        Fault fault = wave.describeFault(kind, lane,
                                         direction == Direction::Read ? phrase("read of {} bytes {}", bytes, where)
                                                                      : phrase("write of {} bytes {}", bytes, where));
        fault.overrun = std::move(overrun);
        throw FaultRaised(std::move(fault));
    };
    const std::uint64_t number = regionOf(space, address - aperture);
    const std::vector<Region>& regions = wave.regions(space);
    if (number == 0 || number >= regions.size())
        refuse(fault_kind::outOfBounds, space == Space::Global && number == 0 && address < (1U << 30)
                                            ? phrase("through a null pointer")
                                            : phrase("at {:#x}, which is in no buffer or array", address));
    if (const RaceDetector* races = wave.group().races;
        races != nullptr && space == Space::Global && direction == Direction::Write)
        races->search().prepareWrite(number);
    const Region& region = regions[number];
    if (space == Space::Shared && region.data == nullptr)
        refuse(fault_kind::outOfBounds,
               phrase("in the LDS of a block that has ended; synchronise the cluster before any block returns"));
    const Window window{aperture + regionStart(space, number), region.size < bytes ? 0 : region.size - bytes + 1,
                        region.data, region.laneStride};
    const auto offset = static_cast<std::int64_t>(address - window.start);
    if (address - window.start >= window.positions) {
        const bool isDynamic = space == Space::Shared && number == dynamicSharedRegion;
        const MemorySpace home = space == Space::Shared ? MemorySpace::Shared : MemorySpace::Global;
        refuse(fault_kind::outOfBounds,
               phrase("at ") + describePosition(region, space, offset) +
                   (isDynamic ? phrase("; the launch sets its size, as --shared does") : ""),
               OverrunPlace{space == Space::Private ? MemorySpace::Scratch : home, std::string(region.name), offset,
                            isDynamic});
    }
    if (direction == Direction::Write) {
        if (!region.writable)
            refuse(fault_kind::readOnly, phrase("to '{}', which is constant", region.name));
        if (region.written != nullptr && !region.written->load(std::memory_order_relaxed))
            region.written->store(true, std::memory_order_relaxed);
    }
    return window;
}

void requireAlignment(const Wave& wave, const std::uint64_t* addresses, Space declared, std::uint64_t alignment) {
    forEachLane(wave.active(), [&](unsigned lane) {
        const Space space = declared == Space::Flat ? spaceOfFlat(addresses[lane]) : declared;
        const std::uint64_t address = space == Space::Global ? addresses[lane] : addresses[lane] & lowBits(32);
        const std::uint64_t number = regionOf(space, address);
        if (space == Space::Private || address % alignment == 0 || number >= wave.regions(space).size())
            return;
        const auto offset = static_cast<std::int64_t>(address - regionStart(space, number));
        wave.raise(fault_kind::misalignedAccess, lane,
                   phrase("an access of {} bytes starts at byte {}, which is no multiple of {}, and this GPU faults "
                          "on that; it is at {}",
                          alignment, offset, alignment, describePosition(wave.regions(space)[number], space, offset)));
    });
}

} // namespace heddle::executor
