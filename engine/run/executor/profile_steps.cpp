#include "engine/run/executor/profiler.h"

namespace heddle::executor {
namespace {

void probeAccess(Wave& wave, const Step& step) {
    Profiler* profiler = wave.group().profiler;
    if (profiler != nullptr && step.operation->operands.size() == 2)
        profiler->countCopy(wave, step.operation->tableIndex(), wave.read(step.operands[0]),
                            wave.read(step.operands[1]));
    else if (profiler != nullptr)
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
