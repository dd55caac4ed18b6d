#include "engine/run/executor/steps.h"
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
    for (const auto family :
         {arithmeticHandler, memoryHandler, laneHandler, matrixHandler, printHandler, profileHandler, checkHandler})
        if (step.handler == nullptr)
            step.handler = family(operation);
    watchIfNeeded(step);
    return step;
}

} // namespace

PreparedProgram::PreparedProgram(const Program& source) : program(source) {
    verify(program);
    for (const std::uint64_t constant : program.constants)
        constantLanes.insert(constantLanes.end(), program.waveSize, constant);
    for (const Function& function : program.functions) {
        PreparedFunction& prepared = functions.emplace_back(PreparedFunction{&function, {}});
        for (const Block& block : function.blocks)
            std::ranges::transform(block, std::back_inserter(prepared.blocks.emplace_back()), prepare);
    }
}

const PreparedFunction* PreparedProgram::find(std::string_view symbol) const {
    const auto found =
        std::ranges::find_if(functions, [&](const PreparedFunction& each) { return each.function->symbol == symbol; });
    return found == functions.end() ? nullptr : &*found;
}

} // namespace heddle::executor
