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
        observeLoad(wave, step, use);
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

void RaceDetector::observeLoad(const Wave& wave, const Step& step, Use use) {
    const std::uint64_t bytes = step.operation->immediate;
    forEachSharedLane(wave, static_cast<Space>(step.operation->detail), step.operands[0],
                      [&](const Place& place, unsigned lane) {
                          // Most reads are of what was read before in this interval and has not been written in it.
                          const auto isSettled = [&](const Cell& cell) {
                              return cell.read.interval == use.interval && cell.write.interval != use.interval;
                          };
                          if (std::ranges::all_of(cellsOf(place, bytes), isSettled))
                              return;
                          use.thread = static_cast<std::uint16_t>(wave.firstThread() + lane);
                          read(place, bytes, use);
                      });
}

/// Makes each lane's store ahead of the operation, so that the next lane's can be compared with it.
void RaceDetector::observeStore(const Wave& wave, const Operation& operation, Use use) {
    for (std::size_t part = 0; 2 * part < operation.extra.size(); ++part) {
        const std::uint64_t bytes = operation.extra[(2 * part) + 1];
        const std::uint64_t* values = wave.read(operation.operands[part + 1]);
        std::array<const char*, maxLanes> written{};
        forEachSharedLane(wave, static_cast<Space>(operation.detail), operation.operands[0],
                          [&](Place place, unsigned lane) {
                              place.offset += operation.extra[2 * part];
                              const std::span<Cell> cells = cellsOf(place, bytes);
                              if (cells.empty())
                                  return;
                              char* memory = m_group.sharedRegions[place.region].data + place.offset;
                              const bool changes = std::memcmp(memory, &values[lane], bytes) != 0;
                              use.thread = static_cast<std::uint16_t>(wave.firstThread() + lane);
                              const Use& last = cells.front().write;
                              if (const unsigned other = last.thread - wave.firstThread();
                                  changes && !use.atomic && other < lane && written.at(other) == memory)
                                  reportRace(place, use, true, last, true);
                              write(place, bytes, use, changes);
                              std::memcpy(memory, &values[lane], bytes);
                              written.at(lane) = memory;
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
        fault->message = fmt::format("{} {}, and thread {} writes it on line {}, with no barrier between them",
                                     writes ? "writes" : "reads",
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
