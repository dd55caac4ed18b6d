#include "engine/run/executor/race_detector.h"

#include "engine/base/rounding.h"
#include "engine/run/executor/access.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace heddle::executor {

namespace {

std::size_t waveCountOf(const GroupState& group) {
    return divideUp(volumeOf(group.launch.block), group.prepared.program.waveSize);
}

/// Calls `visit(lane, lanes)` for each run of active lanes that `alike` cannot tell from its first.
template <typename Alike, typename Visit> void forEachRun(LaneMask active, const Alike& alike, const Visit& visit) {
    while (active != 0) {
        const unsigned first = firstLane(active);
        LaneMask run = active & -active;
        for (active &= ~run; active != 0 && alike(first, firstLane(active)); active &= active - 1)
            run |= active & -active;
        visit(first, run);
    }
}

} // namespace

SearchState::SearchState(std::vector<Region> globalRegions, std::vector<bool>& watched)
    : regions(std::move(globalRegions)), isWatched(watched), wasReadUnwatched(regions.size()) {}

void SearchState::prepareWrite(std::uint64_t region) {
    Region& written = regions[region];
    if (written.written == nullptr)
        return;
    isWatched[region] = true;
    if (wasReadUnwatched[region])
        throw Unwatched();
    written.data = copies.try_emplace(region, written.data, written.size).first->second.data();
    if (written.marks != nullptr)
        written.marks = markCopies.emplace_back(written.marks, written.marks + (written.size / bytesOfMark) + 1).data();
    written.written = nullptr;
}

RaceDetector::RaceDetector(const GroupState& group, SearchState& search)
    : m_group(group), m_search(search),
      m_ordering(search.history, search.channels, group.prepared.program, waveCountOf(group)),
      m_meetings(waveCountOf(group)) {}

void RaceDetector::beginWorkgroup() {
    m_ordering.begin(static_cast<std::uint32_t>(m_search.blocks.size()));
    m_search.blocks.push_back(m_group.blockIndex);
    m_start = m_ordering.lastBarrier();
    m_shared.dropUses(m_start);
    m_earlyReads.clear();
    m_copiedWords.clear();
    m_bulkCopies.clear();
    std::ranges::for_each(m_meetings, &LaneMeetings::clear);
}

void RaceDetector::passBarrier(const std::vector<Wave>& waves) {
    for (std::size_t i = 0; i < waves.size(); ++i) {
        if (waves[i].state() == Wave::State::AtBarrier)
            m_meetings[i].checkDebts(waves[i], m_search.findings);
        m_meetings[i].clear();
    }
    for (const auto& [touch, use] : std::exchange(m_earlyReads, {})) {
        // If another thread has written it since, a barrier is missing, and that has been said.
        m_shared.fit(touch.region, touch.offset, touch.bytes);
        if (cellOf(touch, touch.offset).hasRaced)
            continue;
        const Program& program = m_group.prepared.program;
        const Variable* array = touch.region == dynamicSharedRegion
                                    ? nullptr
                                    : &program.sharedArrays[touch.region - firstStaticSharedRegion];
        Fault fault = faultAt(fault_kind::uninitialisedLds, use,
                              array != nullptr && array->file == m_group.launch.sourceFile ? array->line : 0);
        if (!m_search.findings.wants(fault))
            continue;
        fault.message =
            phrase("reads {}, and nothing has written it{}", positionOf(touch),
                   fault.otherLine == 0 ? "" : phrase(" since it was declared on line {}", fault.otherLine));
        m_search.findings.add(fault);
    }
    m_ordering.passBarrier();
    m_shared.dropUses(m_ordering.lastBarrier());
}

void RaceDetector::meetLanes(const Wave& wave, const Step& step) {
    const bool synchronises = step.operation->immediate != 0;
    if (synchronises && m_group.prepared.program.lanesRunInStep)
        return;
    m_meetings[wave.index()].meet(wave, step, m_search.findings, [&](LaneMask lanes) {
        if (synchronises)
            m_ordering.synchroniseLanes(wave.index(), lanes);
    });
}

void RaceDetector::beginInstruction(const Wave& wave, const Operation& operation) {
    const auto [place, isNew] = m_search.placeIndices.try_emplace({wave.line(), operation.site},
                                                                  static_cast<std::uint32_t>(m_search.places.size()));
    if (isNew)
        m_search.places.push_back(wave.site());
    m_traits = operation.memory;
    m_use = {.moment = {0, m_ordering.group(), m_search.history.now(), wave.index()},
             .serial = ++m_search.serial,
             .place = place->second,
             .isVolatile = m_traits.isVolatile,
             .polls = m_traits.polls,
             .isGroupAtomic = m_traits.isAtomic && m_traits.scope != Scope::Device,
             .usesResult = m_traits.usesResult};
    m_meetings[wave.index()].checkDebts(wave, m_search.findings);
}

void RaceDetector::run(Wave& wave, const Step& step) {
    const MemoryTraits& traits = step.operation->memory;
    const Opcode code = step.operation->code;
    if (code == Opcode::Fence && traits.acquires)
        m_ordering.acquire(wave.index());
    if (traits.releases)
        m_ordering.release(wave.index(), m_group.prepared.program.lanesRunInStep ? ~LaneMask{0} : wave.active(),
                           traits.scope);
    if (code == Opcode::Fence)
        return;
    beginInstruction(wave, *step.operation);
    if (code == Opcode::Load)
        load(wave, step);
    else if (code == Opcode::Store)
        store(wave, step);
    else if (code == Opcode::Atomic)
        atomic(wave, step);
    else
        moveBlock(wave, step);
    if (traits.acquires)
        m_ordering.acquire(wave.index());
}

RaceDetector::Touch RaceDetector::touchOf(Space space, std::uint64_t address, std::uint64_t bytes, bool writes) {
    space = space == Space::Flat ? spaceOfFlat(address) : space;
    const std::uint64_t local = withoutAperture(space, address);
    const std::uint64_t region = regionOf(space, local);
    Touch touch{space, region, local - regionStart(space, region), bytes, castAddress(local, space, Space::Flat)};
    if (space == Space::Shared)
        touch.shadow = &m_shared;
    else if (space == Space::Global && region >= firstVariableRegion && (writes || m_search.isWatched[region]))
        touch.shadow = &m_search.shadow;
    else if (space == Space::Global)
        m_search.wasReadUnwatched[region] = true;
    return touch;
}

Cell& RaceDetector::cellOf(const Touch& touch, std::uint64_t offset) {
    ++m_search.watchedCells;
    Cell& cell = touch.shadow->cellAt(touch.region, offset);
    if (touch.space == Space::Shared && cell.since != m_ordering.lastBarrier())
        cell = {.since = m_ordering.lastBarrier(), .wasWritten = cell.wasWritten && cell.since >= m_start};
    return cell;
}

void RaceDetector::load(Wave& wave, const Step& step) {
    step.watched(wave, step);
    const std::uint64_t* addresses = wave.read(step.operands[0]);
    forEachRun(
        wave.active(), [&](unsigned a, unsigned b) { return addresses[a] == addresses[b]; },
        [&](unsigned lane, LaneMask lanes) {
            m_use.moment.lanes = lanes;
            const Touch touch = touchOf(step.operation->space(), addresses[lane], step.operation->bytes(), false);
            if (touch.shadow != nullptr)
                read(touch);
            if (m_traits.isAtomic || m_traits.isVolatile)
                m_ordering.listen(wave.index(), touch.address);
        });
}

void RaceDetector::store(Wave& wave, const Step& step) {
    const Operation& operation = *step.operation;
    const auto space = operation.space();
    const std::uint64_t* addresses = wave.read(step.operands[0]);
    const auto alike = [&](unsigned a, unsigned b) {
        return std::ranges::all_of(operation.operands,
                                   [&](Register each) { return wave.read(each)[a] == wave.read(each)[b]; });
    };
    Access access(wave, space, Direction::Write, operation.bytes());
    std::string value;
    forEachRun(wave.active(), alike, [&](unsigned lane, LaneMask lanes) {
        char* memory = access.resolve(addresses[lane], lane);
        value.assign(memory, operation.bytes());
        for (std::size_t part = 0; part < operation.partCount(); ++part)
            std::memcpy(&value[operation.part(part).offset], &wave.read(operation.operands[part + 1])[lane],
                        operation.part(part).size);
        m_use.moment.lanes = lanes;
        write(touchOf(space, addresses[lane], operation.bytes(), true), memory, value.data());
    });
    step.watched(wave, step);
}

void RaceDetector::moveBlock(Wave& wave, const Step& step) {
    const Operation& operation = *step.operation;
    const auto space = operation.space();
    forEachLane(wave.active(), [&](unsigned lane) {
        const std::uint64_t to = wave.read(step.operands[0])[lane];
        const std::uint64_t source = wave.read(step.operands[1])[lane];
        const std::uint64_t bytes = wave.read(step.operands[2])[lane];
        if (bytes == 0)
            return;
        m_use.moment.lanes = LaneMask{1} << lane;
        char* memory = Access(wave, space, Direction::Write, bytes).resolve(to, lane);
        std::string value(bytes, static_cast<char>(source));
        if (const auto from = operation.sourceSpace(); operation.code == Opcode::CopyMemory) {
            std::memcpy(value.data(), Access(wave, from, Direction::Read, bytes).resolve(source, lane), bytes);
            if (const Touch touch = touchOf(from, source, bytes, false); touch.shadow != nullptr)
                read(touch);
        }
        write(touchOf(space, to, bytes, true), memory, value.data());
    });
}

void RaceDetector::atomic(Wave& wave, const Step& step) {
    step.watched(wave, step);
    const Operation& operation = *step.operation;
    const auto kind = operation.atomicKind();
    forEachLane(wave.active(), [&](unsigned lane) {
        m_use.moment.lanes = LaneMask{1} << lane;
        const Touch touch = touchOf(operation.space(), wave.read(step.operands[0])[lane], operation.bits / 8U, true);
        if (touch.shadow == nullptr)
            return;
        m_ordering.listen(wave.index(), touch.address);
        if (kind == AtomicKind::CompareExchange && wave.read(step.result)[lane] != wave.read(step.operands[1])[lane])
            read(touch);
        else
            writeAtomically(touch, kind != AtomicKind::Exchange);
    });
}

void RaceDetector::read(const Touch& touch) {
    if (!m_copiedWords.empty())
        checkAwaited(touch);
    const bool isAtomic = m_traits.isAtomic || m_traits.polls || m_traits.guesses;
    const unsigned cellBytes = touch.shadow->fit(touch.region, touch.offset, touch.bytes);
    bool anyWritten = touch.space != Space::Shared;
    bool anyNew = false;
    for (std::uint64_t at = touch.offset; at < touch.offset + touch.bytes; at += cellBytes) {
        Cell& cell = cellOf(touch, at);
        const Cell::List list = isAtomic ? Cell::AtomicReads : Cell::Reads;
        anyWritten = anyWritten || cell.wasWritten;
        anyNew = anyNew || cell.lists[list] == 0;
        if (cell.hasChanged)
            checkWritten(touch, cell);
        if (cell.lists[Cell::AtomicWrites] != 0 && (!isAtomic || m_traits.polls))
            check(touch, cell, Cell::AtomicWrites, false);
        remember(touch, cell, list);
    }
    // A wide read may take in padding that no one writes, so it counts only if none of it was written.
    if (anyNew && !anyWritten)
        m_earlyReads.push_back({touch, m_use});
}

void RaceDetector::write(const Touch& touch, char* memory, const char* value) {
    if (touch.shadow != nullptr && m_traits.isAtomic) {
        writeAtomically(touch, false);
    } else if (touch.shadow != nullptr) {
        const unsigned cellBytes = touch.shadow->fit(touch.region, touch.offset, touch.bytes);
        for (std::uint64_t at = 0; at < touch.bytes; at += cellBytes) {
            Cell& cell = cellOf(touch, touch.offset + at);
            writeCell(touch, cell,
                      (touch.space == Space::Shared && !cell.wasWritten) ||
                          std::memcmp(memory + at, value + at, cellBytes) != 0);
        }
        m_ordering.announce(m_use.moment.wave, touch.address, touch.space == Space::Shared);
    }
    // The next lane is compared with this one's value.
    std::memcpy(memory, value, touch.bytes);
}

/// A store of the value that is there already changes nothing for those who have seen or stored that value.
void RaceDetector::writeCell(const Touch& touch, Cell& cell, bool changes) {
    for (const Cell::List list : {changes ? Cell::Writes : Cell::PastWrites, changes ? Cell::Reads : Cell::PastReads,
                                  Cell::AtomicWrites, Cell::AtomicReads})
        if (cell.lists[list] != 0)
            check(touch, cell, list, true);
    if (changes) {
        for (const Cell::List list : {Cell::PastReads, Cell::PastWrites, Cell::AtomicReads, Cell::AtomicWrites})
            touch.shadow->clear(cell.lists[list]);
        std::swap(cell.lists[Cell::Reads], cell.lists[Cell::PastReads]);
        std::swap(cell.lists[Cell::Writes], cell.lists[Cell::PastWrites]);
        cell.hasChanged = cell.wasWritten = true;
    }
    remember(touch, cell, Cell::Writes);
}

void RaceDetector::writeAtomically(const Touch& touch, bool reads) {
    const unsigned cellBytes = touch.shadow->fit(touch.region, touch.offset, touch.bytes);
    for (std::uint64_t at = touch.offset; at < touch.offset + touch.bytes; at += cellBytes) {
        Cell& cell = cellOf(touch, at);
        if (reads && touch.space == Space::Shared && !cell.wasWritten)
            m_earlyReads.push_back({touch, m_use});
        check(touch, cell, Cell::Writes, true);
        check(touch, cell, Cell::Reads, true);
        if (const Use poll = (*touch.shadow)[cell.lists[Cell::AtomicReads]]; poll.polls && unordered(poll, false) != 0)
            reportRace(touch, true, poll, false);
        if (const Use last = (*touch.shadow)[cell.lists[Cell::AtomicWrites]];
            (last.isGroupAtomic || m_use.isGroupAtomic) && last.moment.group != m_use.moment.group &&
            unordered(last, false) != 0)
            reportRace(touch, true, last, true);
        cell.wasWritten = true;
        remember(touch, cell, Cell::AtomicWrites);
    }
    m_ordering.announce(m_use.moment.wave, touch.address, touch.space == Space::Shared);
}

/// A read is safe if any one of the stores of the present value is ordered before it.
void RaceDetector::checkWritten(const Touch& touch, Cell& cell) {
    const ShadowMemory& uses = *touch.shadow;
    const Use reader = m_use;
    LaneMask unsafe = reader.moment.lanes;
    for (std::uint32_t index = cell.lists[Cell::Writes]; index != 0 && unsafe != 0; index = uses[index].next) {
        if (unordered(uses[index], false) == 0)
            return;
        // Within a warp, a lane may be safe by its own store.
        if (uses[index].moment.wave == reader.moment.wave || m_group.prepared.program.hasFences)
            forEachLane(unsafe, [&](unsigned lane) {
                m_use.moment.lanes = LaneMask{1} << lane;
                unsafe &= unordered(uses[index], false) != uses[index].moment.lanes ? ~m_use.moment.lanes : unsafe;
            });
        m_use = reader;
    }
    if (unsafe == 0)
        return;
    m_use.moment.lanes = unsafe;
    check(touch, cell, Cell::Writes, false);
    m_use = reader;
}

LaneMask RaceDetector::unordered(const Use& earlier, bool bothWrite) {
    const std::uint16_t wave = m_use.moment.wave;
    if (earlier.serial == m_use.serial)
        return bothWrite && !m_traits.isAtomic ? earlier.moment.lanes & ~m_use.moment.lanes : 0;
    // Lanes that still owe a __syncwarp would have come first on the GPU.
    if (earlier.moment.lanes == 0 ||
        (m_meetings[wave].hasDebts() && earlier.moment.wave == wave && earlier.moment.group == m_use.moment.group))
        return 0;
    return m_ordering.unordered(earlier.moment, wave, m_use.moment.lanes, m_traits.isAtomic || m_traits.isVolatile);
}

void RaceDetector::check(const Touch& touch, Cell& cell, Cell::List list, bool writes) {
    constexpr int mostRaces = 4;
    const bool othersWrite = list == Cell::Writes || list == Cell::PastWrites || list == Cell::AtomicWrites;
    int races = 0;
    for (std::uint32_t index = cell.lists[list]; index != 0 && races < mostRaces; index = (*touch.shadow)[index].next) {
        Use other = (*touch.shadow)[index];
        other.moment.lanes = unordered(other, writes && othersWrite);
        // An atomic operation whose result is used has seen all earlier ones, as in the last block of a reduction.
        if (other.moment.lanes == 0 && list == Cell::AtomicWrites && other.usesResult &&
            m_group.prepared.program.hasFences)
            return;
        if (other.moment.lanes == 0)
            continue;
        ++races;
        if (const Use &writer = writes ? m_use : other, &reader = writes ? other : m_use;
            writes != othersWrite && touch.space == Space::Global &&
            hasMadeSameLoad(cell, *touch.shadow, writer, reader)) {
            m_search.findings.addNote(phrase(
                "In {}, Triton has several threads load each element at line {}, and one of them then stores it at "
                "line {}, "
                "with no barrier between. That is harmless unless the loaded value is used for other elements too; if "
                "it is, put tl.debug_barrier() ahead of the store.",
                m_group.launch.symbol, m_search.places[reader.place].line, m_search.places[writer.place].line));
            continue;
        }
        cell.hasRaced = true;
        // A volatile store is as good as an atomic one to those who use atomics.
        other.polls = other.polls || (m_traits.isAtomic ? other.isVolatile && othersWrite
                                                        : m_traits.isVolatile && writes && list >= Cell::AtomicReads);
        reportRace(touch, writes, other, othersWrite);
    }
}

void RaceDetector::remember(const Touch& touch, Cell& cell, Cell::List list) {
    ShadowMemory& uses = *touch.shadow;
    std::uint32_t& first = cell.lists[list];
    const Moment& now = m_use.moment;
    const auto isOwn = [&](const Moment& other) { return other.group == now.group && other.wave == now.wave; };
    const Moment last = uses[first].moment;
    const bool inStep = m_group.prepared.program.lanesRunInStep;
    if (first != 0 && isOwn(last) && last.time == now.time && (now.lanes & ~last.lanes) == 0 &&
        (list != Cell::Writes || uses[first].place == m_use.place))
        return;
    // Each of the stores of one value may be what makes a later read safe, so all of those are kept.
    if (first != 0 && list != Cell::Writes) {
        const Moment second = uses[uses[first].next].moment;
        const bool isPast = last.group == now.group && last.time < m_ordering.lastBarrier();
        // With no fences, whoever writes next is unordered with one of two that lie this far apart.
        const bool areApart = uses[first].next != 0 &&
                              (last.group != second.group || (last.group == now.group && last.wave != second.wave &&
                                                              second.time >= m_ordering.lastBarrier()));
        if (areApart && !m_group.prepared.program.hasFences)
            return;
        if (isPast || (isOwn(last) && (inStep || (last.lanes & ~now.lanes) == 0)))
            uses.pop(first);
    }
    uses.push(first, m_use);
}

Fault RaceDetector::faultAt(std::string_view kind, const Use& use, std::uint32_t otherLine) const {
    const Site& place = m_search.places[use.place];
    const std::uint32_t thread = (use.moment.wave * m_group.prepared.program.waveSize) + firstLane(use.moment.lanes);
    return {.kind = std::string(kind),
            .kernel = m_group.launch.name,
            .line = place.line,
            .header = place.header,
            .block = m_search.blocks[use.moment.group],
            .thread = coordinatesOf(thread, m_group.launch.block),
            .otherLine = otherLine,
            .file = m_group.launch.sourceFile};
}

Message RaceDetector::positionOf(const Touch& touch) const {
    return describePosition((touch.space == Space::Shared ? m_group.sharedRegions : m_search.regions)[touch.region],
                            touch.space, static_cast<std::int64_t>(touch.offset));
}

/// Where a block has fewer elements than threads, Triton gives the spare threads copies, which it never stores.
bool RaceDetector::hasMadeSameLoad(const Cell& cell, const ShadowMemory& uses, const Use& writer,
                                   const Use& reader) const {
    if (!m_group.prepared.program.isOfTriton || writer.moment.group != reader.moment.group)
        return false;
    for (const Cell::List list : {Cell::Reads, Cell::PastReads})
        for (std::uint32_t index = cell.lists[list]; index != 0; index = uses[index].next)
            if (const Use& load = uses[index];
                load.place == reader.place && load.moment.group == writer.moment.group &&
                load.moment.wave == writer.moment.wave &&
                (m_group.prepared.program.lanesRunInStep || (load.moment.lanes & writer.moment.lanes) != 0))
                return true;
    return false;
}

void RaceDetector::reportRace(const Touch& touch, bool writes, Use other, bool otherWrites) {
    // It is the reader that gets the wrong value, so that is where the fault is shown.
    const Use& shown = otherWrites ? m_use : other;
    const Use& writer = otherWrites ? other : m_use;
    const std::string_view kind = touch.space == Space::Shared ? fault_kind::ldsRace : fault_kind::globalRace;
    const Fault culprit = faultAt(kind, writer, 0);
    Fault fault = faultAt(kind, shown, culprit.line);
    if (shown.polls || writer.polls) {
        m_search.findings.addNote(phrase("Lines {} and {} signal through a volatile variable. That works on today's "
                                         "GPUs, but only atomics guarantee it.",
                                         std::min(fault.line, culprit.line), std::max(fault.line, culprit.line)));
        return;
    }
    if (!m_search.findings.wants(fault))
        return;
    const bool inOneGroup = shown.moment.group == writer.moment.group;
    Message gap = phrase("with no barrier between them");
    if (!inOneGroup)
        gap = phrase("and no fences and atomics order the two workgroups");
    else if (shown.serial == writer.serial)
        gap = phrase("with another value in the same instruction");
    else if (shown.moment.wave == writer.moment.wave)
        gap = phrase("with no barrier between them, not even __syncwarp");
    const Message who = inOneGroup ? toString(culprit.thread)
                                   : phrase("{} of block {}", toString(culprit.thread), toString(culprit.block));
    fault.message =
        writes && otherWrites
            ? phrase("writes {}, and thread {} writes it on line {}, {}", positionOf(touch), who, culprit.line, gap)
            : phrase("reads {}, and thread {} writes it on line {}, {}", positionOf(touch), who, culprit.line, gap);
    m_search.findings.add(fault);
}

} // namespace heddle::executor
