#include "engine/run/executor/profiler.h"

namespace heddle::executor {
namespace {

void probeAccess(Wave& wave, const Step& step) {
    if (Profiler* profiler = wave.group().profiler)
        profiler->countAccess(wave, step.operation->tableIndex(), step.operation->space(), wave.read(step.operands[0]));
}

void probeBlock(Wave& wave, const Step& step) {
    if (Profiler* profiler = wave.group().profiler)
        profiler->countBlock(wave, step.operation->tableIndex());
}

} // namespace

Handler profileHandler(const Operation& operation) {
    if (operation.code == Opcode::ProbeAccess)
        return probeAccess;
    return operation.code == Opcode::ProbeBlock ? probeBlock : nullptr;
}

} // namespace heddle::executor
