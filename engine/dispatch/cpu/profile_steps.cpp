#include "engine/dispatch/cpu/profiler.h"
#include "engine/dispatch/cpu/race_detector.h"

#include <utility>

namespace heddle::cpu {
namespace {

void probeAccess(Wave& wave, const Step& step) {
    if (Profiler* profiler = wave.group().profiler)
        profiler->countAccess(wave, step.operation->immediate, static_cast<Space>(step.operation->detail),
                              wave.read(step.operands[0]));
}

void probeBlock(Wave& wave, const Step& step) {
    if (Profiler* profiler = wave.group().profiler)
        profiler->countBlock(wave, step.operation->immediate);
}

void watchForRaces(Wave& wave, const Step& step) {
    if (RaceDetector* races = wave.group().races)
        races->observe(wave, step);
    step.watched(wave, step);
}

bool mayBeShared(std::uint64_t space) {
    return static_cast<Space>(space) == Space::Shared || static_cast<Space>(space) == Space::Flat;
}

} // namespace

Handler profileHandler(const Operation& operation) {
    if (operation.code == Opcode::ProbeAccess)
        return probeAccess;
    return operation.code == Opcode::ProbeBlock ? probeBlock : nullptr;
}

void watchIfShared(Step& step) {
    const Operation& operation = *step.operation;
    if (operation.code >= Opcode::Load && operation.code <= Opcode::SetMemory &&
        (mayBeShared(operation.detail) || (operation.code == Opcode::CopyMemory && mayBeShared(operation.immediate))))
        step.watched = std::exchange(step.handler, watchForRaces);
}

} // namespace heddle::cpu
