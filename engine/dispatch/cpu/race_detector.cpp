#include "engine/dispatch/cpu/race_detector.h"

#include "engine/dispatch/cpu/access.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

namespace heddle::cpu {
namespace {

Extent coordinatesOf(std::uint32_t thread, const Extent& block) {
    return {thread % block[0], thread / block[0] % block[1], thread / block[0] / block[1]};
}

} // namespace

RaceDetector::RaceDetector(const GroupState& group, std::uint32_t granule)
    : m_group(group), m_granuleBits(static_cast<unsigned>(std::countr_zero(granule))) {
    for (const Region& region : group.sharedRegions)
        m_cells.emplace_back((region.size + granule - 1) / granule);
}

void RaceDetector::beginWorkgroup() {
    m_firstInterval = ++m_interval;
    m_earlyReads.clear();
}

void RaceDetector::endInterval() {
    for (const auto& [place, use] : std::exchange(m_earlyReads, {})) {
        // If another wave has written it since, a barrier is missing, and that has been said.
        if (concurrent(cellsOf(place, 1).front().write, use))
            continue;
        const Program& program = m_group.prepared.program;
        const std::uint32_t declared =
            place.region == dynamicSharedRegion ? 0 : program.sharedArrays[place.region - firstStaticSharedRegion].line;
        if (Fault* fault = claim(fault_kind::uninitialisedLds, use, declared))
            fault->message =
                fmt::format("reads {}, and nothing has written it{}",
                            describePosition(m_group.sharedRegions[place.region], Space::Shared,
                                             static_cast<std::int64_t>(place.offset)),
                            declared == 0 ? "" : fmt::format(" since it was declared on line {}", declared));
    }
    ++m_interval;
}

template <typename Visit>
void RaceDetector::forEachSharedLane(const Wave& wave, Space space, Register address, const Visit& visit) {
    if (space != Space::Shared && space != Space::Flat)
        return;
    const std::uint64_t* addresses = wave.read(address);
    const std::uint64_t aperture = space == Space::Flat ? apertureOf(Space::Shared) : 0;
    forEachLane(wave.active(), [&](unsigned lane) {
        if (addresses[lane] >> 32 != aperture)
            return;
        const std::uint64_t local = addresses[lane] & lowBits(32);
        const std::uint64_t region = regionOf(Space::Shared, local);
        visit(Place{region, local - regionStart(Space::Shared, region)}, lane);
    });
}

/// None for an access that is out of bounds: the operation itself reports that.
std::span<RaceDetector::Cell> RaceDetector::cellsOf(const Place& place, std::uint64_t bytes) {
    if (place.region >= m_cells.size())
        return {};
    const std::uint64_t size = m_group.sharedRegions[place.region].size;
    if (place.offset >= size || bytes - 1 >= size - place.offset)
        return {};
    const std::uint64_t first = place.offset >> m_granuleBits;
    return {&m_cells[place.region][first], ((place.offset + bytes - 1) >> m_granuleBits) - first + 1};
}

void RaceDetector::observe(const Wave& wave, const Step& step) {
    const Operation& operation = *step.operation;
    Use use{m_interval, wave.line(), static_cast<std::uint16_t>(wave.firstThread()), operation.bits != 0};
    if (operation.code == Opcode::Load) {
        observeLoad(wave, operation, use);
    } else if (operation.code == Opcode::Store) {
        observeStore(wave, operation, use);
    } else if (operation.code == Opcode::Atomic) {
        forEachSharedLane(wave, static_cast<Space>(operation.detail), step.operands[0],
                          [&](const Place& place, unsigned lane) {
                              use.thread = static_cast<std::uint16_t>(wave.firstThread() + lane);
                              if (static_cast<AtomicKind>(operation.immediate) != AtomicKind::Exchange)
                                  read(place, operation.bits / 8U, use);
                              write(place, operation.bits / 8U, use, true);
                          });
    } else {
        observeBlockMove(wave, step, use);
    }
}

template <typename Visit, typename Otherwise>
void RaceDetector::forEachLanesCells(const Wave& wave, const Operation& operation, LaneMask lanes, std::uint64_t offset,
                                     std::uint64_t bytes, const Visit& visit, const Otherwise& otherwise) {
    const std::uint64_t* addresses = wave.read(operation.operands[0]);
    const std::uint64_t aperture = static_cast<Space>(operation.detail) == Space::Flat ? apertureOf(Space::Shared) : 0;
    const unsigned granuleBits = m_granuleBits;
    const std::size_t count = ((bytes - 1) >> granuleBits) + 1;
    // Lanes nearly always share an array, so the last one is kept.
    std::uint64_t region = 0;
    std::uint64_t start = 0;
    std::uint64_t positions = 0;
    Cell* cells = nullptr;
    for (; lanes != 0; lanes &= lanes - 1) {
        const unsigned lane = firstLane(lanes);
        const std::uint64_t address = addresses[lane] + offset;
        if (address - start >= positions) [[unlikely]] {
            const std::uint64_t number = regionOf(Space::Shared, address & lowBits(32));
            const std::uint64_t first = (aperture << 32) | regionStart(Space::Shared, number);
            if (cellsOf({number, address - first}, bytes).empty())
                continue;
            region = number;
            start = first;
            positions = m_group.sharedRegions[region].size - bytes + 1;
            cells = m_cells[region].data();
        }
        if (!visit(lane, std::span(cells + ((address - start) >> granuleBits), count))) [[unlikely]]
            otherwise(Place{region, address - start}, lane);
    }
}

/// The lanes whose load is not of one granule that needs no more looking at. A tile is read many times over.
LaneMask RaceDetector::unsettledLanes(const Wave& wave, const Operation& operation) const {
    const std::uint64_t* addresses = wave.read(operation.operands[0]);
    const unsigned leader = firstLane(wave.active());
    const std::uint64_t region = regionOf(Space::Shared, addresses[leader]);
    LaneMask lanes = 0;
    if (static_cast<Space>(operation.detail) != Space::Shared || region >= m_cells.size() ||
        operation.immediate >> m_granuleBits != 1) {
        // A lane that reads what the one before it does adds nothing.
        for (unsigned lane = 1; lane < wave.laneCount(); ++lane)
            lanes |= LaneMask{addresses[lane] == addresses[lane - 1]} << lane;
        return wave.active() & ~(lanes & (wave.active() << 1));
    }
    const std::span<const Cell> cells = m_cells[region];
    const std::uint64_t start = regionStart(Space::Shared, region);
    forEachLane(wave.active(), [&, interval = m_interval, granuleBits = m_granuleBits](unsigned lane) {
        if (const std::uint64_t cell = (addresses[lane] - start) >> granuleBits;
            cell >= cells.size() || cells[cell].settled != interval)
            lanes |= LaneMask{1} << lane;
    });
    return lanes;
}

/// Nearly every read is of what was written before the last barrier, and only needs to be noted.
void RaceDetector::observeLoad(const Wave& wave, const Operation& operation, Use use) {
    const auto by = [use](unsigned lane) {
        return Use{use.interval, use.line, static_cast<std::uint16_t>(use.thread + lane), use.atomic};
    };
    const auto note = [use, by, first = m_firstInterval](unsigned lane, std::span<Cell> cells) {
        for (Cell& cell : cells) {
            if (cell.write.interval - first >= use.interval - first)
                return false;
            if (cell.read.interval != use.interval || cell.read.atomic)
                cell.read = by(lane);
            cell.settled = cell.read.atomic ? 0 : use.interval;
        }
        return true;
    };
    forEachLanesCells(wave, operation, unsettledLanes(wave, operation), 0, operation.immediate, note,
                      [&](const Place& place, unsigned lane) { read(place, operation.immediate, by(lane)); });
}

/// Nearly every write is the first use of its place since the last barrier.
void RaceDetector::observeStore(const Wave& wave, const Operation& operation, Use use) {
    const auto by = [use](unsigned lane) {
        return Use{use.interval, use.line, static_cast<std::uint16_t>(use.thread + lane), use.atomic};
    };
    const auto note = [use, by](unsigned lane, std::span<Cell> cells) {
        if (std::ranges::any_of(cells, [&](const Cell& cell) {
                return cell.write.interval == use.interval || cell.read.interval == use.interval;
            }))
            return false;
        for (Cell& cell : cells)
            cell.write = by(lane);
        return true;
    };
    const std::uint64_t* addresses = wave.read(operation.operands[0]);
    for (std::size_t part = 0; 2 * part < operation.extra.size(); ++part) {
        const std::uint64_t bytes = operation.extra[(2 * part) + 1];
        const std::uint64_t* values = wave.read(operation.operands[part + 1]);
        forEachLanesCells(
            wave, operation, wave.active(), operation.extra[2 * part], bytes, note,
            [&](const Place& place, unsigned lane) {
                const Use last = cellsOf(place, bytes).front().write;
                const unsigned other = last.thread - wave.firstThread();
                if (!use.atomic && other < lane && ((wave.active() >> other) & 1) != 0 &&
                    addresses[other] == addresses[lane] && values[other] != values[lane])
                    reportRace(place, by(lane), true, last, true);
                write(place, bytes, by(lane),
                      std::memcmp(m_group.sharedRegions[place.region].data + place.offset, &values[lane], bytes) != 0);
            });
    }
}

void RaceDetector::observeBlockMove(const Wave& wave, const Step& step, Use use) {
    const Operation& operation = *step.operation;
    const bool copies = operation.code == Opcode::CopyMemory;
    const std::uint64_t* sizes = wave.read(step.operands[2]);
    const auto by = [&](unsigned lane) {
        use.thread = static_cast<std::uint16_t>(wave.firstThread() + lane);
        return use;
    };
    if (copies)
        forEachSharedLane(wave, static_cast<Space>(operation.immediate), step.operands[1],
                          [&](const Place& place, unsigned lane) { read(place, sizes[lane], by(lane)); });
    forEachSharedLane(
        wave, static_cast<Space>(operation.detail), step.operands[0], [&](const Place& place, unsigned lane) {
            if (cellsOf(place, sizes[lane]).empty())
                return;
            const std::string_view old(m_group.sharedRegions[place.region].data + place.offset, sizes[lane]);
            write(place, sizes[lane], by(lane),
                  copies || old.find_first_not_of(static_cast<char>(wave.read(step.operands[1])[lane])) !=
                                std::string_view::npos);
        });
}

bool RaceDetector::concurrent(const Use& earlier, const Use& use) const {
    const std::uint32_t waveSize = m_group.prepared.program.waveSize;
    return earlier.interval == use.interval && (earlier.thread ^ use.thread) >= waveSize &&
           (!earlier.atomic || !use.atomic);
}

void RaceDetector::read(const Place& place, std::uint64_t bytes, const Use& use) {
    const std::span<Cell> cells = cellsOf(place, bytes);
    bool anyWritten = false;
    bool anyNew = false;
    for (Cell& cell : cells) {
        if (concurrent(cell.write, use))
            reportRace(place, use, false, cell.write, true);
        anyWritten = anyWritten || cell.write.interval >= m_firstInterval;
        anyNew = anyNew || cell.read.interval != use.interval;
        if (cell.read.interval != use.interval || (cell.read.atomic && !use.atomic))
            cell.read = use;
    }
    // A wide read may take in padding that no one writes, so it counts only if none of it was written.
    if (anyNew && !anyWritten)
        m_earlyReads.push_back({place, use});
}

void RaceDetector::write(const Place& place, std::uint64_t bytes, const Use& use, bool changesValue) {
    for (Cell& cell : cellsOf(place, bytes)) {
        // Waves that all store the same value, as to a flag, get the same result in any order.
        if (concurrent(cell.write, use) && changesValue)
            reportRace(place, use, true, cell.write, true);
        if (concurrent(cell.read, use))
            reportRace(place, use, true, cell.read, false);
        cell.settled = 0;
        // Of several atomics the first is kept, since a later wave that reads races with that one.
        if (!use.atomic || cell.write.interval != use.interval)
            cell.write = use;
    }
}

void RaceDetector::reportRace(const Place& place, const Use& use, bool writes, const Use& other, bool otherWrites) {
    // It is the reader that gets the wrong value, so that is where the fault is shown.
    if (!otherWrites) {
        reportRace(place, other, false, use, true);
        return;
    }
    if (Fault* fault = claim(fault_kind::ldsRace, use, other.line))
        fault->message = fmt::format(
            fmt::runtime(writes ? "writes {}, and thread {} writes it on line {}, with no barrier between them"
                                : "reads {}, and thread {} writes it on line {}, with no barrier between them"),
            describePosition(m_group.sharedRegions[place.region], Space::Shared,
                             static_cast<std::int64_t>(place.offset)),
            toString(coordinatesOf(other.thread, m_group.launch.block)), other.line);
}

/// A new fault that lacks only its message, or null if there is one like it.
Fault* RaceDetector::claim(std::string_view kind, const Use& use, std::uint32_t otherLine) {
    const auto [entry, added] = m_faults.try_emplace({kind, use.line, otherLine});
    if (!added)
        return nullptr;
    entry->second = {.kind = std::string(kind),
                     .kernel = m_group.launch.name,
                     .line = use.line,
                     .block = m_group.blockIndex,
                     .thread = coordinatesOf(use.thread, m_group.launch.block),
                     .otherLine = otherLine};
    return &entry->second;
}

std::vector<Fault> RaceDetector::faults() const {
    std::vector<Fault> found;
    found.reserve(m_faults.size());
    for (const auto& entry : m_faults)
        found.push_back(entry.second);
    return found;
}

} // namespace heddle::cpu
