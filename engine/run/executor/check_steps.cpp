#include "engine/run/executor/access.h"
#include "engine/run/executor/race_detector.h"

#include <fmt/format.h>

#include <utility>

namespace heddle::executor {

namespace {

/// The active lanes for which `fails(lane)`.
template <typename Fails> LaneMask failingLanes(const Wave& wave, const Fails& fails) {
    LaneMask lanes = 0;
    for (unsigned lane = 0; lane < wave.laneCount(); ++lane)
        lanes |= LaneMask{fails(lane)} << lane;
    return lanes & wave.active();
}

void report(const Wave& wave, std::string_view kind, unsigned lane, Message message) {
    if (const RaceDetector* races = wave.group().races)
        races->search().findings.add(wave.describeFault(kind, lane, std::move(message)));
}

void checkLocal(Wave& wave, const Step& step) {
    const std::uint64_t* offsets = wave.read(step.operands[0]);
    const std::uint64_t* bytes = wave.read(step.operands[1]);
    const std::uint64_t size = wave.read(step.operands[2])[firstLane(wave.active())];
    const LaneMask outside = failingLanes(wave, [&](unsigned lane) {
        return bytes[lane] != 0 && (offsets[lane] >= size || bytes[lane] > size - offsets[lane]);
    });
    if (outside == 0)
        return;
    const unsigned lane = firstLane(outside);
    const Region variable{.name = wave.group().prepared.program.names.at(step.operation->tableIndex()), .size = size};
    const Message position = describePosition(variable, Space::Private, static_cast<std::int64_t>(offsets[lane]));
    wave.raise(fault_kind::outOfBounds, lane,
               step.operation->detail == 0 ? phrase("read of {} bytes at {}", bytes[lane], position)
                                           : phrase("write of {} bytes at {}", bytes[lane], position));
}

void checkShift(Wave& wave, const Step& step) {
    const std::uint64_t* distances = wave.read(step.operands[0]);
    const std::uint64_t bits = step.operation->immediate;
    if (const LaneMask lanes = failingLanes(wave, [&](unsigned lane) { return distances[lane] >= bits; }); lanes != 0)
        report(wave, fault_kind::invalidShift, firstLane(lanes),
               phrase("a value of {} bits is shifted by {}, which is undefined; widen it before the shift", bits,
                      static_cast<std::int64_t>(distances[firstLane(lanes)])));
}

void checkDivisor(Wave& wave, const Step& step) {
    const std::uint64_t* divisors = wave.read(step.operands[0]);
    if (const LaneMask lanes = failingLanes(wave, [&](unsigned lane) { return divisors[lane] == 0; }); lanes != 0)
        report(wave, fault_kind::divisionByZero, firstLane(lanes),
               phrase("an integer is divided by zero, which is undefined"));
}

void checkCastAddress(Wave& wave, const Step& step) {
    requireAlignment(wave, wave.read(step.operands[0]), Space::Flat, step.operation->bytes());
}

void meetLanes(Wave& wave, const Step& step) {
    if (RaceDetector* races = wave.group().races)
        races->meetLanes(wave, step);
}

/// Runs an operation that is searched for races, or that a wave may use to wait for another.
void watch(Wave& wave, const Step& step) {
    const MemoryTraits& traits = step.operation->memory;
    if (RaceDetector* races = wave.group().races; races != nullptr && traits.isSearched)
        races->run(wave, step);
    else
        step.watched(wave, step);
    if (!traits.mayWait)
        return;
    auto signature = std::bit_cast<std::uintptr_t>(&step);
    forEachLane(wave.active(), [&](unsigned lane) {
        signature = (signature * 31) + wave.read(step.operands[0])[lane] + (wave.read(step.result)[lane] << 20);
    });
    wave.notePoll(signature);
}

} // namespace

Handler checkHandler(const Operation& operation) {
    switch (operation.code) {
    case Opcode::CheckLocal: return checkLocal;
    case Opcode::CheckShift: return checkShift;
    case Opcode::CheckAlignment: return checkCastAddress;
    case Opcode::CheckDivisor: return checkDivisor;
    case Opcode::MeetLanes: return meetLanes;
    default: return nullptr;
    }
}

void watchIfNeeded(Step& step) {
    if (step.operation->memory.isSearched || step.operation->memory.mayWait)
        step.watched = std::exchange(step.handler, watch);
}

} // namespace heddle::executor
