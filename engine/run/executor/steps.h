#pragma once

#include "engine/run/job/program.h"

#include <array>
#include <memory>

namespace heddle::executor {

class HotKernels;
class Wave;
struct Step;

using Handler = void (*)(Wave&, const Step&);

/// An operation made ready to run: its handler chosen, and its first registers at hand.
struct Step {
    Handler handler = nullptr; ///< Null for control operations, which the wave carries out itself.
    Register result = 0;
    std::array<Register, 3> operands{};
    const Operation* operation = nullptr;
    Handler watched = nullptr; ///< What does the work, where `handler` also watches it.
};

/// Each gives null for an operation that is not of its family.
Handler arithmeticHandler(const Operation& operation);
Handler memoryHandler(const Operation& operation);
Handler laneHandler(const Operation& operation);
Handler matrixHandler(const Operation& operation);
Handler formulaHandler(const Operation& operation);
Handler warpHandler(const Operation& operation);
Handler syncHandler(const Operation& operation);
Handler fragmentHandler(const Operation& operation);
Handler textureHandler(const Operation& operation);
Handler printHandler(const Operation& operation);
Handler profileHandler(const Operation& operation);
Handler checkHandler(const Operation& operation);

/// Wraps the handler of a memory operation that is searched for races, or that may poll.
void watchIfNeeded(Step& step);

/// Whether a wave may repeat the operation until another has done something.
bool mayWait(const Operation& operation);

struct PreparedFunction {
    const Function* function = nullptr;
    std::vector<std::vector<Step>> blocks;
    std::vector<bool> needsCompany; ///< For each block, whether it has an operation that lanes must reach together.
    bool mayWait = false;           ///< Whether it, or a function that it might call, has an operation that may.
};

/// What all waves share.
struct PreparedProgram {
    explicit PreparedProgram(const Program& source);

    /// Null if there is none.
    const PreparedFunction* find(std::string_view symbol) const;

    const Program& program;
    std::vector<PreparedFunction> functions;
    std::vector<std::uint64_t> constantLanes; ///< Each constant once for every lane.
    std::shared_ptr<HotKernels> hotKernels;
};

} // namespace heddle::executor
