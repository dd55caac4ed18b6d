#include "engine/run/executor/steps.h"
#include "engine/run/executor/hot_kernels.h"
#include "engine/run/job/ptx_operations.h"
#include "engine/run/job/verifier.h"

#include <algorithm>

namespace heddle::executor {
namespace {

Step prepare(const Operation& operation) {
    Step step{.result = operation.results.empty() ? 0 : operation.results.front(), .operation = &operation};
    // Handlers may read an operand that the operation lacks; every program has a first constant.
    step.operands.fill(constantFlag);
    std::copy_n(operation.operands.begin(), std::min(step.operands.size(), operation.operands.size()),
                step.operands.begin());
    for (const auto family : {arithmeticHandler, memoryHandler, laneHandler, matrixHandler, formulaHandler, warpHandler,
                              syncHandler, fragmentHandler, textureHandler, printHandler, profileHandler, checkHandler})
        if (step.handler == nullptr)
            step.handler = family(operation);
    watchIfNeeded(step);
    return step;
}

bool needsCompany(const Operation& operation) {
    const auto isWithin = [&](Opcode first, Opcode last) { return operation.code >= first && operation.code <= last; };
    const bool isNamedBarrier =
        operation.code == Opcode::Synchronise && SyncAction{operation.detail} <= SyncAction::CountVotes;
    return operation.code == Opcode::Barrier || operation.code == Opcode::AcrossLanes || isNamedBarrier ||
           isWithin(Opcode::ReadFirstLane, Opcode::MultiplyMatrices) || operation.code == Opcode::Ballot ||
           operation.code == Opcode::MeetLanes || isWithin(Opcode::LoadFragments, Opcode::MultiplyFragments);
}

} // namespace

bool mayWait(const Operation& operation) {
    const auto action = SyncAction{operation.detail};
    return operation.memory.mayWait ||
           (operation.code == Opcode::Synchronise &&
            (action == SyncAction::TestNamed || action == SyncAction::TestPhase || action == SyncAction::TestCluster));
}

PreparedProgram::PreparedProgram(const Program& source) : program(source), hotKernels(std::make_shared<HotKernels>()) {
    verify(program);
    for (const std::uint64_t constant : program.constants)
        constantLanes.insert(constantLanes.end(), program.waveSize, constant);
    for (const Function& function : program.functions) {
        PreparedFunction& prepared = functions.emplace_back(PreparedFunction{&function, {}});
        for (const Block& block : function.blocks) {
            std::ranges::transform(block, std::back_inserter(prepared.blocks.emplace_back()), prepare);
            prepared.needsCompany.push_back(std::ranges::any_of(block, needsCompany));
            prepared.mayWait = prepared.mayWait || std::ranges::any_of(block, mayWait);
        }
    }
    if (std::ranges::any_of(functions, &PreparedFunction::mayWait))
        for (PreparedFunction& prepared : functions)
            for (const Block& block : prepared.function->blocks)
                prepared.mayWait = prepared.mayWait || std::ranges::count(block, Opcode::Call, &Operation::code) > 0;
}

const PreparedFunction* PreparedProgram::find(std::string_view symbol) const {
    const auto found =
        std::ranges::find_if(functions, [&](const PreparedFunction& each) { return each.function->symbol == symbol; });
    return found == functions.end() ? nullptr : &*found;
}

} // namespace heddle::executor
