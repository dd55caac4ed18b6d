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

namespace {

Fault faultOfAccess(const Wave& wave, std::string_view kind, Direction direction, std::uint64_t bytes, unsigned lane,
                    const Message& where) {
    return wave.describeFault(kind, lane,
                              direction == Direction::Read ? phrase("read of {} bytes {}", bytes, where)
                                                           : phrase("write of {} bytes {}", bytes, where));
}

void setOnce(std::atomic<bool>* flag) {
    if (flag != nullptr && !flag->load(std::memory_order_relaxed))
        flag->store(true, std::memory_order_relaxed);
}

} // namespace

Access::Window Access::overrun(const Wave& wave, Space space, Direction direction, std::uint64_t bytes,
                               std::uint64_t address, unsigned lane) {
    const std::uint64_t number = regionNumber(space, address);
    const Region& region = wave.regions(space)[number];
    const auto offset = static_cast<std::int64_t>(withoutAperture(space, address) - regionStart(space, number));
    const bool isDynamic = space == Space::Shared && number == dynamicSharedRegion;
    const MemorySpace home = space == Space::Shared ? MemorySpace::Shared : MemorySpace::Global;
    Fault fault = wave.describeFault(region.isFreed ? fault_kind::useAfterFree : fault_kind::outOfBounds, lane, "");
    alignas(32) thread_local std::array<char, 128> nowhere;
    // A GPU faults only beyond the page that holds a buffer.
    constexpr std::int64_t nearby = 1 << 20;
    Findings* findings = region.isFreed || bytes > nowhere.size() || offset < -nearby ||
                                 offset > std::ssize(std::span(region.data, region.size)) + nearby
                             ? nullptr
                             : wave.group().overruns;
    if (findings == nullptr || findings->wants(fault)) {
        fault = faultOfAccess(
            wave, fault.kind, direction, bytes, lane,
            region.isFreed
                ? phrase("of '{}', which has been freed", region.name)
                : phrase("at ") + describePosition(region, space, offset) +
                      (isDynamic ? phrase("; its size comes from the launch's dynamic LDS (--shared)") : ""));
        fault.overrun = {space == Space::Private ? MemorySpace::Scratch : home, std::string(region.name), offset,
                         isDynamic};
        fault.address = space == Space::Global ? address : 0;
        if (findings == nullptr)
            throw FaultRaised(std::move(fault));
        findings->add(fault);
    }
    nowhere.fill(0);
    return {.start = address, .data = nowhere.data()};
}

Access::Window Access::locate(const Wave& wave, Space space, Direction direction, std::uint64_t bytes,
                              std::uint64_t address, unsigned lane) {
    const bool isFlat = space == Space::Flat;
    space = isFlat ? spaceOfFlat(address) : space;
    const std::uint64_t aperture = isFlat && space != Space::Global ? apertureOf(space) << 32 : 0;
    const auto refuse = [&](std::string_view kind, const Message& where) {
        Fault fault = faultOfAccess(wave, kind, direction, bytes, lane, where);
        fault.address = space == Space::Global ? address : 0;
        throw FaultRaised(std::move(fault));
    };
    const std::uint64_t number = regionOf(space, address - aperture);
    const std::vector<Region>& regions = wave.regions(space);
    if (number == 0 || number >= regions.size() ||
        (space == Space::Global && regions[number].data == nullptr && !regions[number].isFreed))
        refuse(fault_kind::outOfBounds, space == Space::Global && number == 0 && address < (1U << 30)
                                            ? phrase("through a null pointer")
                                            : phrase("at {:#x}, which is in no buffer or array", address));
    const RaceDetector* races = wave.group().races;
    if (races != nullptr && space == Space::Global && direction != Direction::Read)
        races->search().prepareWrite(number);
    const Region& region = regions[number];
    if (space == Space::Shared && region.data == nullptr)
        refuse(fault_kind::outOfBounds,
               phrase("in the LDS of a block that has ended; synchronise the cluster before any block returns"));
    // Only the search checks what is read, since optimised code may load more than the source does.
    const Window window{
        aperture + regionStart(space, number), region.size < bytes ? 0 : region.size - bytes + 1, region.data,
        region.laneStride,
        direction == Direction::Read && races == nullptr && wave.group().observer == nullptr ? nullptr : region.marks};
    if (address - window.start >= window.positions)
        return overrun(wave, space, direction, bytes, address, lane);
    if (direction != Direction::Write)
        setOnce(region.read);
    if (direction != Direction::Read) {
        if (!region.writable)
            refuse(fault_kind::readOnly, phrase("to '{}', which is constant", region.name));
        if (region.heldUntil != nullptr)
            region.heldUntil->wait();
        setOnce(region.written);
    }
    return races != nullptr && space == Space::Global ? withinCopy(races->search(), number, window, address, bytes)
                                                      : window;
}

Access::Window Access::withinCopy(SearchState& search, std::uint64_t region, const Window& whole, std::uint64_t address,
                                  std::uint64_t bytes) {
    const auto copy = search.copies.find(region);
    if (copy == search.copies.end())
        return whole;
    const auto [start, end] = copy->second.fetch(address - whole.start, bytes);
    return {.start = whole.start + start,
            .positions = end - start - bytes + 1,
            .data = whole.data + start,
            .marks = whole.marks == nullptr ? nullptr : whole.marks + (start / bytesOfMark)};
}

void Access::useMarks(const Wave& wave, Direction direction, std::span<std::uint8_t> marks, std::uint64_t address,
                      unsigned lane) {
    if (Observer* observer = wave.group().observer) {
        observer->touch(address, marks.size() * bytesOfMark);
        return;
    }
    const RaceDetector* races = wave.group().races;
    if (races != nullptr && direction != Direction::Write && std::ranges::count(marks, 1) == 0) {
        Fault fault = wave.describeFault(fault_kind::uninitialisedGlobal, lane, "");
        if (const std::uint64_t number = regionOf(Space::Global, address); races->search().findings.wants(fault)) {
            fault.message =
                phrase("reads {}, and nothing has written it",
                       describePosition(wave.regions(Space::Global)[number], Space::Global,
                                        static_cast<std::int64_t>(address - regionStart(Space::Global, number))));
            fault.address = address;
            races->search().findings.add(fault);
        }
    }
    if (direction != Direction::Read)
        for (std::uint8_t& mark : marks)
            std::atomic_ref(mark).store(1, std::memory_order_relaxed);
}

void requireAlignment(const Wave& wave, const std::uint64_t* addresses, Space declared, std::uint64_t alignment) {
    forEachLane(wave.active(), [&](unsigned lane) {
        const Space space = declared == Space::Flat ? spaceOfFlat(addresses[lane]) : declared;
        const std::uint64_t address = withoutAperture(space, addresses[lane]);
        const std::uint64_t number = regionOf(space, address);
        if (space == Space::Private || address % alignment == 0 || number >= wave.regions(space).size())
            return;
        const auto offset = static_cast<std::int64_t>(address - regionStart(space, number));
        wave.raise(fault_kind::misalignedAccess, lane,
                   phrase("an access of {} bytes starts at byte {}, which is not a multiple of {}, and this GPU faults "
                          "on misaligned accesses; the access is at {}",
                          alignment, offset, alignment, describePosition(wave.regions(space)[number], space, offset)));
    });
}

} // namespace heddle::executor
